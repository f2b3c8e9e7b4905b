import type { Bounds } from "../sim/files/goals-file.ts";
import { type Metric } from "../sim/metric.ts";
import type { Rules } from "../sim/rules/key.ts";
import type { Ruleset } from "../sim/rules/ruleset.ts";
import type { Inputs } from "../sim/scenario.ts";
import { stretched } from "./intervals.ts";
import { type Measure, valueOf } from "./result.ts";

export type Status = "met" | "undecided" | "missed";

/** A goal's metric in one cell. */
export interface Reading {
  inputs: Inputs;
  runs: number;
  value: Measure;
  /** For `withinOfBase`: the value minus that under the default rules. */
  difference?: Measure;
}

export interface Verdict extends Bounds {
  name: string;
  scenario: string;
  /** The file of a user's scenario. */
  file?: string;
  metric: string;
  kind: Metric["kind"];
  label: string;
  met: boolean;
  status: Status;
  cells: number;
  /** The cell that comes nearest to missing, or misses by most. */
  worst: Reading;
  /** How far that cell is out of bounds, as a share of the bound. */
  shortfall: number;
}

export interface Check {
  file: string;
  version: string;
  seed: number;
  ruleset: Ruleset;
  met: boolean;
  goals: Verdict[];
}

export interface Candidate {
  changes: Rules;
  /** Steps taken along the lists of `vary`. */
  steps: number;
  goals: Verdict[];
}

/** Here `met` and `goals` are those of the best candidate or, if there is none, of the nearest miss. */
export interface Tuned extends Check {
  best: Rules | null;
  nearestMiss: Rules | null;
  /** The goals under the rules as they stand. */
  before: Verdict[];
  runnersUp: Candidate[];
  /** Sets of goals that no candidate met together. */
  conflicts: string[][];
  candidates: number;
  searched: number;
  /** The fresh seed on which the winner was checked again, if the search had to simulate. */
  confirmedOnSeed: number | null;
}

/** Exact values are rounded, so one that sits on a bound may seem to miss it by this much. */
const SLACK = 1e-10;

function limitsOn(
  { value, difference }: Reading,
  { atLeast, atMost, withinOfBase }: Bounds,
): { measure: Measure; min: number; max: number }[] {
  return [
    ...((atLeast ?? atMost) === undefined
      ? []
      : [{ measure: value, min: atLeast ?? -Infinity, max: atMost ?? Infinity }]),
    ...(withinOfBase === undefined || !difference
      ? []
      : [{ measure: difference, min: -withinOfBase, max: withinOfBase }]),
  ];
}

export const worstOf = (statuses: Status[]): Status =>
  statuses.includes("missed") ? "missed" : statuses.includes("undecided") ? "undecided" : "met";

/** Decided by the exact value, or else when an interval of this many standard errors clears the bound. */
export function statusOf(reading: Reading, bounds: Bounds, errors: number): Status {
  return worstOf(
    limitsOn(reading, bounds).map(({ measure, min, max }) => {
      const [low, high] = measure.exact === null ? stretched(measure, errors) : [measure.exact, measure.exact];
      if (low > max + SLACK || high < min - SLACK) return "missed";
      return low >= min - SLACK && high <= max + SLACK ? "met" : "undecided";
    }),
  );
}

/** How far out of bounds a reading is, as a share of the bound; negative inside them. */
export function excessOf(reading: Reading, bounds: Bounds): number {
  const past = (gap: number, bound: number): number =>
    Number.isFinite(bound) ? gap / (Math.abs(bound) || 1) : -Infinity;
  return Math.max(
    ...limitsOn(reading, bounds).map(({ measure, min, max }) => {
      const value = valueOf(measure);
      return value === null ? 1 : Math.max(past(value - max, max), past(min - value, min));
    }),
  );
}
