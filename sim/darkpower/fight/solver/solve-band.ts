// The worth of one state of the foes for every number of points, from the worths of the states that follow it.
import type { WorkCount } from "../../../engine/best/work.ts";
import { type WorthBand, type BandStore, BLOCK, HOPELESS, LOST, NEARLY_SURE, TIE } from "./band.ts";
import { type Aftermath, losesMoreThan, mayWinFrom, surelyWinsFrom, weighHits } from "./hits.ts";
import type { BlastMove, MoveList } from "./moves.ts";
import type { RoundEnd } from "./steps.ts";

/** What ending the round leads to. */
export interface RoundWait {
  end: RoundEnd;
  /** The next round's band, unless all rounds from here on are alike. */
  next: WorthBand | undefined;
  /** The pick that ends the round in a row with so many points, or HOPELESS if none does. */
  pickIn(row: number, points: number): number;
}

export interface BandTask extends Aftermath {
  store: BandStore;
  work: WorkCount;
  /** By row. */
  moves: MoveList[];
  waiting: RoundWait | undefined;
  mostPoints: number;
  /** Whether more points are never worth less. */
  monotone: boolean;
}

/** The block's moves whose miss leads back into it, with what their hits are worth, and where each row's moves end. */
const cheap: BlastMove[] = [];
let cheapHits = new Float64Array(256 * BLOCK);
const cheapEnds: number[] = [];
const sums = new Float64Array(BLOCK);

/** The fewest points that may win. */
function lowOf(task: BandTask): number {
  const { moves, waiting, mostPoints } = task;
  let low = Math.min(mostPoints + 1, waiting?.next && waiting.next !== LOST ? waiting.next.low : Infinity);
  for (const list of moves) {
    for (let seen = 0, points = 0; points < low; points = list.options.nextCost) {
      // The last move may since have made way for its twin.
      const some = list.upTo(points);
      for (seen = Math.max(0, seen - 1); seen < some.length; seen++)
        if (some[seen].least < low) low = Math.min(low, mayWinFrom(task, some[seen]));
    }
  }
  return low;
}

/**
 * Where more points never hurt, the row is worth no less anywhere in the block than just before it. So a move that is
 * worth less than that even at the block's end is never the best. That spares most of them.
 */
function isBeaten(
  task: BandTask,
  band: WorthBand,
  move: BlastMove,
  from: number,
  last: number,
  slack: number,
): boolean {
  const { store } = task;
  const afterMiss = last - move.price;
  const missLoss = afterMiss < from ? move.effects.miss * (1 - store.worthOf(band, afterMiss, move.next)) : 0;
  return losesMoreThan(store.worths, task, move, last, slack - missLoss);
}

/** Takes the best of a row's moves, but lists those that lead back into the block. Returns how many are listed in all. */
function weighRow(
  task: BandTask,
  band: WorthBand,
  moves: readonly BlastMove[],
  row: number,
  from: number,
  to: number,
  listed: number,
): number {
  const { store, rows, monotone } = task;
  const { worths, picks } = store;
  const slack = Math.min(1 - TIE / 2, 1 + 2 * TIE - store.worthOf(band, from - 1, row));
  const lastPick = from > band.low ? picks[band.picksAt + (from - 1) * rows + row] : HOPELESS;
  let work = 20 * BLOCK;
  for (let m = 0; m < moves.length; m++) {
    const move = moves[m];
    const { least, pick, effects } = move;
    if (least >= to) continue;
    work += 20;
    if (monotone && pick !== lastPick && isBeaten(task, band, move, from, to - 1, slack)) continue;
    const first = Math.max(from, least);
    work += (BLOCK + 4) * (effects.losts.length + 3);
    if (effects.miss > 0 && move.price < BLOCK) {
      if ((listed + 2) * BLOCK > cheapHits.length) cheapHits = new Float64Array([...cheapHits, ...cheapHits]);
      weighHits(worths, task, move, first, to - first, cheapHits, listed * BLOCK + first - from, undefined);
      cheap[listed++] = move;
      continue;
    }
    weighHits(worths, task, move, first, to - first, sums, 0, band);
    for (let points = first; points < to; points++) {
      const place = points * rows + row;
      if (sums[points - first] > worths[band.worthsAt + place] + TIE) {
        worths[band.worthsAt + place] = sums[points - first];
        picks[band.picksAt + place] = pick;
      }
    }
  }
  task.work.spend(work);
  return listed;
}

