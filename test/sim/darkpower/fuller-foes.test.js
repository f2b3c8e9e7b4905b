import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { measureTrial } from "../../../analysis/workers/measure-trial.ts";
import { eveningOf } from "../../../sim/darkpower/encounter/battle.ts";
import { encounterScenario } from "../../../sim/darkpower/encounter/scenario.ts";
import { solveSettled, solveTrial } from "../../../sim/engine/exact.ts";
import { tellRun } from "../../../sim/engine/trace.ts";
import { rulesIn } from "../../../sim/engine/trial.ts";
import { fileWith, readEncounter, ROOT } from "../../helpers.js";

const scenarioOf = (encounter) => encounterScenario(readEncounter(fileWith(JSON.stringify(encounter), "a.json")));
/** A call brings 1 or 2 points, which keeps the positions few. */
const SMALL = { "points.sides": 2, "points.bonusDiceChain": false, "blast.tierCost": 2, "blast.baseDamage": 1 };
const solved = (encounter, detail = "values") =>
  solveTrial(scenarioOf(encounter), { inputs: {}, rules: SMALL }, detail);

function told(encounter, faces, rules = {}) {
  const luck = { seed: 0, dice: "faces", run: 0, faces: faces.flat() };
  const { lines } = tellRun(scenarioOf(encounter), { inputs: {}, rules }, luck);
  expect(lines.at(-1)).not.toMatch(/faces/i);
  return lines.filter((line) => !/→|^Damage roll|^The (check|hero's total)|^Times/.test(line));
}
const wins = (...points) => [9, 8, 1, 2, ...points];
const [HIT, MISS] = [1, 100];
const ash = (tactic, more) => ({ name: "Ash", htk: 30, ego: 14, level: 3, tactic: { darkEgo: 2, ...tactic }, ...more });
const fist = (damage, hitChance = 1) => ({ hitChance, damage });

describe("an area", () => {
  const hurt = (lines) => lines.filter((line) => line.includes("loses")).map((line) => line.split(" loses")[0]);

  test("catches as many of each group as it has places inside, the first who stand", () => {
    const encounter = {
      rounds: 1,
      heroes: [ash({ area: 2 })],
      foes: [
        { name: "Imp", count: 8, htk: 5, distance: "0..4" },
        { name: "Scout", htk: 5, distance: 3 },
      ],
      bystanders: [{ name: "Docker", count: 4, htk: 5, distance: "0..4" }],
    };
    expect(hurt(told(encounter, [wins(8, 9), HIT, 6, 6, HIT, 6, 6]))).toEqual([
      "Imp 1",
      "Imp 2",
      "Docker 1",
      "Imp 3",
      "Imp 4",
    ]);
  });

  test("does to an idle crowd what it does in a fight", () => {
    const heroes = [ash({ darkEgo: 8, area: 4, quick: true, buyFrames: true }, { level: 2, heroPoints: 1 })];
    const foes = [{ name: "Trooper", count: 100, htk: 20, distance: "0..10" }];
    const method = { solve: "never", runs: 20_000, seed: 1, dice: "tables" };
    const { won } = measureTrial(scenarioOf({ rounds: 1, heroes, foes }), { inputs: {}, rules: {} }, method).metrics;
    expect(won.estimate).toBeCloseTo(0.8465, 1.7);
  });
});

describe("a foe who arrives later", () => {
  test("is not there to be picked, called against or waited for by the points", () => {
    const encounter = {
      rounds: 3,
      heroes: [ash({}, { level: 1, picks: "weakest", attack: fist(1) })],
      foes: [
        { name: "Late", htk: 1, arrives: 3 },
        { name: "Imp", htk: 2 },
      ],
    };
    expect(told(encounter, [wins(7, 8), HIT, 1, 1, 2, 3, HIT])).toEqual([
      "Round 1. Heroes standing: 1. Foes standing: 1.",
      "Ash calls the Dark Power.",
      "Ash blasts Imp for 10 points.",
      "Imp loses 2 HTK and is killed.",
      "The refund is 1. Points left: 6.",
      "Points left to Ash: 4.",
      "Round 2. Heroes standing: 1. Foes standing: 0.",
      "Points left to Ash: 1.",
      "Late arrives.",
      "Round 3. Heroes standing: 1. Foes standing: 1.",
      "Ash attacks Late.",
      "Late loses 1 HTK and is killed.",
      "No foe stands: the encounter is won.",
    ]);
  });

  test("after the last round is not down, and leaves the scene unfinished", () => {
    const heroes = [{ name: "Ash", htk: 1, picks: "random", attack: fist(9) }];
    const foes = [
      { name: "Imp", htk: 1 },
      { name: "Late", count: 2, htk: 1, arrives: 5 },
    ];
    expect(solved({ rounds: 4, heroes, foes }).exact).toMatchObject({ unfinished: 1, foesDown: 1, rounds: 4 });
    expect(solved({ rounds: 9, heroes, foes }).exact).toMatchObject({ won: 1, foesDown: 3, rounds: 5 });
  });
});

test("frames give each their own number of attacks, and hitsAll one roll for every hero", () => {
  const encounter = {
    rounds: 1,
    heroes: [
      { name: "Ash", htk: 20, defence: 1, frames: 3, attack: fist(1) },
      { name: "Bo", htk: 20, divider: 2 },
    ],
    foes: [
      { name: "Slow", htk: 9, frames: 1, attack: fist(1) },
      { name: "Drake", htk: 9, frames: 6, attack: { ...fist("1d6", 0.5), hitsAll: true } },
    ],
  };
  expect(told(encounter, [HIT, MISS, HIT, 5, MISS]).slice(1, -1)).toEqual([
    "Ash attacks Slow.",
    "Slow loses 1 HTK and has 8 left.",
    "Drake attacks every hero.",
    "Drake attacks every hero.",
    "Ash loses 5 HTK and has 15 left.",
    "Bo loses 2 HTK and has 18 left.",
    "Drake attacks every hero.",
  ]);
});

test.each([
  [{ heroes: [{ name: "A", htk: 1, arrives: 2 }] }, /heroes have no "arrives"/],
  [{ heroes: [{ name: "A", htk: 1, attack: { ...fist(1), hitsAll: true } }] }, /hitsAll/],
  [{ bystanders: [{ name: "C", htk: 1, frames: 2 }] }, /bystanders have no "frames"/],
])("a field of another side is refused: %j", (more, words) =>
  expect(() => scenarioOf({ heroes: [{ name: "A", htk: 1 }], foes: [{ name: "B", htk: 1 }], ...more })).toThrow(words),
);

const evening = {
  heroes: [ash({ darkEgo: 1, callFrom: 2 }, { htk: 4, level: 1, attack: fist("1d2", 0.5) })],
  scenes: [
    { name: "Gate", rounds: 4, first: "random", foes: [{ name: "Rat", htk: 3, attack: fist(1, 0.4) }] },
    {
      name: "Hall",
      rounds: 5,
      first: "eachRound",
      foes: [
        { name: "Rat", htk: 2, attack: fist(1, 0.3) },
        { name: "Bat", htk: 1, arrives: 3, attack: fist(1, 0.3) },
      ],
    },
  ],
};

test("wonIfReached is out of the evenings that reach the scene", () => {
  const { exact } = solved(evening);
  expect(exact["Gate.wonIfReached"]).toBe(exact["Gate.won"]);
  expect(exact["Hall.wonIfReached"]).toBeCloseTo(exact["Hall.won"] / exact["Gate.won"], 10);
  expect(exact["Hall.wonIfReached"]).toBeGreaterThan(exact["Hall.won"] + 0.05);
});

test("the solver that counts the rounds itself agrees with the general one, in every mean and distribution", () => {
  const scenario = scenarioOf(evening);
  const settings = eveningOf(scenario.source.encounter, {}, rulesIn(scenario, {}, SMALL));
  const general = solveSettled(scenario, {}, { rule: scenario.rule, settings }, "distributions");
  const own = solved(evening, "distributions");
  for (const [name, value] of Object.entries(general.exact)) expect(own.exact[name], name).toBeCloseTo(value, 10);
  for (const name of ["rounds", "foesDown", "heroesDown", "score"]) {
    const { values, weights } = general.histograms[name];
    expect(own.histograms[name].values, name).toEqual(values);
    weights.forEach((weight, i) => expect(own.histograms[name].weights[i], name).toBeCloseTo(weight, 10));
  }
});

test("a stored file with these fields opens whole", () => {
  const { keys } = encounterScenario(readEncounter(join(ROOT, "test", "stored", "0.4-encounter.yaml")));
  const names = ["Ash.frames", "Brute.frames", "Late.frames", "Late.arrives", "Late.attack.hitsAll"];
  expect(names.map((name) => keys[name].value)).toEqual([2, "same", 6, 3, true]);
});

test("the solver and the sampler agree on small scenes with waves, areas and every way to pick", () => {
  const picks = fc.constantFrom("first", "weakest", "strongest", "random");
  const foe = fc.record({
    count: fc.integer({ min: 1, max: 2 }),
    htk: fc.integer({ min: 1, max: 3 }),
    arrives: fc.integer({ min: 1, max: 3 }),
    distance: fc.constantFrom(0, "0..3", 3),
    living: fc.boolean(),
    frames: fc.constantFrom(1, 2, 4),
    picks,
    attack: fc.record({ hitChance: fc.constant(0.4), damage: fc.constant(1), hitsAll: fc.boolean() }),
  });
  const rules = { ...SMALL, "blast.areaCost": 0, "blast.tierCost": 1 };
  const method = { solve: "always", simulateToo: true, runs: 4000, seed: 1, dice: "tables" };
  fc.assert(
    fc.property(picks, fc.array(foe, { minLength: 2, maxLength: 2 }), (way, groups) => {
      const heroes = [
        ash({ darkEgo: 1, area: 2 }, { htk: 2, level: 1, picks: way, attack: fist(1, 0.6) }),
        { name: "Bo", htk: 1, frames: 2, picks: way, attack: fist(1, 0.5) },
      ];
      const scenario = scenarioOf({ rounds: 5, heroes, foes: groups.map((group, i) => ({ name: `F${i}`, ...group })) });
      const { metrics } = measureTrial({ ...scenario, tooBigToSolve: undefined }, { inputs: {}, rules }, method);
      for (const name of ["won", "lost", "rounds", "foesDown"]) {
        const { exact, estimate, low, high } = metrics[name];
        expect(exact, name).not.toBeNull();
        expect(Math.abs(estimate - exact), name).toBeLessThanOrEqual(high - low + 1e-9);
      }
    }),
    { seed: 1, numRuns: 15 },
  );
});
