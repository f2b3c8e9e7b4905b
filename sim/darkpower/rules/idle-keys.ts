// Which of the blast's keys a case never feels. A search over rulesets then need not solve it again for each value.
import { type BlastRules, areaAllowed, freeVictimsIn } from "./blast-choice.ts";
import { mostRefunded } from "./blast-limits.ts";

export interface BlastScope {
  /** The widest area that the hero might want, and the most victims that it could catch. */
  widest: number;
  victims: number;
  htk: number;
}

/** The keys that can all be put back to their defaults without changing any blast. */
export function idleBlastKeys({ widest, victims, htk }: BlastScope, rules: BlastRules): string[] {
  const area = areaAllowed(widest, rules);
  const most = area > 0 ? victims : 1;
  const mostRefund = mostRefunded(most * htk, rules);
  const covers = (limit: number | "none", amount: number): boolean => limit === "none" || limit >= amount;
  const allFree = area === 0 || rules["blast.extraVictimCost"] === 0 || covers(freeVictimsIn(rules), most);
  const idle = {
    "blast.extraVictimCost": allFree,
    "blast.freeVictims": allFree,
    "blast.refundVictims": covers(rules["blast.refundVictims"], most),
    "blast.areaDoublingCost": area <= 2,
    "blast.maxArea": area === widest,
    "blast.refundLimit": covers(rules["blast.refundLimit"], mostRefund),
    "blast.refundCap": covers(rules["blast.refundCap"], mostRefund),
  };
  return Object.entries(idle).flatMap(([key, isIdle]) => (isIdle ? key : []));
}

/** The counts of victims past which one more costs more, or refunds nothing. */
export const victimThresholds = (rules: BlastRules): number[] =>
  [...new Set([freeVictimsIn(rules), rules["blast.refundVictims"]])].filter((count) => count !== "none");
