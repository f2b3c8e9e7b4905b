import { diceRoll } from "../../dice/common-rolls.ts";
import { negativeOf, sumOfHistograms } from "../../dice/counting/histograms.ts";
import { type Odds, sumOfWeights } from "../../dice/counting/odds.ts";
import { plus, repeated } from "../../dice/counting/sums.ts";
import { counting, MOST_STEPS } from "../../dice/counting/work.ts";
import { mapTable, type Histogram, type OddsTable, Pile, tableFrom, withoutUnlikely } from "../../dice/histogram.ts";
import { Roll } from "../../dice/roll.ts";
import { blaming, InputError } from "../../errors.ts";
import { memo } from "../../memo.ts";
import { ruleKey } from "../../message.ts";
import { grouped } from "../../values/numbers.ts";

export type FumbleOn = "anyPair" | "firstPair";

// Fumbles sort below and above every total, so that a luckier draw is never a worse result for the hero.
export const FUMBLE = -1_000_000_000;
export const BOTH_FUMBLE = FUMBLE + 1;
export const DARK_POWER_FUMBLES = -FUMBLE;

/** Keeps every total, and every lead of one over another, clear of the fumbles. */
const LARGEST_TOTAL = 100_000_000;

const totalInWords = (total: number): string => (total === FUMBLE ? "a fumble" : String(total));

function pairTable(fumbleOn: FumbleOn, sides: number): OddsTable {
  const each = 1 / sides ** 2;
  const doubles: Odds = { low: 0, weights: new Float64Array(2 * sides + 1) };
  const others: Odds = { low: 0, weights: new Float64Array(2 * sides + 1) };
  for (let a = 1; a <= sides; a++) {
    for (let b = 1; b <= sides; b++) if (a + b > 2) (a === b ? doubles : others).weights[a + b] += each;
  }
  const before = repeated(doubles);
  const totals = new Pile().addOdds(plus(before, others));
  if (fumbleOn === "firstPair") totals.addOdds(plus(before, doubles), each, 2);
  const { values, weights, dropped } = tableFrom(totals.odds());
  const fumble = fumbleOn === "anyPair" ? each / (1 - (sides - 1) * each) : each;
  return { values: [FUMBLE, ...values], weights: [fumble, ...weights], dropped };
}

/** Two dice, rolled again and added on a double; a double 1 is a FUMBLE. */
function explodingPair(fumbleOn: FumbleOn, sides: number): Roll {
  return new Roll({
    name: `exploding 2d${sides}${fumbleOn === "anyPair" ? "" : ", fumbling on the first pair only"}`,
    table: counting(() => pairTable(fumbleOn, sides)),
    bounds: { least: FUMBLE, most: Infinity },
    words: totalInWords,
    faces(hand) {
      for (let total = 0; ;) {
        const a = hand.die(sides);
        const b = hand.die(sides);
        if (a === 1 && b === 1) return total === 0 || fumbleOn === "anyPair" ? FUMBLE : total + 2;
        total += a + b;
        if (a !== b) return total;
        hand.tell("a double, so again");
      }
    },
  });
}

/** Any dice in place of the pair; a low enough total is a FUMBLE. */
function otherDice(dice: string | number, fumbleAtMost: number | "none"): Roll {
  const { name, table, bounds, faces } = diceRoll(dice);
  if (Math.max(-table.values[0], table.values[table.values.length - 1]) > LARGEST_TOTAL)
    throw new InputError(`${name} can pass the limit of ±${grouped(LARGEST_TOTAL)} for a check`);
  const judged = (total: number): number => (fumbleAtMost !== "none" && total <= fumbleAtMost ? FUMBLE : total);
  return new Roll({
    name: fumbleAtMost === "none" ? name : `${name}, fumbling on ${fumbleAtMost} or less`,
    table: mapTable(table, judged),
    bounds: { least: Math.min(bounds.least, judged(bounds.least)), most: judged(bounds.most) },
    words: totalInWords,
    faces: (hand) => judged(faces(hand)),
  });
}

function leadOf(hero: number, darkPower: number): number {
  if (hero === FUMBLE) return darkPower === FUMBLE ? BOTH_FUMBLE : FUMBLE;
  return darkPower === FUMBLE ? DARK_POWER_FUMBLES : hero - darkPower;
}

function leadTable({ values, weights, dropped }: OddsTable): OddsTable {
  const first = Number(values[0] === FUMBLE);
  const totals: Histogram = { values: values.slice(first), weights: weights.slice(first) };
  const [fumble, sound] = [first * weights[0], sumOfWeights(totals.weights)];
  const leads = sound > 0 ? sumOfHistograms(totals, negativeOf(totals)) : totals;
  return withoutUnlikely(
    {
      values: [FUMBLE, BOTH_FUMBLE].concat(leads.values, DARK_POWER_FUMBLES),
      weights: [fumble * sound, fumble * fumble].concat(leads.weights, sound * fumble),
    },
    2 * dropped,
  );
}

export interface CheckRolls {
  /** What one side rolls, and a hero point too: a total, or a FUMBLE. */
  pair: Roll;
  /** How far the hero's total is above the Dark Power's, or who fumbled. One draw does for both. */
  lead: Roll;
}

interface CheckDice {
  /** "pair", or dice notation. */
  roll: string | number;
  sides: number;
  fumbleOn: FumbleOn;
  fumbleAtMost: number | "none";
}

function against(pair: Roll, noun: string): CheckRolls {
  const [hero, darkPower] = [`The hero's ${noun}`, `The Dark Power's ${noun}`];
  const lead = new Roll({
    name: `${pair.name} against another`,
    table: counting(() => leadTable(pair.table), MOST_STEPS),
    faces: (hand) => leadOf(hand.roll(pair, hero), hand.roll(pair, darkPower)),
  });
  return { pair, lead };
}

const onPairs = memo((fumbleOn: FumbleOn, sides: number) => against(explodingPair(fumbleOn, sides), "pair"));
const onOtherDice = memo((dice: string | number, fumbleAtMost: number | "none") =>
  blaming(ruleKey("check.roll"), () => against(otherDice(dice, fumbleAtMost), "roll")),
);

export const checkRolls = ({ roll, sides, fumbleOn, fumbleAtMost }: CheckDice): CheckRolls =>
  roll === "pair" ? onPairs(fumbleOn, sides) : onOtherDice(roll, fumbleAtMost);
