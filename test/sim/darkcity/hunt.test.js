import { describe, expect, test } from "vitest";
import { summarise } from "../../../analysis/statistics/summary.ts";
import { solveTrial } from "../../../sim/engine/exact.ts";
import { samplerFor } from "../../../sim/engine/sampler.ts";
import { scenarios } from "../../../sim/games.ts";
import { cellOf, misfit, play } from "../../helpers.js";

const solved = (name, inputs, rules = {}, detail = "values") =>
  solveTrial(scenarios[name], { inputs: cellOf(scenarios[name], inputs), rules }, detail);

function sampled(name, inputs, runs, mode = "tables") {
  const trial = { inputs: cellOf(scenarios[name], inputs), rules: {} };
  const { tally } = samplerFor(scenarios[name], mode)({ trial, from: 0, to: runs }, 3);
  return summarise(scenarios[name], trial, tally, runs, true);
}

describe("a hunt", () => {
  // One die a side, and a quarry who always hits with a vat's 3 damage, which one soak die seldom stops.
  const small = {
    strangers: 1,
    tuning: 1,
    pool: 0,
    spend: 0,
    stamina: 1,
    turns: 2,
    need: 1,
    willpower: 1,
    source: "none",
  };
  const tuner = { target: "tuner", targetDice: 1, source: "sleep" };
  const sureHit = { "hunt.hitChance": 1 };
  const [fails, works, wounded] = [
    [2, 2],
    [9, 2],
    [50, 2],
  ];

  test.each([
    ["ends at the first catch", { strangers: 3 }, [...fails, ...works], {}, { caught: 1, turnsTaken: 1 }],
    ["is over after the last turn", {}, [...fails, ...fails], {}, { caught: 0, turnsTaken: 2 }],
    ["catches a quarry that would sleep on", { need: 2, turns: 1 }, works, {}, { caught: 1 }],
    ["loses one that wakes at the end", { need: 2 }, [...works, ...fails], {}, { caught: 0, turnsTaken: 2 }],
    [
      "has no blow from a sleeper, until it wakes",
      { need: 2, turns: 3, source: "vat" },
      [...works, ...fails, ...fails, ...wounded],
      { ...sureHit, "soak.woundsToIncapacitate": 3 },
      { caught: 0, strangersDown: 1 },
    ],
    [
      "keeps the longest sleep",
      { tuning: 2, need: 3, turns: 5 },
      [9, ...works, 2, ...works, ...Array(9).fill(2)],
      {},
      { caught: 1 },
    ],
    [
      "lets two successes last six turns",
      { tuning: 2, need: 3, turns: 6 },
      [9, ...works, ...Array(15).fill(2)],
      {},
      { caught: 0 },
    ],
    [
      "lets three last it out",
      { tuning: 3, need: 4, turns: 9 },
      [9, 9, ...works, ...Array(32).fill(2)],
      {},
      { caught: 1, turnsTaken: 9 },
    ],
    [
      "takes the best of a turn's tries",
      { strangers: 3, need: 2, turns: 1 },
      [...fails, ...works, ...fails],
      {},
      { caught: 1 },
    ],
    [
      "lets a tuner cast Sleep back, with no hit roll",
      tuner,
      [...fails, 2, 5, ...Array(6).fill(4)],
      {},
      { caught: 0, strangersDown: 1, turnsTaken: 1 },
    ],
    [
      "has the Stranger resist it",
      { ...tuner, turns: 1 },
      [...fails, 2, 5, ...Array(5).fill(4), 5],
      {},
      { strangersDown: 0 },
    ],
    [
      "makes that cast harder on Earth",
      { ...tuner, turns: 1, place: "earth" },
      [...fails, 2, 5, ...Array(6).fill(4)],
      {},
      { strangersDown: 0 },
    ],
    [
      "and the Stranger's Tuning too",
      { ...tuner, turns: 1, place: "earth" },
      [...fails, 2, 6, ...Array(5).fill(4), 5],
      {},
      { strangersDown: 1 },
    ],
    ["spends what the pool has left", { pool: 3, spend: 2, willpower: 1 }, [...fails, ...fails], {}, { poolLeft: 0 }],
    ["spends once for all", { strangers: 2, pool: 5, spend: 2, turns: 1 }, [...fails, ...fails], {}, { poolLeft: 3 }],
    [
      "takes a die for three wounds",
      { tuning: 2, source: "vat" },
      [2, ...fails, ...wounded, ...works],
      sureHit,
      { caught: 1 },
    ],
    ["skips a Stranger with no dice", { source: "vat" }, [...fails, ...wounded, ...wounded], sureHit, { caught: 0 }],
    [
      "is over when nobody stands",
      { source: "vat", turns: 9 },
      [...fails, ...wounded, ...wounded, ...wounded],
      sureHit,
      { strangersDown: 1, turnsTaken: 3 },
    ],
    [
      "leaves the next Stranger unhurt",
      { strangers: 2, source: "vat" },
      [...fails, ...fails, ...wounded, ...works],
      { ...sureHit, "soak.woundsToIncapacitate": 3 },
      { caught: 1, strangersDown: 1 },
    ],
    [
      "is resisted at the unwounded Tuning",
      { tuning: 4, source: "vat" },
      [2, 2, 2, 2, 2, ...wounded, 9, 2, 2, 3],
      { ...sureHit, "sleep.resistDifficulty": "casterTuning" },
      { caught: 1 },
    ],
  ])("%s", (_, inputs, faces, rules, metrics) =>
    expect(play("hunt", { ...small, ...inputs }, faces, rules)).toMatchObject(metrics),
  );

  const known = { strangers: 2, tuning: 4, pool: 5, stamina: 2, turns: 5, need: 2, willpower: 7, strength: 3 };
  test.each([
    [{ spend: 2, source: "hose" }, [0.8614786502834, 0.003462247729028, 2.509300505833, 1.383660026558]],
    [
      { spend: 2, need: 3, willpower: 5, source: "hose" },
      [0.9246022384217, 0.001734179017833, 3.352648421989, 0.8421627169643],
    ],
    [{ ...tuner, spend: 0, need: 1, targetDice: 6 }, [0.475634654531, 0.6281261761026, 3.559833567987, 5]],
    [{ spend: 0, target: "mage", source: "dagger" }, [0.4455926194106, 0.1007407887232, 4.178428067868, 5]],
  ])("with %j has the values worked out apart from this project", (inputs, wanted) =>
    expect(Object.values(solved("hunt", { ...known, ...inputs }).exact)).toEqual(
      wanted.map((value) => expect.closeTo(value, 9)),
    ),
  );

  test.each([{ target: "mage" }, { targetDice: 0 }])("forbids casting back with %j", (inputs) =>
    expect(scenarios.hunt.forbids({ ...small, ...tuner, ...inputs }, { "tuning.poolMax": 20 })).toMatch(
      /only a quarry who is a tuner/,
    ),
  );

  test("keeps the last wound penalty past the end of its list", () => {
    const rules = { "soak.woundsToIncapacitate": 20, "soak.waterTable": "wounds", "hunt.hitChance": 1 };
    const faces = [...Array.from({ length: 6 }, () => 2), 2, ...wounded, ...works];
    expect(play("hunt", { ...small, tuning: 6, source: "vat" }, faces, rules).caught).toBe(1);
  });

  test("is played best with no more than the pool holds", () => {
    const { spend: _, ...inputs } = cellOf(scenarios.hunt, { ...known, source: "hose" });
    const { exact, play: how } = solveTrial(scenarios.hunt, { inputs: { ...inputs, aim: "caught" }, rules: {} }, false);
    expect(exact.caught).toBeCloseTo(0.8909293470451145, 9);
    expect(how.optimal).toBe(true);
  });

  test("of twelve Strangers over a hundred turns is solved", () => {
    const { exact } = solved("hunt", {
      strangers: 12,
      tuning: 1,
      turns: 100,
      need: 3,
      willpower: 9,
      pool: 20,
      source: "vat",
    });
    expect(exact.strangersDown).toBeGreaterThan(1);
  });
});

