// A gift, from the sender's share sheet to the receiver's keeping it.

import { readFileSync } from "node:fs";
import { compose, copyLink, grainyCard, savePoster, screenshotOf } from "./sending.js";
import { expect, PHONE, test } from "./support.js";

const NAME = "<i>Åse</i>";
const SCREEN = { width: 1170, height: 2532 };

test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, url, files }) => (window.shared = { text, url, bytes: files?.[0].size });
  }),
);

async function send(game, button) {
  await game.press(button);
  return game.page.evaluate(() => window.shared);
}

async function wrap(game, photo, surprise) {
  await game.open("grid=2x2&board=3,2,1,0");
  await game.choose(photo);
  await compose(game, "Gratulerer!", surprise);
  await game.dialog.getByLabel("Your name").fill(NAME);
}

test("a built-in picture's first offer is a short link", async ({ game }) => {
  await game.open("picture=fox");
  await game.press("For a friend");
  await expect(game.dialog.locator(".way button").first()).toHaveText("Send link");
  const { text, url } = await send(game, "Send link");
  expect([text, url]).toEqual([
    expect.stringContaining("puzzle for you"),
    expect.stringMatching(/^.{1,120}picture=fox$/),
  ]);
});

test("a poster is small, has steps and goes alone, and its link asks for it until the gift is won", async ({
  game,
  page,
  friend,
}) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = "";
    CanvasRenderingContext2D.prototype.fillText = function (text, ...where) {
      window.drawn += ` ${text}`;
      fillText.call(this, text, ...where);
    };
  });
  await wrap(game, grainyCard(120), false);
  const { text, bytes } = await send(game, "Send poster");
  expect(bytes).toBeLessThan(600_000);
  expect(text).toBeUndefined();
  await game.press("Copy short link");
  await expect(game.notice("Link copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(await page.evaluate(() => window.drawn)).toMatch(/1\. Save.*2\. Open.*3\. Choose.*games\/puzzle/);

  await friend.page.goto(link);
  await friend.page.reload();
  await expect(friend.page.getByText("Choose the poster")).toBeVisible();
  await expect(friend.page.getByRole("listitem")).toHaveText([/^Go back/, /Save/, /^Come back/]);
  const poster = { name: "poster.jpg", mimeType: "image/jpeg", buffer: await savePoster(game) };
  const [chooser] = await Promise.all([friend.page.waitForEvent("filechooser"), friend.tap(0)]);
  await chooser.setFiles(poster);
  await friend.has("picture", "own");
  await friend.page.reload();
  await expect(friend.page.getByText(`From ${NAME}`)).toBeVisible();
  await friend.start();
  await friend.has("picture", "own");
  await friend.win();
  await friend.press("New puzzle");
  await friend.page.goto(link);
  await expect(friend.page.getByRole("heading", { name: "Gratulerer!" })).toBeVisible();
});

test("a poster is read from a screenshot, and one that is cut says so", async ({ game, friend }) => {
  await wrap(game, "card.png", true);
  const poster = await savePoster(game);
  await friend.open();
  await friend.offer(await screenshotOf(friend, poster, SCREEN, "width: 800px; margin: -300px 40px"));
  await expect(friend.alert).toContainText("could not be read");
  await friend.has("picture", /^ink-/);
  await friend.offer(
    await screenshotOf(friend, poster, SCREEN, "width: 800px; margin: 700px 40px; border-radius: 30px"),
  );
  await expect(friend.page.getByText(`From ${NAME}`)).toBeVisible();
  await friend.start();
  await friend.win();
  expect(await friend.quarters()).toBe("RGBY");
});

test("the sender sees the very picture that a link brings, as a WebP", async ({ game }) => {
  await wrap(game, grainyCard(20), false);
  const photo = Buffer.from((await copyLink(game)).match(/photo=([\w-]+)/)[1], "base64url");
  const shown = game.dialog.getByRole("img", { name: "Picture", exact: true });
  expect(await shown.getAttribute("src")).toBe(`data:image/webp;base64,${photo.toString("base64")}`);
  await expect(game.dialog).toContainText(
    `arrives like this, at ${await shown.evaluate((image) => image.naturalWidth)} ×`,
  );
});

test("the message is the headline; the photo is saved, one is sent back, and the gift is kept and backed up", async ({
  game,
  friend,
}) => {
  await wrap(game, "card.png", false);
  await friend.page.goto(await copyLink(game));
  await friend.start();
  await friend.win();
  await expect(friend.page.getByRole("heading", { level: 2 })).toHaveText("Gratulerer!");
  await expect(friend.page.getByText(/points|stars/)).toHaveCount(0);
  expect((await friend.download("Save photo")).toString("hex", 0, 2)).toBe("ffd8");
  await friend.press("Send one back");
  await expect(friend.dialog.getByLabel("Message")).toHaveValue("");
  await friend.press("Close");
  await friend.press("Settings");
  const backup = await friend.download("Export");

  await game.press("Close");
  await game.offer({ name: "backup.zip", mimeType: "application/zip", buffer: backup });
  await expect(game.notice("Imported")).toBeVisible();
  await game.press("Gifts");
  await game.page.getByRole("button", { name: `From ${NAME}` }).click();
  await expect(game.page.getByRole("heading", { name: "Gratulerer!" })).toBeVisible();
  expect(await game.quarters()).toBe("RGBY");
});

test("the sender starts the deal that the friend was sent", async ({ game, friend }) => {
  await game.open("grid=4x4");
  await game.press("For a friend");
  await friend.page.goto(await copyLink(game));
  await friend.start();
  await game.press("Close");
  await game.start();
  await game.shows(await friend.tiles());
});

test("the page names a preview card that the site has", async ({ game, page }) => {
  await game.open();
  const content = (name) => page.getAttribute(`meta[property="og:${name}"]`, "content");
  expect(await content("title")).toContain("Tessera");
  const card = await page.request.get(new URL(await content("image"), game.url).href);
  expect(await card.body()).toEqual(readFileSync("assets/preview.jpg"));
});
