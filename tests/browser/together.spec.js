import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { carry, lookAtPieces, pieces, placeByMouse, placeByTouch } from "./pieces.js";
import { copyLink, JIGSAW, layoutOf, playTogether, seated, test } from "./relayed.js";
import { expect, fixture, PHONE, test as onPlainHost } from "./support.js";
import { ENGINES, withEngine } from "./webdriver.js";

const held = (game) => game.board.locator("[data-held]");
const placed = (game, count) => expect(game.board.locator("[data-placed]")).toHaveCount(count);

/** Two players at a new table. */
async function pair(visit, relay, options) {
  const maker = await visit(`${relay.url}#/play?${JIGSAW}`);
  const link = await playTogether(maker);
  const guest = await visit(link, options);
  await Promise.all([seated(maker, 2), seated(guest, 2)]);
  return { maker, guest, link };
}

test("a half-done jigsaw becomes a table, where all see the win, who joined what, and the time-lapse", async ({
  visit,
}) => {
  const maker = await visit();
  await maker.start(`${JIGSAW}&cut=hex&limit=600`);
  await placeByMouse(maker, 3);
  await maker.press("Undo");
  await maker.press("Play together");
  const link = await copyLink(maker);
  expect(link).toMatch(/#\/play\?table=[\w-]{20}\.[\w-]{22}$/);
  const path = test.info().outputPath("code.png");
  await maker.page.getByRole("img", { name: "QR code of the link" }).screenshot({ path });
  expect(execFileSync("zbarimg", ["--raw", "-q", "--nodbus", path]).toString()).toBe(`${link}\n`);
  await expect(maker.dialog).toContainText("encrypted copy, which it cannot read, for 60 days");
  await maker.dialog.getByLabel("Your name").fill("<b>Åse</b>");
  await maker.radio("Purple").check();
  expect(await maker.violations()).toEqual([]);
  await maker.page.keyboard.press("Escape");

  const guest = await visit(`${link}).`, PHONE);
  await guest.has("phase", "playing");
  await guest.has("moves", 2);
  await seated(guest, 2);
  for (const name of ["Undo", "Redo"]) await expect(guest.button(name)).toBeHidden();
  await maker.press("Menu");
  await expect(maker.button("Saved games")).toBeVisible();
  for (const name of ["Solve", "Restart", "Shuffle"]) await expect(maker.button(name)).toBeHidden();
  await maker.page.keyboard.press("Escape");
  for (const key of ["Control+z", "n"]) await maker.page.keyboard.press(key);
  expect(await guest.violations()).toEqual([]);
  await placeByTouch(guest, 4);

  for (const game of [maker, guest]) {
    await game.has("phase", "won");
    await expect(game.page.getByRole("listitem")).toHaveText([/4 pieces$/, /^<b>Åse<\/b>.*2 pieces$/]);
  }
  expect(await guest.timer.textContent()).toBe(await maker.timer.textContent());
  expect(await guest.violations()).toEqual([]);
  expect(Object.keys(await maker.stored()).filter((key) => /records|\.game\./.test(key))).toHaveLength(1);
  await guest.press("Watch");
  await guest.page.getByRole("slider", { name: "Position" }).fill("3");
  await placed(guest, 3);
  await guest.press("Close");
  await expect(guest.page.getByRole("listitem")).toHaveCount(2);
  await guest.press("Next");
  await expect(guest.button("Undo")).toBeVisible();
  await expect(guest.board).not.toHaveAttribute("data-online");
  await maker.has("players", 1);
});

test("each sees the other's pointer and pieces, only one keeps a piece, and a view is one's own", async ({
  visit,
  relay,
}) => {
  const { maker, guest } = await pair(visit, relay);
  const [mine, theirs] = [await pieces(maker), await pieces(guest)];
  await maker.hold(mine[0], mine[4].home);
  await expect(held(guest)).toHaveAttribute("data-tile", "0");
  await expect(held(maker)).toHaveCount(0);
  const distance = async (selector, share) => {
    const { x, y, width, height } = await guest.page.locator(selector).boundingBox();
    return Math.hypot(x + width * share - theirs[4].home.x, y + height * share - theirs[4].home.y);
  };
  await expect.poll(() => distance(".their-pointer", 0)).toBeLessThan(3);
  await expect.poll(() => distance(".their-pieces", 0.5)).toBeLessThan(25);

  // Where it lay there is only the table, which pans. The other's drop does not end that.
  await guest.hold(theirs[0], { x: theirs[0].x + 30, y: theirs[0].y });
  await maker.page.mouse.move(mine[0].home.x, mine[0].home.y);
  await maker.page.mouse.up();
  await placed(guest, 1);
  await guest.page.mouse.move(theirs[0].x + 60, theirs[0].y);
  await guest.page.mouse.up();
  await expect.poll(async () => Math.round((await pieces(guest))[1].home.x - theirs[1].home.x)).toBe(60);
  expect((await pieces(maker))[1].home).toEqual(mine[1].home);

  const both = [
    [maker, (await pieces(maker))[1]],
    [guest, (await pieces(guest))[1]],
  ];
  for (const [game, { x, y }] of both) await game.page.mouse.move(x, y);
  await Promise.all(both.map(([game]) => game.page.mouse.down()));
  const counts = (selector) => Promise.all(both.map(([game]) => game.page.locator(selector).count()));
  await expect
    .poll(async () => [...(await counts(".in-hand")), ...(await counts("[data-held]"))].join(""))
    .toMatch(/1001|0110/);
  const [holder, other] = (await counts(".in-hand"))[0] ? [maker, guest] : [guest, maker];
  await holder.page.close();
  await other.has("players", 1);
  await expect(held(other)).toHaveCount(0);
});

test("a player in a tunnel plays on, sees that, and is merged on return, after a reload too", async ({
  visit,
  relay,
}) => {
  const { maker, guest } = await pair(visit, relay);
  await guest.page.context().setOffline(true);
  await guest.has("online", false);
  await expect(guest.notice("You are offline")).toBeVisible();
  const [before, mine] = [await pieces(guest), await pieces(maker)];
  const beside = (piece, other) => ({
    x: other.x + piece.home.x - other.home.x,
    y: other.y + piece.home.y - other.home.y,
  });
  await carry(guest, before[5], before[5].home);
  await carry(guest, before[0], { x: before[0].home.x + 40, y: before[0].home.y + 40 });
  await carry(guest, before[1], beside(before[1], (await pieces(guest))[0]));
  await expect(guest.tile(1)).toHaveAttribute("data-group", "0");
  await carry(maker, mine[0], mine[0].home);
  await placed(maker, 1);

  await guest.page.goto("about:blank");
  await guest.page.context().setOffline(false);
  await guest.page.goto(relay.url);
  await seated(guest, 2);
  await placed(maker, 3);
  await expect.poll(() => layoutOf(guest)).toEqual(await layoutOf(maker));

  await guest.page.context().setOffline(true);
  await placeByMouse(guest);
  await expect(guest.notice("The others will see this")).toBeVisible();
  await guest.page.context().setOffline(false);
  await maker.has("phase", "won");
  await expect(guest.notice("The others will see this")).toBeHidden();
});

test("a table lasts while all are away, is a saved game, and is finished alone once it is gone", async ({
  visit,
  relay,
}) => {
  const { maker, guest, link } = await pair(visit, relay);
  await placeByMouse(maker, 1);
  await placed(guest, 1);
  await maker.press("New puzzle");
  await guest.has("players", 1);
  await placeByMouse(guest, 1);
  await maker.page.getByRole("button", { name: /^Continue.*Together/ }).click();
  await placed(maker, 2);

  await relay.restart("--store", `${relay.folder}/empty.sqlite`);
  await expect(maker.alert).toContainText("This table has expired");
  await maker.press("Finish alone");
  await maker.press("Undo");
  await placed(maker, 1);
  await maker.reload();
  await placed(maker, 1);
  await maker.page.goto(link);
  await expect(maker.alert).toContainText("This table has expired");

  await relay.kill();
  await placeByMouse(guest);
  await guest.has("phase", "won");
});

test("a surprise stays one at a table, in Arabic and Large, and its message is its receiver's alone", async ({
  visit,
  relay,
}) => {
  const maker = await visit(`${relay.url}#/play?${JIGSAW}&surprise=1&message=SGVpIHDDpSBkZWc`);
  await maker.has("picture", "reef");
  const link = await playTogether(maker);
  const settings = JSON.stringify({ version: 2, data: { large: true, relaxed: true } });
  const guest = await visit(link, { ...PHONE, locale: "ar" }, ({ page }) =>
    page.addInitScript((settings) => localStorage.setItem("tessera.v2.settings", settings), settings),
  );
  await seated(guest, 2);
  await expect(guest.page.locator("main img")).toHaveCount(0);
  const isWithin = (all) =>
    all.every((one) => one.getBoundingClientRect().left >= 0 && one.getBoundingClientRect().right <= innerWidth);
  expect(await guest.page.locator("main .tool").evaluateAll(isWithin)).toBe(true);
  await placeByMouse(maker);
  await expect(maker.page.getByRole("heading", { name: "Hei på deg" })).toBeVisible();
  await expect(guest.page.getByRole("listitem")).toHaveCount(2);
  await expect(guest.timer).toBeHidden();
  expect(JSON.stringify(await guest.stored())).not.toContain("Hei");
});

test("Firefox, a desktop and a phone on plain HTTP finish an own photo through a restart, and nothing is in the clear", async ({
  visit,
  relay,
}) => {
  const engine = ENGINES.Firefox;
  test.skip(!process.env.CI && !Object.values(engine.needs).every(Boolean), "Firefox is not installed");
  const wire = [];
  const listen = ({ page }) => {
    page.on("request", (request) =>
      wire.push(Buffer.from(request.url() + JSON.stringify(request.headers())), request.postDataBuffer() ?? ""),
    );
    page.on("websocket", (socket) =>
      ["framesent", "framereceived"].forEach((way) => socket.on(way, ({ payload }) => wire.push(payload))),
    );
  };
  const maker = await visit(relay.url, {}, listen);
  await maker.open("mode=jigsaw&grid=3x2&seed=271828");
  await maker.choose("card.png");
  await maker.press("Play together");
  await maker.dialog.getByLabel("Your name").fill("Grandmother");
  await maker.page.keyboard.press("Escape");
  const link = maker.page.url();
  // A name, unlike 127.0.0.1, is no secure context.
  const phone = await visit(link.replace("127.0.0.1", "home.test"), { ...PHONE, permissions: [] });
  await seated(phone, 2);
  expect(await phone.page.evaluate(() => isSecureContext)).toBe(false);

  await withEngine(engine, async (firefox) => {
    const shows = (condition) => firefox.find(`//*[@data-board][${condition}]`);
    const placeOne = async () => {
      await expect.poll(async () => (await firefox.run(lookAtPieces)).length).toBe(6);
      const piece = (await firefox.run(lookAtPieces)).find(({ placed }) => !placed);
      await firefox.stroke([piece, { x: piece.x, y: piece.y - 30 }, piece.home]);
    };
    await firefox.go(link);
    await shows("@data-players='3'");
    await placeOne();
    await placed(phone, 1);
    await placeByTouch(phone, 1);
    await placed(maker, 2);
    await relay.kill();
    await maker.has("online", false);
    await placeByMouse(maker, 1);
    await relay.restart();
    await shows("@data-players='3' and @data-moves='3'");
    await placeOne();
    await placed(phone, 4);
    await placeByTouch(phone, 2);
    await shows("@data-phase='won'");
    await firefox.find("//li[contains(., 'Grandmother') and contains(., '1 piece')]");
  });
  for (const game of [maker, phone]) await game.has("phase", "won");
  expect(await phone.quarters()).toBe("RGBY");

  const photo = Buffer.from(
    await maker.page.evaluate(
      async (url) => [...new Uint8Array(await (await fetch(url)).arrayBuffer())],
      await maker.source(),
    ),
  );
  const kept = [relay.server.log, ...readdirSync(relay.folder).map((file) => readFileSync(`${relay.folder}/${file}`))];
  const key = link.split(".").pop();
  const secrets = [
    photo.subarray(0, 16),
    photo.subarray(-200, -184),
    "Grandmother",
    "271828",
    "jigsaw&",
    key,
    Buffer.from(key, "base64url"),
  ];
  for (const seen of [kept, wire].map((parts) => Buffer.concat(parts.map((part) => Buffer.from(part))))) {
    expect(seen.length).toBeGreaterThan(photo.length);
    expect(secrets.filter((secret) => seen.includes(secret))).toEqual([]);
  }
});

test.describe(() => {
  test.use({ relayFlags: "--max-players 1 --max-log-entries 1 --max-new 1" });

  test("each refusal names its limit in the player's language, and loses nothing", async ({ visit, relay }) => {
    const maker = await visit(`${relay.url}#/play?${JIGSAW}`);
    const link = await playTogether(maker);
    const guest = await visit(link, { locale: "de" });
    const german = JSON.parse(readFileSync("locales/de.json", "utf8"));
    const says = (key, limit) => expect(guest.alert).toHaveText(german[key].replace("{{0, number}}", limit));
    await says("RelayTableFull", 1);
    await maker.press("New puzzle");
    await seated(guest, 1);
    await placeByMouse(guest, 2);
    await says("RelayTooManyEntries", 1);
    await placed(guest, 2);

    await maker.start();
    await placeByMouse(maker, 1);
    await maker.press("Play together");
    await expect(maker.alert).toContainText("allows in an hour (1)");
    await relay.restart("--max-store", "1KB");
    await maker.press("Play together");
    await expect(maker.alert).toContainText("1 KB of storage is full");
    await maker.press("Undo");
    await placed(maker, 0);
  });
});

onPlainHost("a plain host offers no table or short gift, and asks for no relay", async ({ game, page, site }) => {
  const asked = site.log.length;
  page.on("websocket", (socket) => game.problems.push(socket.url()));
  await game.open(JIGSAW);
  await game.choose("card.png");
  await game.press("Menu");
  await expect(game.button("For a friend")).toBeVisible();
  await expect(game.button("Play together")).toBeHidden();
  await game.press("For a friend");
  await expect(game.button("Copy link")).toBeEnabled();
  await expect(game.dialog).not.toContainText("server");
  expect(site.log.slice(asked).filter(({ path }) => /relay|together/.test(path))).toEqual([]);
  await game.open(`table=${readFileSync(fixture("stored/protocol-v1.txt"), "utf8").split("\n")[0]}`);
  await expect(game.alert).toContainText("this site has none");
});
