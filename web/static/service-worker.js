// Starts the game from one whole release in the cache, whatever the network does. A new release is
// fetched in the background, by its own copy of this file. The build fills in the marks below.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILES = "@FILES@".split(" ");
// Caches are shared by the whole origin, which may host other pages or other copies of this one.
const PREFIX = `snake ${worker.registration.scope} `;
const CACHE = `${PREFIX}@RELEASE@`;

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOldReleases().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

// The page names the catalogue of its language, so that no other has to be downloaded.
worker.addEventListener("message", (event) => event.waitUntil(keepCatalogue(String(event.data))));

/**
 * @param {string} address It may be in the folder of an earlier release.
 * @returns {Promise<void>}
 */
async function keepCatalogue(address) {
  const file = `@RELEASE@/${address.split("/").at(-1)}`;
  const cache = await caches.open(CACHE);
  if (await cache.match(file)) return;
  const response = await fetch(file);
  const text = await response.clone().text();
  if (!response.ok || !text.startsWith("#")) throw new Error(`${file} is no catalogue`);
  await cache.put(file, response);
}

/** @returns {Promise<void>} */
async function keepCataloguesOfOldReleases() {
  for (const name of await oldCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) {
      if (url.endsWith(".ftl")) await keepCatalogue(url);
    }
  }
}

/** @returns {Promise<void>} If it fails, the release before stays in charge. */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  // Some hosts answer for a missing file with a page of their own, and half an upload is no game.
  const game = await cache.match("@RELEASE@/snake_bg.wasm");
  const page = await (await cache.match("index.html"))?.text();
  if (!game || !page?.includes("@RELEASE@") || !WebAssembly.validate(await game.arrayBuffer())) {
    throw new Error("the release is not whole");
  }
  await keepCataloguesOfOldReleases();
  await worker.skipWaiting();
}

/** @returns {Promise<string[]>} */
async function oldCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/** @returns {Promise<unknown>} */
async function dropOldReleases() {
  const old = await oldCaches();
  return Promise.all(old.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "");
  const cached = await caches.match(address === worker.registration.scope ? "index.html" : address, {
    cacheName: CACHE,
  });
  // A fresh copy, because a navigation refuses a response that some host had redirected.
  return cached ? new Response(cached.body, cached) : fetch(request);
}
