import { lesser, times } from "../../dice/arithmetic.ts";
import { attackRoll } from "../../dice/common-rolls.ts";
import type { Dice } from "../../dice/dice.ts";
import type { Roll } from "../../dice/roll.ts";
import { parseDice } from "../../values/dice-expression.ts";
import type { RulesOf } from "../key.ts";
import type { blastKeys } from "./keys.ts";

type BlastRules = RulesOf<typeof blastKeys>;

export interface BlastChoice {
  tier: number;
  divider: number;
  area: number;
  targets: number;
  quick: boolean;
  lineOfSight?: boolean;
}

export interface Blast {
  cost: number;
  attack: Roll;
  multiplier: number;
  divider: number;
  /** The most victims it can have. */
  reach: number;
  refundShare: number;
  refundOverkill: boolean;
  refundVictims: number;
  mostRefund: number;
}

// Up to this, points fit in 32 bits and doubles give the floors of exact decimal arithmetic.
const MOST_REFUND = 1e9;

function blastCost({ tier, area, quick, lineOfSight }: BlastChoice, rules: BlastRules): number {
  const areaCost =
    area > 0 ? rules["blast.areaCost"] + (Math.round(Math.log2(area)) - 1) * rules["blast.areaDoublingCost"] : 0;
  return (
    tier * rules["blast.tierCost"] +
    areaCost +
    (quick ? rules["blast.quickCost"] : 0) +
    (lineOfSight ? rules["blast.lineOfSightCost"] : 0)
  );
}

const reachOf = ({ area, targets }: BlastChoice): number => (area > 0 ? targets : 1);

export function blastFrom(choice: BlastChoice, rules: BlastRules): Blast {
  const { tier, divider, area } = choice;
  const cost = blastCost(choice, rules);
  const hitChance =
    rules["blast.hitChance"] +
    (tier - 1) * rules["blast.hitChancePerTier"] +
    (area > 0 ? rules["blast.hitChanceArea"] : 0);
  const [cap, victims] = [rules["blast.refundCap"], rules["blast.refundVictims"]];
  return {
    cost,
    attack: attackRoll(Math.min(1, hitChance), rules["blast.baseDamage"]),
    multiplier: tier + 1,
    divider: Math.max(1, divider - tier),
    reach: reachOf(choice),
    refundShare: rules["blast.refundShare"],
    refundOverkill: rules["blast.refundOverkill"],
    refundVictims: victims === "none" ? reachOf(choice) : victims,
    mostRefund: cap === "none" ? MOST_REFUND : cost + cap,
  };
}

/** Why blasts at these victims cannot be worked out, if they cannot. */
export function blastTooLarge(
  choice: BlastChoice & { htk: number; foes?: number },
  rules: BlastRules,
): string | undefined {
  const { count, sides, bonus } = parseDice(String(rules["blast.baseDamage"]));
  const overkill = rules["blast.refundOverkill"] ? (count * sides + bonus) * (choice.tier + 1) : 0;
  const counted = (choice.htk + overkill) * (choice.foes ?? reachOf(choice));
  const tooLarge = counted * Math.max(1, rules["blast.refundShare"]) > MOST_REFUND;
  return tooLarge ? "the damage or the refunds could come to more than the limit of a billion" : undefined;
}

/** Fires the blast. Returns the damage dealt to each victim, which is 0 on a miss. */
export const fire = (dice: Dice, blast: Blast): number =>
  (times(dice.roll(blast.attack), blast.multiplier) / blast.divider) | 0;

/** The points that come back when each of these victims is dealt `dealt` and loses `lost` HTK. */
export const refundFor = (blast: Blast, victims: number, dealt: number, lost: number): number => {
  const counted = times(Math.min(victims, blast.refundVictims), blast.refundOverkill ? dealt : lost);
  // Shares have six decimals at most, so half a millionth mends 100 × 0.29 = 28.999… and changes nothing else.
  return lesser((counted * blast.refundShare + 5e-7) | 0, blast.mostRefund);
};
