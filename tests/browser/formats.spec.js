import { readdirSync, readFileSync } from "node:fs";
import { withOrientation } from "../../scripts/lib/exif.js";
import { expect, fixture, painted, pixel, test } from "./support.js";

const file = (name, content, mimeType = "") => ({ name, mimeType, buffer: Buffer.from(content) });
const bytes = (name) => readFileSync(fixture(name));
const TURNED = [1, 2, 3, 4, 5, 6, 7, 8].map((orientation) => `exif-${orientation}.jpg`);

/** Chooses each file over a built-in picture, so that each is seen to arrive. */
async function expectCards(game, files) {
  for (const card of files) {
    await game.pick("Balloons");
    await game.has("picture", "balloons");
    await game.choose(card);
    const { width, height } = await game.board.boundingBox();
    expect([await game.quarters(), (width / height).toFixed(1)], card.name ?? card).toEqual(["RGBY", "1.5"]);
  }
}

const playedWidth = (game) =>
  game.board
    .locator("img")
    .last()
    .evaluate((image) => image.naturalWidth);

test.beforeEach(({ game }) => game.open("grid=2x2"));

test("JPEGs of every orientation and kind are upright, without the decoder", async ({ game, page }) => {
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await expectCards(game, [...TURNED, "progressive.jpg", "cmyk.jpg", "no-extension", "IMG_0042.JPEG"]);
  expect(fetched.filter((url) => url.includes("decoder"))).toEqual([]);
});

test("a large JPEG is decoded at half size in every orientation, and refused if cut short", async ({ game, page }) => {
  const base64 = await page.evaluate(() => {
    const context = Object.assign(document.createElement("canvas"), { width: 3900, height: 2600 }).getContext("2d");
    ["#d22", "#2a3", "#23d", "#ed2"].forEach((colour, at) => {
      context.fillStyle = colour;
      context.fillRect((at % 2) * 1950, (at >> 1) * 1300, 1950, 1300);
    });
    return context.canvas.toDataURL("image/jpeg").split(",")[1];
  });
  const jpeg = Buffer.from(base64, "base64");
  for (const [at, expected] of ["RGBY", "GRYB", "YBGR", "BYRG", "RBGY", "BRYG", "YGBR", "GYRB"].entries()) {
    await game.choose(file("photo.jpg", withOrientation(jpeg, at + 1)));
    const size = await game.board
      .locator("img")
      .last()
      .evaluate((image) => [image.naturalWidth, image.naturalHeight]);
    expect([await game.quarters(), ...size]).toEqual([expected, ...(at < 4 ? [1950, 1300] : [1300, 1950])]);
  }
  await game.choose(file("photo.jpg", jpeg.subarray(0, -2)));
  expect([await game.quarters(), await playedWidth(game)]).toEqual(["RGBY", 1950]);
  await game.offer(file("photo.jpg", jpeg.subarray(0, jpeg.length / 2)));
  await expect(game.alert).toContainText("damaged");
});

test("other formats are judged by their content", async ({ game, page }) => {
  await expect(page.locator("input[type=file]").first()).toHaveAttribute("accept", /image\/\*.*\.heic.*\.tiff/);
  const names = "card.png card.gif card.webp card.bmp card.avif deep-interlaced.png animated.gif png-inside.jpg";
  await expectCards(game, [...names.split(" "), file("jpeg.svg", bytes("exif-3.jpg"), "image/svg+xml")]);
});

test("TIFF, HEIC and rarer kinds play too", async ({ game }) => {
  const kinds = readdirSync(fixture("kinds")).filter((name) => !name.endsWith(".tiff") || name === "turned.tiff");
  const renamed = file("photo.jpg", bytes("card.heic"), "image/jpeg");
  await expectCards(game, ["scan.tiff", "card.heic", "card.jxl", renamed, ...kinds.map((name) => `kinds/${name}`)]);
});

test("a JPEG that lacks only its end marker plays", async ({ game }) => {
  const unended = (name) => file(name, bytes(name).subarray(0, -2));
  await expectCards(game, ["exif-6.jpg", "progressive.jpg"].map(unended));
});

