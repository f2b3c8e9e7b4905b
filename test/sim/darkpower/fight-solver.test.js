import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { LIMITS } from "../../../sim/darkpower/fight/solver/areas.ts";
import { chernoffBound } from "../../../sim/darkpower/fight/solver/chernoff.ts";
import { FightWork } from "../../../sim/darkpower/fight/solver/fight-work.ts";
import { optionsFor } from "../../../sim/darkpower/fight/solver/options.ts";
import { Steps } from "../../../sim/darkpower/fight/solver/steps.ts";
import { leadOf, sharedWorkOf, solveAim } from "../../../sim/engine/aim-value.ts";
import { isQuickToSolve } from "../../../sim/engine/best/policy.ts";
import { countersFor } from "../../../sim/engine/counters.ts";
import { solveSettled, solveTrial } from "../../../sim/engine/exact.ts";
import { buildGrid } from "../../../sim/engine/grid.ts";
import { settle } from "../../../sim/engine/settle.ts";
import { FLOW } from "../../../sim/engine/solver/own-flow.ts";
import { settingsOf } from "../../../sim/engine/trial.ts";
import { TooBigToSolve } from "../../../sim/errors.ts";
import { scenarios } from "../../../sim/games.ts";
import { play } from "../../helpers.js";

const { fight } = scenarios;
const trialOf = (request, rules = {}) => ({ inputs: buildGrid(fight, request, rules).cells[0], rules });
const best = (request, rules) => trialOf({ play: "best", ...request }, rules);
const aimOf = (trial) => solveAim(fight, trial).exact[trial.inputs.aim];
const expectSame = (values, wanted) => {
  for (const name in wanted) expect(values[name], name).toBeCloseTo(wanted[name], 8);
};

// Exact values worked out apart from this project.
const references = JSON.parse(readFileSync(new URL("../../reference/audit.json", import.meta.url), "utf8"));

test.each(references)(
  "$scenario matches the reference under $set $options",
  ({ scenario: name, inputs, set, options, expect: cells }) => {
    const scenario = scenarios[name];
    const optionOf = (flag) => (options.includes(flag) ? options[options.indexOf(flag) + 1] : undefined);
    for (const cell of cells) {
      const request = { inputs: { ...inputs, ...cell.inputs }, aim: optionOf("--aim"), preset: optionOf("--preset") };
      expectSame(
        solveTrial(scenario, { inputs: buildGrid(scenario, request, set).cells[0], rules: set }, false).exact,
        cell.metrics,
      );
    }
  },
);

const maybe = (...values) => fc.constantFrom(undefined, undefined, ...values);
const defined = (values) => Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));

// Few points and small prices keep brute force quick, and still leave every choice in play.
const smallRules = fc
  .record({
    "blast.tierCost": fc.constantFrom(3, 4, 6),
    "blast.quickCost": fc.constantFrom(0, 1, 3),
    "blast.areaCost": fc.constantFrom(0, 2),
    "blast.areaDoublingCost": fc.constantFrom(1, 4),
    "prices.frame": fc.constantFrom(0, 3, 5),
    "blast.baseDamage": fc.constantFrom("1d3", "1d2", "1d3-1"),
    "blast.hitChance": fc.constantFrom(0.5, 0.8, 1),
    "blast.hitChancePerTier": fc.constantFrom(0, 0.25),
    "points.drain": fc.constantFrom("1d3", "1d2-1", 0, 6),
    "round.frames": maybe(2, 3),
    "blast.refundShare": maybe(0, 1),
    "blast.refundOverkill": maybe(true),
    "blast.refundCap": maybe(0, 1),
    "blast.refundVictims": maybe(1, 2),
    "blast.extraVictimCost": maybe(1, 2),
    "blast.refundLimit": maybe(1, 3, 5),
    "blast.freeVictims": maybe(0, 1, 3),
    "check.catastropheLead": maybe(3),
    "check.secondChance": maybe(true),
    "blast.maxArea": maybe(0, 2),
    "blast.cost": maybe("usual * 2^earlier", "usual - earlier", "usual + victims", "abs(12 - usual) + 2 * level"),
    "blast.damage": maybe("usual * 2 / (victims + 1)", "tier == 2 ? 9 : usual"),
    "blast.refund": maybe("min(usual, cost - earlier)", "min(usual + tier - 1, 4)"),
  })
  // Brute force would never end on free frames that are counted, or on overkill that pays for itself.
  .filter((rules) => rules["prices.frame"] > 2 || !JSON.stringify(rules).includes("earlier"))
  .filter((rules) => !rules["blast.refundOverkill"] || rules["blast.refundShare"] !== 1)
  .map((rules) => ({ ...defined(rules), "points.sides": 3, "points.bonusDiceChain": false, "check.roll": "1d6" }));

