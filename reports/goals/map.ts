import type { TopLevelSpec } from "vega-lite";
import { excessOf, type Status } from "../../analysis/goals/figure.ts";
import { type Axes, eachPoint, sizeOf } from "../../sim/engine/grid.ts";
import { pointAt } from "../../sim/goals/cells.ts";
import { groupBy } from "../../sim/group-by.ts";
import { type Inputs, isKey, type Outline } from "../../sim/scenario.ts";
import { thin } from "../../sim/values/lists.ts";
import { listed } from "../../sim/values/names.ts";
import { frame, HEAT, INK, MUTED, ON_HEAT, PAPER } from "../charts/theme.ts";
import { capital, describe, describeValue, labelOf, percent, valueText } from "../format.ts";
import { gameAudit } from "../games.ts";
import type { Exhibit, Row } from "../story.ts";
import {
  boundWords,
  casesWords,
  caseWords,
  cellIn,
  figureWords,
  measuredWords,
  sentences,
  type ToldGoal,
} from "./words.ts";

const [MOST_ROWS, MOST_COLUMNS] = [20, 9];

/** The first of these axes, as many as fit. The first alone is taken whatever its length. */
function fitting(axes: Axes, names: string[], most: number): Axes {
  const taken: Axes = {};
  for (const name of names) {
    if (Object.keys(taken).length > 0 && sizeOf(taken) * axes[name].length > most) break;
    taken[name] = axes[name];
  }
  return taken;
}

/** Heroes go down and foes across, or for want of foes the keys. Without heroes, the longest axis goes down. */
function layoutOf(outline: Outline, axes: Axes): [rows: Axes, columns: Axes] {
  const names = Object.keys(axes).filter((name) => axes[name].length > 1);
  const heroes = gameAudit.heroInputs.filter((name) => names.includes(name));
  const down = heroes.length > 0 ? heroes : names.toSorted((a, b) => axes[b].length - axes[a].length).slice(0, 1);
  const others = names.filter((name) => !down.includes(name));
  const across = [...others.filter((name) => !isKey(outline, name)), ...others.filter((name) => isKey(outline, name))];
  if (across.length === 0 && down.length > 1) across.push(...down.splice(1));
  return [fitting(axes, down, MOST_ROWS), fitting(axes, across, MOST_COLUMNS)];
}

/** The points along these axes, in runs of neighbours if there are more than `most`. */
function bandsOf(axes: Axes, most: number): Inputs[][] {
  const points: Inputs[] = [];
  eachPoint(axes, (point) => points.push({ ...point }));
  const starts = thin([...points.keys(), points.length], most + 1);
  return starts.slice(1).map((end, i) => points.slice(starts[i], end));
}

/** A value without its label, and a chance as a percentage. */
const shortValue = (outline: Outline, name: string, value: Inputs[string]): string =>
  typeof value === "number" && describeValue(outline, name, value).includes("%") ? percent(value, 6) : valueText(value);

/** Names each cell's band. */
function bandNames(
  axes: Axes,
  most: number,
  words: (point: Inputs) => string,
): { names: string[]; of: (point: Inputs) => string } {
  const markOf = (point: Inputs): string => JSON.stringify(Object.keys(axes).map((name) => point[name]));
  const bands = bandsOf(axes, most);
  const names = bands.map((band) =>
    band.length === 1 ? words(band[0]) : `${words(band[0])} …\n${words(band[band.length - 1])}`,
  );
  const byMark = new Map(bands.flatMap((band, i) => band.map((point) => [markOf(point), names[i]] as const)));
  return { names, of: (point) => byMark.get(markOf(point)) ?? "" };
}

function mapSpec(columns: string[], title: string, rows: string[], colour: string): TopLevelSpec {
  const labelExpr = "split(datum.label, '\\n')";
  return {
    ...frame(rows.length * (rows.length > 10 ? 19 : 28)),
    encoding: {
      x: {
        field: "x",
        type: "ordinal",
        scale: { domain: columns },
        axis: {
          title: title || null,
          orient: "top",
          domain: false,
          ticks: false,
          labelExpr,
          labelFontSize: 10,
          labelOverlap: false,
          labelPadding: 4 + 12 * (columns[0].split("\n").length - 1),
        },
      },
      y: {
        field: "series",
        type: "ordinal",
        scale: { domain: rows },
        axis: { title: null, labelExpr: "replace(datum.label, '\\n', ' ')", labelFontSize: 11 },
      },
      tooltip: [
        { field: "where", title: "Where" },
        { field: "count", title: "The goal" },
        { field: "worst", title: "At worst" },
      ],
    },
    layer: [
      {
        mark: { type: "rect", stroke: PAPER },
        encoding: {
          fill: { condition: { test: "datum.missed > 0", value: colour }, value: MUTED },
          fillOpacity: {
            field: "shade",
            type: "quantitative",
            scale: { domain: [0, 1], range: [0.1, 1] },
            legend: null,
          },
        },
      },
      {
        mark: { type: "text", fontSize: 11 },
        encoding: {
          text: { field: "mark" },
          color: { condition: { test: "datum.shade > 0.72", value: ON_HEAT }, value: INK },
        },
      },
      { transform: [{ filter: "datum.open" }], mark: { type: "rect", filled: false, stroke: INK, strokeWidth: 2 } },
    ],
  };
}

