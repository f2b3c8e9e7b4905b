import yargs, { type Arguments, type Argv } from "yargs";
import { Parser } from "yargs/helpers";
import { blaming, InputError } from "../sim/errors.ts";
import { findScenario, isEncounterFile, isScenarioFile } from "../sim/files/find-scenario.ts";
import { formats, games, scenarios } from "../sim/games.ts";
import type { Scenario } from "../sim/scenario.ts";
import { isUsersOwn } from "../sim/source.ts";
import { parseValue } from "../sim/values/kinds.ts";
import { findName, flagOf, fold, listed, matchName, printable, quoted, suggestion } from "../sim/values/names.ts";
import { type Command, commands } from "./catalogue.ts";
import { print, terminalWidth } from "./files.ts";
import { type FlagSet, Given, optionsOf } from "./flags.ts";
import { nodeHost } from "./host.ts";
import { ANY_SCENARIO } from "./operands.ts";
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

const SCENARIOS = Object.keys({ ...scenarios, ...formats });

const COMPLETING = "get-yargs-completions";

/** A flag, as opposed to -1 or -d6. yargs takes one that it does not know for a value. */
const FLAG = /^(--|-(?=[a-z]+(?:[-=]|$))(?!df$))[^=]+/i;

/** A command line's command, with the scenario that it is about and so with every flag that it may have. */
interface Invocation {
  name: string;
  command: Command;
  /** Whether a flag comes before the operands. */
  operandsToCome: boolean;
  scenarioName?: string;
  file?: string;
  scenario?: Scenario;
  flags: FlagSet;
}

/** The scenario must be known before the rest is parsed, since its inputs are flags. */
async function invocationOf(name: string, words: string[]): Promise<Invocation> {
  const command = commands[name];
  const firstFlag = words.findIndex((word) => FLAG.test(word));
  const switches = Object.keys(command.flags).filter((flag) => command.flags[flag].takes === "switch");
  const loose = Parser(firstFlag > 0 ? words.slice(0, firstFlag) : words, {
    boolean: [...switches, "help"],
    configuration: { "parse-positional-numbers": false, "short-option-groups": false },
  })._.map(String);
  const operands = firstFlag === 0 ? loose.filter(command.operands.likely) : loose;
  const operandsToCome = firstFlag === 0 && operands.length > 0;
  const { scenario: scenarioName, file, inputs } = command.operands.read(operands);
  const scenario = scenarioName === undefined ? undefined : await findScenario(scenarioName, nodeHost, file);
  const flags = { ...(scenario && inputFlags(scenario, command.flags, inputs)), ...command.flags };
  return { name, command, operandsToCome, scenarioName, file, scenario, flags };
}

const metricLines = ({ metrics }: Scenario): string =>
  Object.entries(metrics)
    .map(([name, { kind, label, needs }]) => {
      const meaning = `the ${kind === "chance" ? "chance of" : "mean"} ${label}`;
      return `  ${name}: ${meaning}${needs ? `, with ${flagOf(needs)}` : ""}`;
    })
    .join("\n");

function describe(parser: Argv, { name, command, scenario }: Invocation): void {
  parser.usage(`sim ${name} ${`${command.operands.usage} [options]`.trim()}\n\n${command.about}.`);
  // The examples and the risk belong to the games, of which a user's program may know nothing.
  const own = scenario !== undefined && isUsersOwn(scenario);
  if (own) parser.hide("risk");
  else for (const [example, meaning] of command.examples) parser.example(example, meaning);
  if (scenario) parser.epilogue(`Metrics (the first is the headline):\n${metricLines(scenario)}`);
  if (scenario?.aims) parser.epilogue(`Aims of best play: ${listed(Object.keys(scenario.aims), "or")}.`);
  if (!scenario && command.operands === ANY_SCENARIO)
    parser.epilogue(`Scenarios: ${SCENARIOS.join(", ")}, or a file of your own. Name one to see its inputs.`);
}

async function perform(
  { name, command, scenarioName, file, scenario, flags }: Invocation,
  parsed: Arguments,
): Promise<void> {
  const loose = parsed._.slice(1).map(String);
  const [unknown] = [
    ...loose,
    ...Object.keys(flags).flatMap((flag) => [parsed[flagOf(flag).slice(2)] ?? []].flat(2).map(String)),
  ].flatMap((word) => FLAG.exec(word)?.[0] ?? []);
  const refused = findName(unknown ?? "", Object.keys(scenario?.refused ?? {}));
  if (refused) throw new InputError(scenario?.refused?.[refused] ?? "", flagOf(refused));
  if (unknown)
    throw new InputError(
      `${unknown} is not a flag of \`sim ${name}\`.${suggestion(unknown, Object.keys(flags).map(flagOf))} \`sim ${name} --help\` lists them.`,
    );
  const operands = [...loose, ...[parsed["--"] ?? []].flat().map(String)];
  const said = command.operands.read(operands);
  if (command.operands.needs && operands.length === 0)
    throw new InputError(`Name the ${command.operands.needs}, as in \`${command.examples[0][0]}\`.`);
  if (said.spare.length > 0)
    throw new InputError(`${quoted(said.spare[0])} belongs to no flag. Put quotes round a value that has spaces.`);
  // These have no flag, so a message must not name one.
  for (const [input, words = []] of Object.entries(said.inputs ?? {}))
    for (const word of words) if (scenario) blaming(input, () => parseValue(scenario.inputs[input].kind, word));
  await command.run({
    given: new Given(flags, parsed, said.inputs),
    path: said.path,
    paths: said.paths,
    // The file of `sim trace encounter` may come after flags.
    scenario:
      said.scenario === undefined || (said.scenario === scenarioName && said.file === file)
        ? scenario
        : await findScenario(said.scenario, nodeHost, said.file),
  });
}

