// Tests whose site a real relay serves, each with a store of its own.

import { startRelay } from "../../scripts/lib/relay.js";
import { expect, Game, test as base, watch } from "./support.js";

export const test = base.extend({
  relayFlags: ["", { option: true }],
  relay: async ({ relayFlags }, use) => {
    const relay = await startRelay(...relayFlags.split(" ").filter(Boolean));
    await use(relay);
    await relay.close();
  },
  /** Opens an address on a device of its own, and with none the site. */
  visit: async ({ browser, relay }, use) => {
    const [problems, contexts] = [[], []];
    await use(async (address = relay.url, options = {}, prepare) => {
      const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
      contexts.push(context);
      watch(context, address.split("#")[0], problems);
      context.standIns.push(relay.url);
      const game = new Game(await context.newPage(), address.split("#")[0]);
      await prepare?.(game);
      await game.page.goto(address);
      return game;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(problems).toEqual([]);
  },
});

export const JIGSAW = "mode=jigsaw&grid=3x2&seed=1&picture=reef";

export async function copyLink(game, button = "Copy link") {
  await game.page.evaluate(() => navigator.clipboard.writeText(""));
  await expect(game.button(button)).toBeEnabled();
  await game.button(button).press("Enter");
  const copied = () => game.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain("#/play?");
  return copied();
}

/** Makes a table of what is on the board, and gives its link. */
export async function playTogether(game) {
  await game.press("Play together");
  await expect(game.button("Copy link")).toBeVisible();
  await game.page.keyboard.press("Escape");
  await seated(game);
  return game.page.url();
}

/** Until it is online with its pieces laid out. */
export async function seated(game, players) {
  await game.has("online", true);
  if (players) await game.has("players", players);
  await game.tile(0).waitFor({ state: "attached" });
  await game.settled();
}

/** Where each piece lies, whatever the player's view. */
export const layoutOf = (game) =>
  game.board
    .locator("[data-tile]")
    .evaluateAll((all) => all.map(({ dataset }) => `${dataset.group} ${dataset.placed}`));
