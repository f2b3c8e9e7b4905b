import { DARK_EGOS } from "../../../sim/darkpower/inputs.ts";
import darkpower from "../../../sim/darkpower/scenarios/darkpower.ts";
import type { Rules } from "../../../sim/rules/key.ts";
import { oddsOf, solved } from "../../phone/odds.ts";

export type HeroAtTable = { ego: number; level: number; growth: number; heroPoints: number | "always" };

export interface CallOdds {
  darkEgo: number;
  /** The chance of catastrophe. */
  risk: number;
  /** The chance of the points needed. */
  enough: number;
  /** The mean over all calls, and over those that succeed. */
  points: number;
  pointsOnSuccess: number;
}

export function callOf(
  { ego, level, growth, heroPoints }: HeroAtTable,
  darkEgo: number,
  need: number,
  rules: Rules,
): CallOdds {
  const odds = oddsOf(darkpower, { ego, darkEgo, growth, level, heroPoints, need }, rules);
  return {
    darkEgo,
    risk: odds.catastrophe,
    enough: odds.enough,
    points: odds.points,
    pointsOnSuccess: odds.pointsOnSuccess,
  };
}

/** A hero's odds at each Dark Ego. */
export const callsOf = (hero: HeroAtTable, need: number, rules: Rules): CallOdds[] =>
  DARK_EGOS.map((darkEgo) => callOf(hero, darkEgo, need, rules));

/** The Dark Ego of best play, for the points needed or else the most points. None if no call within the risk helps. */
export function bestDarkEgo(
  { ego, level, growth, heroPoints }: HeroAtTable,
  need: number,
  maxRisk: number,
  rules: Rules,
): number | undefined {
  const aim = need > 0 ? "enough" : "points";
  const { exact, play } = solved(darkpower, { ego, growth, level, heroPoints, need, maxRisk, aim }, rules);
  return exact[aim] ? Number(play?.plan.darkEgo) : undefined;
}

export const levelWords = (level: number): string => `level ${level === 0.5 ? "½" : level}`;
