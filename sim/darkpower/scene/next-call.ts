// One call of a scene, with the rest that follows it.
import { AGAIN, type Dice } from "../../dice/dice.ts";
import { entryOf } from "../../memo.ts";
import { allowedCalls, type CallOptions, chooseCall } from "../rules/call-choice.ts";
import { type Call, CATASTROPHE, reward } from "../rules/call.ts";
import { check, HERO_POINT_SPENT } from "../rules/check.ts";
import { afterRest } from "../rules/growth.ts";

const SURVIVED = 0;
export const ENOUGH = 1;

export interface Scene {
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
export type SceneState = { callsLeft: number; growth: number; heroPoints: number; missing: number };

export const callOptionsOf = (scene: Scene, { growth, heroPoints }: Omit<SceneState, "missing">): CallOptions =>
  scene.always ??
  entryOf(scene.allowed, 2 * growth + Number(heroPoints > 0), () =>
    allowedCalls(scene.calls, growth, heroPoints > 0, scene.maxRisk),
  );

export function nextCall(dice: Dice, scene: Scene, hero: SceneState): number {
  if (hero.missing === 0) return ENOUGH;
  dice.tell("Calls left: {}.", hero.callsLeft);
  const call = chooseCall(dice, callOptionsOf(scene, hero));
  hero.callsLeft--;
  if (call) {
    const verdict = check(dice, call.check, call.ego, call.darkEgo, hero.growth, hero.heroPoints > 0);
    if (verdict >= HERO_POINT_SPENT) hero.heroPoints--;
    const points = reward(dice, call.prize, verdict);
    if (points === CATASTROPHE) return CATASTROPHE;
    dice.count("points", Math.max(0, points));
    if (points >= hero.missing) return ENOUGH;
    if (points > 0) hero.missing -= points;
    hero.growth += scene.rise;
  }
  hero.growth = afterRest(hero.growth, scene.gap, scene.decay);
  return hero.callsLeft > 0 ? AGAIN : SURVIVED;
}
