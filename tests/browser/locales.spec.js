// Walks the folder of languages. It needs no browser.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const read = (tag) => JSON.parse(readFileSync(`locales/${tag}.json`, "utf8"));
const placeholders = (text) => (text.match(/\{+[^{}]*\}+|[{}|]/g) ?? []).sort();
const LISTS = ["Subjects", "Moods", "TableColours"];

for (const tag of readdirSync("locales").map((file) => file.replace(/\.json$/, ""))) {
  test(`${tag} has every key, placeholder and plural form`, () => {
    const [english, words, rules] = [read("en"), read(tag), new Intl.PluralRules(tag)];
    const forms = rules.resolvedOptions().pluralCategories;
    const sources = Object.entries(english).flatMap(([key, text]) => {
      if (key.endsWith("_one")) return [];
      return key.endsWith("_other") ? forms.map((form) => [key.replace(/other$/, form), text]) : [[key, text]];
    });
    expect([Intl.getCanonicalLocales(tag)[0], Object.keys(words).sort()]).toEqual([
      tag,
      sources.map(([key]) => key).sort(),
    ]);
    // A form that only one number has may spell that number out.
    const isOfOneNumber = (form) => [...Array(200).keys()].filter((count) => rules.select(count) === form).length === 1;
    for (const [key, source] of sources) {
      const isNeeded = (mark) => mark !== "{{count}}" || !isOfOneNumber(key.split("_")[1]);
      expect(placeholders(words[key]).filter(isNeeded), key).toEqual(placeholders(source).filter(isNeeded));
      expect(words[key].trim(), key).not.toBe("");
    }
    for (const key of LISTS) expect(words[key].split(";").length, key).toBe(english[key].split(";").length);
    expect(words.Direction).toBe(new Intl.Locale(tag).textInfo.direction);
  });
}
