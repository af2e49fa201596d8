// A puzzle on a teacher's page, and the secret behind it.

import { once } from "node:events";
import { createServer } from "node:http";
import { copyLink } from "./sending.js";
import { expect, Game, swaps, test } from "./support.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** Opens a long page on another origin with this code in it, and gives the game in the frame. */
async function classPage({ page, url }, code) {
  const html = `<script>won = []; onmessage = ({ data }) => won.push(data)</script><body style="margin: 0; height: 3000px">${code}`;
  const server = createServer((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(html));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${server.address().port}/`;
  page.context().standIns.push(address);
  await page.goto(address);
  server.close();
  const framed = new Game(page.frames()[1], url);
  await framed.has("picture", /./);
  return framed;
}

async function solve(framed, { mouse }) {
  const centre = await framed.cells();
  for (const { x, y } of swaps(await framed.tiles()).map(centre)) await mouse.click(x, y);
  await framed.has("phase", "won");
}

test("Embed gives a frame that plays alone with no storage, lets the page scroll, and tells it of the win", async ({
  game,
  friend,
}) => {
  await game.open("grid=2x2&seed=1&picture=koi");
  await game.press("Embed");
  await game.dialog.getByLabel("Message").fill("1729");
  await game.dialog.getByLabel("Require a real win").check();
  const box = game.page.getByRole("textbox", { name: "Embed code" });
  await expect(box).toHaveValue(/^<iframe src=".*secret=.*&embed=1.*" .*allow="fullscreen".*<\/iframe>$/);
  expect(await game.violations()).toEqual([]);

  const { page } = friend;
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  const framed = await classPage(friend, (await box.inputValue()).replaceAll('"640"', '"320"'));
  const history = await page.evaluate(() => history.length);
  const scrollsPage = async () => {
    await page.mouse.move(160, 160);
    await page.mouse.wheel(0, 50);
    await page.waitForFunction(() => scrollY === 50);
    await page.evaluate(() => scrollTo(0, 0));
  };
  await expect(framed.button("Start")).toBeInViewport({ ratio: 1 });
  await expect(framed.page.getByRole("button")).toHaveText(["Full screen", "Start"]);
  await expect(framed.page.getByRole("link", { name: "Open in Tessera" })).toHaveAttribute("href", /^(?!.*embed).*koi/);
  await expect(framed.page.locator(".notice")).toHaveCount(0);
  await scrollsPage();
  await framed.start();
  await scrollsPage();
  expect((await framed.board.boundingBox()).height).toBeGreaterThanOrEqual(320 * 0.7);
  await framed.page.locator("body").press("?");
  await solve(framed, page);
  await expect(framed.page.getByRole("heading", { name: "1729" })).toBeInViewport({ ratio: 1 });
  await expect(framed.page.getByRole("button")).toHaveText(["Full screen", "Replay"]);
  await expect
    .poll(() => page.evaluate(() => window.won))
    .toEqual([
      {
        type: "tessera:won",
        mode: "swap",
        cols: 2,
        rows: 2,
        time: expect.any(Number),
        moves: expect.any(Number),
        assisted: false,
      },
    ]);
  expect(await page.evaluate(() => history.length)).toBe(history);
  await framed.press("Full screen");
  await expect(framed.button("Leave full screen")).toBeVisible();
});

test("an embedded jigsaw leaves the wheel to the page too", async ({ friend }) => {
  const framed = await classPage(
    friend,
    `<iframe width="500" height="400" src="${friend.url}#/play?mode=jigsaw&embed=1"></iframe>`,
  );
  await framed.start();
  await friend.page.mouse.move(250, 200);
  await friend.page.mouse.wheel(0, 50);
  await expect.poll(() => friend.page.evaluate(() => scrollY)).toBe(50);
});

test("a sender previews a secret that must be earned, and its small gift has no Solve and no figures", async ({
  game,
  friend,
}) => {
  await game.open("grid=3x3&seed=1&picture=koi");
  await game.press("For a friend");
  await game.dialog.getByLabel("Message").fill("The code is 1729");
  await game.dialog.getByLabel("Require a real win").check();
  await expect(game.dialog).toContainText("not a programmer");
  await game.press("Preview");
  await expect(game.dialog.getByRole("figure", { name: "When they win" })).toContainText("The code is 1729");
  await expect(game.dialog.getByRole("figure", { name: "First they see" })).not.toContainText("1729");

  await friend.page.goto(await copyLink(game));
  await expect(friend.page.getByText("Solve is off")).toBeVisible();
  await friend.start();
  await friend.tap(0, 1);
  await friend.reload();
  await expect(friend.page.locator(".stat")).toHaveCount(0);
  await friend.press("Menu");
  await expect(friend.button("Restart")).toBeVisible();
  await expect(friend.button("Solve")).toHaveCount(0);
  await friend.page.keyboard.press("Escape");
  await friend.win();
  await expect(friend.page.getByRole("heading", { name: "The code is 1729" })).toBeVisible();
});

test("a small jigsaw that is a gift has no table tools, and a large one has", async ({ game }) => {
  for (const [grid, tools] of [
    ["4x3", 0],
    ["10x8", 1],
  ]) {
    await game.start(`mode=jigsaw&grid=${grid}&seed=1&message=SGVp`);
    await expect(game.button("Tidy")).toHaveCount(tools);
    await expect(game.timer).toHaveCount(tools);
  }
});
