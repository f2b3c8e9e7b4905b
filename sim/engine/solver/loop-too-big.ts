import type { State } from "../../dice/dice.ts";
import { TooBigToSolve } from "../../errors.ts";

/** The solver gave up in a loop. Some of its states come along, so that a scenario can say what made it so. */
export class LoopTooBig extends TooBigToSolve {
  readonly states: State[];
  /** Set if no run ever leaves those states. */
  readonly isEndless: boolean;

  constructor(reason: string, states: State[], isEndless = false) {
    super(reason);
    this.states = states;
    this.isEndless = isEndless;
  }
}

/** Does work in a loop, and adds some of its states to the complaint that it is too big. */
export function showingStates<T>(sample: () => State[], work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof TooBigToSolve && !(error instanceof LoopTooBig)
      ? new LoopTooBig(error.message, sample())
      : error;
  }
}
