// Reads the files of `locales/`. The game's own end is `src/runtime/language.rs`.

import { download } from "./downloads.js";

export class Words {
  /**
   * @param {string} tag
   * @param {Record<string, string>} file
   */
  constructor(tag, file) {
    this.file = file;
    this.rules = new Intl.PluralRules(tag);
    this.forms = this.rules.resolvedOptions().pluralCategories;
    // The digits of the tiles and the clock, in any language.
    this.numbers = new Intl.NumberFormat(`${tag}-u-nu-latn`, { useGrouping: "min2" });
  }

  /** In the order of their keys, as `src/words/mod.rs` reads them. */
  texts() {
    const { file } = this;
    // A name or a time keeps its own direction.
    const value = file.Direction === "rtl" ? "\u2068{$1}\u2069" : "{$1}";
    return [...new Set(Object.keys(file).map((key) => key.split("_")[0]))].sort().map((key) =>
      (file[key] ?? this.forms.map((form) => file[`${key}_${form}`] ?? file[`${key}_other`]).join("|"))
        .replace(/{{(?:count|(\d), number)}}/g, (_, index = 0) => `{#${index}}`)
        .replace(/{{(\d)}}/g, value),
    );
  }

  /** @param {string} count */
  form(count) {
    return this.forms.indexOf(this.rules.select(Number(count)));
  }

  /** @param {string} number */
  numeral(number) {
    return this.numbers.format(Number(number));
  }
}

/** @type {Record<string, Promise<Words>>} */
const fetched = {};

/** A failure is not remembered.
 * @param {string} tag */
export const fetchWords = (tag) =>
  (fetched[tag] ??= download(new URL(`locales/${tag}.json`, import.meta.url))
    .then(async (response) => new Words(tag, await response.json()))
    .catch((error) => {
      delete fetched[tag];
      throw error;
    }));

/** The first of these languages that the site has, as `src/words/language.rs` will choose it.
 * @param {readonly string[]} wishes */
export function guessLanguage(wishes) {
  const known = document.documentElement.dataset.languages?.split(" ") ?? [];
  const spellings = (/** @type {string} */ tag) => [
    tag,
    /^zh(?!-Hans).*(Hant|TW|HK|MO)/.test(tag) ? "zh-Hant" : tag.split("-")[0].replace("zh", "zh-Hans").replace(/^n[no]$/, "nb"),
  ];
  return wishes.flatMap(spellings).find((tag) => known.includes(tag)) ?? "en";
}
