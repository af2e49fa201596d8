// What the steps of the build share.

import { execFile } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { promisify } from "node:util";

/** Gives what a program prints, and throws if it fails.
 * @param {string} program
 * @param {string[]} args */
export async function run(program, ...args) {
  const { stdout } = await promisify(execFile)(program, args, { maxBuffer: Infinity });
  return stdout;
}

/** The files at any depth of a folder, relative to it and in order.
 * @param {string} folder */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(`${folder}/${path}`).isFile())
    .sort();

/** @param {string[]} options
 * @returns {Promise<{ target_directory: string, packages: { name: string, version: string, manifest_path: string }[] }>} */
export const cargoMetadata = async (...options) =>
  JSON.parse(await run("cargo", "metadata", "--locked", "--format-version=1", ...options));
