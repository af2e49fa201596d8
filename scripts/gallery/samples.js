// Writes the drawn pictures that the site has as files: a sample of each style, and what a first visit shows.

import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";

const STYLES = ["glass-12", "ink-11", "flora-12", "stars-16", "mosaic-102", "map-102", "marble-10"];

/** The picture, its longer side and its file. The first two are `Drawn::FIRST`.
 * @type {[string, number, string][]} */
const SAMPLES = [
  ["ink-101-3x4", 1000, "ink-101-3x4"],
  ["ink-101-4x3", 1200, "ink-101-4x3"],
  // They show before any code has come.
  ["ink-101-3x4", 440, "early-3x4"],
  ["ink-101-4x3", 520, "early-4x3"],
  ...STYLES.map((name) => /** @type {[string, number, string]} */ ([`${name}-1x1`, 400, name.split("-")[0]])),
];

/** Runs in the page.
 * @param {string} bmp in base64 */
async function webp(bmp) {
  const image = Object.assign(new Image(), { src: `data:image/bmp;base64,${bmp}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.toDataURL("image/webp", 0.4).split(",")[1];
}

/** @param {import("@playwright/test").Page} page */
export async function writeSamples(page) {
  const folder = await mkdtemp(`${tmpdir()}/tessera-`);
  const draw = ["run", "--quiet", "--package", "tessera-art", "--example", "draw", folder];
  for (const [name, side, file] of SAMPLES) {
    execFileSync("cargo", [...draw, `${side}`, name], { stdio: "inherit" });
    const small = await page.evaluate(webp, await readFile(`${folder}/${name}.bmp`, "base64"));
    await writeFile(`assets/gallery/${file}.webp`, Buffer.from(small, "base64"));
  }
  await rm(folder, { recursive: true });
}
