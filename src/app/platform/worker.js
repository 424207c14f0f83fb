// The service worker. The site build defines VERSION, FILES, which pairs each file with its hash,
// and ON_REQUEST, the files that only some players need.
/* global VERSION, FILES, ON_REQUEST */

// Other sites share this origin's caches, and another copy of this app may be among them.
const PREFIX = `six-twenties ${registration.scope} `;
const CACHE = PREFIX + VERSION;
const HASHES = new Map(FILES.map(([file, hash]) => [new URL(file, registration.scope).href, hash]));
const OPTIONAL = new Set(ON_REQUEST.map((file) => new URL(file, registration.scope).href));
const PAGE = new URL("index.html", registration.scope).href;

// A file that does not match its hash fails, so a half-finished deploy is never taken for a version.
async function fetchExactly(address) {
  const integrity = HASHES.get(address);
  const response = await fetch(address, { integrity }).catch(() => fetch(address, { integrity, cache: "reload" }));
  // A page cannot be answered with a redirect, and some hosts redirect index.html.
  return response.redirected ? new Response(response.body, { headers: response.headers }) : response;
}

// An update brings the optional files that an older version holds, or it would lose them offline.
async function isWanted(address) {
  return !OPTIONAL.has(address) || Boolean(await caches.match(address));
}

async function fill() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = [...HASHES.keys()].filter((address) => !held.has(address));
  await Promise.all(
    missing.map(async (address) => {
      if (await isWanted(address)) await cache.put(address, await fetchExactly(address));
    }),
  );
}

async function fetchAndKeep(address) {
  const response = await fetchExactly(address);
  const cache = await caches.open(CACHE);
  // With no room to keep it, it can still be read.
  await cache.put(address, response.clone()).catch(() => {});
  return response;
}

async function dropOldVersions() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

async function answer(event, address) {
  const cached = await caches.match(address, { cacheName: CACHE });
  if (cached) return cached;
  if (OPTIONAL.has(address)) return fetchAndKeep(address);
  // The cache has been deleted. Go to the network, and fill it again for next time.
  event.waitUntil(fill().catch(() => {}));
  return fetch(event.request);
}

addEventListener("install", (event) => event.waitUntil(fill()));
addEventListener("activate", (event) => event.waitUntil(dropOldVersions().then(() => clients.claim())));
addEventListener("message", ({ data }) => data === "update" && skipWaiting());
addEventListener("fetch", (event) => {
  const plain = event.request.url.split(/[?#]/)[0];
  const address = plain === registration.scope ? PAGE : plain;
  if (event.request.method === "GET" && HASHES.has(address)) event.respondWith(answer(event, address));
});
