// The dice of a mechanic as the engine's rolls.
import { rollOf } from "../dice/common-rolls.ts";
import { MOST_RESULTS } from "../dice/counting/work.ts";
import type { Dice } from "../dice/dice.ts";
import { Handful, MOST_IN_A_HANDFUL, numberOfHandfuls } from "../dice/handful.ts";
import { expressionTable } from "../dice/notation/table.ts";
import { keptPlaces, type Term } from "../dice/notation/term.ts";
import type { Roll } from "../dice/roll.ts";
import { InputError, TooBigToSolve } from "../errors.ts";
import { memo } from "../memo.ts";
import { NoValue } from "../values/exact.ts";
import { grouped } from "../values/numbers.ts";

export const termRoll = memo((term: Term, name: string): Roll => {
  try {
    return rollOf(name, term, expressionTable(term));
  } catch (error) {
    throw error instanceof InputError ? new NoValue(`cannot be rolled: ${error.message}`) : error;
  }
});

/** Past this many different handfuls, rolling die by die is quicker than making a table of them. */
const MOST_TABLED = 50_000;

const handfulOf = memo((term: Term, name: string) => new Handful(name, term), 64);

/** Gives a function that rolls these dice for their faces, from high to low. */
export function handfulRoller(term: Term, name: string, label: string): (dice: Dice) => readonly number[] {
  if (term.count > MOST_IN_A_HANDFUL)
    throw new NoValue(`takes ${grouped(term.count)} dice, past the limit of ${MOST_IN_A_HANDFUL} in a handful`);
  const ways = numberOfHandfuls(term);
  const [from, to] = keptPlaces(term, term.count);
  const kept = (faces: number[]): number[] => (term.cuts.length > 0 ? faces.slice(from, to) : faces);
  const known = Array<readonly number[] | undefined>(ways <= MOST_TABLED ? ways : 0);
  let [handful, die]: [Handful?, Roll?] = [];
  return (dice) => {
    if (!dice.merging && ways > MOST_TABLED) {
      const one = (die ??= termRoll({ ...term, count: 1, cuts: [] }, `one of ${name}`));
      return kept(Array.from({ length: term.count }, () => dice.roll(one, label)).toSorted((a, b) => b - a));
    }
    if (ways > MOST_RESULTS)
      throw new TooBigToSolve(`${name} has more than ${grouped(MOST_RESULTS)} different handfuls`);
    handful ??= handfulOf(term, name);
    const number = dice.roll(handful.numbered, label);
    return ways > MOST_TABLED ? kept(handful.facesOf(number)) : (known[number] ??= kept(handful.facesOf(number)));
  };
}
