// Chances that add up to 1 are the outcomes of one roll, and are drawn as the parts of one bar.
import type { TopLevelSpec } from "vega-lite";
import { valueOf } from "../../analysis/result.ts";
import type { View } from "../../analysis/views/view.ts";
import { metricsFor } from "../../sim/scenario.ts";
import { thin } from "../../sim/values/lists.ts";
import { listed } from "../../sim/values/names.ts";
import { someValues } from "../charts/curves.ts";
import { cellRows, figure, fixedAxes, gaugeOf, MEASURE_COLUMNS } from "../charts/gauge.ts";
import { COLOURS, frame, INK, PAPER, seriesChannels, tooltip, valueAxis } from "../charts/theme.ts";
import { capital, describeValue, labelOf, valueText } from "../format.ts";
import type { Exhibit } from "../story.ts";

const [MOST_TRIED, MOST_CELLS_READ, MOST_BARS] = [12, 200, 24];

/** The most chances that add up to 1 in every case, in the order in which they are declared. */
export function outcomesIn(view: Pick<View, "outline" | "inputs" | "grid">): string[] {
  const chances = metricsFor(view.outline, view.inputs)
    .flatMap(([name, { kind }]) => (kind === "chance" ? name : []))
    .slice(0, MOST_TRIED);
  const cells = thin(view.grid(), MOST_CELLS_READ);
  const addsUp = (some: string[]): boolean =>
    cells.every(
      ({ metrics }) => Math.abs(some.reduce((sum, name) => sum + (valueOf(metrics[name]) ?? NaN), 0) - 1) < 1e-9,
    );
  const subsets = Array.from({ length: 2 ** chances.length }, (_, bits) =>
    chances.filter((_name, i) => bits & (1 << i)),
  );
  const sized = subsets
    .filter(({ length }) => length > 1 && length <= COLOURS.length)
    .toSorted((a, b) => b.length - a.length);
  return (cells.length > 0 && sized.find(addsUp)) || [];
}

function stackSpec(title: string | null, bars: string[], series: string[]): TopLevelSpec {
  const scale = { domain: [0, 1] };
  const share = (field: string) => ({ field, type: "quantitative", scale, axis: valueAxis("chance", null) }) as const;
  return {
    ...frame(bars.length * 30),
    layer: [
      {
        encoding: {
          y: { field: "x", type: "nominal", scale: { domain: bars }, axis: { title, labelColor: INK, ticks: false } },
          tooltip,
        },
        layer: [
          {
            mark: { type: "bar", stroke: PAPER, opacity: 0.55 },
            encoding: { x: share("from"), x2: { field: "to" }, color: seriesChannels(series).color },
          },
          {
            transform: [{ filter: "datum.value * width > 7 * length(datum.mark)" }],
            mark: { type: "text", color: INK },
            encoding: { x: share("middle"), text: { field: "mark" } },
          },
        ],
      },
    ],
  };
}

/** One bar for each value of an axis, or a single bar without one. */
export function stackedChances(view: View, outcomes: string[], x: string | undefined): Exhibit | undefined {
  if (outcomes.length === 0) return undefined;
  const { outline } = view;
  const series = outcomes.map((name) => capital(outline.metrics[name].label));
  const bars = x
    ? someValues(view, x, MOST_BARS).map((value) => ({
        name: valueText(value),
        where: describeValue(outline, x, value),
        there: view.at({ [x]: value }),
      }))
    : [{ name: "", where: "", there: view }];
  const rows = bars.flatMap(({ name, where, there }) => {
    let to = 0;
    return outcomes.flatMap((metric, i) => {
      const from = to;
      to += there.value(metric);
      const fields = { x: name, series: series[i], from, to, middle: (from + to) / 2 };
      return cellRows(there, gaugeOf(view, metric), [where, series[i]].filter(Boolean).join(", "), fields);
    });
  });
  const label = x && labelOf(outline, x);
  const split = listed(outcomes.map((name) => `${outline.metrics[name].label} ${figure(view, name)}`));
  return {
    id: x ? `outcomes-by-${x}` : "outcomes",
    title: capital(x ? `at ${describeValue(outline, x, view.rule(x))}: ${split}` : split),
    note: `These chances add up to 100%${label ? `, so each bar shows them all for one ${label}` : ""}.`,
    fixed: fixedAxes(view),
    at: view.point,
    rows,
    columns: { ...(x && { x }), series: "outcome", ...MEASURE_COLUMNS },
    spec: stackSpec(
      label ? capital(label) : null,
      bars.map(({ name }) => name),
      series,
    ),
  };
}
