/**
 * Serves the site from a cache that holds one whole release, in the languages that the player has
 * used.
 */

/**
 * `scorpion site` writes this on the script's first line. The parts list, under "", the files that
 * everyone needs, and the rest by language. A file in the release's folder has its digest.
 * @type {{name: string, parts: Record<string, Record<string, string>>}}
 */
const { name: RELEASE, parts: PARTS } = Reflect.get(self, "release");

const ENGLISH = "en";
const IN_A_RELEASE = /^[0-9a-f]{16}\//;
/** The host may have its own. */
const FAVICON = "favicon.svg";
const LANGUAGES = Object.keys(PARTS).filter(Boolean);
/** @type {Record<string, string>} */
const DIGESTS = Object.assign({}, ...Object.values(PARTS));

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** Two copies of the game may share an origin, and so its caches. */
const CACHE_PREFIX = `scorpion ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE;

/** @param {string} language */
const folderOf = (language) => (language === ENGLISH ? "" : `${language}/`);
/** @param {string} file */
const languageOf = (file) => LANGUAGES.find((each) => file.startsWith(`${each}/`)) ?? ENGLISH;
/** A page goes by the name of its folder. @param {string} url */
const fileAt = (url) => url.slice(scope.length).replace(/(index\.html)?([?#].*)?$/, "");
/** Empty for a page. @param {string} file */
const typeOf = (file) => /\.\w+$/.exec(file)?.[0] ?? "";

/**
 * Some hosts answer for a missing file with a page, and some add lines of their own to a page.
 * @param {string} file @param {Response} response
 */
async function isOfThisRelease(file, response) {
  if (!response.ok) return false;
  if (file === FAVICON) return true;
  if (!DIGESTS[file]) return (await response.text()).includes(`${RELEASE}/`);
  const hash = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return new DataView(hash).getBigUint64(0).toString(16).padStart(16, "0") === DIGESTS[file];
}

/**
 * Null if the host does not serve the file. Many files have just been loaded, so the browser's own
 * copy is tried first.
 * @param {string} file
 */
async function download(file) {
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(scope + file, { cache });
    // The answer is made anew, since one that came by a redirect may not be used for a page.
    if (await isOfThisRelease(file, response.clone())) return new Response(response.body, response);
  }
  return null;
}

/**
 * Some hosts refuse every file of a type that they do not know, and the rest is then kept without
 * it. A type that the host has served before is missing only because an upload is half done.
 */
async function neededTypes() {
  const kept = await Promise.all(
    (await ourCaches()).map(async (name) => (await caches.open(name)).keys()),
  );
  const types = new Set(["", ".js", ".css", ...kept.flat().map(({ url }) => typeOf(url))]);
  types.delete(".webmanifest");
  return types;
}

/** Nothing is stored until all is here, so an upload that is half done changes nothing. @param {string[]} parts */
async function keep(parts) {
  const files = parts.flatMap((part) => Object.keys(PARTS[part]));
  const responses = await Promise.all(files.map(download));
  const needed = await neededTypes();
  for (const file of files.filter((_, index) => !responses[index])) {
    const fault = `The host does not serve this release's ${scope}${file}`;
    if (needed.has(typeOf(file)) && file !== FAVICON)
      throw new Error(`${fault}, so it is not kept for offline play.`);
    console.warn(`${fault}, so the offline copy lacks that file.`);
  }
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((each, index) => each && cache.put(scope + files[index], each)));
}

/** The oldest comes first. */
async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/** The caches of releases before this one. A later one belongs to an update that is waiting. */
async function earlierCaches() {
  const names = await ourCaches();
  return names.slice(0, Math.max(0, names.indexOf(CACHE)));
}

/** @param {string} [cacheName] Without it, those of any release. */
async function keptLanguages(cacheName) {
  const options = { cacheName, ignoreVary: true };
  const pages = LANGUAGES.map((each) => caches.match(scope + folderOf(each), options));
  const found = await Promise.all(pages);
  return LANGUAGES.filter((_, index) => found[index]);
}

async function install() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const open = tabs.filter(({ url }) => url.startsWith(scope)).map(({ url }) => fileAt(url));
  await keep([...new Set(["", ...open.map(languageOf), ...(await keptLanguages())])]);
}

/** Another tab may be starting or still open on an earlier release, so the last few then stay. */
async function removeEarlierReleases() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => url.startsWith(scope)).length <= 1;
  const unused = (await earlierCaches()).slice(0, isAlone ? undefined : -3);
  await Promise.all(unused.map((name) => caches.delete(name)));
}

/**
 * A page says which release it runs when it starts, and when another worker takes it over.
 * @param {{release: string, language: string}} page @param {ExtendableMessageEvent["source"]} tab
 */
async function answerPage({ release, language }, tab) {
  if (release === RELEASE) {
    // A page that was still on its way when this worker became active has missed the first claim.
    await worker.clients.claim();
    await addLanguage(language);
    await removeEarlierReleases();
  } else if ((await earlierCaches()).includes(CACHE_PREFIX + release)) {
    tab?.postMessage("outdated");
  }
}

/** @param {string} language */
async function addLanguage(language) {
  if ((await keptLanguages(CACHE)).includes(language)) return;
  // This fails once the host has a newer release, whose own worker then keeps the language.
  await keep([language]).catch(() => undefined);
}

/**
 * A file in a release's folder comes from that release's cache. A page comes from the update that
 * is waiting, if there is one, since Chromium can be slow to hand over to a waiting worker.
 * @param {string} file
 */
async function findKept(file) {
  const find = (/** @type {string | undefined} */ cacheName) =>
    caches.match(scope + file, { cacheName, ignoreVary: true });
  if (IN_A_RELEASE.test(file)) return find(CACHE_PREFIX + file.split("/")[0]);
  const updated = worker.registration.waiting && (await find((await ourCaches()).at(-1)));
  return updated ?? find(CACHE);
}

/** @param {Request} request @param {string} file */
async function respond(request, file) {
  const kept = await findKept(file);
  if (kept || request.mode !== "navigate") return kept ?? fetch(request);
  return fetch(request).catch(() => inAKeptLanguage(request, file));
}

/** With no network, the page in another language is better than none. @param {Request} request @param {string} file */
async function inAKeptLanguage(request, file) {
  const [language] = await keptLanguages(CACHE);
  const asked = languageOf(file);
  if (!language || language === asked) return Response.error();
  const page = folderOf(language) + file.slice(folderOf(asked).length);
  // Without this fragment, the page would lead back to the language that is not kept.
  return Response.redirect(`${scope}${page}${new URL(request.url).search}#${language}`);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  const { data } = event;
  if (data === "take over") worker.skipWaiting();
  if (data?.release) event.waitUntil(answerPage(data, event.source));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const file = fileAt(request.url);
  if (Object.hasOwn(DIGESTS, file) || IN_A_RELEASE.test(file)) {
    event.respondWith(respond(request, file));
  } else if (Object.hasOwn(DIGESTS, `${file}/`)) {
    event.respondWith(Response.redirect(`${scope}${file}/${new URL(request.url).search}`));
  }
});
