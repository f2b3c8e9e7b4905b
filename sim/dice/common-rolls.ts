import { memo } from "../memo.ts";
import { parseDice } from "../values/dice-expression.ts";
import { Roll } from "./roll.ts";
import { certainly, combine, type Table } from "./spread.ts";

export function dieTable(sides: number): Table {
  const values = Array.from({ length: sides }, (_, i) => i + 1);
  return { values, weights: values.map(() => 1 / sides), dropped: 0 };
}

/** NdM+K, or a plain number. A negative result counts as 0. */
export const diceRoll = memo((expression: string | number): Roll => {
  const { count, sides, bonus } = parseDice(String(expression));
  let total = certainly(0);
  for (let i = 0; i < count; i++) total = combine(total, dieTable(sides), (a, b) => a + b);
  return new Roll({
    name: String(expression),
    table: combine(total, certainly(bonus), (a, b) => Math.max(0, a + b)),
    faces(hand) {
      let rolled = bonus;
      for (let i = 0; i < count; i++) rolled += hand.die(sides);
      return Math.max(0, rolled);
    },
  });
});

/** 1 with this chance, else 0. At the table it is a d100, or a finer die where a whole percentage will not do. */
export const chanceRoll = memo((chance: number): Roll => {
  const millionths = Math.round(Math.min(1, Math.max(0, chance)) * 1e6);
  const [sides, atMost] = millionths % 1e4 === 0 ? [100, millionths / 1e4] : [1e6, millionths];
  const odds = { values: [0, 1], weights: [(sides - atMost) / sides, atMost / sides], dropped: 0 };
  return new Roll({
    name: `d${sides}, needing ${atMost} or less`,
    table: combine(odds, certainly(0), (made) => made),
    faces: (hand) => Number(hand.die(sides) <= atMost),
    words: (made) => (made ? "a hit" : "a miss"),
  });
});

/** An attack roll and, on a hit, its damage roll. A miss is 0. */
export const attackRoll = memo((hitChance: number, damageDice: string | number): Roll => {
  const [hit, damage] = [chanceRoll(hitChance), diceRoll(damageDice)];
  return new Roll({
    name: `${hit.name}, for ${damage.name}`,
    table: combine(hit.table, damage.table, (made, rolled) => made * rolled),
    faces: (hand) => (hand.roll(hit, "Attack roll") ? hand.roll(damage, "Damage roll") : 0),
  });
});
