// A seeded player who wanders through modes, sizes and screens, and checks the page as it goes.
// It waits only for states of the page, so a busy machine makes it slower and nothing else. Its site needs a relay.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Pen } from "../gallery/pen.js";
import { standInForCommons } from "./commons.js";

export const MODES = ["swap", "slide", "join", "loop", "jigsaw"];
export const CUTS = ["classic", "hex", "wild"];
const PHOTO = "tests/fixtures/card.png";
const SCREENS = [
  { width: 390, height: 720 },
  { width: 844, height: 390 },
  { width: 960, height: 600 },
];

/** @typedef {ReturnType<typeof lookAtBoard>} View */

/** Runs in the page. */
function lookAtBoard() {
  const board = /** @type {HTMLElement} */ (document.querySelector("[data-board]"));
  const { phase, mode, cols, rows, picture, moves } = board.dataset;
  const { x, y, width, height } = board.getBoundingClientRect();
  const elements = /** @type {HTMLElement[]} */ ([...board.querySelectorAll("[data-tile]")]);
  elements.sort((one, other) => Number(one.dataset.tile) - Number(other.dataset.tile));
  const tiles = elements.map(({ dataset }) => ({
    tile: Number(dataset.tile),
    cell: Number(dataset.cell),
    group: dataset.group,
    isPlaced: "placed" in dataset,
  }));
  const centres = elements.map((element) => {
    const box = element.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  });
  const game = { mode, cols: Number(cols), rows: Number(rows), picture, moves, tiles };
  return { phase, game, box: { x, y, width, height }, centres };
}

/** Runs in the page: whether nothing is on its way. A game that has just been won is still
 * `playing` until its last tile has landed, but can no longer be paused. */
async function isAtRest() {
  const board = /** @type {HTMLElement | null} */ (document.querySelector("[data-board][data-picture]"));
  if (!board) return false;
  const state = () => JSON.stringify([board.dataset.phase, board.getBoundingClientRect()]);
  const before = state();
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const canPause = [...document.querySelectorAll("button")].some(
    (button) => button.textContent === "Pause" && !button.disabled,
  );
  const { phase } = board.dataset;
  const hasTiles = Boolean(board.querySelector("[data-tile]"));
  return state() === before && hasTiles && phase !== "dealing" && (phase !== "playing" || canPause);
}

/** Runs in the page: speeds Solve up until it has won. A pointer could miss a button that is gone with the win. */
function hurryToTheWin() {
  [...document.querySelectorAll("button")].find((button) => /^Speed [12]$/.test(button.textContent ?? ""))?.click();
  return document.querySelector("[data-board][data-phase=won]");
}

/** Runs in the page: the game's deals and ids follow the seed, and differ from one load to the next.
 * @param {number} seed */
