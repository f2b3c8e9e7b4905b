import { join } from "node:path";
import { expect, test } from "vitest";
import { statusOf } from "../../analysis/goals/figure.ts";
import { Z } from "../../analysis/statistics/intervals.ts";
import { nodeHost } from "../../cli/host.ts";
import { check, tune } from "../../index.ts";
import { readGoals as readGoalsFrom } from "../../sim/files/goals-file.ts";
import { fileWith, folderWith } from "../helpers.js";

const readGoals = (path) => readGoalsFrom(path, nodeHost);
const goalsFile = (goals, vary) => fileWith(JSON.stringify({ vary, goals }), "goals.json");
// Far too many states to solve. Its chance of catastrophe is that of the call, 0.0492.
const horde = (metric, bounds) => ({
  scenario: "fight",
  play: "fixed",
  inputs: { preset: "crowd", foes: 3000, htk: 200, divider: 4, darkEgo: 10 },
  metric,
  ...bounds,
});

test("stopping early takes more than the 95% interval that decides at the end", async () => {
  const first = (await check(goalsFile([horde("catastrophe", { atMost: 1 })]))).goals[0].worst;
  expect(first.runs).toBe(1000);
  const file = goalsFile([horde("catastrophe", { atMost: first.value.high + 0.001 })]);
  expect((await check(file, { runsPerCell: 1000 })).goals[0]).toMatchObject({ status: "met", worst: { runs: 1000 } });
  expect((await check(file, { runsPerCell: 2000 })).goals[0].worst.runs).toBe(2000);
});

test("a flagged mean decides nothing until it has had plenty of runs", () => {
  const value = { estimate: 0, low: 0, high: 0, exact: null, tooFewRuns: true };
  expect([1000, 128_000].map((runs) => statusOf({ runs, value }, { atMost: 1 }, Z))).toEqual(["undecided", "met"]);
});

test("tune decides every candidate that simulation cannot, however many there are", async () => {
  const goal = { scenario: "fight", play: "fixed", inputs: { preset: "villain", darkEgo: 10 }, atMost: 0 };
  const result = await tune(goalsFile([goal], { "blast.tierCost": "78..108" }));
  expect(result).toMatchObject({ best: { "blast.tierCost": 108 }, failed: 31, undecided: [] });
});

test("best play finds the same wins, however rare they are", async () => {
  const goal = { scenario: "fight", inputs: { preset: "villain", darkEgo: 10 }, atMost: 0 };
  const result = await tune(goalsFile([goal], { "blast.tierCost": [100, 107, 108] }), {
    rules: { "blast.tierCost": 100 },
  });
  expect(result.best).toEqual({ "blast.tierCost": 108 });
});

test("an undecided candidate is neither failed nor evidence of a conflict", async () => {
  const file = goalsFile([horde("catastrophe", { atMost: 0.0492 })], { "blast.tierCost": "10..12" });
  const result = await tune(file, { runsPerCell: 1000 });
  expect(result).toMatchObject({ met: false, best: null, searched: 0, failed: 0, rejected: [], conflicts: [] });
  expect(result.undecided).toEqual([{}, { "blast.tierCost": 11 }, { "blast.tierCost": 12 }]);
});

test("a cell that only the candidate's rules allow is judged too", async () => {
  const goal = { scenario: "recharge", inputs: { tuning: 5, pool: [0, 25], place: "city" }, atLeast: 10 };
  const options = { rules: { "tuning.poolMax": 10 } };
  const result = await tune(goalsFile([goal], { "tuning.poolMax": "10,26,60" }), options);
  expect([result.best, result.goals[0].cells]).toEqual([{ "tuning.poolMax": 60 }, 2]);
});

test("an item of a list is one value, and text that could be two is refused", async () => {
  const goal = (htk) => ({ scenario: "blast", inputs: { htk }, atLeast: 0 });
  const { vary } = await readGoals(goalsFile([goal(5)], { "blast.refundShare": ["0,5", "0,4", "1/4"] }));
  expect(vary).toEqual({ "blast.refundShare": [0.5, 0.4, 0.25] });
  await expect(readGoals(goalsFile([goal("1,500")]))).rejects.toThrow(/goals.json:1: htk: .*1,500.* could be/);
  await expect(readGoals(goalsFile([goal(["1,5", 7])]))).rejects.toThrow(/htk: .*1,5/);
});

const brawl = (thugs) => ({
  rounds: 3,
  heroes: [{ name: "Hero", htk: 10, attack: { hitChance: 0.5, damage: 5 } }],
  foes: [{ name: "Thug", count: thugs, htk: 5 }],
});

test("an encounter's fields can be tuned, and it is played with its own tactics", async () => {
  const goals = { vary: { "Thug.count": "1..6" }, goals: [{ scenario: "fights/brawl.json", atMost: 0.5 }] };
  const folder = folderWith({ "goals.json": JSON.stringify(goals), "fights/brawl.json": JSON.stringify(brawl(1)) });
  const result = await tune(join(folder, "goals.json"));
  // Four hits or more in six attacks.
  expect(result).toMatchObject({ best: { "Thug.count": 4 }, goals: [{ worst: { value: { exact: 22 / 64 } } }] });
  expect(result.goals[0].aim).toBeUndefined();
});

test("a key on which two encounters differ cannot be changed for both", async () => {
  const goals = ["a.json", "b.json"].map((scenario) => ({ scenario, atLeast: 0.95 }));
  const folder = folderWith({
    "a.json": JSON.stringify(brawl(1)),
    "b.json": JSON.stringify(brawl(2)),
    "check.json": JSON.stringify({ goals }),
    "tune.json": JSON.stringify({ goals, vary: { "Thug.count": "1..3" } }),
  });
  const file = join(folder, "check.json");
  expect((await check(file)).goals.map(({ worst }) => worst.value.exact)).toEqual([63 / 64, 57 / 64]);
  const refusal = /Thug.count has one value in .*a.json and another in .*b.json/;
  await expect(check(file, { rules: { "Thug.count": 2 } })).rejects.toThrow(refusal);
  await expect(tune(join(folder, "tune.json"))).rejects.toThrow(refusal);
});

test("a formula is one value of vary, commas and all", async () => {
  const goal = { scenario: "blast", inputs: { tier: 1, area: 2, targets: 5 }, metric: "refund", atMost: 9 };
  const vary = { "blast.refund": ["usual", "min(usual, 30)", "min(usual, 2 * victims)"] };
  expect((await tune(goalsFile([goal], vary))).best).toEqual({ "blast.refund": "min(usual, 2 * victims)" });
});
