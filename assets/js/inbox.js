// Collects the photos that `sw.js` has taken from the system's share sheet.

const INBOX = `${new URL(".", location.href)} inbox`;

/** Each is given once, so that one that crashes the page does not come back for ever. */
export async function collectPhotos() {
  const files = [];
  try {
    if (!(await caches.has(INBOX))) return [];
    const inbox = await caches.open(INBOX);
    for (const key of await inbox.keys()) {
      const photo = await inbox.match(key);
      if (photo) files.push(new File([await photo.blob()], decodeURIComponent(photo.headers.get("file-name") ?? "")));
      await inbox.delete(key);
    }
  } catch {
    // Storage is blocked, so nothing more waits in it.
  }
  return files;
}
