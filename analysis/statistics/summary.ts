import { ordered, type Histogram } from "../../sim/dice/histogram.ts";
import { byPercent, type Dispersion, dispersionOfCounts } from "../../sim/engine/dispersion.ts";
import type { Solved } from "../../sim/engine/exact.ts";
import { weigh, weightedValues } from "../../sim/engine/metric-values.ts";
import type { Play } from "../../sim/engine/settle.ts";
import { ownCounts, type Tally } from "../../sim/engine/tally.ts";
import { playing, rulesIn, type Trial } from "../../sim/engine/trial.ts";
import { type Inputs, metricsFor, type Scenario, factOf } from "../../sim/scenario.ts";
import { same } from "../../sim/values/kinds.ts";
import type { Bin, Cell, Estimate, Measure } from "../result.ts";
import { differenceOf } from "./differences.ts";
import { chanceInterval, meanInterval, UNKNOWN } from "./intervals.ts";

/** What the runs of one trial showed. */
export interface Summary {
  runs: number;
  metrics: Record<string, Estimate>;
  dispersions: Record<string, Dispersion | undefined>;
  counts: Record<string, Histogram>;
  differences?: Record<string, Estimate>;
  play?: Play;
}

export function playsAlike(scenario: Scenario, { inputs, rules, against = rules }: Trial): boolean {
  const [own, other] = [rulesIn(scenario, inputs, rules), rulesIn(scenario, inputs, against)];
  return Object.keys(scenario.keys).every((name) => same(own[name], other[name]));
}

export function summarise(
  scenario: Scenario,
  trial: Trial,
  tally: Tally,
  runs: number,
  distributions: boolean,
  play?: Play,
): Summary {
  const { inputs, against } = trial;
  const facts = tally.map(ownCounts);
  const summary: Summary = { runs, metrics: {}, dispersions: {}, counts: {}, play };
  const alike = against && playsAlike(scenario, trial);
  playing(scenario, inputs, () => {
    for (const [name, metric] of metricsFor(scenario, inputs)) {
      if (metric.kind === "chance") {
        const { sum, weight } = weigh(metric, facts[factOf(scenario, metric)], inputs);
        summary.metrics[name] = chanceInterval(sum, weight);
      } else {
        const counts = weightedValues(metric, facts[factOf(scenario, metric)], inputs);
        summary.metrics[name] = meanInterval(counts);
        summary.dispersions[name] = dispersionOfCounts(counts);
        if (distributions) summary.counts[name] = ordered(counts);
      }
      if (!against) continue;
      const difference = differenceOf(metric, tally[factOf(scenario, metric)], inputs);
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

/** One metric's simulated figure beside its exact one. Either may be missing. */
export function measureIn(metric: string, solved?: Solved, summary?: Summary): Measure {
  const measure = measureOf(summary?.metrics[metric] ?? UNKNOWN, solved?.exact[metric] ?? null);
  if (solved?.certain?.includes(metric)) measure.certain = true;
  return measure;
}

function addDispersion(measure: Measure, exact: Dispersion | undefined, simulated: Dispersion | undefined): void {
  const best = exact ?? simulated;
  measure.sd = best?.sd ?? null;
  measure.percentiles = best ? byPercent(...best.percentiles) : null;
  measure.spreadFrom = exact ? "exact" : simulated ? "simulated" : null;
}

function binsOf(counts: Histogram | undefined, odds: Histogram | undefined): Bin[] {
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
    const measure = (cell.metrics[name] = measureIn(name, solved, summary));
    if (kind === "chance") continue;
    addDispersion(measure, solved?.dispersions?.[name], summary?.dispersions[name]);
    if (distributions) (cell.distributions ??= {})[name] = binsOf(summary?.counts[name], solved?.histograms[name]);
  }
  for (const name in summary?.differences) (cell.differences ??= {})[name] = measureOf(summary.differences[name], null);
  const play = solved?.play ?? summary?.play;
  if (play) cell.play = play;
  if (solved?.unsolved) cell.unsolved = solved.unsolved;
  // Its last digits differ between JavaScript engines, and a page must give what its command does.
  else if (solved?.dropped !== undefined) cell.dropped = Number(solved.dropped.toPrecision(3));
  return cell;
}
