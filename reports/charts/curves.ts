import type { View } from "../../analysis/views/view.ts";
import { isKey } from "../../sim/scenario.ts";
import { same, show, type Value } from "../../sim/values/kinds.ts";
import { thin } from "../../sim/values/lists.ts";
import { capital, describeValue, labelOf, valueText } from "../format.ts";
import type { Exhibit, Row } from "../story.ts";
import { cellRows, figure, fixedAxes, type Gauge, gaugeOf, MEASURE_COLUMNS, provenance, scaleOf } from "./gauge.ts";
import { barsSpec, linesSpec } from "./specs.ts";
import { COLOURS } from "./theme.ts";

const MOST_BARS = 24;
const MOST_POINTS = 101;
/** The widest interval within which a simulated figure is said to stay: two percentage points, or a fiftieth of a mean. */
const NARROW = 0.02;

export interface Series {
  name: string;
  view: View;
  metric: string | Gauge;
}

export interface CurveOptions {
  /** The axis, input or ruleset key that runs along the chart. */
  x: string;
  /** Its values, if not the grid's. */
  xs?: readonly Value[];
  /** What to call it, if not by its label or key. */
  xLabel?: string;
  /** How a sentence gives one of its values, as for an input. */
  xWords?: string;
  metric: string | Gauge;
  /** An axis or key with a series for each value. */
  by?: string;
  bys?: readonly Value[];
  /** Or: the series themselves. */
  series?: Series[];
  /** What the series have in common, if it is not the metric. */
  noun?: string;
  /** Set where the rule holds each value until the next, so the line steps and does not slope. */
  stepped?: boolean;
  title?: string;
  id?: string;
}

/** A few of an axis's values, the view's own among them. */
export function someValues(
  view: View,
  axis: string,
  most: number,
  values: readonly Value[] = view.values(axis),
): Value[] {
  const some = thin(values, most);
  const own = view.point[axis];
  if (some.length === values.length || some.some((value) => same(value, own))) return some;
  const fewer = new Set([...thin(values, most - 1), own].map(show));
  return values.filter((value) => fewer.has(show(value)));
}

const seriesName = (view: View, by: string, value: Value): string =>
  isKey(view.outline, by) ? show(value) : capital(describeValue(view.outline, by, value));

function seriesOf(view: View, { metric, by, bys, series }: CurveOptions): Series[] {
  if (series) return series;
  const values = by ? someValues(view, by, COLOURS.length, bys) : [];
  if (!by || values.length < 2) return [{ name: "", view, metric }];
  return values.map((value) => ({ name: seriesName(view, by, value), view: view.at({ [by]: value }), metric }));
}

const valueWords = (
  view: View,
  { x, xLabel, xWords = xLabel && `${xLabel} {}` }: Pick<CurveOptions, "x" | "xLabel" | "xWords">,
  at: Value,
): string => describeValue(view.outline, x, at, xWords);

/** States how a metric moves along an axis, by its ends or by its peak. It starts in lower case. */
export function trend(
  view: View,
  options: Pick<CurveOptions, "metric" | "x" | "xLabel" | "xWords">,
  xs: readonly Value[],
): string {
  const { x, xLabel: label = labelOf(view.outline, x) } = options;
  const gauge = gaugeOf(view, options.metric);
  const subject = `the ${gauge.noun}`;
  const rows = xs.flatMap((at, order) => cellRows(view.at({ [x]: at }), gauge, "", { order }));
  if (rows.length === 0) return `${subject}, by ${label}`;
  const at = ({ order }: Row): string => {
    const value = xs[Number(order)];
    const words = valueWords(view, options, value);
    return `${figure(view.at({ [x]: value }), gauge)} ${typeof value === "number" ? `at ${words}` : `(${words})`}`;
  };
  const ranked = rows.toSorted((a, b) => Number(a.value) - Number(b.value));
  const [first, last, least, most] = [rows[0], rows[rows.length - 1], ranked[0], ranked[ranked.length - 1]];
  const above = (a: Row, b: Row): boolean =>
    a.mark !== b.mark && Number(a.exact ?? a.low ?? a.value) > Number(b.exact ?? b.high ?? b.value);
  const said = ({ order }: Row): string => figure(view.at({ [x]: xs[Number(order)] }), gauge);
  const tooFew = `the runs are too few to tell how ${subject} changes with the ${label}`;
  // Simulated figures that cannot be told apart may still differ, unless they all read alike and their intervals are narrow.
  const isKnown = (row: Row): boolean =>
    row.exact !== null || Number(row.high) - Number(row.low) <= NARROW * Math.max(1, Math.abs(Number(row.value)));
  if (!above(most, least) && most.mark === least.mark && rows.every(isKnown))
    return `${subject} stays at ${said(first)}, whatever the ${label}`;
  if (!above(most, least))
    return `${tooFew}: it was ${most.mark === least.mark ? `${said(first)} each time` : `${at(least)} and ${at(most)}`}`;
  if (typeof xs[0] !== "number") return `${subject} runs from ${at(least)} to ${at(most)}`;
  if (above(first, least) && above(last, least)) return `${subject} falls to ${at(least)}, then rises to ${at(last)}`;
  if (above(most, first) && above(most, last)) return `${subject} peaks at ${at(most)}, then falls to ${at(last)}`;
  if (said(first) === said(last)) return `${subject} runs from ${at(least)} to ${at(most)}`;
  if (!above(first, last) && !above(last, first)) return `${tooFew}: it runs from ${at(least)} to ${at(most)}`;
  const near = 1e-3 * Math.abs(Number(last.value));
  const settled = rows[rows.findLastIndex(({ value }) => Math.abs(Number(value) - Number(last.value)) > near) + 1];
  return `${subject} ${Number(last.value) > Number(first.value) ? "rises" : "falls"} from ${at(first)} to ${at(settled)}${settled === last ? "" : ", and no further"}`;
}

