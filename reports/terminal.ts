import Table from "cli-table3";
import { max, sum } from "simple-statistics";
import type { Cell } from "../analysis/result.ts";
import type { Trace } from "../analysis/runs/trace.ts";
import type { Keys, Rules } from "../sim/rules/key.ts";
import { headlineOf, type Outline } from "../sim/scenario.ts";
import { allowed, same, show } from "../sim/values/kinds.ts";
import { listed, printable, terminalText } from "../sim/values/names.ts";
import { bounded, boundIn } from "./figure.ts";
import {
  amount,
  capital,
  counted,
  describe,
  hedged,
  hedgedWords,
  keyValueText,
  keyWords,
  nounOf,
  ruleName,
} from "./format.ts";
import type { TextTable, Exhibit, Overview } from "./story.ts";

/** Longer words are broken, since the library would cut them short. */
const LONGEST_WORD = 60;
const TOO_LONG = new RegExp(`\\S{${LONGEST_WORD}}(?=\\S)`, "gu");

/** The width that keeps a column's words whole: `refundCap=1` above `0` would be misread. */
const narrowest = (lines: string[][], column: number): number =>
  2 + Math.min(LONGEST_WORD, max(lines.flatMap((line) => (line[column] ?? "").split(/\s/).map((word) => word.length))));

/** Columns as wide as wanted, the widest giving way until they fit or none can. */
function fitted(lines: string[][], wanted: number[], width: number): number[] {
  const least = wanted.map((_, i) => narrowest(lines, i));
  const widths = wanted.map((each, i) => Math.max(each, least[i]));
  while (sum(widths) + widths.length >= width) {
    const yielding = widths.map((each, i) => (each > least[i] ? each : 0));
    const widest = max(yielding);
    if (widest === 0) break;
    widths[yielding.indexOf(widest)]--;
  }
  return widths;
}

function table(lines: string[][], wanted: number[], width: number, head: string[] = [], compact = false): string {
  const [top, ...body] = [head, ...lines].map((line) =>
    line.map((text) => printable(text).replaceAll(TOO_LONG, "$& ")),
  );
  const colWidths = fitted([top, ...body], wanted, width);
  const drawn = new Table({ head: top, colWidths, wordWrap: true, style: { head: [], border: [], compact } });
  drawn.push(...body);
  return drawn.toString();
}

const wrapped = (text: string, width: number): string =>
  printable(text)
    .replaceAll(new RegExp(`(.{1,${width}})(?: |$)`, "g"), "$1\n")
    .trimEnd();

/** One line on what the findings rest on. Figures that are still our placeholders come first, with their values. */
function assumedLine(names: string[], keys: Keys, rules: Rules, width: number): string {
  const ours = names.filter(
    (name) => keys[name].basis === "assumed" && same(rules[name] ?? keys[name].value, keys[name].value),
  );
  const lines = [2, 1, 0].map((most) => {
    const named = ours.slice(0, most).map((name) => `${keyWords(keys[name])} ${keyValueText(keys[name])}`);
    const rest = names.length - named.length;
    const others =
      named.length > 0 ? `${rest} more` : counted(rest, "reading or assumption", "readings and assumptions");
    const start = named.length > 0 ? "Assumes our" : "Rests on";
    return `${start} ${listed([...named, ...(rest > 0 ? [others] : [])])}; see --details.`;
  });
  return lines.find((line) => line.length <= width) ?? lines[2];
}

interface TextOptions {
  /** The rules in force. */
  rules?: Rules;
  /** Whether to list every reading and assumption. */
  details?: boolean;
}

export function findingsText(
  overview: Overview,
  keys: Keys,
  width: number,
  { rules = {}, details }: TextOptions = {},
): string {
  const { headline, caveat, findings, table: figures } = overview;
  const lines = findings.map(({ label, figure, text, fault }) => [
    `${fault ? "! " : ""}${label}:\n${figure}`,
    terminalText(text),
  ]);
  const restsOn = [...new Set(findings.flatMap((finding) => finding.restsOn))];
  const assumed = details
    ? `Rests on readings† and assumptions‡: ${restsOn.map((key) => `${ruleName(keys, key)} (${key})`).join("; ")}`
    : assumedLine(restsOn, keys, rules, width);
  const parts = [
    wrapped(headline, width),
    caveat && wrapped(terminalText(caveat), width),
    lines.length > 0 && table(lines, [26, width - 29], width),
    // Outside the table, whose borders would be pasted with them.
    ...findings.map(({ command }) => command && printable(`${command.purpose}: ${command.line}`)),
    figures && table(figures.body, entryWidths(figures), width, figures.head, true),
    restsOn.length > 0 && wrapped(assumed, width),
  ];
  return parts.filter(Boolean).join("\n");
}

const entryWidths = ({ head, body }: TextTable): number[] =>
  head.map((heading, i) => 2 + Math.max(Math.min(heading.length, 24), ...body.map((line) => line[i].length)));

export function tableText({ title, tables = [] }: Exhibit, width: number): string {
  return [wrapped(title, width), ...tables.map((each) => table(each.body, entryWidths(each), width, each.head))].join(
    "\n",
  );
}

const MOST_CELLS_FIRST = 8;

/** The headline of the first few cells, before their exact values are known. */
export function simulatedText(outline: Outline, cells: Cell[]): string {
  const name = headlineOf(outline, cells[0].inputs);
  const metric = outline.metrics[name];
  const varied = Object.keys(cells[0].inputs).filter((input) =>
    cells.some(({ inputs }) => !same(inputs[input], cells[0].inputs[input])),
  );
  const lines = cells.slice(0, MOST_CELLS_FIRST).map((cell) => {
    const where = describe(outline, cell.inputs, varied);
    const figure = hedgedWords(bounded(hedged(metric.kind, cell.metrics[name]), boundIn(outline, cell, name)));
    return `  ${figure}${where && ` (${where})`}`;
  });
  const more = cells.length > lines.length ? [`  and ${counted(cells.length - lines.length, "more case")}`] : [];
  return printable([`The simulated ${nounOf(metric)}:`, ...lines, ...more, "Now trying for exact values."].join("\n"));
}

export function rulesText(keys: Keys, rules: Rules, width: number): string {
  const lines = Object.entries(keys).map(([name, key]) => {
    const value = same(rules[name], key.value)
      ? show(key.value)
      : `${show(rules[name])} (changed from ${show(key.value)})`;
    return [`${key.label}\n${name}\n= ${value}`, key.basis, `${key.about}. Give ${allowed(key.kind)}.`];
  });
  return table(lines, [30, 9, width - 43], width, ["Rule, key and value", "Basis", "Meaning and choices"]);
}

export function traceText(outline: Outline, { inputs, lines, metrics, seed, run }: Trace): string {
  const results = Object.entries(metrics).map(
    ([name, value]) =>
      `  ${name}: ${value === null ? "does not count" : outline.metrics[name].kind === "chance" ? (value ? "yes" : "no") : amount(value, 6)}`,
  );
  return printable(
    [`Run ${run} on seed ${seed}. ${capital(describe(outline, inputs))}`, "", ...lines, "", "Result", ...results].join(
      "\n",
    ),
  );
}
