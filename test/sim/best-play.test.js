import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { summarise } from "../../analysis/statistics/summary.ts";
import fiveAlike from "../../examples/five-alike.mjs";
import pig from "../../examples/pig.mjs";
import { solveTrial } from "../../sim/engine/exact.ts";
import { buildGrid } from "../../sim/engine/grid.ts";
import { samplerFor } from "../../sim/engine/sampler.ts";
import { settle } from "../../sim/engine/settle.ts";
import { tellRun } from "../../sim/engine/trace.ts";
import { InputError } from "../../sim/errors.ts";
import { scenarios } from "../../sim/games.ts";
import { kit } from "../../sim/programs/kit.ts";
import { programOf } from "../helpers.js";

const bestCell = (scenario, request = {}, rules = {}) =>
  buildGrid(scenario, { play: "best", ...request }, rules).cells[0];
const solveBest = (scenario, request, rules = {}) =>
  solveTrial(scenario, { inputs: bestCell(scenario, request, rules), rules }, false);

// Exact values worked out apart from this project.
const references = JSON.parse(readFileSync(new URL("../reference/play.json", import.meta.url), "utf8"));

test.each(references)("best play matches the reference for $scenario $options $set", (reference) => {
  const { scenario, inputs, set, options, short = 0 } = reference;
  const optionOf = (name) => (options.includes(name) ? options[options.indexOf(name) + 1] : undefined);
  const request = { inputs, play: optionOf("--play"), aim: optionOf("--aim"), preset: optionOf("--preset") };
  const { exact } = solveBest({ ...scenarios[scenario], mostStates: 1e6 }, request, set);
  for (const [metric, wanted] of Object.entries(reference.expect[0].metrics)) {
    expect(exact[metric], metric).toBeLessThan(wanted + 1e-9 * Math.max(1, wanted));
    expect(exact[metric], metric).toBeGreaterThan(wanted - short - 1e-9 * Math.max(1, wanted));
  }
});

describe("small random games", () => {
  const STATES = 4;
  const d4 = kit.roll("1d4");
  // A move leads to a state, or ends the game with a win or a loss. Each has a gain.
  const move = fc.record({ to: fc.integer({ min: -2, max: STATES - 1 }), gain: fc.integer({ min: -3, max: 3 }) });
  const ending = fc.record({ to: fc.integer({ min: -2, max: -1 }), gain: fc.integer({ min: -3, max: 3 }) });
  const option = fc.tuple(move, move, move, ending);
  const games = fc.array(fc.array(option, { minLength: 1, maxLength: 3 }), { minLength: STATES, maxLength: STATES });

  function step(dice, { game }, state) {
    const { to, gain } = game[state.at][dice.choose(game[state.at].length)][dice.roll(d4) - 1];
    dice.count("gain", gain);
    state.at = to;
    return to >= 0 ? dice.AGAIN : to === -1;
  }

  /** Both metrics under one option for each state, by playing the chances forwards until nothing is left. */
  function valueOf(game, policy) {
    const value = { won: 0, gain: 0 };
    let chances = [1, 0, 0, 0];
    for (let turn = 0; turn < 150; turn++) {
      const next = [0, 0, 0, 0];
      chances.forEach((chance, at) => {
        for (const { to, gain } of game[at][policy[at]]) {
          value.gain += (gain * chance) / 4;
          if (to >= 0) next[to] += chance / 4;
          else if (to === -1) value.won += chance / 4;
        }
      });
      chances = next;
    }
    return value;
  }

  test("are solved as brute force over every policy solves them", () => {
    const property = (game, aim, way) => {
      const policies = game.reduce(
        (some, options) => some.flatMap((policy) => options.map((_, pick) => [...policy, pick])),
        [[]],
      );
      const best = Math[way === "most" ? "max" : "min"](...policies.map((policy) => valueOf(game, policy)[aim]));
      const scenario = programOf({
        metrics: { won: kit.chance("a win"), gain: kit.total("gain", "gain") },
        aims: { [aim]: way },
        setup: () => ({ game }),
        rule: (dice, settings) => dice.repeat(step, settings, { at: 0 }),
      });
      expect(solveBest(scenario).exact[aim]).toBeCloseTo(best, 9);
    };
    fc.assert(fc.property(games, fc.constantFrom("won", "gain"), fc.constantFrom("most", "least"), property), {
      seed: 1,
      numRuns: 150,
    });
  });
});

