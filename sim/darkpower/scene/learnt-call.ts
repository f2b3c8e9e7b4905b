// A call goes the same way however many points are missing. So it is played once, for a hero who never has enough, and
// its points are then taken off every number of them. That spares the solvers a state for each.
import { type Histogram, LEAST_CHANCE, Pile } from "../../dice/histogram.ts";
import type { Counters } from "../../engine/counters.ts";
import { Explorer } from "../../engine/solver/explorer.ts";
import { addStep, type Solution } from "../../engine/solver/flow.ts";
import { oddsOf } from "../../engine/solver/solve.ts";
import { entryOf } from "../../memo.ts";
import { allowedCalls } from "../rules/call-choice.ts";
import type { Call } from "../rules/call.ts";
import { nextCall, type Scene, type SceneState } from "./next-call.ts";

const NEVER_ENOUGH = 2 ** 30;

/** The hero between two calls, but for the points missing. */
export type Between = Omit<SceneState, "missing">;

/** Hero points beyond the calls left are never spent. */
export const keyOf = ({ callsLeft, growth, heroPoints }: Between): number =>
  (growth * 128 + callsLeft) * 128 + Math.min(heroPoints, callsLeft);

/** One way for a call to go, with the odds of its points. */
export interface CallResult {
  outcome: number;
  growth: number;
  heroPointsSpent: number;
  points: Histogram;
}

export type LearntCall = Solution<CallResult[]>;

export const heroAfter = ({ callsLeft, heroPoints }: Between, { growth, heroPointsSpent }: CallResult): Between => ({
  callsLeft: callsLeft - 1,
  growth,
  heroPoints: heroPoints - heroPointsSpent,
});

function learn(scene: Scene, { callsLeft, growth, heroPoints }: Between, counters: Counters | undefined): LearntCall {
  const explorer = new Explorer({ counters, leastChance: LEAST_CHANCE, recalled: oddsOf });
  const { counts } = explorer;
  const learnt: LearntCall = { ends: [], totals: Array.from(counts), largestGains: Array.from(counts), dropped: 0 };
  const found: { outcome: number; after: SceneState; pile: Pile }[] = [];
  const start = (): SceneState => ({ callsLeft, growth, heroPoints, missing: NEVER_ENOUGH });
  let hero = start();
  learnt.dropped = explorer.explore(
    (dice) => nextCall(dice, scene, (hero = start())),
    (outcome, chance) => {
      addStep(learnt, counts, chance);
      const same = found.find(
        (one) =>
          one.outcome === outcome && one.after.growth === hero.growth && one.after.heroPoints === hero.heroPoints,
      );
      const { pile } = same ?? found[found.push({ outcome, after: hero, pile: new Pile() }) - 1];
      pile.add(NEVER_ENOUGH - hero.missing, chance);
    },
  );
  learnt.ends = found.map(({ outcome, after, pile }) => ({
    outcome,
    growth: after.growth,
    heroPointsSpent: heroPoints - after.heroPoints,
    points: pile.drain(),
  }));
  return learnt;
}

const known = new WeakMap<Scene, Map<Call | undefined, Map<number, LearntCall>>>();

/** What the call does. Without one, the hero must have no choice. */
export function learntCall(scene: Scene, hero: Between, counters: Counters | undefined, call?: Call): LearntCall {
  // It matters only whether this call is the last, and whether there is a hero point for it.
  const alike = {
    callsLeft: Math.min(hero.callsLeft, 2),
    growth: hero.growth,
    heroPoints: Math.min(hero.heroPoints, 1),
  };
  const byCall = entryOf(known, scene, () => new Map());
  return entryOf(
    entryOf(byCall, call, () => new Map<number, LearntCall>()),
    keyOf(alike),
    () => learn(call ? { ...scene, always: allowedCalls([call], 0, false) } : scene, alike, counters),
  );
}
