// Has the artist draw a picture, and then holds it as `scaler.js` holds any other.

import { answer as scale } from "./scaler.js";

/** @type {Promise<{ default: () => Promise<unknown>, draw: (name: string, longerSide: number) => Uint8Array<ArrayBuffer> }>} */
const artist = import(new URL("artist.js", import.meta.url).href);

export default async () => (await artist).default();

/**
 * `wanted` is a name and a longer side, with a space between. The order "bmp" answers that picture as a file.
 * @param {string} json
 * @param {string} wanted
 */
export async function answer(json, wanted) {
  const [name, side] = wanted?.split(" ") ?? [];
  const file = name ? (await artist).draw(name, Number(side)) : new Uint8Array();
  return json === '"bmp"' ? file : scale(json, new Blob([file]));
}
