// Every mode in the ways to play that need a browser. The others are in src/flow/tests/every_mode.rs.

import { MODES } from "../../scripts/lib/monkey.js";
import { serve } from "../../scripts/lib/serve.js";
import { placeByMouse } from "./pieces.js";
import { expect, Game, test } from "./support.js";

/** A deal of each mode, and the cells whose taps win it. */
const DEALS = {
  swap: ["grid=3x2&board=1,0,2,3,4,5", [0, 1]],
  slide: ["grid=3x2&board=0,1,2,3,5,4", [5]],
  join: ["grid=3x2&board=2,1,0,3,4,5", [0, 2]],
  loop: ["grid=3x2&board=1,2,0,3,4,5", [0, 1]],
  jigsaw: ["grid=2x2&seed=1"],
};

/** The controls, and the board, that are not wholly on screen. */
const offScreen = (page) =>
  page.locator("main button:visible, [data-board]").evaluateAll((all) =>
    all
      .filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
      })
      .map((element) => element.ariaLabel ?? element.textContent),
  );

async function winEveryMode(game, start = "Start") {
  for (const mode of MODES) {
    await test.step(mode, async () => {
      const [deal, taps] = DEALS[mode];
      await game.open(`mode=${mode}&${deal}`);
      await game.press(start);
      await game.has("phase", "playing");
      await game.settled();
      await expect.poll(() => offScreen(game.page)).toEqual([]);
      // So that the first move is no second tap of the one on Start.
      await game.page.keyboard.press("Shift");
      await (taps ? game.tap(...taps) : placeByMouse(game));
      await game.has("phase", "won");
      await expect.poll(() => offScreen(game.page)).toEqual([]);
    });
  }
}

test("every mode fits the screen and is won with Large", async ({ game, page }) => {
  await game.open();
  await game.press("Settings");
  await game.dialog.getByLabel("Large").check();
  await game.press("Close");
  await expect(page.locator("html")).toHaveAttribute("data-size", "large");
  await winEveryMode(game);
});

test.describe("from right to left", () => {
  test.use({ locale: "ar" });
  test("every mode fits the screen and is won by the same moves", async ({ game, page }) => {
    await winEveryMode(game, "ابدأ");
    await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  });
});

test("every mode offers Print, which gives one page with a picture", async ({ game, page }) => {
  for (const mode of MODES) {
    await game.start(`mode=${mode}&${DEALS[mode][0]}`);
    await game.press("Menu");
    await expect(game.button("Print"), mode).toBeVisible();
    const pdf = (await page.pdf()).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), mode).toHaveLength(1);
    expect(pdf.includes("/Subtype /Image"), mode).toBe(true);
  }
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });
  test("every mode is won, though none was played before", async ({ page }) => {
    const site = await serve("dist");
    const game = new Game(page, site.url);
    await game.open();
    await page.waitForSelector("html[data-offline=ready]", { timeout: 30_000 });
    site.close();
    await page.reload();
    await game.has("phase", "preview");
    await winEveryMode(game);
  });
});
