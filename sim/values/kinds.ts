import { InputError } from "../errors.ts";
import { DICE_ALLOWED, parseDice, writeDice } from "./dice-expression.ts";
import { parseDistance } from "./distance.ts";
import { findName, fold, listed, quoted, suggestion } from "./names.ts";
import { grouped, parseCount, parseDecimal } from "./numbers.ts";

export type Value = number | string | boolean | readonly number[];

/** The values that an input or a ruleset key may take. Plain data, so that it can travel into a page. */
export interface Kind<V extends Value = Value> {
  type: "whole" | "decimal" | "among" | "choice" | "switch" | "dice" | "distance" | "list";
  min: number;
  max: number;
  /** Words that are allowed, beside any numbers. */
  words: readonly string[];
  /** For `among`, the only numbers allowed. */
  numbers?: readonly number[];
  /** For `list`, how many numbers it holds. */
  length?: number;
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
export const choice = <const W extends string>(...words: W[]): Kind<W> => kindOf("choice", { words });
export const onOff = (): Kind<boolean> => kindOf("switch");
export const diceSetting = (...words: string[]): Kind<string | number> => kindOf("dice", { words });
export const distance = (): Kind<number | string> => kindOf("distance", { max: 100_000 });
export const wholeList = (length: number, min: number, max: number): Kind<readonly number[]> =>
  kindOf("list", { min, max, length });

const SWITCH_WORDS = new Map([
  ...["true", "yes", "y", "on", "1"].map((word) => [word, true] as const),
  ...["false", "no", "n", "off", "0"].map((word) => [word, false] as const),
]);
const NO_LIMIT_WORDS = ["null", "~", "nolimit", "unlimited"];

export const show = (value: Value): string => (typeof value === "object" ? `[${value.join(",")}]` : String(value));
export const same = (a: Value | undefined, b: Value | undefined): boolean =>
  a === b || (typeof a === "object" && typeof b === "object" && show(a) === show(b));

/** What may be given, in words. */
export function allowed({ type, min, max, words, numbers = [], length }: Kind): string {
  const range = `from ${grouped(min)} to ${grouped(max)}`;
  const shown = numbers.length > 7 ? [...numbers.slice(0, 4), `${numbers[4]} and so on to ${grouped(max)}`] : numbers;
  return {
    whole: listed([`a whole number ${range}`, ...words], "or"),
    decimal: [`a number ${range} with at most six decimals`, "a percentage such as 50%", ...words].join(", or "),
    among:
      shown === numbers ? listed([...shown.map(String), ...words], "or") : [shown.join(", "), ...words].join(", or "),
    choice: listed(words, "or"),
    switch: listed(["true", "false", ...words], "or"),
    distance: `metres ${range}, such as 4 m, or a ring such as 0 to 10`,
    dice: [...words, DICE_ALLOWED].join(", or "),
    list: `a list of ${length} whole numbers ${range}, in square brackets`,
  }[type];
}

function tryParse(kind: Kind, text: string): Value | undefined {
  const word = findName(NO_LIMIT_WORDS.includes(fold(text)) && kind.words.includes("none") ? "none" : text, kind.words);
  if (word !== undefined) return word;
  const bounded = (number = NaN): number | undefined => (number >= kind.min && number <= kind.max ? number : undefined);
  switch (kind.type) {
    case "whole":
      return bounded(parseCount(text));
    case "decimal": {
      const number = bounded(parseDecimal(text));
      return Number(number?.toFixed(6)) === number ? number : undefined;
    }
    case "among":
      return kind.numbers?.find((number) => number === parseDecimal(text));
    case "switch":
      return SWITCH_WORDS.get(text.trim().toLowerCase());
    case "dice":
      return writeDice(parseDice(text));
    case "distance":
      return parseDistance(text, kind.max);
    case "list": {
      const items = text
        .trim()
        .replace(/^\[(.*)\]$/s, "$1")
        .trim()
        .split(/[,;\s]+/);
      const numbers = items.flatMap((item) => bounded(parseCount(item)) ?? []);
      return items.length === kind.length && numbers.length === kind.length ? numbers : undefined;
    }
    default:
      return undefined;
  }
}

/** Reads one value, typed or already a value. */
export function parseValue<V extends Value>(kind: Kind<V>, typed: Value): V {
  const text = show(typed);
  const value = tryParse(kind, text);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the kind's type decides what tryParse returns
  if (value !== undefined) return value as V;
  const problem = text.trim() === "" ? "the value is missing" : `${quoted(text)} is not allowed`;
  const hint = /[a-z]{2}/i.test(text) ? suggestion(text, kind.words) : "";
  throw new InputError(`${problem}.${hint} Give ${allowed(kind)}.`);
}
