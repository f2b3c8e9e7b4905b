import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Solutions } from "../../analysis/goals/solutions.ts";
import { solveFor } from "../../analysis/workers/measure-trial.ts";
import { forbidden, inputsAt } from "../../sim/engine/grid.ts";
import { scenarios } from "../../sim/games.ts";

const { blast, fight } = scenarios;
const among = (choices, options) =>
  fc.record(Object.fromEntries(Object.entries(choices).map(([name, values]) => [name, fc.constantFrom(...values)])), {
    noNullPrototype: true,
    ...options,
  });

const changes = among(
  {
    "blast.refundLimit": [2, 4, 12, 60],
    "blast.refundVictims": [0, 1, 2, 5],
    "blast.refundCap": [0, 10],
    "blast.refundShare": [0.25, 2],
    "blast.refundOverkill": [true],
    "blast.refund": ["usual + 3"],
    "blast.areaDoublingCost": [0, 25],
    "blast.maxArea": [0, 2, 4],
    "blast.extraVictimCost": [1, 9],
    "blast.freeVictims": [0, 1, 2, 5],
  },
  { requiredKeys: [] },
);

const BLAST = { tier: [1, 2], divider: [1], htk: [4, 30], area: [0, 2, 8], targets: [1, 2, 6], level: [1] };
const FIGHT = { ego: [14], darkEgo: [3], growth: [0], level: [1], heroPoints: [0], use: ["blast"], htk: [1, 3] };

test.each([
  [blast, among({ ...BLAST, quick: [false], lineOfSight: [false], damageType: ["htk"] }), 400],
  [fight, among({ ...FIGHT, preset: ["gang"], foes: [1, 2, 6], density: [0, 0.5, 3], aim: ["cleared"] }), 30],
  [fight, among({ ...FIGHT, preset: ["crowd"], foes: [1, 2, 6], density: [0.5, 3] }), 30],
])("a cell is the same without the keys that are idle in it (%#)", (scenario, points, numRuns) => {
  const solutions = new Solutions();
  let shortened = 0;
  const property = fc.property(points, changes, (point, rules) => {
    const inputs = inputsAt(scenario, point);
    fc.pre(!forbidden(scenario, inputs, rules, Object.keys(point)));
    const { trial } = solutions.slotFor(scenario, "values", inputs, rules);
    if (Object.keys(trial.rules).length === Object.keys(rules).length) return;
    shortened++;
    expect(solveFor(scenario, trial, "values").exact).toEqual(solveFor(scenario, { inputs, rules }, "values").exact);
  });
  fc.assert(property, { seed: 1, numRuns });
  expect(shortened).toBeGreaterThan(numRuns / 4);
});

test("a refund limit is felt if only the victims together can reach it", () => {
  const point = { tier: 1, divider: 1, htk: 4, area: 2, quick: false, lineOfSight: false, damageType: "htk", level: 1 };
  const rulesFor = (targets) =>
    new Solutions().slotFor(blast, "values", inputsAt(blast, { ...point, targets }), { "blast.refundLimit": 10 }).trial
      .rules;
  expect([rulesFor(1), rulesFor(6)]).toEqual([{}, { "blast.refundLimit": 10 }]);
});
