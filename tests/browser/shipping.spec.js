import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { BUDGET_BYTES, firstGames, firstDownload } from "../../scripts/measure/loading.js";
import { serve } from "../../scripts/lib/serve.js";
import { versionSite } from "../../scripts/site/version.js";
import { placeByMouse } from "./pieces.js";
import { expect, fixture, Game, PHONE, test } from "./support.js";

const folderOf = (page) => page.getAttribute("html", "data-files");
const installed = (page) => page.waitForSelector("html[data-offline=ready]", { timeout: 30_000 });

test("the first download fits the size budget in every language and mode", async ({ site, browser }) => {
  for (const [locale, mode] of firstGames()) {
    const files = await firstDownload({ site, browser }, locale, mode);
    expect(files.filter(({ path }) => /split_|chunk_/.test(path))).toEqual([]);
    expect(files.reduce((total, { bytes }) => total + bytes, 0)).toBeLessThanOrEqual(BUDGET_BYTES);
  }
});

for (const [name, device] of Object.entries({ phone: PHONE, desktop: { viewport: { width: 1440, height: 900 } } })) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    test("the frame is painted before the wasm arrives, and stays put", async ({ game, page }) => {
      const held = new Promise((hold) => page.route("**/page_bg.wasm", hold));
      await page.goto(game.url, { waitUntil: "commit" });
      await expect(page.getByRole("heading", { name: "Tessera" })).toBeVisible();
      const frame = await page.locator(".frame").boundingBox();
      await (await held).continue();
      await game.has("phase", "preview");
      expect(await game.board.boundingBox()).toEqual(frame);
    });
  });
}

test("the wasm is fetched once, with no preload that Safari would waste", async ({ game, page }) => {
  const requests = [];
  page.on("request", (request) => request.url().endsWith("page_bg.wasm") && requests.push(request));
  await game.open();
  expect([requests.length, await page.locator("link[as=fetch]").count()]).toEqual([1, 0]);
});

