import { distance } from "fastest-levenshtein";
import { blaming, InputError } from "../sim/errors.ts";
import { findScenario } from "../sim/files/find-scenario.ts";
import { gameKeys, keysWith } from "../sim/games.ts";
import type { Rules } from "../sim/rules/key.ts";
import { writeStarterRuleset } from "../sim/rules/ruleset-text.ts";
import { defaultsOf, keyName, nest, refuseContradiction } from "../sim/rules/ruleset.ts";
import { allowed } from "../sim/values/kinds.ts";
import { fold, listed, oneLine } from "../sim/values/names.ts";
import { parseAssignments } from "./assignments.ts";
import { print, printJson, terminalWidth, writeStarter } from "./files.ts";
import type { Given } from "./flags.ts";
import { nodeHost } from "./host.ts";
import { gameOf, ruleChanges, rulesInForce } from "./request.ts";

const MOST_NAMED = 5;

/** Whether a name is in a game's group of keys, is a key without its group, or is a slip of the finger from a key. */
const isMeantForGame = (name: string): boolean =>
  Object.keys(gameKeys).some((key) => {
    const [group, own] = key.split(".");
    return name.startsWith(`${group}.`) || fold(name) === fold(own) || distance(fold(name), fold(key)) <= 2;
  });

/** A ruleset saved from an encounter's report has that encounter's keys too, which are no rules for the players. */
async function gameRulesIn(path: string): Promise<Rules> {
  const { readAnyRuleset } = await import("../sim/files/ruleset-file.ts");
  const all = readAnyRuleset(path, nodeHost);
  const others = Object.keys(all).filter((name) => !Object.hasOwn(gameKeys, name));
  for (const name of others.filter(isMeantForGame)) blaming(path, () => keyName(gameKeys, name));
  const named = others.length > MOST_NAMED ? [...others.slice(0, MOST_NAMED), "more"] : others;
  if (others.length > 0)
    console.error("%s", oneLine(`Left out of ${path}, as no rule of either game: ${listed(named)}.`));
  return Object.fromEntries(Object.entries(all).filter(([name]) => Object.hasOwn(gameKeys, name)));
}

/** The games' keys after `--rules` and `--set`. */
export async function playersRules(given: Given): Promise<Rules> {
  const path = given.one("rules");
  const rules = {
    ...defaultsOf(gameKeys),
    ...(path === undefined ? {} : await gameRulesIn(path)),
    ...parseAssignments("--set", given.all("set"), gameKeys),
  };
  refuseContradiction(rules, gameKeys);
  return rules;
}

export async function runRules(given: Given, scenario: string | undefined): Promise<void> {
  const [first, second] = [
    given.one("init") !== undefined && "--init",
    given.on("prose") && "--prose",
    given.on("json") && "--json",
  ].filter(Boolean);
  if (second) throw new InputError(`Give ${first} or ${second}, not both.`);
  if (given.one("game") !== undefined && first !== "--prose") throw new InputError("--game goes with --prose.");
  const keys = scenario === undefined ? keysWith() : keysWith(await findScenario(scenario, nodeHost));
  const rules = await (given.on("prose") && scenario === undefined ? playersRules(given) : rulesInForce(given, keys));
  if (given.on("prose")) {
    const { houseRules, proseText } = await import("../reports/rules/rule-book.ts");
    return print([`${proseText(houseRules(rules, gameOf(given)))}\n`]);
  }
  const path = given.one("init");
  if (path !== undefined) {
    const set = await ruleChanges(given, keys);
    const text = /\.json$/i.test(path) ? `${JSON.stringify(nest(set), null, 2)}\n` : writeStarterRuleset(keys, set);
    return writeStarter(path, text, ["audit", "--rules"]);
  }
  if (given.on("json")) {
    const listing = Object.entries(keys).map(([key, { value, basis, kind, label, about }]) => ({
      key,
      label,
      value: rules[key],
      default: value,
      basis,
      choices: allowed(kind),
      meaning: about,
    }));
    return printJson({ ruleset: nest(rules), keys: listing });
  }
  const { rulesText } = await import("../reports/terminal.ts");
  await print([`${rulesText(keys, rules, terminalWidth())}\n`]);
}
