import { expect, PHONE, shortestSlides, test } from "./support.js";

/** Calls `check` on every screen and dialog. */
async function tour(game, check) {
  const { page } = game;
  const visit = async (...names) => {
    for (const name of names) {
      await game.press(name);
      await expect(game.dialog).toBeVisible();
      if (name === "Crop") await game.dialog.getByRole("application").waitFor();
      if (/Share|friend/.test(name)) await expect(game.button("Save poster")).toBeEnabled();
      await check(name);
      await page.keyboard.press("Escape");
      await expect(game.dialog).toBeHidden();
    }
  };
  await game.open("grid=99x9");
  await game.radio("Custom").check();
  await check("start with an alert");
  await game.open("mode=slide&grid=2x2");
  await game.choose("card.png");
  await visit("Menu", "Levels", "Daily", "Settings", "My pictures", "How to play", "Countdown", "Crop", "For a friend");
  await game.start();
  await game.press("Hint");
  await check("play");
  await game.press("Pause");
  await check("paused");
  await game.press("Resume");
  await game.win();
  await check("win");
  await visit("Share", "Records");
  await page.locator(".score").click();
  await check("score");
  await game.open("grid=3x3&seed=1&limit=1&surprise=1&time=9000&moves=9&message=SGVp");
  await page.getByText("A puzzle for you").waitFor();
  await check("invitation");
  await game.start();
  await game.tap(0, 1);
  await game.has("phase", "timeout");
  await check("timeout");
  await game.press("Try again");
  await visit("Saved games");
  await game.start("grid=2x2&board=1,0,2,3&from=SWRh&message=SGVp");
  await game.win();
  await game.button("Save photo").waitFor();
  await check("gift");
  await visit("Gifts");
  await game.press("New puzzle");
  await game.press("For a child");
  await game.has("phase", "playing");
  await check("child");
  await game.win();
  await check("child's win");
}

const expectNoViolation = (game) => async (place) => expect.soft(await game.violations(), place).toEqual([]);

test("axe finds nothing on any screen in the dark theme, at 200% zoom", async ({ game, page }) => {
  test.slow();
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 640, height: 360 });
  await tour(game, expectNoViolation(game));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("axe finds nothing on any screen in the light theme, and every control is 44 px", async ({ game, page }) => {
    test.slow();
    await tour(game, async (place) => {
      await expectNoViolation(game)(place);
      const isSmall = (all) =>
        all.filter(({ offsetWidth: w, offsetHeight: h }) => w && Math.min(w, h) < 44).map(({ outerHTML }) => outerHTML);
      expect.soft(await page.locator("button, input, textarea").evaluateAll(isSmall), place).toEqual([]);
    });
  });

  test("two fingers zoom and pan small tiles, which can then be played", async ({ game }) => {
    await game.start("mode=swap&grid=12x12&seed=1");
    const [{ x, y, width }, tiles] = [await game.board.boundingBox(), await game.tiles()];
    const fingers = (left, right) => [left, right].map((at, id) => ({ id, x: x + at, y: y + 100 }));
    await game.touch("Start", ...fingers(100, 160));
    await game.touch("Move", ...fingers(70, 190));
    await game.touch("Move", ...fingers(240, 360));
    await game.touch("End");
    await expect.poll(async () => (await game.tile(0).boundingBox()).width / (width / 12)).toBeCloseTo(2, 1);
    await game.has("moves", 0);
    for (const cell of [24, 26]) await game.tile(tiles[cell]).tap();
    await expect(game.tile(tiles[24])).toHaveAttribute("data-cell", "26");
  });

  test("nothing lies under a notch", async ({ game, page }) => {
    const cdp = await page.context().newCDPSession(page);
    await cdp.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 59, bottom: 34 } });
    await game.start("grid=3x3");
    const [menu, pause] = [await game.button("Menu").boundingBox(), await game.button("Pause").boundingBox()];
    expect([menu.y >= 59, pause.y + pause.height <= 844 - 34]).toEqual([true, true]);
  });
});

test("swap mode can be won with keys alone, and is spoken", async ({ game, page }) => {
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  await game.open("mode=swap&grid=2x2&board=1,0,2,3");
  while (!(await game.button("Start").evaluate((start) => start === document.activeElement))) await keys("Tab");
  await expect(game.button("Start")).toHaveCSS("outline-style", "solid");
  await keys("Enter");
  await expect(game.board).toBeFocused();
  await expect(game.tile(1)).toHaveAccessibleName("Tile 2, row 1, column 1");
  await keys("h");
  await expect(game.notice("Hint: swap Tile 2, row 1, column 1, with Tile 1")).toBeAttached();
  await keys("Space", "ArrowRight");
  await expect(game.notice(/^Tile 1, row 1, column 2/)).toBeAttached();
  await keys("Space");
  await expect(game.notice(/Solved in 0:\d\d with 1 move/)).toBeAttached();
  await expect(page.getByRole("heading", { name: "Solved!" })).toBeFocused();
});

test("sliding mode can be won by a screen reader's clicks, and each move is spoken", async ({ game, page }) => {
  await game.start("mode=slide&grid=3x2&board=0,2,5,3,1,4");
  await page.keyboard.press("Shift+ArrowDown");
  await expect(game.notice("Tile 4, row 2, column 1, in place")).toBeAttached();
  const [first, ...rest] = shortestSlides(await game.tiles(), 3);
  const click = (cell) => game.board.locator(`[data-cell="${cell}"]`).evaluate((tile) => tile.click());
  await click(first);
  await expect(game.notice("Gap, row 1, column 2. Tile 3, row 1, column 3, in place")).toBeAttached();
  for (const cell of rest) await click(cell);
  await game.has("phase", "won");
});

test("? shows the help, which takes the focus and gives it back", async ({ game, page }) => {
  await game.start("grid=3x3");
  await expect(game.board).toBeFocused();
  await page.keyboard.press("?");
  await expect(game.dialog.getByRole("heading", { name: "How to play" })).toBeFocused();
  await expect(game.dialog).toContainText("WASD");
  await page.keyboard.press("Escape");
  await expect(game.board).toBeFocused();
});

test("in forced colours, choices and the picked tile still show", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open();
  await expect(page.locator(".segments .radio:has(:checked)").first()).toHaveCSS("outline-style", "solid");
  await game.start();
  const before = await game.board.screenshot();
  await game.tap(4);
  expect(await game.board.screenshot()).not.toEqual(before);
  await expect(game.board).toHaveCSS("forced-color-adjust", "none");
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the game, its errors and its dates are in Chinese, until another language is chosen", async ({
    game,
    page,
  }) => {
    await game.open("grid=1x1");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect(game.alert).toContainText("这个链接无法打开");
    await game.press("菜单");
    await game.press("每日");
    await expect(game.dialog).toContainText(/\d+月\d+日/);
    await game.press("关闭");
    await game.press("菜单");
    await game.press("设置");
    await game.radio("Norsk").check();
    await game.press("Lukk");
    await page.reload();
    await game.start("mode=swap&grid=2x2&board=1,0,2,3");
    await game.win();
    await expect(game.timer).toHaveText(/^0:00,\d\d$/);
    await page.evaluate(() => {
      window.drawn = [];
      CanvasRenderingContext2D.prototype.fillText = (text) => window.drawn.push(text);
    });
    await game.press("Del");
    await expect.poll(() => page.evaluate(() => window.drawn.join(" "))).toMatch(/Jeg løste det på.*1 trekk/);
    await page.route("**/*.wasm", (route) => route.abort());
    await page.reload();
    await expect(game.alert).toHaveText(/^\s*Spillet kunne ikke lastes/);
  });
});
