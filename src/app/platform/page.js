const byId = (id) => document.getElementById(id);

export const element = byId;
export const listen = (target, event, listener) => target.addEventListener(event, listener);
export const unlisten = (target, event, listener) => target.removeEventListener(event, listener);
export const hash = () => location.hash;
export const typed = ({ target }) => (target.type === "checkbox" ? String(target.checked) : target.value);

// What is being typed stays until the value behind it changes, and so does a long text that was refused.
const isDraft = (field) => field.matches("textarea, input:focus");

export function setProperty(field, name, value, changed) {
  if (name === "checked") field.checked = value === "true";
  else if (field.value !== value && (changed || !isDraft(field))) field.value = value;
}

// Setting `lang` restyles the whole page, even to the value that it has.
export function setRootAttribute(name, value) {
  if (document.documentElement.getAttribute(name) !== value) document.documentElement.setAttribute(name, value);
}

export function setHash(address, replace) {
  try {
    if (!replace || address !== location.hash) history[replace ? "replaceState" : "pushState"](null, "", address);
  } catch {
    // Safari limits how often the address may change. The screen goes on without it.
  }
}

export function arrive() {
  scrollTo(0, 0);
  byId("main").focus({ preventScroll: true });
}

export function setTitle(title) {
  if (document.title !== title) document.title = title;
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

export function printPage() {
  // A browser that prints at once would not wait for the pages to be drawn.
  dispatchEvent(new Event("beforeprint"));
  afterPaint(() => print());
}

export const wholeAddress = (fragment) => new URL(fragment, location.href).href;

export function onPrinting(changed) {
  let printing = false;
  const set = (now) => {
    if (now !== printing) changed(now ? "" : undefined);
    printing = now;
  };
  addEventListener("beforeprint", () => set(true));
  matchMedia("print").addEventListener("change", ({ matches }) => matches && set(true));
  // Not on afterprint, which Android fires before it has drawn the pages.
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, () => set(false));
}
