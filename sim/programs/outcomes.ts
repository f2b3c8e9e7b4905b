import { AGAIN, type Dice } from "../dice/dice.ts";
import { entryOf } from "../memo.ts";
import type { Metric } from "../metric.ts";
import type { Facts, FactValues } from "./facts.ts";

/** What a user's rule, step or sub-rule may return. */
export type ProgramOutcome = number | boolean | FactValues;

/** What a user's step returns to be played again. It is no whole number, so every whole number can be an outcome. */
export const PLAY_AGAIN = Number.MIN_VALUE;

export interface ProgramMetric extends Omit<Metric, "of"> {
  of?: Reader<number | FactValues>;
}

/** Reads a run's outcome: a number, or the facts if the scenario declares some. */
export type Reader<O> = { read(this: void, outcome: O, needed: number): number | boolean | null }["read"];

/** In a counter, for a run that a metric leaves out. */
const LEFT_OUT = Number.MIN_SAFE_INTEGER;

/**
 * Turns a user's outcomes into the one whole number that the engine counts, and back. Below the engine's AGAIN, numbers
 * and facts take turns. Facts too many to pack are read as the run ends, into a counter for each metric.
 */
export class Outcomes {
  /** How many sub-rules are being played. */
  depth = 0;
  private readonly facts: Facts | undefined;
  private readonly declared: [string, ProgramMetric][];
  private readonly aims: object;
  /** The unpacked facts of sub-rules. Only a solver needs a number for each; a sampler reuses the first place. */
  private readonly listed: FactValues[] = [{}];
  private readonly places = new Map<string, number>();

  constructor(facts: Facts | undefined, metrics: Record<string, ProgramMetric>, aims: object = {}) {
    this.facts = facts;
    this.declared = Object.entries(metrics);
    this.aims = aims;
  }

  /** The metrics as the engine reads them. */
  metrics(): Record<string, Metric> {
    return Object.fromEntries(this.declared.map(([name, metric]) => [name, this.metricOf(name, { ...metric })]));
  }

  numberOf(outcome: unknown, dice: Dice): number {
    if (typeof outcome === "number")
      return outcome === PLAY_AGAIN
        ? AGAIN
        : outcome > AGAIN
          ? outcome
          : this.facts
            ? 2 * outcome - AGAIN - 1
            : outcome - 1;
    if (typeof outcome === "boolean") return Number(outcome);
    if (!this.facts || typeof outcome !== "object" || outcome === null)
      throw new Error(
        `a rule must return a whole number, true or false, or the facts that its scenario declares, but returned ${JSON.stringify(outcome)}`,
      );
    const packed = this.facts.pack(outcome);
    if (this.facts.fit) return AGAIN - 2 - 2 * packed;
    const facts = this.facts.only(outcome);
    if (this.depth === 0) return this.countMetrics(facts, dice);
    const key = JSON.stringify(facts);
    const place = dice.merging ? entryOf(this.places, key, () => this.listed.length) : (this.places.get(key) ?? 0);
    this.listed[place] = facts;
    return AGAIN - 2 - 2 * place;
  }

  outcomeOf(number: number): number | FactValues {
    if (number >= AGAIN) return number === AGAIN ? PLAY_AGAIN : number;
    if (!this.facts) return number + 1;
    const below = AGAIN - number;
    if (below % 2 === 1) return (number + AGAIN + 1) / 2;
    return this.facts.fit ? this.facts.unpack(below / 2 - 1) : { ...this.listed[below / 2 - 1] };
  }

  private metricOf(name: string, metric: ProgramMetric): Metric {
    const { of = (outcome) => Number(outcome), counter, needs } = metric;
    if (counter !== undefined || typeof of !== "function") return metric;
    if (this.facts?.fit === false) {
      if (needs) throw new Error(`with so many facts, the metric ${name} cannot need an input. Make that a fact`);
      return { ...metric, counter: `fact ${name}`, atEnd: true, of: (value) => (value === LEFT_OUT ? null : value) };
    }
    return {
      ...metric,
      of: (number, needed) => {
        const outcome = this.outcomeOf(number);
        if (this.facts && typeof outcome === "number")
          throw new Error(`the rule must return its facts, but returned ${outcome}`);
        return of(outcome, needed);
      },
    };
  }

  private countMetrics(facts: FactValues, dice: Dice): number {
    for (const [name, { of, kind, counter }] of this.declared) {
      if (counter !== undefined) continue;
      const read = of?.(facts, NaN);
      if (read === null && name in this.aims)
        throw new Error(`the aim ${name} leaves some runs out, so no play can be best for it`);
      const value = read === null ? LEFT_OUT : Number(kind === "chance" ? Boolean(read) : read);
      if (!Number.isSafeInteger(value))
        throw new Error(`with so many facts, the metric ${name} must be a whole number in each run, but is ${read}`);
      dice.count(`fact ${name}`, value);
    }
    return 0;
  }
}
