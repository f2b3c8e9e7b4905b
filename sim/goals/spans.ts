import { InputError } from "../errors.ts";
import { message } from "../message.ts";
import { type Kind, parseValue, show } from "../values/kinds.ts";
import { MOST_CELLS } from "../values/lists.ts";
import { quoted } from "../values/names.ts";
import { grouped, plainText, tidy } from "../values/numbers.ts";
import { INPUTS } from "./sections.ts";

/** The least and the most of a number. */
export type Span = readonly [from: number, to: number];

export const isNumeric = ({ type }: Kind): boolean => type === "whole" || type === "decimal" || type === "among";

const TENTHS = 10;

/** The values of a kind within a span: whole numbers, or where it takes decimals so many to the unit, with both ends. */
export function valuesWithin({ type, numbers }: Kind, [from, to]: Span, decimalsToUnit = TENTHS): number[] {
  if (numbers) return numbers.filter((number) => number >= from && number <= to);
  const toUnit = type === "decimal" ? decimalsToUnit : 1;
  const [first, last] = [Math.ceil(tidy(from * toUnit)), Math.floor(tidy(to * toUnit))];
  if (last - first >= MOST_CELLS) throw new InputError(`that is more than the limit of ${grouped(MOST_CELLS)} values.`);
  const inside = Array.from({ length: last - first + 1 }, (_, i) => (first + i) / toUnit);
  return type === "decimal" ? [...new Set([from, ...inside, to])] : inside;
}

/** Reads 1..60, which people also write as 1-60 or "1 to 60". */
export function parseSpan(kind: Kind, typed: string): Span {
  if (!isNumeric(kind))
    throw new InputError(message`only a number can be searched. List its values under ${INPUTS} instead.`);
  const notRange = new InputError(
    `${quoted(typed)} is not a range of numbers. Give its least and its most, as in 1..60.`,
  );
  const ends = plainText(typed)
    .replace(/([\d%]) ?-/, "$1..")
    .split(/\.{2,3}| to /);
  if (ends.length !== 2 || typed.includes("[")) throw notRange;
  if (ends[1].includes(":") && kind.unit !== "minutes")
    throw new InputError(
      message`a searched range takes no step. Leave it out, or list ${quoted(typed)} under ${INPUTS}.`,
    );
  const [from, to] = ends.map((end) => parseValue(kind, end.trim()));
  if (typeof from !== "number" || typeof to !== "number") throw notRange;
  if (from > to)
    throw new InputError(`the range ${quoted(typed)} runs backwards. Did you mean ${show(to)}..${show(from)}?`);
  valuesWithin(kind, [from, to]);
  return [from, to];
}
