// Reads a language as `build/locales.rs` has compiled it. The game's own end is `src/runtime/language.rs`.

import { download } from "./downloads.js";

export class Words {
  /**
   * @param {string} tag
   * @param {Record<string, string> & { forms: string[], texts: string[] }} file
   */
  constructor(tag, file) {
    this.file = file;
    this.rules = new Intl.PluralRules(tag);
    // The digits of the tiles and the clock, in any language.
    this.numbers = new Intl.NumberFormat(`${tag}-u-nu-latn`, { useGrouping: "min2" });
  }

  /** From the right, a name or a time keeps its own direction. */
  texts() {
    return this.file.texts.map((text) =>
      this.file.Direction === "rtl" ? text.replace(/{\d}/g, "\u2068$&\u2069") : text,
    );
  }

  /** @param {string} count */
  form(count) {
    const [{ forms }, form] = [this.file, this.rules.select(Number(count))];
    return forms.indexOf(forms.includes(form) ? form : "other");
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
  const known = document.documentElement.dataset.languages?.split(",") ?? [];
  const spellings = (/** @type {string} */ tag) => [
    tag,
    /^zh(?!-Hans).*(Hant|TW|HK|MO)/.test(tag)
      ? "zh-Hant"
      : tag
          .split("-")[0]
          .replace("zh", "zh-Hans")
          .replace(/^n[no]$/, "nb"),
  ];
  return wishes.flatMap(spellings).find((tag) => known.includes(tag)) ?? "en";
}
