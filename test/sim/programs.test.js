import { describe, expect, test } from "vitest";
import { summarise } from "../../analysis/statistics/summary.ts";
import { solveTrial } from "../../sim/engine/exact.ts";
import { samplerFor } from "../../sim/engine/sampler.ts";
import { gameKits } from "../../sim/games.ts";
import { interning, memo } from "../../sim/memo.ts";
import { kit } from "../../sim/programs/kit.ts";
import { defaultsOf } from "../../sim/rules/ruleset.ts";
import { programOf } from "../helpers.js";

const trial = { inputs: {}, rules: {} };
const d6 = kit.roll("1d6");
const solved = (declared) => solveTrial(programOf({ metrics: { x: kit.mean("x") }, ...declared }), trial, false);

function sampled(declared, runs = 20_000) {
  const scenario = programOf(declared);
  return summarise(scenario, trial, samplerFor(scenario, "tables")({ trial, from: 0, to: runs }, 1).tally, runs, false)
    .metrics;
}

describe("a pot that doubles", () => {
  const step = (dice, { doubles }, state) => {
    if (!dice.roll(doubles)) return state.pot;
    state.pot *= 2;
    return dice.AGAIN;
  };
  const counting = (dice, settings, state) => {
    const outcome = step(dice, settings, state);
    if (outcome !== dice.AGAIN) dice.count("paid", outcome);
    return outcome === dice.AGAIN ? outcome : 0;
  };
  const sub = (dice, settings) => dice.repeat(step, settings, { pot: 1 });
  const ways = {
    "as the outcome": { rule: sub },
    "in a counter": {
      metrics: { x: kit.total("x", "paid") },
      rule: (dice, settings) => dice.repeat(counting, settings, { pot: 1 }),
    },
    "in a sub-rule": { rule: (dice, settings) => dice.recall(sub, settings) },
    "in a plain loop": {
      rule(dice, { doubles }) {
        let pot = 1;
        while (dice.roll(doubles)) pot *= 2;
        return pot;
      },
    },
  };

  describe.each(Object.entries(ways))("%s", (_, way) => {
    const meanAt = (chance) => solved({ ...way, setup: () => ({ doubles: kit.chanceRoll(chance) }) });
    test.each([
      [0.4, 3],
      [0.45, 5.5],
    ])("with chance %f has the mean %f", (chance, mean) => expect(meanAt(chance).exact.x).toBeCloseTo(mean, 9));
    test.each([0.5, 0.6])("with chance %f has no exact mean, and says why", (chance) => {
      const { exact, unsolved } = meanAt(chance);
      expect(exact.x).toBeNull();
      expect(unsolved).toMatch(/may be infinite/);
    });
  });

  test("keeps the exact chance beside a mean that has none", () => {
    const metrics = { x: kit.mean("x"), big: kit.chance("big", (pot) => pot > 2) };
    expect(solved({ metrics, rule: sub, setup: () => ({ doubles: kit.chanceRoll(0.5) }) }).exact).toEqual({
      x: null,
      big: 0.25,
    });
  });
});

test("a jackpot far less likely than any run is still in the mean", () => {
  const rule = (dice) => {
    for (let sixes = 0; sixes < 24; sixes++) if (dice.roll(d6) < 6) return 0;
    return 9e15;
  };
  expect(solved({ rule }).exact.x).toBeCloseTo(9e15 / 6 ** 24, 12);
});

test("a mean of gains and losses that cancel is 0", () =>
  expect(solved({ rule: (dice) => dice.roll(kit.roll("4d3-8")) }).exact.x).toBe(0));

test("a state that is almost never left is solved at once", () => {
  const rare = kit.chanceRoll(1e-9);
  const wait = (dice) => {
    dice.count("turns");
    return dice.roll(rare) ? 0 : dice.AGAIN;
  };
  const scenario = programOf({
    metrics: { x: kit.total("x", "turns") },
    rule: (dice, settings) => dice.repeat(wait, settings, {}),
  });
  expect(solveTrial({ ...scenario, source: undefined }, trial, false).exact.x).toBe(1e9);
});

describe("counters", () => {
  test("go by name, and there may be many", () => {
    const names = Array.from({ length: 12 }, (_, i) => `c${i}`);
    const declared = {
      metrics: Object.fromEntries(names.map((name) => [name, kit.total(name, name)])),
      rule(dice) {
        names.forEach((name, i) => dice.count(name, i));
        return 0;
      },
    };
    expect(Object.values(solved(declared).exact)).toEqual(names.map((_, i) => i));
    expect(Object.values(sampled(declared, 10)).map(({ estimate }) => estimate)).toEqual(names.map((_, i) => i));
  });
  test("may go by number, with gaps", () => {
    const rule = (dice) => [0, 1, 2].forEach((counter) => dice.count(counter, counter + 1)) ?? 0;
    expect(solved({ metrics: { a: kit.total("a", 0), c: kit.total("c", 2) }, rule }).exact).toEqual({ a: 1, c: 3 });
  });
  test("that no metric reads are named", () =>
    expect(() => solved({ rule: (dice) => dice.count("turn") ?? 0 })).toThrow(/"turn", which no metric reads/));
});

