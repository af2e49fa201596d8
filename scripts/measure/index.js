// Runs the sections of the benchmark that `scripts/bench` is asked for.

import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import { LAUNCH } from "../lib/chromium.js";
import { serve } from "../lib/serve.js";

const SECTIONS = [
  "loading",
  "moves",
  "pictures",
  "drawn",
  "library",
  "solver",
  "modes",
  "jigsaw",
  "replays",
  "together",
  "relay",
  "monkey",
];

const asked = process.argv.slice(2);
const paths = asked.filter((word) => !SECTIONS.includes(word)).map((file) => resolve(process.env.CALLER ?? "", file));
const missing = paths.find((file) => !existsSync(file));
if (missing) {
  console.error(`${missing} is neither a file nor a section (${SECTIONS.join(", ")}).`);
  process.exit(2);
}
const [files, photos] = [true, false].map((isBoards) =>
  paths.filter((path) => /\.(tsv|txt)$/i.test(path) === isBoards),
);
const isAsked = (/** @type {string} */ name) =>
  !asked.length ||
  asked.includes(name) ||
  (name === "solver" && files.length) ||
  (name === "pictures" && photos.length);

const [site, browser] = [await serve("dist"), await chromium.launch(LAUNCH)];
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model.trim()}`);
for (const name of SECTIONS.filter(isAsked)) {
  console.log(`\n## ${name}`);
  await (await import(`./${name}.js`)).default({ site, browser, files, photos });
}
await browser.close();
site.close();
