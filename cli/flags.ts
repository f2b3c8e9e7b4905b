import type { Arguments, Options } from "yargs";
import { blaming, InputError } from "../sim/errors.ts";
import { onOff, parseValue } from "../sim/values/kinds.ts";
import { flagOf, fold, quoted } from "../sim/values/names.ts";
import type { Said } from "./operands.ts";

export interface Flag {
  about: string;
  /** A switch needs no value; `words` takes every word up to the next flag. Any other flag takes one word. */
  takes?: "switch" | "words";
  group?: string;
}

/** Flags by the name that the library uses, such as `darkEgo`. */
export type FlagSet = Record<string, Flag>;

const keyOf = (name: string): string => flagOf(name).slice(2);

/**
 * The flags as yargs options. Each is a list of text, which the library reads as it reads any other.
 * Where operands are still to come, a flag leaves them alone: a switch takes no word, and any other flag takes one.
 */
export function optionsOf(flags: FlagSet, words: string[], operandsToCome: boolean): Record<string, Options> {
  const spellings = words.flatMap((word) => /^--?(?:no-)?([^=]+)/.exec(word)?.[1] ?? []);
  return Object.fromEntries(
    Object.entries(flags).map(([name, { about, takes, group }]): [string, Options] => [
      keyOf(name),
      {
        describe: about,
        group,
        // --darkEgo and --Dark_Ego are --dark-ego.
        alias: spellings.filter((typed) => typed !== keyOf(name) && fold(typed) === fold(name)),
        ...(operandsToCome && takes === "switch"
          ? { boolean: true, nargs: 0 }
          : { string: true, array: true, ...(takes && !operandsToCome ? {} : { nargs: 1 }) }),
      },
    ]),
  );
}

/** The words after each use of a flag. yargs nests them only for a flag that is used twice. */
function usesOf(parsed: unknown): unknown[][] {
  if (!Array.isArray(parsed)) return parsed === undefined ? [] : [[parsed]];
  return parsed.length > 0 && parsed.every(Array.isArray) ? parsed : [parsed];
}

/** The flags that were given, as text. */
export class Given {
  readonly operandInputs: Said["inputs"];
  private readonly uses = new Map<string, string[][]>();

  constructor(flags: FlagSet, parsed: Arguments, operandInputs: Said["inputs"]) {
    this.operandInputs = operandInputs;
    for (const [name, { about, takes }] of Object.entries(flags)) {
      const uses = usesOf(parsed[keyOf(name)]).map((words) => {
        if (takes === "switch") return words.length > 0 ? words.map(String) : ["true"];
        if (words.length === 0) throw new InputError(`${flagOf(name)} needs a value: ${about}.`);
        if (words[0] !== false) return words.map(String);
        throw new InputError(`--no-${keyOf(name)} is not a flag, since ${flagOf(name)} is no switch. Leave it out.`);
      });
      this.uses.set(name, uses);
    }
  }

  /** Every word that followed a flag. */
  words(name: string): string[] {
    return (this.uses.get(name) ?? []).flat();
  }

  /** The text of each use of a flag. */
  all(name: string): string[] {
    return (this.uses.get(name) ?? []).map((words) => words.join(" "));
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
