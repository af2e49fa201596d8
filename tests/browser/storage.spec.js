import { readFileSync } from "node:fs";
import { pieces, placeByMouse } from "./pieces.js";
import { expect, fixture, test } from "./support.js";

const LINK = "mode=swap&grid=3x3&seed=1";

/** Runs `act` on an object store of the pictures, and gives its request's result. */
const withJpegs = (page, act, store = "jpegs") =>
  page.evaluate(
    async ([act, store]) => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open("tessera"));
      const found = await result(database.transaction(store, "readwrite").objectStore(store)[act]());
      database.close();
      return found?.map((item) => (typeof item === "string" ? item : new TextDecoder("latin1").decode(item)));
    },
    [act, store],
  );
const storedJpegs = (page) => withJpegs(page, "getAll");

async function deleteAllForGood(game) {
  for (const button of ["Delete all", "Recently deleted", "Select all", "Delete for good"]) await game.press(button);
}

async function playOwn(game, file = "exif-6.jpg") {
  await game.open(LINK);
  await game.choose(file);
  await game.start();
  await game.tap(0, 1);
  await game.has("moves", 1);
}

test("own pictures are kept without EXIF, replayed, deleted and brought back", async ({ game, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.askedToPersist = true)));
  await game.open();
  expect(await page.evaluate(() => window.askedToPersist)).toBeUndefined();
  for (const file of ["exif-6.jpg", "grey.jpg", "tiny.png"]) await game.choose(file);
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  expect(readFileSync(fixture("exif-6.jpg")).includes("Exif")).toBe(true);
  expect((await storedJpegs(page)).map((jpeg) => jpeg.includes("Exif"))).toEqual([false, false, false]);

  await page.reload();
  await game.press("My pictures");
  await game.press("Delete My picture 2");
  await game.press("Bring it back");
  await game.press("My picture 3");
  await expect.poll(() => game.quarters()).toBe("RGBY");
  await game.press("My pictures");
  await deleteAllForGood(game);
  await expect.poll(() => storedJpegs(page)).toEqual([]);
  await game.has("picture", "balloons");
});

test("a deleted picture stays for as long as its game does", async ({ game, page }) => {
  await playOwn(game);
  await game.press("My pictures");
  await deleteAllForGood(game);
  await expect(game.notice("keeps its picture")).toBeVisible();
  await expect.poll(() => withJpegs(page, "getAll", "cards")).toEqual([expect.stringContaining('"listed":false')]);
  await game.reload();
  await game.has("picture", "own");
  await game.win();
  await game.press("New puzzle");
  await expect.poll(() => storedJpegs(page)).toEqual([]);
});

test("a picture that is given up while storage is being read raises no error", async ({ game, page }) => {
  await game.open();
  await game.choose("card.png");
  await game.pick("Balloons");
  await game.has("picture", "balloons");
  await game.press("Pictures");
  await game.radio("My picture").waitFor();
  await page.evaluate(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      location.hash = "#/play?picture=fox";
      dispatchEvent(new HashChangeEvent("hashchange"));
      return get.call(this, key);
    };
  });
  await game.radio("My picture").click();
  await game.has("picture", "fox");
});

test("pictures chosen in a row leave no object URLs behind", async ({ game, page }) => {
  await page.addInitScript(() => {
    const [create, revoke, live] = [URL.createObjectURL, URL.revokeObjectURL, (window.liveUrls = new Set())];
    URL.createObjectURL = (blob) => [...live.add(create(blob))].at(-1);
    URL.revokeObjectURL = (url) => live.delete(url) && revoke(url);
  });
  await game.open();
  for (const file of ["card.png", "grey.jpg", "tiny.png", "card.gif"]) await game.choose(file);
  // The one on show, and the page's first picture, which is kept so that it need not be decoded again.
  await expect.poll(() => page.evaluate(() => window.liveUrls.size)).toBe(2);
});

test("with storage blocked, the game plays to a win and says so once", async ({ game, page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    IDBFactory.prototype.open = refuse;
  });
  await playOwn(game);
  await game.win();
  await expect(page.locator(".notice")).toHaveText([/not saved and cannot be resumed/]);
});

test("with storage full, play goes on with one notice and no half-written save", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => {
    for (let size = 2 ** 22, item = 0; size >= 1; item++) {
      try {
        localStorage.setItem(item, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await playOwn(game);
  await expect(page.locator(".notice")).toHaveText([/not being saved/]);
  expect(Object.keys(await game.stored()).filter((key) => key.startsWith("tessera"))).toEqual([]);
  await page.evaluate(() => localStorage.clear());
  await game.tap(2, 3);
  await game.reload();
  await game.has("moves", 2);
});

test("where blobs are refused, as in private Safari, the game resumes", async ({ game, page }) => {
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      if ([value, ...Object.values(value)].some((part) => part instanceof Blob))
        throw new DOMException("", "DataCloneError");
      return put.call(this, value, key);
    };
  });
  await playOwn(game);
  await game.reload();
  await game.has("picture", "own");
});

