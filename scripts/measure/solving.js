// Asks the solver's real worker.

import { filesUrl } from "./common.js";

/** @typedef {{ mode: string, grid: string, boards: number[][], allowed: number }} Job */
/** `numbers` are the best solution, as `src/solve/adviser.rs` reads them.
 * @typedef {{ first: number, firstNumbers: number, numbers: number[], proven: boolean, time: number }} Result */

/** Runs in the page.
 * @type {(job: Job & { folder: string }) => Promise<Result[]>} */
async function solveAll({ folder, mode, grid, boards, allowed }) {
  const worker = new Worker(`${folder}worker.js`, { type: "module", name: "solver" });
  /** @param {object} order */
  const ask = (order) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(JSON.parse(new TextDecoder().decode(data)));
      worker.postMessage([JSON.stringify(order)]);
    });
  await ask({ begin: ["par", "slide", "2x2", [0, 1, 3, 2]] });
  const results = [];
  for (const tiles of boards) {
    const start = performance.now();
    let progress = await ask({ begin: ["par", mode, grid, tiles] });
    const result = {
      first: performance.now() - start,
      firstNumbers: progress.shorter.length,
      numbers: [],
      proven: false,
      time: 0,
    };
    while ((result.time = performance.now() - start) <= allowed) {
      Object.assign(result, { numbers: progress.shorter ?? result.numbers, proven: progress.proven });
      if (progress.finished) break;
      progress = await ask({ continue: "par" });
    }
    results.push(result);
  }
  worker.terminate();
  return results;
}

/** Takes only what has arrived within the time allowed.
 * @type {(page: import("@playwright/test").Page, job: Job) => Promise<Result[]>} */
export const solveInWorker = async (page, job) => page.evaluate(solveAll, { folder: await filesUrl(page), ...job });
