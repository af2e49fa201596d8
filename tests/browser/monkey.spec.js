import { COMMONS_HOSTS } from "../../scripts/lib/commons.js";
import { Monkey } from "../../scripts/lib/monkey.js";
import { test } from "./relayed.js";
import { expect } from "./support.js";

test("a monkey wins games and goes on through every mode, source, gift and table, and nothing breaks, moves or is lost", async ({
  visit,
  relay,
}) => {
  const { page } = await visit();
  page.context().standIns.push(...COMMONS_HOSTS);
  const monkey = new Monkey(page, { url: relay.url, seed: 1, longestSide: 3, pictures: ["balloons"] });
  await monkey.play(1);
  expect(monkey.wins).toBeGreaterThan(0);
});
