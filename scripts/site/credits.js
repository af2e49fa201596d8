// Reads the titles and credits of a site's own pictures.

import { readFileSync } from "node:fs";
import Papa from "papaparse";

export const CREDITS_FILE = /^credits\.(csv|tsv|txt)$/i;

const USUAL_COLUMNS = ["file", "title", "credit"];
/** Those that are there make the credit, in this order. */
const CREDIT_COLUMNS = ["credit", "author", "licence", "license"];
/** Of a title and its credit together, in code points. A link carries no more. */
const LONGEST = 200;

/** Systems differ in case, and in how they write accents.
 * @param {string} one
 * @param {string} other */
export const sameName = (one, other) => one.normalize().toLowerCase() === other.normalize().toLowerCase();

/** @param {string} folder
 * @param {string} name of the file of credits
 * @param {string[]} pictures
 * @returns {{ file: string, title: string, credit: string }[]} */
export function readCredits(folder, name, pictures) {
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(`${folder}/${name}`));
  } catch {
    throw new Error(`${name} is not UTF-8 text. Save it as that.`);
  }
  /** @type {Papa.ParseResult<string[]>} */
  const { data: rows, errors } = Papa.parse(text.replace(/\r\n?/g, "\n"), {
    delimitersToGuess: ["\t", ";", ",", "|"],
    skipEmptyLines: "greedy",
    transform: (cell) => cell.trim(),
  });
  if (errors.some(({ type }) => type === "Quotes")) throw new Error(`${name} has a quotation mark that is not closed.`);
  const first = rows[0]?.map((cell) => cell.toLowerCase()) ?? [];
  const columns = first.includes("file") ? first : USUAL_COLUMNS;
  return rows.slice(columns === first ? 1 : 0).map((cells, at, all) => {
    const cell = (/** @type {string} */ column, row = cells) => row[columns.indexOf(column)] ?? "";
    const [file, title] = [cell("file"), cell("title")];
    const credit = CREDIT_COLUMNS.map((column) => cell(column))
      .filter(Boolean)
      .join(" · ");
    const fail = (/** @type {string} */ why) => new Error(`${name}: “${file}” ${why}`);
    if (!pictures.some((picture) => sameName(picture, file))) throw fail("is no picture in that folder.");
    if (all.slice(0, at).some((row) => sameName(cell("file", row), file))) throw fail("has two rows.");
    if (cells.slice(columns.length).some(Boolean))
      throw fail("has too many cells. Put quotes round a text with a separator in it.");
    if ([...`${title} · ${credit}`].length > LONGEST) throw fail(`has over ${LONGEST} characters of title and credit.`);
    return { file, title, credit };
  });
}
