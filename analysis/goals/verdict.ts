import type { DiceMode } from "../../sim/engine/sampling-dice.ts";
import type { SurveyGrid } from "../../sim/goals/cells.ts";
import type { Bounds, Goal, HoldsIn, Spans } from "../../sim/goals/goal.ts";
import { groupBy } from "../../sim/group-by.ts";
import type { Metric } from "../../sim/metric.ts";
import type { Rules } from "../../sim/rules/key.ts";
import { flatten, type Ruleset } from "../../sim/rules/ruleset.ts";
import type { Value } from "../../sim/values/kinds.ts";
import { Z } from "../statistics/intervals.ts";
import { type CellFigure, excessOf, type Status, statusOf } from "./figure.ts";
import type { GoalsRequest } from "./request.ts";

/** The figure of every cell, the last axis changing fastest. It is null where it is unknown, or the cell forbidden. */
export interface FigureGrid extends SurveyGrid {
  figures: (number | null)[];
  /** In a searched goal the lists hold only the cells tried, and this gives the place of each among the axes. */
  places?: number[];
  /** For `withinOfBase`: each figure minus that under the base rules. */
  differences?: (number | null)[];
  /** The places of the cells that were simulated, or are known only within a range. */
  inexact: number[];
}

/** What is known of a goal under one ruleset. */
export interface Ruling {
  status: Status;
  /** Among the cells judged, the one that comes nearest to missing, or misses by most. */
  worst: CellFigure;
  /** How far that cell is out of bounds, as a share of the bound; under `holdsIn`, the share of the cells needed that are lacking. */
  shortfall: number;
}

/** One end of the values that a goal gives a name, and how far past it the goal was tried. */
export interface Edge {
  name: string;
  direction: "below" | "above";
  /** The goal's own last value. */
  end: Value;
  /** The farthest value that was to be tried. */
  limit: Value;
}

/** The nearest case found past an edge in which a goal fails. */
export interface Break extends Edge, Pick<CellFigure, "inputs" | "value" | "forbidden"> {
  /** The name's value there. */
  at: Value;
}

/** The cases of a goal that the rules under test forbid, though the base rules allow them. */
export interface Forbidden {
  cells: number;
  /** The first of them. */
  example: CellFigure;
}

export interface Verdict extends Bounds, Ruling {
  name: string;
  scenario: string;
  /** The file of a user's scenario. */
  file?: string;
  metric: string;
  kind: Metric["kind"];
  label: string;
  /** What the player pursues, under best play. */
  aim?: string;
  holdsIn: HoldsIn;
  met: boolean;
  /** The ends of each range that is searched. */
  anywhere?: Spans;
  /** The cases judged: in a searched goal, those tried. */
  cells: number;
  /** Set if some cases were not tried: how many there are in all. */
  cellsInRange?: number;
  cellsMet: number;
  cellsMissed: number;
  cellsUndecided: number;
  /** Whether any cell was too big to solve. */
  simulated: boolean;
  /** Whether in any the best play is known only within a range. */
  searched: boolean;
  /** They count among the cells met if the goal has only `atMost`, and else among those missed. */
  forbidden?: Forbidden;
  /** Where a met goal stops holding. These three are left out of a goal that was not pushed past its edges. */
  breaks?: Break[];
  /** The edges past which no break was found. */
  unbroken?: Edge[];
  /** The edges past which the cases were too large to solve quickly, so that `limit` was not reached. */
  leftOut?: Edge[];
  /** In a tuning: no candidate could meet it with the keys that the user set, so the fix is for the others. */
  setAside?: true;
  /** In a tuning: the worst cell before the change, unless the rules then forbade it. */
  worstBefore?: CellFigure;
  grid: FigureGrid & { statuses: (Status | null)[] };
}

/** A key that the user set, so that goals which range over it were judged at that one value. */
export interface Narrowing {
  key: string;
  value: Value;
  /** What the first of those goals would have tried: a list, or the two ends of a search. */
  instead: readonly Value[];
  /** Their places in the list of goals. */
  goals: number[];
}

/** What a check and a search have in common. */
export interface Judged {
  request: GoalsRequest;
  /** The audit's own goals have none. */
  file?: string;
  /** The name of the audit, if the goals are one's. */
  audit?: string;
  version: string;
  seed: number;
  dice: DiceMode;
  ruleset: Ruleset;
  met: boolean;
  goals: Verdict[];
  narrowed: Narrowing[];
  /** Set on what `onVerdict` gets: the plans, the breaks and the surveys are still to come. */
  unfinished?: true;
  /** The surveys of the fault's cause before the change: in a tuning under the user's rules, and else under the base. */
  surveysBefore: Record<string, FigureGrid>;
  /** The figures that a game shows beside goals over a range of heroes, by name. */
  surveys: Record<string, FigureGrid>;
}

