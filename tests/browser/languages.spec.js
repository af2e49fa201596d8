import { readdirSync, readFileSync } from "node:fs";
import { expect, Game, PHONE, test } from "./support.js";

const TAGS = readdirSync("locales").map((file) => file.replace(/\.json$/, ""));
const wordsOf = (tag) => JSON.parse(readFileSync(`locales/${tag}.json`, "utf8"));

/** Runs in the page: the text that leaves the screen or its control, and the rows of choices that have wrapped. */
function overflowing() {
  const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const [texts, found] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), []];
  while (texts.nextNode()) {
    const [{ parentElement: parent, data }, range] = [texts.currentNode, document.createRange()];
    if (parent.closest(".unseen, .icon-button, .caption, .saved-game, .title") || !parent.checkVisibility()) continue;
    range.selectNode(texts.currentNode);
    const [box, room] = [
      range.getBoundingClientRect(),
      (parent.closest("button, label") ?? root).getBoundingClientRect(),
    ];
    if (box.width && (box.left < Math.max(0, room.left) - 1 || box.right > Math.min(innerWidth, room.right) + 1))
      found.push(data);
  }
  for (const row of root.querySelectorAll(".start .segments, .tools, .top"))
    if (row.scrollWidth > row.clientWidth + 1 || row.offsetHeight > 76) found.push(row.textContent);
  return found;
}

for (const tag of TAGS) {
  test.describe(tag, () => {
    test.use({ ...PHONE, viewport: { width: 360, height: 640 }, locale: tag });
    test("no screen overflows at 360 px, and no other language is fetched", async ({ game, page }) => {
      const [words, found, fetched] = [wordsOf(tag), [], []];
      page.on("request", (request) => fetched.push(...(request.url().match(/locales\/.*/) ?? [])));
      // Drawing the levels' thumbnails would take longer than all the rest.
      await page.context().route("**/artist*", () => {});
      const look = async () => found.push(...(await page.evaluate(overflowing)));
      const press = (key) => game.button(words[key]).first().dispatchEvent("click");
      const dialog = async (...keys) => {
        for (const key of keys) await press(key);
        await game.dialog.locator(".sheet-body > :not([role=status])").first().waitFor();
        await look();
        await press("Close");
      };
      await game.open("mode=slide&grid=2x2&board=0,1,3,2&picture=fox");
      await expect(game.button(words.Start)).toBeInViewport({ ratio: 1 });
      await look();
      for (const keys of [
        ["Menu", "Levels"],
        ["Pictures"],
        ["Menu", "Daily"],
        ["Menu", "Settings"],
        ["Menu", "Help"],
        ["Menu", "Countdown"],
        ["Menu", "CropShort"],
        ["Menu", "ForAFriend"],
      ])
        await dialog(...keys);
      await press("Start");
      await game.has("phase", "playing");
      await look();
      await dialog("Menu");
      await page.keyboard.press("ArrowLeft");
      await game.has("phase", "won");
      await look();
      await dialog("Share");
      await dialog("Menu", "Records", "AllResults");
      await press("Watch");
      await page.locator("[data-verdict]").waitFor();
      await look();
      await page.goto(`${game.url}#/play?mode=jigsaw&seed=1&picture=fox&time=5000&moves=12`);
      await game.button(words.NewPuzzle).and(page.locator(".quiet")).waitFor();
      await look();
      await press("Start");
      await press("TableOptions");
      await look();
      expect([found, fetched]).toEqual([[], [`locales/${tag}.first.json`, `locales/${tag}.json`]]);
    });
  });
}

test("the first known language is chosen", async ({ game, page }) => {
  await game.open();
  const choices = (...wishes) =>
    page.evaluate(async (wishes) => {
      const { files, languages } = document.documentElement.dataset;
      const { matchLanguage } = await import(new URL(`${files}words.js`, location.href));
      return wishes.map((tags) => matchLanguage(tags.split(" "), languages.split(",")));
    }, wishes);
  expect(await choices("xx no-NO en", "pt-PT de", "xx yy")).toEqual(["nb", "pt", "en"]);
  expect(await choices("zh", "zh-CN", "zh-Hans-HK")).toEqual(Array(3).fill("zh-Hans"));
  expect(await choices("zh-TW", "zh-HK", "zh-Hant")).toEqual(Array(3).fill("zh-Hant"));
});

test("Taiwan and Hong Kong get Traditional Chinese, and plurals and numbers follow the language", async ({
  browser,
  site,
}) => {
  const speaking = async (locale, query) => {
    const game = new Game(await browser.newPage({ locale, serviceWorkers: "block" }), site.url);
    await game.open(query);
    return game.page;
  };
  for (const locale of ["zh-TW", "zh-HK"]) {
    const page = await speaking(locale);
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
    await page.close();
  }
  const [page, russian] = [await speaking("ru"), wordsOf("ru")];
  for (const [moves, form, numeral] of [
    [21, "one", "21"],
    [22, "few", "22"],
    [12_011, "many", "12 011"],
  ]) {
    await page.goto(`${site.url}#/play?seed=1&time=5000&moves=${moves}`);
    await expect(page.getByRole("main")).toContainText(russian[`MoveCount_${form}`].replace("{{count}}", numeral));
  }
  await page.close();
});

test.describe("in Arabic", () => {
  test.use({ locale: "ar" });
  test("the layout runs from the right, while the board, the arrows and the times do not", async ({ game, page }) => {
    const words = wordsOf("ar");
    await game.open("mode=slide&grid=3x2&board=0,1,2,5,3,4");
    const left = async (locator) => (await locator.boundingBox()).x;
    expect(await left(game.radio(words.Swap))).toBeGreaterThan(await left(game.radio(words.Slide)));
    expect(await left(game.board)).toBeGreaterThan(await left(game.button(words.Start)));
    await game.press(words.Start);
    await game.has("phase", "playing");
    await expect(page.getByRole("heading", { level: 1 })).toContainText("\u20663×2\u2069");
    expect(await left(game.tile(0))).toBeLessThan(await left(game.tile(1)));
    await expect(game.timer).toHaveCSS("direction", "ltr");
    await page.keyboard.press("ArrowLeft");
    await game.shows([0, 1, 2, 3, 5, 4]);
    await game.tap(5);
    await game.has("phase", "won");
  });
});
