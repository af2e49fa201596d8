import { expect, painted, PHONE, test } from "./support.js";

/** Tiles 4, 5 and 8 are a group. */
const EXAMPLE = "mode=join&grid=3x3&board=4,5,0,2,8,6,3,1,7";
const CARRIED = [7, 6, 0, 2, 4, 5, 3, 1, 8];

test.use(PHONE);

test("a group has one outline and follows the finger, while the tiles under it make way", async ({ game }) => {
  await game.start(EXAMPLE);
  await expect(game.board.locator("[data-group='4']")).toHaveCount(3);
  await expect(game.tile(4)).toHaveCSS("border-right-width", "0px");
  await expect(game.tile(4)).toHaveCSS("border-bottom-width", "2px");
  const centre = await game.cells();
  await game.holdFinger(centre(0), centre(4));
  for (const [tile, cell] of [
    [4, 4],
    [8, 8],
    [7, 0],
    [6, 1],
  ]) {
    const away = async () => {
      const { x, y, width, height } = await game.tile(tile).boundingBox();
      return Math.hypot(x + width / 2 - centre(cell).x, y + height / 2 - centre(cell).y);
    };
    await expect.poll(away).toBeLessThan(3);
  }
  await game.has("moves", 0);
  await game.touch("End");
  await game.shows(CARRIED);
  await game.reload();
  await game.press("Undo");
  await game.shows([4, 5, 0, 2, 8, 6, 3, 1, 7]);
});

test("taps and keys carry a group, and a screen reader hears its size and what joined", async ({ game, page }) => {
  await game.start(EXAMPLE);
  await game.tap(0);
  await expect(game.notice("in a group of 3, picked")).toBeAttached();
  await game.tap(4);
  await game.shows(CARRIED);
  for (const key of ["ArrowDown", " ", "ArrowUp", "ArrowRight", "ArrowRight", " "]) await page.keyboard.press(key);
  await expect(game.notice(/Joined: Tile 3, .* in a group of 4/)).toBeAttached();
});

test("a join answers with a pulse, a vibration and a note that rises with the group", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.felt = { notes: [], buzzes: 0 };
    navigator.vibrate = () => window.felt.buzzes++;
    OscillatorNode.prototype.start = function () {
      window.felt.notes.push(this.frequency.value);
    };
    OscillatorNode.prototype.stop = () => {};
  });
  await game.start("mode=join&grid=3x3&board=8,7,6,5,4,3,2,1,0");
  await game.press("Settings");
  for (const name of ["Sounds", "Vibration"]) await game.dialog.getByLabel(name).check();
  await game.press("Close");
  await game.allowMotion();
  await page.evaluate(() => (window.felt = { notes: [], buzzes: 0 }));
  await game.noteAnimations();
  await game.tap(7, 1, 5, 3);
  await game.hasAnimated("glint");
  const { notes, buzzes } = await page.evaluate(() => window.felt);
  expect([buzzes, notes.length, notes[1] > notes[0]]).toEqual([2, 2, true]);
});

test("hints lead to a win in par, and Solve finishes a large board", async ({ game }) => {
  await game.start("mode=join&grid=3x3&seed=1");
  await game.has("par-exact", true);
  const par = await game.number("par");
  for (let move = 1; move <= par; move++) {
    await game.press("Hint");
    const cellOf = async (hint) => Number(await game.board.locator(`[data-hint=${hint}]`).getAttribute("data-cell"));
    await game.tap(await cellOf("swap"), await cellOf("here"));
    await game.has("moves", move);
  }
  await game.has("phase", "won");
  await game.start("mode=join&grid=10x10&seed=1");
  await game.press("Solve");
  await game.has("phase", "won");
});

test("a board that looks finished is finished", async ({ game }) => {
  await game.open("mode=join&grid=3x3&board=1,0,2,3,4,5,6,8,7");
  await game.choose(painted("sky.png", 300, 300, (x, y) => (y < 100 ? [110, 170, 235] : [x * 0.8, y - 100, 60])));
  await game.start();
  await game.tap(7, 8);
  await game.has("phase", "won");
});

test("the second win invites to Join, whose first game has a demonstration", async ({ game, page }) => {
  await game.start("grid=2x2");
  await game.win();
  await expect(game.button("Try Join with this picture")).toBeHidden();
  await game.press("Replay");
  await game.has("phase", "playing");
  await game.win();
  await game.press("Try Join with this picture");
  await game.has("mode", "join");
  await expect(page.locator("main img[src$='demo-join.svg']")).toBeVisible();
  await game.press("How to play");
  await expect(game.dialog.locator("img[src*=demo-]")).toHaveCount(5);
});

test("every mode and Start fit a screen of 360×640", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  for (const name of ["Swap", "Slide", "Join", "Loop", "Jigsaw"])
    await expect(game.radio(name)).toBeInViewport({ ratio: 1 });
  await expect(game.button("Start")).toBeInViewport({ ratio: 1 });
});
