import type { Measure } from "../analysis/result.ts";
import { games } from "../sim/games.ts";
import { advice, joined, message, type Message, partsOf, ruleKey } from "../sim/message.ts";
import { type Metric } from "../sim/metric.ts";
import type { Key, Keys } from "../sim/rules/key.ts";
import { AIM, type Inputs, type Outline, PRESET } from "../sim/scenario.ts";
import { isUsersOwn } from "../sim/source.ts";
import { type Kind, show, type Value } from "../sim/values/kinds.ts";
import { listed } from "../sim/values/names.ts";
import { grouped } from "../sim/values/numbers.ts";

export type FigureKind = Metric["kind"];

export const BASIS_MARKS = { written: "", reading: "†", assumed: "‡", variant: "§", given: "" };

/** Stands in a table for a figure that there is not. A sentence is left out instead: see `known`. */
export const DASH = "–";

const RAREST = 1e-6;
const significant = (value: number, digits: number): number => Number(value.toPrecision(digits));

/** A figure, and the word before it that says how sure it is. */
export interface Hedged {
  hedge?: "about" | "under" | "over" | "at least" | "at most";
  size: string;
}

export const hedgedWords = ({ hedge, size }: Hedged): string => (hedge ? `${hedge} ${size}` : size);

const SIGNS = { about: "≈", "at least": "≥", "at most": "≤", under: "under ", over: "over " };

/** The short form, for a mark in a chart. */
export const hedgedMark = ({ hedge, size }: Hedged): string => (hedge ? `${SIGNS[hedge]}${size}` : size);

/** Where the sentence has already said that the figure is simulated. */
export const withoutAbout = (figure: Hedged): string => (figure.hedge === "about" ? figure.size : hedgedWords(figure));

function hedgedPercent(chance: number, digits = 2): Hedged {
  if (Number.isNaN(chance)) return { size: DASH };
  if (chance <= 0 || chance >= 1) return { size: chance <= 0 ? "0%" : "100%" };
  if (chance < RAREST) return { hedge: "under", size: "0.0001%" };
  if (chance > 0.9999) return { hedge: "over", size: "99.99%" };
  return { size: `${significant(100 * chance, Math.max(digits, chance > 0.999 ? 4 : chance > 0.9 ? 3 : 2))}%` };
}

/** A chance as a percentage. Only the impossible is 0% and only the certain 100%. */
export const percent = (chance: number, digits?: number): string => hedgedWords(hedgedPercent(chance, digits));

const isNearlyZero = (value: number): boolean => value !== 0 && Math.abs(value) < RAREST;

/** A mean, to a tenth where that matters. */
export function amount(value: number, digits = 2): string {
  if (Number.isNaN(value)) return DASH;
  const size = Math.abs(value);
  if (isNearlyZero(value)) return "nearly 0";
  const rounded =
    size >= 10 ** digits ? grouped(Math.round(size)) : significant(size, size >= 10 ? digits + 1 : digits);
  // 1.04 is "1.0", since a bare 1 would claim to be exact.
  const padded =
    size < 10 && Number.isInteger(rounded) && Math.abs(size - Number(rounded)) > 1e-9 ? `${rounded}.0` : rounded;
  return `${value < 0 ? "−" : ""}${padded}`;
}

export const inUnit = (unit: FigureKind, value: number, digits?: number): string =>
  (unit === "chance" ? percent : amount)(value, digits);

const inPoints = (unit: FigureKind, change: number): number => (unit === "chance" ? 100 * change : change);

/** A change with its sign, but not its unit. Chances change by percentage points. */
export function signedNumber(unit: FigureKind, change: number, digits?: number): string {
  const shown = inPoints(unit, change);
  return `${shown > 0 && !isNearlyZero(shown) ? "+" : ""}${amount(shown, digits)}`;
}

const changeUnit = (unit: FigureKind, change: number): string => (unit === "chance" && change !== 0 ? " pp" : "");

export const signed = (unit: FigureKind, change: number, digits?: number): string =>
  `${signedNumber(unit, change, digits)}${changeUnit(unit, change)}`;

