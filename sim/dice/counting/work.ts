import { InputError } from "../../errors.ts";
import { grouped } from "../../values/numbers.ts";
import type { OddsTable } from "../odds-table.ts";

/** The most results that a roll, or any part of one, may have. */
export const MOST_RESULTS = 2_000_000;

/** The most steps of counting for a roll that a user typed. A step is about one multiplication and addition. */
export const MOST_STEPS = 2_000_000_000;

/** What one pair of results costs as fractions, in steps. */
export const AS_FRACTIONS = 3000;

/** Up to this, every whole number and the floor of every quotient is exact in a double. */
export const LARGEST = 1e15;

let stepsLeft = Infinity;
let lost = 0;

/** Counts the odds of one roll within a limit, and adds the chance lost on the way to what its table drops. */
export function counting(count: () => OddsTable, steps = Infinity): OddsTable {
  const outer = [stepsLeft, lost];
  [stepsLeft, lost] = [steps, 0];
  try {
    const table = count();
    return { ...table, dropped: table.dropped + lost };
  } finally {
    [stepsLeft, lost] = outer;
  }
}

/** Refuses work that is sure to come, before any of it is done. */
export function foresee(steps: number): void {
  if (steps > stepsLeft) throw new InputError(`counting its odds would pass the limit of ${grouped(MOST_STEPS)} steps`);
}

export function spend(steps: number): void {
  foresee(steps);
  stepsLeft -= steps;
}

/** Works through parts of a count in a scattered order, so that the first few show whether all would be too much. */
export function eachPart<T>(parts: readonly T[], work: (part: T) => void): void {
  const before = stepsLeft;
  // A stride that is a prime above any number of parts visits each of them once.
  const stride = 2_654_435_761 % parts.length;
  for (let done = 0, i = parts.length >> 1; done < parts.length; done++, i = (i + stride) % parts.length) {
    // The fewer parts are done, the less they are trusted.
    if (done > 0 && before < Infinity) foresee(((before - stepsLeft) * (parts.length - done)) / (done + 4));
    work(parts[i]);
  }
}

export function lose(chance: number): void {
  lost += chance;
}

export function refuseResults(results: number): void {
  if (results > MOST_RESULTS)
    throw new InputError(`it has more than the limit of ${grouped(MOST_RESULTS)} different results`);
}

export function refuseSize(value: number): void {
  if (!(Math.abs(value) <= LARGEST)) throw new InputError(`it can pass the limit of ±${grouped(LARGEST)}`);
}
