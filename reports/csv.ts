import { stringify } from "csv-stringify/sync";
import { verdictsIn } from "../analysis/goals/judgement.ts";
import type { Cell } from "../analysis/result.ts";
import { PERCENTILES } from "../sim/engine/dispersion.ts";
import type { Rules } from "../sim/rules/key.ts";
import type { Inputs } from "../sim/scenario.ts";
import { show, type Value } from "../sim/values/kinds.ts";
import { printable } from "../sim/values/names.ts";
import { assignments } from "./command.ts";
import type { Outcome, Run } from "./model.ts";
import type { Exhibit } from "./story.ts";

type Entry = string | number | boolean | null | undefined;

const PARTS = ["estimate", "low", "high", "exact"] as const;
const CELL_COUNTS = ["cells", "cellsMet", "cellsMissed", "cellsUndecided"] as const;
/** Larger chunks would outlive the young generation, and swell the heap. */
const ROWS_A_CHUNK = 200;

/** A spreadsheet reads (35%) as a negative number, and 1-3 or 1/3 as a date. */
const LIKE_A_NUMBER = /^(\([\d\s.,%]+\)|\d+([-/:]\d+){1,2})$/;

const asText = (text: string): string => `${LIKE_A_NUMBER.test(text) ? "'" : ""}${printable(text)}`;

/** Numbers stay numbers, and text stays text. Excel needs the byte-order mark to read it as UTF-8. */
const csv = (lines: Entry[][], bom: boolean): string =>
  stringify(lines, { bom, escape_formulas: true, cast: { boolean: String, string: asText } });

const entryFor = (value: Value | undefined): Entry => (typeof value === "object" ? show(value) : value);

/** What an exhibit was worked out for. */
interface Setting {
  point: Inputs;
  /** The rules that are not the defaults. */
  rules: Rules;
  /** Left out where nothing is simulated. */
  seed?: number;
}

/** A chart's data, with the inputs that it holds still and its rules. */
export function exhibitCsv({ rows, columns, fixed }: Exhibit, { point, rules, seed }: Setting): string {
  const fields = Object.keys(columns).filter(
    (field) => !field.startsWith("original") || rows.some(({ original }) => original !== null),
  );
  // Names along an axis are text for the chart's sake; those that are numbers go back to being so.
  const entry = (value: Entry): Entry =>
    typeof value === "string" && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value;
  const head = fields.map((field) => columns[field]);
  const held = fixed.filter((axis) => !head.includes(axis));
  const setting = [...held.map((axis) => entryFor(point[axis])), assignments(rules).join("; ") || "default", seed];
  const body = rows.map((row) => [...fields.map((field) => entry(row[field])), ...setting]);
  return csv([[...head, ...held, "ruleset", "seed"], ...body], true);
}

/** A heading, and how to read its entry off a cell. */
type Column = [string, (cell: Cell) => Entry];

function flagsOf({ hitCeiling, unsolved, metrics, differences }: Cell): string {
  const flags = [...(hitCeiling ? ["hitCeiling"] : []), ...(unsolved ? ["unsolved"] : [])];
  for (const name in metrics) if (metrics[name].tooFewRuns) flags.push(`${name}.tooFewRuns`);
  for (const name in differences) if (differences[name].tooFewRuns) flags.push(`${name}.difference.tooFewRuns`);
  return flags.join(" ");
}

const spreadColumns = (name: string): Column[] => [
  [`${name}.sd`, ({ metrics }) => metrics[name].sd],
  ...PERCENTILES.map((share): Column => [`${name}.p${share}`, ({ metrics }) => metrics[name].percentiles?.[share]]),
  [`${name}.spreadFrom`, ({ metrics }) => metrics[name].spreadFrom],
];

/** Every name that any cell has. Presets need not set the same inputs, nor plans make the same choices. */
function namesIn(cells: Cell[], read: (cell: Cell) => object | undefined): string[] {
  const names = new Set<string>();
  for (const cell of cells) for (const name in read(cell)) names.add(name);
  return [...names];
}

/** Where a cell has a `play.bound`, best play's figure for the aim lies between that and the cell's. */
const playColumns = (cells: Cell[]): Column[] => [
  ["play.optimal", ({ play }) => play?.optimal],
  ...(cells.some(({ play }) => play?.bound !== undefined)
    ? [["play.bound", ({ play }) => (play?.bound === null ? "no limit" : play?.bound)] satisfies Column]
    : []),
  ...namesIn(cells, ({ play }) => play?.plan).map((name): Column => [
    `plan.${name}`,
    ({ play }) => entryFor(play?.plan[name]),
  ]),
];