describe("a user's game", () => {
  const d6 = kit.roll("1d6");
  const game = (rule, way = "most", metric = kit.mean("x")) =>
    programOf({ metrics: { x: metric }, aims: { x: way }, rule });
  const looping = (step, state, way, metric) =>
    game((dice, settings) => dice.repeat(step, settings, state), way, metric);
  const counted = kit.total("x", "x");

  test("of Pig takes the known number of turns", () =>
    expect(solveBest(programOf(pig(kit)), { inputs: { target: 100 } }).exact.turns).toBeCloseTo(12.545232351955, 9));

  test("of five dice shows one face as often as is known", () =>
    expect(solveBest(programOf(fiveAlike(kit)), { inputs: { throws: 3 } }).exact.alike).toBeCloseTo(
      0.046028642526,
      11,
    ));

  test("chooses on seeing the roll, and not the one to come", () => {
    const reroll = game((dice) => {
      const first = dice.roll(d6);
      return dice.choose(2, "reroll", [false, true]) ? dice.roll(d6) : first;
    });
    expect(solveBest(reroll).exact.x).toBe(4.25);
  });

  test("takes the earlier of equal options", () => {
    const { play } = solveBest(game((dice) => [1, 3, 3, 2][dice.choose(4, "door")]));
    expect(play).toEqual({ aim: "x", optimal: true, plan: { door: 1 } });
  });

  test("may have no last state", () => {
    // One turn of Pig: the best player holds at 20.
    const turn = (dice, _, state) => {
      if (dice.choose(2)) return state.total;
      const face = dice.roll(d6);
      state.total += face;
      return face === 1 ? 0 : dice.AGAIN;
    };
    expect(solveBest(looping(turn, { total: 0 })).exact.x).toBeCloseTo(8.141794893727, 9);
  });

  test("may have its only prize far beyond the first states, and seldom reached", () => {
    const goesOn = kit.chanceRoll(0.97);
    const climb = (dice, _, state) => {
      if (dice.choose(2)) return state.height >= 400;
      state.height++;
      return dice.roll(goesOn) ? dice.AGAIN : false;
    };
    expect(solveBest(looping(climb, { height: 0 }, "most", kit.chance("x"))).exact.x / 0.97 ** 400).toBeCloseTo(1, 6);
  });

  test("may make its step afresh in every run", () => {
    const rule = (dice) => {
      const bonus = dice.roll(d6);
      return dice.repeat((inner) => (inner.choose(2) ? bonus : 3), { bonus }, {});
    };
    const scenario = game(rule);
    const trial = { inputs: bestCell(scenario), rules: {} };
    expect(solveTrial(scenario, trial, false).exact.x).toBe(4);
    expect(samplerFor(scenario, "faces")({ trial, from: 0, to: 500 }, 1).tally[0][0].values).toEqual([3, 4, 5, 6]);
  });

  test("does not stand still where going on is as good", () => {
    const stall = (dice) => (dice.choose(2) ? dice.roll(d6) > 2 : dice.AGAIN);
    expect(solveBest(looping(stall, {}, "most", kit.chance("x"))).exact.x).toBeCloseTo(2 / 3, 11);
  });

  test("keeps out of a trap with no way out", () => {
    const step = (dice, _, state) => {
      if (!state.trapped && dice.choose(2)) {
        dice.count("x", 5000);
        return 0;
      }
      dice.count("x", 1);
      state.trapped = true;
      return dice.AGAIN;
    };
    expect(solveBest(looping(step, { trapped: false }, "least", counted)).exact.x).toBe(5000);
  });

  test.each([
    ["gains by playing on", "most", counted],
    ["loses by stopping", "least", kit.mean("x")],
  ])("whose player %s is refused", (_, way, metric) => {
    const step = (dice) => {
      if (dice.choose(2)) return 1;
      if (metric === counted) dice.count("x", 1);
      return dice.AGAIN;
    };
    expect(() => solveBest(looping(step, {}, way, metric))).toThrow(/never ends/);
  });

  test.each([
    [(dice) => dice.choose(0), /at least 1, but was given 0/],
    [(dice) => dice.choose(2.5), /whole number of options/],
    [(dice, settings) => dice.recall((inner) => inner.choose(2), settings), /inside dice.recall/],
  ])("with a bad choice is bad input: %s", (rule, message) => {
    expect(() => solveBest(game(rule))).toThrow(message);
    expect(() => solveBest(game(rule))).toThrow(InputError);
  });

  test("that chooses without an aim is told to give one", () => {
    const scenario = programOf({ metrics: { x: kit.mean("x") }, rule: (dice) => dice.choose(2) });
    expect(() => solveTrial(scenario, { inputs: {}, rules: {} }, false)).toThrow(/give the scenario aims/);
  });
});

