// How soon a drawn picture shows on a phone's screen.

import { median, ms, openGame, print, repeat } from "./common.js";

const STYLES = ["glass", "ink", "flora", "stars", "mosaic", "map", "marble"];

/** Runs in the page: from the link to the frame after the board shows its picture.
 * @param {string} name */
async function timeToShow(name) {
  const start = performance.now();
  location.hash = `#/play?picture=${name}`;
  while (!document.querySelector(`[data-picture="${name}"]`)) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

/** @param {import("./common.js").Bench} bench */
export default async function drawn(bench) {
  for (const style of STYLES) {
    const times = await repeat(7, async (seed) => {
      const page = await openGame(bench);
      await page.waitForTimeout(300);
      const time = await page.evaluate(timeToShow, `${style}-${seed}-3x5`);
      await page.close();
      return time;
    });
    print(
      `First drawn picture of a visit: ${style}`,
      `median ${ms(median(times))}, worst ${ms(Math.max(...times))}`,
      "500 ms",
    );
  }
}
