export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const today = () => new Date().toLocaleDateString("sv");
export const now = () => Date.now() / 1000;

export const pickedSize = ({ target }) => target.files[0]?.size ?? 0;

export function readPicked({ target }, then) {
  target.files[0]?.arrayBuffer().then((bytes) => then(new Uint8Array(bytes)), () => then());
}

export function forgetPicked({ target }) {
  target.value = "";
}

export function fetchText(address, then) {
  fetch(address)
    .then((response) => (response.ok ? response.text() : undefined))
    .then(then, () => then());
}

export function copy(text, then) {
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(() => then(""), () => then());
}

export const canShare = () => Boolean(navigator.share);

// Closing the share sheet is no fault.
export const shareLink = (url) => navigator.share({ url }).catch(() => {});

export function shareFile(name, text, then) {
  // Share sheets refuse .json, and the importer takes any name.
  const files = [new File([text], `${name}.txt`, { type: "text/plain" })];
  const asFile = navigator.canShare?.({ files });
  navigator.share(asFile ? { files } : { text }).then(
    () => then(asFile ? "file" : "text"),
    ({ name }) => name === "AbortError" || then(),
  );
}
