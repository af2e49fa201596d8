import { readFileSync } from "node:fs";
import { compose, copyLink, grainyCard, pictureOn, recompress, savePoster, scan, screenshotOf } from "./sending.js";
import { expect, pixel, test } from "./support.js";
import { PNG } from "pngjs";

const MESSAGE = "<b>Gratulerer</b> 生日快乐 🎂 & مبروك";
const TWO_SWAPS = "mode=swap&grid=2x2&board=3,2,1,0";

test.beforeEach(({ context }) => context.grantPermissions(["clipboard-read", "clipboard-write"]));

test("a link gives a friend the same puzzle, and their win compares the two", async ({ game, friend }) => {
  await game.start("mode=swap&grid=3x2&picture=fox");
  const dealt = await game.tiles();
  await game.win();
  const [time, moves] = [await game.timer.textContent(), await game.number("moves")];
  await game.press("Share");
  const link = await copyLink(game);
  expect(link.startsWith(`${game.url}#/play?`)).toBe(true);
  expect(scan(await recompress(game.page, await savePoster(game)))).toBe(link);

  await friend.page.goto(link);
  await expect(friend.page.getByText(`To beat: ${time} · ${moves} move`)).toBeVisible();
  await friend.start();
  await friend.has("picture", "fox");
  await friend.shows(dealt);
  await friend.win();
  await expect(friend.page.getByText(/You were .*, with as many moves/)).toBeVisible();
  await expect(friend.page.getByText(`Your friend: ${time}`)).toBeVisible();
});

test("an own photo travels in the link, and the game it finds is kept", async ({ game, friend }) => {
  await game.open(TWO_SWAPS);
  await game.choose(grainyCard(34));
  await game.start();
  await game.win();
  await game.press("Share");
  await expect(game.dialog).toContainText(/For a chat or an e-mail.*poster.*one long link.*Outlook/);
  const link = await copyLink(game);
  expect(link.length).toBeGreaterThan(52_000);
  expect(link.length).toBeLessThanOrEqual(60_000);

  await friend.start("mode=swap&grid=3x3&seed=1");
  await friend.tap(0, 1);
  await friend.page.goto(link.slice(0, 4000));
  await expect(friend.alert).toContainText("cut short");
  await friend.page.goto(link);
  await friend.has("picture", "own");
  expect(await friend.quarters()).toBe("RGBY");
  await friend.start();
  await friend.reload();
  await friend.shows([3, 2, 1, 0]);
  await friend.win();
  await friend.press("New puzzle");
  await friend.hasOwnPictures(1);
  await friend.page.getByRole("button", { name: "Continue" }).click();
  await friend.has("moves", 1);
});

test("a photo in a link passes the same checks as a file", async ({ game }) => {
  const bomb = readFileSync("tests/fixtures/900-megapixels.png").subarray(0, 2000).toString("base64url");
  await game.open(`grid=3x3&photo=${bomb}`);
  await expect(game.alert).toContainText("30000 × 30000");
  await game.start();
});

test("an own photo's code asks for the poster, which plays even recompressed", async ({ game, friend }) => {
  await game.open(TWO_SWAPS);
  await game.choose("exif-8.jpg");
  await game.start();
  await game.win();
  await game.press("Share");
  const poster = await recompress(game.page, await savePoster(game));

  await friend.page.goto(scan(poster));
  await expect(friend.page.getByText("Choose the poster")).toBeVisible();
  await friend.offer("card.png");
  await expect(friend.alert).toContainText("not this puzzle’s poster");
  await friend.offer(poster);
  await friend.has("picture", "own");
  const { width, height } = await friend.board.boundingBox();
  expect([await friend.quarters(), (width / height).toFixed(2)]).toEqual(["RGBY", "1.50"]);
  await friend.start();
  await friend.shows([3, 2, 1, 0]);
});

test("a surprise stays hidden, and its message stays text, until the win", async ({ game, friend }) => {
  await game.open("mode=swap&grid=3x3&seed=1&picture=koi");
  await compose(game, MESSAGE, true);
  await friend.page.goto(await copyLink(game));
  await expect(friend.page.getByText("The picture is a surprise")).toBeVisible();
  const images = friend.page.locator("img[src]");
  await expect(images).toHaveCount(0);
  await friend.start();
  await friend.tap(0, 1);
  await friend.press("New puzzle");
  await expect(friend.page.getByRole("button", { name: "Continue" }).locator("img")).toHaveCount(0);
  await friend.page.getByRole("button", { name: "Continue" }).click();
  await friend.has("phase", "playing");
  await friend.reload();
  await friend.page.keyboard.press("v");
  await expect(friend.button("Peek")).toBeDisabled();
  await expect(images).toHaveCount(9);
  await expect(friend.page.getByText("Gratulerer")).toHaveCount(0);
  await friend.win();
  await expect(friend.page.getByText(MESSAGE)).toBeVisible();
});

test("a surprise poster shows nothing of its picture, and choosing it alone puts it together", async ({
  game,
  friend,
}) => {
  await game.open(TWO_SWAPS);
  await game.choose("card.png");
  await compose(game, MESSAGE, true);
  const poster = await savePoster(game);
  const shown = await pictureOn(game, poster);
  // In the picture, a piece nearly always has the colour of the next; and none has its own colour here.
  const pieces = Array.from({ length: 260 }, (_, at) =>
    pixel(shown, ((at % 20) + 0.5) / 20, (Math.floor(at / 20) + 0.5) / 13),
  );
  const isLike = (a, b) => a.every((level, channel) => Math.abs(level - b[channel]) < 30);
  expect(pieces.slice(1).filter((piece, at) => isLike(piece, pieces[at])).length).toBeLessThan(90);
  expect(pieces.filter(([red, green, blue]) => red > 150 && green + blue < 140)).toEqual([]);

  await friend.open();
  await friend.offer(await recompress(game.page, poster));
  await expect(friend.page.getByText("The picture is a surprise")).toBeVisible();
  await friend.start();
  await friend.win();
  expect(await friend.quarters()).toBe("RGBY");
  await expect(friend.page.getByText(MESSAGE)).toBeVisible();
});

