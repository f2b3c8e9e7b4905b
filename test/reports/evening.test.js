import { join } from "node:path";
import { expect, test } from "vitest";
import { View } from "../../analysis/views/view.ts";
import { nodeHost } from "../../cli/host.ts";
import { findings, simulate } from "../../index.ts";
import { chronicleOf } from "../../reports/darkpower/encounter/chronicle.ts";
import { otherNumbers } from "../../reports/darkpower/encounter/turning.ts";
import { choicesWords } from "../../reports/darkpower/encounter/words.ts";
import { findScenario } from "../../sim/files/find-scenario.ts";
import { fileWith, ROOT } from "../helpers.js";

const EXAMPLE = join(ROOT, "examples", "evening.yaml");
const byLabel = (overview) => Object.fromEntries(overview.findings.map((finding) => [finding.label, finding]));

test("the example evening is fair, and its report opens with where it ends", async () => {
  const result = await simulate(EXAMPLE, { seed: 1, runs: 10_000, workers: 1 });
  const { won, catastrophe } = result.cells[0].metrics;
  expect(Math.abs(won.estimate - 0.7)).toBeLessThan(0.02);
  expect(catastrophe.low).toBeLessThan(0.1);
  const overview = await findings(result);
  const found = byLabel(overview);
  expect(overview.headline).toMatch(/get through all 3 scenes about \d+% of the time, and the city is lost about/);
  expect(found["Where the heroes fall"].figure).toBe("Bunker");
  expect(found["The hardest scene"].text).toMatch(/Kennels about 97/);
  expect(found["The city is destroyed"].text).toMatch(/evenings: in Bunker \(about/);
  expect(found["One more hero point"].text).toMatch(/through by about \+.*risk by about −/);
});

test("more rest is told by what it does to the same runs", async () => {
  const evening = (
    growth,
  ) => `heroes: [{ name: Ash, htk: 9, ego: 9, growth: ${growth}, attack: { hitChance: 1, damage: 1 } }]
scenes:
  - { name: A, foes: [{ name: Imp, htk: 1 }] }
  - { name: B, foes: [{ name: Imp, htk: 1 }], tactics: { Ash: { darkEgo: 5 } } }`;
  const restWith = async (growth) =>
    byLabel(await findings(await simulate(fileWith(evening(growth)), { seed: 1, runs: 5000, workers: 1 })))[
      "An hour’s more rest"
    ];
  expect((await restWith(4)).figure).toMatch(/^\+[4-6]\S* pp/);
  expect((await restWith(0)).text).toContain("no clear change to getting through or to the city’s risk");
});

test("a chronicle has what each hero brings to each scene, and tells like-named foes apart", async () => {
  const file =
    fileWith(`heroes: [{ name: Ash, htk: 20, ego: 9, growth: 3, heroPoints: 2, attack: { hitChance: 1, damage: 1 } }]
scenes:
  - { name: A, first: foes, foes: [{ name: Imp, htk: 1, attack: { hitChance: 1, damage: 4 } }] }
  - { name: B, after: 1 h, recover: 25%, foes: [{ name: Imp, htk: 1, count: 2 }] }`);
  const scenario = await findScenario(file, nodeHost);
  const { arrivals, entries } = chronicleOf(scenario, scenario.source.encounter, { inputs: {}, rules: {} }, 1, 50);
  expect(arrivals[0].scenes.map((brought) => Object.values(brought).map(({ estimate }) => estimate))).toEqual([
    [20, 3, 2],
    [14, 2, 2],
  ]);
  expect(entries.map(({ name, dealt, down }) => [name, dealt.estimate, down.estimate])).toEqual([
    ["Ash", 3, 0],
    ["Imp in A", 8, 1],
    ["Imp in B", 0, 2],
  ]);
});

test("a plan is told scene by scene", async () => {
  const plan = {
    "Ember.tactic.darkEgo": 3,
    "Kennels.Ember.tactic.darkEgo": "none",
    "Flint.tactic.darkEgo": "none",
  };
  expect(choicesWords({ plan }, await findScenario(EXAMPLE, nodeHost))).toBe(
    "Ember calls at Dark Ego 3 in Docks, only when below 60% HTK or from round 4 on, and fires tier 1 blasts of radius 4 m. " +
      "Ember calls at Dark Ego 6 in Bunker and fires tier 1 blasts of radius 4 m. Ember does not call in Kennels. Flint never calls.",
  );
});

test("the ambush is drawn thug by thug, with its true turning point and its bump", async () => {
  const result = await simulate("encounter", { seed: 1, runs: 2000, workers: 1 });
  const scenario = await findScenario("encounter", nodeHost);
  const { title, note, rows } = otherNumbers(View.of(scenario, scenario, result));
  expect(new Set(rows.map(({ x }) => x)).size).toBe(24);
  expect(title).toMatch(/^The most even fight is at Thug count 11,/);
  expect(note).toMatch(/turns as Thug count goes from 8 to 9:.*no smooth curve: (9|15) \(.*\) is harder than 1[06]/);
});

test("what nobody is there to do is exactly 0, even where the rest is not solved", async () => {
  const file = fileWith(`heroes: [{ name: Ash, count: 5, htk: 90, attack: { hitChance: 50%, damage: 2d6 } }]
foes: [{ name: Imp, count: 9, htk: 30, attack: { hitChance: 50%, damage: 2d6 } }]`);
  const { metrics } = (await simulate(file, { seed: 1, runs: 100, workers: 1 })).cells[0];
  expect(metrics.won.exact).toBeNull();
  for (const name of ["catastrophe", "bystandersKilled", "growthGained"]) {
    expect(metrics[name].exact, name).toBe(0);
    expect(metrics[name].tooFewRuns, name).toBeUndefined();
  }
});

test("a foe may be named Necros, and its keys reach it", async () => {
  const file = fileWith(
    "rounds: 1\nheroes: [{ name: Ash, htk: 1, attack: { hitChance: 50%, damage: 1 } }]\nfoes: [{ name: Necros, htk: 1 }]",
  );
  const wonWith = async (rules) =>
    (await simulate(file, { exact: true, rules, workers: 1 })).cells[0].metrics.won.exact;
  expect([await wonWith({}), await wonWith({ "Necros.htk": 2 }), await wonWith({ "necros.count": 2 })]).toEqual([
    0.75, 0.25, 0.25,
  ]);
});

const duelWith = (tactic, foe) =>
  fileWith(`rounds: 3
heroes: [{ name: Ash, htk: 9, ego: 12, attack: { hitChance: 50%, damage: 1d4 }, tactic: ${tactic} }]
foes: [{ name: Imp, ${foe} }]`);

test("what the Dark Power adds is not told from a difference that may be luck", async () => {
  const added = async (foe) =>
    byLabel(await findings(await simulate(duelWith("{ darkEgo: 5 }", foe), { seed: 1, runs: 5000, skipExact: true })))[
      "What the Dark Power adds"
    ].figure;
  expect(await added("htk: 20")).toMatch(/^\+\d\d pp$/);
  // No blast harms it, so none is called for.
  expect(await added("htk: 8, living: false")).toBe("no clear change");
});

test("a careful plan that must call says so if never calling scores higher", async () => {
  const careful = async (darkEgo) => {
    const held = `{ darkEgo: ${darkEgo}, callFrom: 1, callBelow: none, use: blast, tier: 1, area: 0, quick: false }`;
    const options = { play: "best", seed: 1, runs: 5000, skipExact: true, rules: { cityCost: 1 } };
    return byLabel(await findings(await simulate(duelWith(held, "htk: 20"), options)))["The careful plan"].text;
  };
  expect(await careful(20)).toMatch(/Never calling scores higher still\.$/);
  expect(await careful(5)).not.toMatch(/Never calling/);
});
