// Nothing moves or covers the board, and the focus is never dropped.

import { placeByMouse } from "./pieces.js";
import { copyLink } from "./sending.js";
import { expect, PHONE, test } from "./support.js";

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1;

/** The clock and the controls of play that the notices lie over, and the board if they do. */
async function covered(game) {
  const notices = await game.page.locator("main > .notices").boundingBox();
  const parts = { board: game.board, clock: game.timer };
  for (const name of ["New puzzle", "Menu", "Undo", "Redo", "Hint", "Peek", "Pause"]) parts[name] = game.button(name);
  const found = [];
  for (const [name, part] of Object.entries(parts)) if (overlap(notices, await part.boundingBox())) found.push(name);
  return found;
}

const hiddenHeight = (box) => box.evaluate((box) => box.scrollHeight - box.clientHeight);

for (const [width, height] of [
  [390, 720],
  [360, 640],
  [844, 390],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    for (const puzzle of ["mode=swap&grid=10x10", "mode=jigsaw&grid=3x3"]) {
      test(`a tip, a notice and an error leave the board alone in ${puzzle}`, async ({ game, page }) => {
        await game.start(`${puzzle}&seed=1&picture=ink-101-6x8`);
        const board = await game.board.boundingBox();
        const isLeftAlone = async (notice) => {
          await expect(notice).toBeVisible();
          expect([await game.board.boundingBox(), await covered(game)]).toEqual([board, []]);
        };
        await isLeftAlone(game.notice("Drag"));
        expect(await hiddenHeight(page.locator(".notices"))).toBe(0);
        await game.press("Dismiss");
        await expect(game.notice("Drag")).toHaveCount(0);
        expect(await game.board.boundingBox()).toEqual(board);
        if (puzzle.includes("swap")) {
          await game.tap(0, 1);
          await game.press("Restart");
          await isLeftAlone(game.button("Bring it back"));
        }
        const dataTransfer = await page.evaluateHandle(() => {
          const transfer = new DataTransfer();
          transfer.items.add(new File(["no picture"], "notes.png"));
          return transfer;
        });
        await page.dispatchEvent("main", "drop", { dataTransfer });
        await isLeftAlone(game.alert);
      });
    }

    test("the end of a countdown leaves the board where it is", async ({ game }) => {
      await game.start("grid=4x4&seed=1&limit=1&picture=ink-101-6x8");
      const board = await game.board.boundingBox();
      await game.tap(0, 1);
      await game.has("phase", "timeout");
      expect(await game.board.boundingBox()).toEqual(board);
    });
  });
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 720 } });

  /** Every place at which Resume is drawn after a reload, until `last` has come. */
  async function placesOfResume(game, last) {
    await game.press("Pause");
    await game.page.addInitScript(() => {
      window.places = new Set();
      new MutationObserver(() => {
        const box = document.querySelector(".paused button")?.getBoundingClientRect();
        if (box) window.places.add([box.x, box.y].join());
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
    await game.page.reload();
    await game.page.locator(last).waitFor({ state: "attached" });
    await game.settled();
    return game.page.evaluate(() => [...window.places]);
  }

  test("Resume stays where it is while a jigsaw's table loads", async ({ game }) => {
    await game.start("mode=jigsaw&grid=2x2&seed=1");
    await placeByMouse(game, 1);
    expect(await placesOfResume(game, ".jigsaw")).toHaveLength(1);
  });

  test("Resume stays where it is while a rival loads", async ({ game, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await game.start("grid=3x2&board=1,0,2,3,5,4");
    await game.win();
    await game.press("Share");
    await game.page.goto(await copyLink(game));
    await game.start();
    await game.tap(0, 1);
    expect(await placesOfResume(game, "[data-rival-moves]")).toHaveLength(1);
  });

  test("the board cannot be studied while Menu stops the clock", async ({ game, page }) => {
    await game.start("grid=4x4&seed=1");
    await game.tap(0, 1);
    await game.press("Menu");
    await page.addStyleTag({ content: "dialog { opacity: 0 }" });
    const { data, width, height } = await game.pixels();
    const row = new Uint32Array(Uint8Array.from(data).buffer).subarray(width * (height >> 3)).subarray(8, width - 8);
    expect(new Set(row).size).toBe(1);
  });

  test("a finger that lands during a pen's drag changes nothing", async ({ game, page, context }) => {
    await game.start("grid=4x4&seed=1");
    const [tiles, centre, cdp] = [await game.tiles(), await game.cells(), await context.newCDPSession(page)];
    const pen = (type, cell) =>
      cdp.send("Input.dispatchMouseEvent", {
        type,
        ...centre(cell),
        pointerType: "pen",
        button: "left",
        clickCount: 1,
      });
    await pen("mousePressed", 0);
    await pen("mouseMoved", 5);
    await game.touch("Start", centre(15));
    await pen("mouseMoved", 6);
    await pen("mouseReleased", 6);
    await game.touch("End");
    await game.shows(tiles.with(0, tiles[6]).with(6, tiles[0]));
  });
});

test("a hint keeps the zoom, and each request brings a marked tile into view", async ({ game, page }) => {
  const tiles = Array.from({ length: 400 }, (_, cell) => ({ 0: 399, 399: 0 })[cell] ?? cell);
  await game.start(`grid=20x20&board=${tiles}`);
  const [board, unzoomed] = [await game.board.boundingBox(), await game.tile(0).boundingBox()];
  await game.board.hover();
  for (let notch = 0; notch < 4; notch++) await page.mouse.wheel(0, -120);
  await expect.poll(async () => (await game.tile(0).boundingBox()).width / unzoomed.width).toBeCloseTo(1.2 ** 4, 1);
  const inView = async () => {
    const boxes = [await game.tile(0).boundingBox(), await game.tile(399).boundingBox()];
    return boxes.map((box) => box.width > 2 * unzoomed.width && overlap(box, board));
  };
  await game.press("Hint");
  await expect.poll(inView).toContain(true);
  const first = await inView();
  await game.press("Hint");
  await expect.poll(inView).toEqual(first.toReversed());
  await game.tap(first[0] ? 0 : 399);
  await expect.poll(inView).toEqual(first);
});

test("the focus follows Solve, Watch and All results, and the win is not said in the next game", async ({ game }) => {
  await game.start("grid=2x2&board=1,0,2,3");
  await game.win();
  await game.press("Records");
  await game.press("All results");
  await game.dialog.getByRole("button", { name: "Watch" }).click();
  await game.has("phase", "watching");
  await game.press("Close");
  await expect(game.dialog.locator(".result-row")).toBeVisible();
  await game.dialog.getByRole("button", { name: "Records" }).press("Enter");
  await expect(game.dialog.getByRole("heading", { name: "Records" })).toBeFocused();
  await game.press("Close");
  await expect(game.page.locator("main :focus")).toHaveCount(1);
  await game.start("grid=10x10&seed=1");
  await expect(game.notice("Solved in")).toHaveCount(0);
  await game.press("Solve");
  await expect(game.board).toBeFocused();
});
