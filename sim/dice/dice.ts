import type { Roll } from "./roll.ts";

/** What a step returns to be played again. No rule may use this number as an outcome. */
export const AGAIN = -1_000_000_007;

/** A rule may total up to this many things on the side, numbered from 0. */
export const COUNTERS = 8;

/** What a step carries from one turn to the next: plain values only, so that equal states can be merged. */
export type State = Record<string, number | boolean>;
export type Step<S, T extends State> = (dice: Dice, settings: S, state: T) => number;
export type SubRule<S> = (dice: Dice, settings: S, first: number, second: number) => number;

/**
 * All that a rule may do. The same rule is sampled, solved exactly, traced and scripted through this,
 * so it must depend on nothing but its settings and these answers.
 */
export interface Dice {
  /** Makes a roll. The label names it in a trace. */
  roll(roll: Roll, label?: string): number;
  /** Plays a sub-rule. The solver works its odds out once for each settings object and pair of numbers. */
  recall<S extends object>(rule: SubRule<S>, settings: S, first?: number, second?: number): number;
  /** Plays a step until it returns something other than AGAIN. The rule must return this call's result as it is. */
  repeat<S extends object, T extends State>(step: Step<S, T>, settings: S, state: T): number;
  /** Adds to a counter. Counters stay out of the state, which keeps the solver's work small. */
  count(counter: number, amount: number): void;
  /** A line for a trace, in which each {} stands for one of the numbers. */
  tell(line: string, first?: number, second?: number, third?: number): void;
}
