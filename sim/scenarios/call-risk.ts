import type { Dice } from "../dice/dice.ts";
import { oddsOf } from "../engine/solver/solve.ts";
import type { Call } from "../rules/darkpower/call.ts";
import { check, endOf, LOST } from "../rules/darkpower/check.ts";

const loses = (dice: Dice, call: Call, growth: number, heroPoints: number): number =>
  Number(endOf(check(dice, call.check, call.ego, call.darkEgo, growth, heroPoints > 0)) === LOST);

/** Whether the chance that this call ends in a catastrophe is at most `maxRisk`. */
export function withinRisk(call: Call, growth: number, hasHeroPoint: boolean, maxRisk: number | undefined): boolean {
  if (maxRisk === undefined) return true;
  const { values, weights } = oddsOf(loses, call, growth, Number(hasHeroPoint));
  // A risk of exactly the limit may come out a rounding error above it.
  return (weights[values.indexOf(1)] ?? 0) <= maxRisk * (1 + 1e-12);
}
