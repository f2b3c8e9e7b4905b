import * as metrics from "../metric.ts";
import type { Keys, Rules, RulesOf } from "../rules/key.ts";
import type { Input, Inputs, InputsOf, Outline } from "../scenario.ts";
import type { Kind } from "../values/kinds.ts";
import type { FactValues } from "./facts.ts";
import type { ProgramOutcome, ProgramMetric, Reader } from "./outcomes.ts";
import type { ProgramDice } from "./program-dice.ts";

/** A scenario as a user may write it. */
export interface Program<S = unknown, I = Partial<Inputs>, R = Rules>
  extends Pick<Outline, "name">, Partial<Pick<Outline, "about" | "inputs" | "keys" | "presets" | "aims">> {
  metrics: Record<string, ProgramMetric>;
  /** The kind of each fact, for a rule that returns several. */
  facts?: Record<string, Kind>;
  forbids?(this: void, inputs: I, rules: R): string | undefined;
  setup?(this: void, inputs: I, rules: R): S;
  rule(this: void, dice: ProgramDice, settings: S): ProgramOutcome;
}

/** Declares a user's scenario. Its only work is to give `setup` and `rule` their types. */
export function program<I extends Record<string, Input>, K extends Keys, S = InputsOf<I> & RulesOf<K>>(
  declared: Program<S, InputsOf<NoInfer<I>>, RulesOf<NoInfer<K>>> & { inputs?: I; keys?: K },
): Program {
  return declared;
}

type OfOutcome = <O extends number | FactValues = number>(label: string, of?: Reader<O>) => ProgramMetric;
type OfCounter = (label: string, counter: string | number) => ProgramMetric;

const ofCounter =
  (make: (label: string, counter: string) => metrics.Metric): OfCounter =>
  (label, counter) =>
    make(label, String(counter));

export const programMetrics: Record<"chance" | "mean", OfOutcome> & Record<"total" | "happened", OfCounter> = {
  chance: (label, of) => ({ ...metrics.chance(label), ...(of && { of }) }),
  mean: (label, of) => ({ ...metrics.mean(label), ...(of && { of }) }),
  total: ofCounter(metrics.total),
  happened: ofCounter(metrics.happened),
};
