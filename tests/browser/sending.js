// What a sender does, and what messengers and scanners do with it.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { expect, painted, test } from "./support.js";

export async function copyLink(game) {
  await game.press("Copy link");
  await expect(game.notice("Link copied")).toBeVisible();
  return game.page.evaluate(() => navigator.clipboard.readText());
}

export const savePoster = (game) => game.download("Save poster");

/** As a messenger would: 720 px wide, JPEG of quality 60. */
export async function recompress(page, file, resizeWidth = 720) {
  const jpeg = await page.evaluate(
    async ([base64, resizeWidth]) => {
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const small = await createImageBitmap(new Blob([bytes]), { resizeWidth, resizeQuality: "high" });
      const canvas = Object.assign(document.createElement("canvas"), { width: small.width, height: small.height });
      canvas.getContext("2d").drawImage(small, 0, 0);
      return canvas.toDataURL("image/jpeg", 0.6).split(",")[1];
    },
    [file.toString("base64"), resizeWidth],
  );
  return { name: "IMG-0001.jpg", mimeType: "image/jpeg", buffer: Buffer.from(jpeg, "base64") };
}

/** With ZBar, which shares no code with the game's own reader. */
export function scan({ buffer }) {
  const path = test.info().outputPath("scanned.jpg");
  writeFileSync(path, buffer);
  return execFileSync("zbarimg", ["--quiet", "--raw", "-Sdisable", "-Sqrcode.enable", path], { stdio: "pipe" })
    .toString()
    .trim();
}

export async function compose(game, message, surprise) {
  await game.press("For a friend");
  await game.dialog.getByLabel("Message").fill(message);
  await game.dialog.getByLabel("Surprise").setChecked(surprise);
}

/** A picture file in a page of this size, as a screenshot has it. */
export async function screenshotOf(game, file, { width, height }, style = "") {
  const page = await game.page.context().newPage();
  await page.setViewportSize({ width, height });
  await page.setContent(
    `<body style="margin: 0"><img style="${style}" src="data:image/jpeg;base64,${file.toString("base64")}">`,
  );
  const buffer = await page.screenshot();
  await page.close();
  return { name: "Screenshot.png", mimeType: "image/png", buffer };
}

/** Of a poster with a picture of 3 by 2. */
export const pictureOn = async (game, poster) =>
  PNG.sync.read((await screenshotOf(game, poster, { width: 1080, height: 720 }, "margin: -170px -60px")).buffer);

const COLOURS = [
  [200, 30, 30],
  [30, 160, 50],
  [30, 60, 200],
  [220, 195, 30],
];

/** The test card with a grain that compresses badly. */
export function grainyCard(strength) {
  const grain = (x, y) => (Math.imul(x * 7919 + y, y * 104729 + x) >>> 9) % strength;
  return painted("grainy.png", 1500, 1000, (x, y) =>
    COLOURS[(x >= 750) + 2 * (y >= 500)].map((level) => Math.min(255, level + grain(x >> 1, y >> 1))),
  );
}
