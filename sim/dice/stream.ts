/** 64 bits that pick the random numbers of a cell. */
export type StreamKey = readonly [number, number];

/** Runs are numbered by an epoch and a 32-bit place within it. */
export const EPOCH = 2 ** 32;

export function streamKey(text: string): StreamKey {
  let [a, b] = [0x243f6a88, 0x13198a2e];
  // The padding carries the last characters into every bit.
  for (const character of `${text}....`) {
    a = Math.imul(a ^ (a >>> 15) ^ character.charCodeAt(0), 0x2c1b3c6d) + b;
    b = Math.imul(b ^ (b >>> 13) ^ a, 0x297a2d39);
  }
  return [a | 0, b];
}

/** The key for all runs in the epoch of this one. */
export const keyAt = ([a, b]: StreamKey, run: number): StreamKey => [
  a,
  (b + Math.imul(Math.floor(run / EPOCH), 0x6a09e667)) | 0,
];

/**
 * The random words of one run. A run's number maps one to one onto the 64 bits of state, so no two runs of a cell
 * start alike. `tick` then counts the draws, which rules out short cycles.
 */
export class Stream {
  private word = 0;
  private tick = 0;

  /** Starts the run at this place in the epoch that `a` and `b` key. */
  begin(a: number, b: number, place: number): void {
    const tick = (b + Math.imul(place, 0x2545f491)) | 0;
    let word = (a + Math.imul(place, 0x7f4a7c15)) | 0;
    word = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
    this.word = Math.imul(word ^ (word >>> 15) ^ tick, 0x735a2d97);
    this.tick = tick;
  }

  seek(key: StreamKey, run: number): void {
    const [a, b] = keyAt(key, run);
    this.begin(a, b, run | 0);
  }

  next(): number {
    const word = this.word;
    this.word = (Math.imul(word ^ (word >>> 15), 0x2c1b3c6d) + (this.tick = (this.tick + 0x3c6ef373) | 0)) | 0;
    return word;
  }

  /** Rises by 1 with each draw, in 32 bits: the multiplier undoes the step of `tick`. */
  get position(): number {
    return Math.imul(this.tick, 0xbffe69bb);
  }

  die(sides: number): number {
    return 1 + (((this.next() >>> 0) * sides * 2 ** -32) | 0);
  }
}
