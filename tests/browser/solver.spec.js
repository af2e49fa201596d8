import { expect, painted, shortestSlides, test } from "./support.js";

const hinted = (game) => game.board.locator("[data-hint]");

/** Presses Hint and does what it says. */
async function followHint(game, tiles) {
  await game.press("Hint");
  await expect(hinted(game)).toHaveCount(tiles);
  await game.tap(...(await hinted(game).evaluateAll((all) => all.map((tile) => Number(tile.dataset.cell)))));
  await expect(hinted(game)).toHaveCount(0);
}

/** Records what the page asks of its workers. */
const watchOrders = (page) =>
  page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.orders = [];
    Worker.prototype.postMessage = function (message) {
      window.orders.push(message[0]);
      post.call(this, message);
    };
  });

async function expectWorkerToRest(page) {
  const asked = () => page.evaluate(() => window.orders.length);
  await expect.poll(async () => (await asked()) - (await page.waitForTimeout(500).then(asked))).toBe(0);
}

test("swap hints mark two tiles and win in par, with no solver fetched", async ({ game, page, context }) => {
  await context.route("**/solver*", (route) => game.problems.push(route.request().url()));
  await game.start("mode=swap&grid=3x2&board=1,2,0,4,3,5");
  await game.has("par", 3);
  await game.has("par-exact", true);
  for (let move = 0; move < 3; move++) await followHint(game, 2);
  await game.has("phase", "won");
  await expect(page.getByText("Assisted")).toBeVisible();
});

test("with look-alike tiles, par is not called the best possible", async ({ game, page }) => {
  await game.open("mode=swap&grid=2x2&board=2,3,1,0");
  await game.choose(painted("halves.png", 200, 200, (x, y) => [y < 100 ? 200 : 20, 90, 90]));
  await game.start();
  await game.has("par", 2);
  await game.has("par-exact", false);
  await expect(page.getByText("Par: 2 moves")).toBeVisible();
});

test("par is proven before the first move, and then the worker rests", async ({ game, page }) => {
  await watchOrders(page);
  await game.start("mode=slide&grid=3x3&seed=7");
  await game.has("par-exact", true);
  const fewest = shortestSlides(await game.tiles(), 3).length;
  await game.has("par", fewest);
  await expect(page.getByText(`Best possible: ${fewest} moves`)).toBeVisible();
  await expectWorkerToRest(page);
});

test("a sliding hint shows a tile and its way, makes no move, and is redone off the plan", async ({ game, page }) => {
  await game.start("mode=slide&grid=3x3&board=0,1,2,3,4,5,8,6,7");
  await game.press("Hint");
  await expect(game.tile(6)).toHaveAttribute("data-hint", "left");
  await game.has("moves", 0);
  await game.tap(0);
  await game.reload();
  await expect(page.getByText("Assisted")).toBeVisible();
  for (let move = 0; move < 4; move++) await followHint(game, 1);
  await game.has("phase", "won");
});

test("a search stops when its game is left", async ({ game, page }) => {
  await watchOrders(page);
  await game.start("mode=slide&grid=20x20&seed=1");
  await followHint(game, 1);
  await game.has("par-exact", false);
  await game.press("New puzzle");
  await expect.poll(() => page.workers().length).toBe(0);
  await expectWorkerToRest(page);
});

test("Solve can be paused, stepped, taken over and sped up", async ({ game, page }) => {
  await game.start("mode=slide&grid=4x4&seed=1");
  await game.press("Solve");
  await game.has("moves", /^[1-9]/);
  await game.press("Pause");
  await expect(game.button("Play")).toBeVisible();
  const moves = await game.number("moves");
  await page.waitForTimeout(600);
  await game.press("Step");
  await game.has("moves", moves + 1);
  await game.press("Play");
  await page.keyboard.press("Control+z");
  await expect(game.button("Hint")).toBeVisible();
  await game.press("Solve");
  await page.getByRole("button", { name: /^Speed/ }).click();
  await game.has("phase", "won");
  await expect(page.getByText("Assisted")).toBeVisible();
});

test("a player who beats an unproven par is told so", async ({ game, page, context }) => {
  const progress = JSON.stringify({ shorter: [4, 7, 8], proven: false, finished: true });
  const body = `export const answer = () => new TextEncoder().encode('${progress}');`;
  await context.route("**/solver.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
  await game.start("mode=slide&grid=3x3&board=0,1,2,3,4,5,6,8,7");
  await game.has("par", 3);
  await game.win();
  await expect(page.getByText("You beat par")).toBeVisible();
});

test("without the worker the game goes on, and Hint says why until it is back", async ({ game, context }) => {
  await context.route("**/solver*", (route) => route.abort());
  await game.start("mode=slide&grid=3x3&seed=1");
  await game.press("Hint");
  await expect(game.alert).toContainText("solver could not be loaded");
  await context.unrouteAll();
  await followHint(game, 1);
  await game.has("par-exact", true);
  await game.win();
});
