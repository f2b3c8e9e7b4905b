import { solveTrial } from "../sim/engine/exact.ts";
import { forbidden } from "../sim/engine/grid.ts";
import { samplerFor } from "../sim/engine/sampler.ts";
import type { Trial } from "../sim/engine/trial.ts";
import type { Scenario } from "../sim/scenario.ts";
import type { Cell, Result } from "./result.ts";
import { cellOf, summarise, type Summary } from "./summary.ts";

const SHORT_SIMULATION = 4000;
const MOST_WORK = 20_000_000;

/** Only a run of thousands of steps comes near this. It then gets fewer runs, and a wider interval. */
const MOST_MS = 250;

/** The first runs of a trial, just as a run with this seed plays them. */
export function replay(
  scenario: Scenario,
  trial: Trial,
  { seed, dice }: Pick<Result, "seed" | "dice">,
  runs: number,
  distributions: boolean,
): Summary {
  const { tally, reached } = samplerFor(scenario, dice)(
    { trial, from: 0, to: runs },
    seed,
    performance.now() + MOST_MS,
  );
  return summarise(scenario, trial, tally, reached, distributions);
}

/** Works a cell out on the spot: exactly where that is quick, and otherwise by a short simulation. */
export function quickLook(scenario: Scenario, trial: Trial, seed: number, distributions = false): Cell | undefined {
  if (forbidden(scenario, trial.inputs, trial.rules)) return undefined;
  const solved = scenario.stateLimit === undefined ? solveTrial(scenario, trial, distributions, MOST_WORK) : undefined;
  const means = Object.keys(solved?.exact ?? {}).filter((name) => scenario.metrics[name].kind === "mean");
  const whole = solved && !solved.unsolved && (!distributions || means.every((name) => name in solved.spreads));
  const summary = whole
    ? undefined
    : replay(scenario, trial, { seed, dice: "tables" }, SHORT_SIMULATION, distributions);
  return cellOf(scenario, trial.inputs, summary, solved, distributions);
}
