import { DICE_ALLOWED, spellDice } from "../dice/notation/read.ts";
import { InputError } from "../errors.ts";
import { parseDistance } from "./distance.ts";
import { toNumber } from "./exact.ts";
import { parseFormula } from "./formula.ts";
import { curlyQuotesIn, findName, fold, listed, quoted, suggestion } from "./names.ts";
import { grouped, parseCount, parseDecimal, plainText, writeNumber } from "./numbers.ts";
import { type Holding, refuseRangeOrPair } from "./ranges-and-pairs.ts";
import { splitAtSpaces, splitOutsideBrackets } from "./splitting.ts";
import { parseMinutes, percentIn, type Unit, withoutMetres } from "./units.ts";

export type Value = number | string | boolean | readonly number[];

/** The values that make one cell: the scenario's inputs, and any swept keys under their dotted names. */
export type Inputs = Readonly<Record<string, Value>>;

/** The values that an input or a ruleset key may take. Plain data, so that it can travel into a page. */
export interface Kind<V extends Value = Value> {
  type: "whole" | "decimal" | "among" | "choice" | "switch" | "dice" | "distance" | "formula" | "list";
  min: number;
  max: number;
  /** Words that are allowed, beside any numbers. */
  words: readonly string[];
  /** What may follow a number. */
  unit?: Unit;
  /** For `among`, the only numbers allowed. */
  numbers?: readonly number[];
  /** For `list`, how many numbers it holds. */
  length?: number;
  /** For `formula`, the names that it may use. */
  names?: readonly string[];
  /** Never set: it carries the value's type. */
  example?: V;
}

const kindOf = <V extends Value>(type: Kind["type"], rest: Partial<Kind<V>> = {}): Kind<V> => ({
  type,
  min: 0,
  max: 0,
  words: [],
  ...rest,
});

export const whole = <const W extends string = never>(
  min: number,
  max: number,
  ...words: W[]
): Kind<number | NoInfer<W>> => kindOf("whole", { min, max, words });
export const decimal = <const W extends string = never>(
  min: number,
  max: number,
  ...words: W[]
): Kind<number | NoInfer<W>> => kindOf("decimal", { min, max, words });
export const among = (...numbers: number[]): Kind<number> =>
  kindOf("among", { min: Math.min(...numbers), max: Math.max(...numbers), numbers });
/** The same numbers, with or without their "m". "none" is 0. */
export const metres = (kind: Kind<number>): Kind<number> => ({ ...kind, unit: "metres" });
/** A time in whole minutes, up to a year. */
export const duration = (): Kind<number> => kindOf("whole", { max: 365 * 24 * 60, unit: "minutes" });
/** A whole number, or a percentage such as "60%", which `amountOf` turns into a number. */
export const wholeOrPercentage = <const W extends string = never>(
  max: number,
  ...words: W[]
): Kind<number | `${number}%` | NoInfer<W>> => kindOf("whole", { max, words, unit: "percentage" });
export const choice = <const W extends string>(...words: W[]): Kind<W> => kindOf("choice", { words });
export const onOff = (): Kind<boolean> => kindOf("switch");
export const diceSetting = (...words: string[]): Kind<string | number> => kindOf("dice", { words });
export const distance = (): Kind<number | string> => kindOf("distance", { max: 100_000 });
/** A formula over these names and `usual`, whose result is held to at least `min`. */
export const formula = (names: readonly string[], min: number, max: number): Kind<string | number> =>
  kindOf("formula", { min, max, names: ["usual", ...names] });
export const wholeList = (length: number, min: number, max: number): Kind<readonly number[]> =>
  kindOf("list", { min, max, length });

const SWITCH_WORDS = new Map([
  ...["true", "yes", "y", "on", "1"].map((word) => [word, true] as const),
  ...["false", "no", "n", "off", "0"].map((word) => [word, false] as const),
]);
const NO_LIMIT_WORDS = ["null", "~", "nolimit", "unlimited"];

export const show = (value: Value): string =>
  typeof value === "object" ? `[${value.join(",")}]` : typeof value === "number" ? writeNumber(value) : String(value);
export const same = (a: Value | undefined, b: Value | undefined): boolean =>
  a === b || (typeof a === "object" && typeof b === "object" && show(a) === show(b));

/** What may be given, in words. */
export function allowed({ type, min, max, words, unit, numbers = [], length, names = [] }: Kind): string {
  if (unit === "minutes")
    return listed(["a time of up to a year, such as 90 (minutes), 1.5 h or 2 h 10 min", ...words], "or");
  const range = `from ${grouped(min)} to ${grouped(max)}`;
  const shown = numbers.length > 7 ? [...numbers.slice(0, 4), `${numbers[4]} and so on to ${grouped(max)}`] : numbers;
  return {
    whole: listed(
      [`a whole number ${range}`, ...(unit === "percentage" ? ["a percentage up to 100%"] : []), ...words],
      "or",
    ),
    decimal: [`a number ${range}`, "a percentage such as 50%", ...words].join(", or "),
    among:
      shown === numbers ? listed([...shown.map(String), ...words], "or") : [shown.join(", "), ...words].join(", or "),
    choice: listed(words, "or"),
    switch: listed(["true", "false", ...words], "or"),
    distance: `metres ${range}, such as 4 m, or a ring such as 0 to 10`,
    dice: [...words, DICE_ALLOWED].join(", or "),
    formula: `a formula over ${listed(names)}`,
    list: `a list of ${length} whole numbers ${range}, in square brackets`,
  }[type];
}

