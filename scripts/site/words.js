// Compiles each file of `locales/` for the page. Trunk runs it after every build.
//
// A file's keys are a quarter of its download, and the page's code knows a word by its place in their order.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";

/** The loader says these before that code has come, so they keep their keys. */
const FOR_THE_LOADER = ["Direction", "Start", "Reload", "FailedLoad", "FailedCrash", "FailedWasm"];

/** @param {Record<string, string>} texts */
function compile(texts) {
  /** @type {Record<string, string | Record<string, string>>} */
  const words = {};
  for (const [key, text] of Object.entries(texts)) {
    const [word, category] = key.split("_");
    words[word] = category ? Object.assign({}, words[word], { [category]: text }) : text;
  }
  const all = Object.keys(words)
    .sort()
    .map((word) => words[word]);
  return { ...Object.fromEntries(FOR_THE_LOADER.map((key) => [key, texts[key]])), all };
}

const folder = `${process.env.TRUNK_STAGING_DIR}/app/locales`;
for (const file of readdirSync(folder)) {
  const texts = JSON.parse(new TextDecoder().decode(readFileSync(`${folder}/${file}`)));
  writeFileSync(`${folder}/${file}`, JSON.stringify(compile(texts)));
}
