import { stringify } from "csv-stringify/sync";
import type { Cell } from "../analysis/result.ts";
import { show } from "../sim/values/kinds.ts";
import type { Exhibit } from "./story.ts";
import type { Outcome, Run } from "./subject.ts";

type Entry = string | number | boolean | null | undefined;

const PARTS = ["estimate", "low", "high", "exact"] as const;
const ROWS_A_CHUNK = 2000;

/** Numbers stay numbers, and text that a spreadsheet would take for a formula is marked as text. */
const csv = (lines: Entry[][]): string => stringify(lines, { escape_formulas: true, cast: { boolean: String } });

export function exhibitCsv({ rows, columns }: Exhibit): string {
  const fields = Object.keys(columns).filter(
    (field) => field !== "original" || rows.some(({ original }) => original !== null),
  );
  // Names along an axis are text for the chart's sake; those that are numbers go back to being so.
  const entry = (value: Entry): Entry =>
    typeof value === "string" && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value;
  return csv([fields.map((field) => columns[field]), ...rows.map((row) => fields.map((field) => entry(row[field])))]);
}

function* cellLines(result: Run): Generator<Entry[]> {
  const [inputs, metrics] = [Object.keys(result.cells[0].inputs), Object.keys(result.cells[0].metrics)];
  const variants = "variants" in result ? result.variants : undefined;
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
    for (const value of Object.values(cell.inputs)) line.push(typeof value === "object" ? show(value) : value);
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
  if ("goals" in result) {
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
  if (!("keys" in result)) return cellLines(result);
  const lines = result.keys.flatMap(({ key, basis, value, effects }) =>
    effects.map((effect) => [
      key,
      basis,
      ...[value, effect.value].map((side) => (typeof side === "object" ? show(side) : side)),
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
