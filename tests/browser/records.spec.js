import { expect, test } from "./support.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const waitingGames = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".won.")).length);

async function winAgain(game) {
  await game.press("Replay");
  await game.has("phase", "playing");
  await game.win();
}

test("wins that the database refuses wait, the notice leads to deleting replays, and the results stay", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...item) {
      if (!window.hasRoom) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, item);
    };
  });
  await game.start("grid=3x3");
  await game.win();
  await winAgain(game);
  await winAgain(game);
  await game.notice("new results wait").getByRole("button", { name: "Free up space" }).click();
  const row = game.dialog.locator(".result-row");
  await expect(row).toContainText("Swap 3×32 games");
  await game.press("Delete Swap 3×3");
  await expect(row).toContainText("0 games");
  expect(await waitingGames(page)).toBe(1);
  await game.press("Bring it back");
  await expect(row).toContainText("2 games");
  await game.press("Delete Swap 3×3");
  await expect(row).toContainText("0 games");

  await page.evaluate(() => (window.hasRoom = true));
  await expect.poll(() => waitingGames(page)).toBe(0);
  await game.press("Close");
  await game.press("Records");
  await game.press("All results");
  await expect(row).toHaveCount(3);
  await expect(row.getByRole("button", { name: "Watch" })).toHaveCount(1);
});

test("a daily won with a hint says so in its line, its boast and Records", async ({ game, page }) => {
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  await page.clock.setFixedTime("2027-01-04T12:00:00Z");
  await game.start("daily=2027-01-04");
  await game.press("Hint");
  await expect(page.locator("[data-hint]").first()).toBeVisible();
  await game.win();
  await game.press("Share");
  await game.press("Copy result");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("moves · Assisted · Streak");
  await game.press("Send link");
  expect(await page.evaluate(() => window.shared.text)).toMatch(/^I solved it in .+ with help\./);
  await game.press("Close");
  await game.press("Records");
  await expect(game.dialog.locator(".day-result")).toContainText("Assisted");
  await game.press("All results");
  await expect(game.dialog.locator(".result-row")).toContainText("Assisted");
});
