import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { measureTrial } from "../../../analysis/workers/measure-trial.ts";
import { eveningOf } from "../../../sim/darkpower/encounter/battle.ts";
import { playEvening } from "../../../sim/darkpower/encounter/rounds.ts";
import { encounterScenario } from "../../../sim/darkpower/encounter/scenario.ts";
import { solveTrial } from "../../../sim/engine/exact.ts";
import { diceFor } from "../../../sim/engine/sampling-dice.ts";
import { tellRun } from "../../../sim/engine/trace.ts";
import { rulesIn } from "../../../sim/engine/trial.ts";
import { scenarios } from "../../../sim/games.ts";
import { cellOf, fileWith, readEncounter } from "../../helpers.js";

const scenarioOf = (encounter) => encounterScenario(readEncounter(fileWith(JSON.stringify(encounter), "a.json")));
const exactOf = (scenario, rules = {}, inputs = {}) => solveTrial(scenario, { inputs, rules }, false);

const references = JSON.parse(readFileSync(new URL("../../reference/encounter.json", import.meta.url), "utf8"));

// A reference that was itself sampled comes with its standard error.
test.each(references)("$encounter.name matches its reference", ({ encounter, metrics }) => {
  const method = { solve: "always", simulateToo: true, runs: 40_000, seed: 1, dice: "tables" };
  const cell = measureTrial(scenarioOf(encounter), { inputs: {}, rules: {} }, method);
  for (const [name, reference] of Object.entries(metrics)) {
    const [want, error] = [reference].flat();
    const { exact, estimate, low, high } = cell.metrics[name];
    if (error === undefined) expect(exact, name).toBeCloseTo(want, 9);
    else expect(cell.unsolved).toMatch(/millions of ways/);
    expect(Math.abs(estimate - want), name).toBeLessThanOrEqual(4 * Math.hypot((high - low) / 4, error ?? 0));
  }
});

test.each([
  [{ foes: 2, htk: 9, divider: 1, level: 1, quick: false, buyFrames: false }, {}],
  [{ foes: 1, htk: 14, divider: 3, level: 2, quick: true, buyFrames: true }, { "blast.refundShare": 3 }],
  [
    { foes: 2, htk: 6, divider: 1, level: 1, quick: false, buyFrames: true },
    {
      "blast.cost": "usual+7*earlier",
      "blast.refund": "lost*3-earlier",
      "blast.damage": "usual-3",
      "points.multiplier": "2",
    },
  ],
])("set up like a fight, it has that fight's exact values: %j", (inputs, changes) => {
  const { foes, htk, divider, level, quick, buyFrames } = inputs;
  const rules = { "points.drain": "20+1d2", ...changes };
  const same = { ego: 14, darkEgo: 3, growth: 1, heroPoints: 1, tier: 1, area: 0, targets: 1, ...inputs };
  const fight = exactOf(scenarios.fight, rules, cellOf(scenarios.fight, same)).exact;
  const heroes = [
    { name: "Ash", htk: 1, ego: 14, growth: 1, heroPoints: 1, level, tactic: { darkEgo: 3, quick, buyFrames } },
  ];
  const scenario = scenarioOf({ rounds: 200, heroes, foes: [{ name: "Foe", count: foes, htk, divider }] });
  const { won, catastrophe, growthGained } = exactOf(scenario, rules).exact;
  expect(fight.cleared).toBeGreaterThan(0.02);
  expect(won).toBeCloseTo(fight.cleared, 10);
  expect(catastrophe).toBeCloseTo(fight.catastrophe, 10);
  expect(growthGained).toBeCloseTo(fight.growthGained, 10);
  expect(exactOf(scenario, { ...rules, rounds: 1 }).exact.won).toBeCloseTo(fight.clearedInRoundOne, 10);
});

