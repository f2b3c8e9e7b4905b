import { InputError } from "../errors.ts";
import { memo } from "../memo.ts";
import { quoted } from "../values/names.ts";
import { grouped } from "../values/numbers.ts";
import { MOST_RESULTS } from "./counting/work.ts";
import { type OddsTable, withoutUnlikely } from "./histogram.ts";
import { rollDie } from "./notation/faces.ts";
import { readDice } from "./notation/read.ts";
import { facesOf } from "./notation/term-odds.ts";
import type { Term } from "./notation/term.ts";
import { Roll } from "./roll.ts";

export const MOST_IN_A_HANDFUL = 100;

/** Entry [dice][faces] is the number of different handfuls of so many dice that show only the lowest so many faces. */
function handfulsOf(count: number, sides: number): Float64Array[] {
  const handfuls = [new Float64Array(sides + 1).fill(1)];
  for (let dice = 1; dice <= count; dice++) {
    const row = new Float64Array(sides + 1);
    for (let faces = 1; faces <= sides; faces++) row[faces] = row[faces - 1] + handfuls[dice - 1][faces];
    handfuls.push(row);
  }
  return handfuls;
}

export function numberOfHandfuls(term: Term): number {
  const { length } = facesOf(term).values;
  return handfulsOf(term.count, length)[term.count][length];
}

/** The chance of each handful, in the order of their numbers. */
function handfulTable(count: number, faceChances: number[]): OddsTable {
  const weights: number[] = [];
  const addDie = (dice: number, last: number, alike: number, chance: number): void => {
    if (dice > count) return void weights.push(chance);
    for (let face = 0; face <= last; face++) {
      // Each die multiplies the orders that the handful can fall in by the dice so far, over those alike.
      const same = face === last ? alike + 1 : 1;
      addDie(dice + 1, face, same, (chance * faceChances[face] * dice) / same);
    }
  };
  addDie(1, faceChances.length - 1, 0, 1);
  return withoutUnlikely({ values: weights.map((_, i) => i), weights }, 0, Number.MIN_VALUE);
}

/**
 * Dice whose faces a rule reads. The engine sees a roll over the handfuls, numbered in the order of their faces from
 * the highest die down, so it samples, solves and traces one like any other.
 */
export class Handful {
  readonly numbered: Roll;
  private readonly faces: number[];
  private readonly handfuls: Float64Array[];

  constructor(name: string, term: Term) {
    const { values: faces, weights } = facesOf(term);
    const { count } = term;
    const handfuls = handfulsOf(count, faces.length);
    if (handfuls[count][faces.length] > MOST_RESULTS) {
      throw new InputError(
        `${name} has more than the limit of ${grouped(MOST_RESULTS)} different handfuls. Roll it as two smaller ones.`,
      );
    }
    this.faces = faces;
    this.handfuls = handfuls;
    this.numbered = new Roll({
      name,
      table: handfulTable(count, weights),
      words: (number) => `[${this.facesOf(number).join(", ")}]`,
      faces: (hand) =>
        Array.from({ length: count }, () => faces.indexOf(rollDie(hand, term)))
          .toSorted((a, b) => a - b)
          .reduce((number, face, i) => number + handfuls[i + 1][face], 0),
    });
  }

  /** The faces of the handful with this number, from high to low, in an array of the caller's own. */
  facesOf(number: number): number[] {
    const shown: number[] = [];
    for (let dice = this.handfuls.length - 1, face = this.faces.length - 1, rest = number; dice > 0; dice--) {
      const below = this.handfuls[dice];
      if (dice === 1) face = rest;
      else while (below[face] > rest) face--;
      rest -= below[face];
      shown.push(this.faces[face]);
    }
    return shown;
  }
}

/** Dice of one kind, such as 5d10, 4dF or 3d6r1, for a rule that needs their faces. */
export const handful = memo((typed: string): Handful => {
  const { expression, spelling } = readDice(typed);
  if (expression.type !== "dice" || expression.explodes || expression.passes || expression.cuts.length > 0)
    throw new InputError(`${quoted(String(spelling))} is no handful. Give dice of one kind, such as 5d10 or 3d6r1.`);
  if (expression.count > MOST_IN_A_HANDFUL)
    throw new InputError(`${spelling} is more than the limit of ${MOST_IN_A_HANDFUL} dice in a handful.`);
  return new Handful(String(spelling), expression);
});
