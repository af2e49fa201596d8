// finish.js SITE turns what `trunk build --release` has written into the site that is shipped.

import { readFileSync, writeFileSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";
import { bundleScripts } from "./bundle.js";
import { filesIn } from "./common.js";
import { addShelf } from "./shelf.js";
import { versionSite } from "./version.js";
import { shrinkWasm, splitPage } from "./wasm.js";

const COMPRESSIBLE = /\.(css|html|js|json|svg|wasm|webmanifest)$/;

/** Small blocks suit wasm, whose sections are of different kinds. */
const BROTLI = { [constants.BROTLI_PARAM_LGBLOCK]: 16 };

/** Lists the languages for `boot.js`, and makes the preview's address whole: some chats show no picture otherwise.
 * @param {string} site */
function completePage(site) {
  const languages = filesIn(`${site}/app/locales`).map((file) => basename(file, ".json"));
  const address = process.env.TESSERA_URL ? process.env.TESSERA_URL.replace(/\/?$/, "/") : "";
  const page = readFileSync(`${site}/index.html`, "utf8")
    .replace(/data-languages="?en"?/, `data-languages="${languages.join(",")}"`)
    .replace(/content="?preview\.jpg"?/, () => `content="${address}preview.jpg"`);
  writeFileSync(`${site}/index.html`, page);
}

/** At Brotli's highest level, which is the default and too slow for a host to do on request.
 * @param {string} file */
async function compress(file) {
  await writeFile(`${file}.br`, await promisify(brotliCompress)(await readFile(file), { params: BROTLI }));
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
const compressible = filesIn(site).filter((file) => COMPRESSIBLE.test(file));
await Promise.all(compressible.map((file) => compress(`${site}/${file}`)));
