// A blast's hit roll and damage roll, as one roll.
import { attackRoll, chanceRoll, damageRoll } from "../../dice/common-rolls.ts";
import { combine } from "../../dice/histogram.ts";
import { Roll } from "../../dice/roll.ts";
import { memo } from "../../memo.ts";

export interface BlastAttack {
  /** 0 on a miss, and otherwise the damage roll plus `hitBonus`. */
  attack: Roll;
  /** 1 where a formula could make something of a hit that rolls 0, so that it must be told from a miss. */
  hitBonus: number;
}

const raisedAttack = memo((hitChance: number, damageDice: string | number): Roll => {
  const [hit, damage] = [chanceRoll(hitChance), damageRoll(damageDice)];
  return new Roll({
    name: attackRoll(hitChance, damageDice).name,
    table: combine(hit.table, damage.table, (made, rolled) => made * (rolled + 1)),
    faces: (hand) => (hand.roll(hit, "Attack roll") ? hand.roll(damage, "Damage roll") + 1 : 0),
    words: (result) => (result === 0 ? "a miss" : String(result - 1)),
  });
});

export function attackWith(hitChance: number, damageDice: string | number, byFormula: boolean): BlastAttack {
  const raised = byFormula && damageRoll(damageDice).table.values[0] === 0;
  const attack = (raised ? raisedAttack : attackRoll)(Math.max(0, Math.min(1, hitChance)), damageDice);
  return { attack, hitBonus: Number(raised) };
}
