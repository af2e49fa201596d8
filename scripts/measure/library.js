// What browsing real pictures costs, with a stand-in for Commons that answers at once.

import { standInForCommons } from "../lib/commons.js";
import { median, megabytes, ms, openGame, print, repeat } from "./common.js";

/** @typedef {import("@playwright/test").Page} Page */

/** Runs in the page. From a click to the end of the first frame in which a loaded picture matches.
 * @param {[Element, string]} target */
function timeClick([button, selector]) {
  const start = performance.now();
  button.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  return new Promise((done) => {
    const look = () => {
      const picture = document.querySelector(selector);
      if (picture instanceof HTMLImageElement && picture.naturalWidth)
        setTimeout(() => done(performance.now() - start));
      else requestAnimationFrame(look);
    };
    look();
  });
}

/** @type {(page: Page, name: string, selector: string) => Promise<number>} */
async function press(page, name, selector) {
  const button = await page.getByRole("button", { name, exact: true }).elementHandle();
  await page.waitForTimeout(500);
  return page.evaluate(timeClick, /** @type {[any, string]} */ ([button, selector]));
}

/** Its stand-in serves a drawn picture, at the widths of a tile and of a puzzle.
 * @param {import("./common.js").Bench} bench */
async function openPictures(bench) {
  const page = await openGame(bench, "picture=koi");
  const [thumbnail, body] = await page.evaluate(() => {
    const picture = document.querySelector("[data-board] img");
    return [500, 1280].map((width) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height: (width * 2) / 3 });
      if (picture instanceof HTMLImageElement) canvas.getContext("2d")?.drawImage(picture, 0, 0, width, canvas.height);
      return canvas.toDataURL("image/jpeg").split(",")[1];
    });
  });
  const [small, large] = [thumbnail, body].map((text) => Buffer.from(text, "base64"));
  const files = Array.from({ length: 1000 }, (_, at) => ({ name: `Bird ${at}.jpg`, body: at ? small : large }));
  await standInForCommons(page.context(), files);
  await page.getByRole("button", { name: "Pictures" }).click();
  return page;
}

/** @param {import("./common.js").Bench} bench */
export default async function library(bench) {
  const runs = await repeat(5, async () => {
    const page = await openPictures(bench);
    const shelf = await press(page, "Birds", ".found img");
    const playable = await press(page, "Bird 0", "[data-picture=own] img");
    await page.close();
    return { shelf, playable };
  });
  print("A shelf shows", ms(median(runs.map((run) => run.shelf))), "300 ms");
  print("Its picture is playable", ms(median(runs.map((run) => run.playable))), "500 ms");
  if (process.platform !== "linux") return;
  const page = await openPictures(bench);
  await press(page, "Birds", ".found img");
  await page.mouse.move(200, 500);
  const reached = () =>
    page.evaluate(() => Number(document.querySelector(".found > :last-child")?.textContent?.slice(5)));
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Performance.enable");
  const held = [];
  const whole = [];
  for (const count of [200, 600, 999]) {
    while ((await reached()) < count) await page.mouse.wheel(0, 700);
    await page.requestGC();
    const { metrics } = await cdp.send("Performance.getMetrics");
    const metric = (/** @type {string} */ key) => metrics.find(({ name }) => name === key)?.value ?? 0;
    held.push(`${(metric("JSHeapUsedSize") / 1e6).toFixed(1)} MB and ${metric("Nodes")} nodes`);
    await cdp.send("Memory.simulatePressureNotification", { level: "critical" });
    await page.waitForTimeout(1000);
    whole.push(`${(await megabytes(bench)).toFixed(0)} MB`);
  }
  print("The page after 200, 600 and 1,000 results", held.join(" → "), "flat");
  print("Its processes, once caches are given back", whole.join(" → "), "flat");
  await page.close();
}