/** The value of a constant formula, such as 1/3 or 2 * 15, if the text looks like one. */
function constantOf(kind: Kind, text: string): number | undefined {
  const plain = plainText(text);
  // A programmer's 0x10 is not 0 × 10.
  if (/^0x/i.test(plain)) return undefined;
  // 100% of something is not the whole number 1.
  if (!/[\d%)] ?[-+*/^x×·÷⁄<>=]|\(/i.test(plain) || (kind.type !== "decimal" && plain.includes("%"))) return undefined;
  return toNumber(parseFormula(text, []).valueAt({}));
}

function numberOf(kind: Kind, typed: string): number | undefined {
  // A unit is no multiplier: 4m is not four million, and 1-2 h is no sum.
  if (kind.unit === "minutes")
    return (
      parseMinutes(typed) ?? (/[a-z:%-]/i.test(typed) ? undefined : (parseCount(typed) ?? constantOf(kind, typed)))
    );
  const text = kind.unit === "metres" ? withoutMetres(typed).replace(/^\s*none\s*$/i, "0") : typed;
  const parse = kind.type === "decimal" || kind.type === "among" ? parseDecimal : parseCount;
  return parse(text) ?? constantOf(kind, text);
}

function fits({ type, min, max, numbers }: Kind, number: number | undefined): number is number {
  if (number === undefined || number < min || number > max) return false;
  return numbers?.includes(number) ?? (type === "decimal" || Number.isInteger(number));
}

function listOf(kind: Kind, text: string): number[] | undefined {
  const inner = plainText(text).replace(/^\[(.*)\]$/s, "$1");
  const items = splitOutsideBrackets(inner, /[,;]/g).flatMap(splitAtSpaces);
  const numbers = items.map((item) => numberOf(kind, item));
  return numbers.length === kind.length && numbers.every((number) => fits(kind, number)) ? numbers : undefined;
}

function holdingOf({ type, numbers }: Kind, text: string): Holding | undefined {
  // A level may be 1/2.
  if (type === "among")
    return numbers?.some((each) => each % 1 > 0 && each === parseDecimal(text)) ? "fraction" : "whole";
  if (type === "decimal") return "fraction";
  return type === "whole" || type === "dice" || type === "formula" ? type : undefined;
}

function tryParse(kind: Kind, text: string): Value | undefined {
  const word = findName(NO_LIMIT_WORDS.includes(fold(text)) && kind.words.includes("none") ? "none" : text, kind.words);
  if (word !== undefined) return word;
  if (text.trim() === "" || curlyQuotesIn(text)) return undefined;
  const holding = holdingOf(kind, text);
  if (holding && kind.unit !== "minutes")
    refuseRangeOrPair(kind.unit === "metres" ? withoutMetres(text) : text, holding);
  switch (kind.type) {
    case "whole":
    case "decimal":
    case "among": {
      const percent = kind.unit === "percentage" ? percentIn(text) : undefined;
      if (percent !== undefined) return `${percent}%`;
      const number = numberOf(kind, text);
      return fits(kind, number) ? number : undefined;
    }
    case "switch":
      return SWITCH_WORDS.get(text.trim().toLowerCase());
    case "dice":
      return suggestion(text, kind.words) && !/\d/.test(text) ? undefined : spellDice(text);
    case "distance":
      return parseDistance(text, kind.max);
    case "formula": {
      const spelt = String(parseCount(text) ?? parseFormula(text, kind.names ?? []).text);
      return parseCount(spelt) ?? spelt;
    }
    case "list":
      return listOf(kind, text);
    default:
      return undefined;
  }
}

function hintFor(kind: Kind, text: string): string {
  if (curlyQuotesIn(text) || /[a-z]{2}/i.test(text)) return suggestion(text, kind.words);
  if (kind.type !== "list" && /^\s*\d+( \d+)+\s*$/.test(text)) return " It has a space, and one value is wanted here.";
  const percent = parseDecimal(text) ?? 0;
  if (kind.unit === "percentage" && percent > 0 && percent < 1)
    return ` Did you mean ${Number((percent * 100).toFixed(2))}%?`;
  return kind.type === "decimal" && percent > kind.max && percent <= 100 ? ` Did you mean ${percent}%?` : "";
}

/** Reads one value, typed or already a value. */
export function parseValue<V extends Value>(kind: Kind<V>, typed: Value): V {
  const text = show(typed);
  const value = tryParse(kind, text);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the kind's type decides what tryParse returns
  if (value !== undefined) return value as V;
  const problem = text.trim() === "" ? "the value is missing" : `${quoted(text)} is not allowed`;
  throw new InputError(`${problem}.${hintFor(kind, text)} Give ${allowed(kind)}.`);
}
