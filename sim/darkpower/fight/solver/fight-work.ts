import { WorkCount } from "../../../engine/best/work.ts";
import type { Limits } from "../../../engine/solver/chain.ts";

/** A count of work that can give up on what is still to come. */
export class FightWork extends WorkCount {
  /** The most moves that were ever spent and foreseen together. */
  mostForeseen = -0;

  constructor(limits: Limits) {
    super(limits);
    // V8 holds -0 as a double. Had they to become doubles later, it would compile the whole solver again.
    this.states = this.moves = -0;
  }

  /** Throws now if so many more states and moves would pass the limits. */
  foresee(states: number, moves: number): void {
    if (this.states + states > this.limits.mostStates) this.addStates(states);
    if (this.moves + moves > this.limits.mostWork) this.spend(moves);
    this.mostForeseen = Math.max(this.mostForeseen, this.moves + moves);
  }
}
