// Starts the game, and says so if it cannot start or breaks: the page is never left blank.

import { collectPhoto } from "./glimpse.js";
import { keepForOffline } from "./offline.js";
import { fetchWords, guessLanguage } from "./words.js";

const hasWasm = typeof WebAssembly === "object";
// After a crash the tab is renamed, and loads a larger wasm that logs the cause of a panic.
const wasmFile = window.name === "crashed" ? "whole_bg.wasm" : "page_bg.wasm";
// Not a preload in the page: Safari would not reuse that, and so fetch it twice.
const wasm = hasWasm ? fetch(new URL(wasmFile, import.meta.url)) : Promise.reject(new Error("no WebAssembly"));

const root = document.documentElement;

/** The theme, size and language, as well as they can be told before the game's own code has loaded. Returns whether
 * the player has been here before. */
function applySettings() {
  let settings;
  try {
    settings = JSON.parse(
      localStorage.getItem("tessera.v2.settings") ?? localStorage.getItem("tessera.settings") ?? "",
    ).data;
  } catch {
    // The game itself reports on storage.
  }
  root.lang = guessLanguage([String(settings?.language), ...navigator.languages]);
  root.dataset.size = settings?.large ? "large" : "normal";
  root.dataset.theme = settings?.theme ?? "system";
  return Boolean(settings);
}

const isReturning = applySettings();
const spoken = () =>
  fetchWords(root.lang).then(
    ({ file }) => file,
    () => undefined,
  );
// They come beside the wasm, not after it.
const words = spoken();
words.then((file) => (root.dir ||= file?.Direction ?? ""));

/** Shows the first picture and Start. The function that it returns passes a press on to the game's own button. */
function offerFirstGame() {
  const [picture, start] = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".early"));
  const show = () => (picture.hidden = start.hidden = false);
  const small = /** @type {HTMLImageElement} */ (picture.lastElementChild);
  // The game's own copy is fetched ahead, but not before the small one has had the line to itself.
  small.decode().then(() => (new Image().src = small.currentSrc.replace("/early-", "/ink-101-")), console.error);
  if (root.lang === "en") show();
  words.then((file) => file && Object.assign(start, { textContent: file.Start, lang: "" }) && show());
  for (const pressed of [picture, start])
    pressed.addEventListener("click", () => start.setAttribute("aria-busy", "true"));
  return () =>
    start.hasAttribute("aria-busy") && /** @type {HTMLElement} */ (document.querySelector(".start-button")).click();
}

// Looked up once: the notice removes it from the page, and one panic may follow another.
const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById("failure"));

/** In English, and with no cause, if the words cannot be had either.
 * @param {"Load" | "Crash" | "Wasm"} cause */
async function showFailure(cause) {
  if (cause === "Crash") window.name = "crashed";
  const page = /** @type {DocumentFragment} */ (content.cloneNode(true));
  const file = await spoken();
  page.querySelectorAll("[lang]").forEach((element, at) => {
    if (file) Object.assign(element, { textContent: file[[`Failed${cause}`, "Reload"][at]], lang: root.lang });
  });
  page.querySelector("button")?.addEventListener("click", () => location.reload());
  // A panic leaves the game's listeners in place, so the notice replaces the page instead of joining it.
  document.body.replaceChildren(page);
}

/** @param {unknown} error */
const isCrash = (error) => hasWasm && error instanceof WebAssembly.RuntimeError;

/** @param {unknown} error */
function onError(error) {
  if (isCrash(error)) showFailure("Crash");
}

addEventListener("error", (event) => onError(event.error));
addEventListener("unhandledrejection", (event) => onError(event.reason));
addEventListener("tessera-unloadable", () => showFailure("Load"));
const passOnStart = isReturning || location.hash || location.search ? undefined : offerFirstGame();
try {
  const ready = new Promise((resolve) => addEventListener("tessera-ready", resolve));
  const [response, page, photo] = await Promise.all([
    wasm,
    import(new URL("page.js", import.meta.url).href),
    collectPhoto(),
  ]);
  await page.default({ module_or_path: response });
  await ready;
  passOnStart?.();
  if (photo) dispatchEvent(new CustomEvent("tessera-photo", { detail: photo }));
} catch (error) {
  console.error(error);
  showFailure(isCrash(error) ? "Crash" : hasWasm ? "Load" : "Wasm");
}
// Also after a failure: a new release may be the cure.
keepForOffline();
