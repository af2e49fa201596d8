// Prints the licences of every crate that is compiled into the site, or with `relay`, into that.

import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { cargoMetadata, filesIn, run } from "./common.js";

const isRelay = process.argv[2] === "relay";
const TARGET = isRelay ? "host-tuple" : "wasm32-unknown-unknown";
const CRATES = isRelay ? ["--package=tessera-relay"] : ["--workspace", "--exclude=tessera-relay"];
const LICENCE_FILE = /^([^/]*\/)?(licen[cs]e|copying|notice)/i;

const { packages } = await cargoMetadata("--filter-platform", TARGET);
const tree = await run(
  "cargo",
  ...["tree", "--locked", ...CRATES, "--target", TARGET, "--edges=normal,no-proc-macro"],
  ...["--prefix=none", "--no-dedupe", "--format={p} {l}"],
);

console.log("Tessera is built with the crates below and with Rust's standard library (MIT OR Apache-2.0).");
for (const line of [...new Set(tree.split("\n"))].sort()) {
  const [name, version, ...licence] = line.split(" ");
  const crate = packages.find((found) => found.name === name && `v${found.version}` === version);
  if (!crate || name.startsWith("tessera")) continue;
  console.log(`\n==== ${name} ${version}: ${licence.join(" ")}`);
  const folder = dirname(crate.manifest_path);
  for (const file of filesIn(folder).filter((path) => LICENCE_FILE.test(path)))
    console.log(readFileSync(`${folder}/${file}`, "utf8"));
}
