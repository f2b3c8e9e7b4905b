import { InputError } from "../sim/errors.ts";
import { formats, scenarios } from "../sim/games.ts";
import { alternatives } from "../sim/rules/ruleset.ts";
import type { Scenario } from "../sim/scenario.ts";
import { allowed, show } from "../sim/values/kinds.ts";
import { writeStarter } from "./files.ts";
import type { FlagSet, Given } from "./flags.ts";
import { AUDIT_OR_GOALS } from "./goal-operands.ts";
import { nodeHost } from "./host.ts";
import { ANY_SCENARIO, MANY_PATHS, ofScenario, onePath, type Operands, SCENARIO_FILE } from "./operands.ts";
import {
  GAME_FLAGS,
  inGroup,
  PAGE_FLAGS,
  PLAY_FLAGS,
  USUAL_HEROES,
  JSON_FLAGS,
  LUCK_FLAGS,
  OUTPUT_FLAGS,
  RULE_FLAGS,
  RUN_FLAGS,
  WORKER_FLAGS,
} from "./options.ts";

export interface TypedCommand {
  given: Given;
  path?: string;
  paths?: string[];
  scenario?: Scenario;
}

export interface Command {
  about: string;
  operands: Operands;
  /** Apart from those for a scenario's inputs. */
  flags: FlagSet;
  examples: [command: string, meaning: string][];
  /** It loads what it needs, so that no command waits for another's code. */
  run: (typed: TypedCommand) => Promise<void>;
}

const playing =
  (name: keyof typeof import("./commands.ts")): Command["run"] =>
  async ({ given, scenario }) => {
    if (scenario) await (await import("./commands.ts"))[name](given, scenario);
  };

const judging =
  (name: "audit" | "check" | "tune"): Command["run"] =>
  async ({ given, path, paths = [] }) =>
    (await import("./goal-commands.ts")).runGoals(given, path === undefined ? paths : [path], name);

const GOAL_FLAGS: FlagSet = {
  ...inGroup(
    "Heroes (each takes a value, a list or a range, in place of the one under across):",
    Object.fromEntries(
      Object.keys(USUAL_HEROES).map((name) => {
        const { label, kind } = scenarios.fight.inputs[name];
        return [name, { about: `${label} (${allowed(kind)})`, takes: "words" }];
      }),
    ),
  ),
  ...RULE_FLAGS,
  ...LUCK_FLAGS,
  seed: { ...LUCK_FLAGS.seed, about: "a whole number for the simulated goals; 1 by default" },
  runsPerCell: {
    ...RUN_FLAGS.runsPerCell,
    about: "the most runs for a case before its goal is undecided; 2,048,000 by default",
  },
  ...WORKER_FLAGS,
  ...OUTPUT_FLAGS,
};

function examplesOf({ name, keys }: Scenario): Command["examples"] {
  if (name === "roll")
    return [["sim roll 4d6kh3 3d6 --need 15", "compare two rolls; quote dice that hold > < ! or brackets"]];
  const key = Object.keys(keys).find((other) => keys[other].basis !== "variant");
  const changed = key ? ` --set ${key}=${show(alternatives(keys[key], keys[key].value)[0])}` : "";
  return [
    [`sim ${name} --open`, "run the default grid and show the report"],
    [`sim ${name} --exact --csv odds.csv`, "exact values alone, also as a table"],
    [`sim ${name} --runs 1e7${changed}`, `more runs${changed && ", with one rule changed"}`],
  ];
}

const scenarioCommand = (scenario: Scenario): Command => ({
  about: scenario.about,
  operands: ofScenario(scenario.name),
  flags: RUN_FLAGS,
  examples: examplesOf(scenario),
  run: playing("runScenario"),
});

/** The command for a game's file format that has an example. */
const formatCommand = (name: string, about: string, example: string): Command => ({
  about,
  operands: ofScenario(name),
  flags: { init: { about: "write a commented example to this new file" }, ...RUN_FLAGS },
  examples: [
    [`sim ${name} --init docks.yaml`, "start from the example"],
    [`sim ${name} docks.yaml --runs 20000 --open`, "play your own"],
  ],
  async run(typed) {
    const path = typed.given.one("init");
    if (path === undefined) return playing("runScenario")(typed);
    if (!/\.ya?ml$/i.test(path))
      throw new InputError("--init: the example is YAML, so give a name that ends in .yaml.");
    await writeStarter(path, nodeHost.readExample(example), [name]);
  },
});

/** Flags for some of a call's inputs, whose bounds are those of the scenario. */
const callFlags = (group: string, notes: Record<string, string>, takes?: "words"): FlagSet =>
  Object.fromEntries(
    Object.entries(notes).map(([name, note]) => {
      const { label, kind } = scenarios.darkpower.inputs[name];
      return [name, { about: `${label} (${allowed(kind)})${note && `; by default ${note}`}`, group, takes }];
    }),
  );

