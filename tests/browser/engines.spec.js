import { resolve } from "node:path";
import { PNG } from "pngjs";
import { lookAtPieces } from "./pieces.js";
import { furthest, greens, PINS } from "./pins.js";
import { expect, fixture, quarters, shortestSlides, swaps, test } from "./support.js";
import { ENGINES, withEngine } from "./webdriver.js";

const board = (condition) => `//*[@data-board][${condition}]`;
const button = (name) => `//button[not(@disabled)][not(ancestor::*[@inert])][normalize-space()="${name}"]`;
const still = (browser) => expect.poll(() => browser.run(() => document.getAnimations().length)).toBe(0);

async function press(browser, name) {
  await browser.find(button(name));
  await still(browser);
  await browser.click(button(name));
}

async function begin(browser, url, query, file) {
  await browser.go(`${url}#/play?${query}`);
  await browser.find(board("@data-picture='balloons' and @data-phase='preview'"));
  await browser.type("//input[@type='file']", resolve(fixture(file)));
  await browser.find(board("@data-picture='own'"));
  await press(browser, "Start");
  await browser.find(board("@data-phase='playing'"));
}

async function tap(browser, cells) {
  for (const cell of cells) {
    await still(browser);
    await browser.click(`//*[@data-cell="${cell}"]`);
  }
}

const tiles = (browser) =>
  browser.run(() =>
    [...document.querySelectorAll("[data-tile]")]
      .sort((a, b) => a.dataset.cell - b.dataset.cell)
      .map((tile) => Number(tile.dataset.tile)),
  );

/** WebKit's screenshots of one element are misplaced, so this cuts it out of the whole. */
async function pixelsOf(browser, selector) {
  await still(browser);
  const whole = PNG.sync.read(await browser.screenshot());
  const { x, y, width, height } = await browser.run(
    `() => document.querySelector("${selector}").getBoundingClientRect().toJSON()`,
  );
  const part = new PNG({ width: Math.floor(width), height: Math.floor(height) });
  PNG.bitblt(whole, part, Math.floor(x), Math.floor(y), part.width, part.height, 0, 0);
  return part;
}

async function expectUprightWin(browser) {
  await browser.find(board("@data-phase='won'"));
  expect(quarters(await pixelsOf(browser, "[data-board]"))).toBe("RGBY");
}

const astray = async (browser) => (await browser.run(lookAtPieces)).filter(({ placed }) => !placed);

const carryHome = (browser, piece, pointerType) =>
  browser.stroke([piece, { x: piece.x, y: piece.y - 30 }, piece.home], { pointerType });

/** Goes to the next piece by keys, and turns it upright. */
async function turnNext(browser) {
  await browser.keys("Right");
  const heard = await browser.run(() => document.querySelector(".jigsaw [role=status]").textContent);
  const { tile, turns } = (await browser.run(lookAtPieces))[heard.match(/^Piece (\d)\./)[1] - 1];
  if (turns) await browser.keys(...Array(4 - turns).fill("r"));
  return (await browser.run(lookAtPieces))[tile];
}

// Each of these puts one piece of a jigsaw in its place.
const byPointer = (pointerType, button) => async (browser) => {
  const [piece] = await astray(browser);
  for (let { turns } = piece; turns % 4; turns++) await browser.stroke([piece], { pointerType, button });
  await carryHome(browser, piece, pointerType);
};
const [byMouse, byTouch] = [byPointer("mouse", 2), byPointer("touch", 0)];
const byKeysAndMouse = async (browser) => carryHome(browser, await turnNext(browser), "mouse");

async function byKeys(browser) {
  const { tile } = await turnNext(browser);
  await browser.keys("Enter", tile % 2 ? "Right" : "Left", tile > 1 ? "Down" : "Up", "Enter");
}

async function reloadJigsaw(browser) {
  await browser.reload();
  // Resume moves when the table's style comes, and these drivers do not check what their click hit.
  await browser.find("//*[@class='surface']/canvas");
  await press(browser, "Resume");
  await browser.find(board("@data-phase='playing'"));
}

/** A piece by each of the ways, with a reload half way. */
async function assemble(browser, ways) {
  for (const [done, place] of ways.entries()) {
    if (done === 2) await reloadJigsaw(browser);
    await browser.find(`${board("@data-phase='playing'")}//*[@data-tile]`);
    await place(browser);
    await expect.poll(async () => (await astray(browser)).length).toBe(ways.length - done - 1);
  }
  await expectUprightWin(browser);
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name} plays a turned JPEG and a HEIC, hints, resumes, shares and assembles jigsaws`, async ({ site }) => {
    const missing = Object.keys(engine.needs)
      .filter((program) => !engine.needs[program])
      .join(", ");
    if (missing && process.env.CI !== "true") console.warn(`Skipping ${name}: ${missing} could not be installed.`);
    test.skip(Boolean(missing) && process.env.CI !== "true");
    expect(missing).toBe("");
    test.slow();

    await withEngine(engine, async (browser) => {
      const [drawn, pinned] = PINS[4];
      await browser.go(`${site.url}#/play?picture=${drawn}`);
      await browser.find(board(`@data-picture='${drawn}'`));
      // A browser that resists fingerprinting does not let the test read the picture back.
      if (!name.includes("fingerprinting")) {
        const shown = await browser.run(`() => (${greens})(document.querySelector(".whole-picture").src)`);
        expect(furthest(shown, pinned)).toBeLessThanOrEqual(6);
      }

      await begin(browser, site.url, "mode=swap&grid=2x2&board=3,2,1,0", "exif-6.jpg");
      await tap(browser, [0, 3]);
      await browser.find(board("@data-moves='1'"));
      await browser.reload();
      await press(browser, "Resume");
      expect(await tiles(browser)).toEqual([0, 2, 1, 3]);
      await tap(browser, swaps(await tiles(browser)));
      await expectUprightWin(browser);

      await begin(browser, site.url, "mode=jigsaw&grid=2x2&seed=1", "card.png");
      await assemble(browser, [byMouse, byKeys, byKeys, byMouse]);

      await begin(browser, site.url, "mode=slide&grid=3x2&board=0,2,5,3,1,4", "card.heic");
      await press(browser, "Hint");
      await browser.find("//*[@data-hint='right'][@data-tile='2']");
      await tap(browser, shortestSlides(await tiles(browser), 3));
      await expectUprightWin(browser);

      await press(browser, "Share");
      await browser.find(button("Copy link"));
      if (name.includes("fingerprinting"))
        return browser.find("//dialog//*[@role='alert'][contains(., 'privacy setting')]");
      await browser.find(button("Save poster"));
      await expect.poll(() => browser.run(() => document.querySelector("dialog img").naturalWidth)).toBe(1200);

      await press(browser, "Close");
      await browser.resize(500, 880);
      await begin(browser, site.url, "mode=jigsaw&grid=2x2&seed=3&turn=1", "card.png");
      await browser.find("//*[contains(@class, 'tray')]/canvas");
      expect(new Set((await pixelsOf(browser, ".joined")).data).size, "shades in the toolbar").toBeGreaterThan(9);
      const [first, second] = engine.hasAllPointers ? [byTouch, byMouse] : [byKeysAndMouse, byKeysAndMouse];
      await assemble(browser, [first, second, byKeys, first]);
    });
  });
}
