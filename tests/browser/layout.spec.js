// Nothing lies over the board or over other text, on any screen and at any text size.

import { expect, painted, test } from "./support.js";

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1;

/** The pairs of texts that print over each other. What a scrolling box hides does not count. */
async function collisions(page) {
  const lines = await page.evaluate(() => {
    const [texts, lines] = [document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT), []];
    for (let node; (node = texts.nextNode());) {
      const range = document.createRange();
      range.selectNode(node);
      for (let { left, right, top, bottom } of range.getClientRects()) {
        const leading = (bottom - top) / 5;
        [top, bottom] = [top + leading, bottom - leading];
        for (let box = node.parentElement; !box.matches("main"); box = box.parentElement) {
          if (getComputedStyle(box).overflow === "visible") continue;
          const edge = box.getBoundingClientRect();
          [left, top] = [Math.max(left, edge.left), Math.max(top, edge.top)];
          [right, bottom] = [Math.min(right, edge.right), Math.min(bottom, edge.bottom)];
        }
        lines.push({ text: node.data, x: left, y: top, width: right - left, height: bottom - top });
      }
    }
    return lines;
  });
  return lines.flatMap((a, at) =>
    lines.slice(0, at).flatMap((b) => (a.text !== b.text && overlap(a, b) ? `${a.text} | ${b.text}` : [])),
  );
}

test("a notice never lies over the board", async ({ game, page }) => {
  await game.start("grid=4x4&seed=1");
  await game.tap(0, 1);
  await game.press("Shuffle");
  await game.button("Bring it back").waitFor();
  await game.freezeTime();
  for (const [width, height] of [
    [720, 340],
    [1280, 720],
    [568, 280],
    [320, 480],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    const [notice, board] = [await game.notice("kept").boundingBox(), await game.board.boundingBox()];
    expect(overlap(notice, board), `${width}×${height}`).toBe(false);
  }
});

for (const [name, width, height, fontSize] of [
  ["200% text", 390, 844, 32],
  ["200% text on its side", 844, 390, 32],
  ["400% zoom", 320, 200, 16],
  ["568×280", 568, 280, 16],
]) {
  test(`no label prints over another at ${name}`, async ({ game, page, context }) => {
    await page.setViewportSize({ width, height });
    await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
    await game.open("grid=3x3&seed=1&limit=1");
    expect(await collisions(page)).toEqual([]);
    await game.start();
    expect(await collisions(page)).toEqual([]);
    await game.board.focus();
    for (const key of ["Space", "ArrowRight", "Space"]) await page.keyboard.press(key);
    await page.getByRole("heading", { name: "Time is up" }).waitFor();
    expect(await collisions(page)).toEqual([]);
    await game.press("Go on untimed");
    await game.press("Solve");
    await game.has("phase", "won");
    await game.button("Replay").waitFor();
    expect(await collisions(page)).toEqual([]);
  });
}

test("a result that fits has nothing to scroll", async ({ game, page }) => {
  await game.start("grid=2x2&board=1,0,2,3");
  await game.win();
  expect(await page.locator(".result").evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
});

test("the reference shows all of a wide photo", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open();
  await game.choose(painted("wide.png", 800, 400, (x, y) => [x / 4, y / 2, (x * y) % 255]));
  await game.start();
  const { width, height } = await page.getByAltText("The finished picture").boundingBox();
  expect(width / height).toBeCloseTo(2, 1);
});

test("forced dark mode leaves the light theme alone", async ({ game, page, context }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await game.start("grid=2x2&seed=1");
  await game.press("Settings");
  await game.dialog.getByLabel("Light").click();
  await game.press("Close");
  await game.press("Hint");
  await game.board.locator("[data-hint]").first().waitFor();
  const before = await game.pixels();
  await (await context.newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await game.pixels()).data.equals(before.data)).toBe(true);
});

test("among 400 tiles, a hint stands out from the rest", async ({ game }) => {
  await game.start("grid=20x20&seed=1");
  const brightness = async () => (await game.pixels()).data.reduce((sum, value, at) => sum + (at % 4 < 3) * value, 0);
  const before = await brightness();
  await game.press("Hint");
  await expect.poll(brightness).toBeLessThan(before * 0.7);
  await expect(game.board.locator("[data-hint] img").first()).toHaveCSS("opacity", "1");
});
