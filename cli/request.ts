import type { Context } from "../analysis/host.ts";
import type { CommonOptions, RunOptions } from "../analysis/request.ts";
import type { GameName } from "../reports/rules/rule-book.ts";
import type { GridRequest } from "../sim/engine/grid.ts";
import { blaming } from "../sim/errors.ts";
import { games, keysWith } from "../sim/games.ts";
import type { Keys, Rules } from "../sim/rules/key.ts";
import { defaultsOf, keyName, refuseContradiction } from "../sim/rules/ruleset.ts";
import { type Outline, PRESET } from "../sim/scenario.ts";
import { choice, parseValue } from "../sim/values/kinds.ts";
import { parseAssignments, splitAssignments } from "./assignments.ts";
import type { Given } from "./flags.ts";
import { nodeHost } from "./host.ts";
import { showProgress } from "./progress.ts";

// From the flags that were given to the request that the library takes.

/** The YAML library is loaded only for those who give a file. */
export async function readRules(path: string, keys: Keys): Promise<Rules> {
  const { readRuleset } = await import("../sim/files/ruleset-file.ts");
  return readRuleset(path, keys, nodeHost);
}

export async function ruleChanges(given: Given, keys: Keys): Promise<Rules> {
  const file = given.one("rules");
  return {
    ...(file === undefined ? {} : await readRules(file, keys)),
    ...parseAssignments("--set", given.all("set"), keys),
  };
}

/** Every key, after `--rules` and `--set`. */
export async function rulesInForce(given: Given, keys: Keys): Promise<Rules> {
  const rules = { ...defaultsOf(keys), ...(await ruleChanges(given, keys)) };
  refuseContradiction(rules, keys);
  return rules;
}

export const contextOf = (given: Given): Context => ({
  host: nodeHost,
  workers: given.one("workers"),
  onProgress: showProgress,
});

export async function commonOptions(given: Given, keys: Keys): Promise<CommonOptions & { rules: Rules }> {
  return {
    rules: await ruleChanges(given, keys),
    seed: given.one("seed"),
    dice: given.one("dice"),
  };
}

/** The values of an input, as one list however often its flag was given. */
export const valuesOf = (given: Given, name: string): string | undefined =>
  given.all(name).length > 0 ? given.all(name).join(", ") : undefined;

export const gameOf = (given: Given): GameName =>
  blaming("--game", () => parseValue(choice(...games.map(({ name }) => name), "both"), given.one("game") ?? "both"));

export const gridRequest = (given: Given, scenario: Outline): GridRequest => ({
  inputs: {
    ...Object.fromEntries(Object.keys(scenario.inputs).map((name) => [name, valuesOf(given, name)])),
    ...given.operandInputs,
  },
  preset: valuesOf(given, PRESET),
  play: given.one("play"),
  aim: given.one("aim"),
});

export async function runOptions(given: Given, scenario: Outline): Promise<RunOptions> {
  const keys = keysWith(scenario);
  const sweep: Record<string, string> = {};
  for (const [typed, values] of given
    .all("sweep")
    .flatMap((text) => splitAssignments("--sweep", text, keys, "blast.refundCap=none,20,10"))) {
    const name = blaming("--sweep", () => keyName(keys, typed));
    sweep[name] = Object.hasOwn(sweep, name) ? `${sweep[name]}, ${values}` : values;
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
