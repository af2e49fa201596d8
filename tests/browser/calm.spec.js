// What each screen shows, and what it keeps one tap aside.

import { expect, PHONE, test } from "./support.js";

test.use(PHONE);

test("a newcomer has 14 controls in view in any mode, and is shown what each mode is", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  const [start, tips] = [await game.button("Start").boundingBox(), new Set()];
  for (const mode of ["Slide", "Join", "Loop", "Jigsaw", "Swap"]) {
    await game.radio(mode).tap();
    await expect(page.locator(".about-mode img")).toHaveAttribute("src", new RegExp(`demo-${mode.toLowerCase()}`));
    tips.add(await page.locator(".about-mode").innerText());
    const controls = page.locator("main :is(a, button, input, select, textarea)");
    await expect(controls).toHaveCount(14);
    for (const control of await controls.all()) await expect(control).toBeInViewport({ ratio: 1 });
    expect(await game.button("Start").boundingBox()).toEqual(start);
  }
  expect(tips.size).toBe(5);
});

test("what the menu has turned on is said on the start screen", async ({ game }) => {
  await game.open();
  await game.radio("Jigsaw").tap();
  await game.turnOn("Turned pieces");
  await game.turnOn("Relaxed play");
  await expect(game.notice("Turned pieces · Relaxed play")).toBeVisible();
});

test("Pictures fills the screen with large tiles, and works by keyboard", async ({ game, page }) => {
  await game.open();
  await game.button("Pictures").press("Enter");
  await game.radio("Balloons").focus();
  expect(await game.dialog.boundingBox()).toEqual({ x: 0, y: 0, ...PHONE.viewport });
  expect((await game.radio("Balloons").boundingBox()).width).toBeGreaterThan(160);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await game.has("picture", "city");
  await expect(game.button("Pictures")).toBeFocused();
  await game.press("Pictures");
  await game.press("Today’s puzzle");
  await expect(page.getByRole("heading", { name: "Daily puzzle" })).toBeVisible();
});

for (const [width, height, least] of [
  [390, 664, 96],
  [768, 1024, 140],
]) {
  test(`at ${width}×${height} the reference picture is large enough to use`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.start("picture=ink-101-3x4");
    expect((await game.button("The finished picture").boundingBox()).height).toBeGreaterThanOrEqual(least);
    expect((await game.board.boundingBox()).width).toBeGreaterThanOrEqual(width * 0.7);
  });
}

test("the daily remembers the mode that it was last played as", async ({ game, page }) => {
  await game.open();
  await game.press("Daily");
  await game.press("Play as Loop");
  await game.has("mode", "loop");
  await page.clock.setSystemTime(Date.now() + 86_400_000);
  await game.press("New puzzle");
  await page.reload();
  await page.getByRole("button", { name: /^Today’s puzzle Loop/ }).click();
  await game.has("mode", "loop");
});
