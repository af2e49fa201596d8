import { expect, test } from "./support.js";

async function set(game, ...names) {
  await game.press("Settings");
  for (const name of names) await game.dialog.getByLabel(name).click();
  await game.press("Close");
}

test("the theme overrides the system's and is remembered", async ({ game, page }) => {
  await game.open();
  await set(game, "Dark");
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(19, 22, 25)");
  await page.emulateMedia({ colorScheme: "dark" });
  await set(game, "Light");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(247, 244, 238)");
});

test("home marks, a hidden timer, no animations and reversed arrows take effect", async ({ game, page }) => {
  await game.allowMotion();
  await game.start("mode=slide&grid=3x3&board=1,2,0,3,4,5,6,7,8");
  await set(game, "Mark tiles", "Hide the timer", "Animations", "Arrow keys move the gap");
  const mark = (tile) => game.tile(tile).evaluate((tile) => getComputedStyle(tile, "::after").backgroundImage);
  expect([await mark(3), await mark(0)]).toEqual([expect.stringContaining("home.svg"), "none"]);
  await expect(game.timer).toHaveCount(0);
  await expect(game.tile(0)).toHaveCSS("transition-duration", "0s");
  await page.keyboard.press("ArrowLeft");
  await game.shows([1, 2, 0, 3, 4, 5, 6, 8, 7]);
});

test("sounds and vibration are off until they are turned on", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.cues = [];
    navigator.vibrate = () => window.cues.push("buzz");
    OscillatorNode.prototype.start = () => window.cues.push("tone");
    OscillatorNode.prototype.stop = () => {};
  });
  const cues = () => page.evaluate(() => window.cues.splice(0));
  async function cuesOfAMove() {
    await cues();
    await game.tap(0, 1);
    return cues();
  }
  await game.start("mode=swap&grid=3x3&seed=1");
  // All the code is there, so silence can only be the settings' doing.
  await set(game);
  expect(await cuesOfAMove()).toEqual([]);
  await set(game, "Sounds");
  expect(await cuesOfAMove()).toEqual(["tone"]);
  await set(game, "Sounds", "Vibration");
  await game.reload();
  expect(await cuesOfAMove()).toEqual(["buzz"]);
});