/** yargs objects to a flag with too few words or too many, and names it last. */
function reworded(message: string, invocation: Invocation | undefined): InputError {
  const name = findName(message.split(": ").at(-1) ?? "", Object.keys(invocation?.flags ?? {}));
  if (!invocation || !name) return new InputError(message);
  const { takes, about } = invocation.flags[name];
  const problem =
    takes === "switch"
      ? `takes a value only after the ${invocation.command.operands.needs ?? "words that belong to no flag"}`
      : `needs a value: ${about}`;
  return new InputError(`${flagOf(name)} ${problem}.`);
}

function refuseCommand(first: string): void {
  if (first.startsWith("-"))
    throw new InputError(`Put the command before ${quoted(first)}, as in \`sim darkpower --runs 1e7\`.`);
  const help = isScenarioFile(first)
    ? `To run that file, put \`${isEncounterFile(first) ? "encounter" : "run"}\` before it.`
    : "`sim --help` lists them.";
  matchName(first, Object.keys(commands), "command", help);
}

/** What yargs cannot know to offer: a scenario's name, or a ruleset key. */
function ownCompletions({ command, scenario }: Invocation, words: string[]): string[] | undefined {
  if (["--set", "--sweep", "--variant"].includes(words.at(-2) ?? "")) return Object.keys(scenario?.keys ?? {});
  if (words.at(-1)?.startsWith("-")) return undefined;
  // With nothing offered, the shell offers file names.
  return command.operands === ANY_SCENARIO && words.length === 1 ? SCENARIOS : [];
}

/** Word processors make one long dash of two short ones, and Windows asks for help with `/?`. */
const plainWord = (word: string): string => (word === "/?" ? "--help" : word.replace(/^[–—]-?(?=[a-z])/i, "--"));

export async function runProgram(typed: string[]): Promise<void> {
  const plain = typed.map(plainWord);
  const words = plain.length === 0 || plain[0] === "help" ? [...plain.slice(1), "--help"] : plain;
  const completing = words[0] === `--${COMPLETING}`;
  const [first = "", ...rest] = words.slice(completing ? 2 : 0);
  let invocation: Invocation | undefined;

  const program = yargs()
    .scriptName("sim")
    .detectLocale(false)
    .wrap(terminalWidth())
    .parserConfiguration(PARSING)
    .usage(
      `sim <command> [options]\n\nExact and simulated odds for the ${listed(games.map(({ title }) => title))} house rules.`,
    )
    .version(nodeHost.version)
    .alias({ help: "h", version: "v" })
    .option(COMPLETING, { type: "string", hidden: true })
    .usageConfiguration({ "hide-types": true })
    .example("sim darkpower --runs 1e7", "how likely is a call to destroy a city?")
    .example("sim audit", "what is broken in the blast?")
    .example("sim fight --set blast.refundCap=10", "change a rule and see what it did")
    .epilogue("sim <command> --help shows a command's inputs, defaults and examples.")
    .fail(false);

  for (const [name, { about }] of Object.entries(commands)) {
    program.command(
      fold(first) === name && first !== name ? [name, first] : name,
      about,
      async (parser: Argv, helping?: boolean) => {
        // A word that is still being typed names no scenario yet.
        invocation = await invocationOf(name, completing ? rest.slice(0, -1) : rest);
        parser.options(optionsOf(invocation.flags, completing ? [] : rest, invocation.operandsToCome));
        if (helping) describe(parser, invocation);
        // yargs lays out a command's help whenever it runs, and that would take longer than a small job.
        else if (!completing) {
          parser.usage("").wrap(null);
          for (const key of [...Object.keys(invocation.flags), "help", "version"]) parser.hide(flagOf(key).slice(2));
        }
      },
      (parsed) => invocation && perform(invocation, parsed),
    );
  }

  program.completion(
    "completion",
    "Print a script that completes sim's words in bash or zsh",
    (_word: string, _parsed: unknown, usual: () => void, done: (choices: string[]) => void) => {
      const own = invocation && rest.length > 0 ? ownCompletions(invocation, rest) : undefined;
      if (own) done(own);
      else usual();
    },
  );

  let output = "";
  try {
    await program.parseAsync(words, {}, (_error, _parsed, text) => void (output = text));
  } catch (error) {
    throw error instanceof Error && error.name === "YError" ? reworded(error.message, invocation) : error;
  }
  if (output) await print([`${completing ? output : printable(output)}\n`]);
  else if (!invocation && !completing) refuseCommand(first);
}
