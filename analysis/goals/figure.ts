import type { Play } from "../../sim/engine/settle.ts";
import type { Bounds } from "../../sim/goals/goal.ts";
import type { Message } from "../../sim/message.ts";
import type { Inputs, Outline } from "../../sim/scenario.ts";
import { type Measure, valueOf } from "../result.ts";
import { isTrusted, stretched, UNKNOWN } from "../statistics/intervals.ts";
import { exactDifference, optimumRange } from "../statistics/ranges.ts";

export type Status = "met" | "undecided" | "missed";

/** A goal's figure in one cell. A measure with a `range` is known only to lie within it. */
export interface CellFigure {
  /** The cell's place in the goal's grid. */
  index: number;
  inputs: Inputs;
  runs: number;
  /** The metric, or with `over` what it gains over the other cell's. */
  value: Measure;
  /** For `withinOfBase`: the value minus that under the base rules. */
  difference?: Measure;
  /** Why the rules under test forbid the cell, though the base rules allow it. Its value is then unknown. */
  forbidden?: Message;
  /** Under best play, in a cell that is told: what the player does, and every metric of that play. */
  play?: Play;
  metrics?: Record<string, Measure>;
}

export const NO_DIFFERENCE: Measure = { ...UNKNOWN, exact: 0 };

/** JSON has no infinity. */
const NO_LIMIT = Number.MAX_VALUE / 4;

function endsOf({ range, exact, low, high }: Measure): [number, number] {
  return range ?? (exact === null ? [low ?? -NO_LIMIT, high ?? NO_LIMIT] : [exact, exact]);
}

/** A metric under this play, with the range in which it lies under the best play, if that may be another. */
export function bounded(outline: Outline, metric: string, measure: Measure, play?: Play): Measure {
  if (play?.bound === undefined || (metric !== play.aim && play.optimal)) return measure;
  // A better tactic for the aim could do anything to another metric.
  const anything = outline.metrics[metric].kind === "chance" ? [0, 1] : [-NO_LIMIT, NO_LIMIT];
  const [low, high] = optimumRange(outline, { play, metrics: { [metric]: measure } }, metric) ?? anything;
  return { ...measure, range: [Math.max(low, -NO_LIMIT), Math.min(high, NO_LIMIT)] };
}

/** One measure minus another. `paired` is their difference in runs on the same luck, if there were any. */
export function minus(own: Measure, other: Measure, paired?: Measure): Measure {
  const [[ownLow, ownHigh], [otherLow, otherHigh]] = [endsOf(own), endsOf(other)];
  const range: Measure["range"] = (own.range ?? other.range) && [ownLow - otherHigh, ownHigh - otherLow];
  const exact = exactDifference(own, other);
  if (exact !== null) return range ? { ...UNKNOWN, exact: null, range } : { ...UNKNOWN, exact };
  return { ...(paired ?? unpaired(own, other)), ...(range && { range }) };
}

function unpaired(own: Measure, other: Measure): Measure {
  const [a, b] = [valueOf(own), valueOf(other)];
  if (a === null || b === null) return { ...UNKNOWN, exact: null };
  const [[aLow, aHigh], [bLow, bHigh]] = [own, other].map((side) => endsOf({ ...side, range: undefined }));
  const flagged = [own, other].some(({ exact, tooFewRuns }) => exact === null && tooFewRuns);
  return {
    estimate: a - b,
    low: a - b - Math.hypot(a - aLow, bHigh - b),
    high: a - b + Math.hypot(aHigh - a, b - bLow),
    exact: null,
    ...(flagged && { tooFewRuns: true }),
  };
}

/** Exact values are rounded, so one that sits on a bound may seem to miss it by this much. */
const ROUNDING = 1e-10;

interface Limit {
  measure: Measure;
  min: number;
  max: number;
}

function limitsOn({ value, difference }: CellFigure, { atLeast, atMost, withinOfBase }: Bounds): Limit[] {
  const limits: Limit[] = [];
  if ((atLeast ?? atMost) !== undefined)
    limits.push({ measure: value, min: atLeast ?? -Infinity, max: atMost ?? Infinity });
  if (withinOfBase !== undefined && difference)
    limits.push({ measure: difference, min: -withinOfBase, max: withinOfBase });
  return limits;
}

/** All the values that a measure leaves possible, at this many standard errors. */
function possible(measure: Measure, runs: number, errors: number): [number, number] {
  const { exact, range, low, high } = measure;
  if (exact !== null || (range && runs === 0)) return endsOf(measure);
  if (!isTrusted(measure, runs)) return [-Infinity, Infinity];
  const [from, to] = stretched(measure, errors);
  if (!range) return [from, to];
  return low === null || high === null ? range : [range[0] + from - low, range[1] + to - high];
}

/** What cannot happen is never too much, but it may be too little. */
export const allowsForbidden = ({ atLeast, withinOfBase }: Bounds): boolean => (atLeast ?? withinOfBase) === undefined;

/** Whether nothing is known of a cell that the rules allow. */
export const isUnknown = ({ value, forbidden }: CellFigure): boolean =>
  !forbidden && valueOf(value) === null && !value.range;

/** A cell is met or missed only if every value that it may have agrees. */
export function statusOf(figure: CellFigure, bounds: Bounds, errors: number): Status {
  if (figure.forbidden) return allowsForbidden(bounds) ? "met" : "missed";
  let status: Status = "met";
  for (const { measure, min, max } of limitsOn(figure, bounds)) {
    const [low, high] = possible(measure, figure.runs, errors);
    if (low > max + ROUNDING || high < min - ROUNDING) return "missed";
    if (low < min - ROUNDING || high > max + ROUNDING) status = "undecided";
  }
  return status;
}

/** Whether more runs could change a cell's status. They cannot close the gap between a tactic and the optimum. */
export function needsRuns(figure: CellFigure, bounds: Bounds, errors: number): boolean {
  const found = (measure: Measure): Measure => ({ ...measure, range: undefined });
  const asFound = { ...figure, value: found(figure.value), difference: figure.difference && found(figure.difference) };
  return [figure, asFound].every((each) => statusOf(each, bounds, errors) === "undecided");
}

/** How far out of bounds a cell is, as a share of the bound; negative inside them. */
export function excessOf(figure: CellFigure, bounds: Bounds): number {
  if (figure.forbidden) return allowsForbidden(bounds) ? -Infinity : 1;
  const past = (gap: number, bound: number): number =>
    Number.isFinite(bound) ? gap / (Math.abs(bound) || 1) : -Infinity;
  return Math.max(
    ...limitsOn(figure, bounds).map(({ measure, min, max }) => {
      const value = valueOf(measure) ?? (measure.range ? (measure.range[0] + measure.range[1]) / 2 : null);
      return value === null ? 1 : Math.max(past(value - max, max), past(min - value, min));
    }),
  );
}
