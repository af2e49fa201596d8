// From choosing a picture to a painted board, against the bare decoders in the same run.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { withOrientation } from "../lib/exif.js";
import { filesUrl, median, ms, openGame, print, repeat } from "./common.js";

/** @typedef {import("@playwright/test").Page} Page */

const FOLDER = "target/bench";

/** A built-in picture with grain added, so that it compresses like a photograph.
 * @type {(page: Page, width: number, height: number) => Promise<string>} */
async function makeJpeg(page, width, height) {
  const path = `${FOLDER}/${width}x${height}.jpg`;
  if (existsSync(path)) return path;
  const base64 = await page.evaluate(
    ([width, height]) => {
      const context = (/** @type {number} */ width, /** @type {number} */ height) =>
        /** @type {CanvasRenderingContext2D} */ (
          Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")
        );
      const [photo, grain] = [context(width, height), context(509, 509)];
      const noise = new Uint8ClampedArray(509 * 509 * 4).map((_, at) => (at % 4 === 3 ? 22 : Math.random() * 255));
      grain.putImageData(new ImageData(noise, 509), 0, 0);
      photo.drawImage(
        /** @type {HTMLImageElement} */ (document.querySelector("[data-board] img")),
        0,
        0,
        width,
        height,
      );
      photo.fillStyle = photo.createPattern(grain.canvas, "repeat") ?? "";
      photo.fillRect(0, 0, width, height);
      return photo.canvas.toDataURL("image/jpeg", 0.92).split(",")[1];
    },
    [width, height],
  );
  writeFileSync(path, Buffer.from(base64, "base64"));
  return path;
}

/** As a phone held upright saves it.
 * @param {string} jpeg */
function makeTurned(jpeg) {
  const path = jpeg.replace(".jpg", "-turned.jpg");
  writeFileSync(path, withOrientation(readFileSync(jpeg), 6));
  return path;
}

/** @param {string} jpeg */
function makeHeic(jpeg) {
  const path = jpeg.replace(".jpg", ".heic");
  const example = "run --quiet --profile speed -p tessera-decoder --example make_heic";
  if (!existsSync(path)) execFileSync("cargo", [...example.split(" "), jpeg, path], { stdio: "inherit" });
  return path;
}

/** Times `act` from its first `change` event to the frame after `selector` matches.
 * @type {(page: Page, selector: string, act: () => Promise<unknown>) => Promise<{ time: number, longestTask: number }>} */
async function timeToPaint(page, selector, act) {
  const watch = await page.evaluateHandle((selector) => {
    let [start, longestTask] = [0, 0];
    addEventListener("change", () => (start = performance.now()), { capture: true, once: true });
    const tasks = new PerformanceObserver(
      (list) => (longestTask = Math.max(longestTask, ...list.getEntries().map((task) => task.duration))),
    );
    tasks.observe({ type: "longtask" });
    const painted = new Promise((resolve) => {
      const changes = new MutationObserver(async () => {
        if (!document.querySelector(selector)) return;
        changes.disconnect();
        await new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next)));
        const time = performance.now() - start;
        setTimeout(() => resolve({ time, longestTask }), 200);
      });
      changes.observe(document.body, { subtree: true, attributes: true, childList: true });
    });
    return { painted };
  }, selector);
  await act();
  return watch.evaluate(({ painted }) => painted);
}

/** @type {(page: Page, path: string) => Promise<{ time: number, longestTask: number }>} */
async function choose(page, path) {
  await page.getByRole("button", { name: "Pictures", exact: true }).click();
  await page.getByRole("radio", { name: "Balloons" }).click();
  await page.waitForSelector("[data-picture=balloons]");
  return timeToPaint(page, "[data-picture=own]", () => page.locator("input[type=file]").first().setInputFiles(path));
}

/** @type {(page: Page, path: string) => Promise<number>} */
async function bareDecode(page, path) {
  const input = await page.evaluateHandle(() => Object.assign(document.createElement("input"), { type: "file" }));
  await input.setInputFiles(path);
  return input.evaluate(
    async ({ files }, folder) => {
      const file = /** @type {File} */ (files?.[0]);
      const decoder = file.name.endsWith(".heic") && (await import(`${folder}decoder.js`));
      await decoder?.default?.();
      const [bytes, start] = [new Uint8Array(await file.arrayBuffer()), performance.now()];
      if (!decoder) (await createImageBitmap(file)).close();
      else if (!decoder.bare_heic(bytes)) throw new Error("the HEIC did not decode");
      return performance.now() - start;
    },
    await filesUrl(page),
  );
}

