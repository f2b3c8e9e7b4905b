import { expect, test } from "vitest";
import { measureTrial } from "../../analysis/workers/measure-trial.ts";
import { nodeHost } from "../../cli/host.ts";
import { findings, simulate } from "../../index.ts";
import { chronicleOf } from "../../reports/darkpower/encounter/chronicle.ts";
import { encounterScenario } from "../../sim/darkpower/encounter/scenario.ts";
import { findScenario } from "../../sim/files/find-scenario.ts";
import { fileWith } from "../helpers.js";

const trial = { inputs: {}, rules: {} };

test("a chronicle follows a battle that leaves nothing to chance", () => {
  const encounter = {
    name: "Sure blows",
    fields: { rounds: 3 },
    entries: [
      { name: "Ash", side: "heroes", fields: { htk: 9 }, attack: { hitChance: 1, damage: 4 } },
      { name: "Imp", side: "foes", fields: { htk: 3, count: 4 }, attack: { hitChance: 1, damage: 1 } },
    ],
  };
  const { standing, entries, lasting, runs } = chronicleOf(encounterScenario(encounter), encounter, trial, 1);
  expect(standing.map(({ rounds }) => rounds.map(({ estimate }) => estimate))).toEqual([
    [1, 1, 1, 1],
    [4, 2, 0, 0],
  ]);
  expect(entries.map(({ dealt, down }) => [dealt.estimate, down.estimate])).toEqual([
    [12, 0],
    [4, 4],
  ]);
  expect(lasting).toEqual([runs, runs, runs, 0]);
});

test("a chronicle is of the very runs that the metrics count", async () => {
  const scenario = await findScenario("encounter", nodeHost);
  const { entries, runs } = chronicleOf(scenario, scenario.source.encounter, trial, 5);
  const { metrics } = measureTrial(scenario, trial, { solve: "never", runs, seed: 5, dice: "tables" });
  const [ember, flint, , , docker] = entries;
  expect(ember.down.estimate + flint.down.estimate).toBeCloseTo(metrics.heroesDown.estimate, 9);
  expect(docker.down.estimate).toBeCloseTo(metrics.bystandersKilled.estimate, 9);
  expect(ember.strayed.estimate).toBeGreaterThanOrEqual(8 * docker.down.estimate);
});

const toldOf = async (name, options) => JSON.stringify(await findings(await simulate(name, { seed: 1, ...options })));

test("a sweep says where the fight turns", async () => {
  const text = await toldOf("encounter", { sweep: { "Robot.count": "0..2" }, runs: 9000 });
  expect(text).toContain("The fight turns as Robot count goes from 0 to 1");
  expect(text).toContain("The order of play is ours‡");
});

test("best play is told in a player's words, with its risk", async () => {
  const file = fileWith(`rounds: 1
heroes: [{ name: Ash, htk: 9, ego: 14, heroPoints: 1, tactic: { callFrom: none, callBelow: none, use: blast, tier: 2, quick: no, buyFrames: no, damageType: htk } }]
foes: [{ name: Imp, count: 5, htk: 6, distance: 3 }]`);
  const text = await toldOf(file, { play: "best", runs: 2000, skipExact: true });
  expect(text).toMatch(/with the careful plan: the heroes win about \d.*the city is lost about \d/);
  const plans = [
    ...text.matchAll(
      /Dark Ego (\d+) and fires tier 2 blasts of radius 4 m. That wins about (\d+)% of the time and loses the city about ([\d.]+)%/g,
    ),
  ];
  const [careful, reckless] = plans.map((plan) => plan.slice(1).map(Number));
  for (const figure of [0, 1, 2]) expect(careful[figure]).toBeLessThan(reckless[figure]);
  expect(text).not.toContain("at least");
});

const duel = (hero, foe = "") =>
  fileWith(`rounds: 2
heroes: [{ name: Ash, htk: 9, ego: 14, ${hero} }]
foes: [{ name: Imp, count: 2, htk: 6, ${foe} }]`);
const briefly = { runs: 200, skipExact: true, workers: 1 };

test("a grade that changes no damage is remarked", async () => {
  const withGrade = (more) => duel(`attack: { hitChance: 1, damage: 2, ${more} }, tactic: { darkEgo: 5, use: grade }`);
  expect(await toldOf(withGrade(""), briefly)).toContain("Ash buys a grade, but deals the same damage with it");
  expect(await toldOf(withGrade("gradeDamage: 4"), briefly)).not.toContain("buys a grade, but");
});

test("an area with no foe's place inside it is remarked", async () => {
  const at = (distance) => duel("tactic: { darkEgo: 5, area: 2 }", `distance: ${distance}`);
  expect(await toldOf(at("0..6"), briefly)).toContain("area is 2 m, but the nearest living foe stands 3 m");
  expect(await toldOf(at("0..4"), briefly)).not.toContain("catches no foe");
});

test("a sweep whose figures the runs cannot tell apart says so", async () => {
  const sweep = { "Docker.count": "10,12,14" };
  const { headline } = await findings(await simulate("encounter", { sweep, runs: 600, seed: 2, workers: 1 }));
  expect(headline).toMatch(/^The runs are too few to tell how the chance of winning changes with the Docker count/);
});
