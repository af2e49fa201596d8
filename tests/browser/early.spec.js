// What the page does before its code has come.

import { withOrientation } from "../../scripts/lib/exif.js";
import { expect, PHONE, test } from "./support.js";

/** The test card with grain, which makes it a JPEG of some megabytes. It is saved on its side, as a phone would. */
async function largePhoto(page) {
  const base64 = await page.evaluate(() => {
    const pixels = new ImageData(2400, 1800);
    const colours = [
      [40, 180, 60],
      [230, 220, 30],
      [220, 40, 40],
      [40, 60, 220],
    ];
    for (let at = 0; at < 2400 * 1800; at++) {
      const colour = colours[Number(at % 2400 >= 1200) + 2 * Number(at / 2400 >= 900)];
      for (let channel = 0; channel < 4; channel++)
        pixels.data[at * 4 + channel] = (colour[channel] ?? 255) + ((Math.imul(at, at) >>> 9) % 23);
    }
    const canvas = Object.assign(document.createElement("canvas"), { width: 2400, height: 1800 });
    canvas.getContext("2d").putImageData(pixels, 0, 0);
    return canvas.toDataURL("image/jpeg", 0.95).split(",")[1];
  });
  return { name: "photo.jpg", mimeType: "image/jpeg", buffer: withOrientation(Buffer.from(base64, "base64"), 6) };
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, locale: "nb" });
  test("a first visit has its picture and Start before the wasm, and a tap is kept", async ({ game, page }) => {
    const held = new Promise((hold) => page.route("**/page_bg.wasm", hold));
    await page.goto(game.url, { waitUntil: "commit" });
    await expect(page.locator(".frame img")).toBeVisible();
    const early = await game.button("Start").boundingBox();
    await game.button("Start").tap();
    await (await held).continue();
    await game.has("phase", "playing");
    await page.unrouteAll();
    await page.evaluate(() => localStorage.clear());
    await page.goto(`${game.url}?again`);
    await game.has("phase", "preview");
    expect(await game.button("Start").boundingBox()).toEqual(early);
  });
});

test("a large photo shows upright, and a reload as soon as it shows does not lose it", async ({ game, page }) => {
  await game.open();
  await game.choose(await largePhoto(page));
  await page.reload();
  await game.hasPicked("My picture 1");
  await game.start();
  await game.win();
  expect([await game.quarters(), await page.evaluate(() => caches.keys())]).toEqual(["RGBY", []]);
});

test.describe("a returning player has their theme and language before the wasm", () => {
  async function expectThemEarly(game, page) {
    await page.route("**/page_bg.wasm", () => {});
    await page.goto(`${game.url}?again`, { waitUntil: "commit" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(page.locator("html")).toHaveAttribute("lang", "nb");
  }

  test("from the settings that the game writes", async ({ game, page }) => {
    await game.open();
    await game.press("Settings");
    await game.radio("Dark").check();
    await game.radio("Norsk").check();
    await expect(game.button("Lukk")).toBeVisible();
    await expectThemEarly(game, page);
  });

  for (const key of ["tessera.settings", "tessera.v2.settings"]) {
    test(`from the released ${key}`, async ({ game, page }) => {
      const settings = JSON.stringify({ data: { theme: "dark", language: "nb" } });
      await page.addInitScript(([key, settings]) => localStorage.setItem(key, settings), [key, settings]);
      await expectThemEarly(game, page);
    });
  }
});

test("the browser is asked to keep storage at the third win, and not before", async ({ game, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1)));
  for (const seed of [1, 2, 3]) {
    await game.start(`grid=2x2&seed=${seed}`);
    await game.win();
    await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes(".won.")));
    expect(await page.evaluate(() => window.asked)).toBe(seed === 3 ? 1 : undefined);
  }
});
