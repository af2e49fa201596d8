// Keeps a release for offline play: what every game needs, and of the rest what this player can use.

/** The release's folder, and its files relative to the site.
 * @type {{ folder: string, files: string[] }} */
// @ts-expect-error -- `scripts/site/version.js` defines it.
const { folder: FOLDER, files: FILES } = globalThis.RELEASE;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches belong to the origin, which other sites and other copies of the game may share.
const RELEASES = `${scope} release `;
const CACHE = RELEASES + FOLDER;

/** @param {string} file */
const isLanguage = (file) => file.includes("/locales/");

/** A language is kept whole, and that stands in for its first words.
 * @param {string} address */
const asStored = (address) => address.replace(/\.first\.json$/, ".json");

/** The decoder and the gallery's pictures, which Save-Data holds back until they are used.
 * @param {string} file */
const isLarge = (file) => /\/decoder[^/]*$|\/gallery\/(?!numbers|fringe|ink-|early-).*\.(svg|webp)$/.test(file);

/** A file's name in any release.
 * @param {string} address */
const withoutFolder = (address) => address.replace(/^.*app-\d+\//, "");

const releaseCaches = async () => (await caches.keys()).filter((name) => name.startsWith(RELEASES));

/** @param {string} cacheName */
const addressesIn = async (cacheName) => (await (await caches.open(cacheName)).keys()).map(({ url }) => url);

/** Adds those of the files that are missing: all of them, or none.
 * @param {string[]} files */
async function store(files) {
  const stored = await addressesIn(CACHE);
  const cache = await caches.open(CACHE);
  await cache.addAll(files.filter((file) => !stored.includes(scope + file)));
}

/** All or nothing: if this fails, the release before stays in charge. */
async function install() {
  const page = await fetch(scope, { cache: "reload" });
  if (!(await page.clone().text()).includes(FOLDER)) throw new Error("the page is from another release");
  // What could be played offline before an update can be played after it.
  const storedBefore = (await Promise.all((await releaseCaches()).map(addressesIn))).flat().map(withoutFolder);
  await store(
    FILES.filter((file) => !(isLanguage(file) || isLarge(file)) || storedBefore.includes(withoutFolder(file))),
  );
  const cache = await caches.open(CACHE);
  // A response that was redirected cannot answer a navigation, but a copy of it can.
  await cache.put(scope, new Response(page.body, page));
  await worker.skipWaiting();
}

/** The last whole release is kept too: a page that is still open may yet ask for its files. */
async function activate() {
  const older = (await releaseCaches()).filter((name) => name !== CACHE);
  let isOneKept = false;
  for (const cacheName of older.reverse()) {
    if (!isOneKept && (await caches.match(scope, { cacheName }))) isOneKept = true;
    else await caches.delete(cacheName);
  }
  await worker.clients.claim();
}

/** Stores what `offline.js` asks for, and then answers it.
 * @param {ExtendableMessageEvent} event */
async function storeForPlayer({ data, source }) {
  /** @type {{ used: string[], isSavingData: boolean }} */
  const { used, isSavingData } = data;
  const inUse = used.map(asStored);
  // First, so that a line that drops during the large files leaves a game that has its words.
  await store(FILES.filter((file) => inUse.includes(scope + file)));
  if (!isSavingData) await store(FILES.filter(isLarge));
  source?.postMessage("stored");
}

/** A file of this release is kept once it is used, such as a language that is chosen later.
 * @param {FetchEvent} event */
async function fetchAndKeep(event) {
  const { request } = event;
  const response = await fetch(request);
  if (response.ok && FILES.includes(request.url.slice(scope.length))) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(request.url, copy)));
  }
  return response;
}

/** Holds photos from the system's share sheet, after any that wait already, until `inbox.js` collects them.
 * @param {Request} request */
async function receivePhotos(request) {
  const photos = (await request.formData()).getAll("photo").filter((photo) => photo instanceof File);
  for (const photo of photos) {
    const inbox = await caches.open(`${scope} inbox`);
    const headers = { "file-name": encodeURIComponent(photo.name) };
    await inbox.put(`photo-${crypto.randomUUID()}`, new Response(photo, { headers }));
  }
  return Response.redirect(`${scope}?shared`, 303);
}

/** @param {FetchEvent} event */
async function respond(event) {
  const { origin, pathname } = new URL(event.request.url);
  const address = asStored(origin + pathname).replace(/index\.html$/, "");
  // Storage can fail as a whole, and must not take the site with it.
  const match = (/** @type {string | undefined} */ cacheName) =>
    caches.match(address, { cacheName, ignoreVary: true }).catch(() => undefined);
  return (await match(CACHE)) ?? (await match(undefined)) ?? fetchAndKeep(event);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(storeForPlayer(event)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "POST" && request.url === `${scope}share`) event.respondWith(receivePhotos(request));
  else if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(respond(event));
});
