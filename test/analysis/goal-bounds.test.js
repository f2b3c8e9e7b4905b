// What a bound, or a simulation, may decide. The workers here answer from a table, so each figure is as the test says.
import { describe, expect, test } from "vitest";
import { bounded, minus, needsRuns, statusOf } from "../../analysis/goals/figure.ts";
import { Judge } from "../../analysis/goals/judge.ts";
import { cellsNeeded, rulingOf } from "../../analysis/goals/verdict.ts";
import { chanceInterval, UNKNOWN, Z } from "../../analysis/statistics/intervals.ts";
import { check, tune } from "../../index.ts";
import { measureWords } from "../../reports/goals/words.ts";
import { scenarios } from "../../sim/games.ts";
import { fileWith } from "../helpers.js";

const { fight } = scenarios;
const exact = (value) => ({ ...UNKNOWN, exact: value });
const seen = (hits, runs) => ({ ...chanceInterval(hits, runs), exact: null });
const searched = (bound) => ({ aim: "cleared", optimal: false, plan: {}, bound });
const found = (measure, bound, metric = "cleared") => bounded(fight, metric, measure, searched(bound));
const status = (value, bounds, runs = 0, errors = Z) => statusOf({ runs, value }, bounds, errors);

test.each([
  [{ atLeast: 0.55 }, "undecided"],
  [{ atMost: 0.5 }, "undecided"],
  [{ atLeast: 0.47 }, "met"],
  [{ atMost: 0.9 }, "met"],
  [{ atMost: 0.46 }, "missed"],
  [{ atLeast: 0.91 }, "missed"],
])("a searched 0.47 whose optimum is at most 0.9 leaves %j %s", (bounds, expected) => {
  expect(status(found(exact(0.47), 0.9), bounds)).toBe(expected);
  if (expected === "undecided") expect(status(found(seen(470, 1000), 0.9), bounds, 1000)).toBe(expected);
});

test("a search says nothing of the other metrics, and with no limit bounds its aim by certainty", () => {
  expect(status(found(exact(0.1), 0.9, "catastrophe"), { atMost: 0.5 })).toBe("undecided");
  expect([0.99, 1].map((atMost) => status(found(exact(0.47), null), { atMost }))).toEqual(["undecided", "met"]);
});

test("a difference is a range wherever either side is one", () => {
  const [solved, bound] = [exact(0.75), found(exact(0.5), 0.875)];
  expect([minus(bound, solved), minus(solved, bound)]).toMatchObject([
    { exact: null, range: [-0.25, 0.125] },
    { exact: null, range: [-0.125, 0.25] },
  ]);
  const at = (withinOfBase) =>
    statusOf({ runs: 0, value: bound, difference: minus(bound, solved) }, { withinOfBase }, Z);
  expect([0.01, 0.2, 0.25].map(at)).toEqual(["undecided", "undecided", "met"]);
});

test("two simulated figures have the errors of both in their difference", () => {
  const { estimate, low, high } = minus(seen(6000, 10_000), seen(4000, 10_000));
  expect([estimate, (high - low) / 2]).toEqual([expect.closeTo(0.2, 9), expect.closeTo(Z * Math.sqrt(0.48e-4), 4)]);
});

test("a simulated bound is trusted no further than its runs, and gets no runs that cannot help", () => {
  const value = found(seen(470, 1000), 0.9);
  expect([Z, 3.3].map((errors) => status(value, { atMost: 0.43 }, 1000, errors))).toEqual(["missed", "undecided"]);
  expect([0.46, 0.7].map((atMost) => needsRuns({ runs: 1000, value }, { atMost }, Z))).toEqual([true, false]);
});

test("a range is worded as one", () => {
  const words = [found(exact(0.47), 0.9), found(exact(0.47), null), found(exact(0.1), 0.9, "catastrophe")];
  expect(words.map((measure) => measureWords("chance", measure, false))).toEqual([
    "between 47% and 90%",
    "at least 47%",
    "not known",
  ]);
});

test.each([
  [0.25, "met"],
  [0.5, "undecided"],
  [0.75, "missed"],
  ["some", "met"],
  ["every", "missed"],
])("one cell met, one undecided and two missed leave holdsIn %s %s", (holdsIn, expected) => {
  const cells = [exact(0.1), found(exact(0.1), 0.9), exact(0.8), exact(0.7)].map((value) => ({ runs: 0, value }));
  expect(rulingOf({ bounds: { atMost: 0.5 }, holdsIn }, cells, 4)).toMatchObject({ status: expected, worst: cells[2] });
});

