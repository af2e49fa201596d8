import { placeByMouse } from "./pieces.js";
import { copyLink, savePoster, scan } from "./sending.js";
import { expect, painted, PHONE, test } from "./support.js";

/** Two swaps from done. */
const SHORT = "grid=3x2&board=1,0,2,3,5,4";
const position = (game) => game.page.getByRole("slider", { name: "Position" });
const verdicts = (game) =>
  game.page.locator("[data-verdict]").evaluateAll((all) => all.map(({ dataset }) => dataset.verdict));
const rival = (game) => game.page.locator("[data-rival-moves]");
const ghostColours = (game) =>
  game.page
    .locator(".ghost")
    .evaluate(
      (canvas) => new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, 160, 160).data.buffer)).size,
    );

/** Four moves, 2 s apart, of which the second is wasted. The page's clock is left frozen. */
async function winWithADetour(game) {
  await game.page.clock.install();
  await game.start(SHORT);
  await game.freezeTime();
  for (const cells of [
    [4, 5],
    [2, 4],
    [2, 4],
    [0, 1],
  ]) {
    await game.tap(...cells);
    await game.page.clock.runFor(2000);
  }
  await game.has("phase", "won");
}

async function linkOfWin(game) {
  await game.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.press("Share");
  return copyLink(game);
}

async function watch(game) {
  await game.press("Watch");
  await game.has("phase", "watching");
  await position(game).waitFor();
}

test("a game plays in its own time, with speed, skipping, keys and a scrubber, and changes nothing", async ({
  game,
  page,
}) => {
  await winWithADetour(game);
  await expect.poll(async () => Object.keys(await game.stored()).filter((key) => key.includes(".won."))).toEqual([]);
  const stored = await game.stored();
  await watch(game);
  await page.clock.runFor(2300);
  await game.has("moves", 1);
  await page.clock.runFor(400);
  await game.has("moves", 2);
  await game.press("Pause");
  await page.clock.runFor(5000);
  await game.shows([1, 0, 4, 3, 2, 5]);
  await page.keyboard.press("ArrowLeft");
  await game.shows([1, 0, 2, 3, 4, 5]);
  await position(game).fill("0");
  await game.shows([1, 0, 2, 3, 5, 4]);
  await page.getByLabel("Skip long waits").check();
  await game.press("Speed 1×");
  await game.press("Play");
  await page.clock.runFor(1900);
  await game.has("moves", 4);
  await page.clock.resume();
  await page.goBack();
  await game.has("phase", "won");
  expect(await game.stored()).toEqual(stored);
});

test("a review marks each move, and a detour shows the better move to play on from", async ({ game, page }) => {
  await winWithADetour(game);
  await page.clock.resume();
  await watch(game);
  await expect.poll(() => verdicts(game)).toEqual(["best", "wasted", "best", "best"]);
  await expect(page.getByText("Best moves: 75% (3 of 4)")).toBeVisible();
  await expect(page.getByRole("img", { name: "Moves left" }).locator("polyline")).toHaveAttribute(
    "points",
    "4,2 3,1 2,0 1,1 0,0 ",
  );
  await game.press("2 wasted from move 2");
  await expect(game.board.locator("[data-hint]")).toHaveCount(2);
  await expect(game.tile(0)).toHaveAttribute("data-hint");
  expect(await game.violations()).toEqual([]);
  await game.press("Play from here");
  await game.has("phase", "playing");
  await game.shows([1, 0, 2, 3, 4, 5]);
  await expect(page.getByText("Assisted")).toBeVisible();
});

