import { attackRoll, damageRoll } from "../../dice/common-rolls.ts";
import type { Dice } from "../../dice/dice.ts";
import type { Roll } from "../../dice/roll.ts";
import { interning, memo } from "../../memo.ts";
import type { RulesOf } from "../key.ts";
import type { blastKeys } from "./keys.ts";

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
}

/** All that decides what a blast does. */
interface Terms {
  cost: number;
  attack: Roll;
  tier: number;
  divider: number;
  /** The most victims it can have. */
  reach: number;
  refundShare: number;
  refundOverkill: boolean;
  refundVictims: number;
  mostRefund: number;
}

export interface Blast extends Terms {
  /** The damage dealt to each victim, by the roll. */
  dealt: Int32Array;
  /** The refund when it has all its victims, by the HTK that each loses. Empty if that is not all that matters. */
  refunds: Int32Array;
}

// Up to this, points fit in 32 bits and doubles give the floors of exact decimal arithmetic.
const MOST_REFUND = 1e9;
/** Larger rolls and losses are worked out as they come. */
const LONGEST_TABLE = 128;

export function blastCost({ tier, area, quick, lineOfSight }: BlastChoice, rules: BlastRules): number {
  const areaCost =
    area > 0 ? rules["blast.areaCost"] + (Math.round(Math.log2(area)) - 1) * rules["blast.areaDoublingCost"] : 0;
  return (
    tier * rules["blast.tierCost"] +
    areaCost +
    (quick ? rules["blast.quickCost"] : 0) +
    (lineOfSight ? rules["blast.lineOfSightCost"] : 0)
  );
}

/** What a damage roll deals to a victim with this divider. */
export const damageTo = ({ tier }: Terms, roll: number, divider: number): number =>
  Math.floor((roll * (tier + 1)) / Math.max(1, divider - tier));

/** The refund for so much damage, counted over all the victims who count. */
export const refundOn = (blast: Terms, counted: number): number =>
  // Shares have six decimals at most, so half a millionth mends 100 × 0.29 = 28.999… and changes nothing else.
  Math.min(Math.floor(counted * blast.refundShare + 5e-7), blast.mostRefund);

const refundOnAlike = (blast: Terms, victims: number, dealt: number, lost: number): number =>
  refundOn(blast, Math.min(victims, blast.refundVictims) * (blast.refundOverkill ? dealt : lost));

const highest = ({ table: { values } }: Roll): number => values[values.length - 1];

function tableTo(last: number, entry: (index: number) => number): Int32Array {
  const table = new Int32Array(Math.min(last + 1, LONGEST_TABLE));
  for (let index = 0; index < table.length; index++) table[index] = entry(index);
  return table;
}

const interned = interning<Terms>();

const tabled = memo((terms: Terms): Blast => {
  const { attack, divider, reach } = terms;
  const mostLost = terms.refundOverkill ? -1 : damageTo(terms, highest(attack), divider);
  return {
    ...terms,
    dealt: tableTo(highest(attack), (roll) => damageTo(terms, roll, divider)),
    refunds: tableTo(mostLost, (lost) => refundOnAlike(terms, reach, lost, lost)),
  };
});

const reachOf = ({ area, targets }: BlastChoice): number => (area > 0 ? targets : 1);

export function blastFrom(choice: BlastChoice, rules: BlastRules): Blast {
  const { tier, divider, area } = choice;
  const cost = blastCost(choice, rules);
  const hitChance =
    rules["blast.hitChance"] +
    (tier - 1) * rules["blast.hitChancePerTier"] +
    (area > 0 ? rules["blast.hitChanceArea"] : 0);
  const [cap, victims] = [rules["blast.refundCap"], rules["blast.refundVictims"]];
  return tabled(
    interned({
      cost,
      attack: attackRoll(Math.min(1, hitChance), rules["blast.baseDamage"]),
      tier,
      divider,
      reach: reachOf(choice),
      refundShare: rules["blast.refundShare"],
      refundOverkill: rules["blast.refundOverkill"],
      refundVictims: victims === "none" ? reachOf(choice) : victims,
      mostRefund: cap === "none" ? MOST_REFUND : cost + cap,
    }),
  );
}

/** Why blasts at these victims cannot be worked out, if they cannot. */
export function blastTooLarge(
  choice: BlastChoice & { htk: number; foes?: number },
  rules: BlastRules,
): string | undefined {
  const overkill = rules["blast.refundOverkill"]
    ? highest(damageRoll(rules["blast.baseDamage"])) * (choice.tier + 1)
    : 0;
  const counted = (choice.htk + overkill) * (choice.foes ?? reachOf(choice));
  const tooLarge = counted * Math.max(1, rules["blast.refundShare"]) > MOST_REFUND;
  return tooLarge ? "the damage or the refunds could come to more than the limit of a billion" : undefined;
}

/** Fires the blast. Returns the damage dealt to each victim, which is 0 on a miss. */
export const fire = (dice: Dice, blast: Blast): number => {
  const roll = dice.roll(blast.attack);
  return roll < blast.dealt.length ? blast.dealt[roll] : damageTo(blast, roll, blast.divider);
};

/** The points that come back when each of these victims is dealt `dealt` and loses `lost` HTK. */
export const refundFor = (blast: Blast, victims: number, dealt: number, lost: number): number =>
  victims === blast.reach && lost < blast.refunds.length
    ? blast.refunds[lost]
    : refundOnAlike(blast, victims, dealt, lost);
