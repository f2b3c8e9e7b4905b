// What a hero asks of a blast, and what the rules allow of it.
import { formulasOf } from "../../rules/formula-key.ts";
import type { RulesOf } from "../../rules/key.ts";
import { BILLION, blastKeys } from "../keys.ts";

export type BlastRules = RulesOf<typeof blastKeys>;

/** Metres that a blast carries. Further off, the caster pays for line of sight. */
export const BLAST_RANGE = 20;

export interface BlastChoice {
  tier: number;
  divider: number;
  area: number;
  targets: number;
  quick: boolean;
  lineOfSight?: boolean;
  /** The caster's, for formulas. */
  level?: number;
  ego?: number;
  /** The target's, which is taken off the hit chance of a blast without an area. */
  defence?: number;
}

/** The caster where none is named. */
export const USUAL_CASTER = { level: 1, ego: 14 };

// A cost that doubles with each blast soon passes any limit, and then it is enough that nobody can pay it.
export const costFormula = formulasOf(blastKeys, "blast.cost", 2 * BILLION);
export const damageFormula = formulasOf(blastKeys, "blast.damage");
export const refundFormula = formulasOf(blastKeys, "blast.refund");

export const reachOf = ({ area, targets }: BlastChoice): number => (area > 0 ? targets : 1);

export const casterOf = ({
  level = USUAL_CASTER.level,
  ego = USUAL_CASTER.ego,
}: Partial<BlastChoice>): typeof USUAL_CASTER => ({ level, ego });

export const BLAST_FORMULAS = [costFormula, damageFormula, refundFormula];

/** The caster as far as the formulas ask, so that casters who fire the same blasts can share the work on them. */
export function casterIn(
  { level, ego }: typeof USUAL_CASTER,
  rules: BlastRules,
): Record<"level" | "ego", number | undefined> {
  const used = (name: string): boolean => BLAST_FORMULAS.some((formula) => formula(rules)?.uses(name));
  return { level: used("level") ? level : undefined, ego: used("ego") ? ego : undefined };
}

/** A limit as a number. No blast comes near the one that stands for none. */
export const limitOf = (limit: number | "none"): number => (limit === "none" ? BILLION + 1 : limit);

export const freeVictimsIn = (rules: BlastRules): number | "none" =>
  rules["blast.freeVictims"] === "refunded" ? rules["blast.refundVictims"] : rules["blast.freeVictims"];

/** The radius that is left of one that a preset or a tactic asks for. */
export function areaAllowed(area: number, rules: BlastRules): number {
  const widest = rules["blast.maxArea"];
  return widest === "none" ? area : Math.min(area, widest);
}

/** Why a radius that the user gave is forbidden, if it is. */
export const areaTooWide = (area: number, rules: BlastRules): string | undefined =>
  areaAllowed(area, rules) < area
    ? `an area of ${area} m is wider than blast.maxArea (${rules["blast.maxArea"]} m)`
    : undefined;
