import { attackRoll, chanceRoll, damageRoll } from "../../dice/common-rolls.ts";
import type { Dice } from "../../dice/dice.ts";
import { combine } from "../../dice/histogram.ts";
import { Roll } from "../../dice/roll.ts";
import { InputError } from "../../errors.ts";
import { interning, memo } from "../../memo.ts";
import { emptyTable, type KeyFormula, NOT_YET } from "../../rules/formula-key.ts";
import { exactOf, floor, multiply, toNumber } from "../../values/exact.ts";
import { BILLION } from "../keys.ts";
import {
  type BlastChoice,
  blastCost,
  type BlastRules,
  casterOf,
  costBy,
  damageFormula,
  type Pricing,
  pricingOf,
  reachOf,
  refundFormula,
} from "./blast-choice.ts";

/** All that decides what a blast does. */
interface Terms extends Pricing {
  divider: number;
  /** The most victims it can have. */
  reach: number;
  /** 0 on a miss, and otherwise the damage roll plus `hitBonus`. */
  attack: Roll;
  /** 1 where a formula could make something of a hit that rolls 0, so that it must be told from a miss. */
  hitBonus: number;
  refundShare: number;
  refundOverkill: boolean;
  refundVictims: number;
  refundCap: number;
  refundLimit: number;
  damageFormula: KeyFormula | undefined;
  refundFormula: KeyFormula | undefined;
}

/** Under a formula its tables are filled as their entries come up. */
export interface Blast extends Terms {
  /** With all its victims, as the hero's first blast of a round. */
  cost: number;
  /** Whether the number of victims bears on the cost. */
  pricesVictims: boolean;
  /** Whether it matters how many blasts the hero has already fired this round. */
  countsEarlier: boolean;
  /** The refund share as a fraction. */
  shareTop: number;
  shareBottom: number;
  /** The cost, by the blasts fired earlier. */
  costs: Int32Array;
  /** The damage dealt to each victim, by the attack's result. */
  dealt: Int32Array;
  /** The refund when it has all its victims, by the blasts fired earlier and the HTK that each victim loses. */
  refunds: Int32Array;
}

// Larger rolls, losses and counts of blasts are worked out each time.
const TABLED_DAMAGE = 128;
const TABLED_EARLIER = 16;

const TOO_LARGE = "the cost, the damage or the refunds could come to more than the limit of a billion";

/** The cost for a hero who has already fired so many blasts this round, with so many victims. */
export const costOf = (blast: Blast, earlier: number, victims = blast.reach): number => {
  if (blast.pricesVictims && victims !== blast.reach) return costBy(blast, earlier, victims);
  if (!blast.countsEarlier) return blast.cost;
  if (earlier >= TABLED_EARLIER) return costBy(blast, earlier, victims);
  return blast.costs[earlier] > NOT_YET
    ? blast.costs[earlier]
    : (blast.costs[earlier] = costBy(blast, earlier, victims));
};

/** What a result of `blast.attack` deals to a victim with this divider. */
export const damageTo = (blast: Blast, attack: number, divider: number, victims = blast.reach): number => {
  const { tier, damageFormula: formula } = blast;
  if (attack === 0) return 0;
  const roll = attack - blast.hitBonus;
  const usual = Math.floor((roll * (tier + 1)) / Math.max(1, divider - tier));
  return formula === undefined ? usual : formula.at(usual, roll, tier, divider, blast.area, victims);
};

const shareOf = (blast: Blast, counted: number): number => {
  const scaled = counted * blast.shareTop;
  if (Number.isSafeInteger(scaled)) return Math.floor(scaled / blast.shareBottom);
  return toNumber(floor(multiply(exactOf(counted), exactOf(blast.refundShare))));
};

/** The refund when so many victims lose `lost` HTK together, and `counted` damage counts towards it. */
export const refundOn = (blast: Blast, counted: number, lost = counted, victims = 1, earlier = 0): number => {
  if (lost === 0) return 0;
  const cost = costOf(blast, earlier, victims);
  const usual = Math.min(shareOf(blast, counted), cost + blast.refundCap, blast.refundLimit);
  if (blast.refundFormula !== undefined) return blast.refundFormula.at(usual, lost, victims, cost, blast.tier, earlier);
  if (usual > BILLION) throw new InputError(`${TOO_LARGE}.`);
  return usual;
};

function fillTables(blast: Blast): void {
  const highest = blast.attack.table.values.at(-1) ?? 0;
  for (let attack = 0; attack <= Math.min(highest, TABLED_DAMAGE - 1); attack++) tableDamage(blast, attack);
  const mostLost = Math.min(damageTo(blast, highest, blast.divider), blast.refunds.length - 1);
  for (let lost = 0; lost <= mostLost; lost++) tableRefund(blast, blast.reach, lost, lost, 0);
}

const interned = interning<Terms>();

