// What it costs to scrub, to review, and to keep 100,000 results and 10,000 won games.

import { Pen } from "../gallery/pen.js";
import { median, ms, openGame, print, repeat } from "./common.js";
import { solveInWorker } from "./solving.js";

/** @typedef {import("@playwright/test").Page} Page */

/** Presses keys in the page, as fast as it takes them.
 * @type {(page: Page, keys: string[]) => Promise<void>} */
const press = (page, keys) =>
  page.evaluate(async (keys) => {
    for (const key of keys) {
      dispatchEvent(new KeyboardEvent("keydown", { key }));
      for (let turn = 0; turn < 4; turn++) await null;
    }
  }, keys);

/** From a press on a button until the frame after the page has so many of `selector`.
 * @type {(page: Page, button: string, selector: string, count: number) => Promise<{ time: number, longest: number }>} */
async function timeUntil(page, button, selector, count) {
  return page.getByRole("button", { name: button, exact: true }).evaluate(
    async (button, { selector, count }) => {
      const [start, tasks] = [performance.now(), [0]];
      new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
        type: "longtask",
      });
      /** @type {HTMLElement} */ (button).click();
      while (document.querySelectorAll(selector).length < count) await new Promise(requestAnimationFrame);
      await new Promise((drawn) => setTimeout(drawn));
      return { time: performance.now() - start, longest: Math.max(...tasks) };
    },
    { selector, count },
  );
}

/** @type {(bench: import("./common.js").Bench, query: string) => Promise<Page>} */
async function start(bench, query) {
  const page = await openGame(bench, query);
  await page.getByRole("button", { name: "Start" }).click();
  await page.waitForSelector("[data-phase=playing]");
  return page;
}

/** A random deal, played at random and then finished in the fewest moves, 150 or 151 in all.
 * @type {(bench: import("./common.js").Bench, seed: number) => Promise<{ time: number, longest: number }>} */
async function review(bench, seed) {
  const [page, { random }] = [await start(bench, `mode=slide&grid=4x4&seed=${seed}`), new Pen(seed)];
  const read = () =>
    page.$$eval("[data-tile]", (all) =>
      all.sort((a, b) => Number(a.dataset.cell) - Number(b.dataset.cell)).map(({ dataset }) => Number(dataset.tile)),
    );
  const moves = async () => Number(await page.getAttribute("[data-board]", "data-moves"));
  const keys = { [-4]: "ArrowDown", [-1]: "ArrowRight", 1: "ArrowLeft", 4: "ArrowUp" };
  while ((await moves()) < 98) await press(page, [Object.values(keys)[Math.floor(random() * 4)]]);
  const tiles = await read();
  const [{ numbers }] = await solveInWorker(page, { mode: "slide", grid: "4x4", boards: [tiles], allowed: Infinity });
  const gaps = [tiles.indexOf(15), ...numbers];
  await press(
    page,
    numbers.map((cell, at) => Reflect.get(keys, cell - gaps[at])),
  );
  await page.waitForSelector("[data-phase=won]");
  return timeUntil(page, "Watch", "[data-verdict]", await moves()).finally(() => page.close());
}

/** Stores so many results, and for the first so many of them a copy of the last game that was won.
 * @type {(page: Page, results: number, games: number) => Promise<void>} */
const fillHistory = (page, results, games) =>
  page.evaluate(
    async ({ results, games }) => {
      const opening = indexedDB.open("tessera-history");
      await new Promise((done) => (opening.onsuccess = done));
      const transaction = opening.result.transaction(["results", "games"], "readwrite");
      const last = transaction.objectStore("games").openCursor(null, "prev");
      await new Promise((done) => (last.onsuccess = done));
      const won = JSON.parse(last.result?.value);
      for (let at = 0; at < results; at++) {
        const key = `00${1e12 + at}-slide-4x4`;
        won.data.result = `2 slide 4x4 ${1e12 + at} ${20_000 + ((at * 7919) % 9000)} 150 1 0 0`;
        transaction.objectStore("results").put(won.data.result, key);
        if (at < games) transaction.objectStore("games").put(JSON.stringify(won), key);
      }
      await new Promise((done) => (transaction.oncomplete = done));
    },
    { results, games },
  );

