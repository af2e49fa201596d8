// What the first game costs to fetch, and how soon it is playable on a slow phone.

import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { median, ms, print, repeat, sum } from "./common.js";

/** Of HTML, CSS, JavaScript and wasm in Brotli, up to the first move. */
export const BUDGET_BYTES = 320_000;

/** English, and each mode in the language with the most to fetch. */
export function firstGames() {
  const language = largestLanguage();
  return [["en", "swap"], ...["swap", "slide", "join", "loop"].map((mode) => [language, mode])];
}

function largestLanguage() {
  const sizes = readdirSync("locales").map((file) => ({
    tag: file.replace(".json", ""),
    bytes: brotliCompressSync(readFileSync(`locales/${file}`)).length,
  }));
  return sizes.sort((one, other) => other.bytes - one.bytes)[0].tag;
}

const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** The files of code that a fresh profile fetches until it has made its first move.
 * @type {(bench: Pick<import("./common.js").Bench, "site" | "browser">, locale: string, mode: string) => Promise<{ path: string, bytes: number }[]>} */
export async function firstDownload({ site, browser }, locale, mode) {
  const page = await browser.newPage({ serviceWorkers: "block", locale });
  // The solver comes in the background, and nothing waits for it.
  await page.context().route("**/solver*", () => {});
  const before = site.log.length;
  await page.goto(`${site.url}#/play?mode=${mode}&board=1,2,0,3,4,5,6,7,8`);
  await page.locator(".start-button").click();
  for (const cell of { join: [2, 1], loop: [4, 1] }[mode] ?? [5, 1])
    await page.locator(`[data-phase=playing] [data-cell='${cell}']`).click();
  await page.waitForSelector("[data-moves='1']");
  // Long enough for anything that the move asks for.
  await page.waitForTimeout(500);
  await page.close();
  return site.log.slice(before).filter(({ path }) => /(\/|\.(html|css|js|json|wasm))$/.test(path));
}

/** The files that a first visit fetches until it can be played offline, each once.
 * @type {(bench: Pick<import("./common.js").Bench, "site" | "browser">, saveData: boolean) => Promise<{ path: string, bytes: number }[]>} */
async function offlineDownload({ site, browser }, saveData) {
  const page = await browser.newPage({ locale: "en" });
  await page.addInitScript((value) => Object.defineProperty(navigator, "connection", { value }), { saveData });
  const before = site.log.length;
  await page.goto(site.url);
  await page.waitForSelector("html[data-offline=ready]");
  await page.close();
  return [...new Map(site.log.slice(before).map((file) => [file.path, file])).values()];
}

/** @param {{ bytes: number }[]} files */
const kilobytes = (files) => `${(sum(files.map(({ bytes }) => bytes)) / 1000).toFixed(1)} KB`;

/** Runs in the page, before its own scripts. */
function watchLoading() {
  const seen = { painted: 0, offered: 0, playable: 0, shift: 0 };
  const observe = (/** @type {string} */ type, /** @type {(entry: any) => void} */ note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  observe("paint", (entry) => (seen.painted = entry.startTime));
  observe("layout-shift", (entry) => (seen.shift += entry.value));
  const lookForStart = () => {
    const picture = /** @type {HTMLImageElement | null} */ (document.querySelector(".frame img"));
    const isOffered =
      picture?.complete && picture.naturalWidth && document.querySelector(".start-button")?.checkVisibility();
    requestAnimationFrame(isOffered ? () => (seen.offered = performance.now()) : lookForStart);
  };
  lookForStart();
  const playable = new Promise((resolve) => {
    const look = () => requestAnimationFrame(document.querySelector("[data-picture]") ? resolve : look);
    look();
  });
  const report = playable.then(async () => {
    seen.playable = performance.now();
    await new Promise((done) => setTimeout(done, 500));
    return seen;
  });
  Object.assign(window, { report });
}

/** @param {import("./common.js").Bench} bench */
async function twoVisits({ site, browser }) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, locale: "en" });
  const cdp = await page.context().newCDPSession(page);
  await page.addInitScript(watchLoading);
  await cdp.send("Network.enable");
  await cdp.send("Network.emulateNetworkConditions", SLOW_LINK);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  /** @returns {Promise<{ painted: number, offered: number, playable: number, shift: number }>} */
  const visit = () => page.goto(site.url).then(() => page.evaluate("report"));
  const first = await visit();
  await page.waitForSelector("html[data-offline=ready]", { timeout: 120_000 });
  const second = await visit();
  await page.close();
  return { first, second };
}

/** @param {import("./common.js").Bench} bench */
export default async function loading(bench) {
  for (const [locale, mode] of firstGames()) {
    const files = await firstDownload(bench, locale, mode);
    const wasm = kilobytes(files.filter(({ path }) => path.endsWith(".wasm")));
    print(
      `First download, Brotli: ${locale}, ${mode}`,
      `${kilobytes(files)}, of which wasm ${wasm}`,
      `${BUDGET_BYTES / 1000} KB`,
    );
  }
  print("All that is stored for offline play", kilobytes(await offlineDownload(bench, false)));
  print("The same under Save-Data", kilobytes(await offlineDownload(bench, true)));
  const runs = await repeat(3, () => twoVisits(bench));
  print("First visit: frame painted", ms(median(runs.map(({ first }) => first.painted))));
  print("First visit: picture and Start on screen", ms(median(runs.map(({ first }) => first.offered))), "600 ms");
  print("First visit: playable", ms(median(runs.map(({ first }) => first.playable))), "3200 ms");
  print("Second visit: playable", ms(median(runs.map(({ second }) => second.playable))), "700 ms");
  print("Layout shift", Math.max(...runs.map(({ first }) => first.shift)).toFixed(4), "0");
}
