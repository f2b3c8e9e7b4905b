import type { Roll } from "../../dice/roll.ts";
import type { RulesOf } from "../../rules/key.ts";
import type { tuningKeys } from "../keys.ts";
import { pool } from "./pool.ts";

type TuningRules = RulesOf<typeof tuningKeys>;

export type TuningPlace = "city" | "earth";

export interface Circumstances {
  /** Where a Stranger or tuner is. Others have no Earth penalty and leave it out. */
  place?: TuningPlace;
  /** Points of the pool spent. */
  spend?: number;
  /** What the Tuning takes off, for those it helps. */
  bonus?: number;
}

export function modified(
  difficulty: number,
  { place, spend = 0, bonus = 0 }: Circumstances,
  rules: TuningRules,
): number {
  const penalty = place === "earth" ? rules["tuning.earthPenalty"] : 0;
  return difficulty + penalty - Math.min(spend + bonus, rules["tuning.maxReduction"]);
}

export const tuningRoll = (caster: Circumstances & { tuning: number }, difficulty: number, rules: TuningRules): Roll =>
  pool(caster.tuning, modified(difficulty, caster, rules), rules);
