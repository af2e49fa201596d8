// What a jigsaw costs to deal, to handle, to save and to resume.

import { median, megabytes, ms, openGame, print, repeat } from "./common.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ x: number, y: number }} Point */

const LARGEST = "mode=jigsaw&grid=40x25&seed=1&picture=koi";
const PAGE_ACTIONS = 128;

/** Runs in the page. Notes long tasks, and when the first frame with painted pieces is over. */
function watchTable() {
  const seen = { longest: 0, pressed: 0, playable: 0 };
  new PerformanceObserver((list) =>
    list.getEntries().forEach(({ duration }) => (seen.longest = Math.max(seen.longest, duration))),
  ).observe({ type: "longtask" });
  addEventListener("click", () => Object.assign(seen, { longest: 0, pressed: performance.now() }), true);
  const look = () => {
    if (!document.querySelector(".tray canvas")) requestAnimationFrame(look);
    else setTimeout(() => (seen.playable = performance.now()));
  };
  look();
  Object.assign(window, { seen });
}

/** @type {(page: Page) => Promise<{ longest: number, pressed: number, playable: number }>} */
const whenPlayable = (page) =>
  page.waitForFunction(() => Reflect.get(window, "seen").playable).then(() => page.evaluate("seen"));

/** @type {(bench: import("./common.js").Bench, query: string) => Promise<Page>} */
async function start(bench, query) {
  const page = await openGame(bench, query, { deviceScaleFactor: 2, hasTouch: true });
  await page.waitForSelector(".cut-lines");
  await page.waitForTimeout(500);
  await page.evaluate(watchTable);
  await page.getByRole("button", { name: "Start" }).click();
  return page;
}

/** Saves the game as one in which half the pieces are a group beside the frame, and 480 more lie on the table,
 * after so many moves. It comes back after a reload.
 * @type {(page: Page, moves: number) => Promise<number>} */
async function resumeAfter(page, moves) {
  const drop = (/** @type {number} */ piece, /** @type {number} */ shift) =>
    `${piece}@${(piece % 40) * 250 - 4875 + shift},${Math.floor(piece / 40) * 400 - 4800 + shift},0+900`;
  const actions = Array.from({ length: moves }, (_, move) =>
    move < 500 ? drop(move, -300) : drop(500 + (move % 480), 200 + (move % 23) * 37 + Math.floor(move / 480)),
  );
  await page.evaluate(([actions, size]) => {
    const key = Object.keys(localStorage).find((key) => /^tessera\.v2\.game\.\w+$/.test(key)) ?? "";
    const [save, pages] = [JSON.parse(localStorage[key]), Math.floor(actions.length / size)];
    const text = (/** @type {number} */ page) => actions.slice(page * size, (page + 1) * size).join(" ");
    Object.assign(save.data, { pages, journal: text(pages), moves: actions.length, elapsed: 900 * actions.length });
    const items = [
      [key, JSON.stringify(save)],
      ...Array.from({ length: pages }, (_, page) => [`${key}.${page}`, text(page)]),
    ];
    sessionStorage.items = JSON.stringify(items);
  }, /** @type {[string[], number]} */ ([actions, PAGE_ACTIONS]));
  await page.addInitScript(() => {
    for (const [key, text] of JSON.parse(sessionStorage.items)) localStorage[key] = text;
  });
  await page.addInitScript(watchTable);
  await page.reload();
  const { playable } = await whenPlayable(page);
  await page.getByRole("button", { name: "Resume" }).click();
  await page.waitForSelector(`[data-moves="${moves}"]`);
  await page.waitForTimeout(3000);
  return playable;
}

/** @type {(page: Page, tile: number) => Promise<Point>} */
const centreOf = (page, tile) =>
  page.evaluate((tile) => {
    const box = document.querySelector(`[data-tile="${tile}"]`)?.getBoundingClientRect() ?? new DOMRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, tile);

/** Frames a second over 120 steps of a gesture, each sent when the last has been taken.
 * @type {(page: Page, step: (at: number) => Promise<unknown>) => Promise<string>} */
async function frameRate(page, step) {
  await page.waitForTimeout(1500);
  const frames = await page.evaluateHandle(() => {
    const times = /** @type {number[]} */ ([]);
    const note = (/** @type {number} */ time) => times.push(time) < 1000 && requestAnimationFrame(note);
    requestAnimationFrame(note);
    return times;
  });
  await repeat(120, step);
  const all = await frames.jsonValue();
  await frames.evaluate((times) => (times.length = 1000));
  return `${((1000 * (all.length - 1)) / (all[all.length - 1] - all[0])).toFixed(0)} frames a second`;
}

/** @type {(page: Page, from: Point) => Promise<string>} */
async function circle(page, from) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  const rate = await frameRate(page, (at) =>
    page.mouse.move(from.x + 40 * Math.sin(at / 9), from.y + 40 * Math.cos(at / 9) - 40),
  );
  await page.mouse.up();
  await page.waitForTimeout(3000);
  return rate;
}

