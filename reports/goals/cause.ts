// The chart of a fault's cause, before and after a change.
import type { TopLevelSpec } from "vega-lite";
import type { FigureGrid } from "../../analysis/goals/verdict.ts";
import { pointAt } from "../../sim/goals/cells.ts";
import type { Inputs } from "../../sim/scenario.ts";
import type { Scale } from "../charts/specs.ts";
import { frame, seriesChannels, valueAxis } from "../charts/theme.ts";
import { amount, percent, uncertain } from "../format.ts";
import type { Exhibit } from "../story.ts";

export interface CurvePoint {
  x: number;
  series: string;
  value: number;
}

/** A few curves that show why a goal is met or missed. */
export interface Cause {
  /** States what the curves show. */
  title: string;
  note: string;
  /** The title of the axis across. */
  x: string;
  y: Scale;
  points: CurvePoint[];
}

/** The cells of a survey whose figure is known. */
export const surveyed = ({ axes, figures }: FigureGrid): { point: Inputs; value: number; index: number }[] =>
  figures.flatMap((value, index) => (value === null ? [] : { point: pointAt(axes, index), value, index }));

export const chanceWords = (chance: number): string => percent(uncertain(chance));

/** Curves from 0 to `top`, of rows that say `where` they are and their value in `words`. `logTicks` makes x logarithmic. */
export function curvesSpec(
  title: string,
  height: Scale,
  top: number,
  series: string[],
  logTicks?: number[],
): TopLevelSpec {
  const { color, shape } = seriesChannels(series);
  const x = {
    field: "x",
    type: "quantitative",
    scale: { ...(logTicks ? ({ type: "log" } as const) : { zero: false }), nice: false, padding: 10 },
    axis: { title, format: ",d", grid: false, ...(logTicks ? { values: logTicks } : { tickCount: 8, tickMinStep: 1 }) },
  } as const;
  const y = {
    field: "value",
    type: "quantitative",
    scale: { domainMin: 0, domainMax: top },
    axis: valueAxis(height.unit, height.title),
  } as const;
  const tooltip = [
    { field: "where", title: "Where" },
    { field: "words", title: height.title },
  ];
  return {
    ...frame(250),
    layer: [
      { mark: { type: "line", strokeWidth: 2 }, encoding: { x, y, color } },
      { mark: { type: "point", filled: true, size: 40, opacity: 1 }, encoding: { x, y, color, shape, tooltip } },
    ],
  };
}

/** The cause under the rules that are told and, if it was another, before. Both have one scale, to be compared by eye. */
export function causeCharts(now: Cause | undefined, before: Cause | undefined, after = "After"): Exhibit[] {
  if (!now) return [];
  const isMoved = before !== undefined && JSON.stringify(before.points) !== JSON.stringify(now.points);
  const top =
    now.y.unit === "chance" ? 1 : Math.max(...[...now.points, ...(before?.points ?? [])].map(({ value }) => value));
  const chartOf = (id: string, side: string, { title, note, x, y, points }: Cause): Exhibit => ({
    id,
    title: `${side}${title}`,
    note,
    fixed: [],
    rows: points.map((point) => ({
      ...point,
      where: `${point.series}; ${x}: ${point.x}`,
      words: y.unit === "chance" ? chanceWords(point.value) : amount(point.value, 3),
    })),
    columns: { series: "curve", x, value: y.title },
    spec: curvesSpec(x, y, top, [...new Set(points.map(({ series }) => series))]),
  });
  return isMoved
    ? [chartOf("cause-before", "Before: ", before), chartOf("cause", `${after}: `, now)]
    : [chartOf("cause", "", now)];
}
