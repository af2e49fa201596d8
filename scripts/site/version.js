import { createHash } from "node:crypto";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { filesIn } from "./common.js";

/** Names the site's folder of files after their content and tells the service worker, so that the files of two
 * releases can never be mixed.
 * @param {string} site */
export function versionSite(site) {
  const hash = createHash("sha256");
  for (const file of filesIn(site)) hash.update(file).update(readFileSync(`${site}/${file}`));
  const folder = `app-${hash.digest().readUIntBE(0, 6)}`;
  renameSync(`${site}/app`, `${site}/${folder}`);
  for (const file of [`${site}/index.html`, `${site}/manifest.webmanifest`])
    writeFileSync(file, readFileSync(file, "utf8").replaceAll("app/", `${folder}/`));

  // The service worker answers for a language's first words with all of them.
  const stored = filesIn(`${site}/${folder}`).filter((file) => !file.endsWith(".first.json"));
  const files = ["manifest.webmanifest", ...stored.map((file) => `${folder}/${file}`)];
  const define = { "globalThis.RELEASE": JSON.stringify({ folder, files }) };
  writeFileSync(`${site}/sw.js`, transformSync(readFileSync(`${site}/sw.js`), { define, minify: true }).code);
}