const smallInputs = fc
  .record({
    foes: fc.integer({ min: 1, max: 7 }),
    htk: fc.integer({ min: 1, max: 5 }),
    divider: fc.constantFrom(1, 3),
    density: fc.constantFrom(0, 1, 2.5),
    level: fc.constantFrom(0.5, 2),
    ego: fc.constant(8),
    darkEgo: fc.constantFrom(3, 4),
    tier: maybe(2),
    quick: maybe(false, true),
    buyFrames: maybe(false, true),
  })
  .map(defined);

const aims = fc.constantFrom("cleared", "clearedInRoundOne");

/** A settled cell whose loops go through the general flow. */
function withoutOwnFlow({ settings: policy, ...cell }) {
  const plain = new Map();
  const loopPolicy = (loop) => {
    if (!plain.has(loop.settings)) plain.set(loop.settings, { ...policy.loopPolicy(loop), [FLOW]: undefined });
    return plain.get(loop.settings);
  };
  return { ...cell, settings: { ...policy, loopPolicy } };
}

describe("small random fights", () => {
  const bruteForce = { ...fight, solver: undefined, tactics: undefined };

  test("are solved as trying every option in every state solves them, and played so by the rule", () => {
    let open = 0;
    const property = (inputs, rules, aim) => {
      const trial = best({ inputs, aim }, rules);
      const wanted = settle(bruteForce, trial.inputs, rules).settings.worth;
      if (wanted > 0.01 && wanted < 0.8) open++;
      expect(aimOf(trial)).toBeCloseTo(wanted, 9);
      const cell = settle(fight, trial.inputs, rules);
      const { exact } = solveSettled(fight, trial.inputs, { ...cell, play: undefined });
      expect(exact[aim]).toBeCloseTo(wanted, 9);

      expectSame(solveSettled(fight, trial.inputs, { ...withoutOwnFlow(cell), play: undefined }).exact, exact);
    };
    fc.assert(fc.property(smallInputs, smallRules, aims, property), { endOnFailure: true, seed: 1, numRuns: 150 });
    expect(open).toBeGreaterThan(40);
  });
});

test("small fixed fights have the figures and the distributions that the general solver gives them", () => {
  const tactics = fc.record({ tier: fc.constantFrom(1, 2), quick: fc.boolean(), buyFrames: fc.boolean() });
  let flowed = 0;
  const property = (given, tactic, rules) => {
    const { inputs } = trialOf({ inputs: { ...given, ...tactic, area: rules["blast.maxArea"] ?? 2 } }, rules);
    const settings = settingsOf(fight, inputs, rules);
    if (settings.battles[0][FLOW]) flowed++;
    const plain = { ...settings, battles: [{ ...settings.battles[0], [FLOW]: undefined }] };
    const [own, general] = [settings, plain].map((each) =>
      solveSettled(fight, inputs, { rule: fight.rule, settings: each }, "distributions"),
    );
    expectSame(own.exact, general.exact);
    for (const name of ["blasts", "pointsLeft", "growthGained"]) {
      const [found, wanted] = [own, general].map(({ histograms: { [name]: odds } }) =>
        Object.fromEntries(odds.values.map((value, i) => [value, odds.weights[i]]).filter(([, odd]) => odd > 1e-9)),
      );
      expectSame(found, wanted);
    }
  };
  fc.assert(fc.property(smallInputs, tactics, smallRules, property), { seed: 1, numRuns: 80 });
  expect(flowed).toBeGreaterThan(20);
});

