import { readFileSync } from "node:fs";
import { expect, fixture, PHONE, test } from "./support.js";

test("a first game is one tap on the picture away, and the tiles fly to their places", async ({ game }) => {
  await game.allowMotion();
  await game.open();
  await game.has("phase", "preview");
  await game.shows([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  await game.board.evaluate((board) => {
    board.addEventListener("transitionrun", () => (window.flewWhile ??= board.dataset.phase));
  });
  await game.board.click();
  await game.has("phase", "playing");
  expect(await game.page.evaluate(() => window.flewWhile)).toBe("dealing");
  expect(await game.tiles()).not.toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
});

test("a chosen picture shows upright and in proportion", async ({ game }) => {
  await game.open();
  await game.choose("exif-6.jpg");
  await game.has("phase", "preview");
  const { width, height } = await game.board.boundingBox();
  expect(width / height).toBeCloseTo(1.5, 2);
  expect(await game.quarters()).toBe("RGBY");
});

test("a picture can be dropped anywhere, on a visible drop zone", async ({ game, page }) => {
  await game.open();
  const data = { items: [], files: [`${process.cwd()}/${fixture("card.png")}`], dragOperationsMask: 1 };
  const cdp = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver"]) await cdp.send("Input.dispatchDragEvent", { type, x: 5, y: 5, data });
  await expect(page.getByText("Drop pictures")).toBeVisible();
  await cdp.send("Input.dispatchDragEvent", { type: "drop", x: 5, y: 5, data });
  await game.has("picture", "own");
  await expect(page.getByText("Drop a picture")).toBeHidden();
});

test("a picture can be pasted, and the game it replaces is kept", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.start("mode=swap&grid=3x3&seed=1");
  await game.tap(0, 1);
  await page.evaluate(
    (bytes) =>
      navigator.clipboard.write([
        new ClipboardItem({ "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }) }),
      ]),
    [...readFileSync(fixture("card.png"))],
  );
  await page.keyboard.press("ControlOrMeta+v");
  await game.has("picture", "own");
  await game.has("phase", "preview");
  await page.getByRole("button", { name: "Continue" }).click();
  await game.has("moves", 1);
  await game.has("picture", "balloons");
});

test("a file that is no picture changes nothing", async ({ game, page }) => {
  await game.start("mode=swap&grid=3x3&seed=1");
  const tiles = await game.tiles();
  await page.dispatchEvent("body", "drop", { dataTransfer: await game.transfer("notes.jpg") });
  await expect(game.alert).toContainText("“notes.jpg” is not a picture");
  await game.has("phase", "playing");
  await game.shows(tiles);
});

test("difficulties set the grid for each mode, and the choice is remembered", async ({ game, page }) => {
  await game.open();
  for (const [mode, sides] of Object.entries({ Swap: [3, 4, 6, 10], Slide: [3, 4, 5, 6] })) {
    await game.radio(mode).check();
    for (const [at, name] of ["Easy", "Medium", "Hard", "Expert"].entries()) {
      await game.radio(name).check();
      await expect(game.board.locator("[data-tile] img")).toHaveCount(sides[at] ** 2);
    }
  }
  await game.radio("Custom").check();
  await page.getByRole("spinbutton", { name: "Columns" }).fill("99");
  await page.getByRole("spinbutton", { name: "Rows" }).fill("3");
  await game.press("Rows: one fewer");
  await game.press("Rows: one fewer");
  await game.pick("Coral reef");
  await game.has("picture", "reef");
  await page.reload();
  for (const pair of Object.entries({ mode: "slide", cols: 20, rows: 2, picture: "reef" })) await game.has(...pair);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a note warns of tiles too small for a finger", async ({ game }) => {
    await game.open("grid=20x20");
    await expect(game.notice("too small for a finger")).toBeVisible();
    await game.radio("Hard").check();
    await expect(game.notice("too small for a finger")).toHaveCount(0);
  });
});

test("a seed deals the same board as in the native tests", async ({ game }) => {
  await game.start("mode=slide&grid=4x3&seed=12345&picture=city");
  await game.shows([2, 9, 10, 1, 4, 11, 8, 3, 0, 7, 5, 6]);
  await game.has("picture", "city");
});

test("a link opens in preview over a game in progress, and its own link resumes that game", async ({ game }) => {
  await game.start("mode=swap&grid=3x3");
  await game.tap(0, 1);
  const tiles = await game.tiles();
  await game.open("mode=slide&grid=4x4&seed=2");
  await game.has("phase", "preview");
  await game.has("mode", "slide");
  await game.open("mode=swap&grid=3x3");
  await game.has("phase", "paused");
  await game.shows(tiles);
});

test("a bad link says what is wrong, as text, above a usable start screen", async ({ game }) => {
  await game.open("mode=slide&grid=2x2&board=1,0,2,3");
  await expect(game.alert).toContainText("impossible to solve");
  await game.open("mode=<b>bold</b>");
  await expect(game.alert).toContainText("“<b>bold</b>”");
  await game.start();
  await expect(game.alert).toHaveCount(0);
});

test("on a small phone, Custom brings its steppers into view", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open();
  await game.radio("Custom").check();
  await expect(page.getByRole("spinbutton").first()).toBeInViewport({ ratio: 1 });
});
