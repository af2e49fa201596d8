// What a jigsaw costs to deal, to handle, to save and to resume.

import { median, megabytes, ms, openGame, print, repeat } from "./common.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ x: number, y: number }} Point */

const PAGE_ACTIONS = 128;

/** Runs in the page. Notes long tasks, and when the first frame with painted pieces is over. */
function watchTable() {
  const seen = { longest: 0, pressed: 0, playable: 0 };
  new PerformanceObserver((list) =>
    list.getEntries().forEach(({ duration }) => (seen.longest = Math.max(seen.longest, duration))),
  ).observe({ type: "longtask" });
  addEventListener("click", () => Object.assign(seen, { longest: 0, pressed: performance.now() }), true);
  const look = () => {
    if (!document.querySelector(".tray canvas, .surface") || document.querySelector(".table-note"))
      requestAnimationFrame(look);
    else setTimeout(() => (seen.playable = performance.now()));
  };
  look();
  Object.assign(window, { seen });
}

/** @type {(page: Page) => Promise<{ longest: number, pressed: number, playable: number }>} */
const whenPlayable = (page) =>
  page.waitForFunction(() => Reflect.get(window, "seen").playable).then(() => page.evaluate("seen"));

/** @type {(page: Page, rate: number) => Promise<unknown>} */
const slow = async (page, rate) =>
  (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });

/** @type {(bench: import("./common.js").Bench, query: string, device?: object) => Promise<Page>} */
async function start(bench, query, device) {
  const page = await openGame(bench, query, { deviceScaleFactor: 2, hasTouch: true, ...device });
  await page.waitForSelector(".cut-lines");
  await page.waitForTimeout(500);
  await slow(page, 4);
  await page.evaluate(watchTable);
  await page.getByRole("button", { name: "Start" }).click();
  return page;
}

/** @typedef {{ cols: number, rows: number, cell: [number, number] }} Size With a piece of the square picture, in the table's units. */

/** @type {Size[]} */
const SIZES = [
  { cols: 40, rows: 25, cell: [250, 400] },
  { cols: 100, rows: 50, cell: [200, 400] },
];

/** @type {(size: Size, cut?: string) => string} */
const queryOf = ({ cols, rows }, cut = "classic") => `mode=jigsaw&grid=${cols}x${rows}&seed=1&picture=koi&cut=${cut}`;

/** Saves the game as one in which 500 pieces are a group beside the frame, and 480 more lie on the table,
 * after so many moves. It comes back after a reload.
 * @type {(page: Page, size: Size, moves: number) => Promise<number>} */
async function resumeAfter(page, { cols, rows, cell }, moves) {
  const drop = (/** @type {number} */ piece, /** @type {number} */ shift) =>
    `${piece}@${((piece % cols) - (cols - 1) / 2) * cell[0] + shift},${(Math.floor(piece / cols) - (rows - 1) / 2) * cell[1] + shift},0+900`;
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
 * @type {(page: Page, size: Size) => Promise<[number, number]>} */
async function drops(page, { cols, rows }) {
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
      frame.x + ((tile % cols) + 0.5) * (frame.width / cols),
      frame.y + (Math.floor(tile / cols) + 0.5) * (frame.height / rows),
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

/** @type {(bench: import("./common.js").Bench, size: Size) => Promise<void>} */
async function handle(bench, size) {
  const [name, goal] = [`${size.cols * size.rows} pieces:`, size.cols * size.rows > 1000 ? "50" : "58"];
  const page = await start(bench, queryOf(size));
  await whenPlayable(page);
  await page.waitForTimeout(6000);
  const early = await drops(page, size);
  print(`${name} resuming after 5,000 moves`, ms(await resumeAfter(page, size, 5000)));
  const late = await drops(page, size);
  print(`${name} script of drop 10, 5,000`, `${ms(early[0])}, ${ms(late[0])}`, "no more");
  print(`${name} to the end of its frame`, `${ms(early[1])}, ${ms(late[1])}`, "33 ms");
  print(`${name} dragging a piece`, await circle(page, await centreOf(page, 820)), goal);
  print(`${name} dragging a group of 500`, await circle(page, await centreOf(page, 260)), goal);
  print(`${name} panning`, await circle(page, { x: 195, y: 560 }), goal);
  await page.mouse.move(195, 350);
  await page.keyboard.down("Control");
  print(`${name} zooming`, await frameRate(page, (at) => page.mouse.wheel(0, at % 60 < 30 ? -5 : 5)));
  if (process.platform === "linux") print(`${name} memory`, `${(await megabytes(bench)).toFixed(0)} MB`, "450 MB");
  await page.close();
}

/** @param {import("./common.js").Bench} bench */
export default async function jigsaw(bench) {
  const desktop = { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 1 };
  for (const [name, query, device] of /** @type {[string, string, object?][]} */ ([
    ["1,000", queryOf(SIZES[0])],
    ["5,000", queryOf(SIZES[1])],
    ["5,000 wild", queryOf(SIZES[1], "wild")],
    ["5,000 on a desktop", queryOf(SIZES[1]), desktop],
  ])) {
    const page = await start(bench, query, device);
    const { playable, pressed, longest } = await whenPlayable(page);
    print(`Start to all shown, ${name}`, `${ms(playable - pressed)}, longest task ${ms(longest)}`, "5 s");
    await page.close();
  }
  for (const size of SIZES) await handle(bench, size);
}