/** The median of 9 drops that place a piece: the script with its save, and on to the end of the frame.
 * @type {(page: Page) => Promise<[number, number]>} */
async function drops(page) {
  const frame = (await page.locator("[data-board]").boundingBox()) ?? new DOMRect();
  const runs = await repeat(9, async () => {
    await page.mouse.move(105, 675);
    await page.mouse.down();
    await page.mouse.move(105, 500);
    const tile = await page.evaluate(() => {
      const isHeld = (/** @type {DOMRect} */ box) => box.x < 105 && box.right > 105 && box.y < 675 && box.bottom > 675;
      return [...document.querySelectorAll("[data-tile]")].findIndex((box) => isHeld(box.getBoundingClientRect()));
    });
    await page.mouse.move(
      frame.x + ((tile % 40) + 0.5) * (frame.width / 40),
      frame.y + (Math.floor(tile / 40) + 0.5) * (frame.height / 25),
    );
    await page.waitForTimeout(400);
    await page.evaluate(() => {
      const timed = new Promise((done) => {
        const time = () => {
          const start = performance.now();
          // This follows the pointer's event, and all that the game has done about it.
          addEventListener(
            "mouseup",
            () => {
              const script = performance.now() - start;
              requestAnimationFrame(() => setTimeout(() => done([script, performance.now() - start])));
            },
            { once: true },
          );
        };
        addEventListener("pointerup", time, { once: true, capture: true });
      });
      Object.assign(window, { timed });
    });
    await page.mouse.up();
    const times = /** @type {[number, number]} */ (await page.evaluate("timed"));
    await page.waitForSelector(`[data-tile="${tile}"][data-placed]`, { state: "attached" });
    return times;
  });
  return [median(runs.map((run) => run[0])), median(runs.map((run) => run[1]))];
}

/** @param {import("./common.js").Bench} bench */
export default async function jigsaw(bench) {
  for (const [query, name, goal] of [
    ["mode=jigsaw&grid=12x9&seed=1&picture=koi", "108", "300 ms"],
    [LARGEST, "1,000", "1,500 ms"],
  ]) {
    const runs = await repeat(3, async () => {
      const page = await start(bench, query);
      return whenPlayable(page).finally(() => page.close());
    });
    const [time, longest] = [
      median(runs.map((run) => run.playable - run.pressed)),
      Math.max(...runs.map((run) => run.longest)),
    ];
    print(
      `Start to playable, ${name} pieces`,
      `${ms(time)}, longest task ${longest ? ms(longest) : "under 50 ms"}`,
      `${goal}; 100 ms`,
    );
  }
  const page = await start(bench, LARGEST);
  const cdp = await page.context().newCDPSession(page);
  const slow = (/** @type {number} */ rate) => cdp.send("Emulation.setCPUThrottlingRate", { rate });
  await whenPlayable(page);
  await page.waitForTimeout(2500);
  await slow(4);
  const early = await drops(page);
  await slow(1);
  print("Resuming after 5,000 moves", ms(await resumeAfter(page, 5000)), "1,500 ms");
  await slow(4);
  const late = await drops(page);
  print("Script of a drop: 10th, 5,000th", `${ms(early[0])}, ${ms(late[0])}`, "one frame, within 1.5×");
  print("A drop to the end of its frame", `${ms(early[1])}, ${ms(late[1])}`);
  print("Dragging a piece", await circle(page, await centreOf(page, 820)), "55");
  print("Dragging a group of 500", await circle(page, await centreOf(page, 260)), "55");
  print("Panning", await circle(page, { x: 195, y: 620 }), "55");
  await page.mouse.move(195, 350);
  print("Zooming", await frameRate(page, (at) => page.mouse.wheel(0, at % 60 < 30 ? -30 : 30)), "55");
  if (process.platform === "linux") print("Memory", `${(await megabytes(bench)).toFixed(0)} MB`, "250 MB");
  await page.close();
}
