import { sum } from "simple-statistics";
import { addTo, Pile, refuseFraction, type Spread, tableOf, WIDEST } from "../../dice/spread.ts";
import { TooBigToSolve } from "../../errors.ts";
import { entryOf } from "../../memo.ts";
import { grouped } from "../../values/numbers.ts";
import type { Chain, Question } from "./chain.ts";

/** A state is left unplayed while it holds less chance than this. */
const LEAST_FLOW = 1e-17;
const MOVES_PER_STATE = 12;

export interface Start {
  state: number;
  chance: number;
  /** What the counter followed holds already. */
  counted: number;
}

/** Where the chance of a solved rule ends up. */
export interface Ledger {
  /** Each outcome, or each total of the counter followed, with its chance. They are in no order, and may repeat. */
  ends: Spread;
  /** The mean of each counter. */
  totals: number[];
  dropped: number;
}

export function enter({ ends }: Ledger, value: number, chance: number): void {
  refuseFraction(value);
  ends.values.push(value);
  ends.weights.push(chance);
}

/** Counts a cell's own work, so that whether it is solved does not hang on what other cells left in the chain. */
class Budget {
  private readonly chain: Chain;
  private readonly limit: number;
  private readonly workLimit: number;
  private states = 0;
  private moves = 0;
  private work = 0;

  constructor(chain: Chain, { stateLimit, workLimit }: Question) {
    this.chain = chain;
    this.limit = stateLimit;
    this.workLimit = workLimit;
  }

  open(state: number): void {
    this.chain.expand(state);
    this.moves += this.chain.endMove[state] - this.chain.firstMove[state];
    if (++this.states > this.limit) throw new TooBigToSolve(`it has more than ${grouped(this.limit)} states`);
    if (this.moves > this.limit * MOVES_PER_STATE)
      throw new TooBigToSolve(`it has more than ${grouped(this.limit * MOVES_PER_STATE)} moves between states`);
  }

  spend(work: number): void {
    if ((this.work += work) > this.workLimit)
      throw new TooBigToSolve(`it had not settled after ${grouped(this.workLimit)} moves`);
  }
}

/** The chance that is waiting in each state, and that has passed through it. */
class Basin {
  readonly reached: number[] = [];
  private queue: number[] = [];
  /** The two figures of a state lie side by side, since reaching memory is most of the work. */
  private held: Float64Array;

  constructor(states: number) {
    this.held = new Float64Array(2 * states);
  }

  makeRoom(states: number): void {
    if (this.held.length >= 2 * states) return;
    const grown = new Float64Array(4 * states);
    grown.set(this.held);
    this.held = grown;
  }

  pour(state: number, chance: number): void {
    const { held } = this;
    const waiting = held[2 * state];
    held[2 * state] = waiting + chance;
    if (waiting >= LEAST_FLOW) return;
    if (waiting === 0 && held[2 * state + 1] === 0) this.reached.push(state);
    if (waiting + chance >= LEAST_FLOW) this.queue.push(state);
  }

  release(state: number): number {
    const chance = this.held[2 * state];
    this.held[2 * state] = 0;
    this.held[2 * state + 1] += chance;
    return chance;
  }

  passed(state: number): number {
    return this.held[2 * state + 1];
  }

  nextWave(): number[] {
    const wave = this.queue;
    this.queue = [];
    return wave;
  }
}

/** Pours the chance of the starts through the chain until it has all ended, merging it wherever states meet. */
export function flow(chain: Chain, starts: Start[], question: Question, ledger: Ledger): void {
  const { firstMove, endMove, targets, chances, gains } = chain;
  const budget = new Budget(chain, question);
  const basin = new Basin(firstMove.length);
  const ended = new Map<number, number>();

  for (const { state, chance } of starts) basin.pour(state, chance);
  for (let wave = basin.nextWave(); wave.length > 0; wave = basin.nextWave()) {
    for (const state of wave) {
      if (basin.passed(state) === 0) {
        budget.open(state);
        basin.makeRoom(firstMove.length);
      }
      const chance = basin.release(state);
      const end = endMove[state];
      budget.spend(end - firstMove[state] + 1);
      for (let move = firstMove[state]; move < end; move++) {
        const target = targets[move];
        if (target >= 0) basin.pour(target, chance * chances[move]);
        else addTo(ended, target, chance * chances[move]);
      }
    }
  }

  for (const [target, chance] of ended) enter(ledger, chain.outcomes[~target], chance);
  for (const state of basin.reached) {
    const passed = basin.passed(state);
    ledger.dropped += basin.release(state) + passed * chain.dropped[state];
    for (let counter = 0; counter < gains.length; counter++) ledger.totals[counter] += passed * gains[counter][state];
  }
}

/** The same for a counter's whole distribution: each state holds a pile of the totals so far. */
export function flowTotals(chain: Chain, starts: Start[], question: Question, ledger: Ledger): void {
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
    ledger.dropped += totals.dropped;
    if (totals.values.length === 0) continue;
    if (!opened.has(state)) budget.open(state);
    opened.add(state);
    ledger.dropped += sum(totals.weights) * chain.dropped[state];
    // Making and emptying a pile costs about twenty additions, and so does each addition to a very wide one.
    const wide = totals.values[totals.values.length - 1] - totals.values[0] > WIDEST / 4;
    const work = totals.values.length * (wide ? 20 : 1) + 20;
    for (let move = chain.firstMove[state]; move < chain.endMove[state]; move++) {
      budget.spend(work);
      pileAt(chain.targets[move]).addAll(totals, chain.added[move], chain.chances[move]);
    }
  }
  const { values, weights } = ended.drain();
  values.forEach((value, i) => enter(ledger, value, weights[i]));
}
