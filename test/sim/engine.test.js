import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { chanceInterval } from "../../analysis/statistics/intervals.ts";
import { summarise } from "../../analysis/statistics/summary.ts";
import { diceRoll } from "../../sim/dice/common-rolls.ts";
import { AGAIN } from "../../sim/dice/dice.ts";
import { Roll } from "../../sim/dice/roll.ts";
import { EPOCH } from "../../sim/dice/stream.ts";
import { solveTrial } from "../../sim/engine/exact.ts";
import { buildGrid } from "../../sim/engine/grid.ts";
import { samplerFor } from "../../sim/engine/sampler.ts";
import { mergeTallies } from "../../sim/engine/tally.ts";
import { scenarios } from "../../sim/games.ts";
import { mean, total } from "../../sim/metric.ts";
import { alternatives } from "../../sim/rules/ruleset.ts";
import { cellOf, misfit } from "../helpers.js";

// Exact values worked out apart from this project.
const references = ["darkpower", "blast", "darkcity"].flatMap((name) =>
  JSON.parse(readFileSync(new URL(`../reference/${name}.json`, import.meta.url), "utf8")),
);

test.each(references)(
  "the solver matches the reference for $scenario under $set",
  ({ scenario: name, set, expect: cells }) => {
    for (const { inputs, metrics } of cells) {
      const { exact } = solveTrial(scenarios[name], { inputs: cellOf(scenarios[name], inputs), rules: set }, false);
      for (const [metric, wanted] of Object.entries(metrics))
        expect(Math.abs(exact[metric] - wanted), metric).toBeLessThan(1e-9 * Math.max(1, Math.abs(wanted)));
    }
  },
);

/** The most standard errors by which a sampled metric, or a mean's whole distribution, strays from the solver's. */
function disagreement(scenario, trial, mode, solvedRules = trial.rules, distributions = false) {
  const runs = 30_000;
  const { metrics, counts } = summarise(
    scenario,
    trial,
    samplerFor(scenario, mode)({ trial, from: 0, to: runs }, 7).tally,
    runs,
    true,
  );
  const { exact, histograms, unsolved } = solveTrial(
    scenario,
    { ...trial, rules: solvedRules },
    distributions ? "distributions" : "values",
  );
  expect(unsolved).toBeUndefined();
  const strays = Object.entries(metrics).map(([name, { estimate, low, high }]) =>
    estimate === exact[name] ? 0 : Math.abs(estimate - exact[name]) / ((high - low) / 3.92 + 1e-4),
  );
  const misfits = Object.keys(distributions ? counts : {}).map((name) => {
    const seen = new Map(counts[name].values.map((value, i) => [value, counts[name].weights[i]]));
    const counted = counts[name].weights.reduce((sum, weight) => sum + weight, 0);
    return misfit(
      histograms[name].values.map((value) => seen.get(value) ?? 0),
      histograms[name].weights.map((weight) => weight * counted),
    );
  });
  return Math.max(...strays, ...misfits);
}

describe.each(Object.values(scenarios))("$name", (scenario) => {
  const inputs = cellOf(
    scenario,
    { fight: { preset: "gang", foes: 4, htk: 12, darkEgo: 6 }, soak: { source: "sun" }, sleep: { target: "mage" } }[
      scenario.name
    ],
  );

  test.each(["tables", "faces"])("is sampled by %s as it is solved, distributions too", (mode) => {
    expect(disagreement(scenario, { inputs, rules: {} }, mode, {}, true)).toBeLessThan(4.5);
  });

  test("is sampled as it is solved with every key changed", () => {
    const rules = Object.fromEntries(
      Object.entries(scenario.keys).map(([name, key]) => [name, alternatives(key, key.value).at(-1)]),
    );
    expect(disagreement(scenario, { inputs, rules }, "faces")).toBeLessThan(4.5);
  });
});

test("a rule broken on purpose trips that check", () => {
  const trial = { inputs: cellOf(scenarios.darkpower), rules: { "check.tie": "darkPower" } };
  expect(disagreement(scenarios.darkpower, trial, "tables", {})).toBeGreaterThan(4.5);
});

describe("the sampler", () => {
  const sample = samplerFor(scenarios.fight, "tables");
  const trial = { inputs: cellOf(scenarios.fight), rules: {} };
  const tally = (from, to, own = trial) => sample({ trial: own, from, to }, 1).tally;

  test.each([0, 2 ** 31 - 300, EPOCH - 300, 1e12 - 1000])(
    "counts runs from %i alike however they are split",
    (from) => {
      expect(mergeTallies(tally(from + 123, from + 1000), tally(from, from + 123))).toEqual(tally(from, from + 1000));
    },
  );
  test("does not repeat itself after 2^32 runs", () => expect(tally(EPOCH, EPOCH + 500)).not.toEqual(tally(0, 500)));
  test("gives a swept key the same luck as one that is set", () => {
    expect(tally(0, 500, { inputs: { ...trial.inputs, "blast.refundCap": 10 }, rules: {} })).toEqual(
      tally(0, 500, { ...trial, rules: { "blast.refundCap": 10 } }),
    );
  });
  test("keeps counts right past 2^32", () => {
    const part = [[{ shift: 0, values: [-2, 30], weights: [2 ** 32 - 1, 2 ** 33] }]];
    const merged = mergeTallies(part, part);
    expect(merged[0][0].weights).toEqual([2 ** 33 - 2, 2 ** 34]);
    const runs = 2 ** 33 - 2 + 2 ** 34;
    const { metrics } = summarise(scenarios.darkpower, { inputs: {}, rules: {} }, merged, runs, false);
    expect(metrics.catastrophe).toEqual(chanceInterval(2 ** 33 - 2, runs));
  });
});