/** A metric along an axis: curves where the axis is a number, bars where it is a name. */
export function curves(view: View, options: CurveOptions): Exhibit | undefined {
  const { x, xLabel, metric, by, noun, id } = options;
  const all = options.xs ?? view.values(x);
  if (all.length < 2) return undefined;
  const asBars = !all.some((value) => typeof value === "number");
  const numbers = all.every((value) => typeof value === "number");
  const xs = someValues(view, x, numbers ? MOST_POINTS : MOST_BARS, all);
  const series = seriesOf(view, options);
  const rows = series.flatMap(({ name, view: base, metric: own }) =>
    xs.flatMap((at, order) => {
      const place = numbers ? Number(at) : valueText(at);
      const where = [valueWords(view, options, at), name].filter(Boolean).join(", ");
      return cellRows(base.at({ [x]: at }), gaugeOf(view, own), where, {
        x: place,
        originalX: place,
        series: name,
        order,
      });
    }),
  );
  if (rows.length === 0) return undefined;

  const gauge = { ...gaugeOf(view, metric), ...(noun && { noun }) };
  const [label, names] = [xLabel ?? labelOf(view.outline, x), series.map(({ name }) => name)];
  const marks = asBars
    ? {
        exact: "Bars are exact where they can be.",
        simulated: "Thin lines are 95% intervals of the simulation.",
        original: "Diamonds mark the original run.",
      }
    : {
        exact: "Lines are exact where they can be.",
        simulated: "Points are simulated, with 95% intervals.",
        original: "Dashes are the original run.",
      };
  const whose = by && by in view.axes && series.length > 1 ? `${describeValue(view.outline, by, view.rule(by))}: ` : "";
  const across = {
    title: capital(label),
    ...(numbers ? { numbers: xs.map(Number) } : { names: xs.map(valueText) }),
  };
  return {
    id: id ?? `${typeof metric === "string" ? metric : "figure"}-by-${x}`,
    title: options.title ?? capital(whose + trend(view, options, xs)),
    note: `${capital(gauge.noun)}, by ${label}${by && series.length > 1 ? ` and ${labelOf(view.outline, by)}` : ""}${xs.length < all.length ? ` (${xs.length} of its ${all.length} values)` : ""}. ${provenance(rows, marks)}`,
    fixed: fixedAxes(view, x, options.title === undefined ? undefined : by),
    at: view.point,
    rows,
    columns: {
      x: x in view.outline.keys || x in view.axes ? x : label,
      ...(series.length > 1 && { series: by ?? "series" }),
      ...MEASURE_COLUMNS,
    },
    spec: asBars
      ? barsSpec(scaleOf(gauge), xs.map(valueText), names)
      : linesSpec(across, scaleOf(gauge), names, false, options.stepped),
  };
}

/** A series for each of these metrics. */
export const metricSeries = (view: View, names: Record<string, string>): Series[] =>
  Object.entries(names).map(([metric, name]) => ({ name, view, metric }));
