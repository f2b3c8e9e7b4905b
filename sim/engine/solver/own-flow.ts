// The settings of a loop may bring a flow that knows its shape, to be used in place of the general one.
import type { State } from "../../dice/dice.ts";
import type { Pile } from "../../dice/histogram.ts";
import { TooBigToSolve } from "../../errors.ts";
import { grouped } from "../../values/numbers.ts";
import type { SolverQuestion } from "./chain.ts";
import type { Solution } from "./flow.ts";

export interface FlowStart {
  state: State;
  chance: number;
}

/** Pours the chance of the starts through the loop until it has all ended. */
export type Flow = (starts: FlowStart[], question: SolverQuestion, solution: Solution<Pile>) => void;

/** Holds one flow to its limit. */
export class FlowWork {
  private left: number;
  private readonly most: number;

  constructor(most: number) {
    this.left = this.most = most;
  }

  spend(moves: number): void {
    if ((this.left -= moves) < 0) throw new TooBigToSolve(`it had not settled after ${grouped(this.most)} moves`);
  }
}

export const FLOW = Symbol("flow");

export interface HasFlow {
  [FLOW]?: Flow;
  /** Set if that flow also gives the distribution of the counter that a question follows. */
  followsCounters?: true;
}

export const flowIn = (settings: HasFlow, follow?: number): Flow | undefined =>
  follow === undefined || settings.followsCounters ? settings[FLOW] : undefined;
