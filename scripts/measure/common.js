// What the sections of the benchmark share.

import { readFileSync } from "node:fs";

/**
 * @typedef {object} Bench
 * @property {Awaited<ReturnType<typeof import("../lib/serve.js").serve>>} site
 * @property {import("@playwright/test").Browser} browser
 * @property {string[]} files Of boards.
 * @property {string[]} photos
 */

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number} value */
export const ms = (value) => `${value.toFixed(value < 10 ? 1 : 0)} ms`;

/** @type {(name: string, figure: string, goal?: string) => void} */
export const print = (name, figure, goal) =>
  console.log(`${name.padEnd(44)}${figure}${goal ? `  (goal: ${goal})` : ""}`);

/** @type {<T>(runs: number, measure: (run: number) => Promise<T>) => Promise<T[]>} */
export async function repeat(runs, measure) {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await measure(run));
  return results;
}

/**
 * A phone-sized page with the game on it, in a fresh profile.
 * @param {Bench} bench
 * @param {import("@playwright/test").BrowserContextOptions} [device]
 */
export async function openGame({ browser, site }, query = "", device) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    serviceWorkers: "block",
    locale: "en",
    ...device,
  });
  await page.goto(site.url + (query && `#/play?${query}`));
  await page.waitForSelector("[data-picture]");
  return page;
}

/** The folder of the release's files, as the page names it.
 * @param {import("@playwright/test").Page} page */
export const filesUrl = async (page) => new URL((await page.getAttribute("html", "data-files")) ?? "", page.url()).href;

/** What the page's process and the one that draws hold alone, as Linux counts it.
 * @param {Bench} bench */
export async function megabytes({ browser }) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const own = (/** @type {number} */ id) =>
    [...readFileSync(`/proc/${id}/status`, "utf8").matchAll(/Rss(?:Anon|Shmem):\s+(\d+)/g)].map((line) =>
      Number(line[1]),
    );
  return sum(processInfo.filter(({ type }) => ["renderer", "GPU"].includes(type)).flatMap(({ id }) => own(id))) / 1000;
}
