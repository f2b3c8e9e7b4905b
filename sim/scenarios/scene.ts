import { AGAIN, type Dice } from "../dice/dice.ts";
import { chance, total } from "../metric.ts";
import { type Call, callFrom, CATASTROPHE, reward } from "../rules/darkpower/call.ts";
import { check, HERO_POINT_SPENT, heroPointStock } from "../rules/darkpower/check.ts";
import { afterRest } from "../rules/darkpower/growth.ts";
import { callKeys, decayKeys } from "../rules/darkpower/keys.ts";
import { scenario } from "../scenario.ts";
import { whole } from "../values/kinds.ts";
import { caller } from "./darkpower-inputs.ts";

const SURVIVED = 0;

interface Scene {
  call: Call;
  calls: number;
  heroPoints: number;
  rise: number;
  gap: number;
  decay: number;
}

function nextCall(dice: Dice, scene: Scene, hero: { calls: number; growth: number; heroPoints: number }): number {
  const { call } = scene;
  dice.tell("Call {} of {}.", ++hero.calls, scene.calls);
  const verdict = check(dice, call.check, call.ego, call.darkEgo, hero.growth, hero.heroPoints > 0);
  if (verdict >= HERO_POINT_SPENT) hero.heroPoints--;
  const points = reward(dice, call, verdict);
  if (points === CATASTROPHE) return CATASTROPHE;
  dice.count("points", Math.max(0, points));
  hero.growth = afterRest(hero.growth + scene.rise, scene.gap, scene.decay);
  return hero.calls < scene.calls ? AGAIN : SURVIVED;
}

export default scenario({
  name: "scene",
  about: "Repeated calls in one scene, with growth rising and decaying",
  inputs: {
    ego: { ...caller.ego, values: "9,12,15" },
    darkEgo: { ...caller.darkEgo, values: "2,5,10" },
    growth: { ...caller.growth, about: "growth before the first call", values: 0 },
    level: { ...caller.level, values: 1 },
    heroPoints: { ...caller.heroPoints, values: "0,1,3" },
    calls: {
      kind: whole(1, 100),
      label: "calls",
      words: "{} call(s)",
      about: "calls in the scene",
      values: "1..8",
      typical: 4,
      ought: { catastrophe: "rise" },
    },
    gap: {
      kind: whole(0, 100_000),
      label: "minutes between calls",
      words: "{} minute(s) apart",

      values: "10,30,60,120",
      typical: 10,
      ought: { catastrophe: "fall" },
    },
  },
  keys: { ...callKeys, ...decayKeys },
  metrics: {
    catastrophe: chance("catastrophe", (end) => end === CATASTROPHE),
    points: total("points won in the scene", "points"),
  },
  setup: (inputs, rules): Scene => ({
    call: callFrom(inputs, rules),
    calls: inputs.calls,
    heroPoints: heroPointStock(inputs.heroPoints),
    rise: rules["growth.perCall"],
    gap: inputs.gap,
    decay: rules["growth.decayPerHour"],
  }),
  rule: (dice, scene) =>
    dice.repeat(nextCall, scene, { calls: 0, growth: scene.call.growth, heroPoints: scene.heroPoints }),
});
