import { expect, painted, PHONE, test } from "./support.js";

/** How many times larger than its share of the board a tile is. */
async function zoom(game) {
  const [board, tile] = [
    await game.board.boundingBox(),
    await game.tile(0).evaluate((tile) => tile.getBoundingClientRect().width),
  ];
  return +(tile / (board.width / (await game.number("cols")))).toFixed(1);
}

/** Two fingers, from one spread to another around a point of the board. */
async function pinch(game, from, to, { across = 130, down = 100 } = {}) {
  const { x, y } = await game.board.boundingBox();
  const fingers = (spread) => [-1, 1].map((side, id) => ({ id, x: x + across + (side * spread) / 2, y: y + down }));
  await game.touch("Start", ...fingers(from));
  await game.touch("Move", ...fingers(to));
  await game.touch("End");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the zoom outlasts a pause and a hint, and ends with its game", async ({ game }) => {
    const tiles = Array.from({ length: 144 }, (_, cell) => ({ 130: 131, 131: 130 })[cell] ?? cell);
    await game.start(`grid=12x12&board=${tiles}`);
    await pinch(game, 60, 180);
    await expect.poll(() => zoom(game)).toBe(3);
    await expect(game.tile(130)).not.toBeInViewport();
    await game.press("Pause");
    await game.press("Resume");
    await game.press("Hint");
    for (const tile of [130, 131]) await expect(game.tile(tile)).toBeInViewport({ ratio: 0.95 });
    expect(await zoom(game)).toBe(3);
    await game.press("Shuffle");
    await expect.poll(() => zoom(game)).toBe(1);
  });

  test("a zoom can be undone once the phone is turned and the tiles are large", async ({ game, page }) => {
    await game.open("grid=6x6&seed=1");
    await game.choose(painted("wide.png", 800, 400, (x, y) => [x / 4, y / 2, (x * y) % 255]));
    await game.start();
    await pinch(game, 60, 120);
    await expect.poll(() => zoom(game)).toBe(2);
    await page.setViewportSize({ width: 844, height: 390 });
    await pinch(game, 200, 40);
    await expect.poll(() => zoom(game)).toBe(1);
    await game.has("moves", 0);
  });

  test("a pinch with one finger off the board makes no move", async ({ game }) => {
    await game.start("grid=12x12&seed=1");
    const { x, y } = await game.board.boundingBox();
    const fingers = (spread) => [1, -1].map((side, id) => ({ id, x: x + 100, y: y + side * spread }));
    await game.touch("Start", ...fingers(20));
    for (const spread of [40, 60, 80]) await game.touch("Move", ...fingers(spread));
    await game.touch("End");
    await expect.poll(() => zoom(game)).toBeGreaterThan(1);
    await game.has("moves", 0);
  });

  test("a drag on the board cannot start the browser's fling, which would take the next tap", async ({
    game,
    page,
  }) => {
    await game.start("grid=4x4&seed=1");
    await page.evaluate(() => addEventListener("touchmove", (event) => (window.kept = event.defaultPrevented)));
    const centre = await game.cells();
    await game.holdFinger(centre(0), centre(15));
    await game.touch("End");
    await game.has("moves", 1);
    expect(await page.evaluate(() => window.kept)).toBe(true);
  });
});

test("the wheel zooms, and the right button pans", async ({ game, page }) => {
  await game.start("grid=20x20&seed=1");
  await game.board.hover();
  for (let notch = 0; notch < 3; notch++) await page.mouse.wheel(0, -120);
  await expect.poll(() => zoom(game)).toBeGreaterThan(1.3);
  const [before, centre] = [await game.tile(0).boundingBox(), await game.cells()];
  await page.mouse.down({ button: "right" });
  await page.mouse.move(centre(212).x, centre(212).y, { steps: 3 });
  await page.mouse.up({ button: "right" });
  expect((await game.tile(0).boundingBox()).x).toBeGreaterThan(before.x);
  await game.has("moves", 0);
});
