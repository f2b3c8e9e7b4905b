import { sum } from "simple-statistics";
import type { Goal } from "../../sim/goals/goal.ts";
import type { Rules } from "../../sim/rules/key.ts";
import type { Change } from "./candidates.ts";
import type { Nearest, Ruling, Verdict } from "./verdict.ts";

/** A candidate, and what is known of it. */
export interface Attempt extends Change {
  /** All the keys that then differ from their defaults. */
  rules: Rules;
  /** Once a goal is missed, others may go unjudged, and a miss may understate its size. */
  rulings: Map<Goal, Ruling>;
  /** The goals of which any case has been tried. */
  tried: Goal[];
  /** Set once it has been judged just as a check would, on the fresh seed. */
  checked?: Verdict[];
}

export const misses = ({ rulings }: Attempt, goals: Goal[]): boolean =>
  goals.some((goal) => rulings.get(goal)?.status === "missed");

/** Under 1, so that no miss, however large, counts for more than a goal. */
const sizeOf = (ruling?: Ruling): number =>
  ruling ? ruling.shortfall / (1 + ruling.shortfall) + (ruling.status === "missed" ? 1e-6 : 0) : 0;

/** How far a candidate is known to be from these goals. It may be farther. */
export const missBy = ({ rulings }: Attempt, goals: Goal[]): number =>
  sum(goals.map((goal) => sizeOf(rulings.get(goal))));

/** The same, where a goal of which nothing is known is taken to be as it was `before` any change. */
export const likelyMissBy = (attempt: Attempt, goals: Goal[], before: Attempt): number =>
  sum(goals.map((goal) => sizeOf((attempt.tried.includes(goal) ? attempt : before).rulings.get(goal))));

export function nearestOf({ changes, rulings }: Attempt, goals: Goal[]): Nearest {
  const [goal] = goals.toSorted((a, b) => sizeOf(rulings.get(b)) - sizeOf(rulings.get(a)));
  const ruling = rulings.get(goal);
  if (ruling?.status !== "missed") return { changes };
  const { name, scenario, metric, bounds } = goal;
  const { kind, label } = scenario.metrics[metric];
  return { changes, missed: { name, scenario: scenario.name, kind, label, worst: ruling.worst, ...bounds } };
}
