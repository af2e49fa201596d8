import { expect, painted, PHONE, pixel, test } from "./support.js";

const LINK = "mode=swap&grid=3x3&seed=1";
const DEAL = [0, 8, 6, 7, 1, 2, 3, 4, 5];

for (const [input, device] of Object.entries({ mouse: {}, touch: PHONE })) {
  test.describe(`by ${input}`, () => {
    test.use(device);
    for (const mode of ["Swap", "Slide"]) {
      test(`${mode}: a photo is chosen, shuffled, interrupted and won`, async ({ game }) => {
        await game.allowMotion();
        await game.open();
        await game.choose("exif-6.jpg");
        await game.radio(mode).check();
        await game.start();
        const dealt = await game.tiles();
        // A move that cannot win: tile 0 is never home after it.
        const gap = dealt.indexOf(8);
        await game.tap(...(mode === "Swap" ? [dealt.indexOf(0), dealt[4] ? 4 : 5] : [gap < 3 ? gap + 3 : gap - 3]));
        await game.has("moves", 1);
        const moved = await game.tiles();
        await game.reload();
        await game.shows(moved);
        await game.press("Undo");
        await game.shows(dealt);
        await game.win();
        expect(await game.quarters()).toBe("RGBY");
      });
    }
  });
}

test("Undo and Redo work by button and by key", async ({ game, page }) => {
  await game.start(LINK);
  await expect(game.button("Undo")).toBeDisabled();
  await game.tap(0, 1, 2, 3);
  const steps = [
    ["Control+z", 1],
    ["Meta+z", 0],
    ["Control+y", 1],
    ["Control+Shift+Z", 2],
    ["Control+z", 1],
  ];
  for (const [keys, moves] of steps) {
    await page.keyboard.press(keys);
    await game.has("moves", moves);
  }
  await game.reload();
  await game.press("Redo");
  await game.shows([8, 0, 7, 6, 1, 2, 3, 4, 5]);
});

test("Restart keeps the deal, Shuffle does not, and what either replaced can be brought back", async ({ game }) => {
  await game.start("mode=swap&grid=5x5&seed=1");
  const dealt = await game.tiles();
  await game.tap(0, 1);
  await game.press("Restart");
  await game.shows(dealt);
  await game.press("Bring it back");
  await game.has("moves", 1);
  await game.press("Shuffle");
  await game.has("moves", 0);
  expect(await game.tiles()).not.toEqual(dealt);
  await game.press("Saved games");
  await game.press("Discard");
  await game.press("Bring it back");
  await game.dialog.getByRole("button", { name: "Continue" }).click();
  await game.has("moves", 1);
});