test("55% of 100 cases is 55, though the product comes to a hair more", () => {
  expect([0.55 * 100 > 55, cellsNeeded(0.55, 100), cellsNeeded(0.551, 100)]).toEqual([true, 55, 56]);
});

test("a figure that rounding puts just past its bound meets it, and one that is truly past does not", () => {
  expect([0.1 + 0.2, 0.3 + 1e-9].map((value) => status(exact(value), { atMost: 0.3 }))).toEqual(["met", "missed"]);
});

describe("where the solver gives only bounds", () => {
  const solved = { exact: { cleared: 0.47 }, histograms: {}, play: searched(0.9) };
  const workersFor = (scenario) => ({
    scenario,
    each: async (_, pieces, take) => pieces.forEach(({ from }) => take(solved, from)),
  });
  const verdictUnder = async (rules, more) => {
    const goal = {
      scenario: fight,
      inputs: { preset: ["villain"] },
      metric: "cleared",
      aim: "cleared",
      holdsIn: "every",
      ...more,
    };
    return (await new Judge([goal], { base: {}, workersFor }).check(rules, { seed: 1, runs: 1000 }))[0];
  };

  test("rules that play alike never differ, and others may", async () => {
    const bounds = { withinOfBase: 0.02 };
    expect(await verdictUnder({ "tuning.poolMax": 9 }, { bounds })).toMatchObject({ status: "met" });
    expect(await verdictUnder({ "blast.tierCost": 9 }, { bounds })).toMatchObject({
      status: "undecided",
      searched: true,
      cellsUndecided: 1,
    });
  });

  test("a bound on either side widens the difference", async () => {
    const { worst } = await verdictUnder({ "blast.tierCost": 9 }, { bounds: { withinOfBase: 1 } });
    expect(worst.difference.range).toEqual([expect.closeTo(-0.43), expect.closeTo(0.43)]);
  });

  test("a cell never differs from itself", async () => {
    const statusOver = async (over) => (await verdictUnder({}, { over, bounds: { atMost: 0 } })).status;
    expect([await statusOver({ level: 1 }), await statusOver({ level: 2 })]).toEqual(["met", "undecided"]);
  });
});

const goalsFile = (goals, vary) => fileWith(JSON.stringify({ vary, goals }), "goals.json");

test("a screening of a fight rejects no candidate that meets its goal narrowly", async () => {
  // Eight cells sit on the bound, each with luck of its own, so one standard error would fail some.
  const inputs = { preset: "villain", htk: "1..8", darkEgo: 10, tier: 100 };
  const goal = { scenario: "fight", play: "fixed", inputs, metric: "catastrophe" };
  const [{ worst }] = (await check(goalsFile([{ ...goal, atMost: 1 }]))).goals;
  const cheap = {
    scenario: "blast",
    inputs: { tier: 1, divider: 1, htk: 1, area: 0, targets: 1 },
    metric: "cost",
    atMost: 9,
  };
  const result = await tune(
    goalsFile([{ ...goal, atMost: worst.value.exact }, cheap], { "blast.tierCost": [10, 9, 8] }),
  );
  expect(result).toMatchObject({ best: { "blast.tierCost": 9 }, failed: 1 });
});

test("a simulated over gets runs until it is decided", async () => {
  const inputs = { preset: "crowd", foes: 3000, htk: 200, divider: 4, darkEgo: 10 };
  const goal = { scenario: "fight", play: "fixed", inputs, over: { foes: 3001 }, metric: "catastrophe" };
  const [far, near] = (await check(goalsFile([0.1, 0].map((atMost) => ({ ...goal, atMost }))), { runsPerCell: 8000 }))
    .goals;
  expect([far.status, far.worst.runs, near.worst.runs]).toEqual(["met", 1000, 8000]);
});

test("a simulated change is measured on the same luck as its base", async () => {
  const goal = {
    scenario: "fight",
    play: "fixed",
    inputs: { preset: "crowd", foes: 3000, htk: 200, divider: 4, darkEgo: 10 },
    metric: "catastrophe",
  };
  const options = { rules: { "blast.tierCost": 9 }, runsPerCell: 1000 };
  const [{ met, worst }] = (await check(goalsFile([{ ...goal, withinOfBase: 0.005 }]), options)).goals;
  expect([met, worst.difference.estimate]).toEqual([true, 0]);
});
