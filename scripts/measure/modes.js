// Join's and Loop's searches, in the real worker. The native tests replay their solutions.

import { Pen } from "../gallery/pen.js";
import { median, ms, openGame, print, sum } from "./common.js";
import { solveInWorker } from "./solving.js";

/** Even permutations, which both modes can finish; for Join, with no two tiles joined.
 * @type {(mode: string, side: number, count: number) => number[][]} */
function randomBoards(mode, side, count) {
  const [{ random }, boards] = [new Pen(side), /** @type {number[][]} */ ([])];
  while (boards.length < count) {
    const keys = Array.from({ length: side * side }, () => random());
    const tiles = [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
    const inversions = sum(tiles.map((tile, at) => tiles.slice(at).filter((later) => later < tile).length));
    const isLast = (/** @type {number} */ place) => place % side === side - 1;
    const hasJoin = tiles.some(
      (tile, at) => tiles[at + side] === tile + side || (tiles[at + 1] === tile + 1 && !isLast(at) && !isLast(tile)),
    );
    if (mode === "join" ? !hasJoin : side % 2 === 0 || inversions % 2 === 0) boards.push(tiles);
  }
  return boards;
}

/** The mode, the side, how many boards, and the goal.
 * @type {[string, number, number, string][]} */
const JOBS = [
  ["join", 3, 20, "proven"],
  ["join", 5, 30, "11 moves"],
  ["join", 10, 3, ""],
  ["join", 20, 2, ""],
  ["loop", 4, 50, "proven, median 100 ms"],
  ["loop", 5, 15, "31 moves"],
  ["loop", 10, 3, ""],
  ["loop", 20, 2, "first in 300 ms"],
];

/** @param {import("./common.js").Bench} bench */
export default async function modes(bench) {
  const page = await openGame(bench);
  for (const [mode, side, count, goal] of JOBS) {
    const job = {
      mode,
      grid: `${side}x${side}`,
      boards: randomBoards(mode, side, count),
      allowed: side > 4 ? 2000 : Infinity,
    };
    const results = await solveInWorker(page, job);
    const [times, proven] = [results.map(({ time }) => time), results.filter(({ proven }) => proven).length];
    const mean = (sum(results.map(({ numbers }) => numbers.length / 2)) / count).toFixed(2);
    const first = ms(Math.max(...results.map(({ first }) => first)));
    const figures = `mean ${mean}, ${proven} proven, median ${ms(median(times))}, worst ${ms(Math.max(...times))}, first within ${first}`;
    print(`${count} random ${mode} ${side}×${side}`, figures, goal);
  }
  await page.close();
}
