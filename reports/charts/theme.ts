import type { Config, TopLevelSpec } from "vega-lite";
import type { FigureKind } from "../format.ts";

export const INK = "#1d2329";
export const MUTED = "#59636e";

export const PAPER = "white";
export const PALE_BAR = "#9cc7e4";
export const WARNING = "#a84700";
const GRID = "#e8ebee";
const AXIS = "#aab2ba";

/** Text on a heat map's fullest cells, and their colours. These serve on a dark page too. */
export const ON_HEAT = "#fffffe";
export const HEAT = { blues: "#1463ad", oranges: "#b84a00" };

/** Okabe and Ito's colours, which stay apart under each kind of colour blindness. */
export const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"];

/** What a dark page puts in place of each colour. A chart is drawn once, and files and printouts stay light. */
export const IN_THE_DARK: Record<string, string> = {
  [INK]: "#e4e8ec",
  [MUTED]: "#a3adb8",
  [PAPER]: "#15191d",
  [PALE_BAR]: "#2f5876",
  [WARNING]: "#ffa35c",
  [GRID]: "#2b3239",
  [AXIS]: "#5d6873",
  [COLOURS[0]]: "#3d9be0",
  [COLOURS[1]]: "#f07a24",
  [COLOURS[2]]: "#1fbd91",
  [COLOURS[5]]: "#b5e2fa",
};

const SHAPES = ["circle", "square", "triangle-up", "diamond", "triangle-down", "cross"];

const config: Config = {
  font: 'system-ui, "Segoe UI", Helvetica, Arial, sans-serif',
  background: PAPER,
  view: { stroke: null },
  rect: { cursor: { expr: "datum.tap ? 'pointer' : null" } },
  axis: {
    labelColor: MUTED,
    titleColor: MUTED,
    labelFontSize: 12,
    titleFontSize: 12,
    titleFontWeight: "normal",
    gridColor: GRID,
    domainColor: AXIS,
    tickColor: AXIS,
    labelLimit: 170,
  },
  axisX: { labelAngle: 0, labelOverlap: "greedy", labelSeparation: 4 },
  axisY: { domain: false, ticks: false, labelPadding: 6 },
  legend: {
    orient: "top",
    title: null,
    labelFontSize: 12,
    labelColor: INK,
    labelLimit: 280,
    offset: 8,
    columnPadding: 12,
    symbolOpacity: 1,
  },
  title: {
    anchor: "start",
    fontSize: 16,
    color: INK,
    subtitleColor: MUTED,
    subtitleFontSize: 12,
    subtitlePadding: 6,
    offset: 12,
    frame: "bounds",
  },
};

/** What every chart shares. */
export const frame = (height: number) =>
  ({
    data: { name: "rows" },
    width: "container",
    height,
    autosize: { type: "fit-x", contains: "padding" },
    padding: { left: 2, right: 12, top: 6, bottom: 2 },
    config,
  }) as const satisfies Partial<TopLevelSpec>;

export const valueAxis = (unit: FigureKind, title: string | null) => ({
  title,
  tickCount: 5,
  ...(unit === "chance" && { format: "~%" }),
});

/** Series differ in shape as well as colour, for print. Long names stack, to fit a phone. */
export function seriesChannels(names: string[]) {
  const longest = Math.max(...names.map(({ length }) => length));
  const legend = names.length > 1 ? { columns: Math.max(1, Math.floor(44 / (longest + 5))) } : null;
  return {
    color: { field: "series", type: "nominal", scale: { domain: names, range: COLOURS }, legend },
    shape: { field: "series", type: "nominal", scale: { domain: names, range: SHAPES }, legend },
  } as const;
}

/** Tooltips are worded before the chart sees them, so that they follow the same rules as the text. */
export const tooltip = [
  { field: "where", title: "Where" },
  { field: "exactText", title: "Exact" },
  { field: "simulatedText", title: "Simulated" },
];