test("a game whose picture was wiped goes on with a built-in one", async ({ game, page }) => {
  await playOwn(game);
  await withJpegs(page, "clear");
  await game.reload();
  await expect(game.notice("no longer stored")).toBeVisible();
  await game.has("picture", "balloons");
  await game.has("moves", 1);
});

for (const [what, spoil, notice] of [
  ["a damaged save", (text) => text.slice(0, -20), "damaged"],
  ["a save from a newer version", (text) => text.replace('"version":2', '"version":99'), "newer version"],
]) {
  test(`${what} is kept with its picture, and saving goes on`, async ({ game, page }) => {
    await playOwn(game);
    await game.press("My pictures");
    await deleteAllForGood(game);
    await expect(game.notice("keeps its picture")).toBeVisible();
    await game.press("Close");
    await game.press("New puzzle");
    const [key, text] = Object.entries(await game.stored()).find(([key]) => key.includes(".game."));
    await page.evaluate((item) => localStorage.setItem(...item), [key, spoil(text)]);
    await page.reload();
    await expect(game.notice(notice)).toBeVisible();
    await game.start();
    await game.reload();
    await expect(game.notice(notice)).toHaveCount(0);
    expect(Object.values(await game.stored())).toContain(spoil(text));
    expect(await storedJpegs(page)).toHaveLength(1);
  });
}

for (const mode of ["swap", "jigsaw"])
  test(`a tab follows the ${mode} game that another plays on, and goes on from there`, async ({ game }) => {
    const move = (tab, cell) => (mode === "swap" ? tab.tap(cell, cell + 1) : placeByMouse(tab, 1));
    const position = async (tab) => (mode === "swap" ? tab.tiles() : (await pieces(tab)).map(({ placed }) => placed));
    await game.start(`mode=${mode}&grid=3x3&seed=1`);
    await move(game, 0);
    const other = await game.newTab();
    await other.open();
    await other.press("Resume");
    await move(other, 2);
    await game.has("moves", 2);
    await move(other, 4);
    const reached = await position(other);
    await other.start("grid=4x4&seed=1");
    await other.tap(0, 1);
    await other.page.close();

    await game.press("Resume");
    await expect.poll(() => position(game)).toEqual(reached);
    await move(game, 6);
    await game.has("moves", 4);
    await game.press("Saved games");
    await expect(game.dialog.getByRole("button", { name: /^(?!Discard).*Swap 4×4/ })).toHaveCount(1);
  });

test("two tabs that move before they hear of each other both keep their game", async ({ game, page }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await game.start(LINK);
  await game.tap(0, 1);
  const other = await game.newTab();
  await other.open();
  await other.press("Resume");
  await other.tap(2, 3, 4, 5);
  await game.tap(7, 8);
  const boards = [await game.tiles(), await other.tiles()];
  await game.reload();
  await other.reload();
  expect([await game.tiles(), await other.tiles()]).toEqual(boards);
  expect([await game.number("moves"), await other.number("moves")]).toEqual([2, 3]);
});

test("a game whose save and picture are removed under it stores both again", async ({ game, page }) => {
  await playOwn(game);
  await page.evaluate(() => {
    localStorage.clear();
    return new Promise((done) => (indexedDB.deleteDatabase("tessera").onsuccess = done));
  });
  await game.tap(2, 3);
  await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
  await expect.poll(() => storedJpegs(page)).toHaveLength(1);
  await game.reload();
  await game.has("picture", "own");
});

test("if the wasm cannot load, the page says so and offers a reload", async ({ game, page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(game.url);
  await expect(game.alert).toContainText("could not be loaded");
  await page.unrouteAll();
  await game.button("Reload").click();
  await game.has("phase", "preview");
});

test("if the wasm panics, the cause is logged, the page says so, and a reload brings the game back", async ({
  game,
  page,
}) => {
  await game.start(LINK);
  await game.tap(0, 1);
  const logged = page.waitForEvent("console", (message) => /panicked at .*\.rs/.test(message.text()));
  // Leptos panics when it cannot make an element.
  await page.evaluate(() => {
    Node.prototype.cloneNode = new Proxy(Node.prototype.cloneNode, {
      apply: (clone, node, deep) => Reflect.apply(clone, node instanceof DocumentFragment ? node : null, deep),
    });
  });
  await page.keyboard.press("p");
  await logged;
  await expect(game.alert).toContainText("the game stopped");
  await game.button("Reload").click();
  await game.has("moves", 1);
  // The broken page goes on throwing until it is gone.
  game.problems.length = 0;
});
