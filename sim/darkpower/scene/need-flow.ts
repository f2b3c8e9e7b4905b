// Pours the chance of a scene's start through its calls, for all numbers of missing points at once.
import { sum } from "simple-statistics";
import { AGAIN } from "../../dice/dice.ts";
import { type Histogram, Pile } from "../../dice/histogram.ts";
import { addStep } from "../../engine/solver/flow.ts";
import { type Flow, FlowWork } from "../../engine/solver/own-flow.ts";
import { entryOf } from "../../memo.ts";
import type { Call } from "../rules/call.ts";
import { type Between, heroAfter, keyOf, learntCall } from "./learnt-call.ts";
import { ENOUGH, type Scene } from "./next-call.ts";

/** The call that a hero makes, where they have a choice. */
export type CallPicker = (hero: Between, missing: number) => Call | undefined;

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

function byCall(hero: Between, missing: Histogram, pick?: CallPicker): Map<Call | undefined, Histogram> {
  if (!pick) return new Map([[undefined, missing]]);
  const parts = new Map<Call | undefined, Histogram>();
  missing.values.forEach((value, i) => {
    const { values, weights } = entryOf(parts, pick(hero, value), (): Histogram => ({ values: [], weights: [] }));
    values.push(value);
    weights.push(missing.weights[i]);
  });
  return parts;
}

export const needFlow =
  (scene: Scene, pick?: CallPicker): Flow =>
  (starts, { counters, leastChance, mostWork }, solution) => {
    const work = new FlowWork(mostWork);
    const ended = new Pile();
    const waiting = new Map<number, { hero: Between; pile: Pile }>();
    const pileOf = (hero: Between): Pile => entryOf(waiting, keyOf(hero), () => ({ hero, pile: new Pile() })).pile;

    const play = (hero: Between, call: Call | undefined, missing: Histogram): void => {
      const chance = sum(missing.weights);
      if (chance < leastChance) return void (solution.dropped += chance);
      const learnt = learntCall(scene, hero, counters, call);
      solution.dropped += chance * learnt.dropped;
      addStep(solution, learnt.totals, chance);
      addStep(solution, learnt.largestGains, 0);
      for (const result of learnt.ends) {
        const { outcome, points } = result;
        work.spend(missing.values.length * points.values.length);
        const enough = takeOff(missing, points, outcome === AGAIN ? pileOf(heroAfter(hero, result)) : ended);
        if (enough > 0) solution.ends.add(ENOUGH, enough);
        const short = outcome === AGAIN ? 0 : sum(ended.drain().weights);
        if (short > 0) solution.ends.add(outcome, short);
      }
    };

    for (const { state, chance } of starts) {
      const [callsLeft, growth, heroPoints] = [state.callsLeft, state.growth, state.heroPoints].map(Number);
      if (state.missing === 0) solution.ends.add(ENOUGH, chance);
      else pileOf({ callsLeft, growth, heroPoints }).add(Number(state.missing), chance);
    }
    // A Map also visits what is added while it is being walked, and a call leads only to fewer calls left.
    for (const [key, { hero, pile }] of waiting) {
      waiting.delete(key);
      for (const [call, missing] of byCall(hero, pile.drain(), pick)) play(hero, call, missing);
    }
  };
