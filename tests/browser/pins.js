// What some drawn pictures must look like in every browser.

import { readFileSync } from "node:fs";

/** A name, and the green of 8 × 8 parts of its picture. */
export const PINS = readFileSync("tests/fixtures/drawn.tsv", "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"))
  .map(([name, levels]) => [name, levels.split(" ").map(Number)]);

/** Runs in the page. */
export async function greens(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const context = Object.assign(document.createElement("canvas"), { width: 800, height: 800 }).getContext("2d");
  context.drawImage(image, 0, 0, 800, 800);
  const [{ data }, sums] = [context.getImageData(0, 0, 800, 800), Array(64).fill(0)];
  for (let at = 0; at < 640_000; at++)
    sums[Math.floor(at / 80_000) * 8 + Math.floor((at % 800) / 100)] += data[at * 4 + 1];
  return sums.map((sum) => sum / 10_000);
}

export const furthest = (levels, others) => Math.max(...levels.map((level, at) => Math.abs(level - others[at])));
