import { type Measure, valueOf } from "../../analysis/result.ts";
import type { View } from "../../analysis/views/view.ts";
import { hedgedIn } from "../figure.ts";
import {
  capital,
  DASH,
  type Hedged,
  hedged,
  hedgedMark,
  hedgedWords,
  nounOf,
  say,
  sayEstimate,
  sayExact,
  type FigureKind,
} from "../format.ts";
import { ifKnown } from "../missing.ts";
import type { Row } from "../story.ts";

/** Something to read off a cell: a metric, or a figure worked out from metrics. */
export interface Gauge {
  noun: string;
  unit: FigureKind;
  read: (view: View) => Measure | undefined;
  /** Set if it reads just this metric of the cell. */
  metric?: string;
}

export function gaugeOf(view: View, metric: string | Gauge): Gauge {
  if (typeof metric !== "string") return metric;
  const declared = view.outline.metrics[metric];
  return { noun: nounOf(declared), unit: declared.kind, read: (other) => other.measure(metric), metric };
}

export const scaleOf = ({ noun, unit }: Gauge): { title: string; unit: FigureKind } => ({
  title: noun.length > 40 ? "" : capital(noun),
  unit,
});

/** A metric's best figure in a cell. The sentence cannot do without it: see `known`. */
export function hedgedFigure(view: View, metric: string | Gauge): Hedged {
  const gauge = gaugeOf(view, metric);
  return hedgedIn(view, gauge.unit, gauge.read(view), gauge.metric);
}

export const figure = (view: View, metric: string | Gauge): string => hedgedWords(hedgedFigure(view, metric));

/** The same for a table, which keeps its other entries where one is missing. */
export const figureOrDash = (view: View, metric: string | Gauge): string => ifKnown(() => figure(view, metric)) ?? DASH;

export const MEASURE_COLUMNS = {
  estimate: "estimate",
  low: "low",
  high: "high",
  exact: "exact",
  original: "original run",
};

/** The fields that every chart draws a measure from. */
export function measureRow(
  unit: FigureKind,
  measure: Measure,
  where: string,
  original: Measure | undefined,
  dropped?: number,
): Row {
  const { estimate, low, high, exact } = measure;
  const value = valueOf(measure);
  // A label sits past the interval, which would otherwise strike it through.
  const top = Math.max(0, value ?? 0, high ?? 0);
  // On a bar it steps past the original run's mark only if that is near; beside a far one it would seem to name it.
  const before = valueOf(original) ?? Infinity;
  return {
    estimate,
    low,
    high,
    exact,
    value,
    dot: estimate ?? value,
    original: valueOf(original),
    top,
    labelAt: value === null ? null : Math.max(top, before < 1.3 * value ? before : value),
    mark: hedgedMark(hedged(unit, measure, dropped)),
    where: original ? `${where} (in the original run: ${say(unit, original, dropped)})` : where,
    exactText: sayExact(unit, measure, dropped),
    simulatedText: sayEstimate(unit, measure),
  };
}

/** A row for one cell, or none if the rules forbid it. */
export function cellRows(view: View, { unit, read, metric }: Gauge, where: string, fields: Row): Row[] {
  const measure = read(view);
  if (!measure || valueOf(measure) === null) return [];
  const { original } = view;
  return [
    {
      ...measureRow(unit, measure, where, original && read(original)),
      mark: hedgedMark(hedgedIn(view, unit, measure, metric)),
      sketched: measure.exact === null && view.sketched,
      ...fields,
    },
  ];
}

/** The axes with a choice of values that an exhibit does not itself vary. */
export const fixedAxes = (view: View, ...varied: (string | undefined)[]): string[] =>
  Object.keys(view.axes).filter((axis) => view.axes[axis].length > 1 && !varied.includes(axis));

/** Says where the figures in these rows come from. */
export function provenance(rows: Row[], marks: { exact: string; simulated: string; original: string }): string {
  const any = (field: string): boolean =>
    rows.some((row) => row[field] !== null && row[field] !== undefined && row[field] !== false);
  return [
    any("exact") && marks.exact,
    any("estimate") && marks.simulated,
    any("sketched") && "Figures that the run did not cover were simulated for this page.",
    any("original") && marks.original,
  ]
    .filter(Boolean)
    .join(" ");
}
