import type { CellFigure } from "../../analysis/goals/figure.ts";
import type { Nearest, Verdict } from "../../analysis/goals/verdict.ts";
import { type Measure, valueOf } from "../../analysis/result.ts";
import { audits } from "../../sim/games.ts";
import type { Bounds } from "../../sim/goals/goal.ts";
import { joined, type Message } from "../../sim/message.ts";
import type { Keys, Rules } from "../../sim/rules/key.ts";
import type { Inputs, Outline } from "../../sim/scenario.ts";
import type { Value } from "../../sim/values/kinds.ts";
import { listed } from "../../sim/values/names.ts";
import { grouped } from "../../sim/values/numbers.ts";
import {
  amount,
  describeValue,
  inUnit,
  keyValueText,
  keyWords,
  labelOf,
  nounOf,
  say,
  type FigureKind,
  valueText,
} from "../format.ts";

/** A goal's verdict, with its scenario. */
export interface ToldGoal {
  outline: Outline;
  verdict: Verdict;
}

export const sentences = (...parts: (Message | false | undefined)[]): Message => joined(parts, " ");

/** "The blast". Goals that name no audit are those of the first. */
export const auditTitle = (audit: string | undefined): string =>
  (audits.find(({ name }) => name === audit) ?? audits[0]).title;

/** "the blast", inside a sentence. */
export const auditWords = (audit: string | undefined): string =>
  keyWords({ label: auditTitle(audit), basis: "written" });

export const quotedNames = (names: string[]): string => listed(names.map((name) => `“${name}”`));

/** "“Refund cap” to 10 and “Cost of an area” to 20", to follow "set". */
export const settingWords = (keys: Keys, changes: Rules): string =>
  listed(Object.entries(changes).map(([key, value]) => `“${keys[key].label}” to ${valueText(value)}`));

/** "Refund cap: 10; Cost of an area: 20", for a row. */
export const changeWords = (keys: Keys, changes: Rules): string =>
  Object.entries(changes)
    .map(([key, value]) => `${keys[key]?.label ?? key}: ${valueText(value)}`)
    .join("; ") || "No change";

/** What a search that is still running has to show. */
export const nearestWords = ({ changes, missed }: Nearest, keys: Keys): string =>
  missed
    ? `The nearest miss so far fails “${missed.name}” (${changeWords(keys, changes)}).`
    : `A fix is found (${changeWords(keys, changes)}). The search is now for others to set beside it.`;

/** A value without its name, and a chance as a percentage. */
export const shortValue = ({ inputs, keys }: Outline, name: string, value: Value): string =>
  keyValueText({ kind: (keys[name] ?? inputs[name])?.kind, value });

/** "12 of 36 cases", and "tried" where those are not all that there are. */
export function casesWords(some: number, { cells, cellsInRange }: Pick<Verdict, "cells" | "cellsInRange">): string {
  return `${some === cells ? "all" : `${grouped(some)} of`} ${grouped(cells)} cases${cellsInRange ? " tried" : ""}`;
}

/** A search may have missed a worse case than any that it tried. */
export const atWorst = ({ cellsInRange }: Verdict): string => (cellsInRange ? "in the worst case found" : "at worst");

/** What a goal with `over` changes in a case: "area 0 m", or for a step "1 less Willpower". */
export function overWords(outline: Outline, over: Inputs): string {
  const parts = Object.entries(over).map(([name, value]) => {
    const [, stepped, sign, size] = /^(\w+) *([+-]) *([\d.]+)$/.exec(String(value)) ?? [];
    if (stepped !== name) return describeValue(outline, name, value);
    return `${size} ${sign === "+" ? "more" : "less"} ${labelOf(outline, name)}`;
  });
  return listed(parts);
}

/** What a goal measures, as the subject of a sentence. */
export function measuredWords({ outline, verdict }: ToldGoal): string {
  const { over } = verdict.grid;
  return `${over ? `compared with ${overWords(outline, over)}, ` : ""}the ${nounOf(verdict)}`;
}

