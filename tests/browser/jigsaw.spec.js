import { carry, inView, pieces, placeByMouse, placeByTouch } from "./pieces.js";
import { compose, copyLink, recompress, savePoster } from "./sending.js";
import { expect, painted, PHONE, pixel, test } from "./support.js";
import { PNG } from "pngjs";

const SMALL = "mode=jigsaw&grid=3x2&seed=1";
const placed = (game) => game.board.locator("[data-placed]");
const table = async (game) => (await pieces(game)).map(({ group, turns, placed }) => [group, turns, placed]);
const tableOption = async (game, name) => {
  await game.press("Table options");
  await game.page.getByRole("main").getByText(name, { exact: true }).click({ force: true });
};

async function colourAt(game, { x, y }) {
  const { width, height } = game.page.viewportSize();
  return pixel(PNG.sync.read(await game.page.screenshot()), x / width, y / height);
}

for (const turn of [0, 1]) {
  test(`a whole puzzle by mouse, through a reload, with turn=${turn}`, async ({ game }) => {
    await game.open(`mode=jigsaw&grid=4x3&seed=2&turn=${turn}`);
    await game.choose("card.png");
    await game.start();
    expect((await pieces(game)).some(({ turns }) => turns > 0)).toBe(Boolean(turn));
    await placeByMouse(game, 5);
    await expect(game.page.getByText("5 of 12 pieces", { exact: true })).toBeVisible();
    const before = await table(game);
    await game.reload();
    expect(await table(game)).toEqual(before);
    await placeByMouse(game);
    await game.has("phase", "won");
    expect([await game.quarters(), await placed(game).count()]).toEqual(["RGBY", 12]);
    await game.press("Records");
    await expect(game.dialog).toContainText(turn ? "Jigsaw 12 · Turned pieces1 game" : "Jigsaw 121 game");
  });

  test(`a whole puzzle by keys, as a screen reader hears it, with turn=${turn}`, async ({ game, page }) => {
    await game.start(`mode=jigsaw&grid=2x2&seed=3&turn=${turn}`);
    const heard = page.locator(".jigsaw [role=status]");
    let place = 0;
    for (let count = 0; count < 4; count++) {
      if (count === 2) (await game.reload(), (place = 0));
      await page.keyboard.press("ArrowRight");
      await expect(heard).toHaveText(/^Piece \d\. Top (flat|knob|socket), right \w+, bottom \w+, left \w+$/);
      const tile = Number((await heard.textContent()).match(/\d/)[0]) - 1;
      for (let { turns } = (await pieces(game))[tile]; turns % 4; turns++) await page.keyboard.press("r");
      await page.keyboard.press("Enter");
      if (place !== tile) {
        await page.keyboard.press("Enter");
        await expect(heard).toHaveText("It does not fit here");
      }
      await page.keyboard.press(tile % 2 ? "ArrowRight" : "ArrowLeft");
      await page.keyboard.press(tile > 1 ? "ArrowDown" : "ArrowUp");
      await expect(heard).toContainText(`Row ${tile > 1 ? 2 : 1}, column ${(tile % 2) + 1}, empty. It needs: Top`);
      await page.keyboard.press("Enter");
      await expect(placed(game)).toHaveCount(count + 1);
      place = tile;
    }
    await game.has("phase", "won");
  });

  test.describe(`on a phone with turn=${turn}`, () => {
    test.use(PHONE);
    test("a whole puzzle by touch from the tray, through a reload", async ({ game }) => {
      await game.start(`mode=jigsaw&grid=4x4&seed=4&turn=${turn}`);
      const waiting = await inView(game);
      expect(waiting.length).toBeGreaterThanOrEqual(10);
      for (const { y, width } of waiting) expect([y > 630, width >= 44]).toEqual([true, true]);
      await placeByTouch(game, 7);
      await game.reload();
      await placeByTouch(game, 9);
      await game.has("phase", "won");
    });
  });
}

