import { InputError } from "../errors.ts";
import { entryOf, memo } from "../memo.ts";
import type { Value } from "../values/kinds.ts";
import type { Roll } from "./roll.ts";

/** What a step returns to be played again. A rule that may come to any number passes it through `toOutcome`. */
export const AGAIN = -1_000_000_007;

/** Moves the numbers from AGAIN down along by one, so that none is taken for it. */
export const toOutcome = (number: number): number => (number > AGAIN ? number : number - 1);
export const fromOutcome = (outcome: number): number => (outcome > AGAIN ? outcome : outcome + 1);

export const NEVER_ALIKE = 2 ** 30 - 1;

/** What a step carries from one turn to the next: plain values and lists of them, so that equal states can be merged. */
export type State = Record<string, number | boolean | number[] | Int32Array>;
export type Step<S, T extends State> = (dice: Dice, settings: S, state: T) => number;
export type SubRule<S> = (dice: Dice, settings: S, first: number, second: number) => number;
export type LastAct<S> = (dice: Dice, settings: S, first: number) => number;
export type Rule<S = unknown> = (dice: Dice, settings: S) => number;

/**
 * All that a rule may do. The same rule is sampled, solved exactly, traced and scripted through this,
 * so it must depend on nothing but its settings and these answers.
 */
export interface Dice {
  /** Set in a trace, for a rule whose lines take work to put together. */
  readonly telling?: true;
  /** Set where equal states are merged between steps. Elsewhere a step gains nothing by stopping after one roll. */
  readonly merging?: true;
  /**
   * Makes a roll. The label names it in a trace. A rule that makes no more choices in this step may say from which
   * result up all play alike, and the solver then tries just one of them.
   */
  roll(roll: Roll, label?: string, alikeFrom?: number): number;
  /**
   * Asks the player for one of so many options, numbered from 0. `values` says what each stands for, and `seen`
   * is what a choice before the loop hangs on, for a scenario's own solver.
   */
  choose(options: number, label?: string, values?: readonly Value[], seen?: number): number;
  /** Plays a sub-rule. The solver works its odds out once for each settings object and pair of numbers. */
  recall<S extends object>(rule: SubRule<S>, settings: S, first?: number, second?: number): number;
  /** Only the solver has it. Rules call the function `endWith`. */
  endWith?<S extends object>(rule: LastAct<S>, settings: S, first: number): number;
  /** Plays a step until it returns something other than AGAIN. The rule must return this call's result as it is. */
  repeat<S extends object, T extends State>(step: Step<S, T>, settings: S, state: T): number;
  /** Adds to a counter that a metric reads. Counters stay out of the state, which keeps the solver's work small. */
  count(counter: string, amount: number): void;
  /** A line for a trace, in which each {} stands for one of the values. */
  tell(line: string, first?: Value, second?: Value, third?: Value, fourth?: Value): void;
}

/**
 * Plays a rule's last act, whose result the rule must return as it is. The solver remembers its odds, as for `recall`,
 * and adds them up whole, without playing the rule again for each result.
 */
export const endWith = <S extends object>(dice: Dice, rule: LastAct<S>, settings: S, first: number): number =>
  dice.endWith ? dice.endWith(rule, settings, first) : rule(dice, settings, first);

type WideSubRule<S> = (dice: Dice, settings: S, ...numbers: number[]) => number;

const calls = new WeakMap<object, (rule: object, numbers: readonly number[]) => { play?: (dice: Dice) => number }>();
const playCall: SubRule<{ play?: (dice: Dice) => number }> = (dice, { play }) => play?.(dice) ?? NaN;

/** `recall` for a sub-rule of any number of numbers. */
export function recallWith<S extends object>(
  dice: Dice,
  rule: WideSubRule<S>,
  settings: S,
  numbers: readonly number[],
): number {
  if (numbers.length <= 2) return dice.recall(rule, settings, numbers[0], numbers[1]);
  // The solver knows a call by its identity, so there equal calls are one object.
  const call = dice.merging ? entryOf(calls, settings, () => memo(() => ({}), 2 ** 18))(rule, numbers) : {};
  call.play ??= (inner) => rule(inner, settings, ...numbers);
  return dice.recall(playCall, call);
}

/** The answer of dice that have no player behind them. */
export function onlyOption(options: number): number {
  if (options === 1) return 0;
  refuseNoOptions(options);
  throw new InputError(
    'dice.choose needs a player with an aim: give the scenario aims, such as aims: { won: "most" }, and make no choice inside dice.recall, which cannot see the state of play',
  );
}

export function refuseNoOptions(options: number): void {
  if (!Number.isInteger(options) || options < 1)
    throw new InputError(`dice.choose needs a whole number of options, at least 1, but was given ${options}`);
}