/** @param {import("./common.js").Bench} bench */
async function fiftyInARow(bench) {
  const page = await openGame(bench);
  const cdp = await page.context().newCDPSession(page);
  const urls = await page.evaluateHandle(() => {
    const [create, revoke, live] = [URL.createObjectURL, URL.revokeObjectURL, new Set()];
    URL.createObjectURL = (blob) => [...live.add(create(blob))].at(-1);
    URL.revokeObjectURL = (url) => live.delete(url) && revoke(url);
    return live;
  });
  const states = [];
  for (let count = 1; count <= 50; count++) {
    await choose(page, await makeJpeg(page, 1600 + count, 1200));
    if (count !== 10 && count !== 50) continue;
    await cdp.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await cdp.send("Runtime.getHeapUsage");
    const wasm = await page.evaluate(
      async (folder) => (await (await import(`${folder}page.js`)).default()).memory.buffer.byteLength,
      await filesUrl(page),
    );
    const megabytes = (usedSize + backingStorageSize + wasm) / 2 ** 20;
    states.push(`${megabytes.toFixed(1)} MB, ${await urls.evaluate((live) => live.size)} URL`);
  }
  print("Memory after 10 and after 50 pictures", states.join(" → "), "flat");
  await page.close();
}

/** Each run has a fresh profile, and the bare decode comes second, so that it warms nothing up for the game.
 * @type {(bench: import("./common.js").Bench, path: string) => Promise<void>} */
async function firstOfAVisit(bench, path) {
  const runs = await repeat(7, async () => {
    const page = await openGame(bench);
    await page.waitForTimeout(1000);
    const offer = () => page.locator("input[type=file]").first().setInputFiles(path);
    const { time } = await timeToPaint(page, "[data-picture=own]", offer);
    await page.waitForTimeout(1000);
    const bare = median(await repeat(3, () => bareDecode(page, path)));
    await page.close();
    return { time, bare };
  });
  const [time, bare] = [median(runs.map((run) => run.time)), median(runs.map((run) => run.bare))];
  print(`${basename(path)}, first of a visit`, `${(time / bare).toFixed(2)}× (${ms(time)} / ${ms(bare)})`, "2×");
}

/** @param {import("./common.js").Bench} bench */
export default async function pictures(bench) {
  for (const path of bench.photos) await firstOfAVisit(bench, path);
  if (bench.photos.length) return;
  mkdirSync(FOLDER, { recursive: true });
  const page = await openGame(bench);
  const [mp12, mp48, mp120] = [
    await makeJpeg(page, 4000, 3000),
    await makeJpeg(page, 8000, 6000),
    await makeJpeg(page, 12640, 9494),
  ];
  /** @type {[string, string, number, string][]} */
  const photos = [
    ["12 MP JPEG", mp12, 12, "2×, no task over 50 ms"],
    ["12 MP JPEG, turned by EXIF", makeTurned(mp12), 12, "2×, no task over 50 ms"],
    ["48 MP JPEG", mp48, 48, "ms/MP as at 12 MP"],
    ["120 MP JPEG", mp120, 120, "ms/MP as at 12 MP"],
    ["12 MP HEIC", makeHeic(mp12), 12, "1.5×"],
  ];
  for (const [name, path, megapixels, goal] of photos) {
    const runs = await repeat(5, async () => ({ bare: await bareDecode(page, path), ...(await choose(page, path)) }));
    const [time, bare] = [median(runs.map((run) => run.time)), median(runs.map((run) => run.bare))];
    const longest = Math.max(...runs.map((run) => run.longestTask));
    const tasks = longest ? `longest task ${ms(longest)}` : "no task over 50 ms";
    print(
      name,
      `${(time / bare).toFixed(2)}× (${ms(time)} / ${ms(bare)}), ${ms(time / megapixels)}/MP, ${tasks}`,
      goal,
    );
  }

  await page.getByRole("radio", { name: "Custom" }).check();
  for (const side of await page.getByRole("spinbutton").all()) await side.fill("20");
  const grids = await repeat(7, async () => {
    await page.getByRole("radio", { name: "Easy" }).check();
    return (await timeToPaint(page, "[data-tile='399']", () => page.getByRole("radio", { name: "Custom" }).check()))
      .time;
  });
  print("Grid from 3×3 to 20×20", ms(median(grids)), "100 ms");
  await page.close();
  await fiftyInARow(bench);
}
