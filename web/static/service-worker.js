// Keeps one whole release for offline play. The build fills in the two marks below.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILES = "@FILES@".split(" ");
// Caches are shared by the whole origin, which may host other pages or other copies of this one.
const PREFIX = `snake ${worker.registration.scope} `;
const CACHE = `${PREFIX}@RELEASE@`;

worker.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(requests))
      .then(() => worker.skipWaiting()),
  );
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOldReleases().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

/** @returns {Promise<unknown>} */
async function dropOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  return Promise.all(old.map((name) => caches.delete(name)));
}

/**
 * The page itself comes from the network when it can, because it names the newest release's folder.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const cache = await caches.open(CACHE);
  if (request.mode !== "navigate") return (await cache.match(request)) ?? fetch(request);
  return fetch(request, { cache: "no-cache" }).catch(async () => {
    const page = await cache.match("index.html");
    // A fresh copy, because a navigation refuses a response that some host had redirected.
    return page ? new Response(page.body, page) : Response.error();
  });
}
