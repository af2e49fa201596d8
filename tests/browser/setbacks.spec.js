// Storage, workers and downloads that fail or hang for a while, and then come back.

import { expect, painted, test } from "./support.js";

const SKY = painted("sky.png", 400, 400, (x, y) => (y < 200 ? [110, 170, 235] : [x * 0.6, y - 200, (x * y) % 200]));
const TWINS_AND_TWO_SWAPS = `grid=4x4&board=${[5, 1, 2, 3, 4, 0, 6, 7, 8, 9, 10, 11, 13, 12, 15, 14]}`;

/** Each fails for as many times as `sessionStorage.failures` says. */
const FAILURES = {
  "a read of the database": () => {
    const get = IDBObjectStore.prototype.get;
    IDBObjectStore.prototype.get = function (key) {
      if (sessionStorage.failures-- > 0) throw new DOMException("", "UnknownError");
      return get.call(this, key);
    };
  },
  "the start of a worker": () => {
    window.Worker = class extends Worker {
      constructor(...settings) {
        if (sessionStorage.failures-- > 0) throw new DOMException("", "SecurityError");
        super(...settings);
      }
    };
  },
};
const failNext = (page, times) => page.evaluate((times) => (sessionStorage.failures = times), times);

for (const [what, breakIt] of Object.entries(FAILURES)) {
  test(`if ${what} fails, it is tried again, and the save keeps its look-alike tiles`, async ({ game, page }) => {
    await page.addInitScript(breakIt);
    await game.open(TWINS_AND_TWO_SWAPS);
    await game.choose(SKY);
    await game.start();
    await game.tap(12, 13);
    await game.press("Pause");
    await failNext(page, 1);
    await game.reload();
    await game.has("picture", "own");
    await game.press("Pause");

    const games = (stored) => Object.entries(stored).filter(([key]) => key.includes(".game."));
    const before = games(await game.stored());
    expect(before).toHaveLength(1);
    await failNext(page, 99);
    await page.reload();
    await expect(game.alert).toContainText("could not be read just now");
    expect(games(await game.stored())).toEqual(before);
    await failNext(page, 0);
    await game.press("Try again");
    await game.press("Resume");
    await game.tap(14, 15);
    await game.has("phase", "won");
  });
}

test("Export says which picture it could not read", async ({ game, page }) => {
  await page.addInitScript(FAILURES["a read of the database"]);
  await game.open();
  for (const file of ["card.png", "grey.jpg"]) await game.choose(file);
  await game.press("Settings");
  await failNext(page, 1);
  await game.download("Export");
  await expect(game.alert).toContainText("without My picture 1,");
});

test("what full storage refused is stored once there is room, and the notice goes, each time", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    for (const [prototype, name] of [
      [Storage.prototype, "setItem"],
      [IDBObjectStore.prototype, "put"],
    ]) {
      const write = prototype[name];
      prototype[name] = function (...item) {
        if (window.isFull) throw new DOMException("", "QuotaExceededError");
        return write.apply(this, item);
      };
    }
  });
  async function whileFull(play) {
    await page.evaluate(() => (window.isFull = true));
    await play();
    await expect(game.notice("not being saved")).toBeVisible();
    await page.evaluate(() => (window.isFull = false));
    await expect(game.notice("not being saved")).toHaveCount(0);
  }
  await game.start("grid=2x2&seed=1");
  await whileFull(() => game.win());
  await game.open("grid=3x3&seed=1");
  await whileFull(async () => {
    await game.choose("card.png");
    await game.start();
    await game.tap(0, 1);
  });
  const later = await game.newTab();
  await later.open();
  await later.has("picture", "own");
  await later.has("moves", 1);
  await later.press("Records");
  await expect(later.dialog).toContainText("1 game");
});

test("a dialog whose code hangs shows that it waits, stops the clock, and can be closed and tried again", async ({
  game,
  page,
}) => {
  await page.route("**/split_dialogs.wasm", () => {});
  await game.start("grid=3x3&seed=1");
  await game.freezeTime();
  await game.tap(0, 1);
  await game.press("Menu");
  await expect(game.dialog.getByRole("progressbar")).toBeVisible();
  await page.clock.runFor(5000);
  await page.keyboard.press("Escape");
  await expect(game.dialog).toBeHidden();
  await page.route("**/split_dialogs.wasm", (route) => route.continue());
  await page.keyboard.press("Control+z");
  await game.has("moves", 0);
  await expect(game.timer).toHaveText("0:00");
  await game.press("Restart");
  await expect(game.dialog).toBeHidden();
});

test("a part of a screen that cannot be fetched is reported, and tried again", async ({ game, page }) => {
  await page.route("**/split_screens.wasm", (route) => route.abort());
  await game.open("mode=jigsaw&grid=2x2");
  await expect(game.alert).toContainText("could not be loaded");
  await page.unrouteAll();
  await game.press("Try again");
  await expect(game.alert).toHaveCount(0);
  await game.start();
});

test("a part that is slow to come leaves the screen around it in order", async ({ game, page }) => {
  await page.route("**/split_screens.wasm", () => {});
  await game.open("mode=jigsaw&grid=2x2");
  await expect(game.button("Cancel")).toBeVisible();
  const [swap, jigsaw] = [await game.radio("Swap").boundingBox(), await game.radio("Jigsaw").boundingBox()];
  expect(Math.abs(jigsaw.y - swap.y)).toBeLessThan(2);
});

test("a link followed while the first picture is still coming is opened", async ({ game, page }) => {
  const asked = new Promise((hold) => page.route("**/fox.svg", hold));
  await page.goto(`${game.url}#/play?picture=fox`);
  const held = await asked;
  await page.evaluate(() => (location.hash = "#/play?picture=savanna"));
  await held.continue();
  await game.has("picture", "savanna");
});

test("a page that can fetch no words says so", async ({ game, page }) => {
  await page.route("**/locales/en.*", (route) => route.abort());
  await page.goto(game.url);
  await expect(game.alert).toContainText("The game could not be loaded");
});

for (const [mode, board] of Object.entries({ swap: "1,0,2,3", slide: "0,1,3,2" })) {
  test(`a first ${mode} game is won and recorded with nothing but the first download`, async ({
    game,
    page,
    context,
  }) => {
    await context.route(/split_|chunk_|solver/, () => {});
    await game.start(`mode=${mode}&grid=2x2&board=${board}`);
    await game.win();
    await expect(game.button("Next")).toBeVisible();
    await context.unrouteAll({ behavior: "ignoreErrors" });
    await page.reload();
    await game.press("Records");
    await expect(game.dialog).toContainText("1 game");
  });
}

test("a language that fails to load is reported, and can be tried again", async ({ game, page }) => {
  await game.open();
  await game.press("Settings");
  await game.radio("Norsk").waitFor();
  await page.route("**/locales/nb.*", (route) => route.abort());
  await game.radio("Norsk").click();
  await expect(game.alert).toContainText("could not be loaded");
  await page.unrouteAll();
  await game.press("Try again");
  await expect(page.locator("html")).toHaveAttribute("lang", "nb");
});

test("a tab that later releases have left behind is told to reload", async ({ game, page }) => {
  await page.route("**/split_dialogs.wasm", (route) => route.abort());
  await game.start("grid=2x2&seed=1");
  await page.route(game.url, (route) => route.fulfill({ body: '<html data-files="app-later/">' }));
  await game.press("Menu");
  await expect(game.alert).toContainText("has been updated");
  await page.unrouteAll();
  await Promise.all([page.waitForEvent("load"), game.press("Reload")]);
});
