export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const today = () => new Date().toLocaleDateString("sv");

export const pickedSize = ({ target }) => target.files[0]?.size ?? 0;

export function readPicked({ target }, then) {
  target.files[0]?.text().then(then, () => then());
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