test("no file has a name that GitHub Pages would drop", () => {
  expect(readdirSync("dist", { recursive: true }).filter((path) => /(^|\/)[_.#]/.test(path))).toEqual([]);
});

test("every compressible file has its Brotli and gzip copies beside it", () => {
  const files = readdirSync("dist", { recursive: true }).filter(
    (path) => !/\.(br|gz|jpg|png|webp)$|^[^.]*$/.test(path),
  );
  expect(files).toContain("index.html");
  for (const file of files)
    for (const [ending, unpack] of Object.entries({ br: brotliDecompressSync, gz: gunzipSync }))
      expect(unpack(readFileSync(`dist/${file}.${ending}`)).equals(readFileSync(`dist/${file}`)), file).toBe(true);
});

test("closing the wait for one part leaves the download of another alone", async ({ game, page }) => {
  const held = new Promise((hold) => page.route("**/split_jigsaw.wasm", hold));
  await page.route("**/split_dialogs.wasm", () => {});
  await game.open("mode=jigsaw&grid=2x2&seed=1");
  const jigsaw = await held;
  await game.press("Menu");
  await expect(game.dialog.getByRole("progressbar")).toBeVisible();
  const [given] = await Promise.all([page.waitForEvent("requestfailed"), page.keyboard.press("Escape")]);
  expect(given.url()).toContain("split_dialogs");
  await jigsaw.continue();
  await game.start();
  await placeByMouse(game);
  await game.has("phase", "won");
});

test("the policy runs no script but the site's files, and shows no pictures from elsewhere but those of Commons", async ({
  game,
  page,
}) => {
  await game.open();
  const policy = await page.getAttribute("meta[http-equiv=Content-Security-Policy]", "content");
  const directives = policy.split(";").map((directive) => directive.trim().split(" "));
  const elsewhere = directives.map(([name, ...sources]) => [
    name,
    ...sources.filter((source) => !/^('(none|self)'|blob:|data:)$/.test(source)),
  ]);
  expect(elsewhere.filter((directive) => directive.length > 1).map((directive) => directive.join(" "))).toEqual([
    "script-src 'wasm-unsafe-eval'",
    "style-src 'unsafe-inline'",
    "img-src https://thumb.wikimedia.org https://upload.wikimedia.org",
    "connect-src https: http: wss: ws:",
  ]);
  await page.evaluate(() =>
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = 1" })),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => game.problems.splice(0)).toEqual([expect.stringContaining("script-src")]);
});

test("a part of the game that cannot be fetched is reported, and tried again", async ({ game, page }) => {
  await page.route("**/split_dialogs.wasm", (route) => route.abort());
  await game.start("mode=swap&grid=2x2&seed=1");
  await game.press("Menu");
  await expect(game.alert).toContainText("could not be loaded");
  await page.unrouteAll();
  await game.press("Solve");
  await game.has("phase", "won");
  await expect(game.alert).toHaveCount(0);
});

test("the archive has the licences, and plays from a host that knows few media types", async ({ page }) => {
  const folder = mkdtempSync(`${tmpdir()}/tessera-`);
  const [archive] = readdirSync("release");
  execFileSync("tar", ["-xzf", `release/${archive}`, "-C", folder]);
  const name = archive.match(/^tessera-\d+\.\d+\.\d+(?=\.tar\.gz$)/)[0];
  expect(readFileSync(`${folder}/${name}/THIRD-PARTY-LICENSES.txt`, "utf8")).toMatch(
    /==== heifer v.*==== leptos v.*Permission is hereby/s,
  );
  const site = await serve(`${folder}/${name}`);
  site.types = { ...site.types, ".wasm": "application/octet-stream" };
  const game = new Game(page, site.url);
  await game.start("mode=swap&grid=2x2&seed=1");
  await game.win();
  site.close();
  rmSync(folder, { recursive: true });
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit, the gallery, the workers, posters, jigsaws and replays work with no network", async ({
    page,
  }) => {
    const site = await serve("dist");
    const game = new Game(page, site.url);
    await game.open();
    await installed(page);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(site.url);
    expect(site.log.filter(({ status }) => status !== 200)).toEqual([]);
    site.close();
    await page.reload();
    await game.open("mode=slide&grid=2x2&seed=1&picture=savanna");
    await game.has("picture", "savanna");
    await game.press("Mosaic");
    await game.has("picture", /^mosaic-/);
    await game.choose("card.heic");
    await game.start();
    await game.press("Solve");
    await game.press("Share");
    await expect(game.button("Save poster")).toBeEnabled();
    await game.press("Close");
    await game.start("mode=jigsaw&grid=2x2&seed=1");
    await placeByMouse(game);
    await game.press("Watch");
    await expect(page.getByRole("slider", { name: "Position" })).toBeVisible();
  });

  test("a new release takes over whole and keeps the game, and an open page keeps its own files", async ({ page }) => {
    const site = await serve("dist");
    const game = new Game(page, site.url);
    await game.start("mode=swap&grid=3x3&seed=1");
    await game.tap(0, 1);
    await installed(page);
    const [old, oldTab] = [(await folderOf(page)).slice(0, -1), await game.newTab()];
    await oldTab.open("grid=2x2");

    // The next release, finished by the build's own last step from files that differ.
    site.folder = test.info().outputPath("next");
    mkdirSync(site.folder, { recursive: true });
    cpSync("dist", site.folder, { recursive: true, filter: (file) => !file.endsWith(".br") });
    renameSync(`${site.folder}/${old}`, `${site.folder}/app`);
    cpSync("assets/sw.js", `${site.folder}/sw.js`);
    for (const file of ["index.html", "manifest.webmanifest"]) {
      writeFileSync(`${site.folder}/${file}`, readFileSync(`dist/${file}`, "utf8").replaceAll(old, "app"));
    }
    writeFileSync(`${site.folder}/app/boot.js`, `window.isNext = true;${readFileSync(`dist/${old}/boot.js`)}`);
    versionSite(site.folder);

    const takenOver = oldTab.page.evaluate(
      () => new Promise((done) => (navigator.serviceWorker.oncontrollerchange = () => done())),
    );
    await game.reload();
    await takenOver;
    await game.reload();
    site.close();
    await game.reload();
    await game.has("moves", 1);
    expect(await page.evaluate(() => window.isNext)).toBe(true);
    const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect(fetched.filter((url) => url.includes(old))).toEqual([]);
    await oldTab.choose("scan.tiff");
  });

  test("the installed app takes a photo from the system's share sheet", async ({ game, page }) => {
    await game.open();
    await installed(page);
    const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
    const { share_target: target, icons } = JSON.parse(data);
    expect([errors, icons.map(({ sizes }) => sizes)]).toEqual([[], ["192x192", "512x512"]]);
    await page.evaluate(({ action, method, enctype, params }) => {
      const form = Object.assign(document.createElement("form"), { id: "sheet", action, method, enctype });
      form.append(
        Object.assign(document.createElement("input"), {
          type: "file",
          name: params.files[0].name,
          onchange: () => form.submit(),
        }),
      );
      document.body.append(form);
    }, target);
    await page.locator("#sheet input").setInputFiles(fixture("exif-6.jpg"));
    await game.has("picture", "own");
    await expect(page).toHaveURL(game.url);
  });
});