/** From a press on a button until its file is offered.
 * @type {(page: Page, button: string) => Promise<number>} */
async function timeDownload(page, button) {
  const download = page.waitForEvent("download", { timeout: 0 });
  const start = performance.now();
  await page.getByRole("button", { name: button, exact: true }).click();
  await download;
  return performance.now() - start;
}

/** @param {import("./common.js").Bench} bench */
export default async function replays(bench) {
  const reviews = await repeat(7, (run) => review(bench, run + 1));
  const [times, longest] = [reviews.map(({ time }) => time), Math.max(...reviews.map(({ longest }) => longest))];
  const worst = `worst ${ms(Math.max(...times))}, longest task ${longest ? ms(longest) : "under 50 ms"}`;
  print("Reviewing 7 games of about 150 moves, 4×4", `median ${ms(median(times))}, ${worst}`, "5 s");

  const page = await start(bench, "mode=slide&grid=4x4&board=0,1,2,3,4,5,6,7,8,9,10,11,12,13,15,14");
  await press(page, [...Array(10_000).fill(["ArrowDown", "ArrowUp"]).flat(), "ArrowLeft"]);
  await page.waitForSelector("[data-phase=won]");
  await page.getByRole("button", { name: "Watch" }).click();
  const seeks = await repeat(21, (run) =>
    page.getByRole("slider").evaluate(
      async (slider, moves) => {
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        Object.assign(slider, { value: moves }).dispatchEvent(new Event("input", { bubbles: true }));
        while (!document.querySelector(`[data-moves="${moves}"]`)) await new Promise((next) => setTimeout(next));
        return performance.now() - start;
      },
      1 + ((run * 7919) % 20_000),
    ),
  );
  print(
    "Scrubbing in 20,001 moves, while reviewing",
    `median ${ms(median(seeks))}, worst ${ms(Math.max(...seeks))}`,
    "two frames",
  );
  await page.getByRole("button", { name: "Close" }).click();

  const winAgain = async () => {
    await page.evaluate(
      () => (location.hash = "#/play?mode=slide&grid=4x4&board=0,1,2,3,4,5,6,7,8,9,10,11,12,13,15,14"),
    );
    await page.getByRole("button", { name: "Start" }).click();
    await page.waitForSelector("[data-phase=playing]");
    return page.evaluate(async () => {
      const start = performance.now();
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
      while (!document.querySelector("[data-phase=won]")) await new Promise((next) => setTimeout(next));
      return performance.now() - start;
    });
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  const before = median(await repeat(5, winAgain));
  for (const [results, games] of [
    [10_000, 200],
    [100_000, 10_000],
  ]) {
    await fillHistory(page, results, games);
    const size = `${results.toLocaleString("en")} results, ${games.toLocaleString("en")} games`;
    print(`Last move to win: few and ${size}`, `${ms(before)}, ${ms(median(await repeat(5, winAgain)))}`, "no slower");
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("button", { name: "Records" }).click();
    const openings = await repeat(5, async () => {
      const { time } = await timeUntil(page, "All results", ".result-row", 20);
      await page.keyboard.press("Enter");
      return time;
    });
    print(`Opening ${size}`, ms(median(openings)), `${(results / 10_000) * 300} ms`);
    await page.getByRole("button", { name: "All results" }).click();
    await page.waitForSelector(".result-row");
    print(`Exporting ${size} as CSV`, ms(await timeDownload(page, "Export as CSV")), "in proportion");
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("button", { name: "Settings" }).click();
    print(`Backing up ${size}`, ms(await timeDownload(page, "Export")), "in proportion");
    await page.keyboard.press("Escape");
  }
  await page.close();
}
