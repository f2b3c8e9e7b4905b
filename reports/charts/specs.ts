import type { TopLevelSpec } from "vega-lite";
import type { FigureKind } from "../format.ts";
import {
  COLOURS,
  frame,
  HEAT,
  INK,
  MUTED,
  ON_HEAT,
  PALE_BAR,
  PAPER,
  WARNING,
  seriesChannels,
  tooltip,
  valueAxis,
} from "./theme.ts";

// Every spec draws rows with a `value`, and with `estimate`, `low`, `high`, `exact` and `original` where those are known.

export interface Scale {
  title: string;
  unit: FigureKind;
}

type Transforms = NonNullable<TopLevelSpec["transform"]>;

const known = (field: string): Transforms => [{ filter: { field, valid: true } }];
const quantity = (field: string) => ({ field, type: "quantitative" }) as const;

/** Curves through exact values, with simulated ones as points on their intervals. The original run is dashed. */
export function linesSpec(
  x: { title: string; numbers?: number[]; names?: string[]; unit?: FigureKind },
  y: Scale,
  series: string[],
  labelled = false,
  stepped = false,
): TopLevelSpec {
  const { color, shape } = seriesChannels(series);
  const ticks =
    x.numbers && x.numbers.length <= 12
      ? { values: x.numbers, format: ",.6~f" }
      : { tickCount: 6, tickMinStep: x.numbers ? 1 : undefined };
  const position = x.names
    ? ({
        field: "x",
        type: "ordinal",
        scale: { domain: x.names, type: "point", padding: 0.3 },
        axis: { title: x.title },
      } as const)
    : ({
        ...quantity("x"),
        scale: { zero: !x.numbers, nice: false, padding: 10 },
        axis: { ...ticks, ...valueAxis(x.unit ?? "mean", x.title), grid: false },
      } as const);
  const height = (field: string) => ({ ...quantity(field), axis: valueAxis(y.unit, y.title) });
  const dotSize = (x.numbers?.length ?? 0) > 40 ? 10 : 34;
  const order = quantity("order");
  const interpolate = stepped ? "step-after" : "linear";
  return {
    ...frame(250),
    encoding: { x: position },
    layer: [
      {
        transform: known("original"),
        mark: { type: "line", interpolate, strokeDash: [4, 3], strokeWidth: 1.5, opacity: 0.6 },
        encoding: { x: { ...position, field: "originalX" }, y: height("original"), color, order },
      },
      {
        transform: known("value"),
        mark: { type: "line", interpolate, strokeWidth: 2 },
        encoding: { y: height("value"), color, order },
      },
      {
        transform: known("low"),
        mark: { type: "rule", strokeWidth: 1.2 },
        encoding: { y: height("low"), y2: { field: "high" }, color },
      },
      {
        transform: known("dot"),
        mark: { type: "point", filled: true, size: dotSize, opacity: 1 },
        encoding: { y: height("dot"), color, shape },
      },
      ...(labelled
        ? [
            {
              transform: known("value"),
              mark: { type: "text", dy: -9, dx: -4, fontSize: 11, color: INK },
              encoding: { y: height("top"), text: { field: "mark" } },
            } as const,
          ]
        : []),
      // Where dots are close their wide targets overlap, so each dot is also a target of its own, above all of those.
      ...[420, 90, dotSize].map(
        (size) =>
          ({
            transform: known("dot"),
            mark: { type: "circle", size, opacity: 0, aria: false },
            encoding: { y: height("dot"), tooltip },
          }) as const,
      ),
    ],
  };
}

/** Bars by name, each with its figure, its simulated interval and a tick at the original run's value. */
export function barsSpec(x: Scale, names: string[], series: string[], bounds: number[] = []): TopLevelSpec {
  const { color } = seriesChannels(series);
  const length = (field: string) => ({ ...quantity(field), axis: valueAxis(x.unit, x.title) });
  // A figure steps past a bound that lies close enough after its bar to strike it through.
  const passed = bounds.map(
    (bound) => `${bound} - datum.labelAt < 0.3 * max(datum.longest, ${Math.max(...bounds)}) ? ${bound} : 0`,
  );
  const clearOfBounds = `max(datum.labelAt, ${[0, ...passed].join(", ")})`;
  return {
    ...frame(names.length * (series.length * 20 + 12)),
    padding: { left: 2, right: 24, top: 6, bottom: 2 },
    layer: [
      {
        encoding: {
          y: { field: "x", type: "nominal", scale: { domain: names }, axis: { title: null, labelColor: INK } },
          yOffset: { field: "series", type: "nominal", scale: { domain: series } },
          tooltip,
        },
        layer: [
          {
            transform: known("value"),
            mark: { type: "bar", opacity: 0.85 },
            encoding: { x: { ...length("value"), stack: null }, color },
          },
          {
            transform: known("low"),
            mark: { type: "rule", color: INK },
            encoding: { x: length("low"), x2: { field: "high" } },
          },
          {
            transform: known("original"),
            mark: {
              type: "point",
              shape: "diamond",
              color: INK,
              fill: PAPER,
              size: 50,
              strokeWidth: 1.2,
              opacity: 1,
            },
            encoding: { x: length("original") },
          },
          {
            transform: [
              ...known("labelAt"),
              { joinaggregate: [{ op: "max", field: "labelAt", as: "longest" }] },
              { calculate: clearOfBounds, as: "clearAt" },
            ],
            mark: { type: "text", align: "left", dx: 7, fontSize: 12, color: INK },
            encoding: { x: length("clearAt"), text: { field: "mark" } },
          },
        ],
      },
      ...bounds.map(
        (datum) =>
          ({
            mark: { type: "rule", color: COLOURS[1], strokeWidth: 2 },
            encoding: { x: { datum, type: "quantitative" } },
          }) as const,
      ),
    ],
  };
}

