// finish.js SITE turns what `trunk build --release` has written into the site that is shipped.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzipSync } from "node:zlib";
import { bundleScripts } from "./bundle.js";
import { filesIn } from "./common.js";
import { addShelf } from "./shelf.js";
import { versionSite } from "./version.js";
import { shrinkWasm, splitPage } from "./wasm.js";

const COMPRESSIBLE = /\.(css|html|js|json|svg|wasm|webmanifest)$/;

/** Small blocks suit wasm, whose sections are of different kinds, and so do short codes for near repeats. */
const BROTLI = {
  [constants.BROTLI_PARAM_LGBLOCK]: 16,
  [constants.BROTLI_PARAM_NPOSTFIX]: 1,
  [constants.BROTLI_PARAM_NDIRECT]: 12,
};

/** Lists the languages for `boot.js`, names any relay, and makes the preview's address whole: some chats show no picture otherwise.
 * @param {string} site */
function completePage(site) {
  const languages = filesIn("locales").map((file) => basename(file, ".json"));
  const address = process.env.TESSERA_URL ? process.env.TESSERA_URL.replace(/\/?$/, "/") : "";
  const page = readFileSync(`${site}/index.html`, "utf8")
    .replace(/data-languages="?en"?/, `data-languages="${languages.join(",")}"`)
    .replace(/content="?preview\.jpg"?/, () => `content="${address}preview.jpg"`);
  const relay = process.env.TESSERA_RELAY?.replace(/\/?$/, "/");
  writeFileSync(`${site}/index.html`, process.env.TESSERA_RELAY ? withRelay(page, `${relay}`) : page);
}

/** @type {(page: string, address: string) => string} */
const withRelay = (page, address) => page.replace("<html ", () => `<html data-relay="${encodeURI(address)}" `);

/** A relay serves these in place of the files of the same name, so a page on a plain host need not look for one.
 * @param {string} site */
function addFilesForRelay(site) {
  const [page, worker] = ["index.html", "sw.js"].map((file) => readFileSync(`${site}/${file}`, "utf8"));
  mkdirSync(`${site}/with-relay`);
  writeFileSync(`${site}/with-relay/index.html`, process.env.TESSERA_RELAY ? page : withRelay(page, "./"));
  // A browser stores the page afresh only when the service worker has changed.
  writeFileSync(`${site}/with-relay/sw.js`, `${worker}// With a relay.\n`);
}

/** At Brotli's highest level, which is the default and too slow for a host to do on request. Over plain
 * HTTP, as on a home network, a browser takes only gzip.
 * @param {string} file */
async function compress(file) {
  const content = await readFile(file);
  await writeFile(`${file}.gz`, gzipSync(content));
  await writeFile(`${file}.br`, await promisify(brotliCompress)(content, { params: BROTLI }));
}

const site = process.argv[2];
const app = `${site}/app`;
await splitPage(app);
await shrinkWasm(app);
await bundleScripts(app);
completePage(site);
if (process.env.TESSERA_GALLERY)
  await addShelf(site, app, process.env.TESSERA_GALLERY).catch((error) => {
    console.error(`error: TESSERA_GALLERY: ${error.message}`);
    process.exit(1);
  });
versionSite(site);
addFilesForRelay(site);
const compressible = filesIn(site).filter((file) => COMPRESSIBLE.test(file));
await Promise.all(compressible.map((file) => compress(`${site}/${file}`)));
