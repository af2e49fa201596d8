// Every mode in the ways to play that need a browser. The others are in src/flow/tests/every_mode.rs.

import { readFileSync } from "node:fs";
import { COMMONS_HOSTS, standInForCommons } from "../../scripts/lib/commons.js";
import { CUTS, MODES } from "../../scripts/lib/monkey.js";
import { serve } from "../../scripts/lib/serve.js";
import { placeByMouse } from "./pieces.js";
import { copyLink, playTogether, seated, test as withRelay } from "./relayed.js";
import { expect, fixture, Game, test } from "./support.js";

/** A deal of each mode, and the cells whose taps win it. */
const DEALS = {
  swap: ["grid=3x2&board=1,0,2,3,4,5", [0, 1]],
  slide: ["grid=3x2&board=0,1,2,3,5,4", [5]],
  join: ["grid=3x2&board=2,1,0,3,4,5", [0, 2]],
  loop: ["grid=3x2&board=1,2,0,3,4,5", [0, 1]],
  jigsaw: ["grid=2x2&seed=1"],
};

/** The controls, and the board, that are not wholly on screen. */
const offScreen = (page) =>
  page.locator("main button:visible, [data-board]").evaluateAll((all) =>
    all
      .filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
      })
      .map((element) => element.ariaLabel ?? element.textContent),
  );

/** `open` shows a deal's preview, and gives whoever is to play it. */
async function winEveryMode(player, start = "Start", open = (query) => player.open(query).then(() => player)) {
  for (const mode of MODES) {
    await test.step(mode, async () => {
      const [deal, taps] = DEALS[mode];
      const game = await open(`mode=${mode}&${deal}`);
      await game.press(start);
      await game.has("phase", "playing");
      await game.settled();
      await expect.poll(() => offScreen(game.page)).toEqual([]);
      // So that the first move is no second tap of the one on Start.
      await game.page.keyboard.press("Shift");
      await (taps ? game.tap(...taps) : placeByMouse(game));
      await game.has("phase", "won");
      await expect.poll(() => offScreen(game.page)).toEqual([]);
    });
  }
}

test("every mode fits the screen and is won with Large", async ({ game, page }) => {
  await game.open();
  await game.press("Settings");
  await game.dialog.getByLabel("Large").check();
  await game.press("Close");
  await expect(page.locator("html")).toHaveAttribute("data-size", "large");
  await winEveryMode(game);
});

test.describe("from right to left", () => {
  test.use({ locale: "ar" });
  test("every mode fits the screen and is won by the same moves", async ({ game, page }) => {
    await winEveryMode(game, "ابدأ");
    await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  });
});

test("every mode offers Print, which gives one page with a picture", async ({ game, page }) => {
  for (const mode of MODES) {
    await game.start(`mode=${mode}&${DEALS[mode][0]}`);
    await game.press("Menu");
    await expect(game.button("Print"), mode).toBeVisible();
    const pdf = (await page.pdf()).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), mode).toHaveLength(1);
    expect(pdf.includes("/Subtype /Image"), mode).toBe(true);
  }
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });
  test("every mode is won, though none was played before", async ({ page }) => {
    const site = await serve("dist");
    const game = new Game(page, site.url);
    await game.open();
    await page.waitForSelector("html[data-offline=ready]", { timeout: 30_000 });
    site.close();
    await page.reload();
    await game.has("phase", "preview");
    await winEveryMode(game);
  });
});

/** Each place that a picture comes from, as a link has it. */
const SOURCES = ["picture=glass-81234-3x4", "commons=Card.jpg", "src=preview.jpg&credit=QnkgbWU"];

async function withCommons({ page }) {
  page.context().standIns.push(...COMMONS_HOSTS);
  await standInForCommons(page.context(), [{ name: "Card.jpg", body: readFileSync(fixture("card.png")) }]);
}

test("every mode is won on a picture from Commons or an address", async ({ game }) => {
  await withCommons(game);
  let turn = 0;
  await winEveryMode(game, "Start", async (query) => {
    await game.open(`${query}&${SOURCES[1 + (turn++ % 2)]}`);
    await expect(game.page.locator(".credit")).toBeVisible();
    await game.has("phase", "preview");
    return game;
  });
});

withRelay("every mode is won from a short gift", async ({ visit }) => {
  const [sender, friend] = [await visit(), await visit()];
  await sender.open();
  await sender.choose("card.png");
  await winEveryMode(friend, "Start", async (query) => {
    await sender.open(query);
    await sender.pick("My picture");
    await sender.press("For a friend");
    await friend.page.goto(await copyLink(sender));
    await friend.has("mode", new URLSearchParams(query).get("mode"));
    return friend;
  });
});

withRelay("every cut and every source of a picture is won at a shared table", async ({ visit }) => {
  const [maker, guest] = [await visit(undefined, {}, withCommons), await visit()];
  for (const [turn, cut] of CUTS.entries()) {
    await maker.open(`mode=jigsaw&grid=2x2&seed=1&cut=${cut}&turn=${turn % 2}&${SOURCES[turn]}`);
    await maker.has("phase", "preview");
    // The guest has no stand-in for Commons, and so must not ask it.
    await guest.page.goto(await playTogether(maker));
    await seated(guest, 2);
    await expect(guest.page.locator(".credit")).toHaveCount(turn ? 1 : 0);
    await placeByMouse(guest);
    for (const game of [maker, guest]) await game.has("phase", "won");
    await expect.poll(() => offScreen(guest.page)).toEqual([]);
  }
});
