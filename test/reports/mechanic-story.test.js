import { expect, test } from "vitest";
import { findings, simulateMechanic } from "../../index.ts";
import { choicesInWords } from "../../reports/mechanics/choices.ts";
import { outcomesIn } from "../../reports/mechanics/outcomes.ts";
import { tableOf } from "../../sim/engine/best/choice-table.ts";
import { scenarioOf, solved } from "../sim/mechanics/playing.js";

test("the chances that add up to 1 in every case are found among the others", () => {
  const text = "input n = 0;r = d6 + n;show six = r = 6;show low = r < 3;show mid = r in 3..5;show r;show high = r > 5";
  const cellAt = (n) => ({
    metrics: Object.fromEntries(Object.entries(solved(text, { n }).exact).map(([name, exact]) => [name, { exact }])),
  });
  const viewOf = (...ns) => ({ outline: scenarioOf(text), inputs: {}, grid: () => ns.map(cellAt) });
  expect(outcomesIn(viewOf(0, 2))).toEqual(["low", "mid", "high"]);
  expect(outcomesIn({ ...viewOf(0, 2), outline: scenarioOf("show six = 1 = 2;show low = 1 = 2") })).toEqual([]);
});

test("a short table of choices is told in sentences", () => {
  const { tables } = solved(
    "score = d6;choose move from keep, again;if move = again;  score = d6;show score;aim most score",
  ).play;
  expect(choicesInWords(tables)).toBe("If score is 4 or more, choose keep. Otherwise choose again.");
});

test("every situation finds its own option in exactly one row", () => {
  const situations = Array.from({ length: 600 }, (_, i) => {
    const values = [i % 7, (i * i) % 23, i % 3];
    return { values, take: 3 * values[0] + values[1] > 20 ? "hold" : values[0] % 2, chance: 1 };
  });
  const { names, rows } = tableOf(situations, [{ name: "a" }, { name: "b" }, { name: "idle" }]);
  expect(names).toEqual(["a", "b"]);
  for (const { values, take } of situations) {
    const fits = ({ when }) =>
      when.every(({ least = -Infinity, most = Infinity }, i) => values[i] >= least && values[i] <= most);
    expect(rows.filter(fits).map((row) => row.take)).toEqual([take]);
  }
});

test.each([
  ["2", "The mean r rises from 5.5 at a 0 to 8.5 at a 3."],
  ["1..2", "It moves most with a. The mean r rises from"],
])("with b = %s, a finding names the input that matters most only if there are two", async (b, start) => {
  const text = `input a = 0..3\ninput b = ${b}\nr = d6 + a + b\nshow r`;
  const told = await findings(await simulateMechanic(text, { exact: true, workers: 1 }));
  expect(told.findings[0].text.slice(0, start.length)).toBe(start);
});
