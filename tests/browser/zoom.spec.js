import { expect, PHONE, test } from "./support.js";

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
});
