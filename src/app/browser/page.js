const byId = (id) => document.getElementById(id);

export const element = byId;
export const listen = (target, event, listener) => target.addEventListener(event, listener);
export const unlisten = (target, event, listener) => target.removeEventListener(event, listener);
export const hash = () => location.hash;
export const languages = () => navigator.languages.join();
export const setRootAttribute = (name, value) => document.documentElement.setAttribute(name, value);
export const typed = ({ target }) => (target.type === "checkbox" ? String(target.checked) : target.value);

// What is being typed stays until the value behind it changes, and so does a long text that was refused.
const isDraft = (field) => field.matches("textarea, input:focus");

export function setProperty(field, name, value, changed) {
  if (name === "checked") field.checked = value === "true";
  else if (field.value !== value && (changed || !isDraft(field))) field.value = value;
}

export function setHash(address, replace) {
  try {
    history[replace ? "replaceState" : "pushState"](null, "", address);
  } catch {
    // Safari limits how often the address may change. The screen goes on without it.
  }
}

export function arrive() {
  scrollTo(0, 0);
  byId("main").focus({ preventScroll: true });
}

export function setTitle(title) {
  document.title = title;
}

export function showDialog(id, shown) {
  const dialog = byId(id);
  if (shown && !dialog.open) dialog.showModal();
  else if (!shown) dialog.close();
}

export function onDismiss(id, dismissed) {
  const dialog = byId(id);
  dialog.addEventListener("close", () => dialog.open || dismissed());
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
}

export function onWindow(event, happened) {
  addEventListener(event, () => happened());
}

export function prepare(rescue) {
  // A field saves when it is left, and closing the app must count as leaving it.
  const leave = () => document.activeElement?.matches("input, textarea") && document.activeElement.blur();
  addEventListener("pagehide", leave);
  addEventListener("visibilitychange", () => document.hidden && leave());
  addEventListener("focusin", ({ target }) => target.inputMode === "numeric" && target.select());
  addEventListener("submit", (event) => event.preventDefault());
  globalThis.rescueSixTwenties = rescue;
  for (const frame of document.querySelectorAll("[data-frame]")) frame.remove();
  document.documentElement.classList.add("ready");
}

export function afterPaint(then) {
  requestAnimationFrame(() => setTimeout(then));
}

export const printPage = () => print();
