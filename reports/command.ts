import type { GoalsRequest } from "../analysis/goals/request.ts";
import { EXACT_SEED, type RunRequest } from "../analysis/request.ts";
import { isEncounterFile, isScenarioFile } from "../sim/files/file-kinds.ts";
import { formats } from "../sim/games.ts";
import { advice, code, joined, type Message } from "../sim/message.ts";
import roll from "../sim/roll-scenario.ts";
import type { Keys, Rules } from "../sim/rules/key.ts";
import { changedFrom, defaultsOf, flatten, type RuleChanges, type Ruleset } from "../sim/rules/ruleset.ts";
import { show } from "../sim/values/kinds.ts";
import { parseValues, type Values } from "../sim/values/lists.ts";
import { flagOf, fold, listed } from "../sim/values/names.ts";
import { ruleWords } from "./format.ts";

/** A word that bash, zsh, PowerShell and cmd all pass on unchanged. PowerShell would part a bare word at its commas. */
export function shellWord(word: string): string {
  if (/^(?!=)[\p{L}\p{N}_.:=+/%-]+$/u.test(word)) return word;
  // Only a space stops bash from looking a ! up in its history, and dice may be spaced as one likes.
  const spaced = /d[\d%F]\S*!/.test(word) && !isScenarioFile(word) ? word.replaceAll(/!(?![ =])/g, "! ") : word;
  // Nothing suits every shell for these. Single quotes suit all but cmd.
  return /["$`“”„]|!(?![ =])|\\(?!\w)/.test(spaced) ? `'${word.replaceAll("'", `'"'"'`)}'` : `"${spaced}"`;
}

export const commandLine = (words: (string | number)[], launcher: readonly string[] = ["sim"]): string =>
  [...launcher, ...words].map((word) => shellWord(String(word))).join(" ");

export const assignments = (changes: Rules): string[] =>
  Object.entries(changes).map(([key, value]) => `${key}=${show(value)}`);

export const setFlags = (changes: Rules): string[] =>
  assignments(changes).flatMap((assignment) => ["--set", assignment]);

/** These changes as flags or, in the studio, as rules. It follows "with". */
export const settingAdvice = (keys: Keys, changes: Rules): Message =>
  advice(
    joined(
      assignments(changes).map((assignment) => code(`--set ${shellWord(assignment)}`)),
      " ",
    ),
    listed(Object.entries(changes).map(([key, value]) => ruleWords(keys, key, value))),
  );

export const changesIn = (keys: Keys, ruleset: Ruleset): Rules => changedFrom(defaultsOf(keys), flatten(ruleset));

/** A file's name, kept from being taken for a flag. */
export const operand = (path: string): string => path.replace(/^-/, "./-");

const typed = (values: Values): string => [values].flat().map(show).join(", ");

/** A flag for each option that is given. After a space, a value such as -1 or true might be taken for something else. */
const flags = (options: Readonly<Record<string, Values | undefined>>): string[] =>
  Object.entries(options).flatMap(([name, values]) => {
    if (values === undefined) return [];
    const text = typed(values);
    return /^(-|true|false)/.test(text) ? [`${flagOf(name)}=${text}`] : [flagOf(name), text];
  });

const switches = (options: Record<string, boolean | undefined>): string[] =>
  Object.keys(options).flatMap((name) => (options[name] ? flagOf(name) : []));

export const pairFlags = (flag: string, pairs: Readonly<Record<string, Values | undefined>> = {}): string[] =>
  Object.entries(pairs).flatMap(([name, values]) => (values === undefined ? [] : [flag, `${name}=${typed(values)}`]));

/** A variant goes by what was typed for it, or else has its name put before its changes. */
function variantWord({ name, rules }: { name: string; rules: RuleChanges }): string {
  const changes = flatten(rules);
  const text = assignments(changes).join(",");
  if (!name.includes("=")) return text ? `${operand(name)}: ${text}` : name;
  return Object.keys(changes).every((key) => fold(name).includes(fold(key))) ? name : text;
}

function subjectWords({ command, scenario, file }: RunRequest): string[] {
  if (file !== undefined) return [...(command === "simulate" ? [] : [command]), scenario, operand(file)];
  if (command !== "simulate") return [command, operand(scenario)];
  return isScenarioFile(scenario)
    ? [isEncounterFile(scenario) ? Object.keys(formats)[0] : "run", operand(scenario)]
    : [scenario];
}

/** The words after `sim` that make a request. */
export function wordsOf(request: RunRequest): string[] {
  const { scenario, preset, play, aim, sweep, runs, runsPerCell, precision, exact, skipExact, seed, dice } = request;
  // The dice of `sim roll` are its operands. In brackets, one that starts with a minus is not taken for a flag.
  const { dice: rolls, ...others } = request.inputs ?? {};
  const isRoll = scenario === roll.name;
  const operands = isRoll && rolls !== undefined ? parseValues(roll.inputs.dice.kind, rolls) : [];
  return [
    ...subjectWords(request),
    ...operands.map((each) => show(each).replace(/^-.*/, "($&)")),
    ...flags({ preset, ...(isRoll ? others : request.inputs), play, aim }),
    ...pairFlags("--sweep", sweep),
    ...(request.command === "sensitivity" ? flags({ metric: request.metric }) : []),
    ...(request.command === "compare" ? request.variants.flatMap((each) => ["--variant", variantWord(each)]) : []),
    ...flags({ precision, runs, runsPerCell }),
    ...switches({ exact, skipExact, distributions: request.distributions }),
    ...flags({ dice: dice === "faces" ? dice : undefined, seed: exact && seed === EXACT_SEED ? undefined : seed }),
    ...setFlags(flatten(request.rules ?? {})),
  ];
}

export const goalWords = ({
  command,
  audit,
  goals,
  goalsOf = {},
  across = {},
  runsPerCell,
  dice,
  seed,
  rules = {},
}: GoalsRequest): string[] => [
  command,
  ...(audit === undefined ? [] : [audit]),
  ...(goals === undefined ? [] : [operand(goals)]),
  ...assignments(goalsOf),
  ...flags({ ...across, runsPerCell, dice: dice === "faces" ? dice : undefined, seed }),
  ...setFlags(flatten(rules)),
];
