// Keeps one whole release for offline play. `scripts/lib/version-site.sh` fills in the first two constants.

const FOLDER = "@FOLDER@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches belong to the origin, which other sites and other copies of the game may share.
const RELEASES = `${scope} release `;
const CACHE = RELEASES + FOLDER;

/** All or nothing: if this fails, the release before stays in charge. */
async function install() {
  const page = await fetch(scope, { cache: "reload" });
  if (!(await page.clone().text()).includes(FOLDER)) throw new Error("the page is from another release");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  // A response that was redirected cannot answer a navigation, but a copy of it can.
  await cache.put(scope, new Response(page.body, page));
  await worker.skipWaiting();
}

/** The last whole release is kept too: a page that is still open may yet ask for its files. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(RELEASES) && name !== CACHE);
  let isOneKept = false;
  for (const cacheName of older.reverse()) {
    if (!isOneKept && (await caches.match(scope, { cacheName }))) isOneKept = true;
    else await caches.delete(cacheName);
  }
  await worker.clients.claim();
}

/** Holds a photo from the system's share sheet until `offline.js` collects it.
 * @param {Request} request */
async function receivePhoto(request) {
  const photo = (await request.formData()).get("photo");
  if (photo instanceof File) {
    const inbox = await caches.open(`${scope} inbox`);
    await inbox.put("photo", new Response(photo, { headers: { "file-name": encodeURIComponent(photo.name) } }));
  }
  return Response.redirect(`${scope}?shared`, 303);
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const address = (origin + pathname).replace(/index\.html$/, "");
  // Storage can fail as a whole, and must not take the site with it.
  const match = (/** @type {string | undefined} */ cacheName) =>
    caches.match(address, { cacheName, ignoreVary: true }).catch(() => undefined);
  return (await match(CACHE)) ?? (await match(undefined)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "POST" && request.url === `${scope}share`) event.respondWith(receivePhoto(request));
  else if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(respond(request));
});
