// A scenario whose best play is too large for the general solvers may bring a solver that knows its shape.
import type { State } from "../../dice/dice.ts";
import type { Value } from "../../values/kinds.ts";
import type { Counters } from "../counters.ts";
import type { HasFlow } from "../solver/own-flow.ts";

export interface OwnLoopPolicy extends HasFlow {
  /** The value to give a choice. */
  choose(label: string, state: State): Value;
  worthFrom(start: State): number;
}

export interface OwnPolicy {
  /** The aim's value under best play. */
  worth: number;
  /** A chance below this may have been taken for none. */
  doubt: number;
  /** The value to give a choice before the loop, from what the rule says that it hangs on. */
  choose(this: void, label: string, seen?: number): Value;
  /** For the settings of a loop that has choices. */
  inLoop?(settings: object): OwnLoopPolicy;
}

export interface OwnSolver<S = unknown, T extends object = object> {
  /** Throws TooBigToSolve past its limits, which are far lower for an answer that is wanted quickly or not at all. */
  solve(settings: S, aim: string, counters: Counters, haste?: "quickly"): OwnPolicy;
  /** The aim's value alone, from the tables of `lead` if they serve this cell too. */
  worth(settings: S, aim: string, counters: Counters, haste?: "quickly", lead?: S): Pick<OwnPolicy, "worth" | "doubt">;
  /** The inputs for which the tables of a higher value give the aim's value at a lower one. */
  servesLower: readonly string[];
  /** All that takes work to find, as plain data. Another thread that adopts it solves the cell at once. */
  tables(settings: S, aim: string, counters: Counters): T;
  adopt(settings: S, aim: string, counters: Counters, tables: T): void;
  /** What no play can do better than, for a cell that is too big. */
  bound(settings: S): number;
}
