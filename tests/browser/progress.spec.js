import { readdirSync } from "node:fs";
import { expect, Game, test } from "./support.js";

async function winRandomGame(game) {
  await game.start("mode=swap&grid=3x3");
  await game.win();
}

async function skipHold(game) {
  await game.has("phase", "dealing");
  await game.board.click();
  await game.has("phase", "playing");
}

test("the gallery has twelve pictures, fetched on demand, with no look-alike tiles at 8×8", async ({ game, page }) => {
  const names = readdirSync("scripts/gallery/scenes").map((file) => file.replace(".js", ""));
  expect(names).toHaveLength(12);
  const fetched = [];
  page.on("request", (request) =>
    fetched.push(
      ...(request.url().match(/\w+(?=\.svg)/) ?? []).filter((name) => names.includes(name) && name !== "balloons"),
    ),
  );
  // In sliding mode, every tile that is like another shows its number.
  await page.context().route("**/solver.js", (route) => route.abort());
  for (const [at, name] of names.entries()) {
    await game.start(`mode=slide&grid=8x8&seed=1&picture=${name}`);
    await game.has("picture", name);
    expect([await game.numbered(), fetched], name).toEqual([
      [],
      names.slice(0, at + 1).filter((name) => name !== "balloons"),
    ]);
  }
});

test("a level won unlocks the next, Next goes straight to it, and progress is saved", async ({ game, page }) => {
  const level = (number) => page.getByRole("button", { name: new RegExp(`^Level ${number}\\b`) });
  await game.open();
  await game.press("Levels");
  await expect(game.dialog.getByText(/^Level \d+$/)).toHaveCount(60);
  await expect(level(2)).toHaveCount(0);
  await level(1).click();
  await skipHold(game);
  await game.freezeTime();
  await game.solveByTaps();
  await page.clock.resume();
  await game.press("Next");
  await expect(page.getByRole("heading", { name: "Level 2" })).toBeVisible();
  await game.has("picture", "reef");
  await game.press("New puzzle");
  await game.has("phase", "preview");
  await page.reload();
  await game.press("Levels");
  await expect(level(1)).toContainText("3 of 3 stars");
  await expect(level(2)).toContainText("0 of 3 stars");
});

test("the daily puzzle is the same on one date in any zone, and its streak crosses midnight", async ({
  browser,
  site,
}) => {
  async function playDaily(game, moment) {
    await game.page.clock.setSystemTime(new Date(moment));
    await game.press("Daily");
    await game.press("Play");
    await skipHold(game);
    return [await game.tiles(), await game.board.getAttribute("data-picture")];
  }
  const [oslo, auckland] = await Promise.all(
    ["Europe/Oslo", "Pacific/Auckland"].map(
      async (timezoneId) => new Game(await browser.newPage({ timezoneId }), site.url),
    ),
  );
  await oslo.open();
  await auckland.open();
  // The clocks go forward in Oslo on Sunday 28 March 2027.
  const sunday = await playDaily(oslo, "2027-03-28T23:59:00+02:00");
  expect(await playDaily(auckland, "2027-03-28T00:01:00+13:00")).toEqual(sunday);
  await oslo.page.clock.setSystemTime(new Date("2027-03-29T00:01:00+02:00"));
  await oslo.reload();
  await expect(oslo.page.getByText(/^Daily of.*28/)).toBeVisible();
  await oslo.win();
  await expect(oslo.page.getByText("That was an earlier day’s puzzle")).toBeVisible();
  await oslo.press("New puzzle");
  expect(await playDaily(oslo, "2027-03-29T00:02:00+02:00")).not.toEqual(sunday);
  await oslo.win();
  await expect(oslo.page.getByText("Streak: 2 days")).toBeVisible();
  await oslo.press("New puzzle");
  await oslo.page.clock.setSystemTime(new Date("2027-03-31T00:00:30+02:00"));
  await oslo.press("Daily");
  await expect(oslo.dialog).toContainText(/Wednesday.*Streak: 0 days.*Longest: 2 days/);
  await Promise.all([oslo.page.close(), auckland.page.close()]);
});

test("a countdown warns, locks the uncovered board, and can go on untimed", async ({ game, page }) => {
  await game.open("mode=swap&grid=3x3&seed=1");
  await game.press("Countdown");
  await game.radio("Standard").check();
  await game.press("Done");
  await game.start();
  await game.freezeTime();
  await expect(game.timer).toHaveText("3:00");
  await game.tap(0, 1);
  await page.clock.fastForward(170_000);
  await expect(game.notice("Ten seconds left")).toBeAttached();
  await expect(game.board).toHaveClass(/urgent/);
  await page.clock.fastForward(10_000);
  await game.has("phase", "timeout");
  await page.clock.resume();
  await page.reload();
  await game.has("phase", "timeout");
  await game.tap(2, 3);
  await game.has("moves", 1);
  await expect(game.tile(4)).toBeVisible();
  await game.press("Go on untimed");
  await game.win();
  await expect(game.timer).toHaveText(/^3:/);
});

test("a link's limit counts down, and Try again starts the deal over", async ({ game }) => {
  await game.start("mode=swap&grid=3x3&seed=1&limit=1");
  await game.tap(0, 1);
  await game.has("phase", "timeout");
  await game.press("Try again");
  await game.has("moves", 0);
  await expect(game.timer).toHaveText("0:01");
});

test("the score's rule is shown, and a reload changes neither score nor records", async ({ game, page }) => {
  await winRandomGame(game);
  await expect(page.locator(".badge")).toHaveCount(0);
  const [score, time] = [await page.locator(".score").textContent(), await game.timer.textContent()];
  await page.reload();
  await expect(page.locator(".score")).toHaveText(score);
  await page.locator(".score").click();
  await expect(game.dialog).toContainText(/Time: 500 points for \d:\d\d.*Moves: 500 points.*Each hint costs/);
  await game.press("Close");
  await game.press("Records");
  await expect(game.dialog).toContainText(`1 gameBest time${time}`);
});

test("the records show averages and a chart, and a win that beats them says so", async ({ game, page }) => {
  await game.start("mode=swap&grid=4x4");
  await game.freezeTime();
  for (const seconds of [9, 9, 6, 9, 3]) {
    await game.tap(0, 1);
    await page.clock.runFor(seconds * 1000);
    await game.tap(0, 1);
    await game.win();
    if (seconds < 9) await expect(page.locator(".badge")).toHaveText(/best time|Two new records/);
    await game.press("Replay");
    await game.has("phase", "playing");
  }
  await game.press("Records");
  await expect(game.dialog).toContainText(/5 games.*Average of 50:08\.0000:09\.000:03\.00All results/);
  await expect(page.getByRole("img", { name: /^Recent times: 0:09.00, .* 0:03.00$/ })).toBeVisible();
});

test("two tabs add to the same records, and one game won in both counts once", async ({ game, page }) => {
  // Or else it would follow the other tab.
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await game.start("mode=swap&grid=3x3&seed=1");
  await game.tap(0, 1);
  const other = await game.newTab();
  await other.open();
  await other.press("Resume");
  await other.win();
  await game.win();
  await other.press("Replay");
  await other.has("phase", "playing");
  await other.win();
  await game.press("Records");
  await expect(game.dialog).toContainText("2 games");
});
