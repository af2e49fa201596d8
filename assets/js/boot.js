// Starts the game, and says so if it cannot start or breaks: the page is never left blank.

import { collectSharedPhoto, keepForOffline } from "./offline.js";

const hasWasm = typeof WebAssembly === "object";
// Not a preload in the page: Safari would not reuse that, and so fetch it twice.
const wasm = hasWasm ? fetch(new URL("page_bg.wasm", import.meta.url)) : Promise.reject(new Error("no WebAssembly"));

/** The theme, size and language, as well as they can be told before the game's own code has loaded. */
function applySettings() {
  let settings;
  try {
    settings = JSON.parse(
      localStorage.getItem("tessera.v2.settings") ?? localStorage.getItem("tessera.settings") ?? "",
    ).data;
  } catch {
    // The game itself reports on storage.
  }
  const wish = settings?.language ?? navigator.language;
  document.documentElement.lang = /^zh/.test(wish) ? "zh-Hans" : /^n[bno]\b/.test(wish) ? "nb" : "en";
  document.documentElement.dataset.size = settings?.large ? "large" : "normal";
  document.documentElement.dataset.theme = settings?.theme ?? "system";
}

// Looked up once: the notice removes it from the page, and one panic may follow another.
const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById("failure"));

/** @param {"load" | "crash" | "wasm"} cause */
function showFailure(cause) {
  const page = /** @type {DocumentFragment} */ (content.cloneNode(true));
  const others = `[lang]:not([lang="${document.documentElement.lang}"]), [data-cause]:not([data-cause="${cause}"])`;
  page.querySelectorAll(others).forEach((text) => text.remove());
  page.querySelector("button")?.addEventListener("click", () => location.reload());
  // A panic leaves the game's listeners in place, so the notice replaces the page instead of joining it.
  document.body.replaceChildren(page);
}

/** @param {unknown} error */
const isCrash = (error) => hasWasm && error instanceof WebAssembly.RuntimeError;

/** @param {unknown} error */
function onError(error) {
  if (isCrash(error)) showFailure("crash");
}

addEventListener("error", (event) => onError(event.error));
addEventListener("unhandledrejection", (event) => onError(event.reason));
addEventListener("tessera-unloadable", () => showFailure("load"));
applySettings();

try {
  const ready = new Promise((resolve) => addEventListener("tessera-ready", resolve));
  const [response, page, photo] = await Promise.all([
    wasm,
    import(new URL("page.js", import.meta.url).href),
    collectSharedPhoto(),
  ]);
  await page.default({ module_or_path: response });
  await ready;
  if (photo) dispatchEvent(new CustomEvent("tessera-photo", { detail: photo }));
} catch (error) {
  console.error(error);
  showFailure(isCrash(error) ? "crash" : hasWasm ? "load" : "wasm");
}
// Also after a failure: a new release may be the cure.
keepForOffline();