describe("the solver", () => {
  const d6 = diceRoll("1d6");
  const solved = (rule, metric = mean("x")) =>
    solveTrial(
      { name: "t", inputs: {}, keys: {}, metrics: { x: metric }, setup: () => ({}), rule },
      { inputs: {}, rules: {} },
      "distributions",
    );
  const untilSix = (dice, _, state) => {
    dice.count("x", 1);
    state.odd = !state.odd;
    return dice.roll(d6) === 6 ? 0 : AGAIN;
  };

  test("follows a loop with no bound, and reports the mass that it dropped", () => {
    const { exact, histograms, dropped } = solved(
      (dice, settings) => dice.repeat(untilSix, settings, { odd: false }),
      total("x", "x"),
    );
    expect(exact.x).toBe(6);
    expect(histograms.x.weights[2]).toBeCloseTo(25 / 216, 14);
    expect(dropped).toBeGreaterThan(0);
    expect(dropped).toBeLessThan(1e-15);
  });
  test("gives no exact value where too much chance was dropped", () => {
    const table = { values: [0, 1], weights: [0.5, 0.5 - 1e-8], dropped: 1e-8 };
    const leaky = new Roll({ name: "leaky", table, faces: () => 0 });
    expect(solved((dice) => dice.roll(leaky))).toMatchObject({ exact: { x: null }, unsolved: expect.any(String) });
  });
  test("refuses a rule that works on the result of repeat", () => {
    expect(() =>
      solved((dice, settings) => 1 + dice.repeat(untilSix, settings, { odd: false }), total("x", "x")),
    ).toThrow(/as it is/);
  });
  test("refuses a state that it could not copy", () =>
    expect(() => solved((dice, settings) => dice.repeat(() => 0, settings, { foes: {} }))).toThrow(/"foes"/));
  test("says when a rule has too many states", () => {
    const die = diceRoll("1d6");
    const step = (dice, _, state) => ((state.n += dice.roll(die)) < 500 ? AGAIN : state.n);
    const rule = (dice, settings) => dice.repeat(step, settings, { n: 0 });
    const scenario = {
      name: "t",
      inputs: {},
      keys: {},
      metrics: { x: mean("x") },
      setup: () => ({}),
      rule,
      mostStates: 100,
    };
    expect(solveTrial(scenario, { inputs: {}, rules: {} }).unsolved).toBe("it has more than 100 states");
  });
  test("says why it gives up on a fight, whatever it solved before", () => {
    const { fight } = scenarios;
    const at = (foes) =>
      solveTrial(fight, { inputs: cellOf(fight, { preset: "crowd", foes, darkEgo: 10 }), rules: {} }, "values", 1e6);
    const first = at(25);
    expect(first.exact.cleared).toBeGreaterThan(0);
    expect(at(2000)).toMatchObject({ exact: {}, unsolved: "it had not settled after 1,000,000 moves" });
    expect(at(25)).toEqual(first);
  });
});

describe("a grid", () => {
  const grid = (name, request, rules = {}) => buildGrid(scenarios[name], request, rules);
  test("has 5,000 cells for darkpower", () => expect(grid("darkpower", {}).cells).toHaveLength(5000));
  test("is presets times axes, with flags overriding", () => {
    const { cells } = grid("fight", { preset: "villain,crowd", inputs: { darkEgo: "1,2", htk: 7 } });
    expect(cells.map(({ foes, darkEgo, htk }) => [foes, darkEgo, htk])).toEqual([
      [1, 1, 7],
      [1, 2, 7],
      [200, 1, 7],
      [200, 2, 7],
    ]);
  });
  test("runs equal cells once", () => {
    const inputs = { darkEgo: "3,3", foes: 2, htk: 5, divider: 1, area: 0, targets: 1, quick: false, buyFrames: false };
    expect(grid("fight", { inputs }).cells).toHaveLength(1);
  });
  test("leaves out what the rules forbid, with a note", () => {
    const { cells, notes } = grid("necros", { inputs: { tuning: 2, spend: 0, place: "city" } });
    expect(cells.map(({ rank }) => rank)).toEqual([1, 2]);
    expect(notes[0]).toMatch(/Left out 3 of 5/);
  });
  test("puts a swept key among the inputs", () =>
    expect(grid("recharge", { sweep: { "tuning.pool-max": "5,20" } }).cells[0]).toEqual({
      tuning: 1,
      pool: 0,
      place: "city",
      "tuning.poolMax": 5,
    }));
});
