import { expect, test } from "vitest";
import { audit, check, findings, tune } from "../../index.ts";
import { goalsFile } from "../helpers.js";

/** A blast at one target costs 10 a tier, and 10 more if it is quick. */
const blast = (more, inputs) => ({
  scenario: "blast",
  metric: "cost",
  ...more,
  inputs: { tier: 1, divider: 1, htk: 35, area: 0, targets: 1, ...inputs },
});
const ranging = (more, inputs) => blast(more, { tier: undefined, ...inputs });
const verdicts = async (parts, options) => (await check(goalsFile(parts), options)).goals;

test("across gives each goal the inputs and keys that its scenario has, under the goal's own", async () => {
  const sleep = { scenario: "sleep", inputs: { willpower: 5 }, atLeast: 0 };
  const [open, own, other] = await verdicts({
    across: { tier: [1, 3], tuning: [4, 5, 6], blast: { tierCost: [10, 20] } },
    goals: [ranging({ atMost: 30 }), blast({ atMost: 30 }, { "blast.tierCost": 7 }), sleep],
  });
  expect(open).toMatchObject({ cells: 4, cellsMet: 3, cellsMissed: 1, cellsUndecided: 0, status: "missed" });
  expect(open.grid).toMatchObject({ figures: [10, 20, 30, 60], statuses: ["met", "met", "met", "missed"] });
  expect(own.grid.figures).toEqual([7]);
  expect(other.grid.axes.tuning).toEqual([4, 5, 6]);
  expect(other.grid.axes).not.toHaveProperty(["blast.tierCost"]);
});

test.each([10, 15])("a key that the user sets to %i has that one value, and the report says so", async (cost) => {
  const parts = { across: { "blast.tierCost": [5, 20] }, goals: [blast({ atMost: 99 })] };
  const result = await check(goalsFile(parts), { rules: { "blast.tierCost": cost } });
  expect(result.goals[0].grid.figures).toEqual([cost]);
  expect((await findings(result)).headline).toMatch(`only with your blast cost per tier at ${cost}`);
});

test("the option across replaces a range, and is refused where it could change nothing", async () => {
  const file = goalsFile({ across: { tier: "1..3" }, goals: [ranging({ atMost: 99 })] });
  const result = await audit(file, { across: { tier: "4,5" } });
  expect([result.goals[0].grid.figures, result.request.across]).toEqual([[40, 50], { tier: "4,5" }]);
  await expect(check(file, { across: { htk: 5 } })).rejects.toThrow(/each goal gives htk in its own inputs/);
});

test("formulas use each other in any order, and are rounded down where the input is whole", async () => {
  const inputs = { tier: [1, "targets / 2"], targets: "level * 5", level: [0.5, 1] };
  const [{ grid, worst }] = await verdicts({ goals: [blast({ atMost: 0 }, inputs)] });
  expect(grid.figures).toEqual([10, 10, 10, 20]);
  expect(worst.inputs).toMatchObject({ tier: 2, targets: 5, level: 1 });
});

test("a formula may use what a preset sets", async () => {
  const inputs = { preset: "villain", htk: "3 * divider", darkEgo: 2 };
  const [{ worst }] = await verdicts({ goals: [{ scenario: "fight", play: "fixed", inputs, atMost: 1 }] });
  expect(worst.inputs.htk).toBe(6);
});

test("over takes away the metric of the same cell with other inputs or keys", async () => {
  const goals = [{ quick: true }, { tier: "tier + 2" }, { "blast.tierCost": 4 }].map((over) =>
    blast({ over, atLeast: -99 }, { tier: [1, 2] }),
  );
  expect((await verdicts({ goals })).map(({ grid }) => grid.figures)).toEqual([
    [-10, -10],
    [-20, -20],
    [6, 12],
  ]);
});

test("withinOfBase holds the gain of an over to its gain under the base", async () => {
  const goals = [blast({ over: { quick: true }, withinOfBase: 1 })];
  const differenceAt = async (rules) => (await verdicts({ goals }, { rules }))[0].worst.difference.exact;
  expect([await differenceAt({ "blast.tierCost": 30 }), await differenceAt({ "blast.quickCost": 13 })]).toEqual([
    0, -3,
  ]);
});

test.each([
  ["every", 100, "met"],
  ["every", 90, "missed"],
  ["70%", 70, "met"],
  ["71%", 70, "missed"],
  ["some", 10, "met"],
  ["some", 9, "missed"],
])("holdsIn %s of ten tiers, at most %i points, is %s", async (holdsIn, atMost, status) => {
  expect((await verdicts({ goals: [blast({ holdsIn, atMost }, { tier: "1..10" })] }))[0].status).toBe(status);
});

test("the base keeps the user's assumptions and the cell's keys, but not the change or a key of vary", async () => {
  const goal = blast({ metric: "damage", withinOfBase: 0 }, { htk: 99, "blast.hitChance": [0.5, 1] });
  const differences = async (rules, vary) => (await verdicts({ vary, goals: [goal] }, { rules }))[0].grid.differences;
  expect(await differences({ "blast.baseDamage": "3d6" })).toEqual([0, 0]);
  expect(await differences({ "blast.baseDamage": "3d6" }, { "blast.baseDamage": ["1d6"] })).toEqual([3.5, 7]);
  expect(await differences({ "blast.baseDamage": "1", "blast.damage": "usual + 4" })).toEqual([2, 4]);
});

