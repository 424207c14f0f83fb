let registration;
let invitation;
let accepted = false;

export function register(updateIsReady) {
  const worker = document.documentElement.dataset.worker;
  if (!worker || !navigator.serviceWorker) return;
  const announce = () => registration.waiting && registration.active && updateIsReady();
  const watch = () => registration.installing?.addEventListener("statechange", announce);
  navigator.serviceWorker.register(worker).then(
    (registered) => {
      if (!registered) return;
      registration = registered;
      registration.addEventListener("updatefound", watch);
      watch();
      announce();
    },
    () => {},
  );
  navigator.serviceWorker.addEventListener("controllerchange", () => accepted && location.reload());
  // An installed app is seldom reloaded, so it looks for news whenever it comes to the front.
  addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => {}));
}

export function update() {
  accepted = true;
  if (registration.waiting) registration.waiting.postMessage("update");
  else location.reload();
}

export function onInstallable(installable) {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    invitation = event;
    installable();
  });
}

export function install() {
  invitation?.prompt();
  invitation = undefined;
}

export function needsHomeScreen() {
  // An iPad calls itself a Mac.
  const ios = /iPhone|iPad|iPod/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  return ios && !navigator.standalone && !matchMedia("(display-mode: standalone)").matches;
}

export function persist(granted) {
  navigator.storage?.persist?.().then((persistent) => persistent && granted(), () => {});
}
