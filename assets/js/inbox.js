// Collects the photo that `sw.js` has taken from the system's share sheet.

const INBOX = `${new URL(".", location.href)} inbox`;

/** It is given once, so that one that crashes the page does not come back for ever. */
export async function collectPhoto() {
  try {
    const photo = await caches.match("photo", { cacheName: INBOX });
    if (!photo) return undefined;
    const file = new File([await photo.blob()], decodeURIComponent(photo.headers.get("file-name") ?? ""));
    await caches.delete(INBOX);
    return file;
  } catch {
    // Storage is blocked, so nothing waits in it.
    return undefined;
  }
}
