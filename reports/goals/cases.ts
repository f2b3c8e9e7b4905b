// The cases of a goal's grid, and how a tap names one.
import type { CellFigure, Status } from "../../analysis/goals/figure.ts";
import type { Verdict } from "../../analysis/goals/verdict.ts";
import type { Measure } from "../../analysis/result.ts";
import { UNKNOWN } from "../../analysis/statistics/intervals.ts";
import { cellsOf, pointAt } from "../../sim/goals/cells.ts";
import { isFormula } from "../../sim/goals/input-formulas.ts";
import { type Inputs, isKey } from "../../sim/scenario.ts";
import { show } from "../../sim/values/kinds.ts";
import { describe } from "../format.ts";
import type { ToldGoal } from "./words.ts";

/** A case that was judged. Its cell has no inputs, which `pointAt` gives from its index. */
export interface JudgedCase {
  status: Status;
  figure: number | null;
  cell: CellFigure;
}

export function casesIn({ grid, forbidden }: Verdict): JudgedCase[] {
  const inexact = new Set(grid.inexact);
  return grid.statuses.flatMap((status, i) => {
    if (!status) return [];
    const [index, figure] = [grid.places?.[i] ?? i, grid.figures[i]];
    const measureOf = (value: number | null): Measure =>
      inexact.has(index) ? { estimate: value, low: null, high: null, exact: null } : { ...UNKNOWN, exact: value };
    const cell: CellFigure = {
      index,
      inputs: {},
      runs: 0,
      value: measureOf(figure),
      difference: grid.differences && measureOf(grid.differences[i]),
      forbidden: figure === null && status !== "undecided" ? forbidden?.example.forbidden : undefined,
    };
    return { status, figure, cell };
  });
}

/** The axes in which the cases of a goal differ. */
export const varying = ({ outline, verdict: { grid } }: ToldGoal): string[] =>
  Object.keys(grid.axes).filter((name) => grid.axes[name].length > 1 || isFormula(outline, name, grid.axes[name][0]));

/** A point of the grid with its formulas worked out. */
export const caseAt = ({ outline, verdict }: ToldGoal, point: Inputs): Inputs => ({
  ...point,
  ...cellsOf(outline, verdict.grid)(point).inputs,
});

/** What sets a case apart from the others of its goal. */
export const caseWords = (told: ToldGoal, index: number): string =>
  describe(told.outline, caseAt(told, pointAt(told.verdict.grid.axes, index)), varying(told));

/** A tap names its case by values, since an edited rule may narrow the grid and so move every place in it. */
export function tapOn(id: string, { outline, verdict: { grid } }: ToldGoal, point: Inputs): string {
  const names = Object.keys(grid.axes).filter((name) => grid.axes[name].length > 1 || isKey(outline, name));
  return `${id}:${JSON.stringify(Object.fromEntries(names.map((name) => [name, show(point[name])])))}`;
}

export const mapTapped = (tap: string): string => tap.split(":")[0];

/** The place of the case that a tap names. An axis with one value left keeps that one. */
export function placeTapped(tap: string, { grid: { axes } }: Verdict): number | undefined {
  let place = 0;
  for (const [name, values] of Object.entries(axes)) {
    const isNamed = (value: Inputs[string]): boolean =>
      tap.includes(`${JSON.stringify(name)}:${JSON.stringify(show(value))}`);
    const step = values.length === 1 ? 0 : values.findIndex(isNamed);
    if (step < 0) return undefined;
    place = place * values.length + step;
  }
  return place;
}
