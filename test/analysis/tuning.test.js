import { describe, expect, test } from "vitest";
import { allAudits } from "../../analysis/goals/all.ts";
import { check } from "../../analysis/goals/check.ts";
import { tune } from "../../analysis/goals/tune.ts";
import { nodeHost } from "../../cli/host.ts";
import { CALL_FIX } from "../../sim/darkpower/audit-fixes.ts";
import { goalsFile } from "../helpers.js";

const context = { host: nodeHost, workers: 1 };
const tuned = (parts, rules, more) =>
  tune({ command: "tune", goals: goalsFile(parts), rules }, { ...context, ...more });
const blast = (name, more, inputs) => ({
  name,
  scenario: "blast",
  metric: "cost",
  ...more,
  inputs: { tier: 1, divider: 1, htk: 60, area: 0, targets: 1, ...inputs },
});

describe("a goal that the user's own key puts out of reach", () => {
  const lucky = blast("lucky", { metric: "profit", atLeast: "3%" }, { "blast.baseDamage": ["2d6", "3d6"] });
  const parts = { vary: { "blast.tierCost": "6..10" }, goals: [lucky, blast("cheap", { atMost: 8 })] };

  test("is set aside, and the rest are fixed", async () => {
    expect(await tuned(parts, { "blast.baseDamage": "1d6" })).toMatchObject({
      met: false,
      best: { "blast.tierCost": 8 },
      goals: [{ setAside: true, status: "missed" }, { met: true }],
      rejected: [{ goal: 1 }, { goal: 1 }],
    });
  });

  test("is kept if a candidate can meet it", async () => {
    expect(await tuned(parts, { "blast.baseDamage": "1d8" })).toMatchObject({
      met: true,
      best: { "blast.tierCost": 7 },
    });
  });

  test("is a conflict if it is the goals themselves that ask too much", async () => {
    const goals = [{ ...lucky, atLeast: "99%" }, parts.goals[1]];
    expect(await tuned({ ...parts, goals })).toMatchObject({ best: null, conflicts: [["lucky"]] });
  });
});

describe("a long tuning", () => {
  const parts = { vary: { "blast.tierCost": "10..5000" }, goals: [blast("dear", { atLeast: 4000 })] };

  test("tells of each candidate that comes nearer, and at last of the fix", async () => {
    const told = [];
    const goals = [blast("dear", { atLeast: 12 })];
    const onNearest = ({ changes, missed }) => told.push([changes["blast.tierCost"], missed?.worst.value.exact]);
    await tuned({ vary: { "blast.tierCost": "8..13" }, goals }, {}, { onNearest });
    expect(told).toEqual([
      [undefined, 10],
      [11, 11],
      [12, undefined],
    ]);
  });

  test("gives its nearest miss when it is stopped, and names no conflict", async () => {
    const stop = new AbortController();
    const onNearest = ({ changes }) => changes["blast.tierCost"] === 500 && stop.abort();
    expect(await tuned(parts, {}, { stop: stop.signal, onNearest })).toMatchObject({
      stopped: true,
      met: false,
      best: null,
      nearestMiss: { "blast.tierCost": 500 },
      goals: [{ status: "missed", worst: { value: { exact: 500 } }, worstBefore: { value: { exact: 10 } } }],
      conflicts: [],
    });
  });

  test("that is stopped at once calls no goal met that it has not judged", async () => {
    const goals = [blast("sane", { atMost: 1000, anywhere: { ego: "0..200", level: "1..20" } })];
    const result = await tuned({ ...parts, goals }, {}, { stop: AbortSignal.abort() });
    expect(result).toMatchObject({ stopped: true, met: false, goals: [{ status: "undecided", cells: 1 }] });
  });

  test("still fails when it is aborted", async () => {
    const signal = AbortSignal.abort(new Error("enough"));
    await expect(tuned(parts, {}, { signal, stop: new AbortController().signal })).rejects.toThrow("enough");
  });
});

test("the nearest miss changes no key that brings it no nearer", async () => {
  // Nothing meets the first goal, so the second is tried only on the few that the search for a conflict picks.
  const goals = [blast("free", { atMost: 0 }, { area: 2 }), blast("weak", { metric: "damage", atMost: 6 })];
  const vary = {
    "blast.tierCost": [10, 5],
    "blast.hitChance": [0.6, 0.4],
    "blast.quickCost": "10..40",
    "blast.lineOfSightCost": [5, 6],
  };
  expect((await tuned({ vary, goals })).nearestMiss).toEqual({ "blast.tierCost": 5, "blast.hitChance": 0.4 });
});

test("the verdict comes before the breaks and the surveys", async () => {
  const goals = goalsFile({ goals: [blast("fair", { metric: "net", atMost: 0 }, { htk: [10, 20] })] });
  const early = [];
  const result = await check({ command: "audit", goals }, { ...context, onVerdict: (verdict) => early.push(verdict) });
  expect(early.map(({ unfinished, met, surveys, goals: [{ breaks }] }) => [unfinished, met, surveys, breaks])).toEqual([
    [true, true, {}, undefined],
  ]);
  expect([result.unfinished, Object.keys(result.surveys)]).toEqual([undefined, ["cause.refund", "cause.cost"]]);
});

describe("the audits", () => {
  const missedIn = (goals) => goals.flatMap(({ met }, i) => (met ? [] : i + 1));

  test("the written call misses two goals, and its fix lets six heroes of Ego 13 keep the city 72% of the time", async () => {
    const { best, before, goals, surveys, surveysBefore } = await tune({ command: "tune", audit: "call" }, context);
    expect([best, missedIn(before), missedIn(goals)]).toEqual([CALL_FIX, [1, 2], []]);
    expect(goals[0].grid.figures[1]).toBeCloseTo(0.72, 2);
    // Ego 13, after the twentieth scene.
    expect(surveys.cause.figures[39]).toBe(goals[0].grid.figures[1]);
    expect(1 / surveysBefore.cause.figures[39]).toBeCloseTo(200_000, -5);
  });

  test("all are tuned in turn, the call first, and checked under the one ruleset", async () => {
    // A small stand-in for the blast's goals, whose fight feels the call's keys.
    const duel = { scenario: "fight", inputs: { preset: "villain", htk: 1, darkEgo: 3 }, play: "fixed", atLeast: 0 };
    const goalsOf = {
      blast: goalsFile({ vary: { "blast.tierCost": "8..10" }, goals: [blast("cheap", { atMost: 9 }), duel] }),
    };
    const request = { command: "tune", audit: "all", goalsOf, rules: { blast: { quickCost: 9 } }, across: { ego: 13 } };
    const { met, changes, tunings, audits } = await allAudits(request, context);
    expect(tunings.map(({ audit, before }) => [audit, missedIn(before).length])).toEqual([
      ["call", 2],
      ["blast", 1],
      ["darkcity", 3],
    ]);
    expect([met, changes]).toEqual([true, { ...tunings[0].best, "blast.tierCost": 9, "sleep.resistDifficulty": 6 }]);
    for (const audit of audits) expect(audit.request.rules).toEqual({ "blast.quickCost": 9, ...changes });
    expect(audits.map((audit) => audit.request.across)).toEqual([{ ego: "13" }, { ego: "13" }, undefined]);
  });

  test.each([
    [{ audit: "cal" }, /"cal" is not a known audit.*Did you mean call/],
    [{ audit: "all", across: { wits: 3 } }, /"wits" is not a known input/],
  ])("%j is refused", async (request, message) => {
    const answer = (request.audit === "all" ? allAudits : check)({ command: "audit", ...request }, context);
    await expect(answer).rejects.toThrow(message);
  });
});
