import { readFileSync } from "node:fs";
import { furthest, greens, PINS } from "./pins.js";
import { expect, PHONE, test } from "./support.js";

const shareOfScreen = async (game) => {
  const { width, height } = await game.board.boundingBox();
  return (width * height) / (390 * 844);
};

test.use(PHONE);

test("a name gives the picture that is pinned for it", async ({ game, page }) => {
  for (const [name, pinned] of PINS.filter((_, at) => at % 5 === 0)) {
    await game.open(`picture=${name}`);
    await game.has("picture", name);
    const shown = await page.evaluate(greens, await game.source());
    expect(furthest(shown, pinned), name).toBeLessThanOrEqual(6);
  }
});

test("a first game fills the phone without the artist, and its file is the picture of its name", async ({
  game,
  page,
  context,
}) => {
  await context.route("**/artist*", () => {});
  await game.open();
  await game.start();
  expect(await game.source()).toMatch(/^blob:/);
  expect(await shareOfScreen(game)).toBeGreaterThanOrEqual(0.55);
  await game.win();
  const file = await page.evaluate(greens, await game.source());
  await context.unrouteAll({ behavior: "ignoreErrors" });
  // The same shape by another name, for which the site has no file.
  await game.open("picture=ink-101-6x8");
  await game.has("picture", "ink-101-6x8");
  const drawn = await page.evaluate(greens, await game.source());
  expect(furthest(drawn, file)).toBeLessThanOrEqual(4);
  const [earlyFile] = readFileSync("dist/index.html", "utf8").match(/app[\w-]*\/gallery\/early-3x4.webp/);
  const early = await page.evaluate(greens, earlyFile);
  expect(furthest(drawn, early)).toBeLessThanOrEqual(8);
});

test("the first picture plays as it is where the scaler cannot be fetched", async ({ game, context }) => {
  await context.route("**/scaler.js", (route) => route.abort());
  await game.open();
  await game.start();
  expect(await game.source()).toMatch(/ink-101-3x4.webp$/);
  await game.win();
});

test("Surprise me and each style draw a new picture in the screen's shape, and Next draws another", async ({
  game,
  page,
}) => {
  const seen = [];
  async function press(name, expected) {
    seen.push(await game.board.getAttribute("data-picture"));
    await game.press(name);
    await game.has("picture", new RegExp(`^(?!(${seen.join("|")})$)${expected}`));
  }
  await game.open();
  await press("Surprise me", "\\w+-\\d+-3x5");
  await press("Old map", "map-");
  await press("Old map", "map-");
  await game.start();
  expect(await shareOfScreen(game)).toBeGreaterThan(0.6);
  await game.win();
  await press("Next", "\\w+-\\d+-3x5");
  await game.press("New puzzle");
  await page.setViewportSize({ width: 1280, height: 660 });
  await press("Surprise me", "\\w+-\\d+-3x2");
});

test("a drawn picture travels by its name, and a bad name is told", async ({ game, page }) => {
  await game.open("picture=glass-81234-1x3");
  await expect(game.alert).toContainText("glass-81234-1x3");
  await game.start("picture=glass-81234-3x4");
  await expect(page).toHaveURL(/picture=glass-81234-3x4$/);
});

test("an artist that cannot be fetched is reported, and the gallery still plays", async ({ game, context }) => {
  await context.route("**/artist*", (route) => route.abort());
  await game.open("picture=fox");
  await game.press("Mosaic");
  await expect(game.alert).toContainText("“Mosaic” could not be loaded");
  await game.start();
  await game.has("picture", "fox");
});

test("a picture is drawn where the browser has no canvas to spare", async ({ game, context }) => {
  await context.route("**/scaler.js", async (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: `self.OffscreenCanvas = undefined;${await (await route.fetch({ maxRetries: 2 })).text()}`,
    }),
  );
  await game.start("picture=stars-5-1x1&grid=2x2");
  await game.has("picture", "stars-5-1x1");
  await game.win();
});