const tabled = memo((terms: Terms): Blast => {
  const share = exactOf(terms.refundShare);
  const countsEarlier = [terms.costFormula, terms.refundFormula].some((formula) => formula?.uses("earlier"));
  const blast = {
    cost: costBy(terms, 0, terms.reach),
    pricesVictims: terms.extraVictimCost > 0 || terms.costFormula?.uses("victims") === true,
    countsEarlier,
    shareTop: typeof share === "number" ? share : Number(share.top),
    shareBottom: typeof share === "number" ? 1 : Number(share.bottom),
    costs: emptyTable(countsEarlier ? TABLED_EARLIER : 0),
    dealt: emptyTable(TABLED_DAMAGE),
    refunds: emptyTable(terms.refundOverkill ? 0 : TABLED_DAMAGE * (countsEarlier ? TABLED_EARLIER : 1)),
    // Last, because V8 gives a shape of its own to every object that starts with a spread.
    ...terms,
  };
  if (!terms.costFormula && !terms.damageFormula && !terms.refundFormula) fillTables(blast);
  return blast;
});

/** An attack whose damage roll comes with 1 added, so that only a miss is 0. */
const raisedAttack = memo((hitChance: number, damageDice: string | number): Roll => {
  const [hit, damage] = [chanceRoll(hitChance), damageRoll(damageDice)];
  return new Roll({
    name: attackRoll(hitChance, damageDice).name,
    table: combine(hit.table, damage.table, (made, rolled) => made * (rolled + 1)),
    faces: (hand) => (hand.roll(hit, "Attack roll") ? hand.roll(damage, "Damage roll") + 1 : 0),
    words: (result) => (result === 0 ? "a miss" : String(result - 1)),
  });
});

export function blastFrom(choice: BlastChoice, rules: BlastRules): Blast {
  const { tier, divider, area, defence = 0 } = choice;
  const hitChance =
    rules["blast.hitChance"] +
    (tier - 1) * rules["blast.hitChancePerTier"] +
    (area > 0 ? rules["blast.hitChanceArea"] : -defence);
  const [cap, dice] = [rules["blast.refundCap"], rules["blast.baseDamage"]];
  const [refunded, limit] = [rules["blast.refundVictims"], rules["blast.refundLimit"]];
  const raised = damageFormula(rules) !== undefined && damageRoll(dice).table.values[0] === 0;
  return tabled(
    interned({
      divider,
      reach: reachOf(choice),
      attack: (raised ? raisedAttack : attackRoll)(Math.max(0, Math.min(1, hitChance)), dice),
      hitBonus: Number(raised),
      refundShare: rules["blast.refundShare"],
      refundOverkill: rules["blast.refundOverkill"],
      refundCap: cap === "none" ? BILLION : cap,
      refundVictims: refunded === "none" ? reachOf(choice) : refunded,
      refundLimit: limit === "none" ? BILLION + 1 : limit,
      damageFormula: damageFormula(rules)?.given(casterOf(choice)),
      refundFormula: refundFormula(rules)?.given(casterOf(choice)),
      ...pricingOf(choice, rules),
    }),
  );
}

/** Why blasts at these victims cannot be worked out, if they cannot. */
export function blastTooLarge(
  choice: BlastChoice & { htk: number; foes?: number },
  rules: BlastRules,
): string | undefined {
  const mostDealt = (damageRoll(rules["blast.baseDamage"]).table.values.at(-1) ?? 0) * (choice.tier + 1);
  const counted = (choice.htk + (rules["blast.refundOverkill"] ? mostDealt : 0)) * (choice.foes ?? reachOf(choice));
  // In a fight nobody pays such a cost, but a lone blast would report it.
  const cost = choice.foes === undefined ? blastCost(choice, rules) : 0;
  const largest = Math.max(cost, mostDealt, counted * Math.max(1, rules["blast.refundShare"]));
  return largest > BILLION ? TOO_LARGE : undefined;
}

// Filling a table stands apart from reading it, which keeps the busiest functions small enough for V8 to inline.
function tableDamage(blast: Blast, attack: number): number {
  const dealt = damageTo(blast, attack, blast.divider);
  if (attack < TABLED_DAMAGE) blast.dealt[attack] = dealt;
  return dealt;
}

/** Fires the blast. Returns the damage dealt to each victim, which is 0 on a miss. */
export const fire = (dice: Dice, blast: Blast, alikeFrom?: number): number => {
  const attack = dice.roll(blast.attack, undefined, alikeFrom);
  const dealt = attack < TABLED_DAMAGE ? blast.dealt[attack] : NOT_YET;
  return dealt >= 0 ? dealt : tableDamage(blast, attack);
};

const placeOf = (blast: Blast, victims: number, lost: number, earlier: number): number =>
  victims === blast.reach && lost < TABLED_DAMAGE ? TABLED_DAMAGE * earlier + lost : blast.refunds.length;

function tableRefund(blast: Blast, victims: number, dealt: number, lost: number, earlier: number): number {
  const counted = Math.min(victims, blast.refundVictims) * (blast.refundOverkill ? dealt : lost);
  const refund = refundOn(blast, counted, victims * lost, victims, earlier);
  const place = placeOf(blast, victims, lost, earlier);
  if (place < blast.refunds.length) blast.refunds[place] = refund;
  return refund;
}

/** The points that come back when each of these victims is dealt `dealt` and loses `lost` HTK. */
export const refundFor = (blast: Blast, victims: number, dealt: number, lost: number, earlier = 0): number => {
  const place = placeOf(blast, victims, lost, earlier);
  const refund = place < blast.refunds.length ? blast.refunds[place] : NOT_YET;
  return refund >= 0 ? refund : tableRefund(blast, victims, dealt, lost, earlier);
};
