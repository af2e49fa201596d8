// What ordinary use must not lose: deleted pictures, files that come together, albums and a gift's draft.

import { readFileSync } from "node:fs";
import { copyLink } from "./sending.js";
import { expect, fixture, painted, PHONE, test } from "./support.js";

test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

/** Its width tells it from the others. */
const photo = (width) => painted(`${width}.png`, width, 400, (x, y) => [x % 256, y % 256, (x * y) % 256]);
const file = (name, as = name) => ({ name: as, mimeType: "", buffer: readFileSync(fixture(name)) });
const widthShown = (game) =>
  game.board
    .locator("img")
    .last()
    .evaluate((image) => image.naturalWidth);
const showsWidth = (game, width) => expect.poll(() => widthShown(game)).toBe(width);
const drop = async (game, ...names) =>
  game.page.dispatchEvent("body", "drop", { dataTransfer: await game.transfer(...names) });
const boxes = (locator) => locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

async function addAlbum(game, photos) {
  await game.open("grid=2x2");
  await game.offer(photos);
  await expect(game.notice(`${photos.length} photos added`)).toBeVisible();
}

/** A HEIC file then takes until the function that this gives is called. */
async function holdDecoder(context) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route("**/decoder_bg.wasm", (route) => released.then(() => route.continue()));
  return release;
}

test("a deleted picture keeps its place, and can be restored there or in a later visit", async ({ game, page }) => {
  await addAlbum(game, [600, 610, 620, 630].map(photo));
  await page.reload();
  await game.press("My pictures");
  const parts = game.dialog.locator(".card, .bin, .list-tools");
  await expect(parts).toHaveCount(9);
  const before = await boxes(parts);
  for (const number of [4, 1]) await game.button(`Delete My picture ${number}`).tap();
  await expect(game.notice("1 picture deleted")).toBeVisible();
  await expect(game.button("Restore My picture 1")).toBeFocused();
  expect(await boxes(parts)).toEqual(before);
  expect(await game.violations()).toEqual([]);
  await page.keyboard.press("Enter");
  await expect(game.button("My picture 1")).toBeEnabled();

  // Another tab sees it once it is stored. An open list keeps its rows, so each look is a fresh one.
  const later = await game.newTab();
  await expect(async () => {
    await later.open();
    await later.press("My pictures");
    await later.press("Recently deleted");
    await expect(later.dialog.getByRole("checkbox")).toHaveCount(1, { timeout: 2000 });
  }).toPass();
  await expect(later.dialog).toContainText("30 days");
  await expect(later.button("Delete for good")).toBeDisabled();
  await later.dialog.getByRole("checkbox").check();
  expect(await later.violations()).toEqual([]);
  await later.press("Restore");
  await later.button("My pictures").click();
  await later.press("My picture 4");
  await showsWidth(later, 630);
});

test("a discarded game keeps its row, with its way back", async ({ game }) => {
  for (const seed of [1, 2]) {
    await game.start(`grid=4x4&seed=${seed}`);
    await game.tap(0, 1);
  }
  await game.open("grid=2x2");
  await game.press("Saved games");
  const bins = game.dialog.locator(".bin");
  await expect(bins).toHaveCount(2);
  const before = await boxes(bins);
  await game.button("Discard").first().tap();
  await expect(game.notice("discarded")).toBeVisible();
  expect(await boxes(bins)).toEqual(before);
  await game.button("Restore").press("Enter");
  await expect(game.button("Discard")).toHaveCount(2);
  await expect(game.notice("discarded")).toHaveCount(0);
});

test("photos and an export wait for those being added, and every bad file is named", async ({ game, context }) => {
  const release = await holdDecoder(context);
  await game.open();
  const bad = ["a", "b", "c", "d", "e"].map((name) => file("notes.jpg", `${name}.jpg`));
  await game.offer([photo(600), file("card.heic"), photo(610), ...bad]);
  await expect(game.notice("Adding photo 2 of 8")).toBeVisible();
  await drop(game, "grey.jpg", "tiny.png");
  await game.press("Settings");
  await game.press("Export");
  const download = game.page.waitForEvent("download");
  release();
  const backup = readFileSync(await (await download).path(), "latin1");
  expect(new Set(backup.match(/pictures\/\w+\.jpg/g)).size).toBe(5);
  await expect(game.alert).toContainText(/Added 5 of 10.*“a.jpg”.*“b.jpg”.*“c.jpg”.*“d.jpg”.*“e.jpg”/);
});

test("a photo that loses the board to a later one is still added", async ({ game, context }) => {
  const release = await holdDecoder(context);
  await game.open();
  await game.offer("card.heic");
  await game.choose(photo(610));
  release();
  await game.hasOwnPictures(2);
  expect(await widthShown(game)).toBe(610);
});

test("a backup among photos is imported in its turn", async ({ game }) => {
  await game.open();
  await game.offer([photo(600), file("stored/backup-v2.zip", "old.zip"), photo(610)]);
  await expect(game.notice("2 photos added")).toBeVisible();
  await game.hasOwnPictures(4);
  await expect(game.alert).toHaveCount(0);
});