test("48 pieces lie in view and apart, and each is painted where its box is", async ({ game, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await game.open("mode=jigsaw&grid=8x6&seed=1");
  await game.choose(painted("red.png", 800, 600, () => [220, 20, 20]));
  await game.start();
  const all = await inView(game);
  const isOver = (one) =>
    all.some((other) => one !== other && Math.hypot(one.x - other.x, one.y - other.y) < one.width);
  expect([all.length, all.some(isOver)]).toEqual([48, false]);
  expect((await game.tile(9).boundingBox()).x + all[9].width / 2).toBeCloseTo(all[9].x, 1);
  const isRed = async (at) => (await colourAt(game, at))[1] < 60;
  await expect.poll(() => isRed(all[9])).toBe(true);
  await carry(game, all[9], all[9].home);
  await expect.poll(async () => [await isRed(all[9]), await isRed(all[9].home)]).toEqual([false, true]);
});

test("pieces are painted when their picture is decoded before they are dealt", async ({ game, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await game.start(SMALL);
  await page.evaluate(() => {
    const decode = createImageBitmap;
    window.createImageBitmap = (...source) => decode(...source).finally(() => (window.isDecoded = true));
  });
  await game.press("Menu");
  await game.button("Shuffle").waitFor();
  await game.freezeTime();
  await game.press("Shuffle");
  await expect.poll(() => page.evaluate(() => window.isDecoded)).toBe(true);
  await game.has("phase", "dealing");
  await page.clock.resume();
  await game.has("phase", "playing");
  await expect(page.locator(".tray canvas").first()).toBeVisible();
});

test("neighbours snap anywhere with a note and a flash, move as one, and Undo parts them", async ({ game, page }) => {
  await page.addInitScript(() => {
    OscillatorNode.prototype.start = () => (window.heard = true);
    OscillatorNode.prototype.stop = () => {};
  });
  await game.start(SMALL);

  await game.allowMotion();
  await game.noteAnimations();
  const [first, second] = await pieces(game);
  const aside = { x: first.home.x - 50, y: first.home.y + 50 };
  await carry(game, first, aside);
  await carry(game, second, { x: aside.x + first.width + 12, y: aside.y });
  await expect(game.board.locator("[data-group='0']")).toHaveCount(2);
  await page.waitForFunction(() => window.heard);
  await game.hasAnimated("snap");
  await game.press("Mute");
  await page.evaluate(() => (window.heard = false));
  await carry(game, aside, first.home);
  await expect(placed(game)).toHaveCount(2);
  expect(await page.evaluate(() => window.heard)).toBe(false);
  await game.press("Undo");
  await game.press("Undo");
  await expect(game.board.locator("[data-group='0']")).toHaveCount(1);
  await game.has("moves", 1);
  await game.press("Redo");
  await expect(game.board.locator("[data-group='0']")).toHaveCount(2);
  expect(await game.violations()).toEqual([]);
});

test("the table pans and zooms about the pointer, a hint comes into view, and Fit shows all", async ({
  game,
  page,
}) => {
  await game.start("mode=jigsaw&grid=8x6&seed=1");
  const { home } = (await pieces(game))[20];
  await page.mouse.move(home.x, home.y);
  for (let turn = 0; turn < 6; turn++) await page.mouse.wheel(0, -120);
  await expect.poll(async () => (await inView(game)).length).toBeLessThan(20);
  await carry(game, home, { x: home.x + 60, y: home.y + 40 });
  const moved = (await pieces(game))[20].home;
  expect(Math.hypot(moved.x - home.x - 60, moved.y - home.y - 40)).toBeLessThan(4);
  await game.press("Hint");
  await expect.poll(async () => (await inView(game)).filter(({ hint }) => hint).length).toBe(2);
  await expect(game.notice(/Hint: Piece \d+ fits Piece \d+/)).toBeAttached();
  await game.press("Fit everything in view");
  await expect.poll(async () => (await inView(game)).length).toBe(48);
  await game.press("Solve");
  await game.has("phase", "won");
});

test("a band selects several, which move as one, and Tidy lays them out again", async ({ game, page }) => {
  await game.start("mode=jigsaw&grid=4x3&seed=1");
  const before = await pieces(game);
  const top = before.filter(({ y }) => y < Math.min(...before.map(({ y }) => y)) + 1);
  await tableOption(game, "Select several");
  await carry(game, { x: 3, y: 47 }, { x: 740, y: top[0].y + 10 });
  await carry(game, top[0], { x: top[0].x + 9, y: top[0].y + 30 });
  const fallen = async () => (await pieces(game)).filter(({ tile, y }) => Math.abs(y - before[tile].y - 30) < 2).length;
  await expect.poll(fallen).toBe(top.length);
  expect(top.length).toBeGreaterThan(1);
  await game.press("Tidy");
  await expect.poll(fallen).toBe(0);
  await game.has("moves", 1);
  await tableOption(game, "Box lid");
  await expect(page.locator(".lid")).toBeVisible();
  await page.getByLabel("Faint picture in the frame").check();
  await expect(game.board.locator(".whole-picture")).toHaveCSS("opacity", "0.25");
  await game.radio("Green").check();
  await game.reload();
  expect(await colourAt(game, { x: 3, y: 300 })).toEqual([0x2c, 0x5e, 0x48]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the tray scrolls, sorts by colour and shows edges alone; a pinch and a turn of the phone keep the game", async ({
    game,
    page,
  }) => {
    await game.open("mode=jigsaw&grid=8x6&seed=1");
    await game.choose(painted("halves.png", 800, 600, (x) => (x < 400 ? [220, 20, 20] : [20, 20, 220])));
    await game.start();
    // Until the pieces are painted, they have no colours to sort by.
    await page.locator(".tray canvas").first().waitFor();
    const tiles = async () => (await inView(game)).map(({ tile }) => tile);
    const first = await tiles();
    await game.holdFinger({ x: 350, y: 680 }, { x: 40, y: 684 });
    await game.touch("End");
    await expect.poll(tiles).not.toEqual(first);
    await game.has("moves", 0);
    await tableOption(game, "Sort by colour");
    const lanes = async () =>
      new Set((await inView(game)).map(({ tile, y }) => `${tile % 8 < 4} ${Math.round(y)}`)).size;
    await expect.poll(lanes).toBe(2);
    await game.press("Edge pieces only");
    const inTray = async () => (await inView(game)).filter(({ y }) => y > 630 && y < 780).map(({ tile }) => tile);
    await expect
      .poll(async () => (await inTray()).filter((tile) => tile > 8 && tile < 39 && tile % 8 && tile % 8 < 7))
      .toEqual([]);
    await game.press("Edge pieces only");
    await placeByTouch(game, 1);
    const { width } = await game.board.boundingBox();
    const fingers = (apart) => [-1, 1].map((way, id) => ({ x: 195 + way * apart, y: 150, id }));
    await game.touch("Start", ...fingers(30));
    await game.touch("Move", ...fingers(60));
    await game.touch("End");
    expect((await game.board.boundingBox()).width).toBeCloseTo(2 * width, -1);
    await game.press("Fit everything in view");
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(game.board).toBeInViewport({ ratio: 1 });
    await expect(placed(game)).toHaveCount(1);
  });
});

