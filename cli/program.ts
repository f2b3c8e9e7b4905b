import yargs, { type Arguments, type Argv } from "yargs";
import { Parser } from "yargs/helpers";
import { VERSION } from "../analysis/version.ts";
import { InputError } from "../sim/errors.ts";
import { findScenario, isScenarioFile } from "../sim/files/find-scenario.ts";
import type { Scenario } from "../sim/scenario.ts";
import { scenarios } from "../sim/scenarios/index.ts";
import { findName, flagOf, fold, listed, matchName, quoted, suggestion } from "../sim/values/names.ts";
import { type Command, commands } from "./catalogue.ts";
import { print, terminalWidth } from "./files.ts";
import { type FlagSet, Given, optionsOf } from "./flags.ts";
import { inputFlags } from "./options.ts";

declare module "yargs" {
  // The published types are a version behind.
  // oxlint-disable-next-line no-unused-vars, no-shadow
  interface Argv<T> {
    usageConfiguration(configuration: { "hide-types": boolean }): this;
  }
}

const PARSING = {
  // The library reads 10k, 50% and 1..20, so every value stays text.
  "parse-numbers": false,
  "parse-positional-numbers": false,
  "camel-case-expansion": false,
  "dot-notation": false,
  "flatten-duplicate-arrays": false,
  "populate--": true,
  // Together these make -1d6 and -2..2 values, not bundles of short flags.
  "short-option-groups": false,
  "unknown-options-as-args": true,
};

const COMPLETING = "get-yargs-completions";

/** What yargs takes for a value although it has dashes: a flag that it does not know. */
const UNKNOWN_FLAG = /^(--|-(?=[a-z]+(?:[-=]|$))(?!df$))[^=]+/i;

/** A command line's command, with the scenario that it is about and so with every flag that it may have. */
interface Call {
  name: string;
  command: Command;
  scenario?: Scenario;
  flags: FlagSet;
}

/** The scenario must be known before the rest is parsed, since its inputs are flags. */
async function callOf(name: string, words: string[]): Promise<Call> {
  const command = commands[name];
  const switches = Object.keys(command.flags).filter((flag) => command.flags[flag].takes === "switch");
  const [operand] = Parser(words, {
    boolean: [...switches, "help", "h"],
    configuration: { "parse-positional-numbers": false },
  })._.map(String);
  const scenarioName = command.scenario?.(operand);
  const scenario = scenarioName ? await findScenario(scenarioName) : undefined;
  return {
    name,
    command,
    scenario,
    flags: { ...(scenario && inputFlags(scenario, command.flags, command.operand?.input)), ...command.flags },
  };
}

function describe(parser: Argv, { name, command, scenario }: Call): void {
  parser.usage(`sim ${name} ${command.operand ? `${command.operand.usage} ` : ""}[options]\n\n${command.about}.`);
  for (const [example, meaning] of command.examples) parser.example(example, meaning);
  if (scenario) parser.epilogue(`Metrics: ${listed(Object.keys(scenario.metrics))}.`);
  else if (command.operand?.usage === "<scenario>")
    parser.epilogue(
      `Scenarios: ${Object.keys(scenarios).join(", ")}, or a file of your own. Name one to see its inputs.`,
    );
}

async function perform({ name, command, scenario, flags }: Call, parsed: Arguments): Promise<void> {
  const given = new Given(flags, parsed);
  const loose = parsed._.slice(1).map(String);
  const [unknown] = [...loose, ...given.words()].flatMap((word) => UNKNOWN_FLAG.exec(word)?.[0] ?? []);
  if (unknown)
    throw new InputError(
      `${unknown} is not a flag of \`sim ${name}\`.${suggestion(unknown, Object.keys(flags).map(flagOf))} \`sim ${name} --help\` lists them.`,
    );
  const operands = [...loose, ...[parsed["--"] ?? []].flat().map(String)];
  const { least = 0, most = 0, noun = "" } = command.operand ?? {};
  if (operands.length < least) throw new InputError(`Name the ${noun}, as in \`${command.examples[0][0]}\`.`);
  if (operands.length > most)
    throw new InputError(`${quoted(operands[most])} belongs to no flag. Put quotes round a value that has spaces.`);
  await command.run({ given, operands, scenario });
}

