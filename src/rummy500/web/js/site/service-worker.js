// Keeps the site's files for use offline. The build puts `self.site` before this, and the two at the site's root.
// A version's files have addresses of their own, so a page never gets another version's.

/** @type {any} */
const worker = self;
/** @type {{build: string, files: Record<string, string>}} */
const { build, files } = worker.site;
const root = new URL(".", location.href);
const PREFIX = `rummy500 ${root.pathname} `;
const OWN = PREFIX + build;
const PAGE = "index.html";

/** @param {string} path */
const languageOf = (path) => path.split("/languages/")[1];

/** The languages that earlier versions were used in. No other is fetched. */
async function languagesUsed() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().map(({ url }) => languageOf(url.slice(root.href.length)));
}

/** Fetches whatever the cache lacks, and fails unless each file arrives whole. @param {(string | undefined)[]} languages */
async function fillCache(languages) {
  const cache = await caches.open(OWN);
  const keep = async (/** @type {[string, string]} */ [path, integrity]) => {
    if (await cache.match(path, { ignoreVary: true })) return;
    const kept = !path.startsWith("static/") && (await caches.match(path));
    const fresh = (/** @type {RequestCache} */ mode) => fetch(path, { integrity, cache: mode });
    await cache.put(path, kept || (await fresh("force-cache").catch(() => fresh("reload"))));
  };
  const needed = Object.entries(files).filter(([path]) =>
    [undefined, ...languages].includes(languageOf(path)),
  );
  await Promise.all(needed.map(keep));
  if (await cache.match(root)) return;
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(build)) throw new Error("The host has another version's page.");
  // Made anew, since a browser will not open a page from a response that was redirected.
  await cache.put(root, new Response(page, { headers: { "Content-Type": "text/html" } }));
}

/** If it fails, the old version stays. */
async function install() {
  await fillCache(await languagesUsed());
  await worker.skipWaiting();
}

async function activate() {
  await worker.clients.claim();
  for (const client of await worker.clients.matchAll()) client.postMessage(build);
}

/** Deletes the versions before this one, except those that a page is still running. */
async function tidy() {
  const { held = [] } = await navigator.locks.query();
  const names = await caches.keys();
  for (const name of names.slice(0, Math.max(0, names.indexOf(OWN))))
    if (name.startsWith(PREFIX) && !held.some((lock) => lock.name === name)) await caches.delete(name);
}

/** @param {Request} request @param {boolean} isPage */
async function answer(request, isPage) {
  const own = await caches.match(isPage ? root : request.url, { cacheName: OWN, ignoreVary: true });
  return own ?? (await caches.match(request.url, { ignoreVary: true })) ?? fetched(request);
}

/** A language is kept once it is asked for. @param {Request} request */
async function fetched(request) {
  const [response, path] = [await fetch(request), request.url.slice(root.href.length)];
  if (response.ok && languageOf(path) && path in files)
    await (await caches.open(OWN)).put(path, response.clone()).catch(() => {});
  return response;
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("message", (/** @type {any} */ event) => {
  const tell = (/** @type {boolean} */ isReady) => () => event.ports[0].postMessage(isReady);
  event.waitUntil(fillCache([`${event.data}.json`]).then(tell(true), tell(false)));
});
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== root.origin) return;
  const isPage = [root.pathname, `${root.pathname}${PAGE}`].includes(pathname);
  event.respondWith(answer(event.request, isPage));
  if (isPage) event.waitUntil(tidy());
});
