// A band is what one state of the foes is worth in one round, for each number of points and each phase of the round.
import type { WorkCount } from "../../../engine/best/work.ts";

/** Options closer than this are as good as each other, and a worth below it counts as none. */
export const TIE = 1e-12;
/** A worth this near to 1 counts as 1. */
export const NEARLY_SURE = 1e-11;

/** In place of a blast's pick: nothing can win, or the round is ended by choice. */
export const [HOPELESS, END_ROUND] = [0, 255];

/** A band is filled so many points at a time. A multiple of 4. */
export const BLOCK = 16;

/**
 * Below `low` the worths are 0. From `high` on they are 1 if it is `sure`, and else never needed. A block's worth of
 * padding on each side says so, which lets a block be read without looking where the band ends.
 */
export interface WorthBand {
  low: number;
  high: number;
  sure: boolean;
  /** A state's place in the store's lists is this + points × rows + row. */
  worthsAt: number;
  picksAt: number;
}

/** It reads the zeros with which the store begins. */
export const LOST: WorthBand = { low: BLOCK, high: BLOCK, sure: false, worthsAt: 0, picksAt: 0 };

/** A list this long is kept for the next fight, since a new one is slow to make. */
const MOST_KEPT = 1 << 22;
let spare = new Float64Array(1 << 16);

/** The worths of the rank in hand, and the picks of every rank, each in one list. */
export class BandStore {
  worths = spare;
  picks = new Uint8Array(1 << 12);
  /** How much of each is in use. */
  worthCount = 0;
  pickCount = 0;
  rows = 0;
  private readonly work: WorkCount;
  private counted = 0;

  constructor(work: WorkCount) {
    this.work = work;
  }

  /** In numbers of 8 bytes. */
  get size(): number {
    return this.worthCount + (this.pickCount >> 3);
  }

  /** Forgets all worths, and takes up a rank with so many phases. */
  clear(rows: number): void {
    this.rows = rows;
    this.worthCount = 0;
    this.addPoints(2 * BLOCK, 0);
  }

  /** Adds zeros for so many points to the worths, and room for as many or none to the picks. */
  addPoints(points: number, withPicks: number): void {
    const from = this.worthCount;
    this.worthCount += points * this.rows;
    this.pickCount += withPicks * this.rows;
    this.work.addStates(this.size - this.counted);
    this.counted = this.size;
    if (this.worthCount > this.worths.length) this.growWorths();
    if (this.pickCount > this.picks.length) {
      const picks = new Uint8Array(2 * this.pickCount);
      picks.set(this.picks);
      this.picks = picks;
    }
    this.worths.fill(0, from, this.worthCount);
  }

  /** An empty band that begins at so many points. */
  open(low: number): WorthBand {
    this.addPoints(BLOCK, 0);
    const before = low * this.rows;
    return { low, high: low, sure: false, worthsAt: this.worthCount - before, picksAt: this.pickCount - before };
  }

  /** Ends the band that was opened last at its `high`. */
  close({ high, sure, worthsAt }: WorthBand): void {
    const { rows } = this;
    const end = (this.worthCount = worthsAt + high * rows);
    this.addPoints(BLOCK, 0);
    const { worths } = this;
    if (sure) worths.fill(1, end, this.worthCount);
    else for (let place = end; place < this.worthCount; place++) worths[place] = worths[place - rows];
  }

  worthOf({ low, high, worthsAt }: WorthBand, points: number, row: number): number {
    return points < low ? 0 : this.worths[worthsAt + Math.min(points, high) * this.rows + row];
  }

  /** Gives back the memory that the worths were counted as. */
  release(): void {
    this.work.addStates((this.pickCount >> 3) - this.counted);
  }

  private growWorths(): void {
    const worths = new Float64Array(Math.min(Math.ceil(1.6 * this.worthCount), this.work.limits.mostStates));
    worths.set(this.worths);
    this.worths = worths;
    if (worths.length <= MOST_KEPT) spare = worths;
  }
}
