// A jigsaw's cuts, trays and hands, and what the table keeps.

import { readFileSync } from "node:fs";
import { carry, inView, pieces, placeByMouse } from "./pieces.js";
import { expect, fixture, painted, PHONE, test } from "./support.js";

const LARGE = "mode=jigsaw&grid=8x6&seed=1&picture=koi";
const placed = (game) => game.board.locator("[data-placed]");
const point = ({ x, y }, id = 0) => ({ x, y, id });
const tab = ({ page }, name) => page.getByRole("button", { name }).locator("small");

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The pixels of the resting pieces, once they have stopped changing. */
const paint = ({ page }) =>
  page.locator(".resting-pieces").evaluate(async (canvas) => {
    for (let last; ;) {
      await new Promise((later) => setTimeout(() => requestAnimationFrame(later), 150));
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      if (data.some(Boolean) && last?.every((level, at) => level === data[at])) {
        const differing = window.lastPaint?.filter((level, at) => Math.abs(level - data[at]) > 90).length;
        window.lastPaint = data;
        return differing;
      }
      last = data;
    }
  });

const loseCanvas = ({ page }) =>
  page.locator(".resting-pieces").evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });

for (const cut of ["Hex", "Wild"])
  test(`a ${cut} jigsaw is chosen, printed, hinted, turned and won, with records of its own`, async ({
    game,
    page,
  }) => {
    await game.open("mode=jigsaw&grid=3x2&turn=1&picture=koi");
    await game.turnOn(cut);
    await expect(page.getByText(`${cut} · Turned pieces`)).toBeVisible();
    await game.radio("Easy").check();
    await game.start();
    await page.emulateMedia({ media: "print" });
    await expect(game.board.locator("path")).toHaveAttribute("d", /^(M[^M]+){19,}$/);
    await expect(game.board.locator(".cut-lines")).toBeVisible();
    await page.emulateMedia({ media: "screen" });
    await game.press("Hint");
    await expect(game.board.locator("[data-hint]")).toHaveCount(2);
    await game.reload();
    await placeByMouse(game);
    await game.has("phase", "won");
    await game.press("Records");
    await expect(game.dialog).toContainText(`Jigsaw 12 · ${cut} · Turned pieces1 game`);
  });

for (const cut of ["classic", "wild"])
  test(`any moves paint ${cut} pieces as a fresh paint does, and a lost canvas is painted again`, async ({ game }) => {
    await game.start(`mode=jigsaw&grid=4x3&seed=5&picture=reef&cut=${cut}`);
    let seed = 7;
    const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
    for (let move = 0; move < 24; move++) {
      const all = await pieces(game);
      const [piece, other] = [all[below(12)], all[below(12)]];
      const fit = { x: other.x + piece.home.x - other.home.x, y: other.y + piece.home.y - other.home.y };
      if (move % 7 === 6) await game.page.keyboard.press("Control+z");
      else if (!piece.placed) await carry(game, piece, move % 3 ? { x: other.home.x + 45, y: other.home.y } : fit);
    }
    await game.press("Fit everything in view");
    await paint(game);
    await loseCanvas(game);
    expect(await paint(game)).toBeLessThan(40);
  });

test("a stored game with a cut, a sorted piece and a view opens whole", async ({ game, page }) => {
  await page.addInitScript(
    (text) => Object.assign(localStorage, JSON.parse(text)),
    readFileSync(fixture("stored/game-v2-wild.json"), "utf8"),
  );
  await game.open();
  await game.reload();
  await expect(game.board.locator("[data-group='7']")).toHaveCount(2);
  await expect(tab(game, "Tray 3")).toHaveText("1");
  await expect(game.button("Edge pieces only")).toHaveAttribute("aria-pressed", "true");
});

test("a picture that cannot be made into a bitmap is told of, and can be tried again", async ({ game, page }) => {
  await game.open(LARGE);
  await page.evaluate(() => {
    const decode = createImageBitmap;
    window.createImageBitmap = (...source) => (window.hasRoom ? decode(...source) : Promise.reject(new Error()));
  });
  await game.start();
  await expect(game.alert).toContainText("could not be drawn");
  await page.evaluate(() => (window.hasRoom = true));
  await game.press("Try again");
  await paint(game);
  await expect(game.alert).toHaveCount(0);
});

test("a desktop's table fills the window, and its view, tray, filter and lid outlast a restart", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await game.start(LARGE);
  expect((await page.locator(".surface").boundingBox()).width).toBeGreaterThan(1280);
  await placeByMouse(game, 1);
  for (const name of ["Tray", "Edge pieces only", "Table options"]) await game.press(name);
  await page.getByLabel("Box lid").check();
  await page.keyboard.press("Escape");
  await expect(game.button("Table options")).toBeFocused();
  await expect(page.locator(".table-options")).toBeHidden();
  const [lid, first] = [page.locator(".lid"), await page.locator(".lid").boundingBox()];
  await carry(game, { x: 100, y: 100 }, { x: 400, y: 300 });
  const corner = await centreOf(lid.locator(".corner"));
  await carry(game, corner, { x: corner.x + 60, y: corner.y + 60 });
  await page.keyboard.press("ArrowLeft");
  expect(await lid.boundingBox()).toMatchObject({ x: first.x + 276, y: first.y + 200 });
  expect((await lid.boundingBox()).width).toBeGreaterThan(first.width + 40);

  await page.mouse.move(100, 100);
  const frame = await game.board.boundingBox();
  await page.mouse.wheel(30, 10);
  await expect.poll(async () => Math.round(frame.x - (await game.board.boundingBox()).x)).toBe(30);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -120);
  await page.keyboard.up("Control");
  await expect.poll(async () => (await game.board.boundingBox()).width).toBeGreaterThan(frame.width);
  expect(await game.violations()).toEqual([]);

  const [board, lidLay] = [await game.board.boundingBox(), await lid.boundingBox()];
  await game.reload();
  await expect(game.button("Edge pieces only")).toHaveAttribute("aria-pressed", "true");
  await expect(tab(game, "Unsorted")).toHaveText("23");
  expect(await lid.boundingBox()).toEqual(lidLay);
  const again = await game.board.boundingBox();
  for (const side of ["x", "y", "width"]) expect(again[side]).toBeCloseTo(board[side], -0.5);
});

