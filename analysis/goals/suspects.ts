import { type Goal, isSlow } from "../../sim/goals/goal.ts";
import type { Attempt } from "./attempt.ts";
import type { Cases } from "./cases.ts";
import { axesIn, stepAt } from "./places.ts";
import type { Verdict } from "./verdict.ts";

/** Of goals that list their cases. What a search has found is always kept. */
const MOST_LISTED = 12;
/** A case is worth keeping beside a worse one if it is this many times smaller. */
const SMALLER = 10;

/** A cell that has broken a candidate, and so may well break the next. */
export interface Suspect {
  goal: Goal;
  index: number;
  /** For a searched goal that is slow: how far along its ranges the cell lies. Small numbers are quick to solve. */
  size: number;
  tried: WeakSet<Attempt>;
}

function sizesIn(cases: Cases): (place: number) => number {
  const { survey } = cases;
  if (!survey.anywhere || !isSlow(survey)) return () => 0;
  const ranges = axesIn(cases).filter(({ isRange, isFree }) => isRange && !isFree);
  return (place) => ranges.reduce((size, axis) => size * (stepAt(place, axis) + 1), 1);
}

/** The suspects, the smallest first, and else the one that last broke a candidate. */
export class Suspects {
  all: readonly Suspect[] = [];

  placesOf(goal: Goal): number[] {
    return this.all.flatMap((suspect) => (suspect.goal === goal ? suspect.index : []));
  }

  add(goal: Goal, cases: Cases, index: number, broken: Attempt): void {
    // Where a share of the cells may miss, one proves nothing.
    if (goal.holdsIn !== "every") return;
    const known = this.all.find((suspect) => suspect.goal === goal && suspect.index === index);
    if (known && known === this.all[0]) return;
    let listed = 0;
    this.all = [known ?? { goal, index, size: sizesIn(cases)(index), tried: new WeakSet([broken]) }]
      .concat(this.all.filter((other) => other !== known))
      .filter((suspect) => suspect.goal.anywhere !== undefined || ++listed <= MOST_LISTED)
      .toSorted((a, b) => a.size - b.size);
  }

  /** Of the cases in which a search found a goal missed, the worst that is far smaller than the worst of all. */
  addSmaller(goal: Goal, cases: Cases, { worst, grid }: Verdict, broken: Attempt): void {
    const { places = [], statuses, figures, differences = figures } = grid;
    const { atMost, atLeast } = goal.bounds;
    const sizeAt = sizesIn(cases);
    const pastBound = (i: number): number => Math.abs((differences[i] ?? 0) - (atMost ?? atLeast ?? 0));
    const [smaller] = [...places.keys()]
      .filter((i) => statuses[i] === "missed" && sizeAt(places[i]) < sizeAt(worst.index) / SMALLER)
      .toSorted((a, b) => pastBound(b) - pastBound(a));
    if (smaller !== undefined) this.add(goal, cases, places[smaller], broken);
  }
}
