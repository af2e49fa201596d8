// Real pictures, from a stand-in for Wikimedia Commons.

import { readFileSync } from "node:fs";
import { COMMONS_HOSTS, standInForCommons } from "../../scripts/lib/commons.js";
import { copyLink, savePoster, screenshotOf } from "./sending.js";
import { expect, fixture, PHONE, test } from "./support.js";
import { PNG } from "pngjs";

const body = readFileSync(fixture("card.png"));
const FOX = {
  name: "Red fox (1).jpg",
  title: 'Fox <div style="display: none">label QS:Len</div>',
  artist: '<a href="//a.example">Åse</a> <img src="https://a.example/x"><script>window.ran=1</script>&lt;b&gt;',
  body,
};
const FILES = [FOX, ...Array.from({ length: 999 }, (_, at) => ({ name: `Bird ${at + 1}.jpg`, body }))];
const CREDIT = /Fox.*Åse <b>.*CC BY-SA 4\.0/;

function standIn({ page }) {
  page.context().standIns.push(...COMMONS_HOSTS);
  return standInForCommons(page.context(), FILES);
}

async function search({ page }, words) {
  await page.getByRole("searchbox").fill(words);
  await page.keyboard.press("Enter");
}

const credit = ({ page }) => page.locator(".credit");

test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

test("nothing is asked until a shelf is opened, and its picture is credited, kept and resumed", async ({
  game,
  page,
}) => {
  const commons = await standIn(game);
  await game.open();
  await game.press("Pictures");
  await expect(page.locator(".themes > *")).toHaveCount(12);
  expect([await game.violations(), commons.requests]).toEqual([[], []]);
  await game.button("Animals").tap();
  await expect(page.locator(".found > *").first()).toHaveAccessibleName("Fox");
  expect(await game.violations()).toEqual([]);
  await game.button("Fox").tap();
  await game.has("picture", "own");
  await expect(credit(game)).toHaveText(CREDIT);
  await expect(page.getByRole("link", { name: "Fox" })).toHaveAttribute("href", /commons.wikimedia.org.*curid=1$/);
  expect(commons.requests.at(-1).url()).toContain("/1280/");
  for (const request of commons.requests) {
    const headers = await request.allHeaders();
    expect([headers.referer, "api-user-agent" in headers]).toEqual([undefined, request.url().includes("api.php")]);
  }

  commons.trouble = "abort";
  await game.start();
  await game.tap(0, 1);
  await game.reload();
  await page.emulateMedia({ media: "print" });
  await expect(credit(game)).toBeVisible();
  await expect(credit(game)).toHaveText(/BY-SA 4\.0.*commons\.wikimedia\.org/, { useInnerText: true });
  await page.emulateMedia({ media: "screen" });
  await game.win();
  await expect(credit(game)).toBeVisible();
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Save picture")]);
  expect(download.suggestedFilename()).toMatch(/^Fox - Åse.*CC BY-SA 4\.0\.jpg$/);
});

test("its link is short and can be raced, and a poster and a backup carry its credit", async ({ game, friend }) => {
  await Promise.all([standIn(game), standIn(friend)]);
  await game.start("grid=2x2&seed=1&commons=Red_fox_(1).jpg");
  await game.win();
  await game.press("Share");
  const link = await copyLink(game);
  expect(link).toMatch(/&commons=Red_fox_%281%29\.jpg&run=[\w-]{1,30}$/);
  const poster = await savePoster(game);
  const foot = PNG.sync.read(
    (await screenshotOf(game, poster, { width: 900, height: 40 }, "position: fixed; bottom: 0")).buffer,
  );
  expect(foot.data.filter((level, at) => at % 4 === 1 && level > 200).length).toBeGreaterThan(500);

  await friend.open();
  await friend.offer({ name: "poster.jpg", mimeType: "image/jpeg", buffer: poster });
  await expect(friend.button("Watch")).toBeVisible();
  await expect(credit(friend)).toHaveText(CREDIT);
});

