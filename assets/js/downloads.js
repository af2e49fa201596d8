// Fetches the parts of the page's code that come on demand. `scripts/lib/finish-site.sh` has their loader call it.

let downloads = new AbortController();

// The loader would wait for ever on a download that hangs, and start no other.
addEventListener("tessera-stop-downloads", () => {
  downloads.abort();
  downloads = new AbortController();
});

/** @type {Map<string, Promise<Response>>} */
const ahead = new Map();

/** @param {URL} url */
export function fetchPart(url) {
  const response = ahead.get(url.href) ?? fetch(url, { signal: downloads.signal });
  ahead.delete(url.href);
  return response;
}

// The words come beside the main wasm, not after it. `boot.js` has guessed their language.
const language = { "zh-Hans": "chinese", nb: "norwegian" }[document.documentElement.lang] ?? "english";
const words = new URL(`split_${language}.wasm`, import.meta.url);
ahead.set(words.href, fetchPart(words));
ahead.get(words.href)?.catch(() => ahead.delete(words.href));
