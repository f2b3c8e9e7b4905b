import type { Axes } from "../sim/engine/grid.ts";
import type { DiceMode } from "../sim/engine/sampling-dice.ts";
import type { Play } from "../sim/engine/settle.ts";
import type { Basis, Rules } from "../sim/rules/key.ts";
import type { Ruleset } from "../sim/rules/ruleset.ts";
import type { Inputs } from "../sim/scenario.ts";
import type { Value } from "../sim/values/kinds.ts";
import type { RunRequest } from "./request.ts";

/** A simulated value with its 95% interval. */
export interface Estimate {
  estimate: number | null;
  low: number | null;
  high: number | null;
  /** Set on a mean from too few runs for its interval to be trusted. */
  tooFewRuns?: true;
}

export interface Measure extends Estimate {
  exact: number | null;
  /** Set on a chance that the rules make exactly 0 or 1. Without it, an exact 0 may be an event too rare to follow. */
  certain?: true;
  /** On a difference of which either side is only a bound: the range in which it lies. `exact` is then null. */
  range?: [number, number];
  /** These three are on every mean among a cell's `metrics`. */
  sd?: number | null;
  percentiles?: Readonly<Record<string, number>> | null;
  /** Whether `sd` and `percentiles` are those of the exact distribution or of the runs. */
  spreadFrom?: "exact" | "simulated" | null;
}

export interface Bin {
  value: number;
  count: number | null;
  exact: number | null;
}

export interface Cell {
  inputs: Inputs;
  runs: number;
  metrics: Record<string, Measure>;
  /** Under best play: what the player does. */
  play?: Play;
  distributions?: Record<string, Bin[]>;
  /** In a comparison: this ruleset minus the base. */
  differences?: Record<string, Measure>;
  /** The chance that the solver left out. */
  dropped?: number;
  /** Why the cell has no exact values. */
  unsolved?: string;
  /** Set if the cell ran out of runs before it reached the precision asked for. */
  hitCeiling?: true;
}

/** A stretch of one input over which a metric goes the wrong way. */
export interface Reversal {
  /** The cell at which it starts. */
  inputs: Inputs;
  /** The input's values from there to where it is worst, each with the metric's. */
  path: { at: Value; value: number }[];
  /** How far the metric goes the wrong way. */
  size: number;
}

/** An input that moves a metric against the way it ought to. */
export interface Perversity {
  input: string;
  metric: string;
  /** How many rows of cells along the input were checked. */
  rows: number;
  /** The worst reversal in each row that has one. */
  reversals: Reversal[];
  /** The one to quote. */
  example: Reversal;
  /** The readings and assumptions whose other values change the example. */
  restsOn: string[];
  /** The changes to them that remove it or, if none does, the one that shrinks it most; each with the size left. */
  remedies: { key: string; value: Value; size: number }[];
}

/** A grid of cells under one ruleset. */
export interface Result {
  kind: "run" | "comparison" | "sensitivity";
  request: RunRequest;
  scenario: string;
  /** The file of a user's scenario. */
  file?: string;
  /** The text of a mechanic that was given without a file. */
  mechanic?: string;
  version: string;
  seed: number;
  runs: number;
  dice: DiceMode;
  /** The half-width asked for, and the runs in all that it was held to. */
  precision?: { within: number; ceiling: number | null };
  ruleset: Ruleset;
  axes: Axes;
  notes: string[];
  perverse: Perversity[];
  cells: Cell[];
}

export interface Simulation extends Result {
  kind: "run";
}

export interface Variant {
  name: string;
  /** The keys in which it differs from the base. */
  changes: Rules;
  ruleset: Ruleset;
  cells: Cell[];
}

/** The base's result, with the variants played against it. */
export interface Comparison extends Result {
  kind: "comparison";
  variants: Variant[];
}

/** What one other value of a key does to a metric. */
export interface Effect {
  value: Value;
  /** Averaged over the grid. */
  change: Measure;
  largest: { inputs: Inputs; change: Measure };
}

export interface KeyEffects {
  key: string;
  basis: Basis;
  value: Value;
  /** From the lowest average that its values give to the highest. */
  swing: number;
  effects: Effect[];
}

export interface Sensitivity extends Result {
  kind: "sensitivity";
  metric: string;
  /** The metric over the grid, with no key changed. */
  average: Measure;
  /** The largest swing first. */
  keys: KeyEffects[];
}

/** The best figure there is: the exact value, or else the estimate. */
export const valueOf = (measure: Measure | undefined): number | null => measure?.exact ?? measure?.estimate ?? null;