/** A change with no plus before it. */
export const unsigned = (unit: FigureKind, change: number, digits?: number): string =>
  `${amount(inPoints(unit, change), digits)}${changeUnit(unit, change)}`;

/** What runs that never saw an event can say of it. A bound is rounded outwards, and one digit is all it deserves. */
function unseen(high: number): number {
  const place = 10 ** Math.floor(Math.log10(high));
  return Math.max(RAREST, significant(Math.ceil(high / place - 1e-9) * place, 1));
}

const under = (high: number | null): Hedged => ({ hedge: "under", size: percent(unseen(high ?? 1)) });
const over = (low: number | null): Hedged => ({
  hedge: "over",
  size: percent(Math.min(0.9999, 1 - unseen(1 - (low ?? 0)))),
});

/** A chance that the solver gives as 0 or 1 may only be very near it. */
export const uncertain = (chance: number): number => Math.min(1 - 1e-9, Math.max(1e-9, chance));

function hedgedExact(unit: FigureKind, exact: number, isWhole: boolean, digits?: number): Hedged {
  if (unit === "mean") return { size: amount(exact, digits) };
  return hedgedPercent(isWhole ? exact : uncertain(exact), digits);
}

/** The best figure of a measure. A chance is 0% or 100% only if it is certain or, for a share of a distribution, if nothing was `dropped`. */
export function hedged(unit: FigureKind, measure: Measure | undefined, dropped?: number): Hedged {
  if (!measure) return { size: DASH };
  const { exact, estimate, low, high } = measure;
  if (exact !== null) return hedgedExact(unit, exact, measure.certain ?? dropped === 0);
  if (estimate === null) return { size: DASH };
  if (unit === "mean") return { hedge: isNearlyZero(estimate) ? undefined : "about", size: amount(estimate) };
  return estimate === 0 ? under(high) : estimate === 1 ? over(low) : { hedge: "about", ...hedgedPercent(estimate) };
}

export const say = (unit: FigureKind, measure: Measure | undefined, dropped?: number): string =>
  hedgedWords(hedged(unit, measure, dropped));

/** The simulated figure with its interval. */
export function sayEstimate(unit: FigureKind, { estimate, low, high, tooFewRuns }: Measure, write = inUnit): string {
  if (estimate === null) return DASH;
  if (write === inUnit && unit === "chance" && estimate === 0) return `never seen (${hedgedWords(under(high))})`;
  if (low === null || high === null) return `${write(unit, estimate, 3)}${tooFewRuns ? ", too few runs" : ""}`;
  // Millions of runs leave ends that differ only in a later digit.
  const digits = [3, 4, 5, 6].find((some) => write(unit, low, some) !== write(unit, high, some));
  const interval = digits ? ` (${write(unit, low, digits)} to ${write(unit, high, digits)})` : "";
  return `${write(unit, estimate, digits ?? 3)}${interval}${tooFewRuns ? ", too few runs" : ""}`;
}

export function sayExact(unit: FigureKind, { exact, certain }: Measure, dropped?: number): string {
  return exact === null ? DASH : hedgedWords(hedgedExact(unit, exact, certain ?? dropped === 0, 3));
}

