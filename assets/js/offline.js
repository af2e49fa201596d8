// The page's side of the service worker.

/** How long a first visit leaves the connection to the first game. */
const HEAD_START_MILLIS = 3000;

/** Call it once the game is playable. */
export async function keepForOffline() {
  // Only a release build has its files in a folder of their own, and so a list of them.
  if (!("serviceWorker" in navigator) || document.documentElement.dataset.files === "app/") return;
  if (!navigator.serviceWorker.controller) await new Promise((done) => setTimeout(done, HEAD_START_MILLIS));
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    await registration.update();
  } catch {
    // Offline, or not allowed here. The game does not depend on it.
  }
}

/** The photo that the system's share sheet has sent, if that is why the page was opened. */
export async function collectSharedPhoto() {
  if (location.search !== "?shared") return undefined;
  history.replaceState(null, "", location.pathname);
  const cacheName = `${new URL(".", location.href)} inbox`;
  const photo = await window.caches?.match("photo", { cacheName }).catch(() => undefined);
  const file = photo && new File([await photo.blob()], decodeURIComponent(photo.headers.get("file-name") ?? ""));
  if (file) await caches.delete(cacheName);
  return file;
}
