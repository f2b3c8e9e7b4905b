import * as fc from "fast-check";
import { expect, test } from "vitest";
import { solveSettled } from "../../../sim/engine/exact.ts";
import { settle } from "../../../sim/engine/settle.ts";
import { FLOW } from "../../../sim/engine/solver/own-flow.ts";
import { settingsOf } from "../../../sim/engine/trial.ts";
import { scenarios } from "../../../sim/games.ts";

const { scene } = scenarios;

const cells = fc.record({
  ego: fc.constantFrom(4, 15),
  darkEgo: fc.constantFrom(1, 3),
  growth: fc.constantFrom(0, 2),
  level: fc.constantFrom(0.5, 2),
  heroPoints: fc.constantFrom(0, 2, "always"),
  calls: fc.integer({ min: 1, max: 4 }),
  gap: fc.constantFrom(0, 120),
  need: fc.constantFrom(0, 1, 12, 35),
  maxRisk: fc.constantFrom(undefined, 0.1),
});
const rulesets = fc.constantFrom(
  {},
  { "check.secondChance": true, "check.catastropheLead": 3 },
  { "points.multiplier": 0 },
);

test("a scene with a need is solved as the general solver solves it", () => {
  const property = (inputs, rules) => {
    const settings = settingsOf(scene, inputs, rules);
    const plain = { ...settings, scene: { ...settings.scene, [FLOW]: undefined } };
    const [own, general] = [settings, plain].map(
      (each) => solveSettled(scene, inputs, { rule: scene.rule, settings: each }).exact,
    );
    expect(settings.scene[FLOW]).toBeDefined();
    for (const name of ["catastrophe", "points", "enough"]) expect(own[name], name).toBeCloseTo(general[name], 9);
  };
  fc.assert(fc.property(cells, rulesets, property), { seed: 1, numRuns: 60 });
});

test("a scene's best play is what trying every call in every state finds, and the rule plays it so", () => {
  const bruteForce = { ...scene, solver: undefined, tactics: undefined };
  const property = ({ darkEgo: _free, ...held }, changes) => {
    const inputs = { ...held, calls: Math.min(3, held.calls), need: 2 * held.need, aim: "enough" };
    const rules = { ...changes, "points.sides": 2, "points.bonusDiceChain": false };
    const [own, general] = [scene, bruteForce].map((each) => settle(each, inputs, rules));
    expect(own.settings.worth).toBeCloseTo(general.settings.worth, 9);
    const { settings: policy } = own;
    const loopPolicy = (loop) => ({ ...policy.loopPolicy(loop), [FLOW]: undefined });
    const byRule = { ...own, settings: { ...policy, loopPolicy: loopPolicy } };
    const [wanted, ...found] = [general, own, byRule].map(
      (cell) => solveSettled(scene, inputs, { ...cell, play: undefined }).exact,
    );
    for (const exact of found)
      for (const name of ["catastrophe", "points", "enough"]) expect(exact[name], name).toBeCloseTo(wanted[name], 8);
  };
  // Only the double points of a fumble can meet this need.
  const byFumble = { ego: 15, growth: 0, level: 1, heroPoints: 0, calls: 1, gap: 0, need: 45 };
  fc.assert(fc.property(cells, rulesets, property), { seed: 1, numRuns: 30, examples: [[byFumble, {}]] });
});