export const commands: Record<string, Command> = {
  ...Object.fromEntries(Object.values(scenarios).map((scenario) => [scenario.name, scenarioCommand(scenario)])),
  ...Object.fromEntries(
    Object.entries(formats).flatMap(([name, { about, example }]) =>
      example ? [[name, formatCommand(name, about, example)]] : [],
    ),
  ),
  studio: {
    about: "Write the studio: the whole workbench in one page, which needs no terminal",
    operands: MANY_PATHS,
    flags: PAGE_FLAGS,
    examples: [
      ["sim studio --open", "start from a worked example"],
      [
        "sim studio examples/blast-rules.yaml examples/evening.yaml --open",
        "start from rules, encounters, goals, or a saved studio",
      ],
    ],
    run: async ({ given, paths = [] }) => (await import("./studio-command.ts")).runStudio(given, paths),
  },
  table: {
    about: "Write a small page for a phone, which tells players what Dark Ego to call",
    operands: onePath("[encounter or saved studio]"),
    flags: {
      ...callFlags("What the page starts at:", { ego: "", level: "", growth: "", heroPoints: "", need: "" }),
      ...inGroup("Rules:", GAME_FLAGS),
      ...RULE_FLAGS,
      ...PAGE_FLAGS,
    },
    examples: [
      ["sim table examples/evening.yaml --out table.html", "a page for that whole party"],
      ["sim table --ego 14 --level 2 --out table.html", "a page to send to one player"],
    ],
    run: async ({ given, path }) => (await import("./table-commands.ts")).runTable(given, path),
  },
  handout: {
    about: "Write one sheet to print: the rules as now set, the prices and each hero's risk",
    operands: onePath("[encounter or saved studio]"),
    flags: {
      ...callFlags("Heroes, without an encounter file (each takes a value, a list or a range):", USUAL_HEROES, "words"),
      ...inGroup("Rules:", GAME_FLAGS),
      ...RULE_FLAGS,
      ...PAGE_FLAGS,
    },
    examples: [["sim handout examples/ambush.yaml --game darkpower --open", "a sheet for that encounter's heroes"]],
    run: async ({ given, path }) => (await import("./table-commands.ts")).runHandout(given, path),
  },
  rules: {
    about: "List every ruleset key, tell the rules in sentences, or write a ruleset to edit",
    operands: onePath("[encounter or scenario file]"),
    flags: {
      init: { about: "write a commented ruleset to this new file" },
      prose: { about: "print the rules as now set in plain sentences, for a forum post", takes: "switch" },
      ...GAME_FLAGS,
      ...RULE_FLAGS,
      ...JSON_FLAGS,
    },
    examples: [
      ["sim rules --init my-rules.yaml", "start a ruleset of your own"],
      ["sim rules --prose --set blast.refundCap=10", "the rules, with the change marked"],
    ],
    run: async ({ given, path }) => (await import("./rules-command.ts")).runRules(given, path),
  },
  trace: {
    about: "Tell one run die by die",
    operands: ANY_SCENARIO,
    flags: {
      find: { about: "look for a run in which this metric is not 0" },
      faces: { about: "dice rolled at the table, in order, such as 10,10,3,4", takes: "words" },
      run: { about: "which run of the seed to tell; 1 by default" },
      ...PLAY_FLAGS,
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
    operands: ANY_SCENARIO,
    flags: { variant: { about: "a ruleset file or KEY=VALUE; give one or more", takes: "words" }, ...RUN_FLAGS },
    examples: [
      ["sim compare fight --dark-ego 10 --variant blast.refundCap=10 blast.tierCost=15", "two fixes side by side"],
    ],
    run: playing("runCompare"),
  },
  sensitivity: {
    about: "Rank the ruleset's keys by how far each moves a metric",
    operands: ANY_SCENARIO,
    flags: { metric: { about: "the metric to watch; the headline by default" }, ...RUN_FLAGS },
    examples: [["sim sensitivity sleep --metric asleep", "which open questions matter to Sleep"]],
    run: playing("runSensitivity"),
  },
  audit: {
    about: "Find what is broken in the rules: the blast unless you name another audit; exit 1 if a goal is missed",
    operands: AUDIT_OR_GOALS,
    flags: { init: { about: "write the audit's goals to this new file, to edit" }, ...GOAL_FLAGS },
    examples: [
      ["sim audit --open", "audit the blast as written"],
      ["sim audit call --set check.catastropheLead=5 check.secondChance=true", "audit a gentler call"],
      ["sim audit --rules examples/blast-rules.yaml --level 1,2", "audit a fix, for heroes of two levels"],
    ],
    run: judging("audit"),
  },
  check: {
    about: "Hold the rules against a file of goals; exit 1 if one is missed",
    operands: onePath("<goals>", "goals file"),
    flags: GOAL_FLAGS,
    examples: [
      ["sim check examples/blast-goals.yaml --rules examples/blast-rules.yaml", "do these rules meet the goals?"],
    ],
    run: judging("check"),
  },
  tune: {
    about: "Find the smallest change of the rules that meets the audit's goals, or those of a file",
    operands: AUDIT_OR_GOALS,
    flags: { save: { about: "write the winning ruleset to this file" }, ...GOAL_FLAGS },
    examples: [
      ["sim tune --save tuned.yaml", "find a fix for the blast, and keep it"],
      ["sim tune darkcity", "find one for Dark City"],
      ["sim tune examples/blast-goals.yaml", "find one for your own goals"],
    ],
    run: judging("tune"),
  },
  run: {
    about: "Run a mechanic or a program that you wrote",
    operands: SCENARIO_FILE,
    flags: RUN_FLAGS,
    examples: [["sim run examples/move.dice --stat 2", "its inputs become flags"]],
    run: playing("runScenario"),
  },
};
