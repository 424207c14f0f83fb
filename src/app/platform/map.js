// The map scrolls natively, which keeps panning on the compositor. This adds zooming, and dragging with a mouse.
const [LEAST, MOST] = [0.25, 3];
const DRAG_PIXELS = 6;
const frame = () => document.getElementById("hexes");
let zoom = 1.3;
let pinch;
let dragged = 0;

/** Keeps the point at x, y of the frame where it is. */
export function zoomBy(factor, x = frame().clientWidth / 2, y = frame().clientHeight / 2) {
  const [map, before] = [frame(), zoom];
  const [left, top] = [map.scrollLeft + x, map.scrollTop + y];
  zoom = Math.min(MOST, Math.max(LEAST, zoom * factor));
  const drawing = map.firstElementChild;
  drawing.style.width = `${drawing.viewBox.baseVal.width * zoom}px`;
  map.scrollTo((left * zoom) / before - x, (top * zoom) / before - y);
}

function zoomAt(factor, clientX, clientY) {
  const { left, top } = frame().getBoundingClientRect();
  zoomBy(factor, clientX - left, clientY - top);
}

function wheeled(event) {
  if (!event.ctrlKey) return;
  event.preventDefault();
  zoomAt(Math.exp(-event.deltaY / 200), event.clientX, event.clientY);
}

function touched(event) {
  if (event.touches.length !== 2) return (pinch = undefined);
  if (event.cancelable) event.preventDefault();
  const [one, other] = event.touches;
  const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
  if (pinch) zoomAt(spread / pinch, (one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2);
  pinch = spread;
}

function moved({ pointerType, buttons, movementX, movementY }) {
  if (pointerType !== "mouse" || !buttons) return;
  dragged += Math.abs(movementX) + Math.abs(movementY);
  frame().scrollBy(-movementX, -movementY);
}

/** Once the map is drawn: if it is new on the screen, centres it on x, y of the drawing. */
export function mount(x, y) {
  requestAnimationFrame(() => {
    const map = frame();
    if (!map || map.firstElementChild.style.width) return;
    zoomBy(1);
    map.scrollTo(x * zoom - map.clientWidth / 2, y * zoom - map.clientHeight / 2);
    map.onwheel = wheeled;
    map.onpointerdown = () => (dragged = 0);
    map.onpointermove = moved;
    map.addEventListener("touchmove", touched, { passive: false });
    map.addEventListener("touchend", touched);
  });
}

/** Where a tap fell on the drawing, or nothing if it ended a drag. */
export function tapped({ clientX, clientY }) {
  const { left, top } = frame().firstElementChild.getBoundingClientRect();
  return dragged > DRAG_PIXELS ? [] : [(clientX - left) / zoom, (clientY - top) / zoom];
}
