import { InputError } from "../../errors.ts";
import { memo } from "../../memo.ts";
import { NoValue } from "../../values/exact.ts";
import { quoted } from "../../values/names.ts";
import { grouped, plainText } from "../../values/numbers.ts";
import type { OddsTable } from "../histogram.ts";
import { parse, type Parsed } from "./parse.ts";
import { expressionTable } from "./table.ts";

export const DICE_ALLOWED = "dice such as 2d6+1, 4d6kh3, 1d6! or 7d10>=6, or a whole number";

export const LONGEST = 500;

export interface ReadDice extends Pick<Parsed, "expression" | "otherReadings"> {
  /** The one spelling that results and files use. Without dice it is a number. */
  spelling: string | number;
  table: OddsTable;
}

/** Words a complaint that is about the whole expression. */
function refusing<T>(typed: string, errors: (typeof InputError | typeof NoValue)[], work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Error) || !errors.some((kind) => error instanceof kind)) throw error;
    throw new InputError(`${quoted(typed)} is not allowed: ${error instanceof NoValue ? "it " : ""}${error.message}.`);
  }
}

function parseWithin(text: string): Parsed {
  const tooLong = (): InputError =>
    new InputError(`${quoted(text)} is longer than the limit of ${grouped(LONGEST)} characters.`);
  if (text === "") throw new InputError(`the value is missing. Give ${DICE_ALLOWED}.`);
  if (text.length > LONGEST) throw tooLong();
  const parsed = refusing(text, [NoValue], () => parse(text));
  if (parsed.spelled.length > LONGEST) throw tooLong();
  return parsed;
}

/** A table of this many results takes longer to count than to send to another thread. */
const LARGE = 50_000;
const MOST_LARGE_KEPT = 16;

/** The latest large tables, by their spelling. A thread may be handed those of another. */
export const largeTables = new Map<string, OddsTable>();

function tableFor(spelled: string, expression: ReadDice["expression"]): OddsTable {
  const table = largeTables.get(spelled) ?? refusing(spelled, [NoValue, InputError], () => expressionTable(expression));
  if (largeTables.size > MOST_LARGE_KEPT) largeTables.clear();
  if (table.values.length >= LARGE) largeTables.set(spelled, table);
  return table;
}

const readSpelled = memo((spelled: string): ReadDice => {
  const { expression, hasDice, otherReadings } = parseWithin(spelled);
  const table = tableFor(spelled, expression);
  return { expression, otherReadings, table, spelling: hasDice ? spelled : table.values[0] };
});

/** Reads dice notation. Its odds are counted too, since only that shows whether it is within every limit. */
export function readDice(typed: string | number): ReadDice {
  const { spelled } = parseWithin(plainText(String(typed)));
  return readSpelled(spelled.replace(/^(\d+d\d+)[+-]0$/, "$1"));
}

export const spellDice = (typed: string | number): string | number => readDice(typed).spelling;
