import { AGAIN, type Dice } from "../../dice/dice.ts";
import { playerWith } from "../../engine/tactics.ts";
import { entryOf, memo } from "../../memo.ts";
import { chance, total } from "../../metric.ts";
import { scenario } from "../../scenario.ts";
import { duration, whole } from "../../values/kinds.ts";
import { caller, DARK_EGOS, maxRisk, need } from "../inputs.ts";
import { callKeys, decayKeys } from "../keys.ts";
import { allowedCalls, type CallOptions, callsOf, chooseCall } from "../rules/call-choice.ts";
import { type Call, CATASTROPHE, reward } from "../rules/call.ts";
import { check, HERO_POINT_SPENT, heroPointStock } from "../rules/check.ts";
import { afterRest } from "../rules/growth.ts";

const MOST_CALLS = 100;

const SURVIVED = 0;
const ENOUGH = 1;

interface Scene {
  calls: Call[];
  maxRisk: number | undefined;
  rise: number;
  gap: number;
  decay: number;
  /** Every call, for a hero who accepts any risk. */
  always: CallOptions | undefined;
  /** The calls within the risk, by growth and whether there is a hero point. */
  allowed: Map<number, CallOptions>;
}

/** `missing` is the points still needed, and Infinity for a hero who calls on regardless. */
type Progress = { callsLeft: number; growth: number; heroPoints: number; missing: number };

const optionsOf = (scene: Scene, { growth, heroPoints }: Progress): CallOptions =>
  entryOf(scene.allowed, 2 * growth + Number(heroPoints > 0), () =>
    allowedCalls(scene.calls, growth, heroPoints > 0, scene.maxRisk),
  );

function nextCall(dice: Dice, scene: Scene, hero: Progress): number {
  if (hero.missing === 0) return ENOUGH;
  dice.tell("Calls left: {}.", hero.callsLeft--);
  const call = chooseCall(dice, scene.always ?? optionsOf(scene, hero));
  if (call) {
    const verdict = check(dice, call.check, call.ego, call.darkEgo, hero.growth, hero.heroPoints > 0);
    if (verdict >= HERO_POINT_SPENT) hero.heroPoints--;
    const points = reward(dice, call.prize, verdict, dice.weighing && hero.missing);
    if (points === CATASTROPHE) return CATASTROPHE;
    dice.count("points", Math.max(0, points));
    if (points >= hero.missing) return ENOUGH;
    if (points > 0) hero.missing -= points;
    hero.growth += scene.rise;
  }
  hero.growth = afterRest(hero.growth, scene.gap, scene.decay);
  return hero.callsLeft > 0 ? AGAIN : SURVIVED;
}

// Cells that differ only in where the hero starts get the same settings, and so share the solver's work.
const sceneOf = memo((calls: Call[], risk: number | undefined, rise: number, gap: number, decay: number): Scene => ({
  calls,
  maxRisk: risk,
  rise,
  gap,
  decay,
  always: risk === undefined ? allowedCalls(calls, 0, false) : undefined,
  allowed: new Map(),
}));

export default scenario({
  name: "scene",
  about: "Repeated calls in one scene, with growth rising and decaying",
  inputs: {
    ego: { ...caller.ego, values: "9,12,15" },
    darkEgo: { ...caller.darkEgo, values: "2,5,10", choice: true },
    growth: { ...caller.growth, about: "growth before the first call", values: 0 },
    level: { ...caller.level, values: 1 },
    heroPoints: { ...caller.heroPoints, values: "0,1,3" },
    calls: {
      kind: whole(1, MOST_CALLS),
      label: "calls",
      words: "{} call(s)",
      about: "calls in the scene",
      values: "1..8",
      typical: 4,
      ought: { catastrophe: "rise" },
    },
    gap: {
      kind: duration(),
      label: "minutes between calls",
      words: "{} minute(s) apart",
      values: "10,30,60,120",
      typical: 10,
      ought: { catastrophe: "fall" },
    },
    need: { ...need, about: "points wanted; the hero stops calling as soon as they add up to this" },
    maxRisk,
  },
  keys: { ...callKeys, ...decayKeys },
  metrics: {
    catastrophe: chance("catastrophe", (end) => end === CATASTROPHE),
    points: total("points won in the scene", "points"),
    enough: { ...chance("enough points", (end) => end === ENOUGH), needs: "need" },
  },
  aims: { enough: "most" },
  setup: (inputs, rules) => ({
    scene: sceneOf(
      callsOf({ ...inputs, growth: 0, heroPoints: 0 }, rules),
      inputs.maxRisk,
      rules["growth.perCall"],
      inputs.gap - (inputs.gap % 60),
      rules["growth.decayPerHour"],
    ),
    calls: inputs.calls,
    growth: inputs.growth,
    heroPoints: heroPointStock(inputs.heroPoints),
    need: inputs.need ?? Infinity,
  }),
  rule: (dice, { scene, calls, growth, heroPoints, need: missing }) =>
    dice.repeat(nextCall, scene, { callsLeft: calls, growth, heroPoints, missing }),
  pruning: {
    pointsIn: (hero: Progress) => need.kind.max - hero.missing,
    // Hero points beyond the calls left are never spent.
    rowOf: (_: Scene, { callsLeft, growth, heroPoints }: Progress) =>
      (growth * (MOST_CALLS + 1) + callsLeft) * (MOST_CALLS + 1) + Math.min(heroPoints, callsLeft),
  },
  opensOn: "missing",
  tactics: (inputs) => [playerWith({ darkEgo: DARK_EGOS }, inputs)],
});
