// Shows a large photo at once, while the game's own pipeline, which may not even be fetched yet, works behind it.
// Until that has stored the picture, the file waits in the inbox where `sw.js` puts one from the share sheet.

const INBOX = `${new URL(".", location.href)} inbox`;
/** Set while a chosen photo is in the inbox, so that no other visit has to look there. */
const WAITING = "tessera.v2.photo-waits";
/** A smaller file is quick anyway, and may be a poster. */
const LEAST_BYTES = 1_000_000;
const MOST_BYTES = 30_000_000;

/** It is not glimpsed, or one that crashes the page would come back for ever.
 * @type {File | undefined} */
let collected;

/** The photo that the share sheet has sent, or that was on show but not yet stored when the page was closed. */
export async function collectPhoto() {
  try {
    if (location.search === "?shared") history.replaceState(null, "", location.pathname);
    else if (location.hash || !localStorage.getItem(WAITING)) return undefined;
    const photo = await caches.match("photo", { cacheName: INBOX });
    collected = photo && new File([await photo.blob()], decodeURIComponent(photo.headers.get("file-name") ?? ""));
    await forgetPhoto();
  } catch {
    // Storage is blocked, so nothing waits in it.
  }
  return collected;
}

export async function forgetPhoto() {
  await window.caches?.delete(INBOX).catch(() => undefined);
  try {
    localStorage.removeItem(WAITING);
  } catch {
    // It was never set.
  }
}

/** A small JPEG of a whole photo that needs no crop. It fails for any other file, and if the photo cannot be kept.
 * @param {File} file */
export async function glimpse(file) {
  if (file === collected || file.type !== "image/jpeg" || file.size < LEAST_BYTES || file.size > MOST_BYTES)
    throw "unsuitable";
  const [small] = await Promise.all([import("./shrink.js").then(({ shrink }) => shrink(file)), keep(file)]);
  return small;
}

/** @param {File} file */
async function keep(file) {
  const photo = new Response(file, { headers: { "file-name": encodeURIComponent(file.name) } });
  await (await caches.open(INBOX)).put("photo", photo);
  localStorage.setItem(WAITING, "1");
}
