import { TooBigToSolve } from "../errors.ts";
import { addScaled, type Odds, SETTING_UP, trimmed } from "./counting/odds.ts";
import { LARGEST, MOST_RESULTS, refuseResults, refuseSize, spend } from "./counting/work.ts";
import type { Histogram, OddsTable } from "./odds-table.ts";

export type { Histogram, OddsTable };

/** Parts that make up one distribution, each with the factor for its weights. */
export type Mixture<T = Histogram> = { part: T; share: number }[];

/** Results and paths less likely than this are dropped. */
export const LEAST_CHANCE = 1e-17;

/** A pile lists values that are further apart than this one by one, which is much slower. */
export const WIDEST = 2 ** 16;

/** What one pair of results costs, in steps. */
export const [PAIR_IN_A_ROW, PAIR_IN_A_LIST] = [15, 1000];

/** The widest row in which pairs of results are added up. */
export const WIDEST_FOR_PAIRS = 8 * MOST_RESULTS;

const FIRST_MERGE = 4096;
const NO_WEIGHTS = new Float64Array(0);

/** Weights being added up by value. Doubles keep counts right to 2^53. */
export class Pile {
  private low: number;
  private row: Float64Array;
  /** A row that was given never moves, so a pile that is used again adds up in the same order. */
  private readonly grows: boolean;
  /** The row holds nothing from here on. */
  private end = 0;
  /** What lies outside the row, in any order. */
  private far: Histogram | undefined = undefined;
  private mergeAt = FIRST_MERGE;

  /** Give the values that are expected, if they are known. */
  constructor(low = 0, width = 0) {
    this.low = low;
    this.row = width > 0 ? new Float64Array(width) : NO_WEIGHTS;
    this.grows = width === 0;
  }

  add(value: number, weight: number): void {
    const index = value - this.low;
    if (index >>> 0 !== index || index >= this.row.length) return this.addOutside(value, weight);
    this.row[index] += weight;
    if (index >= this.end) this.end = index + 1;
  }

  /** Adds a whole histogram, moved along by `shift` and scaled by `factor`. */
  addAll({ values, weights }: Histogram, shift = 0, factor = 1): this {
    for (let i = 0; i < values.length; i++) this.add(values[i] + shift, weights[i] * factor);
    return this;
  }

  /** Adds odds that come about with this chance, moved along by `shift`. The row grows to hold them, however wide. */
  addOdds({ low, weights }: Odds, chance = 1, shift = 0): this {
    if (weights.length === 0) return this;
    const [from, to] = [low + shift, low + shift + weights.length];
    spend(weights.length);
    if (from < this.low || to > this.low + this.row.length) {
      refuseResults(this.widthWith(from, to) / 4);
      this.cover(from, to, this.row.length >> 1);
      spend(SETTING_UP + this.row.length);
    }
    addScaled(this.row, from - this.low, weights, chance);
    this.end = Math.max(this.end, to - this.low);
    return this;
  }

  /** What `addOdds` has added up. */
  odds(): Odds {
    return trimmed(this.low, this.row);
  }

  /** Empties the pile into a histogram. */
  drain(): Histogram {
    const { far } = this;
    const near = takeHistogram(this.row, this.low, this.end);
    this.end = 0;
    if (!far) return near;
    [this.far, this.mergeAt] = [undefined, FIRST_MERGE];
    return ordered({ values: near.values.concat(far.values), weights: near.weights.concat(far.weights) });
  }

  private widthWith(from: number, to: number): number {
    const { length } = this.row;
    return length === 0 ? to - from : Math.max(to, this.low + length) - Math.min(from, this.low);
  }

  /** Room to spare keeps the copying linear. */
  private cover(from: number, to: number, spare: number): void {
    if (this.row.length === 0) this.low = from;
    const top = this.low + this.row.length;
    const low = from < this.low ? from - spare : this.low;
    const grown = new Float64Array((to > top ? to + spare : top) - low);
    grown.set(this.row, this.low - low);
    this.end += this.low - low;
    this.low = low;
    this.row = grown;
  }

  private addOutside(value: number, weight: number): void {
    if (Math.abs(value) === Infinity) throw new TooBigToSolve("its outcomes grow past every number");
    // A value too large to be held to the last digit is still right to sixteen.
    if (!Number.isInteger(value)) refuseFraction(value);
    const width = this.grows && Math.abs(value) <= LARGEST ? this.widthWith(value, value + 1) : Infinity;
    if (width <= WIDEST / 2) {
      this.cover(value, value + 1, width);
      return this.add(value, weight);
    }
    if (weight === 0) return;
    const far = (this.far ??= { values: [], weights: [] });
    far.values.push(value);
    if (far.weights.push(weight) < this.mergeAt) return;
    this.far = ordered(far);
    this.mergeAt = FIRST_MERGE + 4 * this.far.values.length;
  }
}

