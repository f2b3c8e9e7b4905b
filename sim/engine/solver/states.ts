import type { State } from "../../dice/dice.ts";
import { thin } from "../../values/lists.ts";
import { equal, type StateField, hashOf } from "./fields.ts";
import { copyState, Layout } from "./layout.ts";

/** Gives each different state of a loop a number. */
export class States {
  private readonly layout: Layout;
  private readonly all: StateField[][] = [];
  /** Pairs of a hash and a state's number plus 1, so that a miss seldom has to read a state. */
  private slots = new Int32Array(64);
  private readonly fields: StateField[] = [];
  private readonly playing: State;

  constructor(first: State) {
    this.layout = new Layout(first);
    this.playing = Object.assign({}, first);
  }

  get size(): number {
    return this.all.length;
  }

  /** The number of a state, or -1 if it has none. */
  find(state: State): number {
    this.layout.read(state, this.fields);
    return this.slots[this.slotOf(hashOf(this.fields)) + 1] - 1;
  }

  /** The number of a state. A new one is copied, so the caller may go on changing its own. */
  numberOf(state: State): number {
    this.layout.read(state, this.fields);
    const hash = hashOf(this.fields);
    const slot = this.slotOf(hash);
    return this.slots[slot + 1] > 0 ? this.slots[slot + 1] - 1 : this.add(hash, slot);
  }

  /** A state for a step to change. It is the same object each time. */
  restore(number: number): State {
    return this.layout.write(this.all[number], this.playing);
  }

  copyOf(number: number): State {
    return copyState(this.restore(number));
  }

  /** Copies of some states, from the first to the last. */
  sample(): State[] {
    return thin([...this.all.keys()], 2000).map((number) => this.copyOf(number));
  }

  private slotOf(hash: number): number {
    const { slots } = this;
    const mask = slots.length - 2;
    let slot = hash & mask;
    while (slots[slot + 1] > 0 && (slots[slot] !== hash || !equal(this.all[slots[slot + 1] - 1], this.fields)))
      slot = (slot + 2) & mask;
    return slot;
  }

  private add(hash: number, slot: number): number {
    this.slots[slot] = hash;
    this.slots[slot + 1] = this.all.push(this.layout.keep(this.fields));
    if (4 * this.all.length > this.slots.length) this.slots = grownSlots(this.slots, 4);
    return this.all.length - 1;
  }
}

/** Pairs of a hash and a number plus 1, moved to a table so many times larger. */
export function grownSlots(old: Int32Array, times: number): Int32Array<ArrayBuffer> {
  const slots = new Int32Array(times * old.length);
  const mask = slots.length - 2;
  for (let from = 0; from < old.length; from += 2) {
    if (old[from + 1] === 0) continue;
    let slot = old[from] & mask;
    while (slots[slot + 1] > 0) slot = (slot + 2) & mask;
    slots[slot] = old[from];
    slots[slot + 1] = old[from + 1];
  }
  return slots;
}
