import { expect, painted, test } from "./support.js";

const SKY = painted("sky.png", 400, 400, (x, y) => (y < 200 ? [110, 170, 235] : [x * 0.6, y - 200, (x * y) % 200]));
const ALL = Array.from({ length: 16 }, (_, tile) => tile);

async function play(game, query, picture) {
  await game.open(`grid=4x4&${query}`);
  await game.choose(picture);
  await game.start();
}

test("in swap mode a board that looks right wins, after a reload too", async ({ game }) => {
  await play(game, `mode=swap&board=${[5, 1, 2, 3, 4, 0, 6, 7, 8, 9, 10, 11, 13, 12, 15, 14]}`, SKY);
  await game.tap(12, 13);
  await game.reload();
  await game.tap(14, 15);
  await game.has("phase", "won");
});

test("in sliding mode the look-alike tiles carry their numbers", async ({ game }) => {
  await play(game, "mode=slide&seed=1", SKY);
  expect(await game.numbered()).toEqual(ALL.slice(0, 8));
  await expect(game.notice("Tiles that look alike show their numbers")).toBeVisible();
});

test("a blank picture is played by numbers, in exact order, and says why", async ({ game }) => {
  await play(game, `mode=swap&board=${[1, 0, 3, 2, ...ALL.slice(4)]}`, "all-white.png");
  await expect(game.notice("look too alike")).toBeVisible();
  expect(await game.numbered()).toEqual(ALL);
  await game.tap(0, 1);
  await game.has("moves", 1);
  await game.has("phase", "playing");
  await game.win();
});

test("a given deal that looks solved stays as it is and gets numbers", async ({ game }) => {
  const deal = [1, 0, ...ALL.slice(2)];
  await play(game, `mode=swap&board=${deal}`, SKY);
  await game.shows(deal);
  expect(await game.numbered()).toEqual(ALL);
});
