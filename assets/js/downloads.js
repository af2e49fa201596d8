// Downloads the page's lazy parts so that a wait can be cancelled. The build gives the loader that wasm-split writes
// `download` for its `fetch`, and `instantiate` for `WebAssembly.instantiateStreaming`.
//
// A part is the file `split_NAME.wasm`, and any `chunk_N.wasm` with code that it shares with other parts.

import { cancelWords } from "./words.js";

/** By the name of the file.
 * @type {Map<string, AbortController>} */
const underWay = new Map();

/** The own files of the parts that are asked for, and have neither started nor failed.
 * @type {Set<string>} */
const awaitedParts = new Set();

/** @param {string} file */
const isShared = (file) => file.startsWith("chunk_");

/** @param {URL} url */
export async function download(url) {
  const file = url.pathname.slice(url.pathname.lastIndexOf("/") + 1);
  const abort = new AbortController();
  underWay.set(file, abort);
  if (!isShared(file)) awaitedParts.add(file);
  try {
    const response = await fetch(url, { signal: abort.signal });
    if (!response.ok) throw new Error(`${file}: status ${response.status}`);
    return { file, bytes: await response.arrayBuffer() };
  } catch (error) {
    // The loader does not tell which parts fail with a shared file.
    if (isShared(file)) awaitedParts.clear();
    else awaitedParts.delete(file);
    throw error;
  } finally {
    if (underWay.get(file) === abort) underWay.delete(file);
  }
}

/** Not streamed, since that needs a host that knows the media type of wasm.
 * @param {ReturnType<typeof download>} downloading
 * @param {WebAssembly.Imports} imports */
export async function instantiate(downloading, imports) {
  const { file, bytes } = await downloading;
  awaitedParts.delete(file);
  return WebAssembly.instantiate(bytes, imports);
}

/** Fails a part's download, so that the next one starts afresh. Shared files, and words, go on while another part is awaited.
 * @param {string} part */
export function cancelDownload(part) {
  const own = `split_${part}.wasm`;
  awaitedParts.delete(own);
  for (const [file, abort] of underWay) if (file === own || (isShared(file) && !awaitedParts.size)) abort.abort();
  if (!awaitedParts.size) cancelWords();
}