/** The worth of ending the round with so many points, from the first row of the band that the next round starts in. */
function waitingWorth(store: BandStore, { drains, chances }: RoundEnd, band: WorthBand, points: number): number {
  let worth = 0;
  for (let i = 0; i < drains.length; i++) worth += chances[i] * store.worthOf(band, points - drains[i], 0);
  return worth;
}

/** A cheap miss or a wait leads to fewer points in this same block, so these are weighed point by point, until all is sure. */
function takeOtherMoves({ store, rows, waiting, monotone }: BandTask, band: WorthBand, from: number, to: number): void {
  const { worths, picks } = store;
  const { low, worthsAt, picksAt } = band;
  const hits = cheapHits;
  for (let points = from; points < to; points++) {
    let wait = 0;
    let lowest = 1;
    for (let row = 0, m = 0; row < rows; row++) {
      let best = 0;
      let pick = HOPELESS;
      for (const end = cheapEnds[row]; m < end; m++) {
        const move = cheap[m];
        if (points < move.least) continue;
        const left = points - move.price;
        let worth = hits[m * BLOCK + points - from];
        if (left >= low) worth += move.effects.miss * worths[worthsAt + left * rows + move.next];
        if (worth > best + TIE) {
          best = worth;
          pick = move.pick;
        }
      }
      const place = points * rows + row;
      if (worths[worthsAt + place] > best + TIE) {
        best = worths[worthsAt + place];
        pick = picks[picksAt + place];
      }
      if (waiting !== undefined && wait > best + TIE) {
        const ending = waiting.pickIn(row, points);
        if (ending !== HOPELESS) {
          best = wait;
          pick = ending;
        }
      }
      worths[worthsAt + place] = best;
      picks[picksAt + place] = pick;
      if (best < lowest) lowest = best;
      // A round's first blast must be fired, so the first row needs no wait, and is ready for the others'.
      if (row === 0 && waiting !== undefined) wait = waitingWorth(store, waiting.end, waiting.next ?? band, points);
    }
    if (monotone && lowest >= 1 - NEARLY_SURE) {
      band.high = points + 1;
      band.sure = true;
      return;
    }
  }
}

/** Where more points may hurt, a band ends only with moves that cannot fail, and so cannot with more points either. */
function endInSureWins(task: BandTask, band: WorthBand): void {
  const { store, rows } = task;
  const points = band.high - 1;
  const sureMoves = task.moves.map((list) => list.upTo(points).find((move) => surelyWinsFrom(task, move) <= points));
  if (sureMoves.includes(undefined)) return;
  sureMoves.forEach((move, row) => (store.picks[band.picksAt + points * rows + row] = move?.pick ?? HOPELESS));
  band.sure = true;
}

export function solveBand(task: BandTask): WorthBand {
  const { store, rows, mostPoints, monotone } = task;
  const low = lowOf(task);
  if (low > mostPoints) return LOST;
  const band = store.open(low | 0);
  while (!band.sure && band.high <= mostPoints) {
    const from = band.high;
    const to = Math.min(from + BLOCK, mostPoints + 1);
    store.addPoints(to - from, to - from);
    band.high = to;
    for (let row = 0, listed = 0; row < rows; row++)
      cheapEnds[row] = listed = weighRow(task, band, task.moves[row].upTo(to - 1), row, from, to, listed);
    takeOtherMoves(task, band, from, to);
    if (!monotone) endInSureWins(task, band);
  }
  store.close(band);
  // Worths too small to count leave zeros at its start.
  let first = band.worthsAt + band.low * rows;
  while (first < store.worthCount && store.worths[first] === 0) first++;
  band.low = ((first - band.worthsAt) / rows) | 0;
  return band.low < band.high ? band : LOST;
}
