import { describe, expect, test } from "vitest";
import { blastFrom, costOf, damageTo, fire, refundFor, refundOn } from "../../sim/darkpower/rules/blast.ts";
import { InputError } from "../../sim/errors.ts";
import { gameKeys } from "../../sim/games.ts";
import { ruleKey } from "../../sim/message.ts";
import { defaultsOf, parseChanges } from "../../sim/rules/ruleset.ts";
import { play, withFaces } from "../helpers.js";

const rulesWith = (changes) => ({ ...defaultsOf(gameKeys), ...parseChanges(gameKeys, changes) });
const blastWith = (changes, choice) =>
  blastFrom({ tier: 1, divider: 1, area: 0, targets: 1, quick: false, ...choice }, rulesWith(changes));
const [HIT, MISS] = [1, 100];

describe("the call", () => {
  const HERO = { ego: 10, darkEgo: 1, growth: 3, level: 2, heroPoints: 0 };
  const LEVEL_PAIRS = [2, 3, 2, 3];

  test.each([
    ["darkEgo + growth^2", {}, {}],
    ["usual * 2 + level", {}, {}],
    ["usual + 4.9 * level^0 + 2", {}, {}],
    ["level * 10", { level: 0.5 }, {}],
    ["growth * 2 + usual - 3", {}, { "growth.countsOwnCall": true }],
    ["growth / 20", { growth: 200 }, {}],
  ])("a resistance of %s ties with the hero's Ego", (text, inputs, rules) =>
    expect(
      play("darkpower", { ...HERO, ...inputs }, LEVEL_PAIRS, { "check.resistance": text, ...rules }).stalemate,
    ).toBe(1),
  );

  test("a career's resistance follows the hero's level, from 0.5", () => {
    const career = { ego: 20, darkEgo: 1, heroPoints: 0, callsPerScene: 1, team: 1 };
    const rules = { "check.resistance": "level == 0.5 ? 9 : 18 + level", "levels.callsToAdvance": [1, 1, 1, 1] };
    // Two wins by 1, a tie at level 2, and a loss by 1.
    const faces = [...LEVEL_PAIRS, ...LEVEL_PAIRS, ...LEVEL_PAIRS, 2, 3, 2, 4];
    expect(play("campaign", career, faces, rules)).toMatchObject({ reachLevel2: 1, reachLevel3: 0 });
  });

  test("the check can be rolled on other dice, and the points on other sides", () => {
    const rules = { "check.roll": "3d6", "check.fumbleAtMost": 4, "points.sides": 6 };
    expect(play("darkpower", HERO, [1, 2, 2, 1, 1, 2, 6, 3], rules).points).toBe(36);
    expect(play("darkpower", HERO, [1, 1, 2, 1, 2, 2], rules).catastrophe).toBe(1);
  });

  test("a resistance past any roll loses, or wins, and is no error", () => {
    expect(play("darkpower", HERO, [9, 10, 1, 2], { "check.resistance": "10^20" }).catastrophe).toBe(1);
    expect(play("darkpower", HERO, [1, 2, 9, 10, 4], { "check.resistance": "-10^20" }).points).toBe(8);
  });

  test.each([
    ["1 + (level >= 3)", 2, 7],
    ["1 + (level >= 3)", 3, 14],
    ["usual * 1.5", 3, 28],
    ["4 * level", 0.5, 14],
    ["level - 5", 2, 0],
  ])("the multiplier %s at level %s", (text, level, points) =>
    expect(play("darkpower", { ...HERO, level }, [9, 10, 1, 2, 7], { "points.multiplier": text }).points).toBe(points),
  );
});

describe("the cost", () => {
  test("doubles with each blast, until nobody can pay it", () => {
    const blast = blastWith({ "blast.cost": "usual * 2^earlier" });
    expect([0, 1, 3, 1, 20, 40].map((earlier) => costOf(blast, earlier))).toEqual([10, 20, 80, 20, 10 * 2 ** 20, 2e9]);
  });
  test("knows each of its names", () => {
    const rules = { "blast.cost": "tier * 1000 + area * 100 + quick * 10 + lineOfSight" };
    expect(blastWith(rules, { tier: 3, area: 4, quick: true }).cost).toBe(3410);
    expect(blastWith(rules, { tier: 3, area: 4, lineOfSight: true }).cost).toBe(3401);
  });
  test("is at least 1", () => expect(blastWith({ "blast.cost": "usual - 50" }).cost).toBe(1));
  test("is what the cap counts from", () => {
    const blast = blastWith({ "blast.cost": "usual + 5 * earlier", "blast.refundCap": 1 });
    expect([0, 1, 2].map((earlier) => refundFor(blast, 1, 100, 100, earlier))).toEqual([11, 16, 21]);
  });
  test("makes earlier blasts count only if a formula names them", () =>
    expect(
      [{}, { "blast.cost": "usual + 1" }, { "blast.refund": "earlier" }].map((rules) => blastWith(rules).countsEarlier),
    ).toEqual([false, false, true]));
});

