// The service worker: keeps one version of every file, so that the page works offline after its first visit.
// A newer version takes over once the pages of the last are closed.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** One host may have several copies of the page. */
const PREFIX = `tilewright ${scope.registration.scope} `;
const CACHE = PREFIX + SITE.version;

async function keepAll() {
  const cache = await caches.open(CACHE);
  await cache.addAll(SITE.files.map((name) => new Request(name, { cache: "no-cache" })));
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  if (url.pathname.endsWith("/")) url.pathname += "index.html";
  const kept = await caches.match(url, { cacheName: CACHE, ignoreSearch: true });
  // Some hosts redirect index.html, and a page cannot be opened from a response that says so.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(keepAll()));
scope.addEventListener("activate", (event) => event.waitUntil(takeOver()));
scope.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