export interface Check extends Judged {
  kind: "check";
}

export interface Candidate {
  changes: Rules;
  /** Steps taken along the lists of `vary`. */
  steps: number;
  goals: Verdict[];
  /** Those of the result's surveys that say what each option is worth. */
  surveys: Record<string, FigureGrid>;
}

/** The candidate that has come nearest so far in a tuning that is still running. */
export interface Nearest {
  changes: Rules;
  /** The goal that it is known to miss by most. A fix has none: the search is then for others to set beside it. */
  missed?: Pick<Verdict, "name" | "scenario" | "kind" | "label" | "worst"> & Bounds;
}

/** A candidate, with a cell in which it misses a goal. */
export interface Rejection {
  changes: Rules;
  /** The goal's place in the list. */
  goal: number;
  cell: CellFigure;
  /** Set on the few that come nearest, which have the player's plan. */
  nearest?: true;
}

/** Here `met` and `goals` are those of the best candidate or, if there is none, of the nearest miss. */
export interface Tuned extends Judged {
  kind: "tuning";
  /** It meets every goal that is not set aside. */
  best: Rules | null;
  nearestMiss: Rules | null;
  /** Set if the search was told to stop before its end. A fix may then exist that it did not reach. */
  stopped?: true;
  /** The goals under the rules as they stand. */
  before: Verdict[];
  /** Up to two more fixes, which change other keys. */
  runnersUp: Candidate[];
  /** Where there are fewer than two: the nearest misses that change other keys. */
  nearMisses: Candidate[];
  /** The first of the candidates that are smaller than the best and miss a goal, and how many such there are. */
  rejected: Rejection[];
  failed: number;
  /** The candidates smaller than the best that could be neither accepted nor rejected. */
  undecided: Rules[];
  /** Sets of goals of which every candidate misses at least one, though not if any goal is taken away. */
  conflicts: string[][];
  candidates: number;
  /** How many candidates were decided. */
  searched: number;
  /** The fresh seed on which the rules shown were checked again, if any goal had to be simulated. */
  confirmedOnSeed: number | null;
}

/** Every game's audits under one ruleset. */
export interface Audits extends Pick<Judged, "request" | "version" | "seed" | "dice" | "ruleset" | "met"> {
  kind: "audits";
  /** Under the user's rules, with `changes` if they were tuned. */
  audits: Check[];
  /** In the order in which they were made, each on top of the last. A stop leaves out the rest. */
  tunings?: Tuned[];
  /** The fixes of those tunings together. */
  changes?: Rules;
}

/** What a tuning changed in the rules that its verdicts are on. */
export function changesOf(result: Check | Tuned | Audits): Rules {
  if (result.kind === "check") return {};
  return (result.kind === "tuning" ? (result.best ?? result.nearestMiss) : result.changes) ?? {};
}

/** The rules that a result's `goals` were judged under. */
export const rulesShown = (result: Check | Tuned | Audits): Rules => ({
  ...flatten(result.ruleset),
  ...changesOf(result),
});

/** The seed on which a check of those rules gives the same verdicts. */
export const seedShown = (result: Check | Tuned): number =>
  (result.kind === "tuning" ? result.confirmedOnSeed : null) ?? result.seed;

export const allMet = (rulings: Ruling[]): boolean => rulings.every(({ status }) => status === "met");

/** How many of so many cells must meet a goal. */
export const cellsNeeded = (holdsIn: HoldsIn, cells: number): number =>
  holdsIn === "every" ? cells : holdsIn === "some" ? 1 : Math.ceil(holdsIn * cells * (1 - 1e-12));

/** The ruling on a goal of so many cells. Those that have no figure here count as undecided. */
export function rulingOf({ bounds, holdsIn }: Goal, figures: CellFigure[], cells: number, errors = Z): Ruling {
  const byStatus = groupBy(figures, (cell) => statusOf(cell, bounds, errors));
  const [met, missed, undecided] = (["met", "missed", "undecided"] as const).map((each) => byStatus.get(each) ?? []);
  const needed = cellsNeeded(holdsIn, cells);
  const status = met.length >= needed ? "met" : cells - missed.length < needed ? "missed" : "undecided";
  const [worst, excess] = ([missed, undecided].find(({ length }) => length > 0) ?? met)
    .map((cell) => [cell, excessOf(cell, bounds)] as const)
    .reduce((most, each) => (each[1] > most[1] ? each : most));
  const shortfall = holdsIn === "every" ? excess : 1 - (cells - missed.length) / needed;
  return { status, worst, shortfall: Math.max(0, shortfall) };
}
