// The service worker that keeps the static page for use offline. `web/build` fills in the two constants.

const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");
const CORE = "js/engine/core.wasm";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other copies of the page may lie under other paths of the same host. */
const FAMILY = `mine-hint ${scope} `;

/**
 * Keeps only the body and its type. A browser refuses to open a page that was reached by a redirect, and a `Vary`
 * would keep a later request from finding the file.
 * @param {Cache} cache
 * @param {string} file
 */
async function store(cache, file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file} has status ${response.status}`);
  await cache.put(file, new Response(await response.blob()));
}

worker.addEventListener("install", (event) => {
  const stored = caches.open(FAMILY + VERSION).then(async (cache) => {
    // A first hint may be waiting for this one, so it has the line to itself.
    await store(cache, CORE);
    await Promise.all(FILES.filter((file) => file !== CORE).map((file) => store(cache, file)));
  });
  event.waitUntil(stored);
});

// A new version waits until the player takes it, or until no tab shows the old one.
worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(FAMILY) && name !== FAMILY + VERSION;
  const cleared = caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(cleared.then(() => worker.clients.claim()));
});

/**
 * Puts by what another app has shared, so that it never reaches the host.
 * @param {Request} request
 */
async function receive(request) {
  const shelf = await caches.open("mine-hint.shared");
  await shelf.put("share", new Response(await request.formData()));
  return Response.redirect(`${scope}#shared`, 303);
}

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (event.request.method === "POST" && address === `${scope}share`) return event.respondWith(receive(event.request));
  const kept = caches.match(address === scope ? "index.html" : address, { cacheName: FAMILY + VERSION });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
