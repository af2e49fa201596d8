// How soon a drop reaches the others at a shared table, and a newcomer is playing.

import { readFileSync } from "node:fs";
import { startRelay } from "../lib/relay.js";
import { median, ms, print, repeat } from "./common.js";

/** @typedef {import("@playwright/test").Page} Page */

const DROPS = 60;

/** Runs in the page. Notes when a pointer is lifted, and when the frame that shows each count of moves is over. */
function watchMoves() {
  const seen = { lifted: 0, shown: /** @type {Record<string, number>} */ ({}) };
  const board = /** @type {HTMLElement} */ (document.querySelector("[data-board]"));
  addEventListener("pointerup", ({ timeStamp }) => (seen.lifted = performance.timeOrigin + timeStamp), true);
  new MutationObserver(() => {
    const { moves = "" } = board.dataset;
    const note = () => (seen.shown[moves] = performance.timeOrigin + performance.now());
    requestAnimationFrame(() => setTimeout(note));
  }).observe(board, { attributeFilter: ["data-moves"] });
  Object.assign(window, { seen });
}

/** Runs in the page: the time since it began to load, once its pieces are painted and it is at the table. */
const whenSeated = () =>
  document.querySelector("[data-online=true]") &&
  document.querySelector(".surface") &&
  !document.querySelector(".table-note") &&
  performance.now();

/** @type {(bench: import("./common.js").Bench, address: string) => Promise<Page>} */
async function visit({ browser }, address) {
  const page = await browser.newPage({ viewport: { width: 960, height: 600 }, serviceWorkers: "block", locale: "en" });
  await page.goto(address);
  return page;
}

/** @param {Page} page */
async function playTogether(page) {
  for (const name of ["Menu", "Play together"]) await page.getByRole("button", { name }).click();
  await page.getByRole("button", { name: "Copy link" }).waitFor();
  await page.keyboard.press("Escape");
  await page.waitForFunction(whenSeated);
  return page.url();
}

/** Of the eight pages, only so many are `drawn`. The others do all else, as if their screens were another machine's.
 * @type {(bench: import("./common.js").Bench, site: string, drawn: number) => Promise<void>} */
async function measureDrops(bench, site, drawn) {
  const pages = [await visit(bench, `${site}#/play?mode=jigsaw&grid=12x9&seed=1&picture=koi`)];
  const link = await playTogether(pages[0]);
  while (pages.length < 8) pages.push(await visit(bench, link));
  for (const page of pages) {
    await page.waitForSelector("[data-players='8']");
    await page.evaluate(watchMoves);
  }
  await pages[0].waitForTimeout(3000);
  for (const page of pages.slice(drawn)) await page.addStyleTag({ content: "body { content-visibility: hidden }" });
  const delays = await repeat(DROPS, async (drop) => {
    const page = pages[drop % drawn];
    const { x = 0, y = 0, width = 0, height = 0 } = (await page.locator(`[data-tile="${drop}"]`).boundingBox()) ?? {};
    const frame = (await page.locator("[data-board]").boundingBox()) ?? { x, y, width, height };
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(frame.x + ((drop % 12) + 0.5) * width, frame.y + (Math.floor(drop / 12) + 0.5) * height, {
      steps: 5,
    });
    await page.waitForTimeout(300);
    await page.mouse.up();
    await page.waitForTimeout(500);
    const lifted = Number(await page.evaluate("seen.lifted"));
    const others = pages.slice(0, drawn).filter((other) => other !== page);
    return Promise.all(others.map(async (other) => Number(await other.evaluate(`seen.shown[${drop + 1}]`)) - lifted));
  });
  const sorted = delays.flat().sort((one, other) => one - other);
  if (sorted.some(Number.isNaN)) throw new Error("a drop has not shown within half a second");
  const late = sorted[Math.floor(sorted.length * 0.95)];
  print(`A drop, with ${drawn} of 8 pages drawn`, `median ${ms(median(sorted))}, 95th percentile ${ms(late)}`, "50 ms");
  for (const page of pages) await page.close();
}

/** Runs in the page. Real key presses would take minutes.
 * @param {number} moves */
async function turnPieces(moves) {
  const press = (/** @type {KeyboardEventInit} */ key) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true }));
  for (let move = 0; move < moves; move++) {
    if (move % 5 === 0) await new Promise((pressed) => setTimeout(pressed, 10, press({ key: "ArrowRight" })));
    press({ code: "KeyR" });
  }
}

/** Each move is an entry of its own, as in play.
 * @type {(bench: import("./common.js").Bench, site: string) => Promise<void>} */
async function measureNewcomer(bench, site) {
  const maker = await visit(bench, `${site}#/play?mode=jigsaw&grid=40x25&seed=1&turn=1`);
  const painter = await bench.browser.newPage({ viewport: { width: 2400, height: 1500 } });
  await painter.setContent(`<style>svg{width:100vw;height:100vw}</style>${readFileSync("assets/gallery/koi.svg")}`);
  const photo = { name: "koi.jpg", mimeType: "image/jpeg", buffer: await painter.screenshot({ type: "jpeg" }) };
  await painter.close();
  await maker.locator("input[type=file]").first().setInputFiles(photo);
  await maker.waitForSelector("[data-picture=own]");
  const link = await playTogether(maker);
  await maker.evaluate(turnPieces, 5000);
  await maker.waitForTimeout(1000);
  await maker.close();
  const times = await repeat(5, async () => {
    const page = await visit(bench, link);
    const time = Number(await (await page.waitForFunction(whenSeated)).jsonValue());
    await page.waitForSelector("[data-moves='5000']", { timeout: 1000 });
    await page.close();
    return time;
  });
  print(
    "A newcomer to 1,000 pieces and 5,000 moves",
    `median ${ms(median(times))}, most ${ms(Math.max(...times))}`,
    "2,000 ms",
  );
}

/** @param {import("./common.js").Bench} bench */
export default async function together(bench) {
  const relay = await startRelay("--max-messages=1000");
  try {
    for (const drawn of [8, 2]) await measureDrops(bench, relay.url, drawn);
    await measureNewcomer(bench, relay.url);
  } finally {
    await relay.close();
  }
}
