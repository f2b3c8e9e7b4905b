import { AGAIN, type Dice, type State } from "../../dice/dice.ts";
import { memo } from "../../memo.ts";
import { Explorer, type Exploring } from "./explorer.ts";
import { LoopTooBig } from "./loop-too-big.ts";
import type { Loop } from "./replaying-dice.ts";
import { States } from "./states.ts";

export interface Limits {
  mostStates: number;
  /** The most moves to make in all, since chance may pass through a state many times. */
  mostWork: number;
}

/** What to work out about a rule. */
export interface SolverQuestion extends Omit<Exploring, "mostWork">, Limits {
  /** The place of a counter whose whole distribution is wanted, instead of the outcome's. */
  follow?: number;
}

/**
 * Where a step leads from each state, worked out when a state is first reached.
 * The moves of state s are those from `firstMove[s]` up to `endMove[s]`.
 */
export class Chain {
  readonly firstMove: number[] = [];
  readonly endMove: number[] = [];
  /** The chance that a step from each state is dropped. */
  readonly dropped: number[] = [];
  /** The steps made from each state before it is left. Unless a counter is followed, no move leads back to it. */
  readonly stay: number[] = [];
  /** For each counter, what a step from each state adds on average, and at most. */
  readonly gains: number[][];
  readonly largestGains: number[][];

  /** For each move: the next state or, if negative, ~i for the ending `outcomes[i]`. */
  readonly targets: number[] = [];
  readonly chances: number[] = [];
  /** For each move, what it adds to the counter followed. */
  readonly added: number[] = [];
  readonly outcomes: number[] = [];
  /** For each ending, what it adds to each counter that only an ending adds to. */
  readonly lastCounts: (readonly number[])[] = [];
  readonly states: States;

  /** The counters that any step may add to. The others are told by `lastCounts`. */
  private readonly running: number[];
  private readonly loop: Loop;
  private readonly question: SolverQuestion;
  private readonly explorer: Explorer;
  private readonly endings = new Map<number, number>();
  private lastEnding = ~0;
  private exploring = 0;
  private returns = false;
  private next: State = {};

  constructor(loop: Loop, question: SolverQuestion) {
    this.loop = loop;
    this.question = question;
    this.states = new States(loop.start);
    this.explorer = new Explorer({ ...question, mostWork: undefined });
    this.gains = Array.from(this.explorer.counts, () => []);
    this.running = [...this.gains.keys()].filter((place) => !question.counters?.atEnd.includes(place));
    this.largestGains = this.gains.map(() => []);
  }

  serves({ step, settings }: Loop, { counters, follow, leastChance }: SolverQuestion): boolean {
    return (
      step === this.loop.step &&
      settings === this.loop.settings &&
      follow === this.question.follow &&
      counters === this.question.counters &&
      leastChance === this.question.leastChance
    );
  }

  numberOf(state: State): number {
    const number = this.states.numberOf(state);
    if (number === this.firstMove.length) {
      this.firstMove.push(-1);
      this.endMove.push(-1);
      this.dropped.push(0);
      this.stay.push(1);
      for (const gains of this.gains) gains.push(0);
      for (const gains of this.largestGains) gains.push(0);
    }
    return number;
  }

  expand(state: number): void {
    if (this.endMove[state] >= 0) return;
    this.exploring = state;
    this.returns = false;
    this.firstMove[state] = this.targets.length;
    for (const gains of this.gains) gains[state] = 0;
    this.dropped[state] = this.explorer.explore(this.play, this.arrive);
    if (this.returns) this.stay[state] = 1 / this.chanceToLeave(state);
    this.endMove[state] = this.targets.length;
  }

  /** Adding up the ways out keeps its digits even where it is tiny, as 1 less the chance to stay would not. */
  private chanceToLeave(state: number): number {
    let chance = this.dropped[state];
    for (let move = this.firstMove[state]; move < this.chances.length; move++) chance += this.chances[move];
    if (chance === 0) throw this.endless([state]);
    return chance;
  }

  private endless(states: number[]): LoopTooBig {
    return new LoopTooBig("it can reach a state that it never leaves", [this.states.copyOf(states[0])], true);
  }

  /** Refuses a chain in which some of these states, all expanded, lead only to one another. */
  refuseEndless(states: readonly number[]): void {
    const sources = new Map(states.map((state): [number, number[]] => [state, []]));
    const leaving = new Set<number>();
    for (const state of states) {
      for (let move = this.firstMove[state]; move < this.endMove[state]; move++)
        if (!sources.get(this.targets[move])?.push(state)) leaving.add(state);
    }
    // A Set also visits what is added while it is being walked.
    for (const state of leaving) for (const source of sources.get(state) ?? []) leaving.add(source);
    if (leaving.size < states.length) throw this.endless(states.filter((state) => !leaving.has(state)).toReversed());
  }

  private readonly play = (dice: Dice): number =>
    this.loop.play(dice, (this.next = this.states.restore(this.exploring)));

  private readonly arrive = (outcome: number, chance: number): void => {
    const { explorer, exploring, targets } = this;
    const { follow } = this.question;
    explorer.refuseLoopInStep();
    for (let i = 0; i < this.running.length; i++) {
      const counter = this.running[i];
      const gain = explorer.counts[counter];
      if (gain === 0) continue;
      this.gains[counter][exploring] += chance * gain;
      this.largestGains[counter][exploring] = Math.max(this.largestGains[counter][exploring], Math.abs(gain));
    }
    const target = outcome === AGAIN ? this.numberOf(this.next) : this.endingOf(outcome);
    const last = targets.length - 1;
    if (follow !== undefined) this.added.push(explorer.counts[follow]);
    else if (target === exploring) {
      this.returns = true;
      return;
    } else if (last >= this.firstMove[exploring] && targets[last] === target) {
      this.chances[last] += chance;
      return;
    }
    targets.push(target);
    this.chances.push(chance);
  };

  private readonly endingWith = memo((outcome: number, ...counts: number[]): number => {
    this.lastCounts.push(counts);
    return ~(this.outcomes.push(outcome) - 1);
  }, Infinity);

  private endingOf(outcome: number): number {
    const last = this.question.follow === undefined ? this.question.counters?.atEnd : undefined;
    if (last && last.length > 0) {
      const { counts } = this.explorer;
      // Neighbouring paths most often end alike.
      let isSame = this.outcomes[~this.lastEnding] === outcome;
      for (let i = 0; isSame && i < last.length; i++) isSame = this.lastCounts[~this.lastEnding][i] === counts[last[i]];
      return isSame
        ? this.lastEnding
        : (this.lastEnding = this.endingWith(outcome, ...last.map((place) => counts[place])));
    }
    if (!this.endings.has(outcome)) this.endings.set(outcome, this.outcomes.push(outcome) - 1);
    return ~(this.endings.get(outcome) ?? 0);
  }
}

// Cells that differ only before the repeat, such as fights by Dark Ego, share a chain.
const MOST_KEPT = 12;
const MOST_KEPT_MOVES = 4_000_000;
let kept: Chain[] = [];

export function chainFor(loop: Loop, question: SolverQuestion): Chain {
  if (kept[0]?.serves(loop, question) && kept[0].targets.length <= MOST_KEPT_MOVES) return kept[0];
  let moves = 0;
  kept = kept.filter((chain, i) => i < MOST_KEPT && (moves += chain.targets.length) <= MOST_KEPT_MOVES);
  const chain = kept.find((candidate) => candidate.serves(loop, question)) ?? new Chain(loop, question);
  kept = [chain, ...kept.filter((other) => other !== chain)];
  return chain;
}
