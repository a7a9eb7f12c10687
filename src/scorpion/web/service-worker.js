/**
 * Serves the page from a cache that holds one whole release. The server fills in both constants.
 */

const RELEASE = "__RELEASE__";
/** @type {Record<string, string>} */
const DIGESTS = { __FILES__: "" };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** Two copies of the game may share an origin, and so its caches. */
const CACHE_PREFIX = `scorpion ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE;

/** @param {Response} response */
async function digestOf(response) {
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return new DataView(hash).getBigUint64(0).toString(16).padStart(16, "0");
}

/**
 * Most files have just been loaded, so the browser's own copy is tried first. Asked for by release,
 * a file is that release's or a 404, which fails the whole install.
 * @param {string} file
 */
async function download(file) {
  const copy = await fetch(file, { cache: "force-cache" });
  if (copy.ok && !copy.redirected && (await digestOf(copy)) === DIGESTS[file]) return copy;
  const fresh = await fetch(`${file}?release=${RELEASE}`);
  if (!fresh.ok) throw new Error(`This release's ${file} is not to be had.`);
  return fresh;
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.keys(DIGESTS).map(async (file) => cache.put(file, await download(file))),
  );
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
  return (await caches.match(file, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const file = request.url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  if (Object.hasOwn(DIGESTS, file)) event.respondWith(respond(request, file));
});
