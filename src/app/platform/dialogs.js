// The dialogs. They are modal by these means and not by showModal(), which restyles the whole page on
// opening and again on closing, and so doubles the time from a key of the keypad to its result.
const FOCUSABLE = "a[href], button:enabled, input, select, textarea, summary, [tabindex='0']";
const byId = (id) => document.getElementById(id);
const front = () => [...document.querySelectorAll("dialog[open]")].at(-1);
const watchers = new Map();

export function show(id, shown) {
  const dialog = byId(id);
  if (!shown) return dialog.close();
  // New contents may take away the button that had the focus.
  if (dialog.open) return queueMicrotask(() => document.activeElement === document.body && front()?.focus());
  dialog.show();
  // For Android's Back gesture.
  watchers.get(id)?.destroy();
  if (globalThis.CloseWatcher) watchers.set(id, Object.assign(new globalThis.CloseWatcher(), { onclose: () => dialog.close() }));
}

function pressed(event) {
  const dialog = front();
  if (!dialog || dialog.id === "crash") return;
  if (event.key === "Escape") {
    event.preventDefault();
    dialog.close();
  } else if (event.key === "Tab") {
    const stops = [...dialog.querySelectorAll(FOCUSABLE)].filter((stop) => stop.checkVisibility?.() ?? true);
    if (event.shiftKey) stops.reverse();
    if (!dialog.contains(document.activeElement) || document.activeElement === stops.at(-1)) {
      event.preventDefault();
      stops[0].focus();
    }
  }
}

export function onDismiss(id, dismissed) {
  const dialog = byId(id);
  addEventListener("keydown", pressed);
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    watchers.get(id)?.destroy();
    dismissed();
  });
}