describe("on scripted dice", () => {
  /** The account of a run without its rolls, on faces that it must use up. */
  function told(encounter, faces, rules = {}) {
    const luck = { seed: 0, dice: "faces", run: 0, faces: faces.flat() };
    const { lines } = tellRun(scenarioOf(encounter), { inputs: {}, rules }, luck);
    expect(lines.at(-1)).not.toMatch(/faces/i);
    return lines.filter((line) => !/→|^The (check|hero's total)|^Times/.test(line));
  }
  /** A successful call whose point dice show these faces. */
  const wins = (...points) => [9, 8, 1, 2, ...points];
  const [HIT, MISS] = [1, 100];
  const ash = (tactic, more) => ({
    name: "Ash",
    htk: 30,
    ego: 14,
    level: 3,
    tactic: { darkEgo: 2, ...tactic },
    ...more,
  });

  test("an area strikes the living inside it, the caster too, and the best victims refund", () => {
    const encounter = {
      rounds: 1,
      heroes: [ash({ area: 2 }, { distance: 2, divider: 3 })],
      foes: [
        { name: "Imp", count: 2, htk: 5 },
        { name: "Ogre", htk: 40, distance: 1 },
        { name: "Robot", htk: 5, living: false },
        { name: "Scout", htk: 5, distance: 2.5 },
      ],
    };
    expect(told(encounter, [wins(3, 4), HIT, 6, 6], { "blast.refundVictims": 2 })).toEqual([
      "Round 1. Heroes standing: 1. Foes standing: 5.",
      "Ash calls the Dark Power.",
      "Ash blasts all within 2 m for 20 points.",
      "Imp 1 loses 5 HTK and is killed.",
      "Imp 2 loses 5 HTK and is killed.",
      "Ogre loses 24 HTK and has 16 left.",
      "Ash loses 12 HTK and has 18 left.",
      "The refund is 18. Points left: 19.",
      "That was the last round: the encounter is unfinished.",
    ]);
  });

  test("a caster who falls with the last foe has lost", () => {
    const encounter = { heroes: [ash({ area: 2 }, { distance: 0, htk: 3 })], foes: [{ name: "Imp", htk: 3 }] };
    expect(told(encounter, [wins(3, 4), HIT, 6, 6]).at(-1)).toMatch(/is lost/);
  });

  test("an area that would catch no foe is not paid for, but line of sight is, and a knockout refunds nothing", () => {
    const heroes = [ash({ area: 2, damageType: "htc" }, { distance: 21 })];
    const foes = [{ name: "Imp", htk: 50, htc: 6, htcDivider: 5, distance: 3 }];
    expect(told({ heroes, foes }, [wins(3, 4), HIT, 6, 6]).slice(2, 5)).toEqual([
      "Ash blasts Imp for 15 points.",
      "Imp loses 6 HTC and is knocked out.",
      "The refund is 0. Points left: 6.",
    ]);
  });

  test("healing goes in file order until the points run out", () => {
    const heroes = [{ name: "Bo", htk: 10 }, ash({ healBelow: 29 })];
    const attack = { hitChance: 1, damage: 4 };
    const foes = [{ name: "Imp", htk: 1, living: false, attack }];
    const lines = told({ first: "foes", rounds: 1, heroes, foes }, [2, HIT, 1, HIT, wins(2, 3)], {
      "prices.healing": 2,
    });
    expect(lines.filter((line) => line.includes("heals"))).toEqual([
      "Ash heals Bo by 4 HTK. Points left: 7.",
      "Ash heals Ash by 3 HTK. Points left: 1.",
    ]);
  });

  test("Energy Blast stops with its store, and the hero then calls again against more growth", () => {
    const heroes = [ash({ use: "energyBlast", calls: 2 })];
    const encounter = { rounds: 3, heroes, foes: [{ name: "Robot", htk: 9, living: false }] };
    const faces = [wins(3, 4), MISS, MISS, MISS, MISS, MISS, [1, 2, 6, 8], 1];
    const lines = told(encounter, faces);
    expect(lines.filter((line) => /^Round|fires|calls/.test(line)).map((line) => line.split(" ")[1])).toEqual([
      "1.",
      "calls",
      "fires",
      "fires",
      "fires",
      "fires",
      "2.",
      "fires",
      "3.",
      "calls",
    ]);
    // Ego 14 + 3 ties with Dark Ego 2 + growth 1 + 14.
    expect(lines.at(-3)).toMatch(/^Stalemate/);
  });

  test("a grade lasts for the level's rounds, and points drain from then on", () => {
    const heroes = [ash({ use: "grade" }, { level: 2, attack: { hitChance: 1, damage: 1, gradeDamage: 5 } })];
    const encounter = { rounds: 3, heroes, foes: [{ name: "Imp", htk: 99 }] };
    const lines = told(encounter, [wins(5, 6), HIT, HIT, 3, HIT, 9], { "round.frames": 2 });
    expect(lines.filter((line) => /loses|Points left/.test(line))).toEqual([
      "Ash buys a grade. Points left: 7.",
      "Imp loses 5 HTK and has 94 left.",
      "Imp loses 5 HTK and has 89 left.",
      "Points left to Ash: 4.",
      "Imp loses 1 HTK and has 88 left.",
      "Points left to Ash: 0.",
    ]);
  });
});

test("a call whose risk is above maxRisk is not made", () => {
  const heroes = [{ name: "Ash", htk: 1, ego: 14, tactic: { darkEgo: 4, calls: 5, tier: 50 } }];
  const scenario = scenarioOf({ rounds: 2, heroes, foes: [{ name: "Imp", htk: 1 }] });
  const riskWith = (rules) => exactOf(scenario, rules).exact.catastrophe;
  const once = riskWith({ rounds: 1 });
  expect(riskWith({})).toBeGreaterThan(2 * once);
  expect(riskWith({ "Ash.tactic.maxRisk": once + 0.001 })).toBeCloseTo(once, 10);
  expect(riskWith({ "Ash.tactic.maxRisk": once - 0.001 })).toBe(0);
});

test("a foe picked at random from a crowd is any one of those standing, evenly", () => {
  const heroes = [{ name: "Ash", htk: 1, picks: "random", attack: { hitChance: 1, damage: 1 } }];
  const foes = [
    { name: "Imp", count: 39, htk: 1 },
    { name: "Archer", htk: 1, attack: { hitChance: 1, damage: 1 } },
  ];
  const method = { solve: "never", runs: 40_000, seed: 1, dice: "tables" };
  const trial = { inputs: {}, rules: { rounds: 1, "round.frames": 20 } };
  const { low, high } = measureTrial(scenarioOf({ heroes, foes }), trial, method).metrics.lost;
  expect(Math.abs((low + high) / 2 - 30 / 40)).toBeLessThan(high - low);
});

test("every blow falls on the standing enemy that `picks` names", () => {
  const picks = fc.constantFrom("first", "weakest", "strongest", "random");
  const attack = { hitChance: 0.8, damage: "1d6" };
  const group = fc.record({
    count: fc.integer({ min: 1, max: 7 }),
    htk: fc.integer({ min: 1, max: 12 }),
    living: fc.boolean(),
    picks,
  });
  let [run, checked] = [0, 0];
  fc.assert(
    fc.property(
      fc.array(picks, { minLength: 1, maxLength: 4 }),
      fc.array(group, { minLength: 1, maxLength: 4 }),
      (ways, groups) => {
        // The first hero only blasts, and so picks among the living.
        const heroes = ways.map((way, i) => ({
          name: `H${i}`,
          htk: 60 + i,
          picks: way,
          ...(i > 0 ? { attack } : { ego: 40, tactic: { darkEgo: 9 } }),
        }));
        const scenario = scenarioOf({ heroes, foes: groups.map((foe, i) => ({ name: `F${i}`, attack, ...foe })) });
        const left = new Map();
        const scene = ({ cast }) => cast.beings.forEach((being) => left.set(being, being.htk));
        const blow = (by, victim, lost) => {
          const enemies = [...left.keys()].filter(
            (being) => being.side !== by.side && left.get(being) > 0 && (by.attack || being.living),
          );
          const weakest = enemies.toSorted((a, b) => left.get(a) - left.get(b))[0];
          const strongest = enemies.toSorted((a, b) => left.get(b) - left.get(a))[0];
          expect(
            { first: [enemies[0]], weakest: [weakest], strongest: [strongest], random: enemies }[by.picks].includes(
              victim,
            ),
          ).toBe(true);
          left.set(victim, left.get(victim) - lost);
          checked++;
        };
        const dice = diceFor(scenario, "tables");
        dice.seek([1, 2], run++);
        playEvening(dice, eveningOf(scenario.source.encounter, {}, rulesIn(scenario, {}, {}), { scene, blow }));
      },
    ),
    { seed: 1, numRuns: 100 },
  );
  expect(checked).toBeGreaterThan(3000);
});
