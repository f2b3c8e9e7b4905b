import { expect, test } from "vitest";
import { simulate } from "../../index.ts";
import { expectWellWorded, tell } from "./telling.js";

async function told(name, inputs, point) {
  const content = await tell(await simulate(name, { inputs, exact: true, workers: 1 }), {}, point);
  expectWellWorded(content);
  return content;
}

test("a curve of each total has every total, and a thinned one says that it is", async () => {
  const [whole, thinned] = await Promise.all(["1d100", "1d1000"].map((dice) => told("roll", { dice })));
  expect(whole.exhibits[0].rows).toHaveLength(100);
  expect(whole.exhibits[0].note).toMatch("each total");
  expect(thinned.exhibits[0].note).toMatch("Not every total is drawn");
});

test("a d6 has one median", async () => {
  const { overview, exhibits } = await told("roll", { dice: "1d6" });
  const words = [...overview.findings.map(({ text }) => text), ...exhibits.map(({ title }) => title)].join(" ");
  expect(words.match(/median is \d/g)).toEqual(["median is 3", "median is 3"]);
});

test("another reading of a roll comes first", async () =>
  expect((await told("roll", { dice: "2d6>=7" })).overview.findings[0].text).toMatch("write (2d6)>=7"));

const hunters = { strangers: 2, tuning: 4, pool: 5, willpower: 7, target: "tuner", targetDice: 6, source: "sleep" };

test.each([
  [0, "48% of the time, spending nothing"],
  [2, "63% of the time, always spending 2"],
])("a hunt's headline follows the %i points selected", async (spend, words) =>
  expect((await told("hunt", hunters, { spend })).overview.headline).toMatch(words),
);

test("a very long hunt is not played best unasked, and says so", async () => {
  const { overview } = await told("hunt", { ...hunters, strangers: 12, turns: 30, pool: 20, need: 3, spend: 1 });
  expect(overview.findings.find(({ label }) => label === "Best fixed spending").text).toMatch(/it takes .*play.* best/);
});
