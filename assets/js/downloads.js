// Fetches the words and the code that come on demand. `scripts/lib/finish-site.sh` has their loader call it.

let downloads = new AbortController();

// The loader would wait for ever on a download that hangs, and start no other.
addEventListener("tessera-stop-downloads", () => {
  downloads.abort();
  downloads = new AbortController();
});

/** @param {URL} url */
export const download = (url) => fetch(url, { signal: downloads.signal });
