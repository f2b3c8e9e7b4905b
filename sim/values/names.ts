import { distance } from "fastest-levenshtein";
import { InputError } from "../errors.ts";

/** A name without its letter case and separators, so that `refund-cap` is `refundCap`. */
export const fold = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/[\s_\-–—]/g, "");

export const flagOf = (name: string): string =>
  `--${name.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** Users' text for a message: quoted, on one line and short. */
export const quoted = (text: string): string => JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);

export function listed(items: readonly string[], conjunction = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

export const findName = <N extends string>(typed: string, names: readonly N[]): N | undefined =>
  names.find((name) => name === typed) ?? names.find((name) => fold(name) === fold(typed));

const lastPart = (name: string): string => name.slice(name.lastIndexOf(".") + 1);

/** " Did you mean …?" for the nearest name, if one is near. */
export function suggestion(typed: string, names: readonly string[]): string {
  const wanted = fold(typed).slice(0, 100);
  const gapTo = (name: string): number => {
    const whole = fold(name);
    const begun = wanted.length > 2 && whole.startsWith(wanted) ? 1.5 : Infinity;
    return Math.min(distance(wanted, whole), distance(lastPart(wanted), lastPart(whole)) + 0.5, begun);
  };
  const [nearest] = names.toSorted((a, b) => gapTo(a) - gapTo(b));
  return nearest !== undefined && gapTo(nearest) <= Math.max(2, lastPart(wanted).length / 2.5)
    ? ` Did you mean ${nearest}?`
    : "";
}

/** The name that was meant, or an error that lists the choices (or gives `help`, where they are many). */
export function matchName<N extends string>(typed: string, names: readonly N[], what: string, help?: string): N {
  const found = findName(typed, names);
  if (found !== undefined) return found;
  const choices = names.length > 0 ? `Choose from ${listed(names, "or")}.` : "There are none.";
  throw new InputError(`${quoted(typed)} is not a known ${what}.${suggestion(typed, names)} ${help ?? choices}`);
}

/** Users' text for a terminal, where it must not move the cursor or change the colours. */
export const printable = (text: string): string => text.replaceAll(/[^\P{Cc}\n]/gu, " ");
