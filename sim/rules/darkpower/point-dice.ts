import { dieTable } from "../../dice/common-rolls.ts";
import { Roll } from "../../dice/roll.ts";
import { certainly, combine, LEAST_CHANCE, Pile, type Spread, type Table, tableOf } from "../../dice/spread.ts";
import { memo } from "../../memo.ts";

const plainDice = memo((count: number): Table =>
  count === 0 ? certainly(0) : combine(plainDice(count - 1), dieTable(10), (a, b) => a + b),
);

/** The sums of one handful, by its tens minus its ones; entry `count` is for none over. */
const handful = memo((count: number): Spread[] => {
  if (count === 0) return [certainly(0)];
  const piles = Array.from({ length: 2 * count + 1 }, () => new Pile(count, 9 * count + 1));
  handful(count - 1).forEach((sums, i) => {
    for (let face = 1; face <= 10; face++) piles[i + (face === 1 ? 0 : face === 10 ? 2 : 1)].addAll(sums, face, 1 / 10);
  });
  return piles.map((pile) => pile.drain());
});

const pointTable = memo((count: number, chain: boolean): Table => {
  if (count === 0) return certainly(0);
  const pile = new Pile(0, 1024);
  let dropped = 0;
  handful(count).forEach(({ values, weights }, i) => {
    const bonus = Math.max(0, i - count);
    if (chain && bonus === count) return;
    const bonusDice = chain ? pointTable(bonus, true) : plainDice(bonus);
    values.forEach((total, j) => {
      pile.addAll(bonusDice, total, weights[j]);
      dropped += bonusDice.dropped * weights[j];
    });
  });
  if (!chain) return tableOf(pile, dropped);
  // All tens bring the same handful again, any number of times.
  const otherwise = pile.drain();
  let chance = 1;
  for (let times = 0; chance >= LEAST_CHANCE; times++, chance /= 10 ** count)
    pile.addAll(otherwise, times * 10 * count, chance);
  return tableOf(pile, dropped + chance);
});

/** One d10 for each point of Dark Ego. Each 10 earns a bonus die and each 1 cancels one. */
export const pointDice = memo(
  (count: number, chain: boolean): Roll =>
    new Roll({
      name: `${count}d10 with ${chain ? "" : "one round of "}bonus dice`,
      table: pointTable(count, chain),
      faces(hand) {
        let total = 0;
        for (let dice = count, earning = true; dice > 0; earning = chain) {
          let bonus = 0;
          for (let i = 0; i < dice; i++) {
            const face = hand.die(10);
            total += face;
            bonus += Number(face === 10) - Number(face === 1);
          }
          dice = earning ? bonus : 0;
          if (dice > 0) hand.tell(dice === 1 ? "1 bonus die" : "{} bonus dice", dice);
        }
        return total;
      },
    }),
);
