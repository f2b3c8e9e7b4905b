import { grownSlots } from "../../../engine/solver/states.ts";
import type { Battlefield } from "../state.ts";

const [SCENE, ROUND, STAGE] = [0, 1, 2];
const SINGLE_NUMBERS = 10;

/** An array with room for at least so many, and the same numbers in it. */
export function withRoom<A extends Int32Array | Float64Array>(array: A, length: number, make: new (n: number) => A): A {
  if (length <= array.length) return array;
  const grown = new make(2 * length);
  grown.set(array);
  return grown;
}

/**
 * Gives each different battlefield a number. They are kept as rows of one array, several times smaller and quicker
 * than the engine's states. A row leaves out the lists, which follow from the hits.
 */
export class Positions {
  size = 0;
  /** The numbers in a row. */
  readonly width: number;
  private rows = new Int32Array(0);
  /** Pairs of a hash and a position's number plus 1. */
  private slots = new Int32Array(1024);
  private readonly row: Int32Array;

  constructor({ hits, powers }: Battlefield) {
    this.width = SINGLE_NUMBERS + hits.length + powers.length;
    this.row = new Int32Array(this.width);
  }

  stageOf(position: number): number {
    return this.rows[position * this.width + STAGE];
  }

  sceneOf(position: number): number {
    return this.rows[position * this.width + SCENE];
  }

  /** The number of the battlefield as it would be in this round. */
  numberOf(field: Battlefield, round: number): number {
    const { row, width, slots, rows } = this;
    const { hits, powers } = field;
    row[SCENE] = field.scene;
    row[ROUND] = round;
    row[STAGE] = field.stage;
    row[3] = Number(field.heroesFirst);
    row[4] = field.actor;
    row[5] = field.frames;
    row[6] = field.fired;
    row[7] = field.heroesUp;
    row[8] = field.foesUp;
    row[9] = field.livingFoesUp;
    let at = SINGLE_NUMBERS;
    for (let i = 0; i < hits.length; i++) row[at++] = hits[i];
    for (let i = 0; i < powers.length; i++) row[at++] = powers[i];
    let hash = 1;
    for (let i = 0; i < width; i++) hash = (Math.imul(hash, 0x2c1b3c6d) + row[i]) | 0;
    hash = Math.imul(hash ^ (hash >>> 15), 0x297a2d39);
    hash ^= hash >>> 15;

    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot + 1] > 0; slot = (slot + 2) & mask) {
      if (slots[slot] !== hash) continue;
      const from = (slots[slot + 1] - 1) * width;
      let alike = 0;
      while (alike < width && rows[from + alike] === row[alike]) alike++;
      if (alike === width) return slots[slot + 1] - 1;
    }
    return this.add(hash, slot);
  }

  restore(position: number, field: Battlefield): void {
    const { rows } = this;
    const { hits, powers } = field;
    let at = position * this.width;
    field.scene = rows[at + SCENE];
    field.round = rows[at + ROUND];
    field.stage = rows[at + STAGE];
    field.heroesFirst = rows[at + 3] === 1;
    field.actor = rows[at + 4];
    field.frames = rows[at + 5];
    field.fired = rows[at + 6];
    field.heroesUp = rows[at + 7];
    field.foesUp = rows[at + 8];
    field.livingFoesUp = rows[at + 9];
    at += SINGLE_NUMBERS;
    for (let i = 0; i < hits.length; i++) hits[i] = rows[at++];
    for (let i = 0; i < powers.length; i++) powers[i] = rows[at++];
  }

  private add(hash: number, slot: number): number {
    this.rows = withRoom(this.rows, (this.size + 1) * this.width, Int32Array);
    this.rows.set(this.row, this.size * this.width);
    this.slots[slot] = hash;
    this.slots[slot + 1] = ++this.size;
    if (4 * this.size > this.slots.length) this.slots = grownSlots(this.slots, 2);
    return this.size - 1;
  }
}
