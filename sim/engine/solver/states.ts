import type { State } from "../../dice/dice.ts";

/** Gives each different state a number. */
export class States {
  readonly all: State[] = [];
  private readonly lastWithHash = new Map<number, number>();
  private readonly previous: number[] = [];

  numberOf(state: State): number {
    let hash = 0;
    for (const field in state) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + (Number(state[field]) | 0);
    hash &= 0x3fffffff;
    const last = this.lastWithHash.get(hash) ?? -1;
    for (let number = last; number >= 0; number = this.previous[number])
      if (equal(this.all[number], state)) return number;
    for (const field in state) {
      if (typeof state[field] === "object")
        throw new Error(
          `the state given to dice.repeat may hold numbers and true or false, but "${field}" is an object or a list`,
        );
    }
    this.lastWithHash.set(hash, this.all.length);
    this.previous.push(last);
    return this.all.push({ ...state }) - 1;
  }
}

function equal(known: State, state: State): boolean {
  for (const field in state) if (known[field] !== state[field]) return false;
  return true;
}
