import type { Dice } from "./dice/dice.ts";
import type { Metric } from "./metric.ts";
import type { Keys, Rules, RulesOf } from "./rules/key.ts";
import type { Source } from "./source.ts";
import type { Kind, Value } from "./values/kinds.ts";
import type { Values } from "./values/lists.ts";

/** The values that make one cell: the scenario's inputs, and any swept keys under their dotted names. */
export type Inputs = Readonly<Record<string, Value>>;

export interface Input<V extends Value = Value> {
  kind: Kind<V>;
  /** What the game calls it, such as "Dark Ego". */
  label: string;
  /** How a sentence gives a value, if not after the label: "{} call(s)", or for a switch "quick|not quick". */
  words?: string;
  /** More for the help, with the unit. */
  about?: string;
  /** The default, as one would type it. Without one the input is set by a preset, or only if the user gives it. */
  values?: Values;
  /** The value that a report starts at, if the grid has it. */
  typical?: V;
  /** The way in which more of this input ought to move each metric. Reports name the cells where it does not. */
  ought?: Readonly<Record<string, "rise" | "fall">>;
}

/** All of a scenario that is data, and so survives JSON. */
export interface Outline {
  name: string;
  /** What it models, in a line. */
  about: string;
  inputs: Record<string, Input>;
  presets?: Record<string, Inputs>;
  /** The ruleset keys that it uses. */
  keys: Keys;
  /** The first is the headline. */
  metrics: Record<string, Metric>;
  /** Cells with more states than this get no exact values. */
  mostStates?: number;
  /** Set where simulating a cell is much quicker than solving it, for work that needs many cells. */
  slowToSolve?: boolean;
  /** Left out by a built-in scenario. */
  source?: Source;
}

type InputsOf<I extends Record<string, Input>> = {
  readonly [Name in keyof I]: NonNullable<I[Name]["kind"]["example"]>;
};

export interface Scenario<S = unknown, I = Inputs, R = Rules> extends Outline {
  /** Why the rules forbid this combination, if they do. */
  forbids?(this: void, inputs: I, rules: R): string | undefined;
  /** Works out, once for a cell, all that the rule needs. */
  setup(this: void, inputs: I, rules: R): S;
  /** Plays one run, and returns its outcome as a whole number. */
  rule(this: void, dice: Dice, settings: S): number;
}

/** Declares a scenario. Its only work is to give `setup` and `rule` their types. */
export function scenario<I extends Record<string, Input>, K extends Keys, S>(
  declared: Scenario<S, InputsOf<NoInfer<I>>, RulesOf<NoInfer<K>>> & { inputs: I; keys: K },
): Scenario {
  return declared;
}

export const headlineOf = ({ metrics }: Outline): string => Object.keys(metrics)[0];

/** The metrics that exist for these inputs. */
export const metricsFor = ({ metrics }: Outline, inputs: Inputs): [string, Metric][] =>
  Object.entries(metrics).filter(([, { needs }]) => needs === undefined || needs in inputs);

/** How many counters the rule uses. */
export const countersOf = ({ metrics }: Outline): number =>
  Math.max(0, ...Object.values(metrics).map(({ counter = -1 }) => counter + 1));
