import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { check, simulate, tune } from "../../index.ts";
import { audits } from "../../reports/darkpower/audit/story.ts";
import { AUDIT_GOALS } from "../../sim/darkpower/audit.ts";
import { folderWith, goalsFile, sim } from "../helpers.js";
import { blastGoal, told } from "./goal-stories.js";

describe("the audit of two heroes", () => {
  const crowd = {
    name: "crowds stand",
    scenario: "fight",
    inputs: { preset: "crowd", foes: 100, htk: [10, 20] },
    metric: "clearedInRoundOne",
    atMost: 0.1,
  };
  let [result, report] = [];
  beforeAll(async () => {
    result = await check(goalsFile({ across: { ego: 8, level: 0.5, heroPoints: [0, 1] }, goals: [crowd] }), {
      workers: 1,
    });
    report = await told(result);
  });

  test("opens with what is broken and how badly", () => {
    const { headline, caveat, findings } = report;
    expect(headline).toBe("The rules meet 0 of 1 goal, and miss “crowds stand” in all 4 cases");
    expect(caveat).toContain("in round one is 67.6% at worst. It should be at most 10%.");
    expect(findings[1].text).toContain(
      "a level 0.5 hero with Ego 8 and a hero point clears 10,000 foes 68% of the time",
    );
    expect(findings[0].text).toMatch(/at worst \(1 hero point, \d0 HTK\).*Call at Dark Ego \d+.*catastrophe is \d/);
  });

  test("has a map of hero against foe, on which a tap opens that case's plan", async () => {
    const { rows } = report.exhibit("goal-1");
    expect(rows.map(({ series, x }) => `${series}: ${x}`)).toEqual([
      "0 hero points: 10 HTK",
      "0 hero points: 20 HTK",
      "1 hero point: 10 HTK",
      "1 hero point: 20 HTK",
    ]);
    const inputs = { ego: 8, level: 0.5, heroPoints: 0, foes: 100, htk: 20 };
    const [{ play, metrics }] = (
      await simulate("fight", { preset: "crowd", inputs, aim: "clearedInRoundOne", exact: true })
    ).cells;
    expect(rows[1].figure).toBeCloseTo(metrics.clearedInRoundOne.exact, 9);
    const [{ head, body }] = report.exhibit("goal-1", rows[1].tap).tables;
    expect([head[1], body[1][1]]).toEqual([
      "0 hero points, 20 HTK",
      expect.stringContaining(`Dark Ego ${Number(play.plan.darkEgo)}.`),
    ]);
    for (const tap of ["goal-1:99", "goal-1:length", "goal-1", "goal-2:0"])
      expect(report.exhibit("goal-1", tap).tables).toBeUndefined();
  });

  test("draws the better hero's power curve, and weighs the options", () => {
    const { rows, title } = report.exhibit("power-curve");
    expect([rows.length, rows.at(-1).x, rows.at(-1).words, title]).toEqual([
      7,
      10_000,
      "68%",
      expect.stringMatching(/^No crowd/),
    ]);
    const area = report.exhibit("options").rows.filter(({ x }) => x === "An area");
    expect(area.map(({ value }) => value > 0.1)).toEqual([false, true, true, true]);
  });
});

test("an option is never worth buying, or always needed, only if every hero's exact figure says so", () => {
  const grid = (figures, inexact = []) => ({ axes: {}, figures, inexact });
  const textFor = (area, quick) =>
    audits.blast.tell({ gang: grid([0.5, 0.8]), "area.gang": area, "quick.gang": quick }, {}).findings[0].text;
  expect(textFor(grid([0.5, 0.79]), grid([0, 0.0001]))).toMatch(
    /^Never worth .*: quick blasts. Always needed: an area against the gang/,
  );
  expect(textFor(grid([0.5, 0.4]), grid([0, 0.01]))).toMatch(/^Each option .* None is always needed/);
  expect(textFor(grid([0.5, 0.79], [1]), grid([0, null], [1]))).toMatch(/^Each option .* None is always needed/);
});

test("a long axis is drawn in bands, and no case is lost", async () => {
  const report = await told(
    await check(goalsFile({ goals: [blastGoal({ metric: "cost", atMost: 500 }, { tier: "1..100", htk: "1..10" })] })),
  );
  const { rows } = report.exhibit("goal-1");
  const total = (field) => rows.reduce((sum, row) => sum + row[field], 0);
  expect([rows.length, total("cases"), total("missed")]).toEqual([20 * 9, 1000, 520]);
});

test("a tuning tells its fix as rules, with what it leaves and costs, and maps before and after", async () => {
  const goals = [
    blastGoal({ name: "no bargain", metric: "net", atMost: 0 }, { targets: [5, 40] }),
    blastGoal({ name: "a small one", metric: "cost", withinOfBase: 5 }, { targets: [5, 6] }),
  ];
  const vary = { "blast.refundVictims": ["none", 5], "blast.extraVictimCost": [0, 2] };
  const report = await told(await tune(goalsFile({ vary, goals })));
  expect(report.findings.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^Only the first 5 victims of a blast refund points[^.]*\.$/),
    expect.stringMatching(/is −2 at worst \(5 targets\)\. It should be at most 0\./),
    expect.stringContaining("is unchanged in all 2 cases"),
  ]);
  const missed = (id) => report.exhibit(id)?.rows.map((row) => row.missed);
  expect(["goal-1-before", "goal-1", "goal-2-before"].map(missed)).toEqual([[0, 1], [0, 0], undefined]);
});

test("--init writes the audit's goals once, and --save keeps a key that was held to its default", () => {
  const goals = {
    across: { "blast.hitChance": [0.1, 1] },
    vary: { "blast.tierCost": [9] },
    goals: [blastGoal({ metric: "cost", atMost: 29 })],
  };
  const folder = folderWith({ "own.json": JSON.stringify(goals) });
  const read = (name) => readFileSync(join(folder, name), "utf8");
  expect([1, 2].map(() => sim(["audit", "--init", "goals.yaml"], folder).status)).toEqual([0, 2]);
  expect(read("goals.yaml")).toBe(AUDIT_GOALS);
  sim(["tune", "own.json", "--set", "blast.hitChance=60%", "--save", "fix.yaml", "--json"], folder);
  expect(read("fix.yaml")).toMatch(/tierCost: 9.*hitChance: 0.6/s);
});
