import { copyFileSync, rmSync } from "node:fs";
import { expect, fixture, painted, PHONE, test } from "./support.js";

const area = (game) => game.dialog.getByRole("application");

async function edit(game, file = "card.png") {
  await game.open("grid=2x2");
  await game.choose(file);
  await game.press("Crop");
  await area(game).hover();
  const { x, y, width, height } = await area(game).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function finish(game) {
  const before = await game.source();
  await game.press("Done");
  await expect.poll(game.source).not.toBe(before);
  const { width, height } = await game.board.boundingBox();
  return [await game.quarters(), +(width / height).toFixed(2)];
}

test("a turn and a shape apply, replace the uncropped picture, and can be changed again", async ({ game }) => {
  await edit(game);
  await game.press("Rotate");
  await game.radio("Square").check();
  expect(await finish(game)).toEqual(["BRYG", 1]);
  await game.hasOwnPictures(1);
  await game.press("Crop");
  await game.radio("Original").check();
  expect(await finish(game)).toEqual(["BRYG", 0.67]);
});

test("the wheel zooms and the mouse pans", async ({ game, page }) => {
  const centre = await edit(game);
  for (let notch = 0; notch < 6; notch++) await page.mouse.wheel(0, -120);
  await game.hold({ x: centre.x - 200, y: centre.y - 150 }, { x: centre.x + 400, y: centre.y + 290 });
  await page.mouse.up();
  expect(await finish(game)).toEqual(["RRRR", 1.5]);
});

test("keys reach the far end of a panorama", async ({ game, page }) => {
  await edit(
    game,
    painted("wide.png", 600, 100, (x) => (x > 400 ? [0, 160, 0] : [200, 0, 0])),
  );
  await area(game).press("+");
  for (let step = 0; step < 30; step++) await page.keyboard.press("ArrowLeft");
  expect(await finish(game)).toEqual(["GGGG", 2]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two fingers zoom and pan, and the crop can fit the screen", async ({ game }) => {
    const { x, y } = await edit(game);
    await game.radio("Fit my screen").check();
    await game.touch("Start", { id: 0, x: x + 80, y: y + 150 }, { id: 1, x: x + 120, y: y + 150 });
    await game.touch("Move", { id: 0, x: x + 40, y: y + 150 }, { id: 1, x: x + 160, y: y + 150 });
    await game.touch("Move", { id: 0, x: x - 180, y: y - 200 }, { id: 1, x: x + 160, y: y + 150 });
    await game.touch("End");
    await game.holdFinger({ x: x + 150, y: y + 200 }, { x: x - 180, y: y - 200 });
    await game.touch("End");
    expect(await finish(game)).toEqual(["YYYY", 0.62]);
  });
});

test("the first picture can be cropped, with no help from the artist", async ({ game, context }) => {
  await context.route("**/artist*", () => {});
  await game.open();
  await game.press("Crop");
  await expect(area(game)).toBeVisible();
});

test("the whole photo outlasts a crop and a reload, and Done with no change adds nothing", async ({ game, page }) => {
  await edit(game);
  await game.radio("Square").check();
  expect(await finish(game)).toEqual(["RGBY", 1]);
  await game.open("grid=2x2");
  await page.reload();
  await game.pick("My picture");
  await game.has("picture", "own");
  await game.press("Crop");
  await expect(game.radio("Square")).toBeChecked();
  await game.button("Done").press("Enter");
  await game.hasOwnPictures(1);
  await game.press("Crop");
  await game.radio("Original").check();
  expect(await finish(game)).toEqual(["RGBY", 1.5]);
});

test("a photo can be cropped after its file has gone", async ({ game, page }, info) => {
  const path = info.outputPath("photo.png");
  copyFileSync(fixture("card.png"), path);
  await game.open("grid=2x2");
  await page.locator("input[type=file]").first().setInputFiles(path);
  await game.has("picture", "own");
  rmSync(path);
  await game.press("Crop");
  await game.press("Rotate");
  expect(await finish(game)).toEqual(["BRYG", 0.67]);
});