export interface MapOptions {
  id: string;
  /** Goes before the title, such as "Before". */
  side?: string;
  /** The place of the cell whose plan is open. */
  open?: number;
}

/** Where a goal fails and how often. Each square's `tap` is the map's id and the place of its worst cell. */
export function goalMap(told: ToldGoal, { id, side, open }: MapOptions): Exhibit {
  const { outline, verdict } = told;
  const { axes, statuses, figures, differences } = verdict.grid;
  const [down, across] = layoutOf(outline, axes);
  const ys = bandNames(down, MOST_ROWS, (point) => capital(describe(outline, point)));
  // A few columns have room to say what their values are.
  const isRoomy = sizeOf(across) <= 4 && !Object.keys(across).some((name) => isKey(outline, name));
  const xs = bandNames(across, MOST_COLUMNS, (point) =>
    Object.entries(point)
      .map(([name, value]) => (isRoomy ? describeValue : shortValue)(outline, name, value))
      .join("\n"),
  );
  const cells = statuses.flatMap((status, index) => {
    const point = pointAt(axes, index);
    const [value, difference] = [figures, differences].map(
      (list) => list && { estimate: null, low: null, high: null, exact: list[index] },
    );
    const excess = value ? excessOf({ index, inputs: point, runs: 0, value, difference }, verdict) : 0;
    return status ? { index, status, excess, x: xs.of(point), series: ys.of(point) } : [];
  });
  const rows = [...groupBy(cells, ({ x, series }) => `${x}|${series}`).values()].map((square): Row => {
    const having = (wanted: Status): typeof square => square.filter(({ status }) => status === wanted);
    const [missed, undecided] = [having("missed"), having("undecided")];
    const { index, x, series } = ([missed, undecided].find(({ length }) => length > 0) ?? square).reduce((most, cell) =>
      cell.excess > most.excess ? cell : most,
    );
    const doubt = undecided.length > 0 ? `, undecided in ${undecided.length}` : "";
    return {
      x,
      series,
      cases: square.length,
      missed: missed.length,
      undecided: undecided.length,
      figure: figures[index],
      shade: missed.length > 0 ? 0.15 + (0.85 * missed.length) / square.length : 0,
      mark: missed.length > 0 ? (square.length > 1 ? String(missed.length) : "✕") : undecided.length > 0 ? "?" : "✓",
      where: capital(caseWords(outline, verdict.grid, index)),
      count: `${missed.length > 0 ? "fails" : "holds"} in ${missed.length || square.length - undecided.length} of ${square.length}${doubt}`,
      worst: figureWords(verdict, cellIn(told, index)),
      tap: `${id}:${index}`,
      open: index === open,
    };
  });
  const label = (name: string): string => labelOf(outline, name);
  const sizes = new Set(rows.map(({ cases }) => Number(cases)));
  const [size] = sizes;
  const outcome =
    verdict.cellsMissed > 0 && !verdict.met
      ? `fails in ${casesWords(verdict.cellsMissed, verdict.cells)}`
      : `holds in ${casesWords(verdict.cellsMet, verdict.cells)}`;
  const rest = Object.keys(axes).filter((name) => axes[name].length > 1 && !(name in down || name in across));
  return {
    id,
    title: `${side ? `${side}: ` : ""}“${capital(verdict.name)}” ${outcome}${verdict.met && verdict.cellsMissed > 0 ? ", which is enough" : ""}`,
    note: sentences(
      `The ${measuredWords(told)} should be ${boundWords(verdict)}.`,
      (size > 1 || sizes.size > 1) &&
        `A square says how many of its ${sizes.size === 1 ? `${size} ` : ""}cases fail${rest.length > 0 ? `; they differ in ${listed(rest.map((name) => label(name)))}` : ""}.`,
      `Tap one for ${verdict.aim === undefined ? "its worst case" : "the plan in its worst case"}.`,
    ),
    fixed: [],
    rows,
    columns: {
      series: "row",
      x: "column",
      cases: "cases",
      missed: "missed",
      undecided: "undecided",
      where: "worst case",
      figure: "its figure",
    },
    spec: mapSpec(
      xs.names,
      isRoomy ? "" : capital(listed(Object.keys(across).map(label))),
      ys.names,
      verdict.met ? HEAT.blues : HEAT.oranges,
    ),
  };
}
