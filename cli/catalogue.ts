import { warmUp } from "../analysis/workers/pool.ts";
import { InputError } from "../sim/errors.ts";
import { isScenarioFile } from "../sim/files/find-scenario.ts";
import { alternatives } from "../sim/rules/ruleset.ts";
import type { Scenario } from "../sim/scenario.ts";
import { scenarios } from "../sim/scenarios/index.ts";
import { show } from "../sim/values/kinds.ts";
import { quoted } from "../sim/values/names.ts";
import type { FlagSet, Given } from "./flags.ts";
import { JSON_FLAGS, LUCK_FLAGS, OUTPUT_FLAGS, RULE_FLAGS, RUN_FLAGS, WORKER_FLAGS } from "./options.ts";

/** The words of a command that belong to no flag. */
interface Operand {
  usage: string;
  /** What a message calls one. */
  noun: string;
  least: number;
  most: number;
  /** The scenario's input whose values they are. */
  input?: string;
}

export interface Typed {
  given: Given;
  operands: string[];
  scenario?: Scenario;
}

export interface Command {
  about: string;
  operand?: Operand;
  /** The name or file of the scenario whose inputs are flags too, going by the first operand. */
  scenario?: (operand: string | undefined) => string | undefined;
  /** Apart from those for a scenario's inputs. */
  flags: FlagSet;
  examples: [command: string, meaning: string][];
  /** It loads what it needs, so that no command waits for another's code. */
  run: (typed: Typed) => Promise<void>;
}

const oneOperand = (word: string, noun = word): Operand => ({ usage: `<${word}>`, noun, least: 1, most: 1 });
const ON_A_SCENARIO = { operand: oneOperand("scenario"), scenario: (name?: string) => name };

function scenarioFile(path: string | undefined): string | undefined {
  if (path === undefined || isScenarioFile(path)) return path;
  throw new InputError(`${quoted(path)} is not a scenario file, whose name ends in .mjs.`);
}

const playing =
  (name: keyof typeof import("./commands.ts")): Command["run"] =>
  async ({ given, scenario }) => {
    // A thread to simulate and one to solve start on other cores, while this one loads the rest and lays out the grid.
    if (name !== "runTrace") for (const skip of ["exact", "skipExact"]) if (!given.on(skip)) warmUp();
    if (scenario) await (await import("./commands.ts"))[name](given, scenario);
  };

const judging =
  (name: "check" | "tune"): Command["run"] =>
  async ({ given, operands }) =>
    (await import("./goal-commands.ts")).runGoals(given, operands[0], name);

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
  const examples: Command["examples"] = [
    [`sim ${name} --open`, "run the default grid and show the report"],
    [`sim ${name} --exact --csv odds.csv`, "exact values alone, also as a table"],
    [
      `sim ${name} --runs 1e7 --set ${key}=${show(alternatives(keys[key], keys[key].value)[0])}`,
      "more runs, with one rule changed",
    ],
  ];
  return { about, scenario: () => name, flags: RUN_FLAGS, examples, run: playing("runScenario") };
}

export const commands: Record<string, Command> = {
  ...Object.fromEntries(Object.values(scenarios).map((scenario) => [scenario.name, scenarioCommand(scenario)])),
  rules: {
    about: "List every ruleset key, or write a ruleset to edit",
    flags: { init: { about: "write a commented ruleset to this new file" }, ...RULE_FLAGS, ...JSON_FLAGS },
    examples: [["sim rules --init my-rules.yaml", "start a ruleset of your own"]],
    run: async ({ given }) => (await import("./rules-command.ts")).runRules(given),
  },
  trace: {
    about: "Tell one run die by die",
    ...ON_A_SCENARIO,
    flags: {
      find: { about: "look for a run in which this metric is not 0" },
      faces: { about: "dice rolled at the table, in order, such as 10,10,3,4", takes: "words" },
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
    run: playing("runTrace"),
  },
  compare: {
    about: "Play variants of the rules against the base, on the same luck",
    ...ON_A_SCENARIO,
    flags: { variant: { about: "a ruleset file or KEY=VALUE; give one or more", takes: "words" }, ...RUN_FLAGS },
    examples: [
      ["sim compare fight --dark-ego 10 --variant blast.refundCap=10 blast.tierCost=15", "two fixes side by side"],
    ],
    run: playing("runCompare"),
  },
  sensitivity: {
    about: "Rank the ruleset's keys by how far each moves a metric",
    ...ON_A_SCENARIO,
    flags: { metric: { about: "the metric to watch; the headline by default" }, ...RUN_FLAGS },
    examples: [["sim sensitivity sleep --metric asleep", "which open questions matter to Sleep"]],
    run: playing("runSensitivity"),
  },
  check: {
    about: "Hold the rules against a file of goals; exit 1 if one is missed",
    operand: oneOperand("goals", "goals file"),
    flags: GOAL_FLAGS,
    examples: [
      ["sim check examples/blast-goals.yaml --rules examples/blast-rules.yaml", "do these rules meet the goals?"],
    ],
    run: judging("check"),
  },
  tune: {
    about: "Find the smallest change of the rules that meets a file of goals",
    operand: oneOperand("goals", "goals file"),
    flags: { save: { about: "write the winning ruleset to this file" }, ...GOAL_FLAGS },
    examples: [["sim tune examples/blast-goals.yaml --save tuned.yaml", "find a fix and keep it"]],
    run: judging("tune"),
  },
  run: {
    about: "Run a scenario that you wrote",
    operand: oneOperand("file"),
    scenario: scenarioFile,
    flags: RUN_FLAGS,
    examples: [["sim run examples/advantage.mjs --bonus 5", "its inputs become flags"]],
    run: playing("runScenario"),
  },
};