for (const [query, verdict] of [
  ["mode=slide&grid=3x3&seed=1", "best"],
  ["mode=loop&grid=3x3&seed=1", "best"],
  ["mode=join&grid=3x3&seed=1", "best"],
  ["mode=join&grid=4x4&seed=1", "unknown"],
  ["mode=jigsaw&grid=3x2&seed=1", "unknown"],
]) {
  test(`${query} is watched from a link, and its moves are ${verdict}`, async ({ game, friend }) => {
    await game.start(query);
    if (verdict === "best") await game.has("par-exact", true);
    await (query.includes("jigsaw") ? placeByMouse(game) : game.press("Solve"));
    await game.has("phase", "won");
    const moves = await game.number("moves");
    await friend.page.goto(await linkOfWin(game));
    await watch(friend);
    await expect.poll(() => verdicts(friend)).toEqual(Array(moves).fill(verdict));
    await position(friend).fill("2");
    await friend.has("moves", 2);
    if (query.includes("jigsaw")) await expect(friend.board.locator("[data-placed]")).toHaveCount(2);
    await friend.press("Close");
    await friend.has("phase", "preview");
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a rival moves in its own time from the first move, stops with a pause, and is beaten", async ({
    game,
    friend,
  }) => {
    await winWithADetour(game);
    await game.page.clock.resume();
    const link = await linkOfWin(game);
    expect(scan({ buffer: await savePoster(game) })).toBe(link);
    await friend.page.clock.install();
    await friend.page.goto(link);
    await friend.start();
    await friend.freezeTime();
    const after = async (millis, moves) => {
      await friend.page.clock.runFor(millis);
      await expect(rival(friend)).toHaveAttribute("data-rival-moves", `${moves}`);
    };
    await after(9000, 0);
    await friend.tap(0, 1);
    await after(1900, 1);
    await after(200, 2);
    await friend.press("Pause");
    await after(9000, 2);
    await friend.press("Resume");
    await after(2000, 3);
    expect(await ghostColours(friend)).toBeGreaterThan(100);
    await friend.press("Hide the ghost");
    await expect(friend.page.locator(".ghost")).toHaveCount(0);
    await friend.tap(4, 5);
    await friend.page.clock.resume();
    await expect(friend.page.getByText("You won by 0:01.90")).toBeVisible();
    await friend.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await friend.press("Send a rematch");
    expect(await copyLink(friend)).toMatch(/time=4100&moves=2.*&run=/);
  });
});

test("a bad run gets a message and leaves the puzzle playable, and a surprise's ghost has no picture", async ({
  game,
}) => {
  await game.start(SHORT);
  await game.win();
  const link = await linkOfWin(game);
  for (const [bad, why] of [
    [link.slice(0, -3), "cut short"],
    [link.replace("1,0,2,3,5,4", "1,0,3,2,5,4"), "do not solve"],
    [link.replace("moves=2", "moves=1"), "does not match"],
    [link + "A".repeat(30_000), "longer than 20,000"],
  ]) {
    await game.page.goto(bad);
    await expect(game.alert).toContainText(why);
    await expect(game.button("Watch")).toBeHidden();
  }
  await game.start();
  await expect(rival(game)).toHaveCount(0);
  await game.win();
  await game.page.goto(`${link}&surprise=1`);
  await game.start();
  await game.reload();
  await expect.poll(() => ghostColours(game)).toBeGreaterThan(1);
  expect(await ghostColours(game)).toBeLessThan(30);
});

test("a run that is too long for a link is left out", async ({ game }) => {
  await game.start("mode=slide&grid=2x2&board=0,1,3,2");
  await game.page.evaluate(async () => {
    for (const key of [...Array(2000).fill(["ArrowDown", "ArrowUp"]).flat(), "ArrowLeft"])
      await dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  await game.has("phase", "won");
  expect(await linkOfWin(game)).toMatch(/&moves=4001&picture=balloons$/);
});

test("a photo that was finished with look-alikes is raced, and a relaxed friend is told who won", async ({
  game,
  friend,
}) => {
  const ground = (x, y) => (x < 300 ? [200, y - 200, x / 2] : [x / 3, 160, y - 200]);
  await game.open("grid=2x2&board=1,0,3,2");
  await game.choose(painted("sky.png", 600, 400, (x, y) => (y < 200 ? [90, 150, 230] : ground(x, y))));
  await game.start();
  await game.tap(1, 2, 1, 2, 2, 3);
  await game.has("phase", "won");
  await game.shows([1, 0, 2, 3]);
  const link = await linkOfWin(game);

  await friend.open();
  await friend.turnOn("Relaxed play");
  await friend.page.goto(link);
  await expect(friend.button("Watch")).toBeVisible();
  await friend.start();
  await expect(rival(friend)).toBeVisible();
  await friend.tap(2, 3);
  await expect(friend.page.getByText(/^You won by/)).toBeVisible();
  await friend.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await friend.press("Send a rematch");
  expect(await copyLink(friend)).toMatch(/&time=.*&run=/);
});

test("an earlier win is shared from Watch", async ({ game, page }) => {
  await game.start(`${SHORT}&picture=fox`);
  await game.win();
  await game.start("grid=3x3&seed=1&picture=koi");
  await game.press("Records");
  await game.dialog.getByRole("button", { name: "All results" }).first().click();
  await watch(game);
  expect(await linkOfWin(game)).toMatch(/board=1,0,2,3,5,4.*&moves=2&picture=fox&run=/);
  await game.dialog.getByLabel("Your name").pressSequentially("A B");
  await expect(game.dialog.getByLabel("Your name")).toHaveValue("A B");
  await page.keyboard.press("Escape");
  await expect(game.dialog).toBeHidden();
  await game.has("phase", "watching");
});
