// Starts the game, and says so if it cannot start or breaks: the page is never left blank.

import { collectPhotos } from "./inbox.js";
import { keepForOffline } from "./offline.js";
import { fetchWords, matchLanguage } from "./words.js";

const hasWasm = typeof WebAssembly === "object";
// Not a preload in the page: Safari would not reuse that, and so fetch it twice.
const wasm = hasWasm ? fetch(new URL("page_bg.wasm", import.meta.url)) : Promise.reject(new Error("no WebAssembly"));

const root = document.documentElement;

/** The settings of a player who has been here before. `index.html` names their keys, the latest format first.
 * @returns {{ language?: string, large?: boolean, theme?: string } | undefined} */
function storedSettings() {
  try {
    const texts = root.dataset.settingsKeys?.split(" ").map((key) => localStorage.getItem(key));
    return JSON.parse(texts?.find(Boolean) ?? "").data;
  } catch {
    // The game itself reports on storage.
    return undefined;
  }
}

/** The texts of the page's language, if they can be had.
 * @returns {Promise<Record<string, string> | undefined>} */
const spokenWords = () => fetchWords(`${root.lang}.first`).catch(() => undefined);

/** @param {Element} element
 * @param {string} text */
function translate(element, text) {
  element.textContent = text;
  element.setAttribute("lang", root.lang);
}

const earlyPicture = /** @type {HTMLElement} */ (document.querySelector("picture.early"));
const earlyStart = /** @type {HTMLElement} */ (document.querySelector("button.early"));

/** Fetches the game's own copy of the first picture, and the worker that it passes through, beside the wasm.
 * @param {string} url */
function prefetchPicture(url) {
  new Image().src = url;
  const download = async (/** @type {string} */ script) => (await fetch(new URL(script, import.meta.url))).blob();
  return Promise.all(["worker.js", "scaler.js"].map(download));
}

/** Shows the first picture and Start before the game's own code has come. */
async function offerFirstGame() {
  const small = /** @type {HTMLImageElement} */ (earlyPicture.querySelector("img"));
  // Not before the small copy has had the line to itself.
  small
    .decode()
    .then(() => prefetchPicture(small.currentSrc.replace("/early-", "/ink-101-")))
    .catch(console.error);
  for (const pressed of [earlyPicture, earlyStart])
    pressed.addEventListener("click", () => earlyStart.setAttribute("aria-busy", "true"));
  if (root.lang !== earlyStart.lang) {
    const words = await spokenWords();
    if (!words) return;
    translate(earlyStart, words.Start);
  }
  earlyPicture.hidden = false;
  earlyStart.hidden = false;
}

function passOnEarlyStart() {
  if (earlyStart.hasAttribute("aria-busy"))
    /** @type {HTMLElement | null} */ (document.querySelector(".start-button"))?.click();
}

const failure = /** @type {HTMLTemplateElement} */ (document.getElementById("failure"));

/** A broken page goes on throwing, and a second notice would take Reload from under the finger. */
let hasFailed = false;

/** In English, and with no cause, if the words cannot be had either.
 * @param {"FailedLoad" | "FailedCrash" | "FailedWasm"} cause */
async function showFailure(cause) {
  if (hasFailed) return;
  hasFailed = true;
  const notice = /** @type {DocumentFragment} */ (failure.content.cloneNode(true));
  const [message, reload] = notice.querySelectorAll("[lang]");
  const words = await spokenWords();
  if (words) {
    translate(message, words[cause]);
    translate(reload, words.Reload);
  }
  reload.addEventListener("click", () => location.reload());
  // A panic leaves the game's listeners in place, so the notice replaces the page instead of joining it.
  document.body.replaceChildren(notice);
}

/** @param {unknown} error */
const isCrash = (error) => hasWasm && error instanceof WebAssembly.RuntimeError;

/** @param {unknown} error */
function onError(error) {
  if (isCrash(error)) showFailure("FailedCrash");
}

async function startGame() {
  const ready = new Promise((resolve) => addEventListener("tessera-ready", resolve));
  const installOffer = new Promise((resolve) => addEventListener("beforeinstallprompt", resolve));
  // A link is what the player came for, so photos that wait stay for the next visit.
  const isLink = Boolean(location.hash);
  const [response, page] = await Promise.all([wasm, import(new URL("page.js", import.meta.url).href)]);
  await page.default({ module_or_path: response });
  await ready;
  passOnEarlyStart();
  installOffer.then((detail) => dispatchEvent(new CustomEvent("tessera-installable", { detail })));
  const photos = isLink ? [] : await collectPhotos();
  if (photos.length > 0) dispatchEvent(new CustomEvent("tessera-photos", { detail: photos }));
}

const settings = storedSettings();
root.lang = matchLanguage(
  [String(settings?.language), ...navigator.languages],
  root.dataset.languages?.split(",") ?? [],
);
root.dataset.size = settings?.large ? "large" : "normal";
root.dataset.theme = settings?.theme ?? "system";
// They come beside the wasm, not after it.
spokenWords().then((words) => (root.dir ||= words?.Direction ?? ""));

addEventListener("error", (event) => onError(event.error));
addEventListener("unhandledrejection", (event) => onError(event.reason));
addEventListener("tessera-unloadable", () => showFailure("FailedLoad"));
if (!settings && !location.hash && !location.search) offerFirstGame();
if (location.search === "?shared") history.replaceState(null, "", location.pathname);
try {
  await startGame();
} catch (error) {
  console.error(error);
  if (!hasWasm) showFailure("FailedWasm");
  else showFailure(isCrash(error) ? "FailedCrash" : "FailedLoad");
}
// Also after a failure: a new release may be the cure.
keepForOffline();