describe("many ranks", () => {
  const general = { ...fight, solver: undefined };
  const few = { "points.bonusDiceChain": false, "blast.baseDamage": "1d3" };

  test.each([
    ["cleared", 20 * 10 + 9 * 8],
    ["clearedInRoundOne", 20 * 10 + 36 * 15],
  ])("are bounded at 1 where the points are just enough to be %s, and far lower where they are not", (aim, needed) => {
    const rules = { "blast.hitChance": 1, "blast.refundShare": 0, "points.drain": 8 };
    const { inputs } = best({ aim, inputs: { foes: 20, htk: 2, divider: 1, area: 0, tier: 1, quick: false } }, rules);
    const steps = new Steps(settingsOf(fight, inputs, rules).battles[0], countersFor(fight), new FightWork(LIMITS));
    const bound = chernoffBound({ steps, options: optionsFor(steps), inRoundOne: aim !== "cleared", mostEarlier: 0 });
    expect(bound(needed)).toBeCloseTo(1, 9);
    expect(bound(needed - 60)).toBeLessThan(1e-6);
  });

  test.each([
    [
      "a cap that a quick blast's cost lifts",
      { foes: 4, htk: 2, area: 0, tier: 1, quick: undefined },
      { "blast.refundShare": 10, "blast.refundCap": 0, "blast.quickCost": 5 },
      "clearedInRoundOne",
    ],
    [
      "refunds that run away",
      { foes: 720, htk: 3, density: 24, area: 2, tier: 1 },
      { "blast.refundCap": 9, "blast.hitChance": 0.75 },
      "cleared",
    ],
    [
      "areas that lose points",
      { foes: 14, htk: 2, density: 2 },
      { "blast.tierCost": 2, "blast.areaCost": 1, "blast.areaDoublingCost": 20, "prices.frame": 1 },
      "clearedInRoundOne",
    ],
  ])("are solved as the general solver solves them, with %s", (_, inputs, rules, aim) => {
    const trial = best({ inputs: { divider: 1, darkEgo: 4, quick: false, ...inputs }, aim }, { ...few, ...rules });
    const wanted = settle(general, trial.inputs, trial.rules).settings.worth;
    expect(wanted).toBeGreaterThan(0.05);
    expect(aimOf(trial)).toBeCloseTo(wanted, 9);
  });
});

describe("a fight's tables", () => {
  const crowd = (inputs) => best({ preset: "crowd", inputs });

  test("give the villain's optimum with no slack", () =>
    expect(aimOf(best({ preset: "villain" }))).toBeCloseTo(0.692311252807, 10));

  test("are shared by heroes who differ only in the call", () => {
    const marks = [{ level: 0.5, ego: 8 }, { growth: 3, heroPoints: 0, maxRisk: 0.2 }, { level: 2 }, { foes: 100 }].map(
      (inputs) => sharedWorkOf(fight, crowd(inputs)),
    );
    expect(marks.map((mark) => marks.indexOf(mark))).toEqual([0, 0, 2, 3]);
  });

  test("are not shared by heroes whom a formula tells apart", () => {
    const [weak, strong] = [10, 20].map((ego) =>
      best({ preset: "gang", inputs: { ego, growth: ego } }, { "blast.cost": "usual + ego" }),
    );
    expect(aimOf(weak)).toBeGreaterThan(aimOf(strong) + 0.01);
  });

  test("are quick or not whatever was solved before", () => {
    const { inputs } = best({ preset: "villain", inputs: { htk: 170, level: 2 } });
    const problem = { scenario: fight, settings: settingsOf(fight, inputs, {}), aim: "cleared", inputs };
    const before = isQuickToSolve(problem);
    aimOf({ inputs, rules: {} });
    expect([before, isQuickToSolve(problem)]).toEqual([false, false]);
  });

  test("that are too big leave a fixed tactic, and the best call's success as a bound", () => {
    const refuse = () => {
      throw new TooBigToSolve("it is a test");
    };
    const solver = { ...fight.solver, solve: refuse, worth: refuse };
    const { inputs } = best({ preset: "villain", inputs: { area: 0, quick: false, buyFrames: false, darkEgo: 10 } });
    const { exact, play: found } = solveAim({ ...fight, solver }, { inputs, rules: {} });
    const call = { ego: 14, darkEgo: 10, growth: 0, level: 1, heroPoints: 1 };
    expect(found.optimal).toBe(false);
    expect(found.bound).toBeCloseTo(
      solveTrial(scenarios.darkpower, { inputs: call, rules: {} }, false).exact.success,
      11,
    );
    expect(exact.cleared).toBeLessThan(aimOf({ inputs, rules: {} }));
  });

  test("give a plan of the runs that win, however rare they are", () => {
    const rules = { "blast.refundVictims": 5, "blast.extraVictimCost": 2 };
    const { exact, play: found } = solveTrial(
      fight,
      best({ preset: "crowd", aim: "clearedInRoundOne", inputs: { foes: 130 } }, rules),
      false,
    );
    expect(exact.clearedInRoundOne).toBeLessThan(0.02);
    expect(found.plan.area).toBeGreaterThanOrEqual(16);
  });
});

describe("the widest area", () => {
  const rules = { "blast.maxArea": 4 };
  const fixed = (inputs, changes) =>
    solveTrial(fight, trialOf({ preset: "crowd", inputs: { darkEgo: 6, foes: 20, ...inputs } }, changes), false).exact;

  test("cuts a preset's area down, with the foes that it catches", () =>
    expect(fixed({}, rules)).toEqual(fixed({ area: 4 })));
  test("leaves targets that were given", () =>
    expect(fixed({ targets: 9 }, rules)).toEqual(fixed({ area: 4, targets: 9 })));
  test("forbids a wider one that was given", () => {
    expect(() => trialOf({ preset: "crowd", inputs: { area: 8 } }, rules)).toThrow(/8 m is wider than blast.maxArea/);
    expect(buildGrid(scenarios.blast, {}, rules).cells.every(({ area }) => area <= 4)).toBe(true);
  });
});

