import { InputError } from "../errors.ts";
import { called, type Expression } from "../grammar/tree.ts";
import { memo } from "../memo.ts";
import { tidy } from "../values/numbers.ts";
import { combine, mapTable, type OddsTable } from "./histogram.ts";
import { boundsOf } from "./notation/bounds.ts";
import { rollExpression } from "./notation/faces.ts";
import { readDice } from "./notation/read.ts";
import { Roll } from "./roll.ts";

export function rollOf(name: string, expression: Expression, table: OddsTable): Roll {
  const bounds = boundsOf(called("floor", expression));
  return new Roll({ name, table, bounds, faces: (hand) => rollExpression(hand, expression) });
}

/** Any dice notation, or a plain number. */
export const diceRoll = memo((typed: string | number): Roll => {
  const { expression, spelling, table } = readDice(typed);
  return rollOf(String(spelling), expression, table);
});

/** Dice for damage or a drain, where a negative result counts as 0. */
export const damageRoll = memo((expression: string | number): Roll => {
  const roll = diceRoll(expression);
  if (roll.table.values[0] >= 0 && roll.table.dropped === 0) return roll;
  return new Roll({
    name: roll.name,
    table: mapTable(roll.table, (rolled) => Math.max(0, rolled)),
    bounds: { least: Math.max(0, roll.bounds.least), most: Math.max(0, roll.bounds.most) },
    faces: (hand) => Math.max(0, roll.faces(hand)),
  });
});

/** 1 with this chance, else 0. At the table it is a d100, with more of them to settle a fraction of a percent. */
export const chanceRoll = memo((chance: number): Roll => {
  const percent = tidy(100 * Math.min(1, Math.max(0, chance)));
  if (Number.isNaN(percent)) throw new InputError(`a chance must be a number such as 0.6, but is ${chance}.`);
  const odds = { values: [0, 1], weights: [(100 - percent) / 100, percent / 100], dropped: 0 };
  return new Roll({
    name: `d100, needing ${Number(percent.toPrecision(6))} or less`,
    table: mapTable(odds, (made) => made),
    words: (made) => (made ? "a hit" : "a miss"),
    faces(hand) {
      for (let needed = percent; ;) {
        const face = hand.die(100);
        if (face <= needed || face - 1 >= needed) return Number(face <= needed);
        needed = Number((100 * (needed % 1)).toFixed(11));
        hand.tell("on the line, so again, needing {} or less", Number(needed.toPrecision(6)));
      }
    },
  });
});

/** An attack roll and, on a hit, its damage roll. A miss is 0. */
export const attackRoll = memo((hitChance: number, damageDice: string | number): Roll => {
  const [hit, damage] = [chanceRoll(hitChance), damageRoll(damageDice)];
  return new Roll({
    name: `${hit.name}, for ${damage.name}`,
    table: combine(hit.table, damage.table, (made, rolled) => made * rolled),
    bounds: { least: 0, most: damage.bounds.most },
    faces: (hand) => (hand.roll(hit, "Attack roll") ? hand.roll(damage, "Damage roll") : 0),
  });
});