describe("a fight's best play", () => {
  const { fight } = scenarios;
  const small = { foes: 3, htk: 9, divider: 1, density: 2, maxRisk: 0.02 };

  test("with every choice held is fixed play, run for run", () => {
    const inputs = { darkEgo: 10, area: 2, tier: 1, quick: false, buyFrames: false };
    const [best, fixed] = ["best", "fixed"].map((play) => {
      const trial = { inputs: bestCell(fight, { preset: "gang", inputs, play }), rules: {} };
      return samplerFor(fight, "tables")({ trial, from: 0, to: 2000 }, 1).tally;
    });
    expect(best).toEqual(fixed);
  });

  test.each([
    ["tables", fight, { preset: "gang", inputs: { darkEgo: 7 } }, {}],
    ["faces", fight, { preset: "gang", inputs: { darkEgo: 7, htk: 5 } }, { "blast.refundOverkill": true }],
    ["faces", scenarios.scene, { inputs: { need: 20, calls: 2 } }, {}],
  ])("is sampled by %s as it is solved, as a scene's is: %#", (mode, scenario, request, rules) => {
    const trial = { inputs: bestCell(scenario, request, rules), rules };
    const { tally } = samplerFor(scenario, mode)({ trial, from: 0, to: 20_000 }, 1);
    const { metrics } = summarise(scenario, trial, tally, 20_000, false);
    const { exact } = solveTrial(scenario, trial, false);
    for (const [name, { estimate, low, high }] of Object.entries(metrics))
      expect(Math.abs(estimate - exact[name]), name).toBeLessThan(1.1 * (high - low));
  });

  test("is the same whatever was solved before", () => {
    const at = (htk, ego) => solveBest({ ...fight }, { preset: "gang", inputs: { htk, ego } });
    const alone = at(11, 14);
    for (const ego of [2, 30, 8]) at(11, ego);
    expect(at(11, 14)).toEqual(alone);
  });

  test("is told choice by choice", () => {
    const trial = { inputs: bestCell(fight, { preset: "crowd", aim: "clearedInRoundOne" }), rules: {} };
    const { lines } = tellRun(fight, trial, {
      seed: 1,
      dice: "faces",
      run: 0,
      faces: [9, 10, 1, 2, ...Array(13).fill(7)],
    });
    expect(lines.filter((line) => line.includes("chooses")).slice(0, 3)).toEqual([
      "The player chooses Dark Ego: 13.",
      "The player chooses area: 32.",
      "The player chooses tier: 5.",
    ]);
  });

  test("lists its openings by the points won", () => {
    const rules = { "blast.refundVictims": 10, "blast.areaDoublingCost": 25 };
    const { play, exact } = solveBest(fight, { preset: "crowd", aim: "clearedInRoundOne" }, rules);
    expect(play.openings.find(({ wins }) => wins > 0)).toMatchObject({ from: 125, choices: { area: 32, tier: 1 } });
    expect(play.openings.reduce((sum, { wins }) => sum + wins, 0)).toBeCloseTo(exact.clearedInRoundOne, 3);
  });

  test("goes thousands of blasts deep without running out of stack", () => {
    const inputs = { foes: 3000, htk: 2, divider: 1, targets: 1, area: 0, darkEgo: 5, quick: true, buyFrames: true };
    const rules = { "blast.hitChance": 1, "blast.refundShare": 10, "prices.frame": 0 };
    const { play } = settle(fight, bestCell(fight, { inputs }, rules), rules);
    expect(play()).toMatchObject({ optimal: true, plan: { tier: 1 } });
  });

  test("finds a win that only the rarest calls allow", () => {
    const request = { preset: "villain", inputs: { darkEgo: 10 } };
    const [best, fixed] = ["best", "fixed"].map(
      (play) => solveBest(fight, { ...request, play }, { "blast.tierCost": 100 }).exact.cleared,
    );
    expect(fixed).toBeGreaterThan(1e-10);
    expect(best).toBeGreaterThanOrEqual(fixed);
  });

  test("makes no call where none is within the risk", () =>
    expect(solveBest(fight, { inputs: { ...small, maxRisk: 0.001 } }).exact).toMatchObject({
      catastrophe: 0,
      cleared: 0,
      blasts: 0,
    }));
});

describe("a grid under best play", () => {
  const { fight, darkpower, scene, sleep } = scenarios;

  test("leaves free choices out, and holds those given", () => {
    const cell = bestCell(fight, { preset: "crowd", inputs: { tier: 2 } });
    expect(cell).toMatchObject({ tier: 2, density: 1.6, aim: "cleared" });
    for (const name of ["darkEgo", "area", "targets", "quick", "buyFrames"]) expect(cell).not.toHaveProperty(name);
  });
  test("holds the area where the targets are given", () =>
    expect(bestCell(fight, { preset: "crowd", inputs: { targets: 9 } })).toMatchObject({ area: 8, targets: 9 }));
  test.each([
    [2, 1],
    [8, 25],
    [32, 409],
  ])("catches, over %i m of a crowd, %i", (area, targets) =>
    expect(bestCell(fight, { play: "fixed", preset: "crowd", inputs: { area } }).targets).toBe(targets),
  );
  test("floors a density as decimals do", () =>
    expect(
      ["1/16", "0.1249999999"].map(
        (density) => bestCell(fight, { play: "fixed", preset: "crowd", inputs: { area: 16, density } }).targets,
      ),
    ).toEqual([4, 7]));
  test("aims at enough points where there is a need, and otherwise at the most", () =>
    expect([bestCell(darkpower, { inputs: { need: 9 } }).aim, bestCell(darkpower).aim]).toEqual(["enough", "points"]));
  test.each([
    [sleep, {}, /nothing for a player to choose in sleep/],
    [fight, { aim: "blasts" }, /not a known aim of fight/],
    [scene, {}, /so give need/],
    [fight, { play: "fixed", inputs: { maxRisk: 0.1 } }, /belongs to best play/],
  ])("refuses what cannot be played: %#", (scenario, request, message) =>
    expect(() => bestCell(scenario, request)).toThrow(message),
  );
});
