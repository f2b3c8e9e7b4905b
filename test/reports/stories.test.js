import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { check, compare, findings, sensitivity, simulate, toCsv, tune } from "../../index.ts";
import { exhibitCsv } from "../../reports/csv.ts";
import { amount, percent, say } from "../../reports/format.ts";
import { jsonChunks } from "../../reports/json.ts";
import { tableText } from "../../reports/terminal.ts";
import { scenarios } from "../../sim/games.ts";
import { alternatives } from "../../sim/rules/ruleset.ts";
import { cellOf, fileWith, ROOT } from "../helpers.js";
import { expectSound, tell } from "./telling.js";

describe.each(Object.values(scenarios).filter(({ keys }) => Object.keys(keys).length > 0))(
  "the story of $name",
  (scenario) => {
    const [key, declared] = Object.entries(scenario.keys)[0];
    const others = alternatives(declared, declared.value);

    test("is sound on the default grid, and under a changed rule", async () => {
      const result = await simulate(scenario.name, { seed: 1, runsPerCell: 300, skipExact: scenario.name === "fight" });
      expect((await expectSound(result)).exhibits.length).toBeGreaterThan(3);
      await expectSound(result, { [key]: others[0] });
    });
    test("is sound on a single cell and a single run", async () => {
      const { exhibits } = await expectSound(
        await simulate(scenario.name, { inputs: cellOf(scenario), runs: 1, seed: 1, skipExact: true }),
      );
      expect(exhibits.some(({ spec }) => spec) || scenario.name === "stranger").toBe(true);
    });
    test("leads with a key that is swept", async () => {
      const { exhibits } = await expectSound(
        await simulate(scenario.name, {
          inputs: cellOf(scenario),
          sweep: { [key]: [declared.value, ...others] },
          exact: true,
        }),
      );
      expect(exhibits[0].columns.x).toBe(key);
    });
    test.each(["min", "max"])("is sound with every input at its %s", async (end) => {
      const extreme = Object.entries(scenario.inputs).flatMap(([name, { kind }]) =>
        kind.max > 0 && name !== "pool" && name !== "maxRisk" ? [[name, name === "foes" ? 1 : kind[end]]] : [],
      );
      const { overview } = await expectSound(
        await simulate(scenario.name, { inputs: cellOf(scenario, Object.fromEntries(extreme)), runs: 200, seed: 1 }),
      );
      expect(overview.headline).not.toMatch(/unknown/);
    });
  },
);

test.each([
  [
    "a comparison",
    () =>
      compare("sleep", {
        inputs: { place: "city" },
        variants: [
          { name: "a", rules: { "sleep.resistDifficulty": 6 } },
          { name: "b", rules: {} },
        ],
      }),
  ],
  ["a sensitivity", () => sensitivity("blast", { inputs: { targets: 4, htk: 35 }, metric: "net" })],
  ["a check", () => check(join(ROOT, "examples", "blast-goals.yaml"))],
  ["a search", () => tune(join(ROOT, "test", "stored", "0.1-goals.yaml"))],
  ["the d20 example", () => simulate(join(ROOT, "examples", "advantage.mjs"), { distributions: true })],
  ["the blast example", () => simulate(join(ROOT, "examples", "fading-blast.mjs"))],
])("the story of %s is sound", async (_, run) =>
  expect((await expectSound(await run())).exhibits[0].spec).toBeDefined(),
);

test("findings follow the run", async () => {
  const inputs = cellOf(scenarios.darkpower);
  const figures = async (rules) =>
    (await findings(await simulate("darkpower", { inputs, rules, exact: true }))).findings.map(({ figure }) => figure);
  expect(await figures({})).toEqual(["14%", "1.1%", "3.4%", "none"]);
  expect((await figures({ "check.tie": "darkPower", "check.fumbleOn": "firstPair" })).slice(0, 2)).toEqual([
    "17%",
    "1%",
  ]);
});

test("a changed rule gives the figures of a run under that rule", async () => {
  const rules = { "sleep.resistDifficulty": 6 };
  const { overview } = await tell(await simulate("sleep", { exact: true }), rules);
  const rerun = await findings(await simulate("sleep", { exact: true, rules }));
  expect(overview.findings.map(({ label, figure }) => [label, figure])).toEqual(
    // A draft leaves the search for perverse rules to the full run.
    rerun.findings.filter(({ fault }) => !fault).map(({ label, figure }) => [label, figure]),
  );
});

