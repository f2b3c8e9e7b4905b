import { InputError } from "../sim/errors.ts";
import { isEncounterFile, isScenarioFile } from "../sim/files/find-scenario.ts";
import { formats } from "../sim/games.ts";
import { findName, fold, quoted } from "../sim/values/names.ts";

/** What the words that belong to no flag say. */
export interface Said {
  /** The name or file of the scenario, whose inputs are then flags. */
  scenario?: string;
  /** The file that a named scenario is made from. */
  file?: string;
  /** Those of its inputs that are given here, and have no flag. */
  inputs?: Record<string, string[] | undefined>;
  path?: string;
  paths?: string[];
  /** Words that mean nothing. */
  spare: string[];
}

export interface Operands {
  usage: string;
  /** What a message calls the first, if it must be given. */
  needs?: string;
  /** Whether a word that follows a flag is one, and not more of that flag's value. */
  likely: (word: string) => boolean;
  read: (words: string[]) => Said;
}

/** Joins what a shell split at the spaces of `2d6 + 1`, `key = 5` or `max(1, 1d6)`. */
export function rejoined(words: string[]): string[] {
  const joined = words.join("\0").replaceAll(/\0(?=[,=+*]|[-/x×]\0)|(?<=[,=+*]|\0[-/x×])\0/g, " ");
  return words.length > 0 ? joined.split("\0") : [];
}

/** After a roll, `-1` or `-1d4` is taken from it, as `+1` is added. A roll of its own goes in brackets. */
const rollsIn = (words: string[]): string[] =>
  rejoined(words)
    .join("\0")
    .replaceAll(/\0(?=[-−–])|([-−–])\0/g, "$1 ")
    .split("\0");

export function encounterFile(path: string): string {
  if (isEncounterFile(path)) return path;
  throw new InputError(`${quoted(path)} is not an encounter file, whose name ends in .yaml, .yml or .json.`);
}

/** A scenario's name or file, and then the dice of `roll` or the file that it is made from. */
function scenarioIn([scenario, ...more]: string[]): Said {
  if (fold(scenario ?? "") === "roll")
    return { scenario, inputs: { dice: more.length > 0 ? rollsIn(more) : undefined }, spare: [] };
  if (findName(scenario ?? "", Object.keys(formats)) && more.length > 0)
    return { scenario, file: encounterFile(more[0]), spare: more.slice(1) };
  return { scenario, spare: more };
}

const always = (): boolean => true;
const never = (): boolean => false;

export const NONE: Operands = { usage: "", likely: never, read: (spare) => ({ spare }) };

export const ANY_SCENARIO: Operands = { usage: "<scenario>", needs: "scenario", likely: always, read: scenarioIn };

/** For the command that bears a scenario's name. */
export const ofScenario = (name: string): Operands => ({
  ...NONE,
  ...(name === "roll" && { usage: "[dice…]", likely: always }),
  ...(name in formats && { usage: "[file]", likely: isScenarioFile }),
  read: (words) => scenarioIn([name, ...words]),
});

export const SCENARIO_FILE: Operands = {
  usage: "<file>",
  needs: "file",
  likely: always,
  read([scenario, ...spare]) {
    if (scenario === undefined || isScenarioFile(scenario)) return { scenario, spare };
    throw new InputError(`${quoted(scenario)} is not a scenario file, whose name ends in .dice or .mjs.`);
  },
};

export const MANY_PATHS: Operands = {
  usage: "[file…]",
  likely: isScenarioFile,
  read: (paths) => ({ paths, spare: [] }),
};

export const onePath = (usage: string, needs?: string): Operands => ({
  usage,
  needs,
  likely: needs ? always : isScenarioFile,
  read: ([path, ...spare]) => ({ path, spare }),
});
