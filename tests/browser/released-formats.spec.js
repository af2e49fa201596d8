// What a release has stored must open whole in every later one. The fixtures are never edited: a new
// version of a format adds its own.

import { readFileSync } from "node:fs";
import { expect, fixture, test } from "./support.js";

async function expectProgress(game) {
  await expect(game.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await game.pick("My picture");
  await expect.poll(() => game.quarters()).toBe("RGBY");
  for (const [place, text] of [
    ["Records", /Swap 2×22 gamesBest time0:\d\d\.\d\d/],
    ["Levels", /Level 1Swap 2×23 of 3 stars/],
    ["Daily", /Longest: 1 day/],
  ]) {
    await game.press(place);
    await expect(game.dialog).toContainText(text);
    await game.press("Close");
  }
}

for (const version of [1, 2])
  test(`storage of version ${version} opens whole`, async ({ game, page }) => {
    await game.open();
    const restore = async ({ local, cards, jpegs }) => {
      Object.assign(localStorage, local);
      const request = indexedDB.open("tessera");
      request.onupgradeneeded = () => ["cards", "jpegs"].forEach((store) => request.result.createObjectStore(store));
      await new Promise((done) => (request.onsuccess = done));
      const transaction = request.result.transaction(["cards", "jpegs"], "readwrite");
      for (const [id, card] of Object.entries(cards)) {
        transaction.objectStore("cards").put(card, id);
        transaction.objectStore("jpegs").put(Uint8Array.from(atob(jpegs[id]), (byte) => byte.charCodeAt(0)).buffer, id);
      }
      await new Promise((done) => (transaction.oncomplete = done));
    };
    await page.evaluate(restore, JSON.parse(readFileSync(fixture(`stored/browser-v${version}.json`))));
    const tab = await game.newTab();
    await tab.open();
    await tab.press("Resume");
    for (const pair of Object.entries({ picture: "own", mode: "slide", moves: 131 })) await tab.has(...pair);
    await tab.press("Redo");
    await tab.shows([2, 9, 10, 1, 4, 11, 8, 3, 0, 7, 5, 6]);
    await tab.press("New puzzle");
    await expectProgress(tab);
  });

test("a backup of version 1 imports whole", async ({ game }) => {
  await game.open();
  await game.press("Settings");
  await game.dialog.getByLabel("Import").setInputFiles(fixture("stored/backup-v1.json"));
  await expect(game.notice("1 picture")).toBeVisible();
  await game.press("Close");
  await expectProgress(game);
});

test("a backup of version 2 imports whole", async ({ game, page }) => {
  await game.open();
  await game.press("Settings");
  await game.dialog.getByLabel("Import").setInputFiles(fixture("stored/backup-v2.zip"));
  await expect(game.notice("2 pictures")).toBeVisible();
  await expect(game.dialog.getByLabel("Hide the timer")).toBeChecked();
  await game.press("Close");
  await game.press("Records");
  await expect(game.dialog).toContainText("Swap 2×21 game");
  await game.press("Close");
  await game.pick("My picture 1");
  await game.has("picture", "own");
  await game.press("Crop");
  await expect(game.radio("Square")).toBeChecked();
  await game.press("Close");
  await page.getByRole("button", { name: /^Continue/ }).click();
  for (const pair of Object.entries({ picture: "own", cols: 4, moves: 1 })) await game.has(...pair);
});

for (const [version, message] of [
  ["1", "Hei!"],
  ["2", "Hei!"],
  ["2-played", "God jul!"],
]) {
  test(`a poster of version ${version} plays`, async ({ game }) => {
    await game.open();
    await game.offer(`stored/poster-v${version}.jpg`);
    await expect(game.page.getByText("The picture is a surprise")).toBeVisible();
    await game.start();
    await game.win();
    expect(await game.quarters()).toBe("RGBY");
    await expect(game.page.getByText(message)).toBeVisible();
  });
}

for (const source of ["storage", "a backup"])
  test(`the modes, races and results of version 2 open whole from ${source}`, async ({ game, page }) => {
    await game.open();
    if (source === "storage") {
      const restore = async ({ local, history }) => {
        Object.assign(localStorage, local);
        const request = indexedDB.open("tessera-history");
        request.onupgradeneeded = () => {
          for (const [name, entries] of Object.entries(history)) {
            const store = request.result.createObjectStore(name);
            for (const [key, text] of Object.entries(entries)) store.put(text, key);
          }
        };
        await new Promise((done) => (request.onsuccess = done));
      };
      await page.evaluate(restore, JSON.parse(readFileSync(fixture("stored/browser-v2-modes.json"))));
      await page.reload();
    } else {
      await game.offer("stored/backup-v2-modes.zip");
      await expect(game.notice("Imported")).toBeVisible();
    }
    for (const [name, selector, count] of [
      ["Join 3×3", "[data-group='0']", 2],
      ["Loop 3×3", "[data-cell='0'][data-tile='1']", 1],
      ["Jigsaw 6", "[data-placed]", 2],
      ["Swap 4×4", "[data-rival-moves]", 1],
    ]) {
      await game.press("Saved games");
      await game.dialog.getByRole("button", { name: new RegExp(name) }).click();
      await expect(page.locator(selector)).toHaveCount(count);
    }
    await game.press("Records");
    await game.press("All results");
    await expect(game.dialog.locator(".result-row")).toHaveCount(1);
    await game.press("Watch");
    await expect(page.locator("[data-verdict=best]").first()).toBeAttached();
  });

/** Runs in the page: puts a whole browser's storage in place. */
async function restoreAll({ local, databases }) {
  localStorage.clear();
  Object.assign(localStorage, local);
  const stored = (value) =>
    typeof value === "string" ? value : Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0)).buffer;
  for (const [name, stores] of Object.entries(databases)) {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => {
      for (const [storeName, values] of Object.entries(stores)) {
        const store = request.result.createObjectStore(storeName);
        for (const [key, value] of Object.entries(values)) store.put(stored(value), key);
      }
    };
    await new Promise((done) => (request.onsuccess = done));
    request.result.close();
  }
}

test("all that was played in version 2 opens whole", async ({ game, page }) => {
  await page.goto(`${game.url}preview.jpg`);
  await page.evaluate(restoreAll, JSON.parse(readFileSync(fixture("stored/browser-v2-played.json"))));
  await game.open();
  await game.press("Crop");
  await expect(game.radio("Square")).toBeChecked();
  await game.press("Close");
  for (const [name, picture, moves] of [
    ["Swap 4×4", "own", 3],
    ["Slide 3×3", "reef", 131],
    ["Join 3×3", "city", 1],
    ["Loop 3×3", "koi", 1],
    ["Jigsaw 6", "garden", 8],
    ["Swap 3×2", "fox", 1],
  ]) {
    await game.press("Saved games");
    await game.dialog.getByRole("button", { name: new RegExp(name) }).click();
    await game.has("picture", picture);
    await game.has("moves", moves);
  }
  await expect(page.locator("[data-rival-moves]")).toHaveCount(1);
  await game.press("Gifts");
  await game.dialog.locator(".saved-row button").first().click();
  await expect(page.getByText("God jul!")).toBeVisible();
  await expect.poll(() => game.quarters()).toBe("RGBY");
});
