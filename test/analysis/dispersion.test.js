import { expect, test } from "vitest";
import { simulate } from "../../index.ts";
import { callDarkPower } from "../../sim/darkpower/rules/call.ts";
import { dispersionOfCounts, dispersionOfOdds, withMoments } from "../../sim/engine/dispersion.ts";
import { solveTrial } from "../../sim/engine/exact.ts";
import { scenarios } from "../../sim/games.ts";
import { cellOf } from "../helpers.js";

const upTo = (length) => Array.from({ length }, (_, i) => i);
const alone = (odds) => [{ part: withMoments(odds), share: 1 }];

test("a percentile is the least value with at least that share at or below it", () => {
  const d20 = { values: upTo(20).map((i) => i + 1), weights: upTo(20).map(() => 1 / 20) };
  expect(dispersionOfOdds(alone(d20), 0)).toEqual({
    sd: expect.closeTo(Math.sqrt(399 / 12), 10),
    percentiles: [1, 5, 10, 15, 19],
  });
});

test("a mixture has the sd and percentiles of its parts added up", () => {
  const parts = [
    [{ values: [1, 3, 5, 7], weights: [0.25, 0.25, 0.25, 0.25] }, 0.6],
    [{ values: [], weights: [] }, 0.5],
    [{ values: [2, 3, 40], weights: [0.5, 0.25, 0.25] }, 0.4],
  ];
  const whole = { values: [1, 2, 3, 5, 7, 40], weights: [0.15, 0.2, 0.25, 0.15, 0.15, 0.1] };
  const mixed = dispersionOfOdds(
    parts.map(([odds, share]) => ({ part: withMoments(odds), share })),
    0,
  );
  expect(mixed).toEqual({
    sd: expect.closeTo(dispersionOfOdds(alone(whole), 0).sd, 10),
    percentiles: [1, 2, 3, 5, 40],
  });
});

test.each([{}, { "check.tie": "hero", "points.fumbleMultiplier": 3 }, { "points.multiplier": "level - 2" }])(
  "a last act that is added whole gives the figures of one played result by result, under %j",
  (rules) => {
    const { darkpower } = scenarios;
    const byResult = { ...darkpower, rule: (dice, { held }) => callDarkPower(dice, held) };
    for (const [darkEgo, level, heroPoints, need] of [
      [1, 2, 0, 8],
      [9, 3, 1, 60],
      [9, 3, 0, 150],
      [20, 4, 1, 400],
    ]) {
      const trial = { inputs: { ego: 12, darkEgo, growth: 1, level, heroPoints, need }, rules };
      const [own, other] = [darkpower, byResult].map((scenario) => solveTrial(scenario, trial, "distributions"));
      const near = (value) => expect.closeTo(value, 8);
      for (const [name, value] of Object.entries(other.exact)) expect(own.exact[name], name).toEqual(near(value));
      for (const [name, { sd, percentiles }] of Object.entries(other.dispersions)) {
        expect(own.dispersions[name]).toEqual({ sd: near(sd), percentiles });
        expect(own.histograms[name].weights.slice(0, 5)).toEqual(other.histograms[name].weights.slice(0, 5).map(near));
      }
      expect(own.certain).toEqual(other.certain);
      expect(own.dropped).toBeLessThanOrEqual(other.dropped);
    }
  },
);

test("counts may be out of order, and give the sample's sd", () => {
  expect(dispersionOfCounts({ values: [9, 1, 9, 5], weights: [1, 2, 1, 1] })).toEqual({
    sd: 4,
    percentiles: [1, 1, 5, 9, 9],
  });
  expect(dispersionOfCounts({ values: [2.5, 0.5], weights: [1, 1] }).percentiles).toEqual([0.5, 0.5, 0.5, 2.5, 2.5]);
  expect(dispersionOfCounts({ values: [0.1], weights: [3] }).sd).toBe(0);
  expect(dispersionOfCounts({ values: [3], weights: [1] }).sd).toBeNull();
  expect(dispersionOfCounts({ values: [], weights: [] })).toBeUndefined();
});

test("an sd that the dropped paths would change is not known", () => {
  const pot = (again) => {
    const doublings = upTo(200).filter((n) => again ** n >= 1e-17);
    const odds = { values: doublings.map((n) => 2 ** n), weights: doublings.map((n) => again ** n * (1 - again)) };
    return dispersionOfOdds(alone(odds), again ** doublings.length);
  };
  expect(pot(0.01).sd).toBeCloseTo(Math.sqrt(0.99 / 0.96 - (0.99 / 0.98) ** 2), 10);
  expect([pot(0.2).sd, pot(0.3).sd, pot(0.3).percentiles[3]]).toEqual([null, null, 2]);
});

test("every mean says where its sd and percentiles come from", async () => {
  const inputs = { tier: 1, divider: 1, htk: 35, area: 0, targets: 1 };
  const metricsOf = async (options) => (await simulate("darkpower", { seed: 1, ...options })).cells[0].metrics;
  const call = { inputs: { ego: 12, darkEgo: 5, growth: 0, level: 1, heroPoints: 0 } };
  const [solved, sampled] = [await metricsOf(call), await metricsOf({ ...call, skipExact: true })];
  expect([solved.points.spreadFrom, sampled.points.spreadFrom]).toEqual(["exact", "simulated"]);
  expect(sampled.points.sd / solved.points.sd).toBeCloseTo(1, 2);
  expect(sampled.points.sd).not.toBe(solved.points.sd);
  expect(solved.catastrophe).not.toHaveProperty("sd");

  // It misses 40% of the time, and else deals twice 2d6, whose mean square is 329/6.
  const { damage } = (await simulate("blast", { inputs, exact: true })).cells[0].metrics;
  expect(damage).toMatchObject({
    sd: expect.closeTo(Math.sqrt((0.6 * 4 * 329) / 6 - 8.4 ** 2), 9),
    percentiles: { 5: 0, 25: 0, 50: 8, 75: 14, 95: 20 },
    spreadFrom: "exact",
  });
});

test("one counter's distribution can be had without the work of the others", () => {
  const trial = { inputs: cellOf(scenarios.fight, { foes: 1, htk: 4, darkEgo: 2 }), rules: {} };
  const [all, one] = ["distributions", { of: "blasts" }].map((wanted) => solveTrial(scenarios.fight, trial, wanted));
  expect(Object.keys(all.histograms)).toEqual(["blasts", "pointsLeft", "growthGained"]);
  expect([one.histograms, one.exact]).toEqual([{ blasts: all.histograms.blasts }, all.exact]);
});
