import { describe, expect, test } from "vitest";
import { check, tune } from "../../index.ts";
import { goalsFile } from "../helpers.js";

/** The verdict alone, without waiting for the breaks and the surveys. */
async function verdictOf(goal, rules, across) {
  const known = new AbortController();
  const options = { rules, workers: 1, signal: known.signal, onVerdict: ({ goals }) => known.abort(goals[0]) };
  await check(goalsFile({ across, goals: [goal] }), options).catch(
    (error) => known.signal.aborted || Promise.reject(error),
  );
  return known.signal.reason;
}

/** Its figure is whatever `blast.cost` makes of the tier, the victims and the Ego. */
const cost = (more, inputs) => ({
  scenario: "blast",
  metric: "cost",
  inputs: { divider: 1, htk: 1, area: 2, ...inputs },
  anywhere: { tier: "1..100", targets: "1..500", ego: "0..200" },
  ...more,
});

describe("a search among ten million cases", () => {
  test.each([
    [
      "a peak inside",
      "1000 - abs(tier - 37) - abs(victims - 311) - abs(ego - 83)",
      { tier: 37, targets: 311, ego: 83 },
    ],
    ["a mixed corner", "(tier == 100) * (victims == 1) * (ego == 200) * 1000", { tier: 100, targets: 1, ego: 200 }],
    [
      "a peak far from a lower one",
      "max(900 - tier - victims - ego, 1000 - 9 * abs(tier - 70) - 2 * abs(victims - 400) - 5 * abs(ego - 150))",
      { tier: 70, targets: 400, ego: 150 },
    ],
    ["a patch with no slope to it", "(tier == 3) * (victims >= 5) * (victims <= 60) * 1000", { tier: 3 }],
  ])("finds %s", async (_, formula, inputs) => {
    const verdict = await verdictOf(cost({ atMost: 999 }), { "blast.cost": formula });
    expect(verdict).toMatchObject({ status: "missed", worst: { inputs, value: { exact: 1000 } } });
  });

  test("that finds no break counts only what it tried, and tries the same cases again", async () => {
    const [first, second] = [await verdictOf(cost({ atLeast: 1 })), await verdictOf(cost({ atLeast: 1 }))];
    expect(first).toMatchObject({ status: "met", cellsInRange: 100 * 500 * 201, cellsMet: first.grid.places.length });
    expect(first.cells).toBeGreaterThan(1000);
    expect(first.cells).toBeLessThan(2000);
    expect(second).toEqual(first);
  });
});

test("a small range is tried in full, in tenths with its own ends, and stands over across", async () => {
  const goal = cost({ atLeast: 1, anywhere: { "blast.hitChance": "25%..50%", tier: "1..2" } }, { targets: 1 });
  const verdict = await verdictOf(goal, {}, { tier: [7, 8, 9] });
  expect(verdict.grid.axes).toMatchObject({ "blast.hitChance": [0.25, 0.3, 0.4, 0.5], tier: [1, 2] });
  expect([verdict.cells, verdict.cellsInRange]).toEqual([8, undefined]);
});

test("a key that the user sets is not searched, and the result says so", async () => {
  const goals = [cost({ atMost: 99, anywhere: { "blast.tierCost": "1..500" } }, { tier: 1, targets: 1 })];
  const result = await check(goalsFile({ goals }), { rules: { "blast.tierCost": 10 } });
  expect(result).toMatchObject({
    goals: [{ met: true, cells: 1, anywhere: undefined }],
    narrowed: [{ key: "blast.tierCost", value: 10, instead: [1, 500], goals: [0] }],
  });
});

describe("the audit's crowds", () => {
  const crowds = {
    scenario: "fight",
    inputs: { preset: "crowd", foes: "100 * max(1, level)" },
    anywhere: { htk: "1..60", density: "0.5..12" },
    metric: "clearedInRoundOne",
    atMost: "10%",
  };
  const across = {
    ego: [8, 13, 18],
    level: [0.5, 1, 2, 3, 4],
    growth: [0, 3, 6],
    heroPoints: [0, 1],
    blast: { baseDamage: ["1d6", "2d6", "3d6"], hitChance: [0.4, 0.6, 0.8] },
  };

  test.each([
    [{ refundLimit: 20, extraVictimCost: 3, freeVictims: 20 }, 0.4859],
    [{ refundLimit: 30, extraVictimCost: 2, freeVictims: 10 }, 0.3007],
  ])("break %j, though only at a few densities", async (blast, worst) => {
    const verdict = await verdictOf(crowds, { blast }, across);
    expect([verdict.status, verdict.worst.value.exact]).toEqual(["missed", expect.closeTo(worst, 4)]);
  });
});

describe("tune", () => {
  const peak = (tier) => `1000 - abs(tier - ${tier}) - abs(victims - 311) - abs(ego - 83)`;

  test("holds later candidates to a counterexample that their own search would not find", async () => {
    const needle = "(tier == 37) * (victims == 311) * (ego == 83) * 1000";
    expect((await verdictOf(cost({ atMost: 999 }), { "blast.cost": needle })).met).toBe(true);
    const file = goalsFile({ vary: { "blast.cost": [peak(37), needle, "5"] }, goals: [cost({ atMost: 999 })] });
    const { best, rejected } = await tune(file, { rules: { "blast.cost": peak(37) } });
    expect([best, rejected.map(({ cell }) => cell.inputs.tier)]).toEqual([{ "blast.cost": 5 }, [37, 37]]);
  });

  test("searches afresh, so a candidate does not win by dodging the known counterexample", async () => {
    const file = goalsFile({ vary: { "blast.cost": [peak(37), peak(60), "5"] }, goals: [cost({ atMost: 999 })] });
    const { best, rejected } = await tune(file, { rules: { "blast.cost": peak(37) } });
    expect([best, rejected.map(({ cell }) => cell.inputs.tier)]).toEqual([{ "blast.cost": 5 }, [37, 60]]);
  });

  test("gives up a winner that a case found later breaks", async () => {
    // The tier's cost picks the figure: at 10 always too much, at 9 a needle, and at 8 nothing. A dearer area makes a peak.
    const needle = "(tier == 37) * (victims == 311) * (ego == 83) * 1000";
    const formula = `usual > 10 * tier + 10 ? ${peak(37)} : usual > 9 * tier + 10 ? 1000 : usual > 8 * tier + 10 ? ${needle} : 1`;
    const vary = { "blast.tierCost": [10, 9, 8], "blast.areaCost": [10, 9, 10_000] };
    const result = await tune(goalsFile({ vary, goals: [cost({ atMost: 999 })] }), {
      rules: { "blast.cost": formula },
    });
    expect(result.best).toEqual({ "blast.tierCost": 8 });
  });
});