export const oneIn = (chance: number): string =>
  `1 in ${chance > 0.2 ? significant(1 / chance, 2) : grouped(Math.round(1 / chance))}`;

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count)} ${count === 1 ? one : many}`;

/** Starts a sentence. A ruleset key keeps its own spelling. */
export const capital = (text: string): string =>
  /^\w+\.\w/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);

/** Starts a message as a sentence. */
export function sentence(whole: Message): Message {
  const [first, ...rest] = partsOf(whole);
  if (typeof first === "string") return joined([capital(first), rest]);
  return joined([first.kind === "advice" ? advice(sentence(first.typed), sentence(first.studio)) : first, rest]);
}

export const nounOf = ({ kind, label }: Pick<Metric, "kind" | "label">): string =>
  kind === "chance" ? `chance of ${label}` : `mean ${label}`;

const OWN_NAME = new RegExp(`^(?:${games.flatMap(({ properNouns }) => properNouns).join("|")}|[A-Z]{2})`);

/** A key's label inside a sentence. Names keep their capital, and so do those that a user gave. */
export const keyWords = ({ label, basis }: Pick<Key, "label" | "basis">): string =>
  OWN_NAME.test(label) || basis === "given" ? label : label.charAt(0).toLowerCase() + label.slice(1);

/** "Refund cap§", for a list or a row. */
export const ruleName = (keys: Keys, key: string): string => `${keys[key].label}${BASIS_MARKS[keys[key].basis]}`;

const setTo = (values: Value[]): string => (values.length > 0 ? ` set to ${listed(values.map(valueText), "or")}` : "");

/** "“Refund cap”", with " set to 10 or 5" if there are values, for a headline. */
export const ruleWords = (keys: Keys, key: string, ...values: Value[]): string =>
  `“${keys[key].label}”${setTo(values)}`;

/** The same for a finding, where one who types commands gets the key's name too. */
export const ruleMessage = (keys: Keys, key: string, ...values: Value[]): Message =>
  message`${ruleKey(key, keys[key].label)}${setTo(values)}`;

export const labelOf = ({ inputs, keys }: Outline, axis: string): string =>
  inputs[axis]?.label ?? (axis in keys ? keyWords(keys[axis]) : axis);

/** "each round" for eachRound, which may be typed that way too. */
export const choiceWords = (choice: string): string =>
  choice === "true"
    ? "yes"
    : choice === "false"
      ? "no"
      : choice.replaceAll(/([a-z])([A-Z])/g, (_, a: string, b: string) => `${a} ${b.toLowerCase()}`);

/** A choice is given in words. A formula, or a name that starts with a capital, stays as it was typed. */
export const valueText = (value: Value): string =>
  /^[a-z][a-zA-Z]*$/.test(show(value)) ? choiceWords(show(value)) : show(value);

const isShare = (kind: Kind | undefined): boolean => kind?.type === "decimal" && kind.min === 0 && kind.max === 1;

/** A key's default, a share as a percentage. */
export const keyValueText = ({ kind, value }: { kind?: Kind; value: Value }): string =>
  isShare(kind) && typeof value === "number" ? percent(value, 6) : valueText(value);

/** In our own games, a number from 0 to 1 is always a chance. */
function isChance(outline: Outline, axis: string): boolean {
  const kind = (outline.inputs[axis] ?? outline.keys[axis])?.kind;
  return !isUsersOwn(outline) && isShare(kind);
}

/** "Ego 12", "4 calls", "not quick", "place: earth", "refund cap 10". */
export function describeValue(outline: Outline, axis: string, value: Value, ownWords?: string): string {
  const input = outline.inputs[axis];
  const text = isChance(outline, axis) && typeof value === "number" ? percent(value, 6) : valueText(value);
  const words = ownWords ?? input?.words;
  const label =
    ownWords?.replace(" {}", "") ?? (axis in outline.keys ? keyWords(outline.keys[axis]) : labelOf(outline, axis));
  if (typeof value === "boolean" && input) return (words ?? `${label}|not ${label}`).split("|")[value ? 0 : 1];
  if (words && (typeof value === "number" || input?.kind.type === "choice")) {
    // A choice may have words for each of its values: "in the City|on Earth".
    const each = words.split("|")[input?.kind.words.indexOf(show(value)) ?? 0];
    return (words.includes("|") && each ? each : words)
      .replace("{}", () => text)
      .replace("(s)", value === 1 ? "" : "s");
  }
  if (axis === PRESET) return show(value);
  if (axis === AIM) return `best play for the ${nounOf(outline.metrics[show(value)])}`;
  return `${label}${typeof value === "number" ? "" : ":"} ${text}`;
}

export const describe = (outline: Outline, inputs: Inputs, names = Object.keys(inputs)): string =>
  names.flatMap((name) => (name in inputs ? describeValue(outline, name, inputs[name]) : [])).join(", ");
