import { stringify } from "csv-stringify/sync";
import type { Cell } from "../analysis/result.ts";
import type { Rules } from "../sim/rules/key.ts";
import type { Inputs } from "../sim/scenario.ts";
import { show, type Value } from "../sim/values/kinds.ts";
import { printable } from "../sim/values/names.ts";
import { assignments } from "./command.ts";
import type { Exhibit } from "./story.ts";
import type { Outcome, Run } from "./subject.ts";

type Entry = string | number | boolean | null | undefined;

const PARTS = ["estimate", "low", "high", "exact"] as const;
const ROWS_A_CHUNK = 2000;

/** Numbers stay numbers, and text that a spreadsheet would take for a formula is marked as text. */
const csv = (lines: Entry[][], bom = false): string =>
  stringify(lines, { bom, escape_formulas: true, cast: { boolean: String, string: printable } });

const entryFor = (value: Value): Entry => (typeof value === "object" ? show(value) : value);

/** What an exhibit was worked out for. */
interface Setting {
  point: Inputs;
  /** The rules that are not the defaults. */
  rules: Rules;
  seed: number;
}

/** A chart's data, with the inputs that it holds still and its rules. Excel needs the BOM to read it as UTF-8. */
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

function* cellLines(result: Run): Generator<Entry[]> {
  const [inputs, metrics] = [Object.keys(result.cells[0].inputs), Object.keys(result.cells[0].metrics)];
  const variants = result.kind === "comparison" ? result.variants : undefined;
  const headings = (suffix: string): string[] =>
    metrics.flatMap((metric) => PARTS.map((part) => `${metric}${suffix}.${part}`));
  yield [
    ...(variants ? ["variant"] : []),
    ...inputs,
    "runs",
    ...headings(""),
    ...(variants ? headings(".difference") : []),
    "flags",
  ];

  const lineOf = (cell: Cell, variant: string): Entry[] => {
    const line: Entry[] = variants ? [variant] : [];
    for (const value of Object.values(cell.inputs)) line.push(entryFor(value));
    line.push(cell.runs);
    for (const measures of variants ? [cell.metrics, cell.differences] : [cell.metrics]) {
      for (const metric of metrics) for (const part of PARTS) line.push(measures?.[metric][part]);
    }
    const doubtful = metrics
      .filter((metric) => cell.metrics[metric].tooFewRuns)
      .map((metric) => `${metric}.tooFewRuns`);
    line.push(
      [...(cell.hitCeiling ? ["hitCeiling"] : []), ...(cell.unsolved ? ["unsolved"] : []), ...doubtful].join(" "),
    );
    return line;
  };
  for (const { name, cells } of [{ name: "base", cells: result.cells }, ...(variants ?? [])])
    for (const cell of cells) yield lineOf(cell, name);
}

function linesOf(result: Outcome): Iterable<Entry[]> {
  if (result.kind === "check" || result.kind === "tuning") {
    const lines = result.goals.map(({ name, scenario, metric, status, atLeast, atMost, withinOfBase, worst }) => [
      name,
      scenario,
      metric,
      status,
      atLeast,
      atMost,
      withinOfBase,
      ...PARTS.map((part) => worst.value[part]),
    ]);
    return [["goal", "scenario", "metric", "status", "atLeast", "atMost", "withinOfBase", ...PARTS], ...lines];
  }
  if (result.kind !== "sensitivity") return cellLines(result);
  const lines = result.keys.flatMap(({ key, basis, value, effects }) =>
    effects.map((effect) => [
      key,
      basis,
      ...[value, effect.value].map(entryFor),
      ...PARTS.map((part) => effect.change[part]),
    ]),
  );
  return [["key", "basis", "from", "to", ...PARTS.map((part) => `change.${part}`)], ...lines];
}

/** A result as a table, in pieces, so that a large one is never held whole. */
export function* csvChunks(result: Outcome): Generator<string> {
  let lines: Entry[][] = [];
  let last: Entry = "seed";
  for (const line of linesOf(result)) {
    line.push(last);
    last = result.seed;
    if (lines.push(line) < ROWS_A_CHUNK) continue;
    yield csv(lines);
    lines = [];
  }
  yield csv(lines);
}
