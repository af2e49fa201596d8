// Bundles and minifies the site's JavaScript.

import { rmSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { filesIn } from "./common.js";

/** What wasm-split writes to fetch the page's parts. GitHub Pages would drop a file of this name. */
const LOADER = "__wasm_split.js";

/** Modules that only one other imports, and that become part of it: a request less on the way to the first move. */
const INLINED = { "boot.js": ["inbox.js", "offline.js"], "page.js": [LOADER, "downloads.js", "folders.js"] };

/** @satisfies {import("esbuild").BuildOptions} */
const IN_PLACE = {
  format: "esm",
  target: "es2022",
  minify: true,
  allowOverwrite: true,
  // wasm-bindgen lists a module once for each function that it imports.
  logOverride: { "duplicate-object-key": "silent" },
};

/** Leaves all imports as they are, but for those of these files.
 * @param {string[]} files
 * @returns {import("esbuild").Plugin} */
const inlineOnly = (files) => ({
  name: "inline-only",
  setup: ({ onResolve }) =>
    onResolve({ filter: /\.js$/ }, ({ kind, path }) =>
      kind === "entry-point" || files.includes(basename(path)) ? undefined : { external: true },
    ),
});

/** The loader has no option for how it downloads, so its two globals are defined as functions of `downloads.js`.
 * @param {string} app */
async function makeDownloadsCancellable(app) {
  await build({
    entryPoints: [`${app}/${LOADER}`],
    outdir: app,
    allowOverwrite: true,
    define: { fetch: "download", "WebAssembly.instantiateStreaming": "instantiate" },
    banner: { js: 'import { download, instantiate } from "./downloads.js";' },
  });
}

/** @param {string} app */
export async function bundleScripts(app) {
  await makeDownloadsCancellable(app);
  for (const [script, inlined] of Object.entries(INLINED)) {
    await build({
      ...IN_PLACE,
      entryPoints: [`${app}/${script}`],
      outdir: app,
      bundle: true,
      plugins: [inlineOnly([script, ...inlined])],
    });
    for (const file of inlined) rmSync(`${app}/${file}`);
  }
  const others = filesIn(app).filter((file) => file.endsWith(".js") && !(file in INLINED));
  await build({ ...IN_PLACE, entryPoints: others.map((file) => `${app}/${file}`), outbase: app, outdir: app });
}
