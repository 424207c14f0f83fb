export const keysStartingWith = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));

export const charactersUsed = () => Object.entries(localStorage).reduce((sum, [key, text]) => sum + key.length + text.length, 0);
