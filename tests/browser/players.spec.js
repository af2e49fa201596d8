// A child, a quiet evening, an album and poor sight.

import { PNG } from "pngjs";
import { expect, fixture, painted, PHONE, quarters, swaps, test } from "./support.js";

test.use(PHONE);

const chooseAll = (game, ...names) => game.page.locator("input[type=file]").first().setInputFiles(names.map(fixture));
const size = (locator, property, part) =>
  locator.evaluate(
    (element, [property, part]) => parseFloat(getComputedStyle(element, part)[property]),
    [property, part],
  );

test("a child has locking tiles and no words, stays inside, and an adult holds a button to leave", async ({
  game,
  page,
}) => {
  await game.open();
  await game.choose("card.png");
  await game.press("For a child");
  await game.has("phase", "playing");
  await expect(page.locator("main")).toHaveText("Hold to leave", { useInnerText: true });
  await game.tap(...swaps(await game.tiles()).slice(0, 2));
  await expect(game.tile(0)).toHaveAttribute("data-cell", "0");
  const centre = await game.cells();
  await game.holdFinger(centre(0), centre(3));
  await game.touch("End");
  for (const key of ["Control+z", "?", "p"]) await page.keyboard.press(key);
  await page.dispatchEvent("body", "drop", { dataTransfer: await game.transfer("card.gif") });
  await game.button("Hold to leave").tap();
  await page.goBack();
  // The page puts the game's entry back, and a reload must not overtake that.
  await page.waitForFunction(() => history.state.startsWith("1 "));
  await page.reload();
  await game.has("phase", "playing");
  await game.has("moves", 1);
  await game.win();
  await game.press("Again, a little harder");
  await game.has("cols", 3);
  await game.has("picture", "own");

  const { x, y } = await game.button("Hold to leave").boundingBox();
  await game.touch("Start", { x: x + 20, y: y + 20 });
  await game.has("phase", "preview");
  await game.touch("End");
  await expect(game.button("Start")).toBeVisible();
  await expect(game.dialog).toBeHidden();
});

test("the way out is shown first, and neither a pinch nor a resting thumb gets a child lost", async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.open();
  await game.freezeTime();
  await game.press("For a child");
  await expect(game.notice("To leave, hold the lock")).toBeVisible();
  await page.clock.runFor(3000);
  await game.has("phase", "playing");
  const centre = await game.cells();
  const box = await game.tile(0).boundingBox();
  const finger = { ...centre(0), id: 0 };
  await game.touch("Start", finger, { x: finger.x, y: 70, id: 1 });
  for (const y of [50, 30, 10]) await game.touch("Move", finger, { x: finger.x, y, id: 1 });
  await game.touch("End");
  await page.mouse.move(finger.x, finger.y);
  await page.mouse.wheel(0, -500);
  await page.clock.runFor(500);
  await expect(game.board).not.toHaveClass(/zoomed/);
  expect((await game.tile(0).boundingBox()).width).toBe(box.width);

  const { x, y, width } = await game.button("Hold to leave").boundingBox();
  expect(x + width).toBeLessThan(300);
  const thumb = { x: x + 20, y: y + 20, id: 0 };
  await game.touch("Start", thumb);
  await game.touch("Start", thumb, { ...centre(1), id: 1 });
  await page.clock.runFor(4000);
  await game.has("phase", "playing");
});

test("a gift that is opened during the lock waits, and opens when the adult leaves", async ({ game, page }) => {
  await game.open();
  await game.press("For a child");
  await game.open("grid=2x2&message=SGVp&from=w4VzZQ");
  await expect(game.notice("A puzzle is waiting")).toBeVisible();
  await page.reload();
  await game.button("Hold to leave").hover();
  await page.mouse.down();
  await expect(page.getByText("From Åse")).toBeVisible();
});

test("relaxed play shows no clock, moves or par, and finishing earns the stars", async ({ game, page }) => {
  await game.open("grid=2x2&board=1,0,2,3");
  await game.turnOn("Relaxed play");
  await game.start();
  await game.tap(2, 3, 2, 3, 2, 3, 2, 3);
  const figures = page.getByText(/\d:\d\d|moves|points/i);
  await expect(figures).toHaveCount(0);
  await game.win();
  await expect(page.getByText("3 of 3 stars")).toBeAttached();
  await expect(figures).toHaveCount(0);
});

test("several photos are all kept in spite of a bad one, and Next goes through them", async ({ game }) => {
  await game.open("grid=2x2");
  await chooseAll(game, "card.png", "notes.jpg", "black-logo-on-clear.png");
  await expect(game.alert).toContainText("Added 2 of 3. “notes.jpg” is not a picture");
  await game.hasOwnPictures(2);
  await game.start();
  const first = await game.source();
  await game.win();
  await game.press("Next");
  await expect.poll(game.source).not.toBe(first);
  await game.has("picture", "own");
});

test("an album shows how far it has come, and Cancel keeps what it has", async ({ game, context }) => {
  await context.route("**/decoder*", () => {});
  await game.open();
  await chooseAll(game, "card.png", "card.heic", "black-logo-on-clear.png");
  await expect(game.notice("Adding photo 2 of 3")).toBeVisible();
  await game.press("Cancel");
  await expect(game.notice("Adding")).toHaveCount(0);
  await game.hasOwnPictures(1);
  await game.start();
});

