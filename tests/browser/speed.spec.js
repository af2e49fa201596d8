import { expect, pixel, swaps, test } from "./support.js";

const rows = (game) => game.dialog.locator(".result-row");
const clipboard = (game) => game.page.evaluate(() => navigator.clipboard.readText());

/** Writes straight into the database, which a win has made. */
const store = (game, name, entries) =>
  game.page.evaluate(
    async ([name, entries]) => {
      const { result } = await new Promise(
        (done) => (indexedDB.open("tessera-history").onsuccess = (event) => done(event.target)),
      );
      const store = result.transaction(name, "readwrite").objectStore(name);
      for (const [key, value] of entries) store.put(value, key);
      return new Promise((done) => (store.getAllKeys().onsuccess = (event) => done(event.target.result)));
    },
    [name, entries],
  );

async function winAndFile(game) {
  await game.win();
  await game.page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes(".won.")));
}

async function openResults(game) {
  await game.press("Records");
  await game.press("All results");
}

test("Records keep every result, with averages, a scale, CSV and a deletion that can be undone", async ({ game }) => {
  await game.start("grid=4x4");
  await winAndFile(game);
  await store(
    game,
    "results",
    Array.from({ length: 120 }, (_, at) => [`${at}`, `1 swap 4x4 ${1e12 + at} ${100_000 + at * 10} 200 1`]),
  );
  await openResults(game);
  await expect(game.dialog).toContainText("121 games");
  for (const figure of ["Best average of 1001:40.495", "Average of 51:41.170", "Best average of 121:40.055"])
    await expect(game.dialog).toContainText(figure);
  await expect(game.dialog.locator(".chart")).toContainText("1:41.19");
  const csv = (await game.download("Export as CSV")).toString().split("\r\n");
  expect([csv.length, csv[1]]).toEqual([123, "2001-09-09 01:46:40,swap,4x4,0,100000,200,120,1,0,"]);
  const newest = await rows(game).first().textContent();
  await rows(game)
    .first()
    .getByRole("button", { name: /^Delete/ })
    .click();
  await expect(game.dialog).toContainText("Best time1:40.000");
  await expect(rows(game).first()).toHaveText(newest.replace("Delete", "Restore"));
  // By key, since a click so soon on the same spot is the second of a double tap.
  await rows(game)
    .first()
    .getByRole("button", { name: /^Restore/ })
    .press("Enter");
  await expect(game.dialog).toContainText("121 games");
  await rows(game)
    .first()
    .getByRole("button", { name: /^Delete/ })
    .press("Enter");
  await game.page.reload();
  await game.press("Records");
  await expect(game.dialog).toContainText("Best time1:40.00");
});

test("won games are all kept, travel in a backup, and are watched and raced from Records", async ({ game, friend }) => {
  await game.start("grid=4x4");
  await winAndFile(game);
  const moves = await game.number("moves");
  await store(
    game,
    "games",
    Array.from({ length: 205 }, (_, at) => [`${at + 1}`.padStart(15, "0"), ""]),
  );
  await game.press("Replay");
  await game.has("phase", "playing");
  await game.press("Hint");
  await winAndFile(game);
  const kept = await store(game, "games", []);
  expect(kept).toHaveLength(207);
  await game.press("Settings");
  await friend.open();
  await friend.offer({ name: "backup.zip", mimeType: "application/zip", buffer: await game.download("Export") });
  await expect(friend.notice("Imported")).toBeVisible();
  await openResults(friend);
  await expect(rows(friend).first()).toContainText("Not counted");
  await rows(friend).last().getByRole("button", { name: "Watch" }).click();
  await expect(friend.page.getByRole("slider")).toHaveAttribute("max", `${moves}`);
  await friend.press("Close");
  await friend.press("Race your best");
  await expect(friend.page.locator("[data-rival-moves]")).toContainText("Your best");
  await friend.tap(...swaps(await friend.tiles()).slice(0, 2));
  await expect(friend.page.locator("[data-rival-moves]")).toHaveAttribute("data-rival-moves", `${moves}`);
});