test("its code comes when it is chosen, with four sizes, turns, and a message for too many pieces", async ({
  game,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("jigsaw.wasm") && fetched.push(request));
  await game.open();
  expect(fetched).toEqual([]);
  await game.radio("Jigsaw").check();
  for (const name of ["Easy 12", "Medium 48", "Hard 108", "Expert 300"]) await expect(game.radio(name)).toBeVisible();
  await expect(game.board.locator("path")).toHaveAttribute("d", /^(M[^M]+){17}$/);
  await game.radio("Custom").check();
  await page.getByRole("spinbutton").fill("5001");
  await page.keyboard.press("Tab");
  await expect(game.alert).toContainText("4 to 5,000 pieces");
  await page.getByRole("spinbutton").fill("1000");
  await game.choose("tiny.png");
  await expect(page.getByText(/This picture has detail for up to \d+ pieces/)).toBeVisible();
  await game.press("Start");
  await expect(game.alert).toContainText(/too small for \d+ pieces. Choose \d+ or fewer/);
  await game.radio("Easy").check();
  await game.turnOn("Turned pieces");
  await game.start();
  expect([fetched.length, (await pieces(game)).some(({ turns }) => turns)]).toEqual([1, true]);
  await game.open("mode=jigsaw&grid=100x51");
  await expect(game.alert).toContainText("at most 5,000 pieces");
});

