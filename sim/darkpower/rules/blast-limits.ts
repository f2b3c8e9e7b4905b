// Points and damage are kept within 32 bits, so a blast that could pass a billion is refused.
import { damageRoll } from "../../dice/common-rolls.ts";
import { InputError } from "../../errors.ts";
import { BILLION } from "../keys.ts";
import { type BlastChoice, type BlastRules, reachOf, refundFormula } from "./blast-choice.ts";

const TOO_LARGE = "the cost, the damage or the refunds could come to more than the limit of a billion";

export const withinBillion = (points: number): number => {
  if (points > BILLION) throw new InputError(`${TOO_LARGE}.`);
  return points;
};

/** The most that victims with so much HTK in all can refund. Infinity where only playing can tell. */
export const mostRefunded = (htk: number, rules: BlastRules): number =>
  rules["blast.refundOverkill"] || refundFormula(rules) ? Infinity : htk * rules["blast.refundShare"];

/** Why blasts at these victims cannot be worked out, if they cannot. Give the cost if it would be reported. */
export function blastTooLarge(
  choice: BlastChoice & { htk: number; foes?: number },
  rules: BlastRules,
  cost = 0,
): string | undefined {
  const mostDealt = (damageRoll(rules["blast.baseDamage"]).table.values.at(-1) ?? 0) * (choice.tier + 1);
  const counted = (choice.htk + (rules["blast.refundOverkill"] ? mostDealt : 0)) * (choice.foes ?? reachOf(choice));
  const largest = Math.max(cost, mostDealt, counted * Math.max(1, rules["blast.refundShare"]));
  return largest > BILLION ? TOO_LARGE : undefined;
}
