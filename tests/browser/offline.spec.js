import { serve } from "../../scripts/lib/serve.js";
import { expect, Game, test } from "./support.js";

test.use({ serviceWorkers: "allow" });

const ready = (page) => page.waitForSelector("html[data-offline=ready]", { timeout: 30_000 });

/** The names of the files in the service worker's caches that match. */
const stored = async (page, pattern) => {
  const addresses = await page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return all.flat().map(({ url }) => url);
  });
  return addresses
    .filter((address) => pattern.test(address))
    .map((address) => address.split("/").at(-1))
    .sort();
};

test.describe("in German", () => {
  test.use({ locale: "de" });
  test("only the player's language is stored, and another once it is chosen", async ({ page }) => {
    const site = await serve("dist");
    const game = new Game(page, site.url);
    await game.open();
    await ready(page);
    expect(await stored(page, /locales/)).toEqual(["de.json"]);
    expect(await stored(page, /_bg\.wasm/)).toEqual(
      ["artist", "decoder", "page", "solver"].map((name) => `${name}_bg.wasm`),
    );
    await game.press("Menü");
    await game.press("Einstellungen");
    await game.radio("Norsk").check();
    await expect.poll(() => stored(page, /locales/)).toEqual(["de.json", "nb.json"]);
    await expect(game.button("Lukk")).toBeVisible();
    site.close();
    await page.reload();
    await game.press("Meny");
    await game.press("Innstillinger");
    await game.radio("Deutsch").check();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  });
});

test("Save-Data holds back the decoder and the gallery until they are used, and the game plays offline", async ({
  page,
}) => {
  const site = await serve("dist");
  const game = new Game(page, site.url);
  await page.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));
  await game.open("picture=fox");
  await ready(page);
  const large = /decoder|(fox|koi|reef)\.svg/;
  expect(site.log.map(({ path }) => path).filter((path) => large.test(path) && !path.includes("fox"))).toEqual([]);
  await game.open("picture=koi");
  await expect.poll(() => stored(page, large)).toEqual(["fox.svg", "koi.svg"]);
  site.close();
  await page.reload();
  await game.start("mode=slide&grid=2x2&seed=1&picture=fox");
  await game.has("picture", "fox");
  await game.press("Solve");
  await game.has("phase", "won");
});

test("offline play is set up once a network that dropped is back, and Settings says when", async ({ page }) => {
  const site = await serve("dist");
  const game = new Game(page, site.url);
  await page.addInitScript(() => {
    const { serviceWorker } = navigator;
    const register = serviceWorker.register.bind(serviceWorker);
    serviceWorker.register = (script) =>
      window.isBack ? register(script) : Promise.reject((window.failure = new TypeError("no network")));
  });
  await game.open();
  await game.press("Settings");
  await page.waitForFunction(() => window.failure);
  await expect(game.dialog).toContainText("Not ready to play offline");
  await page.evaluate(() => (window.isBack = dispatchEvent(new Event("online"))));
  await expect(game.dialog).toContainText("Ready to play offline", { timeout: 30_000 });
  site.down = true;
  await page.reload();
  await game.has("phase", "preview");
  site.close();
});

test("if the service worker's cache fails, the network serves the site", async ({ page, context, site }) => {
  const game = new Game(page, site.url);
  await game.open();
  await ready(page);
  await context.serviceWorkers()[0].evaluate(() => {
    caches.match = caches.open = () => Promise.reject(new DOMException("", "UnknownError"));
  });
  await page.reload();
  await game.has("phase", "preview");
});
