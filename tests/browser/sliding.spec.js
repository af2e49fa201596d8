import { expect, PHONE, test } from "./support.js";

// The gap is at the bottom right.
const DEAL = [1, 2, 0, 3, 4, 5, 6, 7, 8];

test.beforeEach(({ game }) => game.start(`mode=slide&grid=3x3&board=${DEAL}`));

test("a tap slides every tile up to the gap, as one step of Undo", async ({ game }) => {
  await expect(game.tile(8)).toBeHidden();
  await game.tap(6);
  await game.shows([1, 2, 0, 3, 4, 5, 8, 6, 7]);
  await game.has("moves", 2);
  await game.press("Undo");
  await game.shows(DEAL);
  await game.has("moves", 0);
});

test("a tile that cannot move gives a nudge", async ({ game }) => {
  await game.allowMotion();
  await game.noteAnimations(game.tile(1));
  await game.tap(0);
  await game.hasAnimated("nudge");
  await game.has("moves", 0);
});

test("arrows and WASD move a tile that way, into the gap", async ({ game, page }) => {
  for (const key of ["ArrowUp", "ArrowRight", "ArrowDown", "d", "s"]) await page.keyboard.press(key);
  await game.shows([8, 2, 0, 1, 3, 5, 6, 4, 7]);
  for (const key of ["w", "a", "ArrowUp", "ArrowLeft"]) await page.keyboard.press(key);
  await game.shows(DEAL);
  await game.has("moves", 8);
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("dragged tiles follow the finger along their row", async ({ game }) => {
    const [centre, before] = [await game.cells(), await game.tile(7).boundingBox()];
    await game.holdFinger(centre(6), { x: centre(6).x + 80, y: centre(6).y - 30 });
    await expect.poll(async () => Math.round((await game.tile(7).boundingBox()).x - before.x)).toBe(80);
    expect((await game.tile(7).boundingBox()).y).toBeCloseTo(before.y);
    await game.touch("End");
    await game.has("moves", 2);
  });

  test("a swipe anywhere moves one tile", async ({ game }) => {
    const centre = await game.cells();
    await game.holdFinger(centre(0), centre(3));
    await game.touch("End");
    await game.shows([1, 2, 0, 3, 4, 8, 6, 7, 5]);
  });
});
