import { distance } from "fastest-levenshtein";
import { InputError } from "../errors.ts";
import { joined, message, type Message, plainText } from "../message.ts";

/** A name without its letter case and separators, so that `refund-cap` is `refundCap`. */
export const fold = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/[\s_\-–—]/g, "");

export const flagOf = (name: string): string => `--${name.replaceAll(/([a-z\d])(?=[A-Z])|_+/g, "$1-").toLowerCase()}`;

/** A message for the terminal, where an input is a flag. */
export const terminalText = (whole: Message): string => plainText(whole, flagOf);

/** Users' text for a message: quoted, on one line and short. */
export const quoted = (text: string): string =>
  printable(JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text));

/** Word processors curl quotes, and then neither a shell nor YAML takes them off. */
export const curlyQuotesIn = (text: string): string =>
  /^\s*[“”„‘’‚«»]|[“”„‘’‚«»]\s*$/.test(text)
    ? " It has curly (smart) quotes: leave them out, or type straight ones."
    : "";

export function listed(items: readonly string[], conjunction?: string): string;
export function listed(items: readonly Message[], conjunction?: string): Message;
export function listed(items: readonly Message[], conjunction = "and"): Message {
  return joined([joined(items.slice(0, -1), ", "), items.at(-1)], ` ${conjunction} `);
}

export function findName<N extends string>(typed: string, names: readonly N[]): N | undefined {
  const folded = fold(typed);
  return names.find((name) => name === typed) ?? names.find((name) => fold(name) === folded);
}

const lastPart = (name: string): string => name.slice(name.lastIndexOf(".") + 1);

/** " Did you mean …?" for the nearest name, if one is near, or a word on the curly quotes that hide it. */
export function suggestion(typed: string, names: readonly string[]): string {
  if (curlyQuotesIn(typed)) return curlyQuotesIn(typed);
  const wanted = fold(typed).slice(0, 100);
  const gapTo = (name: string): number => {
    const whole = fold(name);
    const begun = wanted.length > 2 && whole.startsWith(wanted) ? 1.5 : Infinity;
    return Math.min(distance(wanted, whole), distance(lastPart(wanted), lastPart(whole)) + 0.5, begun);
  };
  const gaps = names.map(gapTo);
  const least = gaps.reduce((a, b) => Math.min(a, b), Infinity);
  return least <= Math.max(2, lastPart(wanted).length / 2.5) ? ` Did you mean ${names[gaps.indexOf(least)]}?` : "";
}

/** The name that was meant, or an error that lists the choices (or gives `help`, where they are many). */
export function matchName<N extends string>(typed: string, names: readonly N[], what: string, help?: Message): N {
  const found = findName(typed, names);
  if (found !== undefined) return found;
  const choices = names.length > 0 ? `Choose from ${listed(names, "or")}.` : "There are none.";
  throw new InputError(message`${quoted(typed)} is not a known ${what}.${suggestion(typed, names)} ${help ?? choices}`);
}

// What moves a terminal's cursor, turns the text that follows around, or may not stand in XML.
const UNPRINTABLE = /[^\P{Cc}\n]|[\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** Users' text for a terminal, a chart or a spreadsheet, with a space for each control character but the line end. */
export const printable = (text: string): string => text.replaceAll(UNPRINTABLE, " ");

export const oneLine = (text: string): string => printable(text).replaceAll("\n", " ");
