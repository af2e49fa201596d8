// The second tap of a double tap must not press what has taken the first one's place.

import { expect, PHONE, test } from "./support.js";

test.use(PHONE);

test("Start does not press Hint, Solve is not cancelled, and Take over does not pause", async ({ game }) => {
  await game.open("grid=8x8&seed=1");
  await game.doubleTap(game.button("Start"));
  await game.has("phase", "playing");
  await game.press("Menu");
  await expect(game.board.locator("[data-hint]")).toHaveCount(0);
  await game.doubleTap(game.button("Solve"));
  await game.doubleTap(game.button("Take over"));
  await expect(game.button("Undo")).toBeVisible();
  await game.has("phase", "playing");
});

test("the preview of a sliding board starts the game and moves no tile", async ({ game }) => {
  await game.open("mode=slide&grid=3x3&board=1,2,5,3,4,8,0,6,7");
  await game.doubleTap(game.tile(4));
  await game.has("phase", "playing");
  await game.has("moves", 0);
});

test("Crop's Done does not start the game", async ({ game }) => {
  await game.open();
  await game.choose("card.png");
  await game.press("Crop");
  await game.dialog.getByRole("application").waitFor();
  await game.doubleTap(game.button("Done"));
  await expect(game.dialog).toHaveCount(0);
  await game.has("phase", "preview");
});

test("a bin discards one game, and each discarded game can be brought back", async ({ game }) => {
  for (const seed of [1, 2, 3]) {
    await game.start(`grid=4x4&seed=${seed}`);
    await game.tap(0, 1);
  }
  await game.open("grid=2x2");
  await game.press("Saved games");
  const bins = game.dialog.getByRole("button", { name: "Discard" });
  await expect(bins).toHaveCount(3);
  await game.doubleTap(bins.last());
  await expect(bins).toHaveCount(2);
  await bins.first().press("Enter");
  for (const count of [1, 2]) {
    await expect(bins).toHaveCount(count);
    await game.button("Bring it back").press("Enter");
  }
  await expect(bins).toHaveCount(3);
});

test("a bin deletes one photo", async ({ game }) => {
  await game.open();
  for (const file of ["card.png", "grey.jpg"]) await game.choose(file);
  await game.press("My pictures");
  const bins = game.dialog.getByRole("button", { name: /^Delete My/ });
  await game.doubleTap(bins.first());
  await expect(game.notice("1 picture deleted")).toBeVisible();
  await expect(bins).toHaveCount(1);
});
