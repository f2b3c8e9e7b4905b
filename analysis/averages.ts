import { mean, sum } from "simple-statistics";
import { UNKNOWN } from "./intervals.ts";
import { type Cell, type Measure, valueOf } from "./result.ts";

/** The mean over cells, of those where the value is known. Cells have luck of their own, so errors add in squares. */
export function averageOf(measures: (Measure | undefined)[]): Measure {
  const known = measures.filter((measure): measure is Measure => valueOf(measure) !== null);
  const all = (read: (measure: Measure) => number | null): number[] | undefined => {
    const values = known.map(read).filter((value) => value !== null);
    return values.length > 0 && values.length === known.length ? values : undefined;
  };
  const [exacts, estimates] = [all(({ exact }) => exact), all(({ estimate }) => estimate)];
  const squares = all(({ low, high }) => (low === null || high === null ? null : ((high - low) / 2) ** 2));
  const exact = exacts ? mean(exacts) : null;
  if (!estimates) return { ...UNKNOWN, exact };
  const estimate = mean(estimates);
  const half = squares && Math.sqrt(sum(squares)) / squares.length;
  return {
    estimate,
    low: half === undefined ? null : estimate - half,
    high: half === undefined ? null : estimate + half,
    exact,
  };
}

/** How far a difference surely is from 0: by its exact value, or else by the near end of its interval. */
export function sureShift(difference: Measure | undefined): number {
  if (!difference) return 0;
  const { exact, low, high } = difference;
  if (exact !== null) return Math.abs(exact) > 1e-9 ? Math.abs(exact) : 0;
  return Math.max(0, low ?? 0, -(high ?? 0));
}

/** The cell of a variant in which a metric moved most. */
export function largestShift(cells: Cell[], metric: string): Cell | undefined {
  const shift = (cell: Cell): number => sureShift(cell.differences?.[metric]);
  return cells.reduce<Cell | undefined>((best, cell) => (best && shift(best) >= shift(cell) ? best : cell), undefined);
}
