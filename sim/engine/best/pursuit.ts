import { InputError } from "../../errors.ts";
import type { Inputs, Scenario } from "../../scenario.ts";
import { readMetric } from "../metric-values.ts";
import type { WorkCount } from "./work.ts";

/** An aim, put so that more worth is always better. */
export interface Pursuit {
  aim: string;
  /** The counter that holds the aim, if the outcome does not. */
  counter: string | undefined;
  /** 1 for the most of it, and -1 for the least. */
  sign: number;
  worthOfEnd: (outcome: number) => number;
  work: WorkCount;
}

export function pursuitOf(scenario: Scenario, aim: string, inputs: Inputs, work: WorkCount): Pursuit {
  const metric = scenario.metrics[aim];
  const sign = scenario.aims?.[aim] === "least" ? -1 : 1;
  const worthOfEnd = (outcome: number): number => {
    const value = metric.counter === undefined ? readMetric(metric, outcome, inputs) : 0;
    if (value === null) throw new InputError(`the aim ${aim} leaves some runs out, so no play can be best for it`);
    return sign * value;
  };
  return { aim, counter: metric.counter, sign, worthOfEnd, work };
}
