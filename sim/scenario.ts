import type { Dice, State } from "./dice/dice.ts";
import type { ChoiceTable } from "./engine/best/choice-table.ts";
import type { OwnSolver } from "./engine/best/own-solver.ts";
import type { Policy } from "./engine/best/policy-dice.ts";
import type { Player } from "./engine/tactics.ts";
import type { TooBigToSolve } from "./errors.ts";
import { entryOf } from "./memo.ts";
import type { Message } from "./message.ts";
import { countersOf, type Metric } from "./metric.ts";
import type { Keys, Rules, RulesOf } from "./rules/key.ts";
import type { Source } from "./source.ts";
import type { Inputs, Kind, Value } from "./values/kinds.ts";
import type { Values } from "./values/lists.ts";

export type { Inputs };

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
  /** The player's to choose. Under best play it is left out of a cell, unless the user holds it. */
  choice?: true;
  /** Left out of a cell unless the user gives it. */
  optional?: true;
  /** It binds a player who adapts, so giving it asks for best play. */
  ofBestPlay?: true;
}

/** All of a scenario but its rule. A user's survives JSON. */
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
  /** The metrics that a player may pursue. The first is the default. */
  aims?: Record<string, "most" | "least">;
  /** Values for the inputs that a preset leaves to follow from those at a point of the grid; undefined leaves one out. */
  fillIn?(this: void, point: Inputs, preset: Inputs): Partial<Inputs>;
  /** The metric that leads for these inputs, if not the first. */
  headline?(this: void, inputs: Inputs): string | undefined;
  /** Cells with more states than this get no exact values. */
  mostStates?: number;
  /** Set where simulating a cell is much quicker than solving it, for work that needs many cells. */
  slowToSolve?: boolean;
  /** Who takes part, for a scenario that has no inputs to say so. */
  cast?: string[];
  /** Set where one run takes as long as thousands of a single roll. */
  slowToPlay?: boolean;
  /** Inputs that it lacks though a user might expect them, each with the reason. */
  refused?: Record<string, string>;
  /** Left out by a built-in scenario. */
  source?: Source;
}

export type InputsOf<I extends Record<string, Input>> = {
  readonly [Name in keyof I]:
    | NonNullable<I[Name]["kind"]["example"]>
    | (I[Name] extends { choice: true } | { optional: true } ? undefined : never);
} & { readonly aim?: string };

/**
 * What lets the proof that an aim is out of reach skip states. A scenario that gives it promises that its aims are the
 * most of a chance.
 */
export interface Pruning {
  /** The points in a state of the loop. */
  pointsIn(this: void, state: State): number;
  /** A number for the rest of a state, as far as it bears on the aim. Negative where the aim is out of reach. */
  rowOf(this: void, settings: object, state: State, aim: string): number;
}

export interface Scenario<S = unknown, I = Partial<Inputs>, R = Rules> extends Outline {
  /** Why the rules forbid this combination, if they do. `given` names the inputs that no preset set. */
  forbids?(this: void, inputs: I, rules: R, given?: readonly string[]): Message | undefined;
  /** Works out, once for a cell, all that the rule needs. */
  setup(this: void, inputs: I, rules: R): S;
  /** Plays one run, and returns its outcome as a whole number. */
  rule(this: void, dice: Dice, settings: S): number;
  /** Why the solver need not try a cell, where that is plain at once. */
  tooBigToSolve?(this: void, settings: S): string | undefined;
  /** The solver's reason for giving up, in the scenario's own terms. It may refuse the rule instead. */
  whyTooBig?(this: void, error: TooBigToSolve): string;
  /** What is legal but seldom meant, given the settings of every cell that is run. */
  notes?(this: void, cells: readonly S[]): string[];
  /** Best play as tables that a player could follow. */
  choiceTables?(this: void, policy: Policy): ChoiceTable[];
  /** The metrics that are 0 in every run of a cell, where that is plain at once. */
  alwaysZero?(this: void, settings: S): string[];
  /** The players whose fixed tactics are searched where best play cannot be solved. Only their choices change meanwhile. */
  tactics?(this: void, inputs: I, rules: R): Player[];
  /** The inputs on which the solver's work in the loop hangs. Cells that agree in them are solved one after another. */
  sharedWork?(this: void, inputs: I): Partial<Inputs>;
  /** Values of an input at which its figures jump, given the other inputs. A search for a counterexample tries them. */
  worthTrying?(this: void, name: string, inputs: I, rules: R): number[];
  /** Keys that bear on nothing in this cell: with all of them at their defaults it plays just the same. */
  idleKeys?(this: void, inputs: I, rules: R): string[];
  pruning?: Pruning;
  /** Finds best play in place of the general solvers. */
  solver?: OwnSolver<S>;
  /** The number in the loop's first state by which a plan's openings are listed. */
  opensOn?: string;
}

/** Declares a scenario. Its only work is to give `setup` and `rule` their types. */
export function scenario<I extends Record<string, Input>, K extends Keys, S>(
  declared: Scenario<S, InputsOf<NoInfer<I>>, RulesOf<NoInfer<K>>> & { inputs: I; keys: K },
): Scenario {
  return declared;
}

/** The axis that picks among presets. */
export const PRESET = "preset";

/** A cell is played best exactly when its inputs have this one, the metric that the player pursues. */
export const AIM = "aim";

export const aimIn = (inputs: Inputs): string | undefined => (AIM in inputs ? String(inputs[AIM]) : undefined);

/** Whether a name among a cell's inputs or a grid's axes is a ruleset key. */
export const isKey = ({ inputs }: Outline, name: string): boolean =>
  !Object.hasOwn(inputs, name) && name !== PRESET && name !== AIM;

export const headlineOf = ({ metrics, headline }: Outline, inputs: Inputs = {}): string =>
  aimIn(inputs) ?? headline?.(inputs) ?? Object.keys(metrics)[0];

const namedMetrics = new WeakMap<Outline["metrics"], (readonly [string, Metric])[]>();

/** The metrics that exist for these inputs. */
export const metricsFor = ({ metrics }: Outline, inputs: Inputs): (readonly [string, Metric])[] =>
  entryOf(namedMetrics, metrics, () => Object.entries(metrics)).filter(
    ([, { needs }]) => needs === undefined || needs in inputs,
  );

/** A run leaves facts: its outcome first, then its counters. This is the place of the one that a metric reads. */
export const factOf = (outline: Outline, { counter }: Metric): number =>
  counter === undefined ? 0 : countersOf(outline).indexOf(counter) + 1;
