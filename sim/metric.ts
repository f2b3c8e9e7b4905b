import { entryOf } from "./memo.ts";

export interface Metric {
  /** A chance is true or false in each run; a mean is a number. */
  kind: "chance" | "mean";
  /** Completes "the chance of …" or "the mean …". */
  label: string;
  /** Reads the metric off a run's outcome. null leaves the run out, as for a metric "on success". */
  of?: (outcome: number, needed: number) => number | boolean | null;
  /** Or: the counter that holds it. */
  counter?: string;
  /** Set if the rule adds to that counter only in the step that ends a run. Its odds then come as the outcome's do. */
  atEnd?: true;
  /** A counter holds whole numbers, so a mean with fractions is counted in parts, of which this many make 1. */
  parts?: number;
  /** An input whose value `of` is given too. Without that input the metric does not exist. */
  needs?: string;
  /** Set on an event that cannot come about once the rule's loop has begun, so that a proof need not play the loop. */
  beforeLoop?: true;
}

const counters = new WeakMap<object, string[]>();

/** The names of the counters that some metrics read. */
export const countersOf = ({ metrics }: { metrics: Readonly<Record<string, Metric>> }): string[] =>
  entryOf(counters, metrics, () => [...new Set(Object.values(metrics).flatMap(({ counter }) => counter ?? []))]);

export const chance = (label: string, of: Metric["of"] = (outcome) => outcome > 0): Metric => ({
  kind: "chance",
  label,
  of,
});
export const mean = (label: string, of: Metric["of"] = (outcome) => outcome): Metric => ({ kind: "mean", label, of });
/** The mean of a counter. */
export const total = (label: string, counter: string): Metric => ({ kind: "mean", label, counter });
/** The chance that a counter, which a run sets to 0 or 1, is 1. */
export const happened = (label: string, counter: string): Metric => ({ kind: "chance", label, counter });
