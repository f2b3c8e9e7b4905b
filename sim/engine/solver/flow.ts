import { sum } from "simple-statistics";
import { addTo, Pile, type Histogram, tableOf, WIDEST } from "../../dice/histogram.ts";
import { TooBigToSolve } from "../../errors.ts";
import { entryOf } from "../../memo.ts";
import { grouped } from "../../values/numbers.ts";
import type { Chain, SolverQuestion } from "./chain.ts";

const MOVES_PER_STATE = 12;
const ROUNDS_BEFORE_DOUBT = 500;
const LARGEST_GAIN = 2 ** 40;

export interface Start {
  state: number;
  chance: number;
  /** What the counter followed holds already. */
  counted: number;
}

/** Where the chance of a solved rule ends up. */
export interface Solution<E = Histogram> {
  /** Each outcome, or each total of the counter followed, with its chance. */
  ends: E;
  /** The same for each counter that only an ending adds to, in the order of `Counters.atEnd`. */
  lastCounts?: E[];
  /** The mean of each counter. */
  totals: number[];
  /** The most that one step added to each counter, or took from it. */
  largestGains: number[];
  dropped: number;
}

/** Adds what a path or a step counted, which comes about with this chance. */
export function addStep({ totals, largestGains }: Solution<unknown>, counts: ArrayLike<number>, chance: number): void {
  for (let counter = 0; counter < counts.length; counter++) {
    totals[counter] += chance * counts[counter];
    largestGains[counter] = Math.max(largestGains[counter], Math.abs(counts[counter]));
  }
}

/** Counts a cell's own work, so that whether it is solved does not hang on what other cells left in the chain. */
class Budget {
  private readonly chain: Chain;
  private readonly mostStates: number;
  private readonly mostWork: number;
  private readonly states: number[] = [];
  /** Chance that goes round far more often than there are moves may never get out. */
  private doubtAt = 0;
  private moves = 0;
  private work = 0;

  constructor(chain: Chain, { mostStates, mostWork }: SolverQuestion) {
    this.chain = chain;
    this.mostStates = mostStates;
    this.mostWork = mostWork;
  }

  open(state: number): void {
    this.chain.expand(state);
    this.moves += this.chain.endMove[state] - this.chain.firstMove[state];
    if (this.states.push(state) > this.mostStates)
      throw new TooBigToSolve(`it has more than ${grouped(this.mostStates)} states`);
    if (this.moves > this.mostStates * MOVES_PER_STATE)
      throw new TooBigToSolve(`it has more than ${grouped(this.mostStates * MOVES_PER_STATE)} moves between states`);
  }

  spend(work: number): void {
    if ((this.work += work) > this.mostWork)
      throw new TooBigToSolve(`it had not settled after ${grouped(this.mostWork)} moves`);
    if (this.work < this.doubtAt) return;
    if (this.work > ROUNDS_BEFORE_DOUBT * this.moves) this.chain.refuseEndless(this.states);
    this.doubtAt = 2 * this.work;
  }
}

/** The chance that is waiting in each state, and that has passed through it. */
class ChanceByState {
  readonly reached: number[] = [];
  private queue: number[] = [];
  /** The two figures of a state lie side by side, since reaching memory is most of the work. */
  private figures: Float64Array;

  /** A state is left unplayed while it holds less chance than this. */
  private readonly least: number;

  constructor(states: number, least: number) {
    this.least = least;
    this.figures = new Float64Array(2 * states);
  }

  makeRoom(states: number): void {
    if (this.figures.length >= 2 * states) return;
    const grown = new Float64Array(4 * states);
    grown.set(this.figures);
    this.figures = grown;
  }

  add(state: number, chance: number): void {
    const { figures } = this;
    const waiting = figures[2 * state];
    figures[2 * state] = waiting + chance;
    if (waiting >= this.least) return;
    if (waiting === 0 && figures[2 * state + 1] === 0) this.reached.push(state);
    if (waiting + chance >= this.least) this.queue.push(state);
  }

  release(state: number): number {
    const chance = this.figures[2 * state];
    this.figures[2 * state] = 0;
    this.figures[2 * state + 1] += chance;
    return chance;
  }

  passed(state: number): number {
    return this.figures[2 * state + 1];
  }

  nextWave(): number[] {
    const wave = this.queue;
    this.queue = [];
    return wave;
  }
}

/** Pours the chance of the starts through the chain until it has all ended, merging it wherever states meet. */
export function flow(chain: Chain, starts: Start[], question: SolverQuestion, solution: Solution<Pile>): void {
  const { firstMove, endMove, targets, chances, gains, largestGains, stay } = chain;
  const budget = new Budget(chain, question);
  const held = new ChanceByState(firstMove.length, question.leastChance);
  const ended = new Map<number, number>();

  for (const { state, chance } of starts) held.add(state, chance);
  for (let wave = held.nextWave(); wave.length > 0; wave = held.nextWave()) {
    for (const state of wave) {
      if (held.passed(state) === 0) {
        budget.open(state);
        held.makeRoom(firstMove.length);
      }
      const chance = held.release(state) * stay[state];
      const end = endMove[state];
      budget.spend(end - firstMove[state] + 1);
      for (let move = firstMove[state]; move < end; move++) {
        const target = targets[move];
        if (target >= 0) held.add(target, chance * chances[move]);
        else addTo(ended, target, chance * chances[move]);
      }
    }
  }

  for (const [target, chance] of ended) {
    solution.ends.add(chain.outcomes[~target], chance);
    solution.lastCounts?.forEach((pile, i) => pile.add(chain.lastCounts[~target][i], chance));
  }
  for (const state of held.reached) {
    const steps = held.passed(state) * stay[state];
    solution.dropped += held.release(state) + steps * chain.dropped[state];
    if (steps === 0) continue;
    for (let counter = 0; counter < gains.length; counter++) {
      solution.totals[counter] += steps * gains[counter][state];
      solution.largestGains[counter] = Math.max(solution.largestGains[counter], largestGains[counter][state]);
    }
  }
}

/** The same for a counter's whole distribution: each state holds a pile of the totals so far. */
export function flowTotals(chain: Chain, starts: Start[], question: SolverQuestion, solution: Solution<Pile>): void {
  const budget = new Budget(chain, question);
  const opened = new Set<number>();
  const waiting = new Map<number, Pile>();
  const ended = new Pile();
  const pileAt = (state: number): Pile => (state < 0 ? ended : entryOf(waiting, state, () => new Pile()));

  for (const { state, chance, counted } of starts) pileAt(state).add(counted, chance);
  // A Map also visits what is added while it is being walked, so it is its own queue.
  for (const [state, pile] of waiting) {
    waiting.delete(state);
    const totals = tableOf(pile);
    solution.dropped += totals.dropped;
    if (totals.values.length === 0) continue;
    if (!opened.has(state)) budget.open(state);
    opened.add(state);
    solution.dropped += sum(totals.weights) * chain.dropped[state];
    // Making and emptying a pile costs about twenty additions, and so does each addition to a very wide one.
    const wide = totals.values[totals.values.length - 1] - totals.values[0] > WIDEST / 4;
    const work = totals.values.length * (wide ? 20 : 1) + 20;
    for (let move = chain.firstMove[state]; move < chain.endMove[state]; move++) {
      budget.spend(work);
      if (Math.abs(chain.added[move]) > LARGEST_GAIN) throw new TooBigToSolve("its totals are too large to list");
      pileAt(chain.targets[move]).addAll(totals, chain.added[move], chain.chances[move]);
    }
  }
  const { values, weights } = ended.drain();
  values.forEach((value, i) => solution.ends.add(value, weights[i]));
}
