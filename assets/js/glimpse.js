// Collects a photo from the inbox where `sw.js` puts one from the share sheet.

const INBOX = `${new URL(".", location.href)} inbox`;
/** Set while a chosen photo is in the inbox, so that no other visit has to look there. */
const WAITING = "tessera.v2.photo-waits";
/** The photo that the share sheet has sent, or that was on show but not yet stored when the page was closed. */
export async function collectPhoto() {
  let collected;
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
