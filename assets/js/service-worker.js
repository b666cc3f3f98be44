// Offline play. The build puts RELEASE, FILES and PAGE above this code, and the result in sw.js.
//
// Only the page says which release to run, and every other address names its release. So the
// page comes from the network when it can, and the rest from the cache, with no way to mix two.
// A new worker waits for the old one's tabs to close: until then their files must stay.
/* global RELEASE, FILES, PAGE */

const SCOPE = self.registration.scope;
// Other sites on this origin, and other copies of the game, have caches too.
const PREFIX = `hangman ${SCOPE} `;
const CACHE = PREFIX + RELEASE;
const PATIENCE_MILLISECONDS = 3000;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function store() {
  await caches.delete(CACHE); // so that the newest is always listed last
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  // The page goes in last, as the mark of a whole release, and not from a host that may lag.
  await cache.put(SCOPE, new Response(PAGE, { headers: { "Content-Type": "text/html" } }));
}

async function takeOver() {
  const names = await ourCaches();
  const older = names.filter((_, place) => place < names.indexOf(CACHE));
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function newestPage() {
  for (const cacheName of (await ourCaches()).reverse()) {
    const response = await caches.match(SCOPE, { cacheName });
    if (response) return response;
  }
}

async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  // A server on this computer is not a bad line: if it is slow, it is building an edit.
  const tooSlow = new Promise((resolve) => {
    if (self.location.hostname !== "127.0.0.1") setTimeout(resolve, PATIENCE_MILLISECONDS);
  });
  const response = await Promise.race([fresh, tooSlow]).catch(() => null);
  return response?.status < 400 ? response : ((await newestPage()) ?? fresh);
}

async function file(request, release) {
  const cached = await caches.match(request, { cacheName: PREFIX + release, ignoreVary: true });
  return cached ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length).split(/[?#]/)[0];
  if (path === "" || path === "index.html") event.respondWith(page(request));
  else if (path.startsWith("release-")) event.respondWith(file(request, path.split("/")[0]));
});
