import type { TopLevelSpec } from "vega-lite";
import { excessOf, type Status } from "../../analysis/goals/figure.ts";
import type { Verdict } from "../../analysis/goals/verdict.ts";
import { type Axes, eachPoint, sizeOf } from "../../sim/engine/grid.ts";
import { pointAt } from "../../sim/goals/cells.ts";
import { groupBy } from "../../sim/group-by.ts";
import { type Inputs, isKey, type Outline } from "../../sim/scenario.ts";
import { thin } from "../../sim/values/lists.ts";
import { listed } from "../../sim/values/names.ts";
import { frame, HEAT, INK, MUTED, ON_HEAT, PAPER } from "../charts/theme.ts";
import { capital, describe, describeValue, labelOf } from "../format.ts";
import { gameAudits } from "../games.ts";
import type { Exhibit, Row } from "../story.ts";
import { casesIn, caseWords, tapOn } from "./cases.ts";
import { holdsWords } from "./findings.ts";
import { boundWords, figureWords, measuredWords, sentences, shortValue, type ToldGoal } from "./words.ts";

const [MOST_ROWS, MOST_COLUMNS] = [20, 9];
/** A search tries few of its cases, so finer squares would mostly be empty. */
const [MOST_SEARCHED_ROWS, MOST_SEARCHED_COLUMNS] = [10, 6];

/** The first of these axes, as many as fit. The first alone is taken whatever its length. */
function fitting(axes: Axes, names: string[], most: number): Axes {
  const taken: Axes = {};
  for (const name of names) {
    if (Object.keys(taken).length > 0 && sizeOf(taken) * axes[name].length > most) break;
    taken[name] = axes[name];
  }
  return taken;
}

/**
 * Two searched ranges make the map, since a break lies somewhere among them. Otherwise heroes go down and foes across,
 * or for want of foes the keys. Without heroes, the longest axis goes down.
 */
