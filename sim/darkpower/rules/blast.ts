// The Dark Power blast: what it costs, the damage that it deals, and what it refunds.
import type { Dice } from "../../dice/dice.ts";
import type { KeyFormula } from "../../rules/formula-key.ts";
import { type BlastAttack, attackWith } from "./blast-attack.ts";
import {
  type BlastChoice,
  type BlastRules,
  casterOf,
  costFormula,
  damageFormula,
  freeVictimsIn,
  limitOf,
  reachOf,
  refundFormula,
} from "./blast-choice.ts";
import { withinBillion } from "./blast-limits.ts";
import { type Share, shareFrom, shareOf } from "./share.ts";

/** All that decides what a blast costs. */
interface Pricing {
  tier: number;
  area: number;
  quick: boolean;
  lineOfSight: boolean;
  /** The most victims that it can have. */
  reach: number;
  /** Before any victims are paid for. */
  baseCost: number;
  extraVictimCost: number;
  freeVictims: number;
  costFormula: KeyFormula | undefined;
}

export interface Blast extends Pricing, BlastAttack {
  /** With all its victims, as the hero's first blast of a round. */
  cost: number;
  /** That of the victims, unless they have their own. */
  divider: number;
  damageFormula: KeyFormula | undefined;
  refundShare: Share;
  refundOverkill: boolean;
  refundVictims: number;
  refundCap: number;
  refundLimit: number;
  refundFormula: KeyFormula | undefined;
  /** Whether the cost hangs on the number of victims, and anything on the blasts fired earlier this round. */
  pricesVictims: boolean;
  countsEarlier: boolean;
}

export function pricingOf(choice: BlastChoice, rules: BlastRules): Pricing {
  const { tier, area, quick, lineOfSight = false } = choice;
  const doublings = Math.round(Math.log2(area / 2));
  const freeVictims = limitOf(freeVictimsIn(rules));
  return {
    tier,
    area,
    quick,
    lineOfSight,
    reach: reachOf(choice),
    baseCost:
      tier * rules["blast.tierCost"] +
      (area > 0 ? rules["blast.areaCost"] + doublings * rules["blast.areaDoublingCost"] : 0) +
      (quick ? rules["blast.quickCost"] : 0) +
      (lineOfSight ? rules["blast.lineOfSightCost"] : 0),
    extraVictimCost: area > 0 && freeVictimsIn(rules) !== "none" ? rules["blast.extraVictimCost"] : 0,
    freeVictims,
    costFormula: costFormula(rules)?.given(casterOf(choice)),
  };
}

/** The cost for a hero who has already fired so many blasts this round. */
export const costOf = (blast: Pricing, earlier: number, victims = blast.reach): number => {
  const usual = blast.baseCost + blast.extraVictimCost * Math.max(0, victims - blast.freeVictims);
  if (blast.costFormula === undefined) return usual;
  return blast.costFormula.at(usual, blast.tier, blast.area, +blast.quick, +blast.lineOfSight, earlier, victims);
};

const hitChanceOf = ({ tier, area, defence = 0 }: BlastChoice, rules: BlastRules): number =>
  rules["blast.hitChance"] +
  (tier - 1) * rules["blast.hitChancePerTier"] +
  (area > 0 ? rules["blast.hitChanceArea"] : -defence);

/** What a result of `blast.attack` deals to a victim with this divider. A miss is 0. */
export const damageTo = (blast: Blast, attack: number, divider: number, victims = blast.reach): number => {
  const roll = attack - blast.hitBonus;
  const usual = Math.floor((roll * (blast.tier + 1)) / Math.max(1, divider - blast.tier));
  if (blast.damageFormula === undefined) return usual;
  return attack === 0 ? 0 : blast.damageFormula.at(usual, roll, blast.tier, divider, blast.area, victims);
};

/** The refund when so many victims lose `lost` HTK together, and `counted` damage counts towards it. */
export const refundOn = (blast: Blast, counted: number, lost = counted, victims = 1, earlier = 0): number => {
  const cost = costOf(blast, earlier, victims);
  const usual = Math.min(shareOf(blast.refundShare, counted), cost + blast.refundCap, blast.refundLimit);
  if (blast.refundFormula === undefined) return withinBillion(usual);
  return lost === 0 ? 0 : blast.refundFormula.at(usual, lost, victims, cost, blast.tier, earlier);
};

/** The same where the victims are alike: each is dealt `dealt`, and loses `lost` HTK. */
export const refundFor = (blast: Blast, victims: number, dealt: number, lost: number, earlier = 0): number => {
  const counted = Math.min(victims, blast.refundVictims) * (blast.refundOverkill ? dealt : lost);
  return refundOn(blast, counted, victims * lost, victims, earlier);
};

/** Fires the blast. Returns the damage dealt to each victim, which is 0 on a miss. */
export const fire = (dice: Dice, blast: Blast, alikeFrom?: number): number =>
  damageTo(blast, dice.roll(blast.attack, undefined, alikeFrom), blast.divider);

export function blastFrom(choice: BlastChoice, rules: BlastRules): Blast {
  const pricing = pricingOf(choice, rules);
  const damage = damageFormula(rules)?.given(casterOf(choice));
  const refund = refundFormula(rules)?.given(casterOf(choice));
  const { attack, hitBonus } = attackWith(hitChanceOf(choice, rules), rules["blast.baseDamage"], damage !== undefined);
  return {
    cost: costOf(pricing, 0),
    attack,
    hitBonus,
    divider: choice.divider,
    damageFormula: damage,
    refundShare: shareFrom(rules["blast.refundShare"]),
    refundOverkill: rules["blast.refundOverkill"],
    refundVictims: limitOf(rules["blast.refundVictims"]),
    refundCap: limitOf(rules["blast.refundCap"]),
    refundLimit: limitOf(rules["blast.refundLimit"]),
    refundFormula: refund,
    pricesVictims: pricing.extraVictimCost > 0 || pricing.costFormula?.uses("victims") === true,
    countsEarlier: [pricing.costFormula, refund].some((formula) => formula?.uses("earlier")),
    // Last, because V8 gives a shape of its own to every object that starts with a spread.
    ...pricing,
  };
}
