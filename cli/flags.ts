import { blaming, InputError } from "../sim/errors.ts";
import { onOff, parseValue } from "../sim/values/kinds.ts";
import { findName, flagOf, quoted, suggestion } from "../sim/values/names.ts";

export interface Flag {
  about: string;
  /** A switch needs no value; `several` takes every word up to the next flag. */
  takes?: "switch" | "several";
  group?: string;
}

/** Flags by the name that the library uses, such as `darkEgo`. */
export type FlagSet = Record<string, Flag>;

const SWITCH_VALUE = /^(true|false|yes|no|on|off)$/i;

/** Joins what a shell split at the spaces in `1, 2`, `1 .. 20` or `key = 2d6 + 1`. */
function rejoin(words: string[]): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const last = joined.at(-1);
    const dangling =
      last !== undefined &&
      !/^--[^=]*=?$/.test(last) &&
      !word.startsWith("--") &&
      (/[,=+]$|\d\.\.$/.test(last) || /^(,|=$|\+$|\.\.(\d|$))/.test(word));
    if (dangling) joined[joined.length - 1] += word;
    else joined.push(word);
  }
  return joined;
}

/**
 * Sorts words into flags and operands. Parsers such as yargs's suggest no flag for a misspelt one, and read
 * `--darkEgo`, a word processor's dash, 10k or -1 in ways of their own.
 */
export function readFlags(typed: string[], flags: FlagSet, command: string): { operands: string[]; given: Given } {
  const names = Object.keys(flags);
  const words = rejoin(typed.map((word) => word.replace(/^(?:[–—]-?|-(?=[a-z]{3}))(?=[a-z])/i, "--")));
  const operands: string[] = [];
  const found = new Map<string, string[]>();
  const valueFollows = (): boolean => words.length > 0 && !/^(--|-h$)/.test(words[0]);
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (word === "--") continue;
    const [, spelt, value] = /^--?([a-z][^=]*)(?:=(.*))?$/is.exec(word) ?? [];
    if (spelt === undefined) {
      operands.push(word);
      continue;
    }
    const negated = /^no-/i.test(spelt) && value === undefined ? findName(spelt.slice(3), names) : undefined;
    const name = findName(spelt, names) ?? negated;
    if (name === undefined)
      throw new InputError(
        `--${spelt} is not a flag of \`${command}\`.${suggestion(spelt, names.map(flagOf))} \`${command} --help\` lists them.`,
      );
    const { takes } = flags[name];
    const values = name === negated ? ["false"] : value === undefined ? [] : [value];
    if (
      values.length === 0 &&
      valueFollows() &&
      (takes !== "switch" || words[0].split(",").every((part) => SWITCH_VALUE.test(part)))
    )
      values.push(...words.splice(0, 1));
    if (takes === "several") while (valueFollows()) values.push(...words.splice(0, 1));
    if (values.length === 0 && takes !== "switch")
      throw new InputError(`${flagOf(name)} needs a value: ${flags[name].about}.`);
    found.set(name, [...(found.get(name) ?? []), ...(values.length > 0 ? values : ["true"])]);
  }
  return { operands, given: new Given(found) };
}

/** The flags that were given, as text. */
export class Given {
  private readonly found: Map<string, string[]>;

  constructor(found: Map<string, string[]>) {
    this.found = found;
  }

  all(name: string): string[] {
    return this.found.get(name) ?? [];
  }

  one(name: string): string | undefined {
    const [first, second] = new Set(this.all(name));
    if (second === undefined) return first;
    throw new InputError(`${flagOf(name)} is given twice, as ${quoted(first)} and ${quoted(second)}. Keep one.`);
  }

  on(name: string): boolean {
    const text = this.one(name) ?? "false";
    return blaming(flagOf(name), () => parseValue(onOff(), text));
  }
}
