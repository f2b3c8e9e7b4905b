// What was asked, as plain data. A result carries its request with the seed filled in and each value spelt one way, so
// asking it again gives the same result.
import type { GridRequest } from "../sim/engine/grid.ts";
import type { RuleChanges } from "../sim/rules/ruleset.ts";

/** Numbers may also be given as they are typed, such as "10M" or "0.5%". */
export type Typed = number | string;

/** The seed of an exact result, which goes unsaid. It matters only where something is too large to solve. */
export const EXACT_SEED = 1;

export interface CommonOptions {
  /** Ruleset keys to change. */
  rules?: RuleChanges;
  seed?: Typed;
  dice?: string;
}

interface ScenarioOptions extends CommonOptions {
  /** The file that a named scenario is made from, such as a campaign's party. */
  file?: string;
}

export interface RunOptions extends ScenarioOptions, GridRequest {
  runs?: Typed;
  runsPerCell?: Typed;
  precision?: Typed;
  /** Exact values alone. */
  exact?: boolean;
  /** Simulated values alone. */
  skipExact?: boolean;
  distributions?: boolean;
}

export interface CompareOptions extends RunOptions {
  /** Each is a set of changes to the base rules. */
  variants: readonly { name: string; rules: RuleChanges }[];
}

export interface SensitivityOptions extends RunOptions {
  /** By default, the headline. */
  metric?: string;
}

export interface TraceOptions extends ScenarioOptions, Omit<GridRequest, "sweep"> {
  /** Which run to tell, from 1. With `find`, where to start looking. */
  run?: Typed;
  /** Look for a run in which this metric is not 0. */
  find?: string;
  /** Dice rolled at the table, in order. */
  faces?: string | readonly number[];
}

/** `scenario` is a name, or the path of an encounter or a program. */
type Asking<Command, Options> = { command: Command; scenario: string } & Options;

export type SimulateRequest = Asking<"simulate", RunOptions>;
export type CompareRequest = Asking<"compare", CompareOptions>;
export type SensitivityRequest = Asking<"sensitivity", SensitivityOptions>;
export type TraceRequest = Asking<"trace", TraceOptions>;
export type RunRequest = SimulateRequest | CompareRequest | SensitivityRequest;
