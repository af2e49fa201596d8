// Makes the site's own shelf from a folder of pictures. `docs/library.md` describes the folder.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, extname } from "node:path";
import { filesIn } from "./common.js";
import { CREDITS_FILE, readCredits, sameName } from "./credits.js";

/** In pixels, on the longer side. A jigsaw zooms in on the first. */
const SIDES = { picture: 3000, thumbnail: 500 };
const QUALITY = 86;
const WHITE = [255, 255, 255];
/** What systems and people leave among pictures. */
const NO_PICTURE = /(^|\/)(\.|thumbs\.db$|desktop\.ini$)|\.(csv|md|tsv|txt)$/i;

/** @typedef {(order: unknown, file?: Uint8Array) => Uint8Array} Decoder */

/** The game's own, so that a site's pictures are read as a player's would be.
 * @param {string} app
 * @returns {Promise<Decoder>} */
async function loadDecoder(app) {
  // By its content, since Node would take the file for CommonJS.
  const decoder = await import(`data:text/javascript;base64,${readFileSync(`${app}/decoder.js`, "base64")}`);
  decoder.initSync({ module: readFileSync(`${app}/decoder_bg.wasm`) });
  return (order, file) => decoder.answer(JSON.stringify(order), file);
}

/** Upright, in sRGB and with no metadata.
 * @param {Decoder} decoder
 * @param {Uint8Array} file */
function scaledCopies(decoder, file) {
  const { width, height } = JSON.parse(new TextDecoder().decode(decoder("open", file)));
  const sizeFor = (/** @type {number} */ side) => {
    const scale = Math.min(1, side / Math.max(width, height));
    return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  };
  decoder({ frame: { area: { x: 0, y: 0, width, height }, turns: 0, size: sizeFor(SIDES.picture) } });
  const jpeg = (/** @type {number} */ side) =>
    decoder({ jpeg: { size: sizeFor(side), quality: QUALITY, backdrop: WHITE } });
  return { picture: jpeg(SIDES.picture), thumbnail: jpeg(SIDES.thumbnail) };
}

/** @param {string} file */
const stemOf = (file) => basename(file, extname(file)).normalize();

/** Links name a picture by this, so it depends on nothing but the file's name.
 * @param {string} file */
const publishedName = (file) =>
  `${
    stemOf(file)
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-") ?? "picture"
  }.jpg`;

/** The pictures lie outside the release's folder, so that links to them outlast it.
 * @param {string} site
 * @param {string} app
 * @param {string} folder */
export async function addShelf(site, app, folder) {
  const all = filesIn(folder);
  const files = all.filter((file) => !NO_PICTURE.test(file));
  if (files.length === 0) throw new Error(`${folder} has no pictures.`);
  const credits = all.filter((file) => CREDITS_FILE.test(file)).flatMap((file) => readCredits(folder, file, files));
  const decoder = await loadDecoder(app);
  mkdirSync(`${site}/pictures/small`, { recursive: true });
  const shelf = files.map((file) => {
    const name = publishedName(file);
    const twin = files.find((other) => other !== file && publishedName(other) === name);
    if (twin) throw new Error(`“${file}” and “${twin}” would both be published as ${name}. Rename one.`);
    let copies;
    try {
      copies = scaledCopies(decoder, readFileSync(`${folder}/${file}`));
    } catch {
      throw new Error(
        `“${file}” is damaged, or no JPEG, PNG, GIF, WebP, HEIC, JPEG XL, TIFF or BMP picture. Replace or remove it.`,
      );
    }
    writeFileSync(`${site}/pictures/${name}`, copies.picture);
    writeFileSync(`${site}/pictures/small/${name}`, copies.thumbnail);
    const { title = "", credit = "" } = credits.find((row) => sameName(row.file, file)) ?? {};
    return {
      src: `pictures/${name}`,
      thumbnail: `pictures/small/${name}`,
      title: title || stemOf(file).replace(/[-_\s]+/g, " "),
      credit: [title, credit].filter(Boolean).join(" · "),
    };
  });
  writeFileSync(`${app}/gallery/shelf.json`, JSON.stringify(shelf));
  writeFileSync(`${site}/index.html`, readFileSync(`${site}/index.html`, "utf8").replace("<html", "<html data-shelf"));
}