test("a mouse is told how to turn, turns what it carries, and hears why a whole picture is not won", async ({
  game,
  page,
}) => {
  await game.start("mode=jigsaw&grid=2x2&seed=3&turn=1&picture=koi");
  await expect(game.notice("Right-click a piece, or press R")).toBeVisible();
  for (const piece of await pieces(game)) {
    await game.hold(piece, (await pieces(game))[3 - piece.tile].home);
    for (let turns = piece.turns; turns % 4 !== 2; turns++)
      if (turns % 2) await page.keyboard.press("r");
      else for (const action of ["down", "up"]) await page.mouse[action]({ button: "right" });
    await page.mouse.up();
  }
  await expect(page.getByText("Now turn the picture upright")).toBeVisible();
});

test("keys sort into trays and show a wrong place; Solve waits on a large jigsaw", async ({ game, page }) => {
  await game.start("mode=jigsaw&grid=12x9&seed=1&picture=koi");
  for (const key of ["ArrowRight", "2", "Enter", "2"]) await page.keyboard.press(key);
  await expect(tab(game, "Tray 2")).toHaveText("2");
  for (const key of ["Enter", "Enter", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".table-note")).toHaveText("It does not fit here");
  await game.press("Solve");
  await expect(game.alert).toContainText("Take over to keep your score");
  await game.button("Take over").press("Enter");
  await game.has("moves", 0);
});

test("the table's colour is unlike the picture, and a small device is offered fewer pieces", async ({ game, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 1 }));
  await game.open("mode=jigsaw&grid=9x7&picture=koi");
  await page.getByRole("spinbutton").fill("4000");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("spinbutton")).toHaveValue("1250");
  await expect(page.getByText("This device has memory for up to 1250 pieces")).toBeVisible();
  await game.radio("Easy").check();
  await game.choose(painted("night.png", 800, 600, (x) => (x < 400 ? [10, 10, 20] : [150, 120, 90])));
  await game.start();
  await expect(page.locator(".felt")).toHaveCSS("background-color", "rgb(221, 218, 210)");
});

test.describe("on a phone", () => {
  test.use(PHONE);
  const inTray = async (game) => (await inView(game)).filter(({ x, y, placed }) => !placed && x < 370 && y < 780);

  test("taps place a piece, a thumb may rest, and a copy shows above the finger", async ({ game, page }) => {
    await game.start(LARGE);
    const [first] = await inTray(game);
    for (const { x, y } of [first, first.home]) await page.touchscreen.tap(x, y);
    await expect(placed(game)).toHaveCount(1);

    const [[next], thumb] = [await inTray(game), { x: 380, y: 130, id: 1 }];
    await game.touch("Start", thumb);
    await game.touch("Start", thumb, point(next));
    for (const at of [{ x: next.x, y: 560 }, next.home]) await game.touch("Move", thumb, point(at));
    const copy = page.locator(".copy-above-finger");
    await expect
      .poll(async () => {
        const { x, y } = await centreOf(copy);
        return Math.round(Math.hypot(x - next.home.x, y - next.home.y) / 10);
      })
      .toBe(9);
    expect((await copy.boundingBox()).width).toBeGreaterThan(100);
    await game.touch("End");
    await expect(placed(game)).toHaveCount(2);
  });

  test("pieces are dropped and tapped into trays, and the tray opens to more rows", async ({ game, page }) => {
    await game.start(LARGE);
    await expect(page.locator(".scroll-bar")).toBeVisible();
    const [first] = await inTray(game);
    await game.touch("Start", point(first));
    for (const at of [{ x: first.x, y: 560 }, await centreOf(game.button("Tray 3"))])
      await game.touch("Move", point(at));
    await game.touch("End");
    await expect(tab(game, "Tray 3")).toHaveText("1");
    const [second] = await inTray(game);
    await page.touchscreen.tap(second.x, second.y);
    await tab(game, "Tray 3").tap();
    await expect(tab(game, "Unsorted")).toHaveText("46");
    await game.button("More rows").tap();
    await expect.poll(async () => (await inTray(game)).length).toBeGreaterThanOrEqual(25);
    await tab(game, "Tray 3").tap();
    await game.reload();
    expect((await inTray(game)).map(({ tile }) => tile)).toEqual([first.tile, second.tile].sort((a, b) => a - b));
    await game.press("Undo");
    await expect(tab(game, "Tray 3")).toHaveText("1");
    await game.has("moves", 0);
  });
});
