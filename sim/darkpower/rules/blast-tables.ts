// The results of blast.ts for one blast, kept in tables. Reading them makes a simulated fight 40% faster.
import type { Dice } from "../../dice/dice.ts";
import { emptyTable, NOT_YET } from "../../rules/formula-key.ts";
import { type Blast, costOf, damageTo, refundFor } from "./blast.ts";

/** A blast that has all its victims. What falls outside a table is worked out each time. */
export interface TabledBlast extends Blast {
  /** By the blasts fired earlier. */
  costs: Int32Array;
  /** By the attack's result. */
  dealt: Int32Array;
  /** By the blasts fired earlier and the HTK that each victim loses. */
  refunds: Int32Array;
}

const TABLED_DAMAGE = 128;
const TABLED_EARLIER = 16;
const NO_TABLE = emptyTable(0);

// Filling a table stands apart from reading it, which keeps the busiest functions small enough for V8 to inline.
const kept = (table: Int32Array, place: number, result: number): number =>
  place < table.length ? (table[place] = result) : result;

const keepCost = (blast: TabledBlast, earlier: number): number => kept(blast.costs, earlier, costOf(blast, earlier));

const keepDamage = (blast: TabledBlast, attack: number): number =>
  kept(blast.dealt, attack, damageTo(blast, attack, blast.divider));

const keepRefund = (blast: TabledBlast, place: number, dealt: number, lost: number, earlier: number): number =>
  kept(blast.refunds, place, refundFor(blast, blast.reach, dealt, lost, earlier));

export const tabledCost = (blast: TabledBlast, earlier: number): number => {
  if (!blast.countsEarlier) return blast.cost;
  const cost = earlier < blast.costs.length ? blast.costs[earlier] : NOT_YET;
  return cost >= 0 ? cost : keepCost(blast, earlier);
};

export const tabledFire = (dice: Dice, blast: TabledBlast, alikeFrom?: number): number => {
  const attack = dice.roll(blast.attack, undefined, alikeFrom);
  const dealt = attack < blast.dealt.length ? blast.dealt[attack] : NOT_YET;
  return dealt >= 0 ? dealt : keepDamage(blast, attack);
};

export const tabledRefund = (blast: TabledBlast, dealt: number, lost: number, earlier: number): number => {
  const place = lost < TABLED_DAMAGE ? TABLED_DAMAGE * earlier + lost : blast.refunds.length;
  const refund = place < blast.refunds.length ? blast.refunds[place] : NOT_YET;
  return refund >= 0 ? refund : keepRefund(blast, place, dealt, lost, earlier);
};

/** For one of hundreds of blasts, few of which will be fired often. */
export const untabled = (blast: Blast): TabledBlast =>
  Object.assign(blast, { costs: NO_TABLE, dealt: NO_TABLE, refunds: NO_TABLE });

/** A formula may fail on values that never come up, so under one the tables are filled only as they are read. */
export function tabled(plain: Blast): TabledBlast {
  const rows = plain.countsEarlier ? TABLED_EARLIER : 1;
  const blast = Object.assign(plain, {
    costs: emptyTable(rows),
    dealt: emptyTable(TABLED_DAMAGE),
    refunds: emptyTable(plain.refundOverkill ? 0 : rows * TABLED_DAMAGE),
  });
  if (blast.costFormula || blast.damageFormula || blast.refundFormula) return blast;
  const highest = blast.attack.table.values.at(-1) ?? 0;
  for (let attack = 0; attack <= Math.min(highest, TABLED_DAMAGE - 1); attack++) keepDamage(blast, attack);
  const mostLost = Math.min(damageTo(blast, highest, blast.divider), blast.refunds.length - 1);
  for (let lost = 0; lost <= mostLost; lost++) keepRefund(blast, lost, lost, lost, 0);
  return blast;
}