test("the fight opens with the runaway refund, and drops it once that is capped", async () => {
  const overview = async (rules) =>
    findings(await simulate("fight", { preset: "crowd", inputs: { darkEgo: 10 }, exact: true, rules }));
  const [usual, capped] = [await overview({}), await overview({ "blast.refundCap": 10 })];
  expect(usual.headline).toBe(
    "With one fixed tactic, one call wipes out 200 foes of 10 HTK in the first round 69% of the time (Dark Ego 10)",
  );
  expect(capped.headline).toMatch(/8\.8%/);
  expect(
    [usual, capped].map(({ findings: some }) => some.some(({ text }) => text.includes("The refund runs away"))),
  ).toEqual([true, false]);
});

test("the table of safe Dark Egos agrees with the grid", async () => {
  const result = await simulate("darkpower", {
    inputs: { ego: 18, growth: "0,2", level: 1, heroPoints: 0 },
    exact: true,
  });
  const safe = (growth) =>
    result.cells.filter(({ inputs, metrics }) => inputs.growth === growth && metrics.catastrophe.exact < 0.05).length;
  const { tables } = (await tell(result)).exhibits.find(({ id }) => id === "safe-dark-ego");
  expect(tables[0].body).toEqual([["18", String(safe(0)), String(safe(2))]]);
});

test("a rare event is never 0%, nor a likely one 100%", () => {
  expect([1e-15, 2.1e-6, 0.00123, 0.9949, 0.99949, 1 - 1e-9].map((chance) => percent(chance))).toEqual([
    "under 0.0001%",
    "0.00021%",
    "0.12%",
    "99.5%",
    "99.95%",
    "over 99.99%",
  ]);
  expect(say("chance", { estimate: 0, low: 0, high: 0.0038, exact: null })).toBe("under 0.4%");
  expect([0, 1e-17].map((dropped) => say("chance", { exact: 0 }, dropped))).toEqual(["0%", "under 0.0001%"]);
  expect([1, 1.04, -5.84, 1234.5].map((value) => amount(value))).toEqual(["1", "1.0", "−5.8", "1,235"]);
});

test("a CSV keeps numbers as numbers and users' text as text", async () => {
  const result = await compare("blast", {
    inputs: cellOf(scenarios.blast, { area: 0 }),
    exact: true,
    variants: [{ name: "=1+1", rules: { "blast.tierCost": 9 } }],
  });
  const [head, , variant] = toCsv(result)
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  expect(Object.fromEntries(head.map((name, i) => [name, variant[i]]))).toMatchObject({
    variant: "'=1+1",
    quick: "false",
    "net.exact": "-4.8",
    "net.estimate": "",
    "cost.difference.exact": "-1",
  });
  expect(exhibitCsv((await tell(result)).exhibits[0], { point: {}, rules: {}, seed: 1 })).toMatch(/\n'=1\+1,/);
  const goals = fileWith('goals: [{ name: "@cmd", scenario: necros, atLeast: 0 }]');
  expect(toCsv(await check(goals))).toMatch(/\n'@cmd,necros/);
});

test("JSON in pieces is the same JSON", () => {
  const cells = Array.from({ length: 600 }, (_, i) => ({ i }));
  const value = { a: undefined, cells, variants: [{ name: "x", cells }, { cells: [] }, {}], ruleset: { cells: 1 } };
  expect([...jsonChunks(value)].join("")).toBe(JSON.stringify(value));
});

test("the story of a blast is sound where Energy Blast is free and useless", async () => {
  const rules = { "prices.newPower": 0, "energyBlast.store": 1 };
  expect(
    (await expectSound(await simulate("blast", { inputs: cellOf(scenarios.blast), rules, exact: true }))).overview
      .findings[3].figure,
  ).toBe("the blast");
});

test.each([40, 70, 100])("a terminal table %i wide breaks no setting or figure, and loses no text", (width) => {
  const head = [
    "Change",
    "no crowd is wiped out in one round",
    "the lone villain's fight is as it was",
    "x".repeat(70),
  ];
  const row = ["blast.refundVictims=10", "0.00193%", "1,234,567,890", "8"];
  const drawn = tableText({ title: "", tables: [{ head, body: [row] }] }, width);
  expect(drawn.split(/[\s│]+/)).toEqual(expect.arrayContaining(row));
  expect(drawn.match(/x/g)).toHaveLength(70);
});

test("a long sleep is called impossible only where it is", async () => {
  const [few, enough] = await Promise.all(
    [3, 4].map(async (tuning) => {
      const inputs = cellOf(scenarios.sleep, { tuning, willpower: 10, spend: 0 });
      return (await tell(await simulate("sleep", { inputs, exact: true }))).overview.findings[0].figure;
    }),
  );
  expect(few).toBe("never");
  expect(enough).toMatch(/^0\.00\d+%$/);
});
