// What a hit is worth: the bands that follow, shifted by their refunds and added up. Most of the solver's time goes here.
import { type WorthBand, BLOCK } from "./band.ts";
import type { BlastMove } from "./moves.ts";

/** Where the hits on one state of the foes lead. */
export interface Aftermath {
  /** This round's bands by the HTK left, the next rank's at 0. */
  bands: readonly WorthBand[];
  htk: number;
  rows: number;
}

let places = new Int32Array(64);
let weights = new Float64Array(64);

/** Whether, with so many points, the move's hits fall short of a sure win by more than `slack`. */
export function losesMoreThan(
  worths: Float64Array,
  { bands, htk, rows }: Aftermath,
  { effects, price, next }: BlastMove,
  points: number,
  slack: number,
): boolean {
  const { losts, refunds, chances } = effects;
  let loss = 0;
  for (let i = 0; i < losts.length; i++) {
    const band = bands[htk - losts[i]];
    const left = points - price + refunds[i];
    const worth = left < band.low ? 0 : worths[band.worthsAt + Math.min(left, band.high) * rows + next];
    if ((loss += chances[i] * (1 - worth)) > slack) return true;
  }
  return false;
}

/**
 * Writes what the move is worth with `from` points and on, at most a block of them, into `sums` at `at`. Its miss is
 * left out unless the band that it leads to is given.
 */
export function weighHits(
  worths: Float64Array,
  { bands, htk, rows }: Aftermath,
  { effects, price, next }: BlastMove,
  from: number,
  count: number,
  sums: Float64Array,
  at: number,
  afterMiss: WorthBand | undefined,
): void {
  const { losts, refunds, chances } = effects;
  if (losts.length >= places.length) {
    places = new Int32Array(losts.length + 1);
    weights = new Float64Array(losts.length + 1);
  }
  const starts = places;
  const factors = weights;
  let sure = 0;
  let terms = 0;
  for (let i = 0; i < losts.length; i++) {
    const band = bands[htk - losts[i]];
    const left = from - price + refunds[i];
    if (left >= band.high && band.sure) sure += chances[i];
    else if (left + BLOCK > band.low) {
      starts[terms] = band.worthsAt + Math.min(left, band.high) * rows + next;
      factors[terms++] = chances[i];
    }
  }
  if (afterMiss !== undefined && effects.miss > 0 && from - price + BLOCK > afterMiss.low) {
    starts[terms] = afterMiss.worthsAt + (from - price) * rows + next;
    factors[terms++] = effects.miss;
  }
  // Four numbers of points at a time, which saves most of the loads and checks.
  for (let i = 0; i < count; i += 4) {
    let a = sure;
    let b = sure;
    let c = sure;
    let d = sure;
    const shift = i * rows;
    for (let term = 0; term < terms; term++) {
      const chance = factors[term];
      let place = (starts[term] + shift) | 0;
      a += chance * worths[place];
      b += chance * worths[(place = (place + rows) | 0)];
      c += chance * worths[(place = (place + rows) | 0)];
      d += chance * worths[(place + rows) | 0];
    }
    sums[at + i] = a;
    sums[at + i + 1] = b;
    sums[at + i + 2] = c;
    sums[at + i + 3] = d;
  }
}

/** The fewest points with which one of its hits may win. */
export function mayWinFrom({ bands, htk }: Aftermath, { effects, price, least }: BlastMove): number {
  let from = Infinity;
  for (let i = 0; i < effects.losts.length; i++) {
    const band = bands[htk - effects.losts[i]];
    if (band.sure || band.low < band.high) from = Math.min(from, band.low - effects.refunds[i]);
  }
  return Math.max(least, from + price);
}

export function surelyWinsFrom({ bands, htk }: Aftermath, { effects, price, least }: BlastMove): number {
  let from = effects.miss > 0 ? Infinity : 0;
  for (let i = 0; i < effects.losts.length; i++) {
    const band = bands[htk - effects.losts[i]];
    from = Math.max(from, band.sure ? band.high - effects.refunds[i] : Infinity);
  }
  return Math.max(least, from + price);
}
