// The settings of a loop may bring a flow that knows its shape, to be used in place of the general one.
import type { State } from "../../dice/dice.ts";
import type { Pile } from "../../dice/histogram.ts";
import type { SolverQuestion } from "./chain.ts";
import type { Solution } from "./flow.ts";

export interface FlowStart {
  state: State;
  chance: number;
}

/** Pours the chance of the starts through the loop until it has all ended. */
export type Flow = (starts: FlowStart[], question: SolverQuestion, solution: Solution<Pile>) => void;

export const FLOW = Symbol("flow");

export interface HasFlow {
  [FLOW]?: Flow;
  /** Set if that flow also gives the distribution of the counter that a question follows. */
  followsCounters?: true;
}

export const flowIn = (settings: HasFlow, follow?: number): Flow | undefined =>
  follow === undefined || settings.followsCounters ? settings[FLOW] : undefined;
