// @ts-check
// Caches each release as one whole, so that a page never meets another release's files.

/**
 * `./dev dist` puts the release's id and its files' hashes here.
 * @type {{ id: string, files: Record<string, string> }}
 */
const RELEASE = { id: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Sites on one host share an origin, so caches are named by the app's folder.
const PREFIX = `augury:${new URL(worker.registration.scope).pathname}:`;
const CACHE = PREFIX + RELEASE.id;

/**
 * Fetches what the cache lacks: everything at first, and later whatever has been cleared.
 * @returns {Promise<void>}
 */
async function fill() {
  const cache = await caches.open(CACHE);
  // The hash fails the install if the host is half-way through a deployment.
  const requests = Object.entries(RELEASE.files).map(([file, integrity]) => {
    // Some hosts add to a page, and redirect from its file name.
    return file === "index.html" ? new Request("./", { cache: "reload" }) : new Request(file, { cache: "no-cache", integrity });
  });
  const held = await Promise.all(requests.map((request) => cache.match(request)));
  await cache.addAll(requests.filter((_, place) => !held[place]));
  const page = (await (await cache.match("./"))?.text()) ?? "";
  if (!Object.keys(RELEASE.files).some((file) => file.endsWith(".wasm") && page.includes(file))) {
    await caches.delete(CACHE);
    throw new Error("The page is from another release.");
  }
}

/** @returns {Promise<void>} */
async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const url = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  return (await caches.match(url, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && new URL(url).origin === location.origin) event.respondWith(respond(event.request));
});
worker.addEventListener("message", (event) => {
  if (event.data === "update") event.waitUntil(worker.skipWaiting());
  if (event.data === "fill") {
    const isWhole = fill().then(() => true, () => false);
    event.waitUntil(isWhole.then((answer) => event.source?.postMessage(answer)));
  }
});
