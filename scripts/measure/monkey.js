// The monkey's long run, on larger boards. MONKEY_SEED chooses it, and MONKEY_ROUNDS its length.

import { Monkey } from "../lib/monkey.js";
import { startRelay } from "../lib/relay.js";
import { print } from "./common.js";

/** @param {import("./common.js").Bench} bench */
export default async function monkey({ browser }) {
  const seed = Number(process.env.MONKEY_SEED ?? 2);
  const rounds = Number(process.env.MONKEY_ROUNDS ?? 20);
  const relay = await startRelay("--max-new=10000");
  const page = await browser.newPage({ serviceWorkers: "block", locale: "en", reducedMotion: "reduce" });
  const player = new Monkey(page, {
    url: relay.url,
    seed,
    longestSide: 6,
    pictures: ["balloons", "reef", "fox", "koi"],
  });
  await player.play(rounds).finally(relay.close);
  const reloads = player.trail.filter((name) => name === "reload").length;
  print(`Seed ${seed}, ${rounds} rounds`, `${reloads} steps and ${player.wins} wins without a fault`);
  await page.close();
}