test("Cancel names what it leaves out", async ({ game, context }) => {
  await holdDecoder(context);
  await game.open();
  await game.offer([photo(600), file("card.heic"), photo(610)]);
  await expect(game.notice("Adding photo 2 of 3")).toBeVisible();
  await game.press("Settings");
  await game.press("Export");
  await game.press("Cancel");
  await expect(game.alert).toHaveText("Added 1 of 3. Stopped. Left out: card.heic, 610.png, tessera-backup.zip.");
});

test("all the photos that wait from the share sheet are added", async ({ game, page }) => {
  await game.open();
  await page.evaluate(
    async ({ files }) => {
      const inbox = await caches.open(`${new URL(".", location.href)} inbox`);
      for (const photo of files) await inbox.put(`photo-${photo.name}`, new Response(photo));
    },
    await game.transfer("grey.jpg", "tiny.png"),
  );
  await page.reload();
  await game.hasOwnPictures(2);
});

test("Start waits for an album's first photo", async ({ game, context }) => {
  const release = await holdDecoder(context);
  await game.open();
  await game.offer([file("card.heic"), photo(600)]);
  await expect(game.notice("Adding photo 1 of 2")).toBeVisible();
  await game.press("Start");
  release();
  await expect(game.notice("2 photos added")).toBeVisible();
  await game.has("phase", "playing");
  await game.has("picture", "own");
});

test("a cropped photo keeps its place in its album", async ({ game }) => {
  await addAlbum(game, [600, 610, 620].map(photo));
  await game.pick("My picture 2");
  await showsWidth(game, 610);
  await game.press("Crop");
  await game.radio("Square").check();
  await game.press("Done");
  await showsWidth(game, 600);
  await game.start();
  await game.win();
  await game.press("Next");
  await showsWidth(game, 620);
});

test("a photo of an album is cropped from all of its pixels, in a later visit too", async ({ game, page }) => {
  const large = (tint) => painted(`${tint}.png`, 3000, 1800, (x, y) => [x >> 4, y >> 3, tint]);
  await addAlbum(game, [large(0), large(200), photo(600)]);
  const cropSquare = async () => {
    await showsWidth(game, 2048);
    await game.press("Crop");
    await game.radio("Square").check();
    await game.press("Done");
    await showsWidth(game, 1800);
  };
  await cropSquare();
  await page.reload();
  await game.pick("My picture 2");
  await cropSquare();
});

test("a gift's draft outlasts its photo being chosen and a reload, and ends once it is sent", async ({
  game,
  page,
}) => {
  const [message, surprise] = [game.dialog.getByLabel("Message"), game.dialog.getByLabel("Surprise")];
  await game.open();
  await game.press("For a friend");
  await message.fill("Hei");
  await surprise.check();
  await game.dialog.getByLabel("Use my photo").setInputFiles(fixture("card.png"));
  await game.has("picture", "own");
  await expect(message).toHaveValue("Hei");
  await page.reload();
  await game.press("For a friend");
  await expect(message).toHaveValue("Hei");
  expect(await copyLink(game)).toContain("surprise=1");
  await game.press("Close");

  await game.start();
  await game.win();
  await game.press("Share");
  await expect(surprise).toBeChecked();
  await game.press("Close");
  await game.press("New puzzle");
  await game.pick("Balloons");
  await game.press("For a friend");
  await expect(message).toHaveValue("");
  await expect(surprise).not.toBeChecked();
});

test.describe("a browser that may forget", () => {
  const reminder = (game) => game.notice("may erase");
  async function playAPhoto(game) {
    await game.open();
    await game.choose("card.png");
    await game.start();
    await expect(reminder(game)).toHaveCount(0);
    await game.press("New puzzle");
  }

  test("is told of once, without moving the board or Start", async ({ game, page }) => {
    await playAPhoto(game);
    await expect(reminder(game)).toBeInViewport({ ratio: 0.99 });
    const fixed = game.board.or(game.button("Start"));
    const before = await boxes(fixed);
    expect(await game.violations()).toEqual([]);
    await game.press("Got it");
    await expect(reminder(game)).toHaveCount(0);
    expect(await boxes(fixed)).toEqual(before);
    await page.reload();
    await game.has("picture", "own");
    await expect(reminder(game)).toHaveCount(0);
  });

  test("offers its own prompt to install, even one made before the game had loaded", async ({ game, page }) => {
    await page.route("**/page.js", async (route) => {
      await page.evaluate(() => {
        const prompt = async () => (window.prompted = true);
        dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
      });
      await route.continue();
    });
    await playAPhoto(game);
    await game.press("Install");
    await page.waitForFunction(() => window.prompted);
  });

  test("has the steps to install on iOS, and saves a backup", async ({ game, page }) => {
    await page.addInitScript(() => (navigator.standalone = false));
    await playAPhoto(game);
    await expect(reminder(game)).toContainText("tap Share, then Add to Home Screen");
    expect((await game.download("Save a backup")).includes("tessera-backup.json")).toBe(true);
  });

  test("is not mentioned where storage is persistent", async ({ game, page }) => {
    await page.addInitScript(() => (navigator.storage.persisted = async () => true));
    await playAPhoto(game);
    await game.radio("Slide").check();
    await game.has("mode", "slide");
    await expect(reminder(game)).toHaveCount(0);
  });
});
