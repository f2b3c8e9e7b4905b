import { VERSION } from "../analysis/plan.ts";
import { InputError } from "../sim/errors.ts";
import { findScenario, isScenarioFile } from "../sim/files/find-scenario.ts";
import type { Scenario } from "../sim/scenario.ts";
import { scenarios } from "../sim/scenarios/index.ts";
import { findName, flagOf, matchName, quoted } from "../sim/values/names.ts";
import { type Command, commands, OPERANDS } from "./catalogue.ts";
import { print } from "./files.ts";
import { readFlags } from "./flags.ts";
import { inputFlags } from "./options.ts";

const COMPLETING = "--get-yargs-completions";

/** The scenario that a command line is about. It must be known first, since its inputs are flags. */
async function scenarioIn(name: string, { takes }: Command, words: string[]): Promise<Scenario | undefined> {
  if (takes === "itself") return scenarios[name];
  if (takes !== "scenario" && takes !== "file") return undefined;
  const named = (word: string): boolean =>
    !word.startsWith("-") && (isScenarioFile(word) || findName(word, Object.keys(scenarios)) !== undefined);
  const operand = words[0]?.startsWith("-") ? words.find(named) : words[0];
  if (operand !== undefined && takes === "file" && !isScenarioFile(operand))
    throw new InputError(`${quoted(operand)} is not a scenario file, whose name ends in .mjs.`);
  return operand === undefined ? undefined : findScenario(operand);
}

/** Answers the script that `sim completion` prints. With no answer, the shell offers file names. */
function completions([, first = "", ...rest]: string[]): string[] {
  const command: Command | undefined = Object.hasOwn(commands, first) ? commands[first] : undefined;
  const word = rest.at(-1) ?? first;
  const scenario = [first, ...rest].find((earlier) => Object.hasOwn(scenarios, earlier));
  const choices = (): string[] => {
    if (!command || rest.length === 0) return [...Object.keys(commands), "completion"];
    if (word.startsWith("-"))
      return [
        ...Object.keys({ ...(scenario && inputFlags(scenarios[scenario], {})), ...command.flags }).map(flagOf),
        "--help",
      ];
    if (["--set", "--sweep", "--variant"].includes(rest.at(-2) ?? ""))
      return Object.keys(scenario ? scenarios[scenario].keys : {});
    return command.takes === "scenario" && rest.length === 1 ? Object.keys(scenarios) : [];
  };
  return choices().filter((choice) => choice.startsWith(word));
}

async function printHelp(text: (help: typeof import("./help.ts")) => Promise<string>): Promise<void> {
  await print([`${await text(await import("./help.ts"))}\n`]);
}

export async function main(typed: string[]): Promise<void> {
  if (typed[0] === COMPLETING) return print(completions(typed.slice(1)).map((choice) => `${choice}\n`));
  if (typed.includes("--version") || typed[0] === "-v") return print([`${VERSION}\n`]);
  const asksHelp = (word: string): boolean => /^(--help|-h|\/\?)$/.test(word);
  const help = typed.length === 0 || typed[0] === "help" || typed.some(asksHelp);
  const [first, ...words] = typed.filter((word, i) => !asksHelp(word) && !(i === 0 && word === "help"));
  if (first === undefined) return printHelp(({ overviewHelp }) => overviewHelp());
  if (first === "completion") return printHelp(({ completionScript }) => completionScript());
  if (first.startsWith("-"))
    throw new InputError(`Put the command before ${quoted(first)}, as in \`sim darkpower --runs 1e7\`.`);

  const name = matchName(
    first,
    Object.keys(commands),
    "command",
    isScenarioFile(first) ? "To run a scenario file, put `run` before it." : "`sim --help` lists them.",
  );
  const command = commands[name];
  const scenario = await scenarioIn(name, command, words);
  const flags = { ...(scenario && inputFlags(scenario, command.flags)), ...command.flags };
  if (help) return printHelp(({ commandHelp }) => commandHelp(name, flags, scenario));

  const missing = new InputError(
    `Name the ${command.takes === "goals" ? "goals file" : OPERANDS[command.takes]}, as in \`${command.examples[0][0]}\`.`,
  );
  if (!scenario && (command.takes === "scenario" || command.takes === "file")) throw missing;
  const { operands, given } = readFlags(words, flags, `sim ${name}`);
  const wanted = OPERANDS[command.takes] ? 1 : 0;
  if (operands.length < wanted) throw missing;
  if (operands.length > wanted)
    throw new InputError(
      `${quoted(operands[wanted])} belongs to no flag. Write a list with commas, as in --ego 6,9,12.`,
    );
  if ("run" in command) await command.run(given, operands[0]);
  else if (scenario) await command.play(given, scenario);
}
