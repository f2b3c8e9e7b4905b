import type { State } from "../../dice/dice.ts";

type Field = State[string];

/** Gives each different state a number. */
export class States {
  private readonly all: State[] = [];
  /** Pairs of a hash and a state's number plus 1, so that a miss seldom has to read a state. */
  private slots = new Int32Array(64);
  private hasLists = false;

  get size(): number {
    return this.all.length;
  }

  /** The number of a state, or -1 if it has none. */
  find(state: State): number {
    return this.slots[this.slotOf(state, hashOf(state)) + 1] - 1;
  }

  /** The number of a state. A new one is copied, so the caller may go on changing its own. */
  numberOf(state: State): number {
    const hash = hashOf(state);
    const slot = this.slotOf(state, hash);
    return this.slots[slot + 1] > 0 ? this.slots[slot + 1] - 1 : this.add(state, hash, slot);
  }

  /** A copy of a state for a step to change. */
  copyOf(number: number): State {
    return this.hasLists ? copyState(this.all[number]) : { ...this.all[number] };
  }

  private slotOf(state: State, hash: number): number {
    const { slots } = this;
    const mask = slots.length - 2;
    let slot = hash & mask;
    while (slots[slot + 1] > 0 && (slots[slot] !== hash || !equal(this.all[slots[slot + 1] - 1], state)))
      slot = (slot + 2) & mask;
    return slot;
  }

  private add(state: State, hash: number, slot: number): number {
    for (const name in state) {
      if (typeof state[name] !== "object") continue;
      refuseUncopiable(name, state[name]);
      this.hasLists = true;
    }
    this.slots[slot] = hash;
    this.slots[slot + 1] = this.all.push(this.hasLists ? copyState(state) : { ...state });
    if (4 * this.all.length > this.slots.length) this.grow();
    return this.all.length - 1;
  }

  private grow(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(4 * old.length));
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from] & mask;
      while (slots[slot + 1] > 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}

export function copyState<T extends State>(state: T): T {
  const lists: State = {};
  for (const name in state) {
    const field: Field = state[name];
    if (typeof field === "object") lists[name] = refuseUncopiable(name, field).slice();
  }
  return { ...state, ...lists };
}

function refuseUncopiable<F>(name: string, field: F): F {
  if (field instanceof Int32Array || (Array.isArray(field) && field.every((item) => typeof item !== "object")))
    return field;
  throw new Error(
    `the state given to dice.repeat may hold numbers, true or false, and lists of those, but "${name}" is or holds an object`,
  );
}

const mix = (hash: number, value: number): number => {
  const mixed = Math.imul(hash ^ value, 0x2c1b3c6d);
  return mixed ^ (mixed >>> 15);
};

function hashOf(state: State): number {
  let hash = 1;
  for (const name in state) {
    const field = state[name];
    hash = mix(hash, typeof field === "number" && (field | 0) === field ? field : hashOfOther(field));
  }
  return hash;
}

function hashOfOther(field: Field): number {
  if (typeof field !== "object") return (Math.asinh(Number(field)) * 1e6) | 0;
  let hash = 1;
  for (let i = 0; i < field?.length; i++) hash = mix(hash, field[i]);
  return hash;
}

// The fields are counted because a step may add or delete one.
function equal(known: State, state: State): boolean {
  let fields = 0;
  for (const name in known) {
    if (known[name] !== state[name] && !equalLists(known[name], state[name])) return false;
    fields++;
  }
  for (const _ in state) fields--;
  return fields === 0;
}

function equalLists(known: Field, field: Field): boolean {
  if (typeof known !== "object" || typeof field !== "object" || known.length !== field?.length) return false;
  for (let i = 0; i < known.length; i++) if (known[i] !== field[i]) return false;
  return true;
}
