// The page's side of the service worker.

/** How long a first visit leaves the connection to the first game. */
const HEAD_START_MILLIS = 3000;

const LONGEST_WAIT_MILLIS = 60_000;

const root = document.documentElement;

/** Settings shows it.
 * @param {"ready" | "unavailable"} status */
function report(status) {
  root.dataset.offline = status;
  dispatchEvent(new Event("tessera-offline"));
}

/** Ends early if the network comes back.
 * @param {number} millis */
const pause = (millis) =>
  new Promise((done) => {
    setTimeout(done, millis);
    addEventListener("online", done, { once: true });
  });

/** Tells the service worker what this player uses, such as their language. It answers once all that is stored. */
async function askToStore() {
  const { active } = await navigator.serviceWorker.ready;
  const { connection } = /** @type {{ connection?: { saveData: boolean } }} */ (navigator);
  const used = performance.getEntriesByType("resource").map(({ name }) => name);
  active?.postMessage({ used, isSavingData: Boolean(connection?.saveData) });
}

/** Call it once the game is playable. It goes on trying until the game is stored. */
export async function keepForOffline() {
  // Only a release build has its files in a folder of their own, and so a list of them.
  if (!("serviceWorker" in navigator) || root.dataset.files === "app/") return report("unavailable");
  const { serviceWorker } = navigator;
  serviceWorker.addEventListener("message", () => report("ready"));
  serviceWorker.addEventListener("controllerchange", askToStore);
  let wait = HEAD_START_MILLIS;
  if (!serviceWorker.controller) await pause(wait);
  do {
    askToStore();
    try {
      await (await serviceWorker.register("sw.js")).update();
    } catch (error) {
      if (error instanceof DOMException && error.name === "SecurityError") return report("unavailable");
    }
    await pause((wait = Math.min(2 * wait, LONGEST_WAIT_MILLIS)));
  } while (root.dataset.offline !== "ready");
}

// A page left open over later releases asks for files that are gone, and a reload is the cure.
addEventListener("tessera-download-failed", async () => {
  const response = await fetch(".", { cache: "no-store" }).catch(() => undefined);
  const page = response?.ok ? await response.text() : "";
  if (page.includes("data-files") && !page.includes(root.dataset.files ?? ""))
    dispatchEvent(new Event("tessera-outdated"));
});
