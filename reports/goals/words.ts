import type { CellFigure } from "../../analysis/goals/figure.ts";
import type { FigureGrid, Verdict } from "../../analysis/goals/verdict.ts";
import { type Measure, valueOf } from "../../analysis/result.ts";
import { UNKNOWN } from "../../analysis/statistics/intervals.ts";
import { cellsOf, pointAt } from "../../sim/goals/cells.ts";
import { isFormula } from "../../sim/goals/input-formulas.ts";
import { joined, type Message } from "../../sim/message.ts";
import type { Keys, Rules } from "../../sim/rules/key.ts";
import type { Outline } from "../../sim/scenario.ts";
import { listed } from "../../sim/values/names.ts";
import { grouped } from "../../sim/values/numbers.ts";
import { describe, inUnit, nounOf, say, signed, type Unit, valueText } from "../format.ts";

/** A goal's verdict, with its scenario. */
export interface ToldGoal {
  outline: Outline;
  verdict: Verdict;
}

export const sentences = (...parts: (Message | false | undefined)[]): Message => joined(parts, " ");

export const quotedNames = (names: string[]): string => listed(names.map((name) => `“${name}”`));

/** "“Refund cap” to 10 and “Cost of an area” to 20", to follow "set". */
export const settingWords = (keys: Keys, changes: Rules): string =>
  listed(Object.entries(changes).map(([key, value]) => `“${keys[key].label}” to ${valueText(value)}`));

/** "Refund cap: 10; Cost of an area: 20", for a row. */
export const changeWords = (keys: Keys, changes: Rules): string =>
  Object.entries(changes)
    .map(([key, value]) => `${keys[key].label}: ${valueText(value)}`)
    .join("; ") || "No change";

export const casesWords = (some: number, all: number): string =>
  some === all ? `all ${grouped(all)} cases` : `${grouped(some)} of ${grouped(all)} cases`;

/** The axes in which the cells of a grid differ. */
export const varying = (outline: Outline, { axes }: FigureGrid): string[] =>
  Object.keys(axes).filter((name) => axes[name].length > 1 || isFormula(outline, name, axes[name][0]));

/** What sets a cell apart from the others of its grid. */
export function caseWords(outline: Outline, grid: FigureGrid, index: number): string {
  const point = pointAt(grid.axes, index);
  return describe(outline, { ...point, ...cellsOf(outline, grid)(point).inputs }, varying(outline, grid));
}

/** A cell's figure as its grid keeps it. */
export function cellIn({ outline, verdict: { grid } }: ToldGoal, index: number): CellFigure {
  const measureOf = (value: number | null): Measure =>
    grid.inexact.includes(index)
      ? { estimate: value, low: null, high: null, exact: null }
      : { ...UNKNOWN, exact: value };
  return {
    index,
    inputs: cellsOf(outline, grid)(pointAt(grid.axes, index)).inputs,
    runs: 0,
    value: measureOf(grid.figures[index]),
    difference: grid.differences && measureOf(grid.differences[index]),
  };
}

/** What a goal measures: "chance of clearing the foes", or with `over` "gain in the … over area 0 m". */
export function measuredWords({ outline, verdict }: ToldGoal): string {
  const { over } = verdict.grid;
  return over ? `gain in the ${nounOf(verdict)} over the same case with ${describe(outline, over)}` : nounOf(verdict);
}

const unsigned = (unit: Unit, change: number, digits?: number): string => signed(unit, change, digits).replace("+", "");

export const baseOf = ({ value, difference }: CellFigure): number =>
  (valueOf(value) ?? NaN) - (valueOf(difference) ?? NaN);

/** A goal's bounds. With a cell, they name its figure under the unchanged rules. */
export function boundWords({ kind, atLeast, atMost, withinOfBase, grid }: Verdict, cell?: CellFigure): string {
  const write = grid.over ? unsigned : inUnit;
  const base = cell && !cell.difference?.range ? baseOf(cell) : NaN;
  const unchanged = Number.isNaN(base)
    ? "that under the unchanged rules"
    : `the unchanged rules' ${write(kind, base, 3)}`;
  return listed([
    ...(atLeast === undefined ? [] : [`at least ${write(kind, atLeast, 4)}`]),
    ...(atMost === undefined ? [] : [`at most ${write(kind, atMost, 4)}`]),
    ...(withinOfBase === undefined ? [] : [`within ${unsigned(kind, withinOfBase, 4)} of ${unchanged}`]),
  ]);
}

/** Ends past this stand for no limit. */
const ENDLESS = 1e300;

/** Enough digits for a figure not to read as if it were on a bound, or on its other side. */
function digitsFor(value: number, bounds: number[]): number {
  const misleads = (digits: number): boolean =>
    bounds.some(
      (bound) => Math.abs(value - bound) > 1e-9 && (Number(value.toPrecision(digits)) - bound) * (value - bound) <= 0,
    );
  return [3, 4, 5, 6, 7, 8].find((digits) => !misleads(digits)) ?? 9;
}

/** With a digit more than elsewhere, since a goal may be met or missed narrowly. */
export function measureWords(kind: Unit, measure: Measure, isChange: boolean, bounds: number[] = []): string {
  const write = (value: number): string =>
    (isChange ? unsigned : inUnit)(kind, value, measure.exact === null ? 3 : digitsFor(value, bounds));
  const value = valueOf(measure);
  if (measure.range && write(measure.range[0]) !== write(measure.range[1])) {
    const [hasLow, hasHigh] = measure.range.map((end, i) =>
      kind === "chance" && !isChange ? end !== i : Math.abs(end) < ENDLESS,
    );
    const [low, high] = measure.range.map(write);
    if (hasLow) return hasHigh ? `between ${low} and ${high}` : `at least ${low}`;
    return hasHigh ? `at most ${high}` : "not known";
  }
  if (value === null) return measure.range ? write(measure.range[0]) : "not known";
  if (!isChange && kind === "chance" && (value === 0 || value === 1)) return say(kind, measure);
  return `${measure.exact === null ? "about " : ""}${write(value)}`;
}

/** What a change did to a figure: "falls by 7.8 pp". */
export function changeOfWords(kind: Unit, change: Measure): string {
  const value = valueOf(change);
  if (change.range || value === null) return `changes by ${measureWords(kind, change, true)}`;
  return value === 0 && change.exact === 0
    ? "is unchanged"
    : `${value < 0 ? "falls" : "rises"} by ${measureWords(kind, change, true).replace("−", "")}`;
}

export const figureWords = ({ kind, grid, atLeast, atMost }: Verdict, { value }: CellFigure): string =>
  measureWords(kind, value, grid.over !== undefined, [atLeast ?? [], atMost ?? []].flat());
