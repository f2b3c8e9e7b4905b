import { type Measure, valueOf } from "../../analysis/result.ts";
import { sureShift } from "../../analysis/statistics/averages.ts";
import { leastChange } from "../../analysis/statistics/ranges.ts";
import { measureRow } from "../charts/gauge.ts";
import { DASH, sayEstimate, signed, signedNumber, type FigureKind } from "../format.ts";
import type { Row } from "../story.ts";

/** "+4.7 pp" or, where either side is only a bound, "−2 pp to +11 pp". */
export function changeWords(unit: FigureKind, difference: Measure | undefined, digits?: number): string {
  const ends = difference?.range ?? [valueOf(difference) ?? NaN];
  return [...new Set(ends.map((end) => signed(unit, end, digits)))].join(" to ");
}

/** Whether a bound leaves it open if there is any change. */
export const isUndecided = (difference: Measure | undefined): boolean =>
  difference !== undefined && sureShift(difference) === 0 && valueOf(difference) === null;

/** A row for a difference, which is worded with its sign. Of a range, the bar is what is sure and the line the rest. */
export function differenceRow(unit: FigureKind, difference: Measure, where: string): Row {
  const [low, high] = difference.range ?? [difference.low, difference.high];
  const value = leastChange(difference);
  return {
    ...measureRow(unit, difference, where, undefined),
    ...(difference.range && { value, low, high }),
    labelAt: value < 0 ? Math.min(value, low ?? value) : Math.max(value, high ?? value),
    mark:
      difference.range && signed(unit, low ?? 0) !== signed(unit, high ?? 0)
        ? `${signedNumber(unit, low ?? 0)} to ${signed(unit, high ?? 0)}`
        : changeWords(unit, difference),
    exactText: difference.exact === null && !difference.range ? DASH : changeWords(unit, difference, 3),
    simulatedText: sayEstimate(unit, difference, signed),
  };
}

export const RANGE_NOTE =
  " Where best play is not solved, a bar is the change that is sure, and its line the range in which the change lies.";
