import { writeRuleset } from "../sim/rules/ruleset-text.ts";
import { gameKeys, keysWith, nest } from "../sim/rules/ruleset.ts";
import { allowed } from "../sim/values/kinds.ts";
import { print, printJson, terminalWidth, writeStarter } from "./files.ts";
import type { Given } from "./flags.ts";
import { rulesInForce } from "./request.ts";

export async function runRules(given: Given): Promise<void> {
  const rules = await rulesInForce(given, gameKeys);
  const path = given.one("init");
  if (path !== undefined) {
    const text = /\.json$/i.test(path) ? `${JSON.stringify(nest(rules), null, 2)}\n` : writeRuleset(gameKeys, rules);
    return writeStarter(path, text, "pass it with --rules");
  }
  if (given.on("json")) {
    const keys = Object.entries(keysWith()).map(([key, { value, basis, kind, about }]) => ({
      key,
      value: rules[key],
      default: value,
      basis,
      choices: allowed(kind),
      meaning: about,
    }));
    return printJson({ ruleset: nest(rules), keys });
  }
  const { rulesText } = await import("../reports/terminal.ts");
  await print([`${rulesText(gameKeys, rules, terminalWidth())}\n`]);
}
