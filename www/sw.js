// Keeps the site for use offline. A build's files never change (see scripts/stamp.sh), so they come
// from whichever cache has them. Only the page can be out of date, so it is asked of the host first.

/// <reference lib="webworker" />
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Both are filled in when the site is built.
const FOLDER = "%FOLDER%";
const FILES = "%FILES%".split(" ");

/** Milliseconds to wait for the host before showing the page that was kept. */
const PATIENCE = 3000;

const home = new URL("./", location.href).href;
/** A build's address. It names the build's cache, and the lock that its open tabs hold. */
const build = `${home}${FOLDER}/`;
/** The build of this copy of the site that `url` is in, if any. @param {string} url */
const buildOf = (url) =>
  url.startsWith(home) ? url.slice(home.length).match(/^build-[0-9a-f]{8}\//)?.[0] : undefined;

/** This copy's caches, oldest first. */
const builds = async () => (await caches.keys()).filter(buildOf);

/** Keeps this build whole, or fails and leaves the one before in charge. */
async function keep() {
  const page = await fetch(home, { cache: "no-cache" });
  const named = page.ok && (await page.clone().text()).includes(FOLDER);
  if (!named) throw new Error("the host's page is of another build");
  const cache = await caches.open(build);
  await cache.addAll(FILES.map((file) => new Request(build + file, { cache: "no-cache" })));
  // A response that was redirected may not answer a navigation, but its copy may.
  await cache.put(home, new Response(page.body, page));
  // A browser may be minutes in changing workers. With one page kept, the old one serves it too.
  for (const name of await builds()) {
    if (name !== build) await (await caches.open(name)).delete(home, { ignoreVary: true });
  }
  await sweep();
  await worker.skipWaiting();
}

/** Deletes the builds that are older than the kept page's, and that no tab shows. */
async function sweep() {
  const { held = [] } = await navigator.locks.query();
  for (const name of await builds()) {
    if (await caches.match(home, { cacheName: name, ignoreVary: true })) break;
    if (!held.some((lock) => lock.name === name)) await caches.delete(name);
  }
}

/** The host's page if it comes in time, else the kept one. @param {Request} request */
async function newestPage(request) {
  const kept = await caches.match(home, { ignoreVary: true });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  return Promise.race([
    fresh.then((page) => (page.status < 500 ? page : kept)).catch(() => kept),
    new Promise((show) => setTimeout(show, PATIENCE, kept)),
  ]);
}

/** @param {Request} request */
const keptFile = async (request) =>
  (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

worker.oninstall = (event) => event.waitUntil(keep());
worker.onactivate = (event) => event.waitUntil(worker.clients.claim());
worker.onmessage = (event) => event.waitUntil(sweep());
worker.onfetch = (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET") return;
  if (buildOf(address)) event.respondWith(keptFile(request));
  else if (address === home || address === `${home}index.html`) {
    event.respondWith(newestPage(request));
  }
};