describe("a fight with Energy Blast", () => {
  const hero = { use: "energyBlast", darkEgo: 5, heroPoints: 0, foes: 2, htk: 6, divider: 2 };
  const call = (...points) => [9, 10, 1, 2, ...points];
  const [HIT, MISS] = [1, 100];

  test("shoots at one foe after another, and takes no overkill to the next", () =>
    expect(play("fight", hero, [...call(5, 5, 5, 5, 5), HIT, 6, 6, 6, MISS, HIT, 2, 2, 3, HIT, 2, 2, 2])).toMatchObject(
      { clearedInRoundOne: 1, blasts: 4, pointsLeft: 5 },
    ));

  test("buys the power again when it has run out, while the drain leaves enough", () =>
    expect(
      play("fight", hero, [...call(9, 9, 9, 9, 9), ...Array(4).fill(MISS), 5, ...Array(4).fill(MISS)]),
    ).toMatchObject({ cleared: 0, blasts: 8, pointsLeft: 0 }));

  test.each([
    [{ level: 1 }, {}],
    [
      { level: 3, darkEgo: 2 },
      { "energyBlast.store": 20, "round.frames": 3 },
    ],
    [
      { darkEgo: 1, foes: 1 },
      { "prices.newPower": 0, "blast.hitChance": 0.002, "points.drain": 0 },
    ],
    [{ darkEgo: 3 }, { "energyBlast.store": 1 }],
  ])("is solved as the general solver solves it: %j %j", (inputs, changes) => {
    const rules = { "points.bonusDiceChain": false, ...changes };
    const trial = trialOf({ inputs: { ...hero, ...inputs } }, rules);
    const settings = settingsOf(fight, trial.inputs, rules);
    const plain = { ...settings, energy: { ...settings.energy, [FLOW]: undefined } };
    const [own, general] = [settings, plain].map(
      (each) => solveSettled({ ...fight, mostStates: 1e6 }, trial.inputs, { rule: fight.rule, settings: each }).exact,
    );
    expect(general.cleared).toBeTypeOf("number");
    expectSame(own, general);
  });

  test("is played best at the Dark Ego that clears most often", () => {
    const request = { preset: "villain", inputs: { use: "energyBlast", htk: 25 } };
    const { exact, play: found } = solveTrial(fight, best(request), false);
    const each = buildGrid(fight, { ...request, inputs: { ...request.inputs, darkEgo: "1..20" } }, {}).cells.map(
      (inputs) => solveTrial(fight, { inputs, rules: {} }, false).exact.cleared,
    );
    expect([exact.cleared, found.plan.darkEgo]).toEqual([Math.max(...each), each.indexOf(Math.max(...each)) + 1]);
  });
});

describe("the tables of a higher level and a bolder call", () => {
  const gang = (inputs, rules) => best({ preset: "gang", inputs: { foes: 4, htk: 12, ...inputs } }, rules);

  test.each([{}, { "blast.cost": "usual + level" }, { "points.multiplier": "5 - level" }])(
    "give a lower one's aim as its own do, under %j",
    (rules) => {
      for (const inputs of [{ level: 0.5, darkEgo: 4 }, { level: 2 }, { level: 3, darkEgo: 2 }]) {
        const trial = gang(inputs, rules);
        const lead = leadOf(fight, trial, [trial, gang({ level: 3 }, rules)]).inputs;
        expect([lead.level, lead.darkEgo]).toEqual([3, undefined]);
        expect(solveAim(fight, trial, lead).exact.cleared).toBeCloseTo(aimOf(trial), 10);
      }
    },
  );
});

describe("a fight's size", () => {
  const attempt = (inputs) => {
    const trial = best({ preset: "villain", inputs });
    return fight.solver.solve(settingsOf(fight, trial.inputs, {}), "cleared", countersFor(fight));
  };

  test("is no matter where the foe is far beyond any hero", () => expect(attempt({ htk: 100_000 }).worth).toBe(0));

  test("is told long before the limit is reached", () => {
    const spent = vi.spyOn(FightWork.prototype, "foresee");
    expect(() => attempt({ htk: 3000, level: 20 })).toThrow(TooBigToSolve);
    expect(spent.mock.contexts[0].moves).toBeLessThan(LIMITS.mostWork / 20);
    spent.mockRestore();
  });
});
