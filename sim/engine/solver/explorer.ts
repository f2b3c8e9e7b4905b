import { AGAIN, type Dice, type State, type Step, type SubRule } from "../../dice/dice.ts";
import type { Roll } from "../../dice/roll.ts";
import { LEAST_CHANCE, type Table } from "../../dice/spread.ts";
import { TooBigToSolve } from "../../errors.ts";
import { grouped } from "../../values/numbers.ts";

const MOST_PATHS = 3_000_000;
const MOST_ROLLS = 5_000;

/** Thrown through a rule to abandon a path on which every result is too unlikely. */
const DEAD_END = new Error("dead end");

export type Recall = <S extends object>(rule: SubRule<S>, settings: S, first: number, second: number) => Table;

/** A step that a rule has handed over to, and the state that it starts from. */
export interface Handover {
  step: object;
  settings: object;
  state: State;
  play: (dice: Dice, state: State) => number;
}

/** Dice that play a rule again and again, once for each way in which its rolls can fall. */
export class Explorer implements Dice {
  /** What the path just played added to each counter. */
  readonly counts: Float64Array;
  /** Set if that path ended in `repeat`. */
  handover: Handover | undefined = undefined;

  private readonly recalled: Recall;
  private readonly tables: Table[] = [];
  private readonly picks: number[] = [];
  /** The chance of the path up to each roll. */
  private readonly chances: number[] = [1];
  private length = 0;
  private depth = 0;
  private dropped = 0;

  constructor(counters: number, recalled: Recall) {
    this.counts = new Float64Array(counters);
    this.recalled = recalled;
  }

  /** Calls `arrive` at the end of every path. Returns the chance of the paths dropped. */
  explore(play: (dice: Dice) => number, arrive: (outcome: number, chance: number) => void): number {
    const { counts } = this;
    this.length = 0;
    this.dropped = 0;
    for (let paths = 0; paths < MOST_PATHS; paths++) {
      this.depth = 0;
      this.handover = undefined;
      for (let counter = 0; counter < counts.length; counter++) counts[counter] = 0;
      try {
        arrive(play(this), this.chances[this.length]);
      } catch (error) {
        if (error !== DEAD_END) throw error;
      }
      while (this.length > 0 && !this.pickNext(this.length - 1)) this.length--;
      if (this.length === 0) return this.dropped;
    }
    throw new TooBigToSolve(`its rolls can fall in more than ${grouped(MOST_PATHS)} ways`);
  }

  roll(roll: Roll): number {
    if (this.depth === this.length) this.open(roll.table);
    return this.replay();
  }

  recall<S extends object>(rule: SubRule<S>, settings: S, first = 0, second = 0): number {
    if (this.depth === this.length) this.open(this.recalled(rule, settings, first, second));
    return this.replay();
  }

  repeat<S extends object, T extends State>(step: Step<S, T>, settings: S, state: T): number {
    this.refuseAfterHandover();
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- every later state is a copy of this one
    this.handover = { step, settings, state, play: (dice, later) => step(dice, settings, later as T) };
    return AGAIN;
  }

  count(counter: number, amount: number): void {
    this.refuseAfterHandover();
    if (counter >= this.counts.length) throw new Error("a rule played through dice.recall cannot use dice.count");
    this.counts[counter] += amount;
  }

  tell(): void {}

  private refuseAfterHandover(): void {
    if (this.handover) throw new Error("dice.repeat must come last: write `return dice.repeat(…)`");
  }

  private replay(): number {
    const depth = this.depth++;
    return this.tables[depth].values[this.picks[depth]];
  }

  private open(table: Table): void {
    this.refuseAfterHandover();
    const depth = this.length++;
    if (depth === MOST_ROLLS) throw new TooBigToSolve(`one run can make more than ${grouped(MOST_ROLLS)} rolls`);
    this.tables[depth] = table;
    this.picks[depth] = -1;
    this.dropped += this.chances[depth] * table.dropped;
    if (!this.pickNext(depth)) throw DEAD_END;
  }

  /** Moves a roll on to its next result that is likely enough. Says whether there was one. */
  private pickNext(depth: number): boolean {
    const { weights } = this.tables[depth];
    while (++this.picks[depth] < weights.length) {
      const chance = this.chances[depth] * weights[this.picks[depth]];
      this.chances[depth + 1] = chance;
      if (chance >= LEAST_CHANCE) return true;
      this.dropped += chance;
    }
    return false;
  }
}
