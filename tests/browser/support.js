// Plays the game through the page contract, with real mouse, touch and key input.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { PNG } from "pngjs";
import { serve } from "../../scripts/lib/serve.js";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const fixture = (name) => `tests/fixtures/${name}`;

const IN_PICTURES = [
  "Surprise me",
  "Stained glass",
  "Ink landscape",
  "Flowers",
  "Star tiles",
  "Mosaic",
  "Old map",
  "Marbled paper",
];

const IN_MENU = [
  "Daily",
  "Levels",
  "For a friend",
  "For a child",
  "Fill my screen",
  "Embed",
  "Play together",
  "Sent gifts",
  "Restart",
  "Shuffle",
  "Solve",
  "Crop",
  "Countdown",
  "Gifts",
  "Saved games",
  "My pictures",
  "Records",
  "Settings",
  "Full screen",
  "Print",
  "How to play",
];

export class Game {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.board = page.locator("[data-board]");
    this.timer = page.getByRole("timer");
    this.alert = page.getByRole("alert");
    this.dialog = page.getByRole("dialog");
  }

  button = (name) => this.page.getByRole("button", { name, exact: true });
  radio = (name) => this.page.getByRole("radio", { name: new RegExp(`^${name}`) });
  notice = (text) => this.page.getByRole("status").filter({ hasText: text });
  tile = (number) => this.board.locator(`[data-tile="${number}"]`);
  has = (name, value) =>
    expect(this.board).toHaveAttribute(`data-${name}`, value instanceof RegExp ? value : `${value}`);
  number = async (name) => Number(await this.board.getAttribute(`data-${name}`));

  async open(query) {
    await this.page.goto(query ? `${this.url}#/play?${query}` : this.url);
    await this.has("picture", /./);
  }

  /** Presses a button, through Menu or Pictures if it is there. */
  async press(name) {
    await this.board.waitFor();
    const way = IN_MENU.includes(name) ? "Menu" : IN_PICTURES.includes(name) && "Pictures";
    const isInReach = async () =>
      (await this.button(name).isVisible()) || (await this.page.getByRole("dialog", { name: way }).isVisible());
    if (way && !(await isInReach())) await this.button(way).click();
    await this.button(name).click();
  }

  /** Chooses a picture by its radio. */
  async pick(name) {
    await this.press("Pictures");
    await this.radio(name).click();
    await expect(this.dialog).toBeHidden();
  }

  async hasPicked(name) {
    await this.press("Pictures");
    await expect(this.radio(name)).toBeChecked();
    await this.page.keyboard.press("Escape");
  }

  /** A picture that arrives meanwhile closes the dialog. */
  async hasOwnPictures(count) {
    await expect(async () => {
      if (await this.dialog.isHidden()) await this.button("Pictures").press("Enter");
      await expect(this.radio("My picture")).toHaveCount(count, { timeout: 1000 });
    }).toPass();
    await this.page.keyboard.press("Escape");
  }

  /** Turns on a switch of the menu. */
  async turnOn(name) {
    await this.press("Menu");
    await this.dialog.getByLabel(name).check();
    await this.page.keyboard.press("Escape");
  }

  /** Two taps on one spot. They carry the times of a quick habit, however busy the machine is. */
  async doubleTap(target) {
    await target.scrollIntoViewIfNeeded();
    const [{ x, y, width, height }, now] = [await target.boundingBox(), Date.now() / 1000];
    for (const timestamp of [now, now + 0.01]) {
      const finger = { x: x + width / 2, y: y + height / 2 };
      await Promise.all([this.send("touchStart", [finger], timestamp), this.send("touchEnd", [], timestamp)]);
      await this.page.evaluate(() => new Promise((next) => requestAnimationFrame(() => setTimeout(next))));
    }
  }

  /** Drops or pastes files, as a browser hands them over. */
  transfer = (...files) =>
    this.page.evaluateHandle(
      (files) => {
        const transfer = new DataTransfer();
        for (const [name, bytes] of files) transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      files.map((name) => [name, [...readFileSync(fixture(name))]]),
    );

  async start(query) {
    if (query) await this.open(query);
    await this.press("Start");
    await this.has("phase", "playing");
    await this.settled();
  }

  settled = () =>
    expect.poll(() => this.page.evaluate(() => document.getAnimations().length), { intervals: [40] }).toBe(0);

  offer = (file) =>
    this.page
      .locator("input[type=file]")
      .first()
      .setInputFiles(typeof file === "string" ? fixture(file) : file);
  source = () => this.board.locator("img").last().getAttribute("src");

  async choose(file) {
    const before = await this.source();
    await this.offer(file);
    await expect(this.board.locator("img").last()).not.toHaveAttribute("src", before);
    await this.has("picture", "own");
  }

  async reload() {
    await this.page.reload();
    await this.has("phase", /playing|paused/);
    if (await this.button("Resume").isVisible()) await this.button("Resume").press("Enter");
    await this.has("phase", "playing");
  }

  /** The tile in each cell. */
  tiles = () =>
    this.board.locator("[data-tile]").evaluateAll((all) => {
      const tiles = [];
      for (const { dataset } of all) tiles[dataset.cell] = Number(dataset.tile);
      return tiles;
    });

  shows = (tiles) => expect.poll(this.tiles).toEqual(tiles);

  /** A function from a cell to its centre in the viewport. */
  async cells() {
    const [box, cols, rows] = [await this.board.boundingBox(), await this.number("cols"), await this.number("rows")];
    return (cell) => ({
      x: box.x + (((cell % cols) + 0.5) * box.width) / cols,
      y: box.y + ((Math.floor(cell / cols) + 0.5) * box.height) / rows,
    });
  }

  async tap(...cells) {
    const centre = await this.cells();
    const touch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    for (const { x, y } of cells.map(centre))
      await (touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Presses the mouse and moves it, without letting go. */
  async hold(from, to) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 4 });
  }

  touch = (type, ...touchPoints) => this.send(`touch${type}`, touchPoints);

  async send(type, touchPoints, timestamp) {
    this.cdp ??= this.page.context().newCDPSession(this.page);
    await (await this.cdp).send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }

  /** What axe finds on the page. It is put in once for each document, which takes longer than a check. */
  async violations() {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    return this.page.evaluate(async () => {
      const { violations } = await window.axe.run({ resultTypes: ["violations"] });
      return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
    });
  }

  /** Puts a finger down and moves it, without lifting it. */
  async holdFinger(from, to) {
    await this.touch("Start", from);
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await this.touch("Move", { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    }
  }

  /** Taps out a solution. Sliding boards must be 3×3 or smaller. */
  async solveByTaps() {
    const tiles = await this.tiles();
    const sliding = (await this.board.getAttribute("data-mode")) === "slide";
    await this.tap(...(sliding ? shortestSlides(tiles, await this.number("cols")) : swaps(tiles)));
  }

  async win() {
    await this.solveByTaps();
    await this.has("phase", "won");
    await this.settled();
  }

  /** Presses a button, and gives the content of the file that it saves. */
  async download(button) {
    await expect(this.button(button)).toBeEnabled();
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(button).press("Enter")]);
    return readFileSync(await download.path());
  }

  allowMotion = () => this.page.emulateMedia({ reducedMotion: "no-preference" });

  /** Notes each animation as the page changes. Its event would be lost if a busy machine drew no frame in its time. */
  noteAnimations = (within = this.page.locator("html")) =>
    within.evaluate((element) => {
      window.animated = new Set();
      const note = () =>
        element.getAnimations({ subtree: true }).forEach(({ animationName }) => window.animated.add(animationName));
      new MutationObserver(note).observe(document, { subtree: true, childList: true, attributes: true });
    });

  hasAnimated = (...names) =>
    expect.poll(() => this.page.evaluate(() => [...window.animated])).toEqual(expect.arrayContaining(names));

  /** From here on, the page's time passes only through `page.clock`. */
  async freezeTime() {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 5000);
  }

  /** The tiles that show their number. */
  numbered = () =>
    this.board
      .locator("[data-tile]")
      .evaluateAll((all) =>
        all
          .filter((tile) => getComputedStyle(tile, "::before").content !== "none")
          .map((tile) => Number(tile.dataset.tile)),
      );

  async pixels() {
    await this.settled();
    return PNG.sync.read(await this.board.screenshot());
  }

  /** The colours of the board's quarters, which are "RGBY" on an upright test card. */
  async quarters() {
    return quarters(await this.pixels());
  }

  stored = () => this.page.evaluate(() => ({ ...localStorage }));

  /** Another tab of the same browser. */
  async newTab() {
    return new Game(await this.page.context().newPage(), this.url);
  }
}

