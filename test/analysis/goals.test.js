import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { changesToTry } from "../../analysis/goals/candidates.ts";
import { check, readRuleset, simulate, tune } from "../../index.ts";
import { editedGoalsRequest } from "../../reports/goals/model.ts";
import { BLAST_FIX } from "../../sim/darkpower/audit-fixes.ts";
import { fileWith, folderWith, ROOT } from "../helpers.js";

const goalsFile = (goals, vary) => fileWith(JSON.stringify({ vary, goals }), "goals.json");
const blast = (name, metric, bounds, inputs) => ({
  name,
  scenario: "blast",
  inputs: { tier: 1, divider: 1, htk: 35, area: 0, targets: 1, ...inputs },
  metric,
  ...bounds,
});
// Far too many states to solve.
const HORDE = { preset: "crowd", foes: 3000, htk: 200, divider: 4, darkEgo: 10 };

test("a goal holds only if it holds in every cell, and may sit on its bound", async () => {
  const { met, goals } = await check(
    goalsFile([
      blast("a", "cost", { atMost: 20 }, { tier: "1,2" }),
      blast("b", "cost", { atMost: 20 }, { tier: "1..3" }),
    ]),
  );
  expect([met, ...goals.map(({ status }) => status)]).toEqual([false, "met", "missed"]);
  expect(goals[1].worst.inputs.tier).toBe(3);
});

test("withinOfBase is measured from the default rules", async () => {
  const file = goalsFile([blast("a", "cost", { withinOfBase: 1 })]);
  const met = async (cost) => (await check(file, { rules: { "blast.tierCost": cost } })).met;
  expect([await met(9), await met(11), await met(12)]).toEqual([true, true, false]);
});

test("a simulated goal too near its bound is undecided, and so not met", async () => {
  const [{ metrics }] = (
    await simulate("darkpower", { inputs: { ego: 14, darkEgo: 10, growth: 0, level: 1, heroPoints: 1 }, exact: true })
  ).cells;
  const goal = (atMost) => ({ scenario: "fight", inputs: HORDE, metric: "catastrophe", atMost });
  const { goals } = await check(goalsFile([goal(metrics.catastrophe.exact), goal(0.2), goal(0.01)]), {
    runsPerCell: 16_000,
  });
  expect(goals.map(({ status, met, worst }) => [status, met, worst.runs])).toEqual([
    ["undecided", false, 16_000],
    ["met", true, 1000],
    ["missed", false, 1000],
  ]);
});

test("candidates come by fewest keys, then fewest steps from the current value or the list's start", () => {
  const order = changesToTry({ a: [1, 2, 3, 4], b: [7, 8] }, { a: 3, b: 0 }).map(
    ({ changes, steps }) => `${JSON.stringify(changes)} ${steps}`,
  );
  expect(order.slice(0, 3)).toEqual(["{} 0", '{"b":7} 0', '{"a":2} 1']);
  expect(order.slice(5, 7)).toEqual(['{"a":1} 2', '{"a":2,"b":7} 1']);
  expect(order).toHaveLength(12);
});

test("tune gives the smallest change, and beside it only fixes and misses that change other keys", async () => {
  const vary = { "blast.tierCost": "3..12", "blast.quickCost": "10,9,8,7,6,5", "blast.areaCost": "10,8,6" };
  const { best, runnersUp, nearMisses, confirmedOnSeed } = await tune(
    goalsFile([blast("cheap", "cost", { atMost: 25 }, { quick: true, area: 2 })], vary),
  );
  expect([best, confirmedOnSeed]).toEqual([{ "blast.tierCost": 5 }, null]);
  expect(runnersUp.map(({ changes, goals }) => [changes, goals[0].met])).toEqual([[{ "blast.quickCost": 5 }, true]]);
  expect(nearMisses.map(({ changes, goals }) => [changes, goals[0].worst.value.exact])).toEqual([
    [{ "blast.areaCost": 6 }, 26],
  ]);
});

test("tune names the goals that conflict, and the nearest miss", async () => {
  const goals = [
    blast("cheap", "cost", { atMost: 8 }),
    blast("hurts", "damage", { atLeast: 1 }),
    blast("dear", "cost", { atLeast: 12 }),
  ];
  const result = await tune(goalsFile(goals, { "blast.tierCost": "6..14" }));
  expect(result).toMatchObject({
    met: false,
    best: null,
    conflicts: [["cheap", "dear"]],
    nearestMiss: { "blast.tierCost": 8 },
  });
});

test("a winner that was simulated is confirmed on a fresh seed", async () => {
  const file = goalsFile([{ scenario: "fight", inputs: HORDE, metric: "catastrophe", atLeast: 0.053 }], {
    "check.tie": "stalemate,darkPower",
  });
  const result = await tune(file);
  const { best, seed, confirmedOnSeed, goals } = result;
  expect(best).toEqual({ "check.tie": "darkPower" });
  expect(confirmedOnSeed).not.toBe(seed);
  expect(goals).toMatchObject((await check(file, { rules: best, seed: confirmedOnSeed })).goals);
  // A page that changes the rules must not fall back on the luck that picked the winner.
  expect(editedGoalsRequest(result, {})).toMatchObject({ command: "check", rules: best, seed: confirmedOnSeed });
});

test("a user's scenario and its own keys can be tuned", async () => {
  const goals = {
    vary: { "attack.critOn": "20,19,18,17" },
    goals: [{ scenario: "own/advantage.mjs", inputs: { armourClass: 40, bonus: 0, advantage: false }, atLeast: 0.15 }],
  };
  const folder = folderWith({
    "goals.json": JSON.stringify(goals),
    "own/advantage.mjs": readFileSync(join(ROOT, "examples", "advantage.mjs")),
  });
  expect((await tune(join(folder, "goals.json"))).best).toEqual({ "attack.critOn": 18 });
});

test("the example ruleset is the fix, and leaves the best player 0.42% against a tough crowd", async () => {
  const inputs = { preset: "crowd", ego: 18, foes: 100, htk: 35, blast: { baseDamage: "3d6", hitChance: "80%" } };
  const file = goalsFile([{ scenario: "fight", inputs, metric: "clearedInRoundOne", atMost: 0.1 }]);
  const rules = readRuleset(join(ROOT, "examples", "blast-rules.yaml"));
  expect(rules).toEqual(BLAST_FIX);
  const [{ worst }] = (await check(file, { rules })).goals;
  expect(worst.value.exact).toBeCloseTo(0.00423, 5);
});

test.each([
  [{ atLeast: 0.55 }, { htk: 200, level: 2 }, "met"],
  [{ atMost: 0.5 }, { htk: 200, level: 2 }, "missed"],
  [{ atMost: 0.6923 }, {}, "missed"],
  [{ atMost: 0.6924 }, {}, "met"],
])("%j for the villain with %j is %s", async (bounds, more, status) => {
  const { goals } = await check(goalsFile([{ scenario: "fight", inputs: { preset: "villain", ...more }, ...bounds }]));
  expect(goals[0]).toMatchObject({ status, searched: false });
});

test("a formula that changes nothing is no fix", async () => {
  const goal = { scenario: "fight", inputs: { preset: "villain", htk: 120, level: 2 }, atMost: 0.75 };
  const result = await tune(goalsFile([goal], { "blast.cost": ["usual", "usual + 0 * earlier"] }));
  expect(result).toMatchObject({ best: null, failed: 2 });
});