/** A grid shaded from faint to full, with each figure written in where there is room. */
export function heatSpec(
  x: { title: string; names: string[] },
  y: { title: string; names: string[] },
  scheme: "oranges" | "blues",
): TopLevelSpec {
  const figures = {
    mark: { type: "text", fontSize: 11 },
    encoding: {
      text: { field: "mark" },
      color: { condition: { test: "datum.shade > 0.72", value: ON_HEAT }, value: INK },
    },
  } as const;
  return {
    ...frame(y.names.length * (y.names.length > 12 ? 17 : 26)),
    transform: known("value"),
    encoding: {
      x: {
        field: "x",
        type: "ordinal",
        scale: { domain: x.names },
        axis: { title: x.title, orient: "top", domain: false, ticks: false },
      },
      y: { field: "series", type: "ordinal", scale: { domain: y.names }, axis: { title: y.title } },
      tooltip,
    },
    layer: [
      {
        mark: { type: "rect", fill: HEAT[scheme], stroke: PAPER },
        encoding: { fillOpacity: { ...quantity("shade"), scale: { domain: [0, 1], range: [0.06, 1] }, legend: null } },
      },
      figures,
    ],
  };
}

/** Simulated shares as bars, exact ones as ticks, and named marks along the way. */
export function histogramSpec(title: string, marks: { at: number; text: string }[]): TopLevelSpec {
  const along = (field: string) => ({
    ...quantity(field),
    scale: { zero: false, nice: false },
    axis: { title, grid: false, tickCount: 8, tickMinStep: 1 },
  });
  const share = (field: string) => ({ ...quantity(field), axis: valueAxis("chance", "Share of runs") });
  const across = { x: along("start"), x2: { field: "end" } };
  // The marks' names take a line each above the plot, so that none covers another or the bars.
  const data = { values: marks.map((mark, i) => ({ ...mark, top: -14 * (marks.length - i) })) };
  const top = { value: { expr: "datum.top" } };
  return {
    ...frame(200),
    layer: [
      {
        transform: known("dot"),
        mark: { type: "rect", color: PALE_BAR, stroke: PAPER },
        encoding: { ...across, y: share("dot"), y2: { datum: 0 }, tooltip },
      },
      {
        transform: known("low"),
        mark: { type: "rule", color: COLOURS[0] },
        encoding: { x: along("middle"), y: share("low"), y2: { field: "high" } },
      },
      {
        transform: known("exact"),
        mark: { type: "rule", color: INK, strokeWidth: 1.5 },
        encoding: { ...across, y: share("exact") },
      },
      {
        transform: known("original"),
        mark: { type: "line", color: MUTED, strokeDash: [4, 3], strokeWidth: 1.5 },
        encoding: { x: along("middle"), y: share("original") },
      },
      ...(marks.length === 0
        ? []
        : [
            {
              data,
              mark: { type: "rule", color: COLOURS[1] },
              encoding: { x: along("at"), y: top, y2: { value: 200 } },
            } as const,
            {
              data,
              mark: { type: "text", align: "left", baseline: "top", dx: 4, fontSize: 11, color: WARNING },
              encoding: { x: along("at"), y: top, text: { field: "text" } },
            } as const,
          ]),
    ],
  };
}

/** Changes to either side of 0, each a bar with its interval and name. */
export function tornadoSpec(x: Scale, names: string[], series: string[]): TopLevelSpec {
  const { color } = seriesChannels(series);
  const change = (field: string) => ({
    ...quantity(field),
    scale: { padding: 84, nice: false },
    axis: { ...valueAxis(x.unit, x.title), tickCount: 4 },
  });
  const side = (left: string | number, right: string | number): { expr: string } => ({
    expr: `datum.value < 0 ? ${JSON.stringify(left)} : ${JSON.stringify(right)}`,
  });
  return {
    ...frame(names.length * 40),
    encoding: {
      y: {
        field: "x",
        type: "nominal",
        scale: { domain: names, paddingInner: 0.55, paddingOuter: 0.5 },
        // A name stands over its bar, since beside it a phone would have no room left for the bar.
        axis: {
          title: null,
          ticks: false,
          domain: false,
          labelColor: INK,
          labelAlign: "left",
          labelPadding: 0,
          labelOffset: -17,
          labelLimit: { expr: "width" },
        },
      },
      tooltip,
    },
    layer: [
      {
        transform: known("value"),
        mark: { type: "bar", opacity: 0.8, stroke: PAPER },
        encoding: { x: { ...change("value"), stack: null }, color },
      },
      {
        transform: known("low"),
        mark: { type: "rule", color: INK },
        encoding: { x: change("low"), x2: { field: "high" } },
      },
      {
        transform: known("value"),
        mark: { type: "text", align: side("right", "left"), dx: side(-4, 4), limit: 80, fontSize: 11, color: INK },
        encoding: { x: change("labelAt"), text: { field: "mark" } },
      },
    ],
  };
}