test("Fill my screen takes one tap, and its crop can be widened again", async ({ game }) => {
  await game.open();
  await game.choose("card.png");
  await game.press("Fill my screen");
  await expect.poll(async () => (await game.board.boundingBox()).width).toBeLessThan(340);
  await game.press("Menu");
  await game.button("Crop").waitFor();
  await expect(game.button("Fill my screen")).toBeHidden();
  await game.press("Close");
  await game.start();
  const { width, height } = await game.board.boundingBox();
  expect((width * height) / (390 * 844)).toBeGreaterThan(0.6);
  await game.press("New puzzle");
  await game.press("Crop");
  await game.radio("Original").check();
  await game.press("Done");
  await expect.poll(async () => (await game.board.boundingBox()).width).toBeGreaterThan(340);
  await game.press("Menu");
  await expect(game.button("Fill my screen")).toBeVisible();
});

test("gaps show on a black picture at 20×20, and melt at the win", async ({ game }) => {
  const lightShare = ({ data }) => data.filter((level, at) => at % 4 === 1 && level > 120).length / (data.length / 4);
  await game.open("grid=20x20");
  await game.choose(painted("night.png", 600, 600, (x, y) => [x / 8, 10, y / 8]));
  await game.start();
  expect(lightShare(await game.pixels())).toBeGreaterThan(0.1);
  await game.press("New puzzle");
  await game.radio("Easy").check();
  await game.start();
  await game.win();
  expect(lightShare(await game.pixels())).toBeLessThan(0.005);
});

test("Large gives bigger text, numbers and gaps", async ({ game }) => {
  await game.start("grid=4x4&seed=1");
  await game.press("Menu");
  await game.dialog.getByLabel("Numbers on tiles").check();
  const measures = () =>
    Promise.all([
      size(game.timer.locator(".."), "fontSize"),
      size(game.tile(0), "fontSize", "::before"),
      size(game.tile(0), "borderTopWidth"),
    ]);
  const before = await measures();
  await game.press("Settings");
  await game.dialog.getByLabel("Large").check();
  await expect.poll(async () => (await measures()).map((now, at) => now > before[at])).toEqual([true, true, true]);
});

test("the reference uses a tablet's room and enlarges on a tap, and the page goes full screen", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await game.start("grid=3x3&seed=1");
  const reference = game.button("The finished picture");
  expect((await reference.boundingBox()).width).toBeGreaterThan(160);
  await reference.tap();
  await expect(game.board.locator(".whole-picture")).toBeVisible();
  await game.press("Full screen");
  await page.waitForFunction(() => document.fullscreenElement);
});

test("printing gives one page: the shuffled picture with cut lines, and a small key", async ({ game, page }) => {
  await game.open("grid=3x3");
  for (const landscape of [false, true]) {
    expect((await page.pdf({ landscape })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
  await page.emulateMedia({ media: "print" });
  const boxes = await Promise.all([0, 1, 2].map((tile) => game.tile(tile).boundingBox()));
  expect(boxes.every(({ x, y }, at) => y === boxes[0].y && x >= (boxes[at - 1]?.x ?? 0))).toBe(false);
  await expect(game.tile(0)).toHaveCSS("border-top-style", "dashed");
  const key = await game.board.locator(".whole-picture").boundingBox();
  expect(key.width).toBeLessThan(boxes[0].width * 1.5);
  await expect(game.button("Start")).toBeHidden();
});

test("tile numbers print black on white", async ({ game, page }) => {
  await game.start("grid=3x3&seed=1");
  await game.press("Menu");
  await game.dialog.getByLabel("Numbers on tiles").check();
  await page.emulateMedia({ media: "print" });
  const ink = await game.tile(0).evaluate((tile) => {
    const { color, backgroundColor, printColorAdjust } = getComputedStyle(tile, "::before");
    return [color, backgroundColor, printColorAdjust];
  });
  expect(ink).toEqual(["rgb(0, 0, 0)", "rgb(255, 255, 255)", "exact"]);
});

test("a jigsaw prints on one page with its picture, its cut and a key, in a game too", async ({ game, page }) => {
  await game.open("mode=jigsaw&grid=4x3&seed=1");
  await game.choose("card.png");
  const sheet = page.locator(".cut-lines");
  const cut = await sheet.locator("path").getAttribute("d");
  for (const isPlayed of [false, true]) {
    if (isPlayed) await game.start();
    await expect(sheet).toBeVisible({ visible: !isPlayed });
    await game.press("Print");
    await page.emulateMedia({ media: "print" });
    for (const landscape of [false, true]) {
      expect((await page.pdf({ landscape })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
    }
    await expect(sheet.locator("path")).toHaveAttribute("d", cut);
    const printed = PNG.sync.read(await sheet.screenshot());
    expect([quarters(printed), (printed.width / printed.height).toFixed(1)]).toEqual(["RGBY", "1.5"]);
    const isBlack = (at) => printed.data.subarray(at * 4, at * 4 + 3).every((level) => level < 10);
    const black = [...Array(printed.width * printed.height).keys()].filter(isBlack);
    expect(black.length / (printed.width * printed.height), "knobs are not filled in").toBeLessThan(0.02);
    await expect(game.board.locator(".whole-picture")).toBeVisible();
    await page.emulateMedia({ media: "screen" });
    await game.press("Close");
  }
});
