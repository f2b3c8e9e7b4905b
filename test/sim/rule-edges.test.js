// Edges of the rules and the ruleset that no other test would notice if they broke.
import { expect, test } from "vitest";
import { blastTooLarge } from "../../sim/rules/darkpower/blast.ts";
import { alternatives, defaultsOf, gameKeys } from "../../sim/rules/ruleset.ts";
import { play } from "../helpers.js";

test("a number's alternatives are a quarter less and a quarter more", () => {
  expect(alternatives(gameKeys["blast.quickCost"], 20)).toEqual([10, 15, 25]);
  expect(alternatives(gameKeys["blast.refundShare"], 1 / 3)).toEqual([0.5, 0.250333, 0.416333]);
});

test("a cost past a billion is refused for one blast, and merely unpaid in a fight", () => {
  const rules = { ...defaultsOf(gameKeys), "blast.cost": "10^10" };
  const choice = { tier: 1, divider: 1, area: 0, targets: 1, quick: false, htk: 10 };
  expect(blastTooLarge(choice, rules)).toMatch(/limit of a billion/);
  expect(blastTooLarge({ ...choice, foes: 1 }, rules)).toBeUndefined();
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
