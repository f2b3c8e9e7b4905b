import { termWith } from "../dice/notation/pool.ts";
import { facesOf } from "../dice/notation/term-odds.ts";
import { MOST_SIDES } from "../dice/notation/term.ts";
import { OPERATIONS } from "../grammar/evaluate.ts";
import { type Comparator, type Expression, isDice } from "../grammar/tree.ts";
import { isSeveralDice } from "../grammar/two-readings.ts";
import { toNumber } from "../values/exact.ts";
import type { Emitter } from "./emitter.ts";

/** Whether comparing several dice with this number may be meant of each die. No d6 reaches the 10 of `3d6 <= 10`. */
export function mayMeanEachDie(dice: Expression, operator: Comparator, number: number): boolean {
  if (!isDice(dice) || dice.bracketed || !isSeveralDice(dice)) return false;
  const sides = dice.type === "pool" && dice.sides.type === "number" ? toNumber(dice.sides.value) : MOST_SIDES;
  const term =
    dice.type === "dice" ? dice : termWith(dice.term, 1, Math.max(1, Math.min(MOST_SIDES, Math.floor(sides))));
  const isReached = number >= term.die.least && number <= term.die.most;
  return isReached && facesOf(term).values.some((face) => OPERATIONS[operator](face, number) === 1);
}

export const bothSpellings = (dice: string, operator: Comparator, other: string): string =>
  `To compare their total, write (${dice}) ${operator.replace("==", "=")} ${other}. To count the dice that pass, write count(${dice} ${operator.replace("==", "=")} ${other}).`;

/** Refuses `5d10 >= 8`, which is a count of dice elsewhere. */
export function refuseTotalOrCount(out: Emitter, dice: Expression, operator: Comparator, other: Expression): void {
  const written = other.type === "negative" ? other.of : other;
  if (written.type !== "number" || !other.at) return;
  if (!mayMeanEachDie(dice, operator, (written === other ? 1 : -1) * toNumber(written.value))) return;
  throw out.mistake(dice, `this can be read two ways. ${bothSpellings(out.typed(dice), operator, out.typed(other))}`);
}
