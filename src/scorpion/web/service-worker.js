/** Serves the page from a cache that holds one whole release. The server fills in both constants. */

const RELEASE = "__RELEASE__";
const FILES = ["__FILES__"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** Two copies of the game may share an origin, and so its caches. */
const CACHE_PREFIX = `scorpion ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE;

/** Asked for by release, a file is that release's or a 404, which fails the whole install. */
async function install() {
  const cache = await caches.open(CACHE);
  const files = FILES.filter((file) => file !== "service-worker.js");
  await cache.addAll(files.map((file) => `${file}?release=${RELEASE}`));
}

async function activate() {
  const names = await caches.keys();
  const old = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request @param {string} file */
async function respond(request, file) {
  const options = { cacheName: CACHE, ignoreVary: true };
  return (await caches.match(`${file}?release=${RELEASE}`, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const file = request.url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  if (FILES.includes(file)) event.respondWith(respond(request, file));
});
