// What playing costs with the CPU slowed 4×.

import { median, ms, openGame, print, repeat, sum } from "./common.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ key: string, shiftKey?: boolean, ctrlKey?: boolean }} Key */

/** Swaps the cursor's tile with its neighbour by keys, and times the last key: its handler, the save and
 * the updates that follow. Also says whether the tile is on its way by the next frame.
 * @type {(page: Page, moves: number, timed: boolean) => Promise<{ script: number, moving: boolean }[]>} */
const swap = (page, moves, timed) =>
  page.evaluate(async ([moves, timed]) => {
    const press = (/** @type {string} */ key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
    const results = [];
    for (let move = 0; move < moves; move++) {
      [" ", move % 2 ? "ArrowLeft" : "ArrowRight"].forEach(press);
      if (timed) await new Promise((rested) => setTimeout(rested, 250));
      const [tile, start] = [document.querySelector("[data-cell='0']"), performance.now()];
      press(" ");
      for (let turn = 0; turn < 20; turn++) await null;
      const script = performance.now() - start;
      if (timed) await new Promise(requestAnimationFrame);
      if (timed) results.push({ script, moving: Boolean(tile?.getAnimations().length) });
    }
    return results;
  }, /** @type {[number, boolean]} */ ([moves, timed]));

/** The share of frames missed while a real mouse drags a tile in circles.
 * @param {Page} page */
async function droppedInDrag(page) {
  const box = /** @type {{ x: number, y: number, width: number }} */ (await page.locator("[data-board]").boundingBox());
  const point = (/** @type {number} */ step) =>
    /** @type {[number, number]} */ ([
      box.x + box.width * (0.5 + 0.4 * Math.cos(step / 20)),
      box.y + box.width * (0.5 + 0.4 * Math.sin(step / 20)),
    ]);
  await page.mouse.move(...point(0));
  await page.mouse.down();
  await page.mouse.move(...point(4));
  const frames = await page.evaluateHandle(() => {
    const times = /** @type {number[]} */ ([]);
    const note = (/** @type {number} */ time) =>
      document.querySelector(".held") && times.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
    return times;
  });
  for (let step = 5; step < 185; step++) await page.mouse.move(...point(step));
  const times = await frames.jsonValue();
  await page.mouse.up();
  const due = sum(times.slice(1).map((time, at) => Math.round((time - times[at]) / (1000 / 60))));
  return 1 - (times.length - 1) / due;
}

/** Frames drawn and script run in three seconds.
 * @type {(page: Page, cdp: import("@playwright/test").CDPSession) => Promise<string>} */
async function idleWork(page, cdp) {
  const read = async () =>
    Object.fromEntries((await cdp.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  await page.waitForTimeout(800);
  const before = await read();
  await page.waitForTimeout(3000);
  const after = await read();
  return `${after.RecalcStyleCount - before.RecalcStyleCount} restyles, ${after.LayoutCount - before.LayoutCount} layouts`;
}

/** Presses `keys`, times the last of them, and takes the move back; ten times.
 * @type {(bench: import("./common.js").Bench, name: string, query: string, keys: Key[]) => Promise<void>} */
async function manyTiles(bench, name, query, keys) {
  const page = await openGame(bench, query);
  await page.getByRole("button", { name: "Start" }).click();
  await page.waitForSelector("[data-phase=playing]");
  await page.getByText(/^(Par|Best possible):/).waitFor();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const runs = await repeat(10, () =>
    page.evaluate(async (keys) => {
      const press = (/** @type {Key} */ key) =>
        ["keydown", "keyup"].forEach((type) => dispatchEvent(new KeyboardEvent(type, key)));
      const rest = () => new Promise((rested) => setTimeout(rested, 900));
      keys.slice(0, -1).forEach(press);
      await rest();
      const start = performance.now();
      keys.slice(-1).forEach(press);
      for (let turn = 0; turn < 20; turn++) await null;
      const script = performance.now() - start;
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      const frame = performance.now() - start;
      if (document.querySelector("[data-moves='0']")) throw new Error("the keys made no move");
      await rest();
      [{ key: "z", ctrlKey: true }, { key: "ArrowUp" }].forEach(press);
      return { script, frame };
    }, keys),
  );
  const [script, frame] = [median(runs.map(({ script }) => script)), median(runs.map(({ frame }) => frame))];
  print(name, `script ${ms(script)}, to the end of its frame ${ms(frame)}`, "one frame");
  await page.close();
}

/** @param {import("./common.js").Bench} bench */
export default async function moves(bench) {
  // The upper half is one group, and the lower half is in reverse.
  const halves = Array.from({ length: 400 }, (_, cell) => (cell < 200 ? cell : 599 - cell));
  const carry = [{ key: " " }, { key: "ArrowDown" }, { key: " " }];
  await manyTiles(bench, "20×20: a group of 200, one row down", `mode=join&grid=20x20&board=${halves}`, carry);
  await manyTiles(bench, "20×20: a row of Loop", "mode=loop&grid=20x20&seed=1", [
    { key: "ArrowRight", shiftKey: true },
  ]);
  for (const side of [4, 20]) {
    const [page, name] = [await openGame(bench, `mode=swap&grid=${side}x${side}&seed=1`), `${side}×${side}`];
    const cdp = await page.context().newCDPSession(page);
    const slow = (/** @type {number} */ rate) => cdp.send("Emulation.setCPUThrottlingRate", { rate });
    await cdp.send("Performance.enable");
    await page.getByRole("button", { name: "Start" }).click();
    await page.waitForSelector("[data-phase=playing]");
    await slow(4);
    const early = await swap(page, 20, true);
    const dropped = await repeat(3, () => droppedInDrag(page));
    await slow(1);
    await swap(page, 4980, false);
    await slow(4);
    const late = await swap(page, 20, true);
    const cost = (/** @type {typeof early} */ moves) => ms(median(moves.map(({ script }) => script)));
    print(`${name}: script of a move, first and 5,000th`, `${cost(early)}, ${cost(late)}`, "8 ms");
    print(
      `${name}: moving in the next frame`,
      `${[...early, ...late].filter(({ moving }) => moving).length} of 40 moves`,
    );
    print(`${name}: frames dropped in a drag`, `${(100 * median(dropped)).toFixed(1)}%`, "5%");
    const idle = await idleWork(page, cdp);
    await page.keyboard.press("p");
    print(`${name}: 3 s idle; 3 s paused`, `${idle}; ${await idleWork(page, cdp)}`);
    await page.close();
  }
}
