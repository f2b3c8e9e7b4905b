// What a hero asks of a blast, what the rules allow of it, and what it costs.
import { formulasOf, type KeyFormula } from "../../rules/formula-key.ts";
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

/** All that decides what a blast costs. */
export interface Pricing {
  tier: number;
  area: number;
  quick: boolean;
  lineOfSight: boolean;
  /** The usual cost, before any victims are paid for. */
  baseCost: number;
  extraVictimCost: number;
  freeVictims: number;
  costFormula: KeyFormula | undefined;
}

// A cost that doubles with each blast soon passes any limit, and then it is enough that nobody can pay it.
const costFormula = formulasOf(blastKeys, "blast.cost", 2 * BILLION);
export const damageFormula = formulasOf(blastKeys, "blast.damage");
export const refundFormula = formulasOf(blastKeys, "blast.refund");

function baseCost({ tier, area, quick, lineOfSight }: BlastChoice, rules: BlastRules): number {
  const areaCost =
    area > 0 ? rules["blast.areaCost"] + (Math.round(Math.log2(area)) - 1) * rules["blast.areaDoublingCost"] : 0;
  return (
    tier * rules["blast.tierCost"] +
    areaCost +
    (quick ? rules["blast.quickCost"] : 0) +
    (lineOfSight ? rules["blast.lineOfSightCost"] : 0)
  );
}

export const reachOf = ({ area, targets }: BlastChoice): number => (area > 0 ? targets : 1);

export const casterOf = ({
  level = USUAL_CASTER.level,
  ego = USUAL_CASTER.ego,
}: Partial<BlastChoice>): typeof USUAL_CASTER => ({ level, ego });

/** The caster as far as the formulas ask, so that casters who fire the same blasts can share the work on them. */
export function casterIn(
  { level, ego }: typeof USUAL_CASTER,
  rules: BlastRules,
): Record<"level" | "ego", number | undefined> {
  const used = (name: string): boolean =>
    [costFormula, damageFormula, refundFormula].some((formula) => formula(rules)?.uses(name));
  return { level: used("level") ? level : undefined, ego: used("ego") ? ego : undefined };
}

export function pricingOf(choice: BlastChoice, rules: BlastRules): Pricing {
  const { tier, area, quick, lineOfSight = false } = choice;
  const free = rules["blast.freeVictims"] === "refunded" ? rules["blast.refundVictims"] : rules["blast.freeVictims"];
  return {
    tier,
    area,
    quick,
    lineOfSight,
    baseCost: baseCost(choice, rules),
    extraVictimCost: area > 0 && free !== "none" ? rules["blast.extraVictimCost"] : 0,
    freeVictims: free === "none" ? 0 : free,
    costFormula: costFormula(rules)?.given(casterOf(choice)),
  };
}

export function costBy(pricing: Pricing, earlier: number, victims: number): number {
  const { tier, area, quick, lineOfSight, costFormula: formula } = pricing;
  const usual = pricing.baseCost + pricing.extraVictimCost * Math.max(0, victims - pricing.freeVictims);
  return formula?.at(usual, tier, area, Number(quick), Number(lineOfSight), earlier, victims) ?? usual;
}

/** The cost of a round's first blast, without the work of `blastFrom`. */
export const blastCost = (choice: BlastChoice, rules: BlastRules): number =>
  costBy(pricingOf(choice, rules), 0, reachOf(choice));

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
