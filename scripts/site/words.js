// Compiles each file of `locales/` for the page. Trunk runs it after every build.
//
// A file's keys are a quarter of its download, and the page's code knows a word by its place in their order. Beside
// each language comes `TAG.first.json`, for the first download: it leaves empty what only the later parts say.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { filesIn } from "./common.js";

/** The loader says these before that code has come, so they keep their keys. */
const FOR_THE_LOADER = ["Direction", "Start", "Reload", "FailedLoad", "FailedCrash", "FailedWasm"];

/** Only the later parts reach this code, and they come with all of the language: see `parts::with_words`. */
const LATER_CODE = [
  /^ui\/(dialogs|jigsaw|replays|together)\//,
  /^ui\/screens\/(child|comparison|credit|embedded|gift|invitation|offers|other_host|pace|reminder|result|setup_details)\.rs/,
  /^words\/(backups|help|jigsaw|pictures|runs|titles|together)\.rs/,
];

/** The first download names these, but says them only of what the later parts do. */
const LATER_WORDS =
  `AddingPhoto AlbumAdded AlbumPartlyAdded BackupHasUncropped CannotDownload CanvasGarbled Copied CopyByHand
  DeletedButInUse ExportFailed Exporting GameNotRead Importing LinkCopied NoRoomForAlbum NotThePoster PictureNotRead
  PicturesDeleted PicturesRestored PiecesRange PosterInAlbum PosterNeeded PosterUnreadable ResultCopied ShareFailed`.split(
    /\s+/,
  );

const firstCode = filesIn("src").filter((file) => !LATER_CODE.some((pattern) => pattern.test(file)));
const namedFirst = new Set(
  firstCode.flatMap((file) => readFileSync(`src/${file}`, "utf8").match(/(?<=(Word|Self)::)\w+/g)),
);

/** @param {Record<string, string>} texts
 * @param {(word: string) => boolean} isWanted */
function compile(texts, isWanted) {
  /** @type {Record<string, string | Record<string, string>>} */
  const words = {};
  for (const [key, text] of Object.entries(texts)) {
    const [word, category] = key.split("_");
    words[word] = category ? Object.assign({}, words[word], { [category]: text }) : text;
  }
  const all = Object.keys(words)
    .sort()
    .map((word) => (isWanted(word) ? words[word] : ""));
  return { ...Object.fromEntries(FOR_THE_LOADER.map((key) => [key, texts[key]])), all };
}

const folder = `${process.env.TRUNK_STAGING_DIR}/app/locales`;
for (const file of readdirSync(folder)) {
  const texts = JSON.parse(new TextDecoder().decode(readFileSync(`${folder}/${file}`)));
  writeFileSync(`${folder}/${file}`, JSON.stringify(compile(texts, () => true)));
  const first = compile(texts, (word) => namedFirst.has(word) && !LATER_WORDS.includes(word));
  writeFileSync(`${folder}/${file.replace(".json", ".first.json")}`, JSON.stringify(first));
}
