import { describe, expect, test } from "vitest";
import { check } from "../../index.ts";
import { beyond } from "../../sim/goals/edges.ts";
import { among, decimal, diceSetting, onOff, whole } from "../../sim/values/kinds.ts";
import { goalsFile } from "../helpers.js";

const verdictOf = async (goal, rules, across) =>
  (await check(goalsFile({ across, goals: [goal] }), { rules, workers: 1 })).goals[0];
/** A blast at one target costs 10 a tier. */
const blast = (more, inputs) => ({
  scenario: "blast",
  metric: "cost",
  ...more,
  inputs: { tier: 1, divider: 1, htk: 60, area: 0, targets: 1, ...inputs },
});
const breaksOf = ({ breaks }) => breaks?.map(({ name, at, value }) => [name, at, value.exact]);

test.each([
  ["a number", whole(1, 100), [8, 13, 18], [7, 2], [19, 72]],
  ["a number near its limits", whole(1, 30), [1, 20], undefined, [21, 30]],
  ["a number from 0", whole(0, 100, "always"), [0, 1, "always"], undefined, [2, 4]],
  ["a decimal", decimal(0, 1000), [0.8, 12], [0.7, 0.2], [12.1, 48]],
  ["a chance", decimal(0, 1), [0.4, 0.8], [0.39, 0], [0.81, 1]],
  ["a doubling", among(0, 2, 4, 8, 16), [0, 2], undefined, [4, 8]],
  ["plain dice", diceSetting(), ["4d6", "3d6", "2d6+9"], ["2d6", "1d6"], ["5d6", "7d6"]],
  ["other dice", diceSetting(), ["2d6!", 7], undefined, undefined],
  ["a switch", onOff(), [false, true], undefined, undefined],
])("%s is pushed as far as it should be", (_, kind, values, below, above) => {
  const ends = Object.fromEntries(
    beyond(kind, values).map((each) => [each.direction, [each.values[0], each.values.at(-1)]]),
  );
  expect(ends).toEqual({ below, above });
});

test("the nearest break is found each way, and changes no verdict", async () => {
  const verdict = await verdictOf(blast({ atLeast: 55, atMost: 635 }, { tier: [12, 20], htk: [10, 20] }));
  expect([verdict.met, breaksOf(verdict)]).toEqual([
    true,
    [
      ["tier", 5, 50],
      ["tier", 64, 640],
    ],
  ]);
  expect(verdict.unbroken.map(({ name, limit }) => [name, limit])).toEqual([
    ["htk", 3],
    ["htk", 80],
  ]);
});

test.each([1234, 1600, 2399])("a break at %i targets is found to the step, among thousands", async (targets) => {
  const goal = blast({ atMost: 500 }, { area: 2, targets: [1, 600] });
  const verdict = await verdictOf(goal, { "blast.cost": `victims >= ${targets} ? 501 : 1` });
  expect(breaksOf(verdict)).toEqual([["targets", targets, 501]]);
});

test("a break is found away from the worst case", async () => {
  const goal = blast({ atMost: 500, anywhere: { ego: "0..200" } }, { tier: [1, 10] });
  const verdict = await verdictOf(goal, { "blast.cost": "tier > 22 ? 3 * (200 - ego) : 1 + ego" });
  expect([verdict.worst.inputs.ego, verdict.breaks[0].at]).toEqual([200, 23]);
  expect(verdict.breaks[0].inputs.ego).toBeLessThan(34);
});

test("an assumed key that the user set in place of a list is pushed, and a rule that they set is not", async () => {
  const across = { "blast.baseDamage": ["1d6", "2d6"], "blast.tierCost": [10, 20] };
  const rules = { "blast.baseDamage": "3d6", "blast.tierCost": 10, "blast.hitChance": 0.8 };
  const verdict = await verdictOf(blast({ metric: "net", atMost: 0 }), rules, across);
  expect(breaksOf(verdict)).toEqual([["blast.baseDamage", "4d6", expect.closeTo(0.8 * 14 - 10, 9)]]);
});

test.each([
  ["is missed", { atMost: 10 }],
  ["need not hold everywhere", { atMost: 20, holdsIn: "50%" }],
  ["only keeps near the base", { withinOfBase: 1 }],
])("a goal that %s is not pushed", async (_, parts) => {
  expect((await verdictOf(blast(parts, { tier: [1, 2] }))).breaks).toBeUndefined();
});

test("a value that a formula would take out of another input's range is not tried", async () => {
  const verdict = await verdictOf(blast({ atLeast: 10, over: { tier: "tier - 1" } }, { tier: [3, 4] }));
  expect([verdict.unbroken.map(({ limit }) => limit), verdict.leftOut]).toEqual([[2, 16], []]);
});

test("what is too large to solve quickly is said to be left out", async () => {
  const goal = { scenario: "fight", inputs: { preset: "villain", htk: [1, 100], level: 4 }, atMost: 1 };
  expect(await verdictOf(goal)).toMatchObject({ breaks: [], unbroken: [], leftOut: [{ name: "htk", limit: 400 }] });
});

describe("a case that the rules under test forbid", () => {
  const rules = { "blast.maxArea": 4 };

  test.each([
    [{ atMost: 99 }, "met", 2],
    [{ atLeast: 1 }, "missed", 8],
    [{ atLeast: 1, atMost: 99 }, "missed", 8],
    [{ withinOfBase: 1 }, "missed", 8],
  ])("is named, and leaves %j %s", async (bounds, status, area) => {
    expect(await verdictOf(blast(bounds, { area: [2, 8] }), rules)).toMatchObject({
      status,
      cells: 2,
      worst: { inputs: { area } },
      forbidden: { cells: 1, example: { inputs: { area: 8 }, value: { exact: null } } },
    });
  });

  test("is a break past the goal's edge", async () => {
    const { breaks } = await verdictOf(blast({ atLeast: 1 }, { area: [0, 2] }), rules);
    expect(breaks).toMatchObject([{ name: "area", at: 8, forbidden: expect.anything() }]);
  });

  test("is no case at all if the base rules forbid it too", async () => {
    const verdict = await verdictOf(blast({ atLeast: 1 }, { area: [2, 8], "blast.maxArea": 4 }));
    expect([verdict.met, verdict.cells, verdict.forbidden]).toEqual([true, 1, undefined]);
    await expect(verdictOf(blast({ atLeast: 1 }, { area: 8, "blast.maxArea": 4 }))).rejects.toThrow(/nothing to run/);
  });
});
