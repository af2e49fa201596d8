// Cuts the page's wasm into parts, and shrinks every wasm file.

import { rmSync } from "node:fs";
import { cargoMetadata, filesIn, run } from "./common.js";

/** What rustc's wasm32 target uses. */
const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
  "simd",
];

/** Little inlining or merging, and like functions side by side, are what Brotli does best with. */
const FOR_SIZE = [
  "-Oz",
  // The stack ends at address 0, and never grows that far.
  "--low-memory-unused",
  "--one-caller-inline-max-function-size=8",
  "--skip-pass=merge-similar-functions",
  "--skip-pass=local-cse",
  "--skip-pass=code-folding",
  "--reorder-functions-by-name",
];

/** Replaces the page that Trunk has bound in one piece.
 * @param {string} app */
export async function splitPage(app) {
  const { target_directory } = await cargoMetadata("--no-deps");
  await run("wasm-split-cli", "--out-name=page", `${target_directory}/wasm32-unknown-unknown/release/page.wasm`, app);
  const options = ["--target=web", "--no-typescript", "--no-demangle", "--keep-lld-exports"];
  await run("wasm-bindgen", ...options, "--out-dir", app, `${app}/page.wasm`);
  rmSync(`${app}/page.wasm`);
}

/** @param {string} app */
export async function shrinkWasm(app) {
  const options = [
    "--strip-debug",
    "--strip-producers",
    "--strip-target-features",
    ...FEATURES.map((feature) => `--enable-${feature}`),
  ];
  for (const file of filesIn(app).filter((name) => name.endsWith(".wasm"))) {
    // The workers are compiled for speed, and only stripped.
    const passes = /^(page|split|chunk)_/.test(file) ? FOR_SIZE : [];
    await run("wasm-opt", ...passes, ...options, `${app}/${file}`, "-o", `${app}/${file}`);
  }
}
