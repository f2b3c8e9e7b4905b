import { AGAIN, type Dice, type State } from "../../dice/dice.ts";
import { Explorer, type Handover, type Recall } from "./explorer.ts";
import { States } from "./states.ts";

/** What to work out about a rule. */
export interface Question {
  counters: number;
  /** A counter whose whole distribution is wanted, in place of the outcome's. */
  follow?: number;
  stateLimit: number;
  /** The most moves to make in all, since chance may pass through a state many times. */
  workLimit: number;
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
  /** For each counter, what a step from each state adds on average. */
  readonly gains: number[][];

  /** For each move: the next state or, if negative, ~i for the ending `outcomes[i]`. */
  readonly targets: number[] = [];
  readonly chances: number[] = [];
  /** For each move, what it adds to the counter followed. */
  readonly added: number[] = [];
  readonly outcomes: number[] = [];

  private readonly handover: Handover;
  private readonly follow: number | undefined;
  private readonly explorer: Explorer;
  private readonly states = new States();
  private readonly endings = new Map<number, number>();
  private exploring = 0;
  private next: State = {};

  constructor(handover: Handover, { counters, follow }: Question, recalled: Recall) {
    this.handover = handover;
    this.follow = follow;
    this.explorer = new Explorer(counters, recalled);
    this.gains = Array.from({ length: counters }, () => []);
  }

  serves({ step, settings }: Handover, { counters, follow }: Question): boolean {
    return (
      step === this.handover.step &&
      settings === this.handover.settings &&
      follow === this.follow &&
      counters === this.gains.length
    );
  }

  numberOf(state: State): number {
    const number = this.states.numberOf(state);
    if (number === this.firstMove.length) {
      this.firstMove.push(-1);
      this.endMove.push(-1);
      this.dropped.push(0);
      for (const gains of this.gains) gains.push(0);
    }
    return number;
  }

  expand(state: number): void {
    if (this.endMove[state] >= 0) return;
    this.exploring = state;
    this.firstMove[state] = this.targets.length;
    for (const gains of this.gains) gains[state] = 0;
    this.dropped[state] = this.explorer.explore(this.play, this.arrive);
    this.endMove[state] = this.targets.length;
  }

  private readonly play = (dice: Dice): number =>
    this.handover.play(dice, (this.next = { ...this.states.all[this.exploring] }));

  private readonly arrive = (outcome: number, chance: number): void => {
    const { explorer, exploring, targets, follow } = this;
    if (explorer.handover)
      throw new Error("a step cannot call dice.repeat itself; put that in a sub-rule, played through dice.recall");
    for (let counter = 0; counter < this.gains.length; counter++)
      this.gains[counter][exploring] += chance * explorer.counts[counter];
    const target = outcome === AGAIN ? this.numberOf(this.next) : this.endingOf(outcome);
    const last = targets.length - 1;
    if (follow !== undefined) this.added.push(explorer.counts[follow]);
    else if (last >= this.firstMove[exploring] && targets[last] === target) {
      this.chances[last] += chance;
      return;
    }
    targets.push(target);
    this.chances.push(chance);
  };

  private endingOf(outcome: number): number {
    if (!this.endings.has(outcome)) this.endings.set(outcome, this.outcomes.push(outcome) - 1);
    return ~(this.endings.get(outcome) ?? 0);
  }
}

// Cells that differ only before the repeat, such as fights by Dark Ego, share a chain.
const MOST_KEPT = 12;
const MOST_KEPT_MOVES = 4_000_000;
let kept: Chain[] = [];

export function chainFor(handover: Handover, question: Question, recalled: Recall): Chain {
  if (kept[0]?.serves(handover, question) && kept[0].targets.length <= MOST_KEPT_MOVES) return kept[0];
  let moves = 0;
  kept = kept.filter((chain, i) => i < MOST_KEPT && (moves += chain.targets.length) <= MOST_KEPT_MOVES);
  const chain =
    kept.find((candidate) => candidate.serves(handover, question)) ?? new Chain(handover, question, recalled);
  kept = [chain, ...kept.filter((other) => other !== chain)];
  return chain;
}
