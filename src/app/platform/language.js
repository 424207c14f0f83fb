// The site build defines PHRASES, which names each language's file.
/* global PHRASES */
let phrases;

function chosen() {
  try {
    return localStorage.getItem("six-twenties/device/language");
  } catch {
    return null;
  }
}

export function preferred() {
  const wishes = [chosen() ?? "", ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wishes.find((language) => Object.hasOwn(PHRASES, language)) ?? "en";
}

export async function load(language) {
  const response = await fetch(PHRASES[language]);
  if (!response.ok) throw new Error(response.statusText);
  return (phrases = await response.text());
}

export const loaded = () => phrases;
export const change = (language, then) => load(language).then(then, () => then());
