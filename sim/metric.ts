import type { Spread } from "./dice/spread.ts";
import { entryOf } from "./memo.ts";
import type { Value } from "./values/kinds.ts";

export interface Metric {
  /** A chance is true or false in each run; a mean is a number. */
  kind: "chance" | "mean";
  /** Completes "the chance of …" or "the mean …". */
  label: string;
  /** Reads the metric off a run's outcome. null leaves the run out, as for a metric "on success". */
  of?: (outcome: number, needed: number) => number | boolean | null;
  /** Or: the counter that holds it. */
  counter?: number;
  /** An input whose value `of` is given too. Without that input the metric does not exist. */
  needs?: string;
}

type Cell = Readonly<Record<string, Value>>;

export const chance = (label: string, of: Metric["of"] = (outcome) => outcome > 0): Metric => ({
  kind: "chance",
  label,
  of,
});
export const mean = (label: string, of: Metric["of"] = (outcome) => outcome): Metric => ({ kind: "mean", label, of });
/** The mean of a counter. */
export const total = (label: string, counter: number): Metric => ({ kind: "mean", label, counter });
/** The chance that a counter, which a run sets to 0 or 1, is 1. */
export const happened = (label: string, counter: number): Metric => ({ kind: "chance", label, counter });

/** A run leaves facts: its outcome first, then its counters. This is the place of the one that a metric reads. */
export const factOf = ({ counter = -1 }: Metric): number => counter + 1;

/** The metric's value in a run whose fact was this, or null if the run is left out. */
export function readMetric({ of, kind, label, needs }: Metric, fact: number, inputs: Cell): number | null {
  const value = of ? of(fact, needs ? Number(inputs[needs]) : NaN) : fact;
  if (value === null) return null;
  if (kind === "chance") return value ? 1 : 0;
  if (!Number.isFinite(Number(value)))
    throw new Error(`the metric "${label}" must be a number, but is ${value} for the outcome ${fact}`);
  return Number(value);
}

// A grid reads the same few facts millions of times, so each metric keeps its values for the common ones.
const [LOWEST, KEPT, UNREAD] = [-64, 4096, Infinity];
const kept = new WeakMap<Metric, Float64Array>();

const keptFor = (metric: Metric): Float64Array =>
  entryOf(kept, metric, () => new Float64Array(metric.needs ? 0 : KEPT).fill(UNREAD));

/** As `readMetric`, with NaN for null. */
function readKept(known: Float64Array, metric: Metric, fact: number, inputs: Cell): number {
  const place = fact - LOWEST;
  const keeps = place >= 0 && place < known.length;
  if (keeps && known[place] !== UNREAD) return known[place];
  const value = readMetric(metric, fact, inputs) ?? NaN;
  if (keeps) known[place] = value;
  return value;
}

/** The weighted sum of a metric over a fact's values, and the weight of the runs that count. */
export function weigh(
  metric: Metric,
  { values: facts, weights }: Spread,
  inputs: Cell,
): { sum: number; weight: number } {
  const known = keptFor(metric);
  let sum = 0;
  let weight = 0;
  for (let i = 0; i < facts.length; i++) {
    const value = readKept(known, metric, facts[i], inputs);
    if (Number.isNaN(value)) continue;
    sum += value * weights[i];
    weight += weights[i];
  }
  return { sum, weight };
}

/** A metric's values with their weights, from those of the fact it reads. They are in no order, and may repeat. */
export function weightedValues(metric: Metric, { values: facts, weights }: Spread, inputs: Cell): Spread {
  const known = keptFor(metric);
  const counted: Spread = { values: [], weights: [] };
  for (let i = 0; i < facts.length; i++) {
    const value = readKept(known, metric, facts[i], inputs);
    if (Number.isNaN(value)) continue;
    counted.values.push(value);
    counted.weights.push(weights[i]);
  }
  return counted;
}
