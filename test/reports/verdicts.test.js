import { describe, expect, test } from "vitest";
import { ask } from "../../analysis/ask.ts";
import { nodeHost } from "../../cli/host.ts";
import { check, tune } from "../../index.ts";
import { audits } from "../../reports/darkpower/audit/story.ts";
import { editedGoalsRequest } from "../../reports/goals/model.ts";
import { boundWords, overWords } from "../../reports/goals/words.ts";
import { scenarios } from "../../sim/games.ts";
import { goalsFile, sim } from "../helpers.js";
import { blastGoal, told } from "./goal-stories.js";

const DICE = { "blast.baseDamage": ["1d6", "2d6", "3d6"], "blast.hitChance": [0.4, 0.6] };
const NO_BARGAIN = blastGoal({ name: "no bargain", metric: "net", atMost: 0 }, { targets: [5, 40] });
const OWN_DICE = { "blast.baseDamage": "2d6", "blast.hitChance": "60%" };

describe("a key that the user set", () => {
  const file = goalsFile({ across: DICE, vary: { "blast.refundLimit": [10] }, goals: [NO_BARGAIN] });

  test.each([check, tune])("is named in the headline, even at its default", async (judge) => {
    const { headline, caveat } = await told(await judge(file, { rules: OWN_DICE, workers: 1 }));
    expect(headline).toMatch(/\(judged only with your blast damage dice at 2d6 and blast hit chance at 60%\)$/);
    expect(caveat).toContain("to try blast damage dice from 1d6 to 3d6 and blast hit chance from 40% to 60%");
  });

  test("is not named if no goal ranges over it", async () => {
    const { headline } = await told(await check(file, { rules: { "blast.tierCost": 11 }, workers: 1 }));
    expect(headline).not.toContain("judged only");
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
    expect(rows.filter(({ open }) => open)).toEqual([{ ...rows.at(-1), tap }]);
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
  expect(overWords(scenarios.sleep, { willpower: "willpower - 1" })).toBe("1 less Willpower"));

describe("a searched goal", () => {
  const searched = { name: "no bargain", scenario: "blast", inputs: { divider: 1, area: 2 }, metric: "net", atMost: 0 };
  const anywhere = { tier: "1..20", htk: "1..200", targets: "1..50" };
  const file = goalsFile({ across: { "blast.baseDamage": ["1d6", "3d6"] }, goals: [{ ...searched, anywhere }] });
  const FIX = { "blast.refundLimit": 20, "blast.extraVictimCost": 2, "blast.freeVictims": 10 };

  test("that is met claims only the cases tried, and maps each of them once", async () => {
    const result = await check(file, { rules: FIX, workers: 1 });
    const { findings, exhibit } = await told(result);
    const [{ cells }] = result.goals;
    expect(findings[0].text).toContain(`No break found in ${cells.toLocaleString("en")} cases tried.`);
    const { rows, title } = exhibit("goal-1");
    expect(`${findings[0].text} ${title}`).not.toMatch(/all \d|every case|at worst/);
    expect(rows.reduce((sum, { cases }) => sum + cases, 0)).toBe(cells);
    expect(rows.map(({ series, x }) => `${series} ${x}`)).toContain("181–200 43–50");
  });

  test("works out a tapped case that the search did not try", async () => {
    const { exhibit } = await told(await check(file, { workers: 1 }));
    const tap = `goal-1:${JSON.stringify({ tier: "1", htk: "1", targets: "7", "blast.baseDamage": "3d6" })}`;
    // Seven victims of 1 HTK refund 3 points on the 80% of blasts that hit, and the blast costs 20.
    expect(exhibit("goal-1", tap).tables[0].body[0]).toEqual(["Met", expect.stringContaining("is −17.6.")]);
  });
});

test("a met goal says where it stops holding, beside its verdict and in a table", async () => {
  const goal = blastGoal({ name: "cheap", metric: "cost", atMost: 50 }, { tier: [1, 2], area: 0, targets: 1 });
  const { findings, exhibit } = await told(await check(goalsFile({ goals: [goal] }), { workers: 1 }));
  expect(findings[0].text).toMatch(/It stops holding at tier 6\.$/);
  expect(exhibit("edges").tables[0].body).toEqual([["Tier above 2", "It fails at 6, where it is 60"]]);
});

test("a case that the rules forbid is named", async () => {
  const goal = blastGoal({ name: "cheap", metric: "cost", atLeast: 1 }, { area: [2, 8] });
  const report = await told(await check(goalsFile({ goals: [goal] }), { rules: { "blast.maxArea": 4 }, workers: 1 }));
  expect(report.findings[0].text).toMatch(/These rules forbid 1 case: area 8 m \(.+\)\. That counts as missed\./);
  const square = report.exhibit("goal-1").rows.find(({ missed }) => missed);
  expect(report.exhibit("goal-1", square.tap).tables[0].body).toEqual([["Missed", "The rules forbid this case."]]);
});

test("a tuning sets its fix beside one that changes another rule", async () => {
  const vary = { "blast.refundLimit": [10], "blast.refundVictims": [1] };
  const { exhibit } = await told(await tune(goalsFile({ vary, goals: [NO_BARGAIN] }), { workers: 1 }));
  const [{ head, body }] = exhibit("fixes").tables;
  expect(head).toEqual(["", "The smallest fix", "Another fix"]);
  expect(body[1].join(" ")).toMatch(
    /^For the rule book(?=.*refunds at most 10 points)(?=.*first victim|.*first 1 victim)/,
  );
  expect(body[2]).toEqual([
    "No bargain",
    expect.stringMatching(/^Met\. At worst −\d/),
    expect.stringMatching(/^Met\. At worst −\d/),
  ]);
});

test("a goal that the user's own value rules out is set aside, and the headline says so", async () => {
  const lucky = blastGoal(
    { name: "luck pays", metric: "profit", atLeast: 0.03 },
    { area: 0, targets: 1, "blast.baseDamage": ["2d6", "3d6"] },
  );
  const file = goalsFile({ vary: { "blast.refundLimit": [20] }, goals: [NO_BARGAIN, lucky] });
  const { headline, findings } = await told(await tune(file, { rules: { "blast.baseDamage": "1d6" }, workers: 1 }));
  expect(headline).toMatch(/^To meet every goal but “luck pays”, set “Refund limit” to 20 \(judged only with/);
  expect(findings.find(({ label }) => label === "Luck pays").figure).toBe("Set aside");
});

test.each([
  [
    "call",
    /^Before: The city's chance of outlasting 20 scenes is 0.064% at best$/,
    /^After: The city's chance of outlasting 20 scenes is 4\d% at worst$/,
  ],
  [
    "darkcity",
    /^Before: Willpower \d+ resists Sleep worse than Willpower \d$/,
    /^After: A stronger will never resists Sleep worse/,
  ],
])("the tuning of %s draws its cause before and after", async (audit, before, after) => {
  const { exhibits } = await told(await ask({ command: "tune", audit }, { host: nodeHost, workers: 1 }));
  expect(
    exhibits()
      .slice(0, 2)
      .map(({ title }) => title),
  ).toEqual([expect.stringMatching(before), expect.stringMatching(after)]);
});

test("the blast's cause is told from its refunds and costs", () => {
  const grid = (figures) => ({ axes: { targets: [1, 5], htk: [5, 20] }, figures, inexact: [] });
  const titleFor = (refunds) =>
    audits.blast.cause({ "cause.refund": grid(refunds), "cause.cost": grid([20, 20, 25, 25]) }, {}).title;
  expect([titleFor([2, 6, 10, 28]), titleFor([2, 6, 10, 25])]).toEqual([
    "A blast can pay for itself with 5 victims, and gains up to 3 points",
    "None of these blasts refunds more than it costs",
  ]);
});
