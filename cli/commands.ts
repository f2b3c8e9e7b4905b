import { existsSync } from "node:fs";
import { simulate } from "../analysis/simulate.ts";
import { axesOf, sizeOf } from "../sim/engine/grid.ts";
import { InputError } from "../sim/errors.ts";
import { writeRuleset } from "../sim/rules/ruleset-text.ts";
import {
  changedFrom,
  defaultsOf,
  flatten,
  gameKeys,
  keysWith,
  nest,
  refuseContradiction,
} from "../sim/rules/ruleset.ts";
import type { Scenario } from "../sim/scenario.ts";
import { pathOf, isProgram } from "../sim/source.ts";
import { allowed } from "../sim/values/kinds.ts";
import { deliver, destinationsOf, terminalWidth } from "./deliver.ts";
import { checkWritable, print, writeWhole } from "./files.ts";
import type { Given } from "./flags.ts";
import { commonOptions, gridRequest, parseAssignments, readRules, runOptions } from "./options.ts";

// Each command reads its flags, calls the library and prints. Those used less often load their part when they run.

/** A user's rule never runs in a page, so up to this many cells bring their distributions with them. */
const MOST_CELLS_WITH_HISTOGRAMS = 500;

const nameOf = (scenario: Scenario): string => pathOf(scenario) ?? scenario.name;
const printJson = (value: unknown): Promise<void> => print([`${JSON.stringify(value)}\n`]);

export async function runScenario(given: Given, scenario: Scenario): Promise<void> {
  const to = destinationsOf(given, scenario.name, { reads: [pathOf(scenario)] });
  const options = await runOptions(given, scenario);
  const cells = sizeOf(axesOf(scenario, options));
  if (isProgram(scenario) && !to.json && cells <= MOST_CELLS_WITH_HISTOGRAMS) options.distributions = true;
  await deliver(await simulate(nameOf(scenario), options), to, cells === 1 ? ["cell"] : []);
}

export async function runCompare(given: Given, scenario: Scenario): Promise<void> {
  const { compare } = await import("../analysis/compare.ts");
  const keys = keysWith(scenario);
  const isFile = (name: string): boolean => !name.includes("=") || existsSync(name);
  const names = given.all("variant");
  const to = destinationsOf(given, `compare-${scenario.name}`, {
    reads: [pathOf(scenario), ...names.filter(isFile)],
  });
  const variants = await Promise.all(
    names.map(async (name) => ({
      name,
      rules: isFile(name) ? await readRules(name, keys) : parseAssignments("--variant", [name], keys),
    })),
  );
  await deliver(await compare(nameOf(scenario), { ...(await runOptions(given, scenario)), variants }), to);
}

export async function runSensitivity(given: Given, scenario: Scenario): Promise<void> {
  const { sensitivity } = await import("../analysis/sensitivity.ts");
  const to = destinationsOf(given, `sensitivity-${scenario.name}`, { reads: [pathOf(scenario)] });
  await deliver(
    await sensitivity(nameOf(scenario), { ...(await runOptions(given, scenario)), metric: given.one("metric") }),
    to,
    ["ranking"],
  );
}

export async function runTrace(given: Given, scenario: Scenario): Promise<void> {
  const [{ trace }, { traceText }] = await Promise.all([
    import("../analysis/trace.ts"),
    import("../reports/terminal.ts"),
  ]);
  const options = {
    ...(await commonOptions(given, keysWith(scenario))),
    ...gridRequest(given, scenario),
    run: given.one("run"),
    find: given.one("find"),
    faces: given.one("faces"),
  };
  const told = await trace(nameOf(scenario), options);
  await (given.on("json") ? printJson(told) : print([`${traceText(scenario, told)}\n`]));
}

export async function runGoals(given: Given, path: string, command: "check" | "tune"): Promise<void> {
  const [{ readGoals }, { check }, { tune }] = await Promise.all([
    import("../sim/files/goals-file.ts"),
    import("../analysis/check.ts"),
    import("../analysis/tune.ts"),
  ]);
  const goals = await readGoals(path);
  const to = destinationsOf(given, command, {
    reads: [path, ...goals.goals.map(({ scenario }) => pathOf(scenario))],
  });
  const options = { ...(await commonOptions(given, goals.keys)), runsPerCell: given.one("runsPerCell") };
  const tuned = command === "tune" ? await tune(goals, options) : undefined;
  const result = tuned ?? (await check(goals, options));
  const save = given.one("save");
  if (save && tuned?.best)
    await writeWhole(save, [
      writeRuleset(goals.keys, changedFrom(defaultsOf(goals.keys), { ...flatten(tuned.ruleset), ...tuned.best })),
    ]);
  process.exitCode = result.met ? 0 : 1;
  await deliver(result, to, ["runners-up"]);
  if (save) console.error(tuned?.best ? `Ruleset: ${save}` : `No ruleset met the goals, so ${save} was not written.`);
}

export async function runRules(given: Given): Promise<void> {
  const { rules: changes } = await commonOptions(given, gameKeys);
  const rules = { ...defaultsOf(gameKeys), ...changes };
  refuseContradiction(rules);
  const path = given.one("init");
  if (path !== undefined) {
    if (existsSync(path))
      throw new InputError(`--init: ${path} exists already, and may hold your rules. Choose another name.`);
    checkWritable("--init", path, "file");
    await writeWhole(path, [
      /\.json$/i.test(path) ? `${JSON.stringify(nest(rules), null, 2)}\n` : writeRuleset(gameKeys, rules),
    ]);
    return console.error(`Wrote ${path}. Edit it, then pass it with --rules.`);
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
