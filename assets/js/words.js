// Chooses a language and fetches its file, for `boot.js` and for `src/runtime/language.rs`.

/** @typedef {Record<string, string>} Words A language as `scripts/site/words.js` compiles it: the loader's
 * texts by their keys. The page reads its list of `all`. */

/** The first of the wished languages that the site has, or English.
 * @param {readonly string[]} wishes
 * @param {readonly string[]} known */
export function matchLanguage(wishes, known) {
  return wishes.flatMap((tag) => [tag, broaderTag(tag)]).find((tag) => known.includes(tag)) ?? "en";
}

/** @param {string} tag */
function broaderTag(tag) {
  const [language] = tag.split("-");
  if (language === "zh") return /^zh(?!-Hans).*-(Hant|TW|HK|MO)/.test(tag) ? "zh-Hant" : "zh-Hans";
  return language === "no" || language === "nn" ? "nb" : language;
}

/** The browser's rules for a language's plurals and numbers. */
export class IntlCounting {
  /** @param {string} tag */
  constructor(tag) {
    this.plurals = new Intl.PluralRules(tag);
    // The digits of the tiles and the clock, in any language.
    this.locale = `${tag}-u-nu-latn`;
    /** By their count of decimals.
     * @type {Intl.NumberFormat[]} */
    this.formats = [];
  }

  /** @param {string} count */
  pluralCategory(count) {
    return this.plurals.select(Number(count));
  }

  /** With as many decimals as it is given.
   * @param {string} number */
  numeral(number) {
    const decimals = number.split(".")[1]?.length ?? 0;
    this.formats[decimals] ??= new Intl.NumberFormat(this.locale, {
      useGrouping: "min2",
      minimumFractionDigits: decimals,
    });
    return this.formats[decimals].format(Number(number));
  }
}

/** @type {Map<string, Words>} */
const fetched = new Map();

/** @type {Map<string, { words: Promise<Words>, abort: AbortController }>} */
const underWay = new Map();

/** The words of a file, which is downloaded once however many ask for it. Its `name` is a language's tag, with
 * `.first` for only the words of the first download.
 * @param {string} name */
export async function fetchWords(name) {
  return fetched.get(name) ?? underWay.get(name)?.words ?? fetchWordsAfresh(name);
}

/** As `fetchWords`, but it gives up a download under way, which may hang.
 * @param {string} name */
export async function fetchWordsAfresh(name) {
  const known = fetched.get(name);
  if (known) return known;
  underWay.get(name)?.abort.abort();
  const abort = new AbortController();
  const words = download(name, abort.signal);
  underWay.set(name, { words, abort });
  return words;
}

/** Fails the download of the language in use, so that the next one starts afresh. */
export function cancelWords() {
  const name = document.documentElement.lang;
  underWay.get(name)?.abort.abort();
  underWay.delete(name);
}

/** @param {string} name
 * @param {AbortSignal} signal */
async function download(name, signal) {
  try {
    const response = await fetch(new URL(`locales/${name}.json`, import.meta.url), { signal });
    const words = { ...(await response.json()) };
    fetched.set(name, words);
    return words;
  } finally {
    if (!signal.aborted) underWay.delete(name);
  }
}