test("a raw photo plays its large preview, upright", async ({ game }) => {
  const [orientation, preview] = ["0112 0003 00000001 00030000", "0201 0004 00000001 00000032"];
  const tiff = `4d4d002a 00000008 0003 ${orientation} ${preview} c612 0001 00000004 01040000 00000000`;
  const directory = Buffer.from(tiff.replaceAll(" ", ""), "hex");
  await game.choose(file("photo.dng", Buffer.concat([directory, bytes("no-extension"), Buffer.alloc(999, 7)])));
  expect(await game.quarters()).toBe("YBGR");
});

test("an SVG plays however it was saved, runs no script and loads nothing", async ({ game, page, site }) => {
  const svg = bytes("drawing.svg").toString();
  await expectCards(game, [
    "drawing.svg",
    "scripted.svg",
    file("utf-16.svg", Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>\r\n${svg}`, "utf16le")),
    file("millimetres.svg", svg.replace("<svg", '<svg width="15cm" height="100mm"')),
    file("percent.svg", `\n${svg.replace(/xmlns="[^"]*"/, 'width="100%" height="100%"')}`),
    file("styled.svg", svg.replace('fill="rgb(215, 40, 40)"', 'style="fill: rgb(215, 40, 40)"')),
    file("linked.svg", svg.replace("</svg>", `<image href="${site.url}outside.png" width="1" height="1"/></svg>`)),
  ]);
  expect(await page.evaluate(() => window.svgScriptRan)).toBeUndefined();
  expect(site.log.filter(({ path }) => path.includes("outside"))).toEqual([]);
});

test("black and white art on a clear ground both stay visible", async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  for (const ink of [0, 255]) {
    await game.choose(painted("logo.png", 64, 64, (x) => [ink, ink, ink, x < 24 ? 255 : 0]));
    const png = await game.pixels();
    expect(Math.abs(pixel(png, 0.2, 0.3)[1] - pixel(png, 0.7, 0.3)[1])).toBeGreaterThan(150);
  }
});

test("a tiny picture is scaled up, and a panorama is cropped to its centre", async ({ game }) => {
  await game.choose("tiny.png");
  expect(
    await game
      .tile(0)
      .locator("img")
      .evaluate((image) => image.naturalWidth),
  ).toBe(600);
  await game.choose(painted("wide.png", 1300, 100, (x) => (Math.abs(x - 650) <= 102 ? [0, 0, 200] : [200, 0, 0])));
  const { width, height } = await game.board.boundingBox();
  expect([await game.quarters(), (width / height).toFixed(2)]).toEqual(["BBBB", "2.00"]);
});

test("a refusal names the file and the cause, and the game survives it", async ({ game, page }) => {
  await game.start();
  const tiles = await game.tiles();
  const half = (name) => bytes(name).subarray(0, bytes(name).length / 2);
  const hugeHeic = bytes("grey-bt709.heic");
  hugeHeic.write("00003fc000002fd0", hugeHeic.indexOf("ispe") + 8, "hex");
  const refusals = [
    ["empty.jpg", "", "is empty"],
    ["<b>.jpg", bytes("notes.jpg"), "is not a picture"],
    ["document.pdf", bytes("document.pdf"), "is a PDF"],
    ["header-only.jpg", bytes("header-only.jpg"), "is a damaged or incomplete JPEG"],
    ["half.jpg", half("exif-1.jpg"), "is a damaged or incomplete JPEG"],
    ["half.heic", half("card.heic"), "is a damaged or incomplete HEIC"],
    ["half.svg", half("drawing.svg"), "is a damaged or incomplete SVG"],
    ["half.avif", half("card.avif"), "is a kind of AVIF that this browser cannot open"],
    ["huge.png", bytes("900-megapixels.png"), "is too large: 30000 × 30000 pixels, and the limit is 250"],
    ["small.dng", bytes("raw-with-thumbnail.dng"), "is a raw photo with no preview large enough"],
    ["layers.psd", Buffer.from("8BPS".padEnd(40, "\0")), "is a PSD file"],
    ["200mp.heic", hugeHeic, "has 16320 × 12240 pixels, and this kind of file can have 120 megapixels"],
    ["heavy.jpg", 101 * 2 ** 20, "is too large: 101 MB"],
  ];
  for (const [name, content, cause] of refusals) {
    await page.evaluate(
      ([name, content]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(content)], name));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      [name, typeof content === "number" ? content : [...content]],
    );
    await expect(game.alert).toContainText(`“${name}” ${cause}`);
  }
  await game.has("picture", "balloons");
  await game.has("phase", "playing");
  await game.shows(tiles);
});