const RANGE_ENDS = ["rangeLow", "rangeHigh"];

/** The differences that are a range in any cell. */
const rangeColumns = (cells: Cell[]): Column[] =>
  namesIn(cells, ({ differences }) => differences)
    .filter((name) => cells.some(({ differences }) => differences?.[name].range))
    .flatMap((name) =>
      RANGE_ENDS.map((end, i): Column => [
        `${name}.difference.${end}`,
        ({ differences }) => differences?.[name].range?.[i],
      ]),
    );

function* cellLines(result: Run): Generator<Entry[]> {
  const variants = result.kind === "comparison" ? result.variants : undefined;
  const sides = [{ name: "base", cells: result.cells }, ...(variants ?? [])];
  const first = result.cells[0];
  const measureColumns = (part: "metrics" | "differences", suffix: string): Column[] =>
    Object.keys(first.metrics).flatMap((name) =>
      PARTS.map((figure): Column => [`${name}${suffix}.${figure}`, (cell) => cell[part]?.[name][figure]]),
    );
  const columns: Column[] = [
    ...namesIn(result.cells, ({ inputs }) => inputs).map((name): Column => [
      name,
      ({ inputs }) => entryFor(inputs[name]),
    ]),
    ["runs", ({ runs }) => runs],
    ...measureColumns("metrics", ""),
    ...(variants ? measureColumns("differences", ".difference") : []),
    ...rangeColumns(variants?.flatMap(({ cells }) => cells) ?? []),
    ...Object.keys(first.metrics)
      .filter((name) => first.metrics[name].spreadFrom !== undefined)
      .flatMap(spreadColumns),
    ...(first.play ? playColumns(sides.flatMap(({ cells }) => cells)) : []),
    ["flags", flagsOf],
  ];
  yield [...(variants ? ["variant"] : []), ...columns.map(([heading]) => heading)];
  for (const { name, cells } of sides) {
    for (const cell of cells) {
      const line = columns.map(([, read]) => read(cell));
      yield variants ? [name, ...line] : line;
    }
  }
}

function linesOf(result: Outcome): Iterable<Entry[]> {
  if (!("cells" in result)) {
    const lines = verdictsIn(result).map(
      ({ name, scenario, metric, status, atLeast, atMost, withinOfBase, worst, ...counts }) => [
        name,
        scenario,
        metric,
        status,
        atLeast,
        atMost,
        withinOfBase,
        ...PARTS.map((part) => worst.value[part]),
        worst.play?.aim,
        worst.play?.optimal,
        assignments(worst.play?.plan ?? {}).join("; "),
        ...CELL_COUNTS.map((count) => counts[count]),
      ],
    );
    return [
      [
        "goal",
        "scenario",
        "metric",
        "status",
        "atLeast",
        "atMost",
        "withinOfBase",
        ...PARTS,
        "aim",
        "play.optimal",
        "plan",
        ...CELL_COUNTS,
      ],
      ...lines,
    ];
  }
  if (result.kind !== "sensitivity") return cellLines(result);
  const ends = result.keys.some(({ effects }) => effects.some(({ change }) => change.range)) ? RANGE_ENDS : [];
  const lines = result.keys.flatMap(({ key, basis, value, effects }) =>
    effects.map((effect) => [
      key,
      basis,
      ...[value, effect.value].map(entryFor),
      ...PARTS.map((part) => effect.change[part]),
      ...ends.map((_, i) => effect.change.range?.[i]),
    ]),
  );
  return [["key", "basis", "from", "to", ...[...PARTS, ...ends].map((part) => `change.${part}`)], ...lines];
}

/** A result as a table, in pieces, so that a large one is never held whole. */
export function* csvChunks(result: Outcome, isFile = false): Generator<string> {
  let [lines, bom]: [Entry[][], boolean] = [[], isFile];
  let last: Entry = "seed";
  for (const line of linesOf(result)) {
    line.push(last);
    last = "runs" in result && result.runs === 0 ? undefined : result.seed;
    if (lines.push(line) < ROWS_A_CHUNK) continue;
    yield csv(lines, bom);
    [lines, bom] = [[], false];
  }
  yield csv(lines, bom);
}
