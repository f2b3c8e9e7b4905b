import yargs, { type Argv } from "yargs";
import type { Scenario } from "../sim/scenario.ts";
import { scenarios } from "../sim/scenarios/index.ts";
import { flagOf, listed } from "../sim/values/names.ts";
import { type Command, commands, OPERANDS } from "./catalogue.ts";
import { terminalWidth } from "./deliver.ts";
import type { FlagSet } from "./flags.ts";

// yargs takes longer to load than a small run takes, so only help and completion load this file.

const program = (): Argv =>
  yargs().scriptName("sim").locale("en").wrap(terminalWidth()).help(false).version(false).exitProcess(false);

const usageOf = (name: string, { takes }: Command): string => `${name}${OPERANDS[takes] && ` <${OPERANDS[takes]}>`}`;

function overview(): Argv {
  const help = program().usage(
    "sim <command> [options]\n\nExact and simulated odds for the Dark Power and Dark City house rules.",
  );
  for (const [name, command] of Object.entries(commands)) help.command(usageOf(name, command), command.about);
  return help
    .completion("completion", "Print a script that completes sim's words in bash or zsh")
    .example("sim darkpower --runs 1e7", "how likely is a call to destroy a city?")
    .example("sim fight --set blast.refundCap=10", "change a rule and see what it did")
    .epilogue("sim <command> --help shows a command's inputs, defaults and examples; sim --version, the version.");
}

export const overviewHelp = (): Promise<string> => overview().getHelp();

export const completionScript = (): Promise<string> =>
  new Promise((resolve) => void overview().parse(["completion"], {}, (_error, _parsed, script) => resolve(script)));

export function commandHelp(name: string, flags: FlagSet, scenario?: Scenario): Promise<string> {
  const command = commands[name];
  const help = program().usage(`sim ${usageOf(name, command)} [options]\n\n${command.about}.`);
  for (const [flag, { about, group }] of Object.entries(flags))
    help.option(flagOf(flag).slice(2), { describe: about, group });
  for (const [example, meaning] of command.examples) help.example(example, meaning);
  if (scenario) help.epilogue(`Metrics: ${listed(Object.keys(scenario.metrics))}.`);
  else if (command.takes === "scenario")
    help.epilogue(
      `Scenarios: ${Object.keys(scenarios).join(", ")}, or a file of your own. Name one to see its inputs.`,
    );
  return help.getHelp();
}
