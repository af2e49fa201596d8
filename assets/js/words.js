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

/** The words of a language, which are downloaded once however many ask for it.
 * @param {string} tag */
export async function fetchWords(tag) {
  return fetched.get(tag) ?? underWay.get(tag)?.words ?? fetchWordsAfresh(tag);
}

/** As `fetchWords`, but it gives up a download under way, which may hang.
 * @param {string} tag */
export async function fetchWordsAfresh(tag) {
  const known = fetched.get(tag);
  if (known) return known;
  underWay.get(tag)?.abort.abort();
  const abort = new AbortController();
  const words = download(tag, abort.signal);
  underWay.set(tag, { words, abort });
  return words;
}

/** @param {string} tag
 * @param {AbortSignal} signal */
async function download(tag, signal) {
  try {
    const response = await fetch(new URL(`locales/${tag}.json`, import.meta.url), { signal });
    const words = { ...(await response.json()) };
    fetched.set(tag, words);
    return words;
  } finally {
    if (!signal.aborted) underWay.delete(tag);
  }
}
