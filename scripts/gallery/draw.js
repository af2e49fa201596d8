// Draws every scene to assets/gallery, with its thumbnail, the app icons and the preview card. `scripts/art` runs it.

import { readdir, readFile, writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { LAUNCH } from "../lib/chromium.js";
import { Pen } from "./pen.js";
import { previewCard } from "./preview.js";
import { writeSamples } from "./samples.js";

const THUMBNAIL_SIDE = 400;

/** Runs in the page.
 * @param {[string, number]} picture */
async function thumbnail([svg, side]) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const bitmap = await createImageBitmap(await createImageBitmap(image), { resizeWidth: side, resizeQuality: "high" });
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
  return canvas.toDataURL("image/webp", 0.5).split(",")[1];
}

const browser = await chromium.launch(LAUNCH);
const page = await browser.newPage();
for (const file of await readdir("scripts/gallery/scenes")) {
  const name = file.replace(".js", "");
  const pen = new Pen([...name].reduce((seed, letter) => (seed * 31 + letter.charCodeAt(0)) >>> 0, 0));
  const svg = pen.finish((await import(`./scenes/${file}`)).default(pen));
  await writeFile(`assets/gallery/${name}.svg`, svg);
  const small = await page.evaluate(thumbnail, /** @type {[string, number]} */ ([svg, THUMBNAIL_SIDE]));
  await writeFile(`assets/gallery/${name}.webp`, Buffer.from(small, "base64"));
}
await writeSamples(page);
const icon = await readFile("assets/icons/icon.svg", "utf8");
// The margin keeps the mark inside whatever shape a launcher cuts the icon to.
await page.setContent(`<body style="margin: 22vw; background: #f7f4ee; font-size: 0">${icon}`);
for (const side of [192, 512]) {
  await page.setViewportSize({ width: side, height: side });
  await page.screenshot({ path: `assets/icons/icon-${side}.png` });
}
await page.setViewportSize({ width: 1200, height: 630 });
await page.setContent(previewCard(icon, await readFile("assets/gallery/balloons.svg", "base64")));
await page.screenshot({ path: "assets/preview.jpg", quality: 85 });
await browser.close();
