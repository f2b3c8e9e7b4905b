import { alternatives } from "../sim/rules/ruleset.ts";
import type { Scenario } from "../sim/scenario.ts";
import { scenarios } from "../sim/scenarios/index.ts";
import { show } from "../sim/values/kinds.ts";
import { runCompare, runGoals, runRules, runScenario, runSensitivity, runTrace } from "./commands.ts";
import type { FlagSet, Given } from "./flags.ts";
import { JSON_FLAGS, LUCK_FLAGS, OUTPUT_FLAGS, RULE_FLAGS, RUN_FLAGS, WORKER_FLAGS } from "./options.ts";

interface Described {
  about: string;
  /** Apart from those for a scenario's inputs. */
  flags: FlagSet;
  examples: [command: string, meaning: string][];
}

export type Command = Described &
  (
    | { takes: "scenario" | "file" | "itself"; play: (given: Given, scenario: Scenario) => Promise<void> }
    | { takes: "goals" | "nothing"; run: (given: Given, path: string) => Promise<void> }
  );

/** What each kind of command calls the word that follows it. */
export const OPERANDS = { scenario: "scenario", file: "file", goals: "goals", itself: "", nothing: "" };

const GOAL_FLAGS: FlagSet = {
  ...RULE_FLAGS,
  ...LUCK_FLAGS,
  seed: { ...LUCK_FLAGS.seed, about: "a whole number for the simulated goals; 1 by default" },
  runsPerCell: {
    ...RUN_FLAGS.runsPerCell,
    about: "the most runs for a cell before its goal is undecided; 2,048,000 by default",
  },
  ...WORKER_FLAGS,
  ...OUTPUT_FLAGS,
};

function scenarioCommand({ name, about, keys }: Scenario): Command {
  const [key] = Object.keys(keys);
  const examples: Described["examples"] = [
    [`sim ${name} --open`, "run the default grid and show the report"],
    [`sim ${name} --exact --csv odds.csv`, "exact values alone, also as a table"],
    [
      `sim ${name} --runs 1e7 --set ${key}=${show(alternatives(keys[key], keys[key].value)[0])}`,
      "more runs, with one rule changed",
    ],
  ];
  return { about, takes: "itself", flags: RUN_FLAGS, examples, play: runScenario };
}

export const commands: Record<string, Command> = {
  ...Object.fromEntries(Object.values(scenarios).map((scenario) => [scenario.name, scenarioCommand(scenario)])),
  rules: {
    about: "List every ruleset key, or write a ruleset to edit",
    takes: "nothing",
    flags: { init: { about: "write a commented ruleset to this new file" }, ...RULE_FLAGS, ...JSON_FLAGS },
    examples: [["sim rules --init my-rules.yaml", "start a ruleset of your own"]],
    run: runRules,
  },
  trace: {
    about: "Tell one run die by die",
    takes: "scenario",
    flags: {
      find: { about: "look for a run in which this metric is not 0" },
      faces: { about: "dice rolled at the table, in order, such as 10,10,3,4" },
      run: { about: "which run of the seed to tell; 1 by default" },
      ...LUCK_FLAGS,
      ...WORKER_FLAGS,
      ...RULE_FLAGS,
      ...JSON_FLAGS,
    },
    examples: [
      ["sim trace darkpower --find catastrophe", "see a call go wrong"],
      ["sim trace darkpower --ego 12 --dark-ego 2 --faces 10,10,3,4,5,6,7,8", "replay your own dice"],
    ],
    play: runTrace,
  },
  compare: {
    about: "Play variants of the rules against the base, on the same luck",
    takes: "scenario",
    flags: { variant: { about: "a ruleset file or KEY=VALUE; give one or more", takes: "several" }, ...RUN_FLAGS },
    examples: [
      ["sim compare fight --dark-ego 10 --variant blast.refundCap=10 blast.tierCost=15", "two fixes side by side"],
    ],
    play: runCompare,
  },
  sensitivity: {
    about: "Rank the ruleset's keys by how far each moves a metric",
    takes: "scenario",
    flags: { metric: { about: "the metric to watch; the headline by default" }, ...RUN_FLAGS },
    examples: [["sim sensitivity sleep --metric asleep", "which open questions matter to Sleep"]],
    play: runSensitivity,
  },
  check: {
    about: "Hold the rules against a file of goals; exit 1 if one is missed",
    takes: "goals",
    flags: GOAL_FLAGS,
    examples: [
      ["sim check examples/blast-goals.yaml --rules examples/blast-rules.yaml", "do these rules meet the goals?"],
    ],
    run: (given, path) => runGoals(given, path, "check"),
  },
  tune: {
    about: "Find the smallest change of the rules that meets a file of goals",
    takes: "goals",
    flags: { save: { about: "write the winning ruleset to this file" }, ...GOAL_FLAGS },
    examples: [["sim tune examples/blast-goals.yaml --save tuned.yaml", "find a fix and keep it"]],
    run: (given, path) => runGoals(given, path, "tune"),
  },
  run: {
    about: "Run a scenario that you wrote",
    takes: "file",
    flags: RUN_FLAGS,
    examples: [["sim run examples/advantage.mjs --bonus 5", "its inputs become flags"]],
    play: runScenario,
  },
};