test("a surprise is sent by link with its cut, countdown and message", async ({ game, friend, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open(`${SMALL}&turn=1&limit=600`);
  await game.choose("card.png");
  await compose(game, "Happy birthday", true);
  await friend.page.goto(await copyLink(game));
  await game.press("Close");
  await Promise.all([game.start(), friend.start()]);
  expect(await table(friend)).toEqual(await table(game));
  await expect(friend.page.locator("main img:not([src*=demo-])")).toHaveCount(0);
  await expect(friend.timer).toHaveText("10:00");
  await placeByMouse(friend);
  await expect(friend.page.getByRole("heading", { name: "Happy birthday" })).toBeVisible();
});

test("a poster carries a turned jigsaw with its photo", async ({ game, friend }) => {
  await game.open(`${SMALL}&turn=1`);
  await game.choose("card.png");
  await compose(game, "", false);
  await friend.open();
  await friend.offer(await recompress(game.page, await savePoster(game)));
  await friend.has("mode", "jigsaw");
  await game.press("Close");
  await Promise.all([game.start(), friend.start()]);
  expect(await table(friend)).toEqual(await table(game));
  await placeByMouse(friend);
  await friend.has("phase", "won");
  expect(await friend.quarters()).toBe("RGBY");
});

test("a jigsaw is hidden while paused, travels in a backup, and has a daily and a ladder", async ({ game, friend }) => {
  await game.start(SMALL);
  await placeByMouse(game, 2);
  await game.press("Pause");
  await expect(game.page.locator("canvas").first()).toBeHidden();
  await game.press("Settings");
  const buffer = await game.download("Export");
  await friend.open();
  await friend.offer({ name: "backup.zip", mimeType: "application/zip", buffer });
  await friend.page.getByRole("button", { name: /Continue/ }).click();
  await expect(placed(friend)).toHaveCount(2);
  await friend.press("New puzzle");
  await friend.press("Daily");
  await friend.press("Play as Jigsaw");
  await expect(friend.board.locator("[data-turns]")).toHaveCount(49);
  await friend.press("New puzzle");
  await friend.press("Levels");
  await friend.dialog.getByRole("button", { name: /Level 49/ }).click();
  await expect(friend.board.locator("[data-turns]")).toHaveCount(4);
});

test("a child plays a jigsaw with no tools", async ({ game }) => {
  await game.open();
  await game.radio("Jigsaw").check();
  await game.press("For a child");
  await game.has("phase", "playing");
  await expect(game.button("Tidy")).toBeHidden();
  await placeByMouse(game);
  await game.has("phase", "won");
});

test.describe("each game has a table of its own", () => {
  /** The table has just these pieces, and takes a move. */
  async function playsWith(game, count) {
    await game.has("phase", "playing");
    await expect(game.board.locator("[data-turns]")).toHaveCount(count);
    await game.settled();
    await placeByMouse(game, 1);
    await expect(game.page.getByText(`1 of ${count} pieces`, { exact: true })).toBeVisible();
  }

  async function win(game) {
    await placeByMouse(game);
    await game.has("phase", "won");
  }

  test("by Next to a larger one, and by Watch to a smaller and back", async ({ game, page }) => {
    await game.open();
    await game.press("Levels");
    await game.dialog.getByRole("button", { name: /Level 49/ }).click();
    await playsWith(game, 4);
    await win(game);
    await game.press("Next");
    await playsWith(game, 9);
    await game.press("Records");
    await game.press("All results");
    await game.dialog.getByRole("button", { name: /Watch/ }).click();
    await game.has("phase", "watching");
    await expect(game.board.locator("[data-turns]")).toHaveCount(4);

    const frames = [];
    for (const move of [0, 4, 3, 4]) {
      await page.getByRole("slider", { name: "Position" }).fill(`${move}`);
      await expect(placed(game)).toHaveCount(move);
      await game.settled();
      frames.push(await game.board.boundingBox());
    }
    expect(frames).toEqual(Array(4).fill(frames[0]));
    await game.press("Close");
    await expect(game.board.locator("[data-turns]")).toHaveCount(9);
    await expect(placed(game)).toHaveCount(1);
  });

  test("by link to a larger one, a smaller one, and tiles", async ({ game }) => {
    for (const [grid, count] of Object.entries({ "2x2": 4, "4x3": 12, "3x2": 6 })) {
      await game.start(`mode=jigsaw&grid=${grid}&seed=1`);
      await playsWith(game, count);
    }
    await game.start("mode=swap&grid=2x2&board=1,0,2,3");
    await expect(game.board.locator("[data-tile]")).toHaveCount(4);
    await game.tap(0, 1);
    await game.has("phase", "won");
  });
});