function layoutOf(outline: Outline, { grid: { axes }, anywhere = {} }: Verdict): [rows: Axes, columns: Axes] {
  const names = Object.keys(axes).filter((name) => axes[name].length > 1);
  const byLength = names.toSorted((a, b) => axes[b].length - axes[a].length);
  const [longest, next] = byLength.filter((name) => name in anywhere);
  if (next) return [{ [longest]: axes[longest] }, { [next]: axes[next] }];
  const heroInputs = new Set(Object.values(gameAudits).flatMap((audit) => audit.heroInputs));
  const heroes = [...heroInputs].filter((name) => names.includes(name));
  const down = heroes.length > 0 ? heroes : byLength.slice(0, 1);
  const others = [...new Set([longest ?? [], names].flat())].filter((name) => !down.includes(name));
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

/** One side of a map. */
interface Side {
  title: string;
  names: string[];
  /** The name of the band that a point is in. */
  of: (point: Inputs) => string;
}

function sideOf(axes: Axes, most: number, title: string, words: (point: Inputs) => string, to = " …\n"): Side {
  const markOf = (point: Inputs): string => JSON.stringify(Object.keys(axes).map((name) => point[name]));
  const bands = bandsOf(axes, most);
  const names = bands.map((band) =>
    [...new Set([band[0], band[band.length - 1]])].map((point) => words(point)).join(to),
  );
  const byMark = new Map(bands.flatMap((band, i) => band.map((point) => [markOf(point), names[i]] as const)));
  return { title: capital(title), names, of: (point) => byMark.get(markOf(point)) ?? "" };
}

function sidesOf({ outline, verdict }: ToldGoal, down: Axes, across: Axes): [rows: Side, columns: Side] {
  const titleOf = (axes: Axes): string => listed(Object.keys(axes).map((name) => labelOf(outline, name)));
  const values = (point: Inputs, write = shortValue): string =>
    Object.entries(point)
      .map(([name, value]) => write(outline, name, value))
      .join("\n");
  const searched = (axes: Axes, most: number): Side | undefined => {
    const [name, ...more] = Object.keys(axes);
    return verdict.anywhere?.[name] && more.length === 0 ? sideOf(axes, most, titleOf(axes), values, "–") : undefined;
  };
  // A few columns have room to say what their values are.
  const isRoomy = sizeOf(across) <= 4 && !Object.keys(across).some((name) => isKey(outline, name));
  return [
    searched(down, MOST_SEARCHED_ROWS) ?? sideOf(down, MOST_ROWS, "", (point) => capital(describe(outline, point))),
    searched(across, MOST_SEARCHED_COLUMNS) ??
      sideOf(across, MOST_COLUMNS, isRoomy ? "" : titleOf(across), (point) =>
        values(point, isRoomy ? describeValue : shortValue),
      ),
  ];
}

function mapSpec(
  { names: columns, title }: Side,
  { names: rows, title: rowsTitle }: Side,
  colour: string,
): TopLevelSpec {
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
        axis: { title: rowsTitle || null, labelExpr: "replace(datum.label, '\\n', ' ')", labelFontSize: 11 },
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
  /** The case whose plan is open, and the tap that opened it. */
  open?: { point: Inputs; tap: string };
}

/** Where a goal fails and how often. Each square's `tap` names its worst case. */
export function goalMap(told: ToldGoal, { id, side, open }: MapOptions): Exhibit {
  const { outline, verdict } = told;
  const { axes } = verdict.grid;
  const [down, across] = layoutOf(outline, verdict);
  const [ys, xs] = sidesOf(told, down, across);
  const squareOf = (point: Inputs): string => `${xs.of(point)}|${ys.of(point)}`;
  const squares = groupBy(casesIn(verdict), ({ cell }) => squareOf(pointAt(axes, cell.index)));
  const rows = [...squares].map(([name, square]): Row => {
    const having = (wanted: Status): typeof square => square.filter(({ status }) => status === wanted);
    const [missed, undecided] = [having("missed"), having("undecided")];
    const { cell, figure } = ([missed, undecided].find(({ length }) => length > 0) ?? square).reduce((most, each) =>
      excessOf(each.cell, verdict) > excessOf(most.cell, verdict) ? each : most,
    );
    const point = pointAt(axes, cell.index);
    const isOpen = open !== undefined && squareOf(open.point) === name;
    const doubt = undecided.length > 0 ? `, undecided in ${undecided.length}` : "";
    return {
      x: xs.of(point),
      series: ys.of(point),
      cases: square.length,
      missed: missed.length,
      undecided: undecided.length,
      figure,
      shade: missed.length > 0 ? 0.15 + (0.85 * missed.length) / square.length : 0,
      mark: missed.length > 0 ? (square.length > 1 ? String(missed.length) : "✕") : undecided.length > 0 ? "?" : "✓",
      where: capital(caseWords(told, cell.index)),
      count: `${missed.length > 0 ? "fails" : "holds"} in ${missed.length || square.length - undecided.length} of ${square.length}${doubt}`,
      worst: figureWords(verdict, cell),
      tap: isOpen ? open.tap : tapOn(id, told, point),
      open: isOpen,
    };
  });
  const sizes = new Set(rows.map(({ cases }) => Number(cases)));
  const [size] = sizes;
  const rest = Object.keys(axes).filter((name) => axes[name].length > 1 && !(name in down || name in across));
  const isCounted = size > 1 || sizes.size > 1;
  return {
    id,
    title: `${side ? `${side}: ` : ""}“${capital(verdict.name)}”: ${holdsWords(verdict)}${verdict.met && verdict.cellsMissed > 0 ? ", which is enough" : ""}`,
    note: sentences(
      `${capital(measuredWords(told))} should be ${boundWords(verdict)}.`,
      isCounted &&
        verdict.cellsMissed > 0 &&
        `A number says how many of a square's ${sizes.size === 1 ? `${size} ` : ""}cases fail.`,
      isCounted &&
        rest.length > 0 &&
        `A square's cases differ in ${listed(rest.map((name) => labelOf(outline, name)))}.`,
      verdict.cellsInRange !== undefined && "Only some cases were tried, and none in an empty square.",
      `Tap a square for ${verdict.aim === undefined ? "its worst case" : "the plan in its worst case"}.`,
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
    spec: mapSpec(xs, ys, verdict.met ? HEAT.blues : HEAT.oranges),
  };
}
