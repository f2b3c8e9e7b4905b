import { describe, expect, test } from "vitest";
import { check, tune } from "../../index.ts";
import { editedGoalsRequest } from "../../reports/goals/model.ts";
import { boundWords, overWords } from "../../reports/goals/words.ts";
import { scenarios } from "../../sim/games.ts";
import { sim } from "../helpers.js";
import { blastGoal, goalsFile, told } from "./goal-stories.js";

const DICE = { "blast.baseDamage": ["1d6", "2d6", "3d6"], "blast.hitChance": [0.4, 0.6] };
const NO_BARGAIN = blastGoal({ name: "no bargain", metric: "net", atMost: 0 }, { targets: [5, 40] });
const OWN_DICE = { "blast.baseDamage": "2d6", "blast.hitChance": "60%" };

describe("a key that the user set", () => {
  const file = goalsFile({ across: DICE, vary: { "blast.refundLimit": [10] }, goals: [NO_BARGAIN] });

  test.each([check, tune])("is named in the headline, even at its default", async (judge) => {
    const { headline, caveat } = await told(await judge(file, { rules: OWN_DICE, workers: 1 }));
    expect(headline).toMatch(/\(tried only with your blast damage dice at 2d6 and blast hit chance at 60%\)$/);
    expect(caveat).toContain("to try blast damage dice from 1d6 to 3d6 and blast hit chance from 40% to 60%");
  });

  test("is not named if no goal ranges over it", async () => {
    const { headline } = await told(await check(file, { rules: { "blast.tierCost": 11 }, workers: 1 }));
    expect(headline).not.toContain("tried only");
  });
});

describe("a missed goal's report", () => {
  const file = goalsFile({
    across: { tier: [1, 2], ...DICE },
    goals: [{ ...NO_BARGAIN, inputs: { ...NO_BARGAIN.inputs, tier: undefined } }],
  });
  const wordsIn = ({ line }) =>
    line.split(" ").slice(line.split(" ").findIndex((word) => /sim(\.js)?$/.test(word)) + 1);

  test("names the tuning of the same goals and rules as the next step", async () => {
    const { findings } = await told(await check(file, { rules: { "blast.tierCost": 11 }, workers: 1 }));
    expect(wordsIn(findings[0].command)).toEqual(["tune", file, "--seed", "1", "--set", "blast.tierCost=11"]);
  });

  test("gives a tapped square a command that finds its figure", async () => {
    const { exhibit } = await told(await check(file, { rules: { "blast.tierCost": 11 }, workers: 1 }));
    const square = exhibit("goal-1").rows.at(-1);
    const { cells } = JSON.parse(sim([...wordsIn(exhibit("goal-1", square.tap).command), "--json"]).stdout);
    expect(cells.map(({ metrics }) => metrics.net.exact)).toEqual([expect.closeTo(square.figure, 9)]);
  });

  test("keeps the tapped case when an edit narrows the grid", async () => {
    const result = await check(file, { workers: 1 });
    const { tap, where } = (await told(result)).exhibit("goal-1").rows.at(-1);
    expect(where).toMatch(/^Tier 2, 40 targets, .*3d6.* 60%$/);
    const { rules } = editedGoalsRequest(result, { "blast.baseDamage": "2d6" });
    const { tables, rows } = (await told(await check(file, { rules, workers: 1 }))).exhibit("goal-1", tap);
    expect(tables[0].head[1]).toBe("Tier 2, 40 targets, blast hit chance 60%");
    expect(rows.filter(({ open }) => open)).toEqual([rows.at(-1)]);
  });
});

test.each([
  [{ atLeast: 0.1 }, "at least 10 percentage points higher"],
  [{ atLeast: -0.01 }, "at most 1 percentage point lower"],
  [{ atMost: -0.2 }, "at least 20 percentage points lower"],
  [{ atLeast: 0, atMost: 0.05 }, "no lower and at most 5 percentage points higher"],
  [{ atMost: 0 }, "no higher"],
])("a gain of %j is worded by its direction", (bounds, words) =>
  expect(boundWords({ kind: "chance", grid: { over: {} }, ...bounds })).toBe(words),
);

test("a step of one input is worded as a step", () =>
  expect(overWords(scenarios.sleep, { willpower: "willpower - 1" })).toMatch(/Willpower lower by 1$/));
