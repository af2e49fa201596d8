// Every script reads right, as it is drawn.

import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { savePoster } from "./sending.js";
import { expect, PHONE, pixel, test } from "./support.js";

const SHORT = "grid=2x2&board=1,0,2,3";
const wordsOf = (tag) => JSON.parse(readFileSync(`locales/${tag}.json`, "utf8"));
const encoded = (text) => Buffer.from(text).toString("base64url");

/** The letters of a line of text, from left to right on the screen. */
const asDrawn = (line) =>
  line.evaluate(({ firstChild: text }) => {
    const letters = text.data.split("").map((letter, at) => {
      const range = new Range();
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return { letter, box: range.getBoundingClientRect() };
    });
    const drawn = letters.filter(({ box }) => box.width > 0).sort((a, b) => a.box.x - b.box.x);
    return drawn.map(({ letter }) => letter).join("");
  });

async function chooseLarge(game, words) {
  for (const key of ["Menu", "Settings"]) await game.button(words[key]).click();
  await game.dialog.getByLabel(words.Large).click();
  await expect(game.page.locator("html")).toHaveAttribute("data-size", "large");
  await game.button(words.Close).click();
}

for (const [locale, time] of [
  ["ar", /^0:\d\d\.\d{3}$/],
  ["de", /^0:\d\d,\d{3}$/],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("a time is drawn as one number", async ({ game }) => {
      const words = wordsOf(locale);
      await game.open("grid=2x2&board=1,0,3,2");
      await game.button(words.Start).click();
      await game.has("phase", "playing");
      await game.win();
      for (const key of ["Menu", "Records", "AllResults"]) await game.button(words[key]).click();
      expect(await asDrawn(game.dialog.locator(".result-row .name"))).toMatch(time);
    });
  });
}

test("a name from the right stays between From and the moves on a poster", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.lines = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.lines.push(text);
      fillText.call(this, text, ...place);
    };
  });
  await game.start(SHORT);
  await game.win();
  await game.press("Share");
  await game.dialog.getByLabel("Your name").fill("سارة");
  await expect.poll(() => page.evaluate(() => window.lines.join())).toContain("سارة");
  await savePoster(game);
  // A canvas orders letters as the page does, but cannot say where it put them.
  await page.evaluate(() => {
    const textContent = window.lines.findLast((line) => line.includes("سارة"));
    document.body.prepend(Object.assign(document.createElement("p"), { id: "line", textContent }));
  });
  expect(await asDrawn(page.locator("#line"))).toBe("From ةراس · 1 move");
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("a message too long for Large shows that there is more, until its end", async ({ game, page }) => {
    await game.open(`${SHORT}&message=${encoded("Hip hip hurrah\n".repeat(13))}`);
    await chooseLarge(game, wordsOf("en"));
    await game.start();
    await game.win();
    const result = page.locator(".result");
    await page.addStyleTag({ content: ".result > * { opacity: 0 }" });
    const hasShadow = async () => {
      const png = PNG.sync.read(await result.screenshot());
      return pixel(png, 0.5, 0.1)[0] - pixel(png, 0.5, 0.99)[0] > 40;
    };
    expect(await hasShadow()).toBe(true);
    await result.evaluate((box) => box.scrollTo(0, box.scrollHeight));
    expect(await hasShadow()).toBe(false);
  });

  test("the daily's other modes stand apart", async ({ game }) => {
    await game.open();
    await game.press("Daily");
    const choices = game.dialog.getByRole("button", { name: /^Play as/ });
    await expect(choices).toHaveCount(4);
    const [first, second] = [await choices.nth(0).boundingBox(), await choices.nth(1).boundingBox()];
    expect(second.x - first.x - first.width).toBeGreaterThanOrEqual(8);
    await expect(choices.first()).toHaveCSS("border-left-width", "1px");
  });

  test.describe("in German", () => {
    test.use({ locale: "de" });
    test("no card's name is cut with Large", async ({ game, page }) => {
      const words = wordsOf("de");
      await game.open("grid=4x4&seed=1");
      await game.button(words.Start).click();
      await game.has("phase", "playing");
      await game.tap(0, 1);
      await game.button(words.NewPuzzle).click();
      await chooseLarge(game, words);
      const cut = (names) => names.map((name) => name.scrollWidth - name.clientWidth);
      expect(await page.locator(".offers .name").evaluateAll(cut)).toEqual([0, 0]);
    });
  });
});

test("a title keeps its descenders", async ({ game, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await game.start("mode=jigsaw&grid=3x3&seed=1");
  const title = page.getByRole("heading", { name: "Jigsaw 9" });
  const [box, letters] = [await title.boundingBox(), await title.locator("span").boundingBox()];
  expect(letters.y + letters.height).toBeLessThanOrEqual(box.y + box.height);
});