describe("the turns that a Stranger lasts", () => {
  const weakSun = { source: "sun", stamina: 5, blob: true, levels: 1 };

  test.each([{ difficulty: 7 }, { difficulty: 4 }, { difficulty: 3 }, { difficulty: 2, stamina: 20 }])(
    "at one wound a time are 7 over the chance of a wound, with %j",
    (inputs) => {
      const { exact } = solved("soak", { ...weakSun, ...inputs });
      expect((exact.turns * exact.wounds) / 7).toBeCloseTo(1, 9);
    },
  );

  test("follow from the recurrence where rare wounds differ in size", () => {
    const { exact, histograms } = solved(
      "soak",
      { ...weakSun, stamina: 12, levels: 3, difficulty: 3 },
      {},
      "distributions",
    );
    const [harmless, ...wounding] = histograms.wounds.weights;
    const turns = (left) =>
      left <= 0 ? 0 : wounding.reduce((sum, chance, i) => sum + chance * turns(left - i - 1), 1) / (1 - harmless);
    expect(harmless).toBeGreaterThan(0.98);
    expect(exact.turns / turns(7)).toBeCloseTo(1, 9);
  });

  test.each(["tables", "faces"])("are sampled by %s as they are solved, where harmless turns are skipped", (mode) => {
    const inputs = { ...weakSun, difficulty: 3 };
    const rules = {};
    const { wounds: chance } = solved("soak", inputs, rules).exact;
    const { values, weights } = sampled("soak", inputs, 5000, mode).counts.turns;
    // The seventh wound falls on turn n with a negative binomial chance.
    const odds = Array.from({ length: 5000 }, () => 0);
    odds[7] = chance ** 7;
    for (let n = 8; n < odds.length; n++) odds[n] = (odds[n - 1] * (1 - chance) * (n - 1)) / (n - 7);
    expect(chance).toBeLessThan(0.02);
    expect(
      misfit(
        odds.map((_, n) => weights[values.indexOf(n)] ?? 0),
        odds.map((each) => 5000 * each),
      ),
    ).toBeLessThan(4);
  });

  test.each([
    ["strikes once", { source: "hose" }, {}],
    ["does no damage", { source: "vat" }, { "soak.vatDamage": 0 }],
    ["wounds too rarely to tell", { ...weakSun, stamina: 20, difficulty: 2 }, { "pool.onesCancelSoak": false }],
  ])("are unknown where the source %s", (_, inputs, rules) => {
    const { exact } = solved("soak", inputs, rules);
    expect(exact).toMatchObject({ turns: null, unhurt: expect.any(Number) });
  });
});

test("1s can be left out of soak and damage rolls, but not of a resistance", () => {
  const rules = { "pool.onesCancelSoak": false };
  expect(play("soak", { source: "dagger", strength: 0, stamina: 2 }, [6, 6, 1, 6, 1], rules).wounds).toBe(1);
  expect(play("sleep", { tuning: 1, willpower: 2 }, [9, 9, 1], rules).successes).toBe(1);
});
