import { InputError } from "../sim/errors.ts";
import { games } from "../sim/games.ts";
import { type Outline, PRESET } from "../sim/scenario.ts";
import { allowed } from "../sim/values/kinds.ts";
import { findName, flagOf, listed } from "../sim/values/names.ts";
import type { FlagSet } from "./flags.ts";

export const inGroup = (group: string, flags: FlagSet): FlagSet =>
  Object.fromEntries(Object.entries(flags).map(([name, flag]) => [name, { ...flag, group }]));

export const RULE_FLAGS = inGroup("Rules:", {
  rules: { about: "a YAML or JSON file of the keys to change" },
  set: { about: "KEY=VALUE changes one key, after --rules; repeatable", takes: "words" },
});

export const LUCK_FLAGS = inGroup("Simulation:", {
  seed: { about: "a whole number that makes the run repeatable; by default a random one, which is printed" },
  dice: { about: "tables (the default) draws each roll from its exact odds; faces rolls every die, more slowly" },
});

export const WORKER_FLAGS = inGroup("Simulation:", {
  workers: { about: "threads, from 1 to 256; all cores by default. Results do not depend on it" },
});

export const JSON_FLAGS = inGroup("Output:", {
  json: { about: "print the result as JSON, and nothing else; no report unless --out is given", takes: "switch" },
});

export const OUTPUT_FLAGS = inGroup("Output:", {
  out: { about: "the HTML report's file; by default a new one under sim-reports/" },
  csv: { about: "also write the result as a table in this file" },
  svg: { about: "also write each chart as a file in this folder" },
  open: { about: "show the report in the browser", takes: "switch" },
  details: {
    about: "also print the warnings, all that the findings rest on, and every figure's spread",
    takes: "switch",
  },
  ...JSON_FLAGS,
  findings: {
    about: "put the headline and findings in the JSON; on by default, except in a run of best play or an encounter",
    takes: "switch",
  },
});

export const PAGE_FLAGS = inGroup("Output:", {
  out: { about: "the page's file; by default a new one under sim-reports/" },
  open: { about: "show the page in the browser", takes: "switch" },
});

export const GAME_FLAGS: FlagSet = {
  game: { about: `${games.map(({ name }) => name).join(", ")} or both (the default)` },
};

export { USUAL_HEROES } from "../sim/games.ts";

export const PLAY_FLAGS = inGroup("Play:", {
  play: { about: "fixed (the default) makes every choice an input; best leaves the player those that you do not give" },
  aim: { about: "the metric that the player pursues in best play; it becomes the headline" },
});

export const RUN_FLAGS: FlagSet = {
  ...PLAY_FLAGS,
  ...inGroup("Simulation:", {
    runs: {
      about:
        "runs in all, shared evenly among the cases, such as 1e7 or 10M, up to 1e12; by default 1e6, or 1,000 a case if that is more",
    },
    runsPerCell: { about: "runs in each case, instead of --runs" },
    precision: { about: "run each case until its headline is within ± this, such as 0.1%; --runs is then a ceiling" },
    exact: { about: "no simulation: exact values alone", takes: "switch" },
    skipExact: { about: "no exact values: simulation alone, which is much quicker for many fights", takes: "switch" },
  }),
  ...LUCK_FLAGS,
  ...WORKER_FLAGS,
  ...RULE_FLAGS,
  ...inGroup("Rules:", {
    sweep: { about: "KEY=A,B,C tries each of these values of a key; repeatable", takes: "words" },
  }),
  ...OUTPUT_FLAGS,
  ...inGroup("Output:", {
    distributions: { about: "add the distribution of each mean to the JSON", takes: "switch" },
    select: { about: "NAME=VALUE picks the case that the findings tell, as a report's selectors do", takes: "words" },
    risk: { about: "the risk that a report's table of safe choices accepts; 5% by default" },
  }),
};

const presetText = ([name, inputs]: [string, object]): string =>
  `${name} (${Object.entries(inputs)
    .map(([input, value]) => `${flagOf(input).slice(2)} ${String(value)}`)
    .join(", ")})`;

/** A flag for each input of a scenario, but for one that a command takes as its operands. */
export function inputFlags({ inputs, presets }: Outline, others: FlagSet, inOperands: object = {}): FlagSet {
  const flags: FlagSet = presets
    ? {
        [PRESET]: {
          about: `named sets of inputs: ${listed(Object.entries(presets).map(presetText), "or")}; all by default`,
          takes: "words",
        },
      }
    : {};
  for (const [name, { kind, label, about = label, values }] of Object.entries(inputs)) {
    if (name in inOperands) continue;
    if (findName(name, [...Object.keys(others), PRESET, "help", "version"]))
      throw new InputError(`The input ${name} would take the flag ${flagOf(name)}, which sim uses itself. Rename it.`);
    const inPreset = Object.values(presets ?? {}).some((preset) => name in preset);
    const usual = values === undefined ? (inPreset ? "; set by the preset" : "") : `; by default ${String(values)}`;
    flags[name] = { about: `${about} (${allowed(kind)})${usual}`, takes: kind.type === "switch" ? "switch" : "words" };
  }
  return inGroup(
    "Inputs (each takes a value, a list such as 1,2,5 or a range such as 6..18:3; each combination is a case):",
    flags,
  );
}