describe("the damage", () => {
  const dealt = (blast, faces) => withFaces(faces, (dice) => fire(dice, blast));
  test("knows each of its names", () => {
    const blast = blastWith(
      { "blast.damage": "roll * 1000 + tier * 100 + divider * 10 + area" },
      { tier: 2, divider: 5, area: 4 },
    );
    expect([dealt(blast, [HIT, 3, 4]), damageTo(blast, 7, 3)]).toEqual([7254, 7234]);
  });
  test("is nothing on a miss, but a hit that rolls 0 is a hit", () => {
    const blast = blastWith({ "blast.damage": "usual + 3", "blast.baseDamage": "1d6-3" });
    expect([[MISS], [HIT, 2], [HIT, 5]].map((faces) => dealt(blast, faces))).toEqual([0, 3, 7]);
    expect(blast.attack.table.weights[0]).toBeCloseTo(0.4, 12);
  });
  test("is at least 0", () => expect(dealt(blastWith({ "blast.damage": "usual - 20" }), [HIT, 3, 4])).toBe(0));
  test("divides by zero only at a roll that comes up", () => {
    const blast = blastWith({ "blast.damage": "60 / (roll - 1) / (roll - 12)" });
    expect(dealt(blast, [HIT, 1, 1])).toBe(0);
    expect(() => dealt(blast, [HIT, 6, 6])).toThrow(
      new InputError('"60 / (roll - 1) / (roll - 12)" divides by zero when roll is 12.', ruleKey("blast.damage")),
    );
  });
  test("is refused past a billion", () =>
    expect(() => dealt(blastWith({ "blast.damage": "10^roll" }), [HIT, 6, 6])).toThrow(
      /limit of 1,000,000,000 when roll is 12/,
    ));
});

describe("the refund", () => {
  const AREA = { area: 2, targets: 9 };
  test.each([
    ["0.29", 100, 29],
    ["1/3", 3, 1],
    ["1/49", 49, 1],
    ["0.9999999", 1, 0],
    ["0.1234567890123", 1e8, 12_345_678],
  ])("at a share of %s, %i HTK give %i", (share, lost, refund) =>
    expect(refundFor(blastWith({ "blast.refundShare": share }), 1, lost, lost)).toBe(refund),
  );
  test("knows each of its names, and counts all who are struck", () => {
    const rules = {
      "blast.refund": "lost * 1e6 + victims * 1e4 + cost * 100 + tier * 10 + earlier",
      "blast.refundVictims": 2,
      "blast.refundOverkill": true,
    };
    expect(refundFor(blastWith(rules, { ...AREA, tier: 2 }), 9, 14, 10, 3)).toBe(90_093_023);
  });
  test("starts from the usual one, already capped", () =>
    expect(refundFor(blastWith({ "blast.refund": "usual * 2", "blast.refundCap": 5 }, AREA), 9, 14, 10)).toBe(50));
  test("follows the victims who are left", () => {
    const blast = blastWith({ "blast.refund": "min(usual, 10 * sqrt(victims))" }, AREA);
    expect([9, 2, 9].map((victims) => refundFor(blast, victims, 20, 20))).toEqual([30, 14, 30]);
  });
  test("is nothing where no HTK is taken, and never below 0", () => {
    expect(refundFor(blastWith({ "blast.refund": "5 + 1 / lost" }), 1, 0, 0)).toBe(0);
    expect(refundFor(blastWith({ "blast.refund": "usual - 50" }), 1, 8, 8)).toBe(0);
  });
  test("is right for more values than are remembered", () => {
    const blast = blastWith({ "blast.refund": "lost * 100 + victims" }, AREA);
    const wrong = [];
    for (let lost = 1; lost < 400; lost++)
      for (let victims = 1; victims < 40; victims++)
        if (refundOn(blast, 0, lost, victims, 0) !== lost * 100 + victims) wrong.push([lost, victims]);
    expect(wrong).toEqual([]);
  });
});

describe("Energy Blast", () => {
  const AT_TWO = { tier: 1, divider: 1, htk: 10, area: 2, targets: 2, level: 1 };
  const taken = (inputs, shots) => play("blast", { ...AT_TWO, ...inputs }, [MISS, ...shots.flat()]).energyBlastDamage;
  test("wastes what the first foe cannot lose, and meets the second at full HTK", () =>
    expect(taken({}, [[HIT, 2, 2, 3], [HIT, 6, 6, 6], [MISS], [HIT, 3, 3, 2]])).toBe(18));
  test("takes only what the second foe has left, and stops when it falls", () =>
    expect(
      taken({}, [
        [HIT, 6, 6, 6],
        [HIT, 2, 2, 3],
        [HIT, 6, 6, 6],
      ]),
    ).toBe(20));
  test("has one foe without an area", () => expect(taken({ area: 0 }, [[HIT, 6, 6, 6]])).toBe(10));
  test("meets the full divider, and runs out of dice in round two", () =>
    expect(
      taken(
        { divider: 2, htk: 99, level: 2 },
        Array.from({ length: 5 }, () => [HIT, 1, 2, 4]),
      ),
    ).toBe(15));
});