test("a time is that between the input events, however late the page hears them", async ({ game, page }) => {
  await game.start("mode=slide&grid=2x2&board=3,1,0,2");
  const cdp = await page.context().newCDPSession(page);
  const now = Date.now() / 1000;
  await page.waitForTimeout(900);
  for (const [key, after] of [
    ["ArrowUp", 0.1],
    ["ArrowLeft", 0.555],
  ])
    await cdp.send("Input.dispatchKeyEvent", { type: "keyDown", key, timestamp: now + after });
  await game.has("phase", "won");
  await openResults(game);
  await expect(rows(game)).toContainText(/0:00\.45[456]/);
});

test("the numbers follow the grid, coloured by row or by fringe", async ({ game }) => {
  const isOneColour = async (one, other) => {
    const png = await game.pixels();
    return pixel(png, ...one).every((level, at) => Math.abs(level - pixel(png, ...other)[at]) < 9);
  };
  await game.open("mode=slide");
  await game.pick("Numbers, by row");
  await game.radio("Medium").check();
  await game.has("picture", "numbers-4x4");
  expect([await isOneColour([0.04, 0.3], [0.8, 0.3]), await isOneColour([0.04, 0.3], [0.04, 0.8])]).toEqual([
    true,
    false,
  ]);
  await game.open("mode=slide&grid=5x5&picture=fringe");
  await game.has("picture", "fringe-5x5");
  expect([await isOneColour([0.03, 0.83], [0.83, 0.03]), await isOneColour([0.03, 0.83], [0.83, 0.83])]).toEqual([
    true,
    false,
  ]);
  await game.start();
  expect(await game.numbered()).toEqual([]);
});

test("tiles move on hover and at once, and N deals again with the last time beside the board", async ({
  game,
  page,
}) => {
  await game.allowMotion();
  await game.start("mode=slide&grid=3x3&board=0,1,2,3,4,5,8,6,7");
  await game.press("Settings");
  for (const name of ["Slide tiles by hovering", "Instant moves"]) await game.dialog.getByLabel(name).check();
  await game.press("Close");
  await expect(game.tile(6)).toHaveCSS("transition-duration", "0s");
  const centre = await game.cells();
  for (const cell of [7, 8]) await page.mouse.move(centre(cell).x, centre(cell).y);
  await game.has("phase", "won");
  await game.press("Settings");
  for (const name of ["Slide tiles by hovering", "Instant moves"]) await game.dialog.getByLabel(name).uncheck();
  await game.press("Close");
  await page.keyboard.press("n");
  expect([
    await game.board.getAttribute("data-phase"),
    await game.board.evaluate(
      (board) =>
        board.getAnimations({ subtree: true }).filter((motion) => motion.transitionProperty === "transform").length,
    ),
  ]).toEqual(["playing", 0]);
  await game.win();
  const time = await game.timer.textContent();
  await page.keyboard.press("n");
  await game.has("moves", 0);
  await expect(page.getByRole("main")).toContainText(`Last ${time} · Mean ${time}`);
});

test("a scramble is pasted, an impossible one is refused, and the solution is copied", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("mode=slide");
  await game.press("Menu");
  await game.press("Scramble");
  await game.dialog.getByRole("textbox").fill("1 2 3/4 5 6/8 7 0");
  await game.press("Play");
  await expect(game.alert).toContainText("impossible to solve");
  await game.press("Close");
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press("Control+v");
  };
  await paste("Try: 0 1 2/4 5 3/7 8 6");
  await expect(game.alert).toContainText("Try:");
  await paste('"0","1","2"\r\n4,5,3\r\n7,8,6\r\n');
  await game.has("picture", "numbers-3x3");
  await game.start();
  await game.tap(2, 8);
  await game.has("phase", "won");
  await game.press("Menu");
  await game.press("Scramble");
  await game.press("Copy solution");
  await expect.poll(() => clipboard(game)).toBe("L2U2");
  await game.press("Copy scramble");
  await expect.poll(() => clipboard(game)).toBe("0 1 2/4 5 3/7 8 6");
});
