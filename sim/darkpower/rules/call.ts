import type { Dice } from "../../dice/dice.ts";
import type { Roll } from "../../dice/roll.ts";
import { memo } from "../../memo.ts";
import { formulasOf } from "../../rules/formula-key.ts";
import type { RulesOf } from "../../rules/key.ts";
import { callKeys } from "../keys.ts";
import {
  type CallCheck,
  check,
  checkFrom,
  egoInCheck,
  endOf,
  heroPointStock,
  LOST,
  TIED,
  WON_BY_FUMBLE,
} from "./check.ts";
import { pointDice } from "./point-dice.ts";

// A call gives the points won, or one of these.
export const CATASTROPHE = -2;
export const STALEMATE = -1;

export interface CallTerms {
  ego: number;
  darkEgo: number;
  growth: number;
  level: number;
  heroPoints: number | "always";
}

/** What a successful call brings. Calls that bring the same have the same object. */
export interface Prize {
  pointDice: Roll;
  multiplier: number;
  fumbleMultiplier: number;
}

export const mostPointsOf = ({ pointDice: { table }, multiplier, fumbleMultiplier }: Prize): number =>
  (table.values.at(-1) ?? 0) * multiplier * Math.max(1, fumbleMultiplier);

const prizeOf = memo(
  (darkEgo: number, chain: boolean, sides: number, multiplier: number, fumbleMultiplier: number): Prize => ({
    pointDice: pointDice(darkEgo, chain, sides),
    multiplier,
    fumbleMultiplier,
  }),
);

export interface Call {
  check: CallCheck;
  ego: number;
  darkEgo: number;
  growth: number;
  hasHeroPoint: boolean;
  prize: Prize;
}

/** The multiplier of points, and the rounds that points and powers last: level 0.5 counts as 1. */
export const fullLevel = (level: number): number => Math.max(1, level) | 0;

const multiplierFormula = formulasOf(callKeys, "points.multiplier");

export function callFrom(
  { ego, darkEgo, growth, level, heroPoints }: CallTerms,
  rules: RulesOf<typeof callKeys>,
): Call {
  const checkRules = checkFrom(rules, level);
  return {
    check: checkRules,
    ego: egoInCheck(checkRules, ego, level),
    darkEgo,
    growth,
    hasHeroPoint: heroPointStock(heroPoints) > 0,
    prize: prizeOf(
      darkEgo,
      rules["points.bonusDiceChain"],
      rules["points.sides"],
      multiplierFormula(rules)?.at(fullLevel(level), level) ?? fullLevel(level),
      rules["points.fumbleMultiplier"],
    ),
  };
}

/** What a verdict brings: the points won, a STALEMATE or a CATASTROPHE. */
export const reward = (dice: Dice, prize: Prize, verdict: number): number => {
  const end = endOf(verdict);
  if (end <= TIED) {
    dice.tell(end === LOST ? "Catastrophe: the Dark Power takes over." : "Stalemate: no points, and no catastrophe.");
    return end === LOST ? CATASTROPHE : STALEMATE;
  }
  const multiplier = end === WON_BY_FUMBLE ? prize.multiplier * prize.fumbleMultiplier : prize.multiplier;
  const points = dice.roll(prize.pointDice, "Success. The point dice") * multiplier;
  dice.tell("Times {}, that is {} points.", multiplier, points);
  return points;
};

export const checkOf = (dice: Dice, call: Call): number =>
  check(dice, call.check, call.ego, call.darkEgo, call.growth, call.hasHeroPoint);

export const callDarkPower = (dice: Dice, call: Call): number => reward(dice, call.prize, checkOf(dice, call));
