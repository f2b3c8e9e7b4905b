import { ordered, type Spread } from "../sim/dice/spread.ts";
import { type Solved } from "../sim/engine/exact.ts";
import { ownCounts, type Tally } from "../sim/engine/tally.ts";
import { playing, rulesIn, type Trial } from "../sim/engine/trial.ts";
import { weigh, factOf, type Metric, weightedValues } from "../sim/metric.ts";
import { type Inputs, metricsFor, type Scenario } from "../sim/scenario.ts";
import { same } from "../sim/values/kinds.ts";
import { differenceOf } from "./differences.ts";
import { chanceInterval, meanInterval, UNKNOWN } from "./intervals.ts";
import type { Bin, Cell, Estimate, Measure } from "./result.ts";

/** What the runs of one trial showed. */
export interface Summary {
  runs: number;
  metrics: Record<string, Estimate>;
  counts: Record<string, Spread>;
  differences?: Record<string, Estimate>;
}

function estimateOf(metric: Metric, facts: Spread, inputs: Inputs): Estimate {
  if (metric.kind === "chance") {
    const { sum, weight } = weigh(metric, facts, inputs);
    return chanceInterval(sum, weight);
  }
  return meanInterval(weightedValues(metric, facts, inputs));
}

function playsAlike(scenario: Scenario, { inputs, rules, against = rules }: Trial): boolean {
  const [own, other] = [rulesIn(scenario, inputs, rules), rulesIn(scenario, inputs, against)];
  return Object.keys(scenario.keys).every((name) => same(own[name], other[name]));
}

export function summarise(
  scenario: Scenario,
  trial: Trial,
  tally: Tally,
  runs: number,
  distributions: boolean,
): Summary {
  const { inputs, against } = trial;
  const facts = tally.map(ownCounts);
  const summary: Summary = { runs, metrics: {}, counts: {} };
  const alike = against && playsAlike(scenario, trial);
  playing(scenario, inputs, () => {
    for (const [name, metric] of metricsFor(scenario, inputs)) {
      summary.metrics[name] = estimateOf(metric, facts[factOf(metric)], inputs);
      if (distributions && metric.kind === "mean")
        summary.counts[name] = ordered(weightedValues(metric, facts[factOf(metric)], inputs));
      if (!against) continue;
      const difference = differenceOf(metric, tally[factOf(metric)], inputs);
      (summary.differences ??= {})[name] =
        alike && difference.estimate === 0 ? { estimate: 0, low: 0, high: 0 } : difference;
    }
  });
  return summary;
}

export function measureOf({ estimate, low, high, tooFewRuns }: Estimate, exact: number | null): Measure {
  // Runs that never varied, or pairs that never differed, are only suspect while the true value might be another.
  const constant =
    exact !== null &&
    estimate !== null &&
    (estimate === 0 || (low !== null && low === high)) &&
    Math.abs(exact - estimate) <= 1e-9 * Math.max(1, Math.abs(exact));
  return tooFewRuns && !constant ? { estimate, low, high, exact, tooFewRuns } : { estimate, low, high, exact };
}

function binsOf(counts: Spread | undefined, odds: Spread | undefined): Bin[] {
  const bins = new Map<number, Bin>();
  odds?.values.forEach((value, i) => bins.set(value, { value, count: counts ? 0 : null, exact: odds.weights[i] }));
  counts?.values.forEach((value, i) =>
    bins.set(value, { value, count: counts.weights[i], exact: bins.get(value)?.exact ?? (odds ? 0 : null) }),
  );
  return [...bins.values()].toSorted((a, b) => a.value - b.value);
}

/** Sets what was simulated beside what was solved. Either may be missing. */
export function cellOf(
  scenario: Scenario,
  inputs: Inputs,
  summary: Summary | undefined,
  solved: Solved | undefined,
  distributions: boolean,
): Cell {
  const cell: Cell = { inputs, runs: summary?.runs ?? 0, metrics: {} };
  for (const [name, { kind }] of metricsFor(scenario, inputs)) {
    cell.metrics[name] = measureOf(summary?.metrics[name] ?? UNKNOWN, solved?.exact[name] ?? null);
    if (distributions && kind === "mean")
      (cell.distributions ??= {})[name] = binsOf(summary?.counts[name], solved?.spreads[name]);
  }
  for (const name in summary?.differences) (cell.differences ??= {})[name] = measureOf(summary.differences[name], null);
  if (solved?.unsolved) cell.unsolved = solved.unsolved;
  else if (solved) cell.dropped = solved.dropped;
  return cell;
}
