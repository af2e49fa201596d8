import { expect, PHONE, test } from "./support.js";

const EXAMPLE = "mode=loop&grid=3x3&board=0,2,1,4,3,5,6,7,8";

test.use(PHONE);

test("a row follows the finger, comes in at the other edge and settles", async ({ game }) => {
  await game.start(EXAMPLE);
  const [centre, board] = [await game.cells(), await game.board.boundingBox()];
  await game.holdFinger(centre(0), { x: centre(0).x + board.width * 0.22, y: centre(0).y + 20 });
  const echo = game.board.locator(".echo");
  await expect.poll(async () => Math.round((100 * ((await echo.boundingBox()).x - board.x)) / board.width)).toBe(-11);
  await expect(echo).toHaveCSS("--col", "1");
  await game.touch("End");
  await game.shows([1, 0, 2, 4, 3, 5, 6, 7, 8]);
  await expect(echo).toBeHidden();
});

test("a long drag counts the shorter way round, and is one step of Undo", async ({ game }) => {
  await game.start("mode=loop&grid=5x5&seed=1");
  const [centre, dealt] = [await game.cells(), await game.tiles()];
  await game.hold(centre(0), centre(15));
  await game.page.mouse.up();
  await game.has("moves", 2);
  await game.reload();
  expect((await game.tiles())[15]).toBe(dealt[0]);
  await game.press("Undo");
  await game.shows(dealt);
});

test("arrows move a cursor, and with Shift or Space held shift its line", async ({ game, page }) => {
  await game.start(EXAMPLE);
  for (const key of ["ArrowDown", "Shift+ArrowUp"]) await page.keyboard.press(key);
  await game.shows([4, 2, 1, 6, 3, 5, 0, 7, 8]);
  await page.keyboard.down(" ");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.up(" ");
  await page.keyboard.press("ArrowLeft");
  await game.shows([2, 1, 4, 6, 3, 5, 0, 7, 8]);
  await game.has("moves", 2);
});

test("par is proven, a hint marks a line, and Solve takes par", async ({ game }) => {
  await game.start("mode=loop&grid=4x4&seed=1");
  await game.has("par-exact", true);
  await game.press("Hint");
  await expect(game.board.locator("[data-hint]")).toHaveCount(4);
  await game.press("Solve");
  await game.has("phase", "won");
  await game.has("moves", await game.number("par"));
});

test("a board that cannot be finished is refused", async ({ game }) => {
  await game.open("mode=loop&grid=3x3&board=1,0,2,3,4,5,6,7,8");
  await expect(game.alert).toContainText("impossible to solve");
});

test("its first level is open, and is won by one shift with a wave", async ({ game, page }) => {
  await game.open();
  await game.allowMotion();
  await game.noteAnimations();
  await game.press("Levels");
  await page.getByRole("button", { name: "Level 37" }).click();
  await game.has("phase", "playing");
  await game.tap(4, 3);
  await game.has("phase", "won");
  await game.hasAnimated("wave");
});