test("a backup carries a picture's credit, and so does a crop, which is sent as a photo", async ({ game, friend }) => {
  await standIn(game);
  await game.open();
  await game.press("Pictures");
  await search(game, "https://commons.wikimedia.org/wiki/File:Red_fox_(1).jpg");
  await game.has("picture", "own");
  await game.press("Settings");
  const buffer = await game.download("Export");
  await friend.open();
  await friend.offer({ name: "tessera-backup.zip", mimeType: "application/zip", buffer });
  await expect(credit(friend)).toHaveText(CREDIT);

  await game.press("Close");
  await game.press("Fill my screen");
  await expect(game.dialog).toBeHidden();
  await expect.poll(async () => (await game.board.boundingBox()).width).toBeLessThan(340);
  await game.press("For a friend");
  await friend.page.goto(await copyLink(game));
  await expect(friend.page.getByRole("heading", { name: "A puzzle for you" })).toBeVisible();
  await expect(credit(friend)).toHaveText(CREDIT);
});

test("a shelf goes on with few tiles at a time, Back leaves it, and it is found as it was left", async ({
  game,
  page,
}) => {
  const commons = await standIn(game);
  await game.open();
  await game.press("Pictures");
  await game.press("Birds");
  await game.button("Fox").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await expect(game.button("Bird 3")).toBeFocused();
  await page.mouse.move(200, 500);
  await expect(async () => {
    await page.mouse.wheel(0, 500);
    await expect(game.button("Bird 143")).toBeVisible({ timeout: 30 });
  }).toPass({ intervals: [10] });
  expect(await page.locator(".found > *").count()).toBeLessThan(25);
  await game.button("Bird 143").scrollIntoViewIfNeeded();
  await game.button("Bird 143").hover();
  await page.goBack();
  await expect(game.dialog).toBeHidden();
  await game.press("Pictures");
  await expect(game.button("Bird 143")).toBeInViewport();
  const searches = commons.requests.map((request) => request.url()).filter((url) => url.includes("gsrsearch"));
  expect(new Set(searches).size).toBe(searches.length);
  await game.press("All pictures");
  await expect(game.button("Castles")).toBeVisible();
});

test("each failure of a search has its message and a way on", async ({ game, page, context }) => {
  const commons = await standIn(game);
  await game.open();
  await game.press("Pictures");
  await game.button("Animals").waitFor();
  await game.freezeTime();
  await search(game, "nothing like it");
  await expect(game.notice("No pictures were found for “nothing like it”")).toBeVisible();
  await search(game, "nude");
  await expect(game.notice("No pictures were found for “nude”")).toBeVisible();
  expect(commons.requests).toHaveLength(1);

  commons.trouble = { json: { error: { code: "internal_api_error", info: "<b>Oops</b>" } } };
  await search(game, "fox");
  await expect(game.alert).toContainText("answered with an error");
  commons.trouble = "abort";
  await context.setOffline(true);
  await game.button("Try again").press("Enter");
  await expect(game.alert).toContainText("You are offline");
  await context.setOffline(false);
  commons.trouble = "hang";
  await game.button("Try again").press("Enter");
  await expect.poll(() => commons.requests.length).toBe(4);
  await page.clock.runFor(1000);
  await expect(game.dialog.getByRole("progressbar")).toBeVisible();
  await page.clock.runFor(20_000);
  await expect(game.alert).toContainText("took too long");

  commons.trouble = { status: 429, headers: { "retry-after": "90" } };
  await game.button("Try again").press("Enter");
  await expect(game.alert).toContainText("Try again in 1 min 30 s");
  commons.trouble = undefined;
  await page.clock.runFor(60_000);
  await game.button("Try again").press("Enter");
  await expect(game.alert).toContainText("Try again in 30 s");
  expect(commons.requests).toHaveLength(5);
  await page.clock.runFor(30_000);
  await game.button("Try again").press("Enter");
  await expect(game.button("Fox")).toBeVisible();
});

test("a link whose file is gone or slow leaves a game to play", async ({ game, page }) => {
  const commons = await standIn(game);
  await game.open("commons=Gone.jpg");
  await expect(game.alert).toContainText("no longer on Wikimedia Commons");
  commons.trouble = "hang";
  await page.goto(`${game.url}?again#/play?commons=Bird_1.jpg`);
  await game.press("Cancel");
  await game.start();
});