test("a poster with a dense code is read at 540 px, and one too small to read says so", async ({ game, friend }) => {
  await game.open(TWO_SWAPS);
  await game.choose("card.png");
  await compose(game, "谜".repeat(120), false);
  const poster = await savePoster(game);
  await friend.open();
  await friend.offer(await recompress(game.page, poster, 200));
  await expect(friend.alert).toContainText("looks like a puzzle’s poster");
  await friend.offer(await recompress(game.page, poster, 540));
  await expect(friend.page.getByText("A message waits behind it")).toBeVisible();
  await expect(friend.page).toHaveURL(/poster=/);
});

test("a result that had help says so to the friend", async ({ game, friend }) => {
  await game.start(TWO_SWAPS);
  await game.press("Solve");
  await game.press("Share");
  await friend.page.goto(await copyLink(game));
  await expect(friend.page.getByText(/To beat: .* 2 moves · Assisted/)).toBeVisible();
});

test("a message being written outlasts its dialog", async ({ game }) => {
  await game.open();
  await compose(game, MESSAGE, true);
  await game.press("Close");
  await game.radio("Hard").check();
  await game.press("For a friend");
  await expect(game.dialog.getByLabel("Message")).toHaveValue(MESSAGE);
  expect(await copyLink(game)).toMatch(/message=.*grid=6x6.*surprise=1/);
});

test("the densest code scans; a longer message is pointed out and still travels by link", async ({ game, friend }) => {
  await game.open("mode=swap&grid=2x2&seed=1");
  await compose(game, "谜".repeat(132), false);
  expect(scan(await recompress(game.page, await savePoster(game)))).toBe(await copyLink(game));
  await game.dialog.getByLabel("Message").fill("🎂".repeat(201));
  await expect(game.alert).toContainText("longer than 200");
  await expect(game.button("Copy link")).toBeDisabled();
  await game.dialog.getByLabel("Message").fill("🎂".repeat(200));
  await expect(game.alert).toContainText("too long for the poster");
  await expect(game.button("Save poster")).toBeDisabled();
  await game.press("Dismiss");
  await friend.page.goto(await copyLink(game));
  await friend.start();
  await friend.win();
  await expect(friend.page.getByText("🎂".repeat(200))).toBeVisible();
});

test("a black logo on a clear ground shows on the poster", async ({ game }) => {
  await game.open();
  await game.choose("black-logo-on-clear.png");
  await compose(game, "", false);
  const shot = await screenshotOf(game, await savePoster(game), { width: 1200, height: 1840 });
  const png = PNG.sync.read(shot.buffer);
  const across = Array.from({ length: 80 }, (_, at) => pixel(png, 0.1 + at / 100, 0.385)[1]);
  expect(Math.max(...across) - Math.min(...across)).toBeGreaterThan(200);
});

test("whatever the share sheet does, the poster can still be saved", async ({ game, page }) => {
  await page.addInitScript(() => {
    const outcomes = [null, "AbortError", "NotAllowedError"];
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = ({ files }) => {
      const error = outcomes[window.shared.push(files[0].type) - 1];
      return new Promise((_, reject) => error && reject(new DOMException("", error)));
    };
  });
  await game.open();
  await compose(game, "", false);
  await game.press("Send poster");
  await game.press("Send poster");
  expect(await page.evaluate(() => window.shared)).toEqual(["image/jpeg", "image/jpeg"]);
  await expect(game.alert).toHaveCount(0);
  await game.press("Send poster");
  await expect(game.alert).toContainText("Save the poster");
  expect(scan({ buffer: await savePoster(game) })).toContain("#/play?");
});

test("with no clipboard the link is shown, and with garbled read-back no poster is made", async ({ game, page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) => new ImageData(width, height);
  });
  await game.open();
  await compose(game, "", false);
  await expect(game.alert).toContainText("privacy setting");
  await game.press("Copy link");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#\/play\?mode=swap&grid=3x3&seed=\d+/);
});

test("with no clipboard, the link that is shown follows the message and Surprise", async ({ game, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await game.open();
  await game.press("For a friend");
  await game.press("Copy link");
  const link = game.dialog.getByLabel("Link", { exact: true });
  const seed = (await link.inputValue()).match(/seed=\d+/)[0];
  await game.dialog.getByLabel("Message").fill("Hei");
  await game.dialog.getByLabel("Surprise").check();
  for (const part of [/message=SGVp/, /surprise=1/]) await expect(link).toHaveValue(part);
  await game.press("Close");
  await game.press("For a friend");
  await game.press("Copy link");
  await expect(link).toHaveValue(new RegExp(seed));
  await game.press("Close");
  await game.choose("card.png");
  await game.press("For a friend");
  await expect(game.dialog.getByLabel("Message")).toHaveValue("");
});

test("a surprise that is resumed never shows its tiles at home", async ({ game, page }) => {
  await game.start("grid=4x4&seed=1&surprise=1");
  await game.tap(0, 1);
  await game.open("grid=4x4");
  await game.allowMotion();
  await page.evaluate(() =>
    addEventListener("transitionrun", ({ target }) => (window.flew ||= target.matches("[data-tile]"))),
  );
  await page.getByRole("button", { name: /^Continue/ }).click();
  await game.has("phase", "playing");
  await game.settled();
  expect(await page.evaluate(() => window.flew)).toBeFalsy();
});