export function refuseFraction(value: number): void {
  if (!Number.isSafeInteger(value))
    throw new Error(`outcomes and counters must be whole numbers, but one was ${value}`);
}

/** Empties the weights before `end`, which are of the values from `low` up. */
export function takeHistogram(row: Float64Array, low: number, end: number): Histogram {
  const values: number[] = [];
  const weights: number[] = [];
  for (let i = 0; i < end; i++) {
    if (row[i] === 0) continue;
    values.push(low + i);
    weights.push(row[i]);
    row[i] = 0;
  }
  return { values, weights };
}

export function addTo<K>(weights: Map<K, number>, value: K, weight: number): void {
  weights.set(value, (weights.get(value) ?? 0) + weight);
}

export function histogramOf(weights: Map<number, number>): Histogram {
  const values = [...Float64Array.from(weights.keys()).toSorted()];
  return { values, weights: values.map((value) => weights.get(value) ?? 0) };
}

/** Puts weighted values in order, each once. */
export function ordered(histogram: Histogram): Histogram {
  const { values, weights } = histogram;
  if (values.every((value, i) => i === 0 || value > values[i - 1])) return histogram;
  const byValue = new Map<number, number>();
  values.forEach((value, i) => addTo(byValue, value, weights[i]));
  return histogramOf(byValue);
}

/** Empties a pile of chances into a table. */
export const tableOf = (pile: Pile, dropped = 0): OddsTable => withoutUnlikely(pile.drain(), dropped);

/** A table of all but the results too unlikely to matter. */
export function withoutUnlikely({ values, weights }: Histogram, dropped = 0, least = LEAST_CHANCE): OddsTable {
  const table: OddsTable = { values: [], weights: [], dropped };
  weights.forEach((weight, i) => {
    if (weight < least) table.dropped += weight;
    else {
      table.values.push(values[i]);
      table.weights.push(weight);
    }
  });
  return table;
}

/** Lists the results, but for those less likely than `least`. */
export function tableFrom({ low, weights }: Odds, least = LEAST_CHANCE): OddsTable {
  const table: OddsTable = { values: [], weights: [], dropped: 0 };
  spend(10 * weights.length);
  for (let i = 0; i < weights.length; i++) {
    if (weights[i] < least) table.dropped += weights[i];
    else {
      table.values.push(low + i);
      table.weights.push(weights[i]);
    }
  }
  return table;
}

/** Lists every result that has a chance. */
export const histogramFrom = (odds: Odds): Histogram => tableFrom(odds, Number.MIN_VALUE);

const extremes = ({ values }: Histogram): number[] => [
  values[0],
  values[values.length - 1],
  values.find((value) => value >= 0) ?? values[0],
];

/** The table of `join` applied to two independent results, by trying every pair. */
export function combine(
  first: Histogram & Partial<OddsTable>,
  second: Histogram & Partial<OddsTable>,
  join: (a: number, b: number) => number,
  least = LEAST_CHANCE,
): OddsTable {
  // Arithmetic is at its least and its most where its operands are, or are nearest to 0. Any other result is just slower.
  const corners = extremes(first).flatMap((a) => extremes(second).map((b) => join(a, b)));
  corners.forEach(refuseSize);
  const low = Math.min(...corners);
  const width = Math.max(...corners) - low + 1;
  const pairs = first.values.length * second.values.length;
  const inARow = width <= Math.min(WIDEST_FOR_PAIRS, 50 * pairs);
  spend(inARow ? pairs * PAIR_IN_A_ROW + width : pairs * PAIR_IN_A_LIST);
  const pile = new Pile(low, inARow ? width : 0);
  for (let i = 0; i < first.values.length; i++) {
    for (let j = 0; j < second.values.length; j++)
      pile.add(join(first.values[i], second.values[j]) + 0, first.weights[i] * second.weights[j]);
  }
  const all = { ...pile.drain(), dropped: (first.dropped ?? 0) + (second.dropped ?? 0) };
  return least > 0 ? withoutUnlikely(all, all.dropped, least) : all;
}

export const certainly = (value: number): OddsTable => ({ values: [value], weights: [1], dropped: 0 });

/** The table of `change` applied to a result. */
export const mapTable = (table: OddsTable, change: (value: number) => number): OddsTable =>
  combine(table, certainly(0), change);
