import { InputError } from "../errors.ts";
import { type Kind, parseValue, show, type Value } from "./kinds.ts";
import { quoted } from "./names.ts";
import { grouped, parseDecimal, plainText, tidy } from "./numbers.ts";

export const MOST_CELLS = 200_000;

/** Values as a user gives them: text such as "1..5,8", one value, or an array of either. */
export type Values = Value | readonly Value[];

const tooMany = (): InputError => new InputError(`that is more than the limit of ${grouped(MOST_CELLS)} values.`);

function parseRange(kind: Kind, text: string): Value[] {
  const [, first, last, stride] = /^(.*?)\.{2,3}([^:]*)(?::(.*))?$/s.exec(text) ?? [];
  const [from, to] = [parseValue(kind, first), parseValue(kind, last)];
  if (typeof from !== "number" || typeof to !== "number")
    throw new InputError(`${quoted(text)} is not a range of numbers, such as 1..20.`);
  if (from > to) throw new InputError(`the range ${quoted(text)} runs backwards. Did you mean ${to}..${from}?`);
  if (stride === undefined && kind.numbers) return kind.numbers.filter((number) => number >= from && number <= to);
  if (stride === undefined && kind.type === "decimal" && !Number.isInteger(tidy(to - from))) {
    throw new InputError(`the range ${quoted(text)} needs a step, such as ${from}..${to}:0.05.`);
  }
  const step = parseDecimal(stride ?? "1") ?? 0;
  if (step <= 0) throw new InputError(`the step in ${quoted(text)} must be a number above 0, as in 6..18:3.`);
  const length = Math.floor((to - from) / step + 1e-9) + 1;
  if (length > MOST_CELLS) throw tooMany();
  return Array.from({ length }, (_, i) => parseValue(kind, Number((from + i * step).toFixed(9))));
}

function itemsOf(kind: Kind, values: Values): string[] {
  const several = typeof values === "object" && !(kind.type === "list" && typeof values[0] === "number");
  if (several) return values.flatMap((value) => itemsOf(kind, value));
  const text = plainText(String(values));
  if (kind.type === "list") return text.replace(/^\[\s*(\[.*\])\s*\]$/s, "$1").split(/(?<=\])\s*[,;]/);
  if (/\d,0\d\d(?![\d.])/.test(text)) {
    throw new InputError(`${quoted(text)} could be one number or a list. Write large numbers without commas.`);
  }
  return text
    .replace(/^\[(.*)\]$/s, "$1")
    .replace(/[,;]$/, "")
    .split(/[,;]/);
}

/** Reads a value, a list (0.5,1,2), a range (6..18:3) or a mix. A value given twice counts once. */
export function parseValues(kind: Kind, values: Values): Value[] {
  const parsed = new Map<string, Value>();
  let read = 0;
  for (const item of itemsOf(kind, values)) {
    // People also write the range 1..20 as 1-20.
    const text = kind.type === "dice" ? item : item.replace(/^\s*([\d.]+) ?- ?(?=\d)/, "$1..");
    const some = text.includes("..") ? parseRange(kind, text) : [parseValue(kind, text)];
    if ((read += some.length) > MOST_CELLS) throw tooMany();
    for (const value of some) parsed.set(show(value), value);
  }
  if (parsed.size === 0) throw new InputError("the list is empty. Give at least one value.");
  return [...parsed.values()];
}

/** The short way to type these values. */
export function writeValues(values: readonly Value[]): string {
  const [first, second] = values;
  if (values.length > 3 && typeof first === "number" && typeof second === "number" && second > first) {
    const step = second - first;
    if (Number.isInteger(step) && values.every((value, i) => value === first + i * step)) {
      return `${first}..${first + (values.length - 1) * step}${step === 1 ? "" : `:${step}`}`;
    }
  }
  return values.map(show).join(",");
}

/** At most so many of the items, evenly spaced, with the first and the last. */
export function thin<T>(items: readonly T[], most: number): T[] {
  if (items.length <= most) return [...items];
  return Array.from({ length: most }, (_, i) => items[Math.round((i * (items.length - 1)) / (most - 1))]);
}