/** yargs objects to a flag with too few words or too many, and names it last. */
function reworded(message: string, call: Call | undefined): InputError {
  const name = findName(message.split(": ").at(-1) ?? "", Object.keys(call?.flags ?? {}));
  if (!call || !name) return new InputError(message);
  const { takes, about } = call.flags[name];
  const problem =
    takes === "switch" ? `takes a value only after the ${call.command.operand?.noun}` : `needs a value: ${about}`;
  return new InputError(`${flagOf(name)} ${problem}.`);
}

function refuseCommand(first: string): void {
  if (first.startsWith("-"))
    throw new InputError(`Put the command before ${quoted(first)}, as in \`sim darkpower --runs 1e7\`.`);
  const help = isScenarioFile(first) ? "To run a scenario file, put `run` before it." : "`sim --help` lists them.";
  matchName(first, Object.keys(commands), "command", help);
}

/** What yargs cannot know to offer: a scenario's name, or a ruleset key. */
function ownCompletions({ command, scenario }: Call, words: string[]): string[] | undefined {
  if (["--set", "--sweep", "--variant"].includes(words.at(-2) ?? "")) return Object.keys(scenario?.keys ?? {});
  if (words.at(-1)?.startsWith("-")) return undefined;
  // With nothing offered, the shell offers file names.
  return command.operand?.usage === "<scenario>" && words.length === 1 ? Object.keys(scenarios) : [];
}

/** Word processors make one long dash of two short ones, and Windows asks for help with `/?`. */
const plainWord = (word: string): string => (word === "/?" ? "--help" : word.replace(/^[–—]-?(?=[a-z])/i, "--"));

export async function runProgram(typed: string[]): Promise<void> {
  const plain = typed.map(plainWord);
  const words = plain.length === 0 || plain[0] === "help" ? [...plain.slice(1), "--help"] : plain;
  const completing = words[0] === `--${COMPLETING}`;
  const [first = "", ...rest] = words.slice(completing ? 2 : 0);
  let call: Call | undefined;

  const program = yargs()
    .scriptName("sim")
    .detectLocale(false)
    .wrap(terminalWidth())
    .parserConfiguration(PARSING)
    .usage("sim <command> [options]\n\nExact and simulated odds for the Dark Power and Dark City house rules.")
    .version(VERSION)
    .alias({ help: "h", version: "v" })
    .option(COMPLETING, { type: "string", hidden: true })
    .usageConfiguration({ "hide-types": true })
    .example("sim darkpower --runs 1e7", "how likely is a call to destroy a city?")
    .example("sim fight --set blast.refundCap=10", "change a rule and see what it did")
    .epilogue("sim <command> --help shows a command's inputs, defaults and examples.")
    .fail(false);

  for (const [name, { about, operand }] of Object.entries(commands)) {
    program.command(
      fold(first) === name && first !== name ? [name, first] : name,
      about,
      async (parser: Argv, helping?: boolean) => {
        // A word that is still being typed names no scenario yet.
        call = await callOf(name, completing ? rest.slice(0, -1) : rest);
        const operandsToCome = Boolean(operand?.least) && UNKNOWN_FLAG.test(rest[0] ?? "");
        parser.options(optionsOf(call.flags, completing ? [] : rest, operandsToCome));
        if (helping) describe(parser, call);
        // yargs lays out a command's help whenever it runs, and that would take longer than a small job.
        else if (!completing) for (const key of Object.keys(call.flags)) parser.hide(flagOf(key).slice(2));
      },
      (parsed) => call && perform(call, parsed),
    );
  }

  program.completion(
    "completion",
    "Print a script that completes sim's words in bash or zsh",
    (_word: string, _parsed: unknown, usual: () => void, done: (choices: string[]) => void) => {
      const own = call && rest.length > 0 ? ownCompletions(call, rest) : undefined;
      if (own) done(own);
      else usual();
    },
  );

  let output = "";
  try {
    await program.parseAsync(words, {}, (_error, _parsed, text) => void (output = text));
  } catch (error) {
    throw error instanceof Error && error.name === "YError" ? reworded(error.message, call) : error;
  }
  if (output) await print([`${output}\n`]);
  else if (!call && !completing) refuseCommand(first);
}