export function pixel(png, across, down) {
  const at = (Math.floor(down * png.height) * png.width + Math.floor(across * png.width)) * 4;
  return [...png.data.subarray(at, at + 3)];
}

export function quarters(png) {
  const name = ([r, g, b]) =>
    b > r + 40 && b > g ? "B" : r > b + 40 && g > b + 70 && r > g ? "Y" : r > g + 40 ? "R" : g > r + 40 ? "G" : "?";
  return [
    [0.13, 0.17],
    [0.87, 0.17],
    [0.13, 0.83],
    [0.87, 0.83],
  ]
    .map(([x, y]) => name(pixel(png, x, y)))
    .join("");
}

/** A PNG file to choose; `paint` gives [r, g, b] or [r, g, b, a] for a pixel. */
export function painted(name, width, height, paint) {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++)
    png.data.set([...paint(at % width, Math.floor(at / width)), 255].slice(0, 4), at * 4);
  return { name, mimeType: "image/png", buffer: PNG.sync.write(png) };
}

export function swaps([...tiles]) {
  return tiles.flatMap((_, home) => {
    const cell = tiles.indexOf(home);
    [tiles[home], tiles[cell]] = [home, tiles[home]];
    return cell === home ? [] : [cell, home];
  });
}

export function shortestSlides(tiles, cols) {
  const [start, goal, gapTile] = [tiles.join(""), tiles.toSorted().join(""), `${tiles.length - 1}`];
  const cameFrom = new Map([[goal, null]]);
  for (const state of cameFrom.keys()) {
    if (state === start) break;
    const gap = state.indexOf(gapTile);
    for (const cell of [gap - cols, gap + cols, gap % cols ? gap - 1 : -1, (gap + 1) % cols ? gap + 1 : -1]) {
      const next = state[cell] && state.replace(gapTile, "_").replace(state[cell], gapTile).replace("_", state[cell]);
      if (next && !cameFrom.has(next)) cameFrom.set(next, state);
    }
  }
  const taps = [];
  for (let state = cameFrom.get(start); state; state = cameFrom.get(state)) taps.push(state.indexOf(gapTile));
  return taps;
}

/** Every test fails on an uncaught error, a missing file, or a request that leaves the site for a host with no stand-in. */
export function watch(context, url, problems) {
  context.standIns = [];
  context.on("weberror", (error) => problems.push(error.error().stack));
  context.on(
    "response",
    (response) => response.status() === 404 && response.url().startsWith(url) && problems.push(`404 ${response.url()}`),
  );
  context.on("request", (request) => {
    if (![url, "blob:", "data:", ...context.standIns].some((start) => request.url().startsWith(start)))
      problems.push(`left the site: ${request.url()}`);
  });
  context.on("console", (message) => /Content.Security.Policy/.test(message.text()) && problems.push(message.text()));
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
    async ({}, use) => {
      const site = await serve("dist");
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  problems: async ({ context, site }, use) => {
    const problems = [];
    watch(context, site.url, problems);
    await use(problems);
    expect(problems).toEqual([]);
  },
  game: async ({ page, site, problems }, use) => {
    await use(Object.assign(new Game(page, site.url), { problems }));
  },
  /** Someone else, with a fresh profile. */
  friend: async ({ browser, site, problems }, use) => {
    const context = await browser.newContext();
    watch(context, site.url, problems);
    await use(new Game(await context.newPage(), site.url));
    await context.close();
  },
});
