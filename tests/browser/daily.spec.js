import { copyLink } from "./sending.js";
import { expect, PHONE, test } from "./support.js";

test.use({ ...PHONE, timezoneId: "Europe/Oslo", permissions: ["clipboard-read", "clipboard-write"] });

const setDate = (game, date) => game.page.clock.setFixedTime(`${date}T09:00:00+01:00`);
const TITLE = /^“.+”$/;

/** On a Monday, the daily puzzle is a swap of 4×4. */
async function winMonday(game) {
  await setDate(game, "2027-01-04");
  await game.open();
  await game.press("Daily");
  await expect(game.button("Play")).toBeVisible();
  await expect(game.page.getByText(TITLE)).toHaveCount(0);
  await game.press("Play");
  await game.has("phase", "playing");
  await game.win();
}

test("a win reveals the title, and its result is a line whose link counts as that day", async ({
  game,
  page,
  friend,
}) => {
  await winMonday(game);
  await expect(page.getByText(TITLE)).toBeVisible();
  await game.press("Share");
  expect(await copyLink(game)).toContain("daily=2027-01-04&time=");
  await game.press("Copy result");
  await expect(game.notice("Result copied")).toBeVisible();
  const line = await page.evaluate(() => navigator.clipboard.readText());
  expect(line).toMatch(
    /^Tessera 2027-01-04 ★★★ Swap · 0:\d\d · \d+ moves · Streak: 1 day http\S+#\/play\?daily=2027-01-04$/,
  );

  await setDate(friend, "2027-01-04");
  await friend.page.goto(line.split(" ").pop());
  await friend.has("picture", await game.board.getAttribute("data-picture"));
  await friend.start();
  await friend.win();
  await expect(friend.page.getByText("Streak: 1 day")).toBeVisible();
});

test("the next morning offers today's and the streak, which another mode keeps", async ({ game, page }) => {
  await winMonday(game);
  await setDate(game, "2027-01-05");
  await page.reload();
  await game.has("phase", "preview");
  await expect(page.getByRole("button", { name: "Today’s puzzle" })).toContainText("Streak: 1 day · Slide 3×3");
  await game.press("Daily");
  await game.press("Play as Swap");
  await game.has("phase", "playing");
  await game.win();
  await expect(page.getByText("Streak: 2 days")).toBeVisible();
  await game.press("Records");
  await expect(game.dialog).toContainText(/Streak: 2 days.*Jan 5.*Swap.*Jan 4.*Swap/);
  await expect(game.dialog).not.toContainText("–");
});

test("the calendar shows the pictures won, and a past day mends no streak", async ({ game, page }) => {
  await winMonday(game);
  await game.press("New puzzle");
  await game.press("Daily");
  await expect(game.button("Tuesday, January 5")).toBeDisabled();
  await game.press("Sunday, January 3");
  await game.press("Play");
  await game.has("phase", "playing");
  await expect(page.getByRole("heading", { name: "Daily of Sunday, January 3" })).toBeVisible();
  await game.win();
  await game.press("New puzzle");
  await game.press("Daily");
  await expect(game.dialog).toContainText("Streak: 1 day");
  await expect(game.dialog.getByRole("button", { name: "Solved" }).locator("img[src^='data:']")).toHaveCount(2);
  await game.press("Earlier month");
  await expect(game.button("Thursday, December 31")).toBeEnabled();
});

test("a date that has not begun anywhere is told, above a usable start screen", async ({ game }) => {
  await setDate(game, "2027-01-04");
  await game.open("daily=2027-01-05");
  await expect(game.alert).toContainText("2027-01-05 is not out yet");
  await game.start();
});
