import { mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, fixture, test } from "./support.js";

const named = (content) => ({ name: "backup", mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const importFile = (game, file) => game.dialog.getByLabel("Import").setInputFiles(file);
const FIRST_FORM = readFileSync(fixture("stored/backup-v1.json"), "utf8");

/** Unpacks a backup as it was exported: not compressed, and with each size in front of its file. */
function unpack(zip, folder) {
  const paths = [];
  for (let at = 0; zip.readUInt32LE(at) === 0x04034b50;) {
    const nameEnd = at + 30 + zip.readUInt16LE(at + 26);
    const start = nameEnd + zip.readUInt16LE(at + 28);
    const path = join(folder, zip.toString("utf8", at + 30, nameEnd));
    at = start + zip.readUInt32LE(at + 18);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, zip.subarray(start, at));
    paths.push(path);
  }
  return paths;
}

async function dropFromDisk(page, files) {
  const input = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await input.send("Input.dispatchDragEvent", {
      type,
      x: 99,
      y: 99,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

async function openSettings(game) {
  await game.open();
  await game.press("Settings");
}

test("a backup adds its records, settings, pictures and unfinished games to another device's, once", async ({
  game,
  friend,
}) => {
  for (const [player, picture, setting] of [
    [game, "exif-6.jpg", "Hide the timer"],
    [friend, "grey.jpg", "Dark"],
  ]) {
    await player.open("mode=swap&grid=2x2");
    await player.choose(picture);
    await player.start();
    await player.win();
    await player.press("New puzzle");
    await player.press("Settings");
    await player.dialog.getByLabel(setting).click();
    await player.press("Close");
  }
  await game.open("grid=4x4&seed=1");
  await game.choose("card.png");
  await game.press("Crop");
  await game.radio("Square").check();
  await game.press("Done");
  await expect(game.dialog).toHaveCount(0);
  await game.start();
  await game.tap(0, 5);
  const tiles = await game.tiles();
  await game.press("Settings");
  await expect(game.dialog).toContainText("No backup has been made");
  const backup = await game.download("Export");
  await expect(game.notice("that you cropped away")).toBeVisible();
  await expect(game.dialog).toContainText(/Last backup: .*20\d\d/);
  await friend.press("Settings");
  for (let time = 0; time < 2; time++) {
    await importFile(friend, named(backup));
    await expect(friend.notice("2 games and 2 pictures")).toBeVisible();
    await friend.button("Dismiss").press("Enter");
  }
  await expect(friend.dialog).toContainText("No backup has been made");
  for (const name of ["Dark", "Hide the timer"]) await expect(friend.dialog.getByLabel(name)).toBeChecked();
  await friend.press("Close");
  await friend.hasOwnPictures(3);
  await friend.press("Records");
  await expect(friend.dialog).toContainText("2 games");
  await friend.press("Close");
  await friend.page.getByRole("button", { name: /^Continue/ }).click();
  await friend.shows(tiles);
  await friend.has("picture", "own");
});

test("a backup of the first form reads the same after an editor has saved it", async ({ game }) => {
  const text = `\ufeff${JSON.stringify(JSON.parse(FIRST_FORM), null, 2).replaceAll("\n", "\r\n")}`;
  await openSettings(game);
  await importFile(game, named(Buffer.from(text, "utf16le")));
  await expect(game.notice("1 picture")).toBeVisible();
});

test("a backup that is dropped on the page is imported", async ({ game, page }) => {
  for (const [file, count] of [
    ["stored/backup-v1.json", "1 picture"],
    ["stored/backup-v2.zip", "2 pictures"],
  ]) {
    await game.open();
    await page.dispatchEvent("body", "drop", { dataTransfer: await game.transfer(file) });
    await expect(game.notice(count)).toBeVisible();
  }
});

test("an unpacked backup is imported as a folder or as its files, chosen or dropped", async ({ game, page }, info) => {
  const folder = info.outputPath("tessera-backup");
  const files = unpack(readFileSync(fixture("stored/backup-v2.zip")), folder);
  await openSettings(game);
  for (const offer of [
    () => game.dialog.getByLabel("Choose an unpacked backup").setInputFiles(folder),
    () => importFile(game, files),
    () => dropFromDisk(page, [folder]),
    () => dropFromDisk(page, files),
  ]) {
    await offer();
    await expect(game.notice("2 pictures")).toBeVisible();
    await game.button("Dismiss").press("Enter");
    await expect(game.notice("2 pictures")).toHaveCount(0);
  }
});

test("a backup that is not whole brings what it has, and names the rest", async ({ game }, info) => {
  const zip = readFileSync(fixture("stored/backup-v2.zip"));
  const [index] = unpack(zip, info.outputPath("tessera-backup"));
  await openSettings(game);
  await importFile(game, index);
  await expect(game.alert).toContainText("and 0 pictures. Missing or damaged: 2 pictures");
  await importFile(game, named(zip.subarray(0, 80_000)));
  await expect(game.alert).toContainText("and 1 picture. Missing or damaged: 1 picture");
});

test("an export that storage fails names what it lacks, and does not count as a backup", async ({ game, page }) => {
  await openSettings(game);
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("", "UnknownError");
    };
  });
  await game.download("Export");
  await expect(game.alert).toContainText("results, replays of won games, which could not be read");
  await expect(game.dialog).toContainText("No backup has been made");
});

test("a wrong file is refused with the reason, and changes nothing", async ({ game }) => {
  await openSettings(game);
  const before = await game.stored();
  for (const [file, reason] of [
    [fixture("card.png"), "not a Tessera backup"],
    [named(FIRST_FORM.slice(0, -50)), "damaged or incomplete"],
    [named(FIRST_FORM.replace('"version":1', '"version":7')), "newer version"],
    [fixture("repacked/password.zip"), "locked with a password"],
    [fixture("repacked/backup.7z"), "packed as 7z"],
    [named(readFileSync(fixture("stored/backup-v2.zip")).subarray(0, 200)), "damaged or incomplete"],
  ]) {
    await importFile(game, file);
    await expect(game.alert).toContainText(reason);
  }
  expect(await game.stored()).toEqual(before);
});

test("a wrong file of 500 MB is refused from its first bytes", async ({ game, page }, info) => {
  await page.addInitScript(() => {
    window.bytesRead = 0;
    const count = (owner, name, size) => {
      const read = owner[name];
      owner[name] = function (...given) {
        window.bytesRead += size(this, ...given);
        return read.apply(this, given);
      };
    };
    for (const name of ["arrayBuffer", "text", "stream"]) count(Blob.prototype, name, (blob) => blob.size);
    count(FileReader.prototype, "readAsArrayBuffer", (_, blob) => blob.size);
  });
  const path = info.outputPath("film.mp4");
  writeFileSync(path, "film");
  truncateSync(path, 500e6);
  await openSettings(game);
  await importFile(game, path);
  await expect(game.alert).toContainText("not a Tessera backup");
  const bytesRead = await page.evaluate(() => window.bytesRead);
  expect(bytesRead > 0 && bytesRead < 2e6, `${bytesRead} bytes`).toBe(true);
});

test("Import shows its progress, and says how many pictures storage refused", async ({ game, page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    new MutationObserver(
      () => (window.progress ??= document.body?.textContent.match(/Importing picture . of ./)?.[0]),
    ).observe(document, { subtree: true, childList: true });
  });
  await openSettings(game);
  await importFile(game, fixture("stored/backup-v2.zip"));
  await expect(game.alert).toContainText("could not be stored: 2 pictures");
  expect(await page.evaluate(() => window.progress)).toMatch(/of 2$/);
});

test("a picture added in one tab shows in another, and is in that one's backup", async ({ game, friend }) => {
  await game.open();
  const other = await game.newTab();
  await other.open();
  await other.choose("card.png");
  await game.hasOwnPictures(1);
  await game.press("Settings");
  await openSettings(friend);
  await importFile(friend, named(await game.download("Export")));
  await expect(friend.notice("1 picture")).toBeVisible();
});