function seedChance(seed) {
  const loads = Number(sessionStorage.getItem("monkey.loads")) + 1;
  sessionStorage.setItem("monkey.loads", `${loads}`);
  let state = seed * 100_000 + loads;
  Math.random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** @param {View} view */
function assertLegal({ phase, game: { mode, cols, rows, tiles } }) {
  const all = [...Array(cols * rows).keys()];
  assert.deepEqual(
    tiles.map(({ tile }) => tile),
    all,
    "each tile is there once",
  );
  if (mode === "jigsaw") {
    if (phase === "won") assert.equal(new Set(tiles.map(({ group }) => group)).size, 1, "a won jigsaw is whole");
    return;
  }
  const cells = tiles.map(({ cell }) => cell);
  assert.deepEqual(
    cells.toSorted((a, b) => a - b),
    all,
    "each cell has one tile",
  );
  const inversions = cells.flatMap((cell, at) => cells.slice(at).filter((later) => later < cell)).length;
  const gap = cells[cells.length - 1];
  const gapFromHome = cols - 1 - (gap % cols) + (rows - 1 - Math.floor(gap / cols));
  if (mode === "slide") assert.equal((inversions + gapFromHome) % 2, 0, "the board can be finished");
  if (mode === "loop" && cols % 2 && rows % 2) assert.equal(inversions % 2, 0, "the board can be finished");
}

export class Monkey {
  /** What it has done, the latest last. @type {string[]} */
  trail = [];
  wins = 0;
  /** @type {string[]} */
  #panics = [];
  /** As it last looked, which ends every action. */
  #view = /** @type {View} */ ({});
  #page;
  #url;
  #seed;
  #longestSide;
  #pictures;
  #chance;

  /**
   * @param {import("@playwright/test").Page} page
   * @param {{ url: string, seed: number, longestSide: number, pictures: string[] }} options
   */
  constructor(page, { url, seed, longestSide, pictures }) {
    this.#page = page;
    this.#url = url;
    this.#seed = seed;
    this.#longestSide = longestSide;
    this.#pictures = pictures;
    this.#chance = new Pen(seed);
  }

  /** A round does everything once, in an order of its own. A step is up to three things and then a
   * reload, since a reload after each would hide what one game leaves behind for the next.
   * @param {number} rounds */
  async play(rounds) {
    this.#page.on("pageerror", (error) => this.#panics.push(`${error.stack}`));
    this.#page.on("console", (message) => {
      if (message.text().includes("panicked")) this.#panics.push(message.text());
    });
    await this.#page.addInitScript(seedChance, this.#seed);
    await standInForCommons(this.#page.context(), [{ name: "Card.jpg", body: readFileSync(PHOTO) }]);
    try {
      await this.#followLink(this.#chance.pick(MODES));
      for (let round = 0; round < rounds; round++) {
        const deck = Object.entries(this.#actions());
        while (deck.length) {
          for (let left = this.#between(2, 3); left && deck.length; left--) {
            const [[name, action]] = deck.splice(this.#between(0, deck.length - 1), 1);
            this.trail.push(name);
            await action();
          }
          await this.#reload();
        }
      }
    } catch (error) {
      const story = [`Seed ${this.#seed}, after: ${this.trail.slice(-15).join(" → ")}`, ...this.#panics, error];
      throw new Error(story.join("\n"), { cause: error });
    }
  }

  /** @returns {Record<string, () => Promise<unknown>>} */
  #actions() {
    return {
      ...Object.fromEntries(MODES.map((mode) => [`link to ${mode}`, () => this.#followLink(mode)])),
      "undo and redo": () => this.#undoAndRedo(),
      "picture from Commons": () => this.#followLink(this.#chance.pick(MODES), 1, "commons=Card.jpg"),
      "picture from an address": () => this.#followLink(this.#chance.pick(MODES), 1, "src=preview.jpg"),
      "short gift": () => this.#sendAndOpenGift(),
      "shared table": () => this.#playTogether(),
      hint: () => this.#hint(),
      pause: () => this.#pause(),
      restart: () => this.#dealAgain("Restart"),
      shuffle: () => this.#dealAgain("Shuffle"),
      next: () => this.#goOn("Next"),
      replay: () => this.#goOn("Replay"),
      watch: () => this.#watch(),
      "saved games": () => this.#returnToSavedGame(),
      "another screen": () => this.#changeScreen(),
    };
  }

  /** @type {(least: number, most: number) => number} */
  #between = (least, most) => Math.floor(this.#chance.random(least, most + 1));

  /** @param {string} name */
  #button = (name) => this.#page.getByRole("button", { name, exact: true });

  /** The key tells the game that two quick clicks are no double tap.
   * @param {string | import("@playwright/test").Locator} button */
  async #press(button) {
    await this.#page.keyboard.press("Shift");
    await (typeof button === "string" ? this.#button(button) : button).click();
  }

  /** Waits for the page to rest in one of these phases, and checks it.
   * @param {string[]} phases */
  async #look(...phases) {
    if (phases.length)
      await this.#page.locator(phases.map((phase) => `[data-board][data-phase=${phase}]`).join()).waitFor();
    const board = this.#page.locator("[data-board]");
    for (let tries = 0; !(await board.evaluate(isAtRest)); tries++) assert.ok(tries < 1000, "the page comes to rest");
    const view = await board.evaluate(lookAtBoard);
    assert.deepEqual(this.#panics, []);
    assert.deepEqual(await this.#page.getByRole("alert").filter({ hasText: /./ }).allTextContents(), []);
    assertLegal(view);
    this.#view = view;
    return view;
  }

  /** Does something that must not move the board, unless it wins.
   * @param {(before: View) => Promise<unknown>} action */
  async #inPlace(action) {
    const before = this.#view;
    await action(before);
    const after = await this.#look();
    if (after.phase !== "won" || before.phase === "won") assert.deepEqual(after.box, before.box, "the board stays put");
    return after;
  }

  async #playing() {
    return this.#view.phase === "playing" ? this.#view : this.#followLink(this.#chance.pick(MODES), 0);
  }

  /** @returns {Promise<View>} */
  async #followLink(/** @type {string} */ mode, moves = 2, picture = `picture=${this.#chance.pick(this.#pictures)}`) {
    const grid = `${this.#between(3, this.#longestSide)}x${this.#between(2, this.#longestSide)}`;
    const query = `mode=${mode}&grid=${grid}&seed=${this.#between(1, 1e9)}&cut=${this.#chance.pick(CUTS)}&${picture}`;
    this.trail.push(query);
    await this.#page.goto(`${this.#url}#/play?${query}`);
    await this.#page.locator(`[data-phase=preview][data-mode=${mode}]`).waitFor();
    await this.#press("Start");
    let view = await this.#look("playing");
    assert.equal(`${view.game.mode} ${view.game.cols}x${view.game.rows}`, `${mode} ${grid}`);
    for (let move = 0; move < moves && view.phase === "playing"; move++) view = await this.#move();
    return view;
  }

  /** @type {(from: { x: number, y: number }, to: { x: number, y: number }) => Promise<void>} */
  #drag = async (from, to) => {
    const { mouse, keyboard } = this.#page;
    await keyboard.press("Shift");
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 2 });
    await mouse.up();
  };

  /** A drag that the mode's rules allow. */
  #move() {
    return this.#inPlace(async ({ game: { mode, cols, rows, tiles }, box, centres }) => {
      const centre = (/** @type {number} */ cell) => ({
        x: box.x + (((cell % cols) + 0.5) * box.width) / cols,
        y: box.y + ((Math.floor(cell / cols) + 0.5) * box.height) / rows,
      });
      if (mode === "jigsaw") return this.#placePiece(tiles, centres, centre);
      const to = mode === "slide" ? tiles[tiles.length - 1].cell : this.#between(0, tiles.length - 1);
      const isInLine = (/** @type {number} */ cell) =>
        cell !== to && (cell % cols === to % cols || Math.floor(cell / cols) === Math.floor(to / cols));
      await this.#drag(centre(this.#chance.pick([...tiles.keys()].filter(isInLine))), centre(to));
    });
  }

  /** One that is in sight, if there is one.
   * @type {(tiles: View["game"]["tiles"], centres: View["centres"], home: (tile: number) => View["centres"][0]) => Promise<void>} */
  #placePiece = async (tiles, centres, home) => {
    const isUncovered = await this.#page.evaluate(
      (centres) => centres.map(({ x, y }) => Boolean(document.elementFromPoint(x, y)?.closest(".surface"))),
      centres,
    );
    const loose = tiles.filter(({ tile, isPlaced }) => !isPlaced && isUncovered[tile]);
    if (!loose.length) return;
    const { tile } = this.#chance.pick(loose);
    await this.#drag(centres[tile], home(tile));
  };

  async #undoAndRedo() {
    await this.#playing();
    const moved = await this.#move();
    if (moved.phase !== "playing" || !(await this.#button("Undo").isEnabled())) return;
    await this.#inPlace(() => this.#press("Undo"));
    assert.deepEqual((await this.#inPlace(() => this.#press("Redo"))).game, moved.game);
  }

  async #hint() {
    await this.#playing();
    await this.#inPlace(async () => {
      await this.#press("Hint");
      await this.#page.locator("[data-hint]").first().waitFor({ state: "attached" });
    });
  }

  async #pause() {
    const { game } = await this.#playing();
    const back = await this.#inPlace(async () => {
      await this.#press("Pause");
      await this.#resume();
    });
    assert.deepEqual(back.game, game);
  }

  /** A paused jigsaw's table is put away, so its frame is elsewhere. */
  async #resume() {
    const { game } = await this.#look("paused");
    const resume = () => this.#press("Resume");
    await (game.mode === "jigsaw" ? resume() : this.#inPlace(resume));
    return this.#look("playing");
  }

  /** @param {string} name */
  async #dealAgain(name) {
    const { game } = await this.#playing();
    const deal = async () => {
      await this.#press("Menu");
      await this.#press(name);
      await this.#page.getByRole("dialog").waitFor({ state: "hidden" });
    };
    // A jigsaw's view is fitted to where its pieces lie.
    await (game.mode === "jigsaw" ? deal() : this.#inPlace(deal));
    assert.equal((await this.#look("playing")).game.moves, "0");
  }

  async #win() {
    if (this.#view.phase === "won") return this.#view;
    await this.#playing();
    await this.#press("Menu");
    await this.#press("Solve");
    await this.#page.waitForFunction(hurryToTheWin, null, { timeout: 120_000 });
    this.wins++;
    return this.#look("won");
  }

  /** @param {string} name */
  async #goOn(name) {
    const won = await this.#win();
    await this.#press(name);
    const { game } = await this.#look("playing");
    assert.deepEqual([game.mode, game.moves], [won.game.mode, "0"]);
    await this.#move();
  }

  async #watch() {
    const { game } = await this.#win();
    const back = await this.#inPlace(async () => {
      await this.#press("Watch");
      const position = this.#page.getByRole("slider", { name: "Position" });
      await position.fill(`${this.#between(0, Number(await position.getAttribute("max")))}`);
      await this.#look("watching");
      await this.#press("Close");
      await this.#look("won");
    });
    assert.deepEqual(back.game, game);
  }

  /** Leaves a game for another, and finds it again as it was. */
  async #returnToSavedGame() {
    await this.#playing();
    const left = await this.#move();
    if (left.phase !== "playing" || left.game.moves === "0") return;
    await this.#followLink(this.#chance.pick(MODES), 0);
    await this.#press("Menu");
    await this.#press("Saved games");
    const dialog = this.#page.getByRole("dialog");
    await this.#press(dialog.getByRole("button", { name: /^Continue/ }).first());
    await dialog.waitFor({ state: "hidden" });
    assert.deepEqual((await this.#look("playing")).game, left.game);
  }

  /** It ends in an ordinary game, as the next does, since neither has all the ways on. */
  async #sendAndOpenGift() {
    const mode = this.#chance.pick(MODES);
    await this.#page.goto(`${this.#url}#/play?mode=${mode}&grid=3x3&cut=${this.#chance.pick(CUTS)}`);
    await this.#page.locator(`[data-phase=preview][data-mode=${mode}][data-picture=balloons]`).waitFor();
    await this.#page.locator("input[type=file]").first().setInputFiles(PHOTO);
    await this.#page.locator("[data-picture=own]").waitFor();
    for (const name of ["Menu", "For a friend", "Copy link"]) await this.#press(name);
    await this.#page.goto(await this.#page.getByRole("textbox", { name: "Link" }).inputValue());
    await this.#page.getByRole("heading", { name: "A puzzle for you" }).waitFor();
    await this.#press("Start");
    const { game } = await this.#look("playing");
    assert.deepEqual([game.mode, game.picture], [mode, "own"]);
    if ((await this.#move()).phase === "playing") await this.#reload();
    await this.#followLink(this.#chance.pick(MODES), 0);
  }

  async #playTogether() {
    const { game } = await this.#followLink("jigsaw", 1);
    for (const name of ["Menu", "Play together"]) await this.#press(name);
    await this.#button("Copy link").waitFor();
    await this.#press("Close");
    assert.deepEqual((await this.#look("playing")).game, game, "a table is the game that it was made of");
    const moved = await this.#move();
    await this.#reload();

    const friend = await this.#page.context().browser()?.newPage({ serviceWorkers: "block", reducedMotion: "reduce" });
    assert.ok(friend);
    await friend.goto(this.#page.url());
    await friend
      .locator(`[data-players='2'][data-moves='${moved.game.moves}'] [data-tile='0']`)
      .waitFor({ state: "attached" });
    assert.deepEqual((await friend.evaluate(lookAtBoard)).game, moved.game, "and the same for a friend");
    await friend.close();
    await this.#followLink(this.#chance.pick(MODES), 0);
  }

  async #changeScreen() {
    const { game } = this.#view;
    const { width } = this.#page.viewportSize() ?? {};
    await this.#page.setViewportSize(this.#chance.pick(SCREENS.filter((screen) => screen.width !== width)));
    assert.deepEqual((await this.#look()).game, game);
  }

  async #reload() {
    const before = this.#view;
    this.trail.push("reload");
    await this.#page.reload();
    let after = await this.#look(...(before.phase === "won" ? ["won"] : ["playing", "paused"]));
    if (after.phase === "paused") after = await this.#resume();
    assert.deepEqual(after.game, before.game, "a reload gives the same game");
    if (before.game.mode !== "jigsaw") assert.deepEqual(after.box, before.box, "in the same place");
  }
}
