import { serve } from "../../scripts/lib/serve.js";
import { expect, Game, test } from "./support.js";

test.use({ serviceWorkers: "allow" });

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
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 30_000 });
  await context.serviceWorkers()[0].evaluate(() => {
    caches.match = caches.open = () => Promise.reject(new DOMException("", "UnknownError"));
  });
  await page.reload();
  await game.has("phase", "preview");
});
