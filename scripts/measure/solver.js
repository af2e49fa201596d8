// The solver's strength and speed, in its real worker.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Pen } from "../gallery/pen.js";
import { filesUrl, median, ms, openGame, print, repeat, sum } from "./common.js";
import { solveInWorker } from "./solving.js";

/** @typedef {{ cols: number, tiles: number[], fewest?: number }} Board */
/** @typedef {import("./solving.js").Result} Result */

/** @type {(cols: number, rows: number, count: number) => Board[]} */
function randomBoards(cols, rows, count) {
  const { random } = new Pen(cols * 100 + rows);
  return Array.from({ length: count }, () => {
    const keys = Array.from({ length: cols * rows }, () => random());
    const tiles = [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
    const gap = tiles.indexOf(tiles.length - 1);
    const inversions = sum(tiles.map((tile, at) => tiles.slice(at).filter((later) => later < tile).length));
    const isSolvable = (inversions + (cols - 1 - (gap % cols)) + (rows - 1 - Math.floor(gap / cols))) % 2 === 0;
    return { cols, tiles: isSolvable ? tiles : tiles.map((tile) => (tile < 2 ? 1 - tile : tile)) };
  });
}

/** Square boards from tab-separated `id`, `board` and, if known, `fewest_moves`.
 * @type {(file: string) => Board[]} */
function readBoards(file) {
  const rows = readFileSync(file, "utf8")
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  const boards = rows.filter(([, board]) => /^\d+(,\d+)+$/.test(board ?? ""));
  if (!boards.length)
    throw new Error(`${file} has no boards: each line needs an id, a tab, and tiles with commas between.`);
  return boards.map(([, board, fewest]) => {
    const tiles = board.split(",").map(Number);
    return { cols: Math.sqrt(tiles.length), tiles, fewest: Number(fewest) || undefined };
  });
}

/** @type {(board: Board, cells: number[]) => void} */
function replay({ cols, tiles: [...tiles] }, cells) {
  let gap = tiles.indexOf(tiles.length - 1);
  for (const cell of cells) {
    if (Math.abs((cell % cols) - (gap % cols)) + Math.abs(Math.floor(cell / cols) - Math.floor(gap / cols)) !== 1)
      throw new Error("illegal move");
    [tiles[gap], tiles[cell], gap] = [tiles[cell], tiles[gap], cell];
  }
  if (tiles.some((tile, cell) => tile !== cell)) throw new Error("the solution does not reach the goal");
}

/** @type {(page: import("@playwright/test").Page, boards: Board[], allowed: number) => Promise<Result[]>} */
async function solve(page, boards, allowed) {
  const grid = `${boards[0].cols}x${boards[0].tiles.length / boards[0].cols}`;
  const results = await solveInWorker(page, { mode: "slide", grid, boards: boards.map(({ tiles }) => tiles), allowed });
  results.forEach(({ numbers }, at) => replay(boards[at], numbers));
  return results;
}

/** @type {(page: import("@playwright/test").Page, name: string, boards: Board[]) => Promise<void>} */
async function report(page, name, boards) {
  const known = boards.every((board) => board.fewest)
    ? ` (fewest ${sum(boards.map((board) => board.fewest ?? 0))})`
    : "";
  if (boards[0].tiles.length <= 16) {
    // The first board is solved twice: the difference is the time to build the tables.
    const [cold, ...results] = await solve(page, [boards[0], ...boards], Infinity);
    const [times, moves] = [results.map(({ time }) => time), sum(results.map(({ numbers }) => numbers.length))];
    const proven = `${results.filter(({ proven }) => proven).length}/${boards.length} proven`;
    print(
      name,
      `${proven}, sum ${moves}${known}, median ${ms(median(times))}, worst ${ms(Math.max(...times))}, set-up ${ms(cold.time - times[0])}`,
    );
  } else {
    const results = await solve(page, boards, 2000);
    const mean = (/** @type {number[]} */ values) => (sum(values) / values.length).toFixed(1);
    const first = `first ${mean(results.map(({ firstNumbers }) => firstNumbers))} within ${ms(Math.max(...results.map(({ first }) => first)))}`;
    print(name, `mean ${mean(results.map(({ numbers }) => numbers.length))} within 2 s; ${first}`);
  }
}

/** From the press to the marked tile, just after a move that leaves any plan.
 * @type {(bench: import("./common.js").Bench, grid: string) => Promise<number>} */
async function slowestHint(bench, grid) {
  const page = await openGame(bench, `mode=slide&grid=${grid}&seed=1`);
  await page.getByRole("button", { name: "Start" }).click();
  await page.waitForSelector("[data-phase=playing][data-par]");
  const times = await repeat(4, async () => {
    for (const key of ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
    return page.getByRole("button", { name: "Hint" }).evaluate(async (/** @type {HTMLElement} */ button) => {
      const start = performance.now();
      button.click();
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector("[data-hint]"));
      return performance.now() - start;
    });
  });
  await page.close();
  return Math.max(...times);
}

/** Runs in the page: both searches to their ends, in turn, as the game runs them.
 * @type {(job: { folder: string, board: Board }) => Promise<number>} */
async function peakMemory({ folder, board: { cols, tiles } }) {
  const solver = await import(`${folder}solver.js?fresh=${cols}x${tiles.length}`);
  const { memory } = await solver.default();
  const isRunning = (/** @type {object} */ order) =>
    !JSON.parse(new TextDecoder().decode(solver.answer(JSON.stringify(order)))).finished;
  let running = ["par", "plan"].filter((purpose) =>
    isRunning({ begin: [purpose, "slide", `${cols}x${tiles.length / cols}`, tiles] }),
  );
  while (running.length) running = running.filter((purpose) => isRunning({ continue: purpose }));
  return memory.buffer.byteLength / 2 ** 20;
}

/** @param {import("./common.js").Bench} bench */
export default async function solver(bench) {
  const page = await openGame(bench);
  for (const file of bench.files) await report(page, basename(file), readBoards(file));
  const small = bench.files.length
    ? []
    : [
        [4, 4, 50],
        [5, 5, 10],
      ];
  for (const [cols, rows, count] of [
    [3, 3, 200],
    [4, 3, 50],
    [2, 6, 50],
    ...small,
    [10, 10, 10],
    [20, 20, 2],
    [2, 20, 3],
  ]) {
    await report(page, `${count} random ${cols}×${rows}`, randomBoards(cols, rows, count));
  }
  const memory = [];
  for (const [cols, rows] of [
    [4, 3],
    [4, 4],
    [6, 6],
    [20, 20],
  ]) {
    const job = { folder: await filesUrl(page), board: randomBoards(cols, rows, 1)[0] };
    memory.push(`${cols}×${rows} ${(await page.evaluate(peakMemory, job)).toFixed(0)} MB`);
  }
  print("Memory with both searches running", memory.join(", "), "64 MB");
  await page.close();
  const hints = [];
  for (const grid of ["4x4", "10x10", "20x20"]) hints.push(`${grid} ${ms(await slowestHint(bench, grid))}`);
  print("Slowest hint", hints.join(", "), "300 ms");
}
