import { sum } from "simple-statistics";
import type { Spread } from "./spread.ts";

// A 32-bit word picks one of 4,096 slots by its top bits. Slots follow the cumulative odds, so a high word is a high
// result under every ruleset, which is what pairs variants. The few slots that several results share hold an alias
// table for the low bits: unlike a search it needs no loop, and a loop would stop V8 hoisting checks out of the sampler.
const SLOTS = 4096;
const SLOT_WIDTH = 2 ** 20;
const SHARED = 2 ** 30;

/** Doubles only where a result does not fit in 32 bits. */
export type Lookup = Int32Array | Float64Array;

interface Share {
  value: number;
  width: number;
}

export const lookUp = (lookup: Lookup, word: number): number => {
  const entry = lookup[word >>> 20];
  if (entry < 0x40000000) return entry;
  const rest = word & 0xfffff;
  const column = ((entry >> 5) & 0x1ffffff) + 3 * (rest >> entry);
  return lookup[rest < lookup[column] ? column + 1 : column + 2];
};

/** Adds columns of [boundary, result below it, result from it on] that fill one slot exactly. */
function addColumns(shares: Share[], columns: number, cells: number[]): void {
  const capacity = SLOT_WIDTH / columns;
  while (shares.length < columns) shares.push({ value: shares[0].value, width: 0 });
  const small = shares.filter(({ width }) => width <= capacity);
  const large = shares.filter(({ width }) => width > capacity);
  for (let column = 0; column < columns; column++) {
    const own = small[column];
    const donor = large.at(-1) ?? own;
    cells.push(column * capacity + own.width, own.value, donor.value);
    donor.width -= capacity - own.width;
    if (donor.width <= capacity) small.push(...large.splice(-1));
  }
}

/** Lays a table out for `lookUp`. Every cumulative chance is kept to within 2^-32. */
export function buildLookup({ values, weights }: Spread): Lookup {
  const scale = (SLOTS * SLOT_WIDTH) / sum(weights);
  let cumulative = 0;
  const ends = weights.map((weight) => Math.round((cumulative += weight) * scale));
  ends[ends.length - 1] = SLOTS * SLOT_WIDTH;

  const Cells = values[0] >= -(2 ** 31) && values[values.length - 1] < 2 ** 31 ? Int32Array : Float64Array;
  const slots = new Cells(SLOTS);
  const aliases: number[] = [];
  for (let slot = 0, result = 0; slot < SLOTS; slot++) {
    let start = slot * SLOT_WIDTH;
    while (ends[result] <= start) result++;
    const whole = Math.floor(ends[result] / SLOT_WIDTH);
    // A result as large as the mark of a shared slot gets an alias table to itself.
    if (whole > slot && values[result] < SHARED) {
      slots.fill(values[result], slot, whole);
      slot = whole - 1;
      continue;
    }
    const end = start + SLOT_WIDTH;
    const shares: Share[] = [];
    for (let next = result; start < end; next++) {
      const width = Math.min(ends[next], end) - start;
      if (width > 0) shares.push({ value: values[next], width });
      start += width;
    }
    const bits = Math.ceil(Math.log2(shares.length));
    slots[slot] = SHARED + ((SLOTS + aliases.length) << 5) + (20 - bits);
    addColumns(shares, 2 ** bits, aliases);
  }
  const lookup = new Cells(SLOTS + aliases.length);
  lookup.set(slots);
  lookup.set(aliases, SLOTS);
  return lookup;
}
