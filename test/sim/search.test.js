import { expect, test } from "vitest";
import { measureTrial } from "../../analysis/workers/measure-trial.ts";
import { encounterScenario } from "../../sim/darkpower/encounter/scenario.ts";
import { diceRoll } from "../../sim/dice/common-rolls.ts";
import { solveTrial } from "../../sim/engine/exact.ts";
import { searchTactic } from "../../sim/engine/successive-halving.ts";
import { playerWith, SEARCHING } from "../../sim/engine/tactics.ts";
import { rulesIn } from "../../sim/engine/trial.ts";
import { chance, total } from "../../sim/metric.ts";

const upTo = (most) => Array.from({ length: most }, (_, i) => i + 1);

/** A game in which the chance of winning, in hundredths, follows from the choices. */
const gameOf = (players, odds, more) => ({
  name: "game",
  inputs: {},
  keys: {},
  metrics: { won: chance("winning"), misses: total("misses", "misses") },
  aims: { won: "most", misses: "least" },
  setup: (inputs) => ({ odds: odds(inputs), die: diceRoll("1d100") }),
  rule(dice, settings) {
    const won = Number(dice.roll(settings.die) <= settings.odds);
    dice.count("misses", 1 - won);
    return won;
  },
  tactics: () => players.map((choices) => playerWith(choices)),
  ...more,
});
const search = (game, aim = "won") => searchTactic(game, { inputs: { aim }, rules: {} });
const peak = ({ x, y }) => 70 - Math.abs(x - 31) - Math.abs(y - 8);

test.each(["won", "misses"])("a search for %s finds the one best of many close tactics", (aim) => {
  expect(search(gameOf([{ x: upTo(40), y: upTo(40) }], peak), aim)).toEqual({ x: 31, y: 8 });
});

test("of equal tactics the earliest wins, and a forbidden one never does", () => {
  const forbids = ({ x }) => (x === 4 ? "no" : undefined);
  const game = gameOf([{ x: upTo(9) }], ({ x }) => 10 * Math.min(x, 4), { forbids });
  expect(search(game)).toEqual({ x: 5 });
});

test("players who can only win together are found", () => {
  const together = (inputs) => (inputs.x > 20 && inputs.y > 5 ? peak(inputs) : 0);
  expect(search(gameOf([{ x: upTo(40) }, { y: upTo(12) }], together))).toEqual({ x: 31, y: 8 });
});

test("long runs get fewer of them", () => {
  let runs = 0;
  const rule = (dice, { die }) => {
    runs++;
    for (let i = 0; i < 20_000; i++) dice.roll(die);
    return 1;
  };
  search(gameOf([{ x: upTo(40), y: upTo(40) }], peak, { rule }));
  expect(runs).toBeLessThan(8000);
});

const crowd = (tactic) =>
  encounterScenario({
    name: "A crowd",
    fields: { rounds: 1 },
    entries: [
      { name: "Ash", side: "heroes", fields: { htk: 60, ego: 14, heroPoints: 1, distance: 40 }, tactic },
      { name: "Foe", side: "foes", fields: { count: 20, htk: 10, distance: "0 to 7" } },
    ],
  });
const choicesIn = (scenario, rules = {}) =>
  Object.fromEntries(
    scenario.tactics({}, rulesIn(scenario, {}, rules))[0].choices.map(({ role, values }) => [role, values]),
  );
const cellOf = (scenario, inputs, rules = {}) =>
  measureTrial(scenario, { inputs, rules }, { solve: "never", runs: 3000, seed: 1, dice: "tables" }).metrics;

test("the careful plan of an encounter comes near the best of all its tactics", () => {
  const held = { use: "blast", damageType: "htk", quick: false, buyFrames: false, callBelow: "none", callFrom: "none" };
  const scenario = crowd({ ...held, tier: 2 });
  const rules = { "blast.refundVictims": 3 };
  const all = upTo(20).flatMap((darkEgo) =>
    [0, 2, 4, 8].map((area) => cellOf(scenario, { "Ash.tactic.darkEgo": darkEgo, "Ash.tactic.area": area }, rules)),
  );
  const plan = searchTactic(scenario, { inputs: { aim: "score" }, rules });
  const best = Math.max(...all.map(({ score }) => score.estimate));
  expect(cellOf(scenario, plan, rules).score.estimate).toBeGreaterThan(best - 0.03);
});

test("a choice is held by the file or by a key, even at the value that fixed play would take", () => {
  expect(choicesIn(crowd())).toMatchObject({
    darkEgo: ["none", ...upTo(20)],
    area: [0, 2, 4, 8],
    tier: upTo(100),
    callBelow: ["none", "25%", "50%", "75%"],
    callFrom: ["none", 2, 3, 5],
  });
  expect(choicesIn(crowd({ darkEgo: 5 }), { "Ash.tactic.tier": 1, "blast.maxArea": 4 })).toMatchObject({
    darkEgo: [5],
    tier: [1],
    area: [0, 2, 4],
  });
});

test("the search reports its progress, from start to end", () => {
  const shares = [];
  searchTactic(gameOf([{ x: upTo(4) }, { y: upTo(4) }], peak), { inputs: { aim: "won" }, rules: {} }, (share) =>
    shares.push(share),
  );
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0] < 0.2, shares.at(-1)]).toEqual([true, expect.closeTo(1, 9)]);
});

const against = (foe, ...heroes) =>
  encounterScenario({
    name: "",
    fields: { rounds: 2 },
    entries: [...heroes, { name: "Foe", side: "foes", fields: foe }],
  });
const blaster = (name, fields) => ({
  name,
  side: "heroes",
  fields: { htk: 30, ego: 14, level: 2, ...fields },
  tactic: {
    use: "blast",
    area: 0,
    quick: false,
    buyFrames: false,
    damageType: "htk",
    callBelow: "none",
    callFrom: "none",
  },
});

test("a high tier is found where a divider calls for it", () => {
  const plan = search(against({ htk: 150, divider: 14 }, blaster("Ash", { ego: 18, level: 4 })));
  expect(plan["Ash.tactic.tier"]).toBe(13);
});

test("eight players who win only by all doing the same find it", () => {
  const players = upTo(8).map((number) => ({
    choices: ["x", "y"].map((role) => ({ name: role + number, role, values: upTo(20) })),
  }));
  const odds = (inputs) =>
    upTo(8).every((number) => inputs[`x${number}`] > 17 && inputs[`y${number}`] === 5) ? 50 : 0;
  const plan = search(gameOf([], odds, { tactics: () => players }));
  expect(Object.values(plan)).toEqual(upTo(8).flatMap(() => [18, 5]));
});

test("what a search counts in place of catastrophes has their mean", () => {
  const scenario = against({ htk: 99 }, blaster("Ash", { heroPoints: 1, level: 1 }));
  const rules = { "Ash.tactic.darkEgo": 3, "Ash.tactic.calls": 2, "Ash.tactic.tier": 50 };
  const [searching, playing] = [{ [SEARCHING]: true }, {}].map(
    (inputs) => solveTrial(scenario, { inputs, rules }, false).exact.score,
  );
  expect(playing).toBeLessThan(-0.1);
  expect(searching).toBeCloseTo(playing, 9);
});
