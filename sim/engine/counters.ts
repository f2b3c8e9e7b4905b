import { entryOf } from "../memo.ts";
import { countersOf, type Metric } from "../metric.ts";
import { quoted } from "../values/names.ts";

/** The place of each counter's name. */
export class Counters {
  readonly names: readonly string[];
  /** The places of those that only the last step of a run adds to. */
  readonly atEnd: readonly number[];
  private readonly places: Map<string, number>;
  // A rule's names are constants, so V8 settles these comparisons when it compiles the rule. It cannot settle a Map.
  private readonly first: string;
  private readonly second: string;
  private readonly third: string;
  private readonly fourth: string;
  private readonly fifth: string;
  private readonly sixth: string;

  constructor(names: readonly string[], atEnd: readonly number[] = []) {
    this.names = names;
    this.atEnd = atEnd;
    this.places = new Map(names.map((name, place) => [name, place]));
    [this.first = "", this.second = "", this.third = "", this.fourth = "", this.fifth = "", this.sixth = ""] = names;
  }

  placeOf(name: string): number {
    if (name === this.first) return 0;
    if (name === this.second) return 1;
    if (name === this.third) return 2;
    if (name === this.fourth) return 3;
    if (name === this.fifth) return 4;
    return name === this.sixth ? 5 : this.lookUp(name);
  }

  private lookUp(name: string): number {
    const place = this.places.get(name);
    if (place !== undefined) return place;
    throw new Error(`dice.count adds to the counter ${quoted(name)}, which no metric reads`);
  }
}

const made = new WeakMap<string[], Counters>();

export function countersFor(scenario: { metrics: Readonly<Record<string, Metric>> }): Counters {
  const names = countersOf(scenario);
  return entryOf(made, names, () => {
    const last = Object.values(scenario.metrics).filter(({ atEnd }) => atEnd);
    return new Counters(
      names,
      [...names.keys()].filter((place) => last.some(({ counter }) => counter === names[place])),
    );
  });
}
