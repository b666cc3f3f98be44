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
// A server on this computer is not a bad line: if it is slow, it is building an edit.
const IS_LOCAL = ["127.0.0.1", "localhost"].includes(self.location.hostname);
const DOWNLOADS_AT_ONCE = 3; // of a browser's six, so that a round never queues behind them

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

// A school's filter may answer any address with its own page, and status 200. The browser checks
// each file against its hash; a failed install is tried again on the next visit.
// What the start has just used is taken from the browser's cache without asking the host, whose
// answer could spoil it there.
function fetchGenuine(url, hash) {
  const get = (cache) => fetch(url, { cache, integrity: `sha256-${hash}`, priority: "low" });
  return get("force-cache").catch(() => get("reload"));
}

async function store() {
  await caches.delete(CACHE); // so that the newest is always listed last
  const cache = await caches.open(CACHE);
  const waiting = FILES.values();
  const work = async () => {
    for (const [path, hash] of waiting) {
      const url = `${RELEASE}/${path}`;
      await cache.put(url, await fetchGenuine(url, hash));
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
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
  const tooSlow = new Promise((resolve) => {
    if (!IS_LOCAL) setTimeout(resolve, PATIENCE_MILLISECONDS);
  });
  const text = await Promise.race([fresh.then((it) => it.clone().text()), tooSlow]).catch(() => "");
  const isOursAndWhole = /data-offline-worker[^]*<\/html>/.test(text);
  return isOursAndWhole ? fresh : ((await newestPage()) ?? fresh);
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
