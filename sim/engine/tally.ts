import { addTo, Pile, type Spread, spreadOf } from "../dice/spread.ts";
import { entryOf } from "../memo.ts";

/** The runs in which a fact was `shift` more than under the ruleset played against, by the fact's value. */
export interface Shifted extends Spread {
  shift: number;
}

/** Counts of runs for each fact. They are whole numbers, so merging them in any order gives the same tally. */
export type Tally = Shifted[][];

/** Counts one fact. Most runs have no shift, and go straight to `level`. */
export class FactCount {
  readonly level = new Pile(-64, 2048);
  private readonly shifted = new Map<number, Map<number, number>>();

  add(value: number, shift: number, runs: number): void {
    if (shift === 0 || !Number.isSafeInteger(value)) this.level.add(value, runs);
    else
      addTo(
        entryOf(this.shifted, shift, () => new Map()),
        value,
        runs,
      );
  }

  drain(): Shifted[] {
    const shifted = [...this.shifted].map(([shift, runs]) => ({ shift, ...spreadOf(runs) }));
    this.shifted.clear();
    return [{ shift: 0, ...this.level.drain() }, ...shifted.toSorted((a, b) => a.shift - b.shift)];
  }
}

const scratch = new FactCount();

export function mergeTallies(first: Tally, second: Tally): Tally {
  return first.map((parts, fact) => {
    for (const { shift, values, weights } of [...parts, ...second[fact]])
      values.forEach((value, i) => scratch.add(value, shift, weights[i]));
    return scratch.drain();
  });
}

/** A fact's own counts, whatever the other ruleset did. */
export function ownCounts(parts: Shifted[]): Spread {
  if (parts.length === 1) return parts[0];
  for (const part of parts) scratch.level.addAll(part);
  return scratch.level.drain();
}
