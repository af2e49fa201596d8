import { expect, PHONE, test } from "./support.js";

const DEAL = [8, 7, 6, 5, 3, 4, 2, 1, 0];
const FIRST_TWO_SWAPPED = [7, 8, ...DEAL.slice(2)];

test.beforeEach(({ game }) => game.start(`mode=swap&grid=3x3&board=${DEAL}`));

test("a dragged tile lifts, follows the mouse and tints its target", async ({ game, page }) => {
  const centre = await game.cells();
  await expect(game.tile(8)).toHaveCSS("cursor", "grab");
  const to = { x: centre(1).x - 30, y: centre(1).y + 20 };
  await game.hold(centre(0), to);
  await expect(game.tile(8)).toHaveCSS("opacity", "0.88");
  await expect(game.board.locator(".target")).toHaveCSS("opacity", "1");
  expect((await game.board.locator(".target").boundingBox()).x).toBeCloseTo((await game.tile(7).boundingBox()).x, 0);
  const box = await game.tile(8).boundingBox();
  expect(Math.hypot(box.x + box.width / 2 - to.x, box.y + box.height / 2 - to.y)).toBeLessThan(2);
  await page.mouse.up();
  await game.shows(FIRST_TWO_SWAPPED);
  await game.has("moves", 1);
});

test("released off the board or on its own cell, a tile glides back", async ({ game, page }) => {
  await game.allowMotion();
  const [centre, home] = [await game.cells(), await game.tile(8).boundingBox()];
  for (const to of [
    { x: centre(2).x, y: 1 },
    { x: centre(0).x + 30, y: centre(0).y },
  ]) {
    await game.hold(centre(0), to);
    await page.mouse.up();
    await expect.poll(() => game.tile(8).boundingBox()).toEqual(home);
  }
  await game.has("moves", 0);
});

test("two taps swap, and a second tap on the same tile lets it go", async ({ game }) => {
  await game.tap(4);
  await expect(game.tile(3)).toHaveClass(/picked/);
  await game.tap(4);
  await expect(game.board.locator(".picked")).toHaveCount(0);
  await game.tap(0, 1);
  await game.shows(FIRST_TWO_SWAPPED);
});

test("keys move a cursor, pick, clear and swap", async ({ game, page }) => {
  for (const key of ["ArrowDown", "Space", "Escape", "ArrowUp", "Enter", "ArrowRight", "Space"])
    await page.keyboard.press(key);
  await game.shows(FIRST_TWO_SWAPPED);
  await expect(game.board.locator(".cursor")).toBeVisible();
});

test("a long press of the mouse selects nothing, and still drags", async ({ game, page }) => {
  await page.evaluate(() => addEventListener("dragstart", () => (window.ghost = true)));
  const centre = await game.cells();
  await game.hold(centre(0), centre(0));
  await page.waitForTimeout(1000);
  await page.mouse.move(centre(1).x, centre(1).y, { steps: 3 });
  await page.mouse.up();
  await game.shows(FIRST_TWO_SWAPPED);
  expect(await page.evaluate(() => [getSelection().toString(), window.ghost])).toEqual(["", undefined]);
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a long drag down scrolls nothing, and a cancelled one counts no move", async ({ game, page }) => {
    const [centre, box] = [await game.cells(), await game.board.boundingBox()];
    await game.holdFinger(centre(0), { x: centre(0).x, y: centre(0).y + 300 });
    await game.touch("End");
    await game.has("moves", 1);
    expect([await game.board.boundingBox(), await page.evaluate(() => scrollY)]).toEqual([box, 0]);

    const home = await game.tile(7).boundingBox();
    await game.holdFinger(centre(1), centre(4));
    await expect(game.tile(7)).toHaveClass(/held/);
    await game.touch("Cancel");
    await expect.poll(() => game.tile(7).boundingBox()).toEqual(home);
    await game.has("moves", 1);
  });

  test("a long press opens no menu, and still drags", async ({ game, page }) => {
    const centre = await game.cells();
    await game.touch("Start", centre(0));
    await page.waitForTimeout(1000);
    await game.touch("Move", centre(1));
    await game.touch("End");
    await game.shows(FIRST_TWO_SWAPPED);
    const menu = (tile) => tile.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }));
    expect(await game.tile(0).evaluate(menu)).toBe(false);
  });

  test("a second finger is ignored", async ({ game }) => {
    const centre = await game.cells();
    await game.touch("Start", { id: 0, ...centre(0) });
    await game.touch("Start", { id: 0, ...centre(0) }, { id: 1, ...centre(8) });
    await game.touch("Move", { id: 0, ...centre(1) }, { id: 1, ...centre(7) });
    await game.touch("End");
    await game.shows(FIRST_TWO_SWAPPED);
    await game.has("moves", 1);
  });

  test("after fifty quick taps the screen, the count and the save agree", async ({ game }) => {
    await game.allowMotion();
    const [centre, expected] = [await game.cells(), [...DEAL]];
    for (let move = 0; move < 25; move++) {
      const [a, b] = [move % 4, 4 + (move % 3)];
      [expected[a], expected[b]] = [expected[b], expected[a]];
      await Promise.all([a, b].flatMap((cell) => [game.touch("Start", centre(cell)), game.touch("End")]));
    }
    await game.shows(expected);
    await game.reload();
    await game.shows(expected);
    await game.has("moves", 25);
  });

  test("turning the phone in mid-drag drops the tile, and the game goes on", async ({ game, page }) => {
    await game.tap(0, 1);
    const centre = await game.cells();
    await game.holdFinger(centre(3), centre(4));
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(game.board.locator(".held")).toHaveCount(0);
    await game.touch("End");
    await game.shows(FIRST_TWO_SWAPPED);
    await expect(game.board).toBeInViewport({ ratio: 1 });
    await game.tap(8);
    await expect(game.tile(0)).toHaveClass(/picked/);
  });
});