test("the timer starts with the first move, and stops while paused, hidden or closed", async ({ game, page }) => {
  const setHidden = (hidden) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      Object.defineProperty(document, "visibilityState", { value: hidden ? "hidden" : "visible", configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  await game.start(LINK);
  await game.freezeTime();
  await page.clock.runFor(5000);
  await game.tap(0, 1);
  await page.clock.runFor(2100);
  await expect(game.timer).toHaveText("0:02");
  await setHidden(true);
  await page.clock.runFor(10_000);
  await setHidden(false);
  await game.press("Pause");
  await page.clock.runFor(10_000);
  await game.press("Resume");
  await page.clock.runFor(1000);
  await expect(game.timer).toHaveText("0:03");

  const later = await game.newTab();
  await page.close();
  await later.page.clock.runFor(60_000);
  await later.page.clock.resume();
  await later.open();
  await later.has("moves", 1);
  await expect(later.timer).toHaveText("0:03");
});

test("Pause hides the tiles and ignores taps, drags and keys", async ({ game, page }) => {
  await game.start("mode=slide&grid=3x3&board=1,2,0,3,4,5,6,7,8");
  await game.press("Pause");
  await expect(game.tile(0)).toBeHidden();
  const centre = await game.cells();
  await game.tap(6);
  await game.hold(centre(2), centre(8));
  await page.mouse.up();
  await page.keyboard.press("ArrowDown");
  await game.press("Resume");
  await game.has("moves", 0);
  await page.keyboard.press("ArrowDown");
  await game.has("moves", 1);
});

test("Peek shows the whole picture until it is tapped, or while it is held", async ({ game, page }) => {
  await game.open("mode=swap&grid=2x2&board=3,2,1,0");
  await game.choose("card.png");
  await game.start();
  await expect(page.getByRole("img", { name: "The finished picture" })).toBeVisible();
  await game.freezeTime();
  await game.press("Peek");
  expect(await game.quarters()).toBe("RGBY");
  await game.tap(0);
  expect(await game.quarters()).toBe("YBGR");
  await game.button("Peek").hover();
  await page.mouse.down();
  await page.clock.runFor(1000);
  expect(await game.quarters()).toBe("RGBY");
  await page.mouse.up();
  expect(await game.quarters()).toBe("YBGR");
});

test("numbers can be turned on, and each mode shows its tip once", async ({ game, page }) => {
  await game.start(LINK);
  await expect(game.notice("Drag a tile")).toBeVisible();
  expect(await game.numbered()).toEqual([]);
  await game.press("Menu");
  await page.getByRole("checkbox", { name: "Numbers on tiles" }).check();
  await expect.poll(game.numbered).toHaveLength(9);
  await game.press("Shuffle");
  await expect(game.notice("Drag a tile")).toHaveCount(0);
  await game.start("mode=slide&grid=3x3&seed=1");
  await expect(game.notice("Tap a tile in line")).toBeVisible();
});

test("the win waits for the last tile, and Replay deals the same picture anew", async ({ game, page }) => {
  await game.allowMotion();
  await game.start("mode=swap&grid=4x3&board=1,0,2,3,4,5,6,7,8,9,10,11&picture=reef");
  await game.freezeTime();
  await game.tap(0, 1);
  await game.has("moves", 1);
  await game.has("phase", "playing");
  await page.clock.resume();
  await game.has("phase", "won");
  await expect(game.timer).toHaveText(/^0:00/);
  await page.reload();
  await game.has("phase", "won");
  await game.press("Replay");
  for (const pair of Object.entries({ phase: "playing", moves: 0, picture: "reef", cols: 4 })) await game.has(...pair);
});

test("a key pressed while the tiles are still flying counts", async ({ game, page }) => {
  await game.allowMotion();
  await game.open("mode=slide&grid=3x3&board=1,2,0,3,4,5,6,7,8");
  await game.freezeTime();
  await game.press("Start");
  await game.has("phase", "dealing");
  await page.keyboard.press("ArrowDown");
  await game.has("moves", 1);
});

test("Back closes a dialog, then leaves the game, and Forward returns to it", async ({ game, page }) => {
  await game.allowMotion();
  await game.open();
  await game.start();
  await game.tap(0, 1);
  await game.noteAnimations();
  await game.press("Menu");
  await page.goBack();
  await expect(game.dialog).toBeHidden();
  await game.has("phase", "playing");
  await page.goBack();
  await game.has("phase", "preview");
  await game.hasAnimated("slide-in", "slide-out");
  await page.goForward();
  await game.has("moves", 1);
  await game.press("New puzzle");
  await expect(page).toHaveURL(game.url);
  await page.reload();
  await game.has("phase", "preview");
});

test("a link that overtakes the page's own step back still opens", async ({ game, page }) => {
  await game.start("grid=3x3");
  await page.evaluate(() => {
    const go = history.go.bind(history);
    history.go = (steps) => {
      location.hash = "#/play?mode=swap&grid=2x2&board=1,0,2,3&picture=reef";
      addEventListener("popstate", () => (window.hasReturned = true));
      go(steps - 1);
    };
  });
  await game.press("New puzzle");
  await page.waitForFunction(() => window.hasReturned);
  await game.has("picture", "reef");
  await expect(page).toHaveURL(/board=1,0,2,3/);
  await game.start();
  await game.shows([1, 0, 2, 3]);
});

test("at 20×20 a move touches only the tiles that moved", async ({ game, page }) => {
  await game.start("mode=swap&grid=20x20&seed=1");
  await game.tap(5, 6);
  const tiles = await game.tiles();
  await game.board.evaluate((board) => {
    window.touched = new Set();
    const note = ({ target }) => target !== board && window.touched.add(target.dataset.tile);
    new MutationObserver((changes) => changes.forEach(note)).observe(board, {
      subtree: true,
      attributes: true,
      childList: true,
    });
  });
  await game.tap(0, 399);
  await game.has("moves", 2);
  expect(await page.evaluate(() => [...window.touched].map(Number).sort())).toEqual([tiles[0], tiles[399]].sort());
});

test("the board fills every screen, whatever the picture's shape", async ({ game, page }) => {
  for (const [width, height] of [
    [80, 40],
    [60, 40],
    [40, 40],
    [40, 80],
  ]) {
    await game.open(LINK);
    await game.choose(painted("shape.png", width, height, (x, y) => [x * 3, y * 3, 90]));
    await game.start();
    await game.shows(DEAL);
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [390, 844],
      [844, 390],
      [700, 720],
      [1024, 768],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(game.board).toBeInViewport({ ratio: 0.999 });
      await expect(game.button("Pause")).toBeInViewport({ ratio: 0.999 });
      const box = await game.board.boundingBox();
      expect(Math.max(box.width / width, box.height / height), `${width}×${height}`).toBeGreaterThan(0.7);
    }
    await game.press("New puzzle");
    await expect(page).toHaveURL(game.url);
  }
});

for (const deviceScaleFactor of [1.25, 1.5, 2.625]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ viewport: { width: 365, height: 800 }, deviceScaleFactor });

    test("the finished picture has no seams", async ({ game }) => {
      await game.open(`mode=swap&grid=7x7&board=${[48, ...Array.from({ length: 47 }, (_, n) => n + 1), 0]}`);
      await game.choose(painted("dark.png", 700, 700, (x, y) => [x / 14, y / 14, 20]));
      await game.start();
      await game.win();
      const png = await game.pixels();
      const across = Array.from({ length: 900 }, (_, at) => 0.05 + at / 1000);
      expect(Math.max(...across.flatMap((at) => [...pixel(png, at, 0.4), ...pixel(png, 0.4, at)]))).toBeLessThan(56);
    });
  });
}

test("on a small phone on its side, the tip leaves the figures in view", async ({ game, page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await game.start("mode=swap&grid=3x3&limit=100");
  const [tip, timer] = [await game.notice("Drag a tile").boundingBox(), await game.timer.boundingBox()];
  expect(tip.x + tip.width < timer.x || tip.y > timer.y + timer.height).toBe(true);
  await expect(game.button("Pause")).toBeInViewport({ ratio: 1 });
});
