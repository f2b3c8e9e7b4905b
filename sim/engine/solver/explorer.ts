import { AGAIN, type Dice, type LastAct, NEVER_ALIKE, onlyOption, type SubRule } from "../../dice/dice.ts";
import type { OddsTable } from "../../dice/histogram.ts";
import type { Roll } from "../../dice/roll.ts";
import { TooBigToSolve } from "../../errors.ts";
import { memo } from "../../memo.ts";
import { grouped } from "../../values/numbers.ts";
import type { Counters } from "../counters.ts";
import { likeliestFirst } from "./likeliest-first.ts";
import { MOST_PATHS, MOST_ROLLS, type Recall, ReplayingDice } from "./replaying-dice.ts";

/** Thrown through a rule to abandon a path on which every result is too unlikely. */
const DEAD_END = new Error("dead end");

export interface Exploring {
  /** A sub-rule has none. */
  counters: Counters | undefined;
  /** Paths less likely than this are dropped. */
  leastChance: number;
  recalled: Recall;
  /** A lower limit than the usual on the paths of one rule or step. */
  mostWork?: number;
}

/** Dice that play a rule again and again, once for each way in which its rolls can fall. */
export class Explorer extends ReplayingDice {
  /** What the path just played added to each counter. */
  readonly counts: Float64Array;
  /** Set if the path just played ended in a table. */
  lastAct: OddsTable | undefined = undefined;

  private readonly counters: Counters | undefined;
  private readonly leastChance: number;
  private readonly mostPaths: number;
  protected readonly recalled: Recall;
  private readonly tables: OddsTable[] = [];
  private readonly picks: number[] = [];
  /** The chance of the path up to each roll. */
  private readonly chances: number[] = [1];
  private length = 0;
  private depth = 0;
  private dropped = 0;

  constructor({ counters, leastChance, recalled, mostWork = MOST_PATHS }: Exploring) {
    super();
    this.mostPaths = Math.min(mostWork, MOST_PATHS);
    this.counts = new Float64Array(counters?.names.length ?? 0);
    this.counters = counters;
    this.leastChance = leastChance;
    this.recalled = recalled;
  }

  /** Calls `arrive` at the end of every path. Returns the chance of the paths dropped. */
  explore(play: (dice: Dice) => number, arrive: (outcome: number, chance: number) => void): number {
    const { counts } = this;
    this.length = 0;
    this.dropped = 0;
    for (let paths = 0; paths < this.mostPaths; paths++) {
      this.depth = 0;
      this.loop = undefined;
      this.lastAct = undefined;
      for (let counter = 0; counter < counts.length; counter++) counts[counter] = 0;
      try {
        arrive(play(this), this.chances[this.length]);
      } catch (error) {
        if (error !== DEAD_END) throw error;
      }
      while (this.length > 0 && !this.pickNext(this.length - 1)) this.length--;
      if (this.length === 0) return this.dropped;
    }
    throw new TooBigToSolve(`its rolls can fall in more than ${grouped(this.mostPaths)} ways`);
  }

  roll({ table }: Roll, _label?: string, alikeFrom = NEVER_ALIKE): number {
    if (this.depth === this.length) this.open(alikeFrom < NEVER_ALIKE ? likeliestFirst(table, alikeFrom) : table);
    return this.replay();
  }

  choose(options: number): number {
    return onlyOption(options);
  }

  recall<S extends object>(rule: SubRule<S>, settings: S, first = 0, second = 0): number {
    if (this.depth === this.length) this.open(this.recalled(rule, settings, first, second));
    return this.replay();
  }

  count(counter: string, amount: number): void {
    this.refuseAfterLoop();
    if (!this.counters) throw new Error("a rule played through dice.recall cannot use dice.count");
    this.counts[this.counters.placeOf(counter)] += amount;
  }

  private replay(): number {
    const depth = this.depth++;
    return this.tables[depth].values[this.picks[depth]];
  }

  private open(table: OddsTable): void {
    this.refuseAfterLoop();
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
      if (chance >= this.leastChance) return true;
      this.dropped += chance;
    }
    return false;
  }
}

const asSubRule = memo(
  <S>(rule: LastAct<S>): SubRule<S> =>
    (dice, settings, first) =>
      rule(dice, settings, first),
);

/** For a caller that reads `lastAct`. Any other explorer plays a last act like the rest of its rule. */
export class LastActExplorer extends Explorer {
  endWith<S extends object>(rule: LastAct<S>, settings: S, first: number): number {
    this.refuseAfterLoop();
    this.lastAct = this.recalled(asSubRule(rule), settings, first, 0);
    return AGAIN;
  }
}