/** The size of a change. That of a chance is in percentage points, which are not the game's points. */
export function changeSize(unit: FigureKind, change: number, digits?: number): string {
  if (unit !== "chance") return amount(change, digits);
  const size = amount(100 * change, digits);
  return `${size} percentage point${size === "1" ? "" : "s"}`;
}

const gainWords = (unit: FigureKind, gain: number, digits?: number): string =>
  `${changeSize(unit, Math.abs(gain), digits)} ${gain < 0 ? "lower" : "higher"}`;

export const baseOf = ({ value, difference }: CellFigure): number =>
  (valueOf(value) ?? NaN) - (valueOf(difference) ?? NaN);

/** What is needed to word a goal's figures and bounds. */
export type Bounded = Bounds & Pick<Verdict, "kind"> & { grid?: { over?: Inputs } };

/** A goal's bounds. With a cell, they name its figure under the unchanged rules. */
export function boundWords({ kind, atLeast, atMost, withinOfBase, grid }: Bounded, cell?: CellFigure): string {
  const limit = (bound: number | undefined, side: 1 | -1): string[] => {
    if (bound === undefined) return [];
    if (!grid?.over) return [`at ${side > 0 ? "least" : "most"} ${inUnit(kind, bound, 4)}`];
    if (bound === 0) return [side > 0 ? "no lower" : "no higher"];
    return [`at ${side * bound > 0 ? "least" : "most"} ${gainWords(kind, bound, 4)}`];
  };
  const base = cell && !cell.difference?.range ? baseOf(cell) : NaN;
  const unchanged = Number.isNaN(base)
    ? "what the unchanged rules give"
    : `the unchanged rules' ${(grid?.over ? changeSize : inUnit)(kind, base, 3)}`;
  return listed([
    ...limit(atLeast, 1),
    ...limit(atMost, -1),
    ...(withinOfBase === undefined ? [] : [`within ${changeSize(kind, withinOfBase, 4)} of ${unchanged}`]),
  ]);
}

/** Ends past this stand for no limit. */
const ENDLESS = 1e300;

/** Enough digits for a figure not to read as if it were on a bound, or on its other side. */
function digitsFor(value: number, bounds: number[]): number {
  const misleads = (digits: number): boolean =>
    bounds.some(
      (bound) => Math.abs(value - bound) > 1e-9 && (Number(value.toPrecision(digits)) - bound) * (value - bound) <= 0,
    );
  return [3, 4, 5, 6, 7, 8].find((digits) => !misleads(digits)) ?? 9;
}

/** With a digit more than elsewhere, since a goal may be met or missed narrowly. */
export function measureWords(kind: FigureKind, measure: Measure, isChange: boolean, bounds: number[] = []): string {
  const write = (value: number): string =>
    (isChange ? gainWords : inUnit)(kind, value, measure.exact === null ? 3 : digitsFor(value, bounds));
  const value = valueOf(measure);
  if (measure.range && write(measure.range[0]) !== write(measure.range[1])) {
    const [hasLow, hasHigh] = measure.range.map((end, i) =>
      kind === "chance" && !isChange ? end !== i : Math.abs(end) < ENDLESS,
    );
    const [low, high] = measure.range.map(write);
    if (hasLow) return hasHigh ? `between ${low} and ${high}` : isChange ? `${low} or above` : `at least ${low}`;
    return hasHigh ? (isChange ? `${high} or below` : `at most ${high}`) : "not known";
  }
  if (value === null) return measure.range ? write(measure.range[0]) : "not known";
  if (isChange && measure.exact === 0) return "the same";
  if (!isChange && kind === "chance" && (value === 0 || value === 1)) return say(kind, measure);
  return `${measure.exact === null ? "about " : ""}${write(value)}`;
}

/** A figure against that under the unchanged rules: "7.8 percentage points lower", or "the same". */
export const differenceWords = (kind: FigureKind, change: Measure): string => measureWords(kind, change, true);

export function figureWords(
  { kind, grid, atLeast, atMost }: Bounded,
  { value, forbidden }: Pick<CellFigure, "value" | "forbidden">,
): string {
  if (forbidden) return "forbidden";
  return measureWords(kind, value, grid?.over !== undefined, [atLeast ?? [], atMost ?? []].flat());
}
