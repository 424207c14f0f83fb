let wanted = false;
let lock;

// The browser lets go of the lock whenever the app is hidden.
async function renew() {
  const old = lock;
  lock = wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
  (await old)?.release();
}

export const canKeepAwake = () => Boolean(navigator.wakeLock);

export function keepAwake(on) {
  wanted = on;
  document.addEventListener("visibilitychange", renew);
  renew();
}