test("a decoder that crashes or cannot be fetched costs nothing", async ({ game, context }) => {
  const body = "export function answer() { throw new WebAssembly.RuntimeError('unreachable'); }";
  await context.route("**/decoder.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
  await game.offer("card.heic");
  await expect(game.alert).toContainText("The HEIC decoder stopped");
  await context.route("**/decoder.js", (route) => route.abort());
  await game.offer("scan.tiff");
  await expect(game.alert).toContainText("TIFF decoder, which could not be loaded");
  await game.has("picture", "balloons");
  await context.unrouteAll();
  await expectCards(game, ["card.heic"]);
});

test("slow work shows progress, can be cancelled, and loses to a later choice", async ({ game, page, context }) => {
  await context.route("**/decoder_bg.wasm", () => {});
  await game.offer("card.heic");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await game.press("Cancel");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await game.has("picture", "balloons");
  await game.offer("card.heic");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await game.choose("grey.jpg");
  await expect(game.notice("Adding photo 1 of 1")).toBeVisible();
  await game.press("Cancel");
  await expect(game.alert).toContainText("Left out: card.heic");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(0);
});

/** Runs `code` in the browser's picture worker before its own. */
const patchScaler = (context, code) =>
  context.route("**/scaler.js", async (route) => {
    const response = await route.fetch({ maxRetries: 2 });
    await route.fulfill({ contentType: "text/javascript", body: `(${code})();${await response.text()}` });
  });

test("where read-back is garbled, the decoder gives the true picture", async ({ game, page, context }) => {
  await patchScaler(context, () => {
    OffscreenCanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) => new ImageData(width, height);
    OffscreenCanvas.prototype.convertToBlob = async () => new Blob(["stripes"]);
  });
  await page.reload();
  await expectCards(game, ["exif-6.jpg"]);
  await game.offer("drawing.svg");
  await expect(game.alert).toContainText("privacy setting");
  await game.start();
  await game.reload();
  await game.win();
  expect(await game.quarters()).toBe("RGBY");
});

test("no canvas is larger than a phone allows, even for 80 megapixels", async ({ game, page, context }) => {
  await patchScaler(context, () => {
    self.OffscreenCanvas = class extends OffscreenCanvas {
      constructor(width, height) {
        if (width * height > 16_777_216) throw new RangeError("too large");
        super(width, height);
      }
    };
  });
  await context.route("**/decoder.js", (route) => route.abort());
  const jpeg = await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(11_000, 7300).getContext("2d", { willReadFrequently: true });
    ["#d72828", "#28aa3c", "#2846d7", "#ebcd28"].forEach((colour, at) => {
      canvas.fillStyle = colour;
      canvas.fillRect((at % 2) * 5500, (at >> 1) * 3650, 5500, 3650);
    });
    return new Uint8Array(
      await (await canvas.canvas.convertToBlob({ type: "image/jpeg", quality: 0.3 })).arrayBuffer(),
    );
  });
  await expectCards(game, [file("large.jpg", jpeg)]);
});

for (const hasDrafts of [true, false]) {
  test(`200 megapixels are never held whole, ${hasDrafts ? "with" : "without"} ImageDecoder`, async ({
    game,
    context,
  }) => {
    await patchScaler(
      context,
      `() => {
      const create = createImageBitmap;
      self.createImageBitmap = (file) => (file.size > 700_000 ? new Promise(() => {}) : create(file));
      if (${!hasDrafts}) self.ImageDecoder = undefined;
    }`,
    );
    // A grey JPEG of 16320 × 12240 pixels, in which every block takes two bits.
    const table = (kind) => `ffc40014${kind}01${"00".repeat(16)}`;
    const frame = "ffc0000b082fd03fc001011100";
    const opening = `ffd8ffdb004300${"01".repeat(64)}${frame}${table("00")}${table("10")}ffda0008010100003f00`;
    await game.choose(file("photo.jpg", Buffer.from(`${opening}${"00".repeat((2040 * 1530) / 4)}ffd9`, "hex")));
    expect(await playedWidth(game)).toBe(2040);
  });
}
