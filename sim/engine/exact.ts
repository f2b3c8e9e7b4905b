import { ordered, type Spread } from "../dice/spread.ts";
import { TooBigToSolve } from "../errors.ts";
import { weigh, weightedValues } from "../metric.ts";
import { countersOf, metricsFor, type Scenario } from "../scenario.ts";
import { isProgram } from "../source.ts";
import { samplerFor } from "./sampler.ts";
import type { Ledger } from "./solver/flow.ts";
import { solve, USUAL_LIMITS } from "./solver/solve.ts";
import { playing, settingsOf, type Trial } from "./trial.ts";

/** Dropping more than this could break the promise that exact values are right to 1e-9. */
const MOST_DROPPED = 1e-11;

export interface Solved {
  exact: Record<string, number | null>;
  /** The odds of each value of each mean, where asked for and within reach. */
  spreads: Record<string, Spread>;
  dropped?: number;
  /** Why there are no exact values. */
  unsolved?: string;
}

/** A rule that uses luck or memory of its own would get exact values that are simply wrong. */
function refuseImpure(scenario: Scenario, { inputs, rules }: Trial): void {
  const piece = { trial: { inputs, rules, against: rules }, from: 0, to: 64 };
  const { tally } = samplerFor(scenario, "tables")(piece, 0);
  playing(scenario, inputs, () => {
    if (tally.some((parts) => parts.length > 1)) {
      throw new Error(
        "the same dice gave two different results. A rule may use no Math.random, and may change nothing outside its run",
      );
    }
  });
}

function attempt(solving: () => Ledger): Ledger | string {
  try {
    const solution = solving();
    return solution.dropped > MOST_DROPPED ? "too much of its chance lies on very unlikely paths" : solution;
  } catch (error) {
    if (error instanceof TooBigToSolve) return error.message;
    throw error;
  }
}

/** The exact value of each metric in a trial, and their distributions if asked for. */
export function solveTrial(
  scenario: Scenario,
  trial: Trial,
  distributions: boolean,
  workLimit = USUAL_LIMITS.workLimit,
): Solved {
  const { inputs, rules } = trial;
  if (isProgram(scenario)) refuseImpure(scenario, trial);
  return playing(scenario, inputs, () => {
    const settings = settingsOf(scenario, inputs, rules);
    const question = {
      counters: countersOf(scenario),
      stateLimit: scenario.mostStates ?? USUAL_LIMITS.stateLimit,
      workLimit,
    };
    const following = (follow?: number): Ledger | string =>
      attempt(() => solve((dice) => scenario.rule(dice, settings), { ...question, follow }));
    const solution = following();
    if (typeof solution === "string") return { exact: {}, spreads: {}, unsolved: solution };

    const solved: Solved = { exact: {}, spreads: {}, dropped: solution.dropped };
    for (const [name, metric] of metricsFor(scenario, inputs)) {
      const { sum, weight } =
        metric.counter === undefined
          ? weigh(metric, solution.ends, inputs)
          : { sum: solution.totals[metric.counter], weight: 1 };
      // The last digits are rounding dust, which would turn a cost of 10 into 9.999999999999998.
      solved.exact[name] = weight > 0 ? Number((sum / weight).toPrecision(12)) : null;
      if (!distributions || metric.kind === "chance") continue;
      const fact = metric.counter === undefined ? solution : following(metric.counter);
      if (typeof fact === "string") continue;
      const { values, weights } = ordered(weightedValues(metric, fact.ends, inputs));
      solved.spreads[name] = { values, weights: weights.map((chance) => chance / weight) };
    }
    return solved;
  });
}
