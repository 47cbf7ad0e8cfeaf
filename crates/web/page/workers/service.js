// The service worker. It holds one whole build of the site, and serves nothing else from its cache.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const BUILD = "{{build}}";
/** Each has a hash in its name, so it is this build's or it is not found. */
const FILES = "{{files}}".split(" ");
const HOME = service.registration.scope;
/** Other copies of the site, in other folders, share the host's caches. */
const CACHE_PREFIX = `noughts ${HOME} `;
const CACHE = CACHE_PREFIX + BUILD;

/** If this fails, the build before it stays, and the browser tries again later. */
async function store() {
  const page = await fetch(HOME, { cache: "no-cache" });
  const text = await page.text();
  if (!text.includes(BUILD)) throw new Error("the host has another build's page");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put(HOME, new Response(text, { headers: { "Content-Type": "text/html" } }));
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await service.clients.claim();
}

/** Another tab may be in mid-game, and an older build could not read what a newer one stores. */
async function takeOverIfAlone() {
  const tabs = await service.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(HOME)).length <= 1) await service.skipWaiting();
}

/** @param {Request} request */
async function respond(request) {
  const name = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  return (await caches.match(name, { cacheName: CACHE })) ?? fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(store()));
service.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
service.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
service.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
