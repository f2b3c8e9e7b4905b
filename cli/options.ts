import type { CommonOptions, RunOptions } from "../analysis/plan.ts";
import { type GridRequest, PRESET } from "../sim/engine/grid.ts";
import { blaming, InputError } from "../sim/errors.ts";
import type { Keys, Rules } from "../sim/rules/key.ts";
import { keyName, keysWith, parseChanges } from "../sim/rules/ruleset.ts";
import type { Outline } from "../sim/scenario.ts";
import { allowed } from "../sim/values/kinds.ts";
import { flagOf, listed, quoted } from "../sim/values/names.ts";
import type { FlagSet, Given } from "./flags.ts";
import { showProgress } from "./progress.ts";

const inGroup = (group: string, flags: FlagSet): FlagSet =>
  Object.fromEntries(Object.entries(flags).map(([name, flag]) => [name, { ...flag, group }]));

export const RULE_FLAGS = inGroup("Rules:", {
  rules: { about: "a YAML or JSON file of the keys to change" },
  set: { about: "KEY=VALUE changes one key, after --rules; repeatable" },
});

export const LUCK_FLAGS = inGroup("Simulation:", {
  seed: { about: "a whole number that makes the run repeatable; random by default" },
  dice: { about: "tables (the default) draws each roll from its exact odds; faces rolls every die, more slowly" },
});

export const WORKER_FLAGS = inGroup("Simulation:", {
  workers: { about: "threads, from 1 to 256; all cores by default" },
});

export const JSON_FLAGS = inGroup("Output:", {
  json: { about: "print the result as JSON, and nothing else; no report unless --out is given", takes: "switch" },
});

export const OUTPUT_FLAGS = inGroup("Output:", {
  out: { about: "the HTML report's file; by default a new one under sim-reports/" },
  csv: { about: "also write the result as a table in this file" },
  svg: { about: "also write each chart as a file in this folder" },
  open: { about: "show the report in the browser", takes: "switch" },
  ...JSON_FLAGS,
});

export const RUN_FLAGS: FlagSet = {
  ...inGroup("Simulation:", {
    runs: { about: "runs in all, such as 1e7 or 10M, up to 1e12; by default 1e6, or 1,000 a cell if that is more" },
    runsPerCell: { about: "runs in each cell, instead of --runs" },
    precision: { about: "run each cell until its headline is within ± this, such as 0.1%; --runs is then a ceiling" },
    exact: { about: "no simulation: exact values alone", takes: "switch" },
    skipExact: { about: "no exact values: simulation alone", takes: "switch" },
  }),
  ...LUCK_FLAGS,
  ...WORKER_FLAGS,
  ...RULE_FLAGS,
  ...inGroup("Rules:", { sweep: { about: "KEY=A,B,C makes a key an axis of the grid; repeatable" } }),
  ...OUTPUT_FLAGS,
  ...inGroup("Output:", {
    distributions: { about: "add the distribution of each mean to the JSON", takes: "switch" },
    risk: { about: "the risk of catastrophe that the table of safe Dark Egos accepts; 5% by default" },
  }),
};

/** A flag for each input of a scenario. */
export function inputFlags({ inputs, presets }: Outline, others: FlagSet): FlagSet {
  const flags: FlagSet = presets
    ? { [PRESET]: { about: `named sets of inputs: ${listed(Object.keys(presets), "or")}; all by default` } }
    : {};
  for (const [name, { kind, label, about = label, values }] of Object.entries(inputs)) {
    if (name in others || name === PRESET)
      throw new InputError(`The input ${name} would take the flag ${flagOf(name)}, which sim uses itself. Rename it.`);
    const usual = values === undefined ? (presets ? "; set by the preset" : "") : `; by default ${String(values)}`;
    flags[name] = {
      about: `${about} (${allowed(kind)})${usual}`,
      takes: kind.type === "switch" ? "switch" : undefined,
    };
  }
  return inGroup("Inputs (each takes a value, a list such as 1,2,5 or a range such as 6..18:3):", flags);
}

function splitAssignment(flag: string, text: string, example: string): [string, string] {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (key === undefined) throw new InputError(`${flag}: ${quoted(text)} is not KEY=VALUE, such as ${example}.`);
  return [key.trim(), value];
}

/** KEY=VALUE, or several with commas between. Of two for one key, the later holds. */
export function parseAssignments(flag: string, texts: string[], keys: Keys): Rules {
  const pairs = texts
    .flatMap((text) => text.split(/,(?=\s*[a-z][\w.-]*\s*=)/i))
    .map((text) => splitAssignment(flag, text, "blast.refundCap=10"));
  return Object.fromEntries(
    pairs.flatMap(([key, value]) => Object.entries(blaming(flag, () => parseChanges(keys, { [key]: value })))),
  );
}

/** The YAML library is loaded only for those who give a file. */
export async function readRules(path: string, keys: Keys): Promise<Rules> {
  const { readRuleset } = await import("../sim/files/ruleset-file.ts");
  return readRuleset(path, keys);
}

export async function commonOptions(given: Given, keys: Keys): Promise<CommonOptions & { rules: Rules }> {
  const file = given.one("rules");
  const rules = {
    ...(file === undefined ? {} : await readRules(file, keys)),
    ...parseAssignments("--set", given.all("set"), keys),
  };
  return {
    rules,
    seed: given.one("seed"),
    workers: given.one("workers"),
    dice: given.one("dice"),
    onProgress: showProgress,
  };
}

export function gridRequest(given: Given, scenario: Outline): GridRequest {
  const valuesOf = (name: string): string[] | undefined => (given.all(name).length > 0 ? given.all(name) : undefined);
  return {
    inputs: Object.fromEntries(Object.keys(scenario.inputs).map((name) => [name, valuesOf(name)])),
    preset: valuesOf(PRESET),
  };
}

export async function runOptions(given: Given, scenario: Outline): Promise<RunOptions> {
  const keys = keysWith(scenario);
  const sweep: Record<string, string[]> = {};
  for (const [typed, values] of given
    .all("sweep")
    .map((text) => splitAssignment("--sweep", text, "blast.refundCap=none,20,10"))) {
    (sweep[blaming("--sweep", () => keyName(keys, typed))] ??= []).push(values);
  }
  return {
    ...(await commonOptions(given, keys)),
    ...gridRequest(given, scenario),
    sweep,
    runs: given.one("runs"),
    runsPerCell: given.one("runsPerCell"),
    precision: given.one("precision"),
    exact: given.on("exact"),
    skipExact: given.on("skipExact"),
    distributions: given.on("distributions"),
  };
}
