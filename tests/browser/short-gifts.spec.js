import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { serve } from "../../scripts/lib/serve.js";
import { copyLink, test } from "./relayed.js";
import { expect, fixture, painted, PHONE } from "./support.js";

const pictureOf = async (game) =>
  game.page.evaluate(async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer()).join(), await game.source());

async function prepare(sender) {
  await sender.open("grid=2x2");
  await sender.choose("card.png");
  await sender.press("For a friend");
  await expect(sender.button("Copy link")).toBeEnabled();
}

test("an own photo is a short link at full quality, is uploaded only when asked, and can be taken back", async ({
  visit,
  relay,
}) => {
  const uploads = [];
  const sender = await visit(relay.url, {}, ({ page }) =>
    page.on("request", (request) => request.method() === "GET" || uploads.push(request.method())),
  );
  await prepare(sender);
  await expect(sender.dialog).toContainText("encrypted copy, which it cannot read, for 365 days");
  await sender.dialog.getByRole("textbox").first().fill("Happy <i>birthday</i>");
  await sender.dialog.getByLabel("Your name").fill("Grandmother");
  expect(await copyLink(sender, "Copy long link")).toContain("&photo=");
  await expect(sender.button("Save poster")).toBeEnabled();
  expect(uploads).toEqual([]);
  const link = await copyLink(sender);
  expect([link.length < 120, link.includes("#/play?gift="), await copyLink(sender), uploads]).toEqual([
    true,
    true,
    link,
    ["PUT"],
  ]);
  expect(await sender.violations()).toEqual([]);
  const kept =
    readdirSync(relay.folder)
      .map((file) => readFileSync(`${relay.folder}/${file}`, "latin1"))
      .join() + relay.server.log;
  for (const secret of [
    "Grandmother",
    btoa("Grandmother").slice(0, 12),
    "birthday",
    btoa("Happy "),
    "JFIF",
    link.split(".").pop(),
  ])
    expect(kept.includes(secret), secret).toBe(false);

  const friend = await visit(link, PHONE);
  await expect(friend.page.getByText("From Grandmother")).toBeVisible();
  expect([await pictureOf(friend), friend.page.url()]).toEqual([await pictureOf(sender), link]);

  // As if storage had refused the photo.
  await friend.page.goto(`${relay.url}preview.jpg`);
  await friend.page.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase("tessera").onsuccess = done)));
  await friend.page.goto(link);
  await friend.has("picture", "own");

  await sender.page.goto("about:blank");
  await sender.open();
  await sender.press("Sent gifts");
  await expect(sender.dialog).toContainText("Happy <i>birthday</i>");
  await sender.press("Take back");
  await expect(sender.notice("Taken back")).toBeVisible();
  await sender.page.goto(link);
  await expect(sender.alert).toContainText("This gift has been taken back");
  await sender.page.goto(link.slice(0, -3));
  await expect(sender.alert).toContainText("cut short or misspelt");

  // Whoever has opened it has a copy.
  await friend.page.reload();
  await friend.start();
  await friend.win();
  await friend.press("New puzzle");
  await friend.page.goto(link);
  await expect(friend.page.getByRole("heading", { name: "Happy <i>birthday</i>" })).toBeVisible();
});

test("no link is given for a photo that the relay does not have, and the other ways stay", async ({ visit, relay }) => {
  await relay.restart("--max-picture", "1KB");
  const sender = await visit();
  await prepare(sender);
  await sender.press("Copy link");
  await expect(sender.alert).toContainText("larger than the 1 KB");
  await sender.page.keyboard.press("Escape");
  await relay.kill();
  await sender.press("For a friend");
  await expect(sender.dialog).toContainText("The server cannot be reached");
  await expect(sender.button("Copy link")).toBeDisabled();
  await expect(sender.button("Copy long link")).toBeEnabled();
  await relay.restart("--keep-gifts", "7days");
  await sender.press("Try again");
  await expect(sender.dialog).toContainText("for 7 days");
  expect(await copyLink(sender)).toContain("gift=");
});

test("a site on a plain host uses the relay that it names on another", async ({ visit, relay }) => {
  const site = await serve("dist");
  const nameIt = ({ page }) =>
    page.addInitScript(
      (url) => addEventListener("DOMContentLoaded", () => (document.documentElement.dataset.relay = url)),
      relay.url,
    );
  const sender = await visit(site.url, {}, nameIt);
  await prepare(sender);
  const friend = await visit(await copyLink(sender), {}, nameIt);
  await friend.start();
  await friend.has("picture", "own");
  site.close();
});

test("a gift and a table that version 1 has put on a relay open whole", async ({ visit, relay }) => {
  copyFileSync(fixture("stored/relay-v1-played.sqlite"), `${relay.folder}/played.sqlite`);
  await relay.restart("--store", `${relay.folder}/played.sqlite`);
  const game = await visit(`${relay.url}#/play?gift=y5P0Ait38vBrivMwVO43.oN6ntQj4VLQjSDxKYeVg7Q`);
  await game.start();
  await game.win();
  await expect(game.page.getByRole("heading", { name: "Hei på deg" })).toBeVisible();
  expect(await game.quarters()).toBe("RGBY");
  await game.open("table=PsPdAL0jEqEeIPiT6CLf.B7_NM9QRov37RtdEdJqx1g");
  await expect(game.board.locator("[data-placed]")).toHaveCount(2);
  await game.press("1 player");
  await expect(game.page.getByRole("listitem").first()).toHaveText(/^Åse.*2 pieces$/);
});

test("a large jigsaw arrives with the larger copy that it is zoomed in on", async ({ visit }) => {
  const sender = await visit();
  await sender.open("mode=jigsaw&grid=20x15");
  await sender.choose(painted("large.png", 2600, 1400, (x, y) => [x % 256, y % 256, 99]));
  await sender.press("For a friend");
  const noteBitmaps = ({ page }) =>
    page.addInitScript(() => {
      const create = createImageBitmap;
      window.createImageBitmap = (...source) =>
        create(...source).then((bitmap) => ((window.widest = bitmap.width), bitmap));
    });
  const friend = await visit(await copyLink(sender), {}, noteBitmaps);
  await friend.start();
  await expect.poll(() => friend.page.evaluate("window.widest")).toBe(2600);
});
