// A call goes the same way however many points are missing. So it is played once, for a hero who never has enough, and
// its points are then taken off every number of them. That spares the solver a state for each.
import { sum } from "simple-statistics";
import { AGAIN } from "../../dice/dice.ts";
import { type Histogram, Pile } from "../../dice/histogram.ts";
import { WorkCount } from "../../engine/best/work.ts";
import type { SolverQuestion } from "../../engine/solver/chain.ts";
import { Explorer } from "../../engine/solver/explorer.ts";
import { addStep, type Solution } from "../../engine/solver/flow.ts";
import type { Flow } from "../../engine/solver/own-flow.ts";
import { entryOf } from "../../memo.ts";
import { ENOUGH, nextCall, type SceneState, type Scene } from "./next-call.ts";

const NEVER_ENOUGH = 2 ** 30;

/** One way for a call to go: its outcome, the hero after it, and the odds of its points. */
interface CallResult {
  outcome: number;
  hero: SceneState;
  points: Histogram;
}

type LearntCall = Solution<CallResult[]>;

const keyOf = ({ callsLeft, growth, heroPoints }: SceneState): string => `${callsLeft} ${growth} ${heroPoints}`;

function learnCall(scene: Scene, before: SceneState, question: SolverQuestion): LearntCall {
  const explorer = new Explorer(question);
  const { counts } = explorer;
  const learnt: LearntCall = { ends: [], totals: Array.from(counts), largestGains: Array.from(counts), dropped: 0 };
  const results: { outcome: number; hero: SceneState; pile: Pile }[] = [];
  let hero = before;
  learnt.dropped = explorer.explore(
    (dice) => nextCall(dice, scene, (hero = { ...before, missing: NEVER_ENOUGH })),
    (outcome, chance) => {
      addStep(learnt, counts, chance);
      const { growth, heroPoints } = hero;
      const result =
        results.find(
          (one) => one.outcome === outcome && one.hero.growth === growth && one.hero.heroPoints === heroPoints,
        ) ?? results[results.push({ outcome, hero, pile: new Pile() }) - 1];
      result.pile.add(NEVER_ENOUGH - hero.missing, chance);
    },
  );
  learnt.ends = results.map(({ outcome, hero: after, pile }) => ({ outcome, hero: after, points: pile.drain() }));
  return learnt;
}

/** Takes each of the points off each number missing. Returns the chance that they are enough. */
function takeOff(missing: Histogram, { values, weights }: Histogram, into: Pile): number {
  let enough = 0;
  // From the most points missing down, ever more of the results are enough.
  let short = values.length;
  let reaching = 0;
  for (let i = missing.values.length - 1; i >= 0; i--) {
    const lacking = missing.values[i];
    const chance = missing.weights[i];
    while (short > 0 && values[short - 1] >= lacking) reaching += weights[--short];
    enough += chance * reaching;
    for (let j = 0; j < short; j++) into.add(lacking - values[j], chance * weights[j]);
  }
  return enough;
}

export function needFlow(scene: Scene): Flow {
  const known = new Map<string, LearntCall>();
  return (starts, question, solution) => {
    const work = new WorkCount(question);
    const ended = new Pile();
    const waiting = new Map<string, { hero: SceneState; pile: Pile }>();
    const pileOf = (hero: SceneState): Pile => entryOf(waiting, keyOf(hero), () => ({ hero, pile: new Pile() })).pile;
    for (const { state, chance } of starts) {
      const [callsLeft, growth, heroPoints] = [state.callsLeft, state.growth, state.heroPoints].map(Number);
      if (state.missing === 0) solution.ends.add(ENOUGH, chance);
      else pileOf({ callsLeft, growth, heroPoints, missing: 0 }).add(Number(state.missing), chance);
    }
    // A Map also visits what is added while it is being walked, and a call leads only to fewer calls left.
    for (const [key, { hero, pile }] of waiting) {
      waiting.delete(key);
      const missing = pile.drain();
      const chance = sum(missing.weights);
      if (chance < question.leastChance) {
        solution.dropped += chance;
        continue;
      }
      const call = entryOf(known, `${key} ${question.leastChance}`, () => learnCall(scene, hero, question));
      solution.dropped += chance * call.dropped;
      addStep(solution, call.totals, chance);
      addStep(solution, call.largestGains, 0);
      for (const { outcome, hero: after, points } of call.ends) {
        work.spend(missing.values.length * points.values.length);
        const enough = takeOff(missing, points, outcome === AGAIN ? pileOf(after) : ended);
        if (enough > 0) solution.ends.add(ENOUGH, enough);
        const short = outcome === AGAIN ? 0 : sum(ended.drain().weights);
        if (short > 0) solution.ends.add(outcome, short);
      }
    }
  };
}
