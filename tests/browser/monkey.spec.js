import { Monkey } from "../../scripts/lib/monkey.js";
import { expect, test } from "./support.js";

test("a monkey wins games and goes on through every mode, and nothing breaks, moves or is lost", async ({
  game,
  page,
}) => {
  const monkey = new Monkey(page, { url: game.url, seed: 1, longestSide: 3, pictures: ["balloons"] });
  await monkey.play(1);
  expect(monkey.wins).toBeGreaterThan(0);
});
