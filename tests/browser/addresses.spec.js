// Pictures by their address, and a site's own shelf.

import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { serve } from "../../scripts/lib/serve.js";
import { readCredits } from "../../scripts/site/credits.js";
import { addShelf } from "../../scripts/site/shelf.js";
import { copyLink } from "./sending.js";
import { expect, fixture, Game, test } from "./support.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** Another host, which notes what it is asked. */
async function otherHost({ page }) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.headers);
    if (request.url !== "/closed.png") response.setHeader("access-control-allow-origin", "*");
    if (request.url === "/huge.png") response.writeHead(200, { "content-length": 500_000_000 }).write("x");
    else response.end(request.url === "/page.html" ? "<p>No picture" : readFileSync(fixture("card.png")));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${server.address().port}`;
  page.context().standIns.push(`http://${host}/`);
  page.on("close", () => server.close().closeAllConnections());
  return { host, asked };
}

test("a picture on another host waits for Load picture, in a link and when pasted", async ({ game, page }) => {
  const { host, asked } = await otherHost(game);
  await page.goto(
    `${game.url}#/play?grid=2x2&credit=${Buffer.from("<i>Åse").toString("base64url")}&src=http://${host}/card.png`,
  );
  await expect(game.notice(`on ${host}.`)).toBeVisible();
  expect([asked, await game.violations()]).toEqual([[], []]);
  await game.press("Load picture");
  await game.has("picture", "own");
  await expect(page.locator(".credit")).toHaveText("<i>Åse");
  expect(asked.map(({ referer, cookie }) => referer ?? cookie)).toEqual([undefined]);

  for (const [file, message] of [
    ["closed.png", /does not let other sites read.*Save the picture/],
    ["huge.png", /huge.png.*too large: 477 MB/],
    ["page.html", /page.html.*not a picture/],
  ]) {
    const before = asked.length;
    await page.evaluate((text) => navigator.clipboard.writeText(text), ` http://${host}/${file}\n`);
    await page.keyboard.press("Control+v");
    await expect(game.button("Load picture")).toBeVisible();
    expect(asked).toHaveLength(before);
    await game.button("Load picture").press("Enter");
    await expect(game.alert).toContainText(message);
  }
  await game.start();
  await game.win();
  expect(await game.quarters()).toBe("RGBY");
});

test("an address that is not on the web is refused", async ({ game }) => {
  await game.open("src=javascript:alert(1)x");
  await expect(game.alert).toContainText("not a web address");
});

/** A folder with these files, each a fixture's name or a text. */
function folderOf(files) {
  const folder = test.info().outputPath(`gallery-${crypto.randomUUID()}`);
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files))
    writeFileSync(`${folder}/${name}`, /^[\w-]+\.\w+$/.test(content) ? readFileSync(fixture(content)) : content);
  return folder;
}

function copyOfSite() {
  const site = test.info().outputPath("site");
  cpSync("dist", site, { recursive: true, filter: (file) => !file.endsWith(".br") });
  return [site, `${site}/${readdirSync(site).find((name) => name.startsWith("app-"))}`];
}

test("a site's own pictures make a shelf, and load at once from a link", async ({ page }) => {
  const [folder, app] = copyOfSite();
  const credits = "File;Title;Credit\r\nbåt 1.JPG;The <b>boat;Åse, 1921\r\n";
  await addShelf(
    folder,
    app,
    folderOf({ "Båt 1.jpg": "exif-6.jpg", "old_mill.heic": "card.heic", "Credits.csv": credits, ".DS_Store": "" }),
  );
  expect(readFileSync(fixture("exif-6.jpg")).includes("Exif")).toBe(true);
  expect(readFileSync(`${folder}/pictures/båt-1.jpg`).includes("Exif")).toBe(false);

  const site = await serve(folder);
  const game = new Game(page, site.url);
  await game.open();
  await game.press("Pictures");
  await expect(game.button("old mill")).toBeVisible();
  await game.press("The <b>boat");
  await game.has("picture", "own");
  await game.press("For a friend");
  const link = await copyLink(game);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator(".credit")).toHaveText("The <b>boat · Åse, 1921");
  await game.start();
  await game.win();
  expect([await game.quarters(), link.length < 200]).toEqual(["RGBY", true]);
  site.close();
});

test("a bad picture or a bad credit fails the build by name", async () => {
  const [site, app] = copyOfSite();
  for (const [files, message] of [
    [{ "a.png": "card.png", "b.jpg": "no picture" }, /“b.jpg” is damaged/],
    [{ "a.png": "card.png", "A.jpg": "grey.jpg" }, /“A.jpg” and “a.png”/],
    [{ "a.png": "card.png", "credits.txt": "c.png,Cat" }, /credits.txt: “c.png” is no picture/],
    [{ "notes.txt": "" }, /has no pictures/],
  ])
    await expect(addShelf(site, app, folderOf(files))).rejects.toThrow(message);
});

test("credits read the same however they are saved", () => {
  const read = (text) => readCredits(folderOf({ "credits.csv": text }), "credits.csv", ["a.png", "b.png"]);
  for (const text of [
    'a.png,Ant,"Åse, 1921"\nb.png,Bee\n',
    "\ufeffFILE\tTitle\tCredit\r\n\r\na.png\tAnt\tÅse, 1921\r\nb.png\tBee\t\r\n",
    "title; file; author\rAnt; a.png; Åse, 1921\rBee; b.png;\r;;\r",
  ])
    expect(read(text)).toEqual([
      { file: "a.png", title: "Ant", credit: "Åse, 1921" },
      { file: "b.png", title: "Bee", credit: "" },
    ]);
  expect(() => read("a.png,Ant,Åse, 1921\nb.png,Bee,Bo")).toThrow("too many cells");
  expect(() => read(Buffer.from("\ufeffa.png,Ant", "utf16le"))).toThrow("not UTF-8");
});
