import { describe, expect, test } from "vitest";
import { riskOf } from "../../../sim/darkpower/rules/call-risk.ts";
import { callFrom } from "../../../sim/darkpower/rules/call.ts";
import { solveTrial } from "../../../sim/engine/exact.ts";
import { scenarios } from "../../../sim/games.ts";
import { defaultsOf } from "../../../sim/rules/ruleset.ts";
import { play } from "../../helpers.js";

// Ego and Dark Ego are level. Faces: the hero's pair, the Dark Power's, a hero point's, then any second check.
const HERO = { ego: 1, darkEgo: 1, growth: 0, level: 1, heroPoints: 0 };
const [WIN, TIE, LOSE_BY_4, LOSE_BY_5, LOSE_BY_16, FUMBLE] = [
  [9, 10, 1, 2],
  [2, 3, 2, 3],
  [2, 3, 4, 5],
  [2, 3, 4, 6],
  [1, 2, 9, 10],
  [1, 1, 2, 3],
];
const [LEAD, AGAIN] = [{ "check.catastropheLead": 5 }, { "check.secondChance": true }];

function call(heroPoints, faces, rules) {
  const { catastrophe, stalemate, points } = play("darkpower", { ...HERO, heroPoints }, faces, rules);
  return catastrophe ? "catastrophe" : stalemate ? "stalemate" : points;
}

test.each([
  ["a smaller lead is a stalemate", 0, LOSE_BY_4, LEAD, "stalemate"],
  ["the full lead is a catastrophe", 0, LOSE_BY_5, LEAD, "catastrophe"],
  ["a fumble needs no lead", 0, FUMBLE, LEAD, "catastrophe"],
  ["a tie for the Dark Power is a lead of 1", 0, TIE, { ...LEAD, "check.tie": "darkPower" }, "stalemate"],
  ["a hero point is kept on a small lead", 1, LOSE_BY_4, { ...LEAD, "check.heroPointOnStalemate": false }, "stalemate"],
  ["a hero point may leave a small lead", 1, [...LOSE_BY_16, 5, 7], LEAD, "stalemate"],
  ["a second chance that wins is a stalemate", 0, [...LOSE_BY_5, ...WIN], AGAIN, "stalemate"],
  ["a fumble has a second chance", 0, [...FUMBLE, ...TIE], AGAIN, "stalemate"],
  ["there is no third", 0, [...FUMBLE, ...LOSE_BY_4], AGAIN, "catastrophe"],
  ["it has no hero point", 1, [...FUMBLE, ...LOSE_BY_4], AGAIN, "catastrophe"],
  ["it heeds the lead", 0, [...LOSE_BY_5, ...LOSE_BY_4], { ...LEAD, ...AGAIN }, "stalemate"],
  ["a success needs none", 0, [...WIN, 7], AGAIN, 7],
])("%s", (_, heroPoints, faces, rules, outcome) => expect(call(heroPoints, faces, rules)).toBe(outcome));

test("a hero point stays spent after a second chance, which adds no growth", () => {
  const faces = [...LOSE_BY_16, 1, 2, ...WIN, 2, 4, 2, 3];
  expect(play("scene", { ...HERO, heroPoints: 1, calls: 2, gap: 0 }, faces, AGAIN)).toEqual({
    catastrophe: 0,
    points: 0,
  });
});

test("with a second chance the risk is that of two catastrophes, and a stalemate is possible though ties are won", () => {
  const defaults = defaultsOf(scenarios.darkpower.keys);
  const risk = (rules, heroPoint) => riskOf(callFrom(HERO, { ...defaults, ...rules }), 2, heroPoint);
  expect(risk(AGAIN, true)).toBeCloseTo(risk({}, true) * risk({}, false), 12);
  for (const rules of [LEAD, AGAIN]) {
    const { exact } = solveTrial(
      scenarios.darkpower,
      { inputs: HERO, rules: { ...rules, "check.tie": "hero" } },
      false,
    );
    expect(exact.stalemate).toBeGreaterThan(0.1);
  }
});

describe("a blast at 12 victims who each lose 8 HTK", () => {
  const blast = (rules) => {
    const inputs = { tier: 1, divider: 1, htk: 8, area: 2, targets: 12 };
    const { cost, refund } = play("blast", inputs, [1, 3, 3, 100, 100, 100, 100], rules);
    return [cost, refund];
  };
  const EXTRA = { "blast.extraVictimCost": 2 };

  test.each([
    [{ "blast.refundLimit": 30 }, [20, 30]],
    [{ "blast.refundLimit": 30, "blast.refundCap": 5 }, [20, 25]],
    [{ "blast.refundLimit": 30, "blast.refund": "usual + 1" }, [20, 31]],
    [EXTRA, [20, 48]],
    [{ ...EXTRA, "blast.freeVictims": 10 }, [24, 48]],
    [{ ...EXTRA, "blast.refundVictims": 5 }, [34, 20]],
    [{ ...EXTRA, "blast.refundVictims": 5, "blast.freeVictims": 20 }, [20, 20]],
  ])("under %j costs and refunds %j", (rules, wanted) => expect(blast(rules)).toEqual(wanted));
});

test("the densities worth trying are the last at which an area catches just the free victims, and the first for all", () => {
  const rules = { ...defaultsOf(scenarios.fight.keys), "blast.freeVictims": 20, "blast.maxArea": 8 };
  expect(scenarios.fight.worthTrying("density", { foes: 100 }, rules)).toEqual([20.9, 100, 5.2, 25, 1.3, 6.3]);
});
