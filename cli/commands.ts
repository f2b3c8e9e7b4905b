import { existsSync } from "node:fs";
import type { RunOptions } from "../analysis/request.ts";
import { subjectOf } from "../analysis/runs/job.ts";
import { simulate } from "../analysis/runs/simulate.ts";
import { MOST_CELLS_IN_A_REPORT, selectedIn } from "../reports/report.ts";
import { axesOf, sizeOf } from "../sim/engine/grid.ts";
import { blaming } from "../sim/errors.ts";
import { keysWith } from "../sim/games.ts";
import { AIM, type Inputs, type Scenario } from "../sim/scenario.ts";
import { isProgram, pathOf } from "../sim/source.ts";
import { namedVariant, parseAssignments, splitAssignments } from "./assignments.ts";
import { deliver, destinationsOf } from "./deliver.ts";
import { print, printJson } from "./files.ts";
import { withFirstAnswer } from "./first-answer.ts";
import type { Given } from "./flags.ts";
import { rejoined } from "./operands.ts";
import { endProgress } from "./progress.ts";
import { commonOptions, contextOf, gridRequest, readRules, runOptions } from "./request.ts";
import { interruptibly } from "./signals.ts";
import { collectSooner } from "./threads/own-process.ts";

// Each command reads its flags, calls the library and prints. Those used less often load their part when they run.

/** A user's rule never runs in a page, so up to this many cells bring their distributions with them. */
const MOST_CELLS_WITH_HISTOGRAMS = 500;

/** The cell that `--select` names, checked before the run. */
function selection(given: Given, scenario: Scenario, options: RunOptions): Inputs | undefined {
  const texts = given.all("select");
  if (texts.length === 0) return undefined;
  const axes = axesOf(scenario, options, keysWith(scenario));
  const pairs = texts.flatMap((text) => splitAssignments("--select", text, axes, "level=2"));
  return blaming("--select", () => selectedIn(scenario, axes, Object.fromEntries(pairs)));
}

export async function runScenario(given: Given, scenario: Scenario): Promise<void> {
  const options = await runOptions(given, scenario);
  const axes = axesOf(scenario, options, keysWith(scenario));
  const slowToTell = !isProgram(scenario) && (AIM in axes || scenario.slowToPlay);
  const to = destinationsOf(given, scenario.name, { reads: [pathOf(scenario)], slowToTell });
  const cells = sizeOf(axes);
  if (cells > MOST_CELLS_IN_A_REPORT) collectSooner();
  if (isProgram(scenario) && !to.json && cells <= MOST_CELLS_WITH_HISTOGRAMS) options.distributions = true;
  to.select = selection(given, scenario, options);
  const context = { ...contextOf(given), toBeTold: to.findings || to.out !== undefined };
  const result = await withFirstAnswer(scenario, (onSimulated) =>
    simulate({ command: "simulate", ...subjectOf(scenario), ...options }, { ...context, onSimulated }),
  );
  await deliver(result, to);
}

export async function runCompare(given: Given, scenario: Scenario): Promise<void> {
  const { compare } = await import("../analysis/runs/compare.ts");
  const keys = keysWith(scenario);
  const isFile = (name: string): boolean => !name.includes("=") || existsSync(name);
  const names = rejoined(given.words("variant"));
  const to = destinationsOf(given, `compare-${scenario.name}`, {
    reads: [pathOf(scenario), ...names.filter(isFile)],
  });
  const variants = await Promise.all(
    names.map(async (text) => {
      if (isFile(text)) return { name: text, rules: await readRules(text, keys) };
      const [name, assignments] = namedVariant(text, keys);
      return { name, rules: parseAssignments("--variant", [assignments], keys) };
    }),
  );
  const options = { ...(await runOptions(given, scenario)), variants };
  to.select = selection(given, scenario, options);
  await deliver(await compare({ command: "compare", ...subjectOf(scenario), ...options }, contextOf(given)), to);
}

export async function runSensitivity(given: Given, scenario: Scenario): Promise<void> {
  const { sensitivity } = await import("../analysis/runs/sensitivity.ts");
  const to = destinationsOf(given, `sensitivity-${scenario.name}`, { reads: [pathOf(scenario)] });
  const options = { ...(await runOptions(given, scenario)), metric: given.one("metric") };
  to.select = selection(given, scenario, options);
  await deliver(
    await sensitivity({ command: "sensitivity", ...subjectOf(scenario), ...options }, contextOf(given)),
    to,
    ["ranking"],
  );
}

export async function runTrace(given: Given, scenario: Scenario): Promise<void> {
  const [{ trace }, { traceText }] = await Promise.all([
    import("../analysis/runs/trace.ts"),
    import("../reports/terminal.ts"),
  ]);
  const options = {
    ...(await commonOptions(given, keysWith(scenario))),
    ...gridRequest(given, scenario),
    run: given.one("run"),
    find: given.one("find"),
    faces: given.one("faces"),
  };
  const told = await interruptibly(() =>
    trace({ command: "trace", ...subjectOf(scenario), ...options }, contextOf(given)),
  );
  endProgress();
  await (given.on("json") ? printJson(told) : print([`${traceText(scenario, told)}\n`]));
}