test("tune gives the figure before the change of the cell that is worst after it", async () => {
  const goal = blast({ atMost: 35 }, { tier: [1, 4] });
  const result = await tune(goalsFile({ vary: { "blast.cost": ["usual", "35 - tier"] }, goals: [goal] }));
  expect(result.before[0].worst.inputs.tier).toBe(4);
  expect(result.goals[0]).toMatchObject({ worst: { value: { exact: 34 } }, worstBefore: { value: { exact: 10 } } });
  expect((await findings(result)).findings.at(-1).text).toMatch(/is 34 at worst \(tier 1\).*change it was 10 there/);
});

test("a goal that nothing meets alone is not blamed on another, nor does it hide a true conflict", async () => {
  const named = (name, bounds) => blast({ name, ...bounds });
  const conflictsOf = async (...goals) =>
    (await tune(goalsFile({ vary: { "blast.tierCost": "6..14" }, goals }))).conflicts;
  const [cheap, dear, free] = [
    named("cheap", { atMost: 8 }),
    named("dear", { atLeast: 12 }),
    named("free", { atMost: 0 }),
  ];
  expect(await conflictsOf(dear, free)).toEqual([["free"]]);
  expect(await conflictsOf(free, dear)).toEqual([["free"]]);
  expect(await conflictsOf(cheap, named("sane", { atMost: 99 }), dear, free)).toEqual([["free"], ["cheap", "dear"]]);
});

test("tune over a large grid finds what checking each candidate finds", async () => {
  const goals = [
    blast({ atMost: 900 }, { tier: "1..100", htk: [1, 2, 3] }),
    blast({ atLeast: 400, holdsIn: "50%" }, { tier: "1..100", htk: [1, 2, 3] }),
  ];
  const result = await tune(goalsFile({ vary: { "blast.tierCost": "7..12" }, goals }), { workers: 1 });
  expect([result.best, result.failed]).toEqual([{ "blast.tierCost": 9 }, 1]);
  expect(result.goals.map(({ cells, cellsMet }) => [cells, cellsMet])).toEqual([
    [300, 300],
    [300, 168],
  ]);
});

test("progress is not complete before the work is", async () => {
  const shares = [];
  const file = goalsFile({ vary: { "blast.tierCost": "10..400" }, goals: [blast({ atLeast: 300 })] });
  await tune(file, { onProgress: ({ doing, share }) => doing === "searching" && shares.push(share) });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeCloseTo(290 / 391, 2);
});

test("the base keeps the user's readings too", async () => {
  const goals = [blast({ metric: "refund", withinOfBase: 0 }, { htk: 1 })];
  const [usual, read] = [
    await verdicts({ goals }),
    await verdicts({ goals }, { rules: { "blast.refundOverkill": true } }),
  ];
  expect(read[0].worst.value.exact).toBeGreaterThan(usual[0].worst.value.exact);
  expect(read[0].met).toBe(true);
});

test("an area that a goal gives is forbidden where it is too wide, and a preset's is cut", async () => {
  const fight = (more) => ({
    scenario: "fight",
    play: "fixed",
    inputs: { preset: "gang", htk: 1, darkEgo: 2, ...more },
    atMost: 1,
  });
  const [given, preset] = await verdicts(
    { goals: [fight({ area: [0, 2] }), fight()] },
    { rules: { "blast.maxArea": 0 } },
  );
  expect([given.cells, given.grid.statuses, preset.cells]).toEqual([2, ["met", "met"], 1]);
  expect([given.forbidden.cells, preset.forbidden]).toEqual([1, undefined]);
});

test("tune tries first the cell that broke the last candidate", async () => {
  // Every tier costs too much, so a cell other than the worst would do as well.
  const goal = blast({ atMost: 1 }, { tier: "100, 1..99", htk: [1, 2, 3] });
  const { rejected } = await tune(
    goalsFile({ vary: { "blast.cost": ["usual", "200 - tier", "usual + 1", "usual + 2", "1"] }, goals: [goal] }),
  );
  expect(rejected.map(({ cell }) => cell.index)).toEqual([0, 0, 0, 0]);
});

test("the nearest miss of a holdsIn is the candidate that meets it in most cells", async () => {
  const goal = blast({ atMost: 40, holdsIn: "90%" }, { tier: "1..10" });
  const { nearestMiss } = await tune(goalsFile({ vary: { "blast.tierCost": [10, 20, 5, 8] }, goals: [goal] }));
  expect(nearestMiss).toEqual({ "blast.tierCost": 5 });
});

test("a candidate does not miss a holdsIn because its first cells do", async () => {
  // Only the first of 400 cells can meet it, and the search takes them scattered.
  const goal = blast({ atMost: 9, holdsIn: "some" }, { tier: "1..100", lineOfSight: [false, true], area: [0, 2] });
  const result = await tune(goalsFile({ vary: { "blast.tierCost": [10, 9, 8] }, goals: [goal] }));
  expect(result).toMatchObject({ goals: [{ cellsMet: 1 }], best: { "blast.tierCost": 9 } });
});
