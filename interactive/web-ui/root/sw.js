// Serves the copy of the site that the reader saved. The page does the saving; see offline/saving.js.
// It stands at the site's root, because a service worker covers only its own folder.

const worker = /** @type {any} */ (self);
const SCOPE = worker.registration.scope;

/** @param {Request} request */
async function answer(request) {
  const pointer = await caches.match("saved", { cacheName: `runebook ${SCOPE}` });
  if (!pointer) return fetch(request);
  const { cacheName, version } = await pointer.json();
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const saved = await caches.match(address, { cacheName });
  if (saved) return saved;
  // What was left out may come from the network only while the site there is the one that was saved.
  if (address.includes("/assets/")) {
    const live = await (await fetch(`${SCOPE}offline.json`, { cache: "no-store" })).json();
    if (live.version !== version)
      return new Response("Update the saved site to get this file.", { status: 409 });
  }
  return fetch(request);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url, cache } = event.request;
  if (method === "GET" && url.startsWith(SCOPE) && cache !== "no-store")
    event.respondWith(answer(event.request));
});