describe("facts", () => {
  const facts = { hit: kit.onOff(), damage: kit.whole(-1, 12), where: kit.choice("head", "arm") };
  const metrics = {
    hit: kit.chance("a hit", ({ hit }) => hit),
    headDamage: kit.mean("damage to the head", ({ where, damage }) => (where === "head" ? damage : null)),
  };
  const blow = (dice) => {
    const face = dice.roll(d6);
    return { hit: face > 2, damage: face > 2 ? 2 * face : -1, where: face > 4 ? "head" : "arm" };
  };

  test.each([
    ["a rule", blow],
    ["a step", (dice, settings) => dice.repeat(blow, settings, {})],
    ["a sub-rule", (dice, settings) => ({ ...dice.recall(blow, settings) })],
  ])("come whole from %s", (_, rule) => {
    expect(solved({ facts, metrics, rule }).exact).toEqual({ hit: 0.666666666667, headDamage: 11 });
    expect(sampled({ facts, metrics, rule }).headDamage.estimate).toBeCloseTo(11, 1);
  });
  test("outside their range are named", () =>
    expect(() => solved({ facts, metrics, rule: () => ({ hit: true, damage: 13, where: "arm" }) })).toThrow(
      /the fact damage must be a whole number from .1 to 12, but is 13/,
    ));
});

describe("a state", () => {
  test("may hold a list, even one from the settings", () => {
    const strike = (dice, _, { htk }) => {
      dice.count("blows");
      return --htk[dice.roll(kit.roll("1d2")) - 1] === 0 ? 0 : dice.AGAIN;
    };
    const declared = {
      metrics: { x: kit.total("x", "blows") },
      setup: () => ({ htk: [2, 2] }),
      rule: (dice, settings) => dice.repeat(strike, settings, { htk: settings.htk }),
    };
    expect(solved(declared).exact.x).toBe(2.5);
    expect(sampled(declared).x.estimate).toBeCloseTo(2.5, 1);
  });
  test("may gain a field, or have many", () => {
    const step = (dice, _, state) => {
      if (state.late !== undefined) return state.late + state.h;
      state.late = dice.roll(d6);
      state.h = 10 * dice.roll(d6);
      return dice.AGAIN;
    };
    const first = Object.fromEntries("abcdefgh".split("").map((name) => [name, 0]));
    expect(solved({ rule: (dice, settings) => dice.repeat(step, settings, first) }).exact.x).toBe(38.5);
  });
});

describe("settings are shared", () => {
  const rules = defaultsOf(gameKits.darkCity.tuningKeys);
  test.each([
    [gameKits.darkCity.pool(3, 6, rules), gameKits.darkCity.plainPool(3, 6, rules)],
    [Infinity, NaN],
    [null, undefined],
    [1, "1"],
    [
      ["a,", "b"],
      ["a", ",b"],
    ],
    [Math.min, Math.max],
    [new Int32Array(1), new Int32Array(2)],
  ])("only if nothing tells them apart: %#", (one, other) => {
    const [interned, boxed] = [interning(), memo((value) => ({ value }))];
    expect(interned({ value: one })).toBe(interned({ value: one }));
    expect(interned({ value: one })).not.toBe(interned({ value: other }));
    expect(boxed(one)).not.toBe(boxed(other));
  });
});

describe("no limit of the engine's binds a program", () => {
  test("a sub-rule takes any number of numbers, and is solved once for each set", () => {
    let plays = 0;
    const four = (dice, _, a, b, c, d) => (plays++, a + b + c + d * dice.roll(d6));
    const settings = {};
    const rule = (dice) => (dice.roll(d6), dice.recall(four, settings, 1, 2, 3, 1 + (dice.roll(d6) % 2)));
    const metrics = { x: kit.mean("x") };
    expect(sampled({ metrics, rule }).x.estimate).toBeCloseTo(11.25, 0);
    plays = 0;
    expect(solved({ rule }).exact.x).toBe(11.25);
    // The runs that try a program out make 128 of them.
    expect(plays).toBe(128 + 12);
  });

  test.each([-1_000_000_006, -1_000_000_007, -1_000_000_008, -(2 ** 31), -1e12])("%d is an outcome", (number) => {
    const looping = (dice, settings) => dice.repeat((inner) => (inner.roll(d6) > 3 ? number : kit.AGAIN), settings, {});
    expect(sampled({ metrics: { x: kit.chance("x", (end) => end === number) }, rule: looping }, 50).x.estimate).toBe(1);
    const withFacts = {
      facts: { same: kit.onOff() },
      metrics: { x: kit.chance("x", ({ same }) => same) },
      rule: (dice, settings) => ({ same: dice.recall(looping, settings) === number }),
    };
    expect(solved(withFacts).exact.x).toBe(1);
  });

  test("facts may have more combinations than one number holds", () => {
    const facts = { a: kit.whole(0, 1e9), b: kit.whole(0, 1e9), c: kit.whole(0, 1e9) };
    const both = (dice) => ({ a: 1e8 * dice.roll(d6), b: dice.roll(d6), c: 0 });
    const step = (dice, settings) => (dice.roll(d6) > 3 ? { ...dice.recall(both, settings), c: 7 } : dice.AGAIN);
    const metrics = {
      sum: kit.mean("sum", ({ a, b, c }) => a / 1e8 + b + c),
      high: kit.mean("high", ({ b }) => (b > 4 ? b : null)),
    };
    const declared = { facts, metrics, rule: (dice, settings) => dice.repeat(step, settings, {}) };
    expect(solved(declared).exact).toEqual({ sum: 14, high: 5.5 });
    expect(sampled(declared).high.estimate).toBeCloseTo(5.5, 1);
    expect(sampled(declared).sum.estimate).toBeCloseTo(14, 0);
  });
});
