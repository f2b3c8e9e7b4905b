// Edges of the rules, the dice and the solver that no other test would notice if they broke.
import { expect, test } from "vitest";
import { trace } from "../../index.ts";
import { diceRoll } from "../../sim/dice/common-rolls.ts";
import { AGAIN } from "../../sim/dice/dice.ts";
import { oddsOf } from "../../sim/engine/solver/solve.ts";
import { gameKeys, scenarios } from "../../sim/games.ts";
import { alternatives, defaultsOf } from "../../sim/rules/ruleset.ts";
import { cellOf, play } from "../helpers.js";

test("a number's alternatives are a quarter less and a quarter more", () => {
  expect(alternatives(gameKeys["blast.quickCost"], 20)).toEqual([10, 15, 25]);
  expect(alternatives(gameKeys["blast.refundShare"], 1 / 3)).toEqual([0.5, 0.250333, 0.416333]);
});

test("a cost past a billion is refused for one blast, and merely unpaid in a fight", () => {
  const rules = { ...defaultsOf(gameKeys), "blast.cost": "10^10" };
  const forbids = (scenario) => scenario.forbids(cellOf(scenario), rules);
  expect(forbids(scenarios.blast)).toMatch(/limit of a billion/);
  expect(forbids(scenarios.fight)).toBeUndefined();
});

test("a hero point that rescues a career's call is gone for the next", () => {
  const lose = [1, 2, 9, 10];
  const career = { ego: 20, darkEgo: 1, heroPoints: 1, callsPerScene: 1, team: 1 };
  const rules = { "levels.callsToAdvance": [1, 1, 1, 1] };
  expect(play("campaign", career, [...lose, 9, 10, 1, 2, 9, 9, 9, 10], rules)).toMatchObject({
    reachLevel1: 1,
    reachLevel2: 0,
  });
});

test.each([1, 2, 3, 4, 5, 6, 7])("the solver gives a step its %i fields and no other", (count) => {
  const names = Array.from({ length: count }, (_, i) => `field${i}`);
  const step = (dice, _, state) =>
    (state.field0 += dice.roll(diceRoll("1d2"))) < 4 ? AGAIN : Object.keys(state).length;
  const rule = (dice, settings) => dice.repeat(step, settings, Object.fromEntries(names.map((name) => [name, 0])));
  expect(Array.from(oddsOf(rule, {}, 0, 0).values)).toEqual([count]);
});

test("a roll that goes on and on is refused for its results", () =>
  expect(() => diceRoll("1d1000!>1")).toThrow(/2,000,000 different results/));

test("a hunt's trace numbers the wounded Stranger from 1", async () => {
  const told = await trace("hunt", { inputs: { source: "dagger" }, find: "strangersDown", seed: 1, workers: 1 });
  expect(/Wounds of Stranger (.+?):/.exec(JSON.stringify(told))[1]).toBe("1");
});
