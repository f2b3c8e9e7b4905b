import { type Dice, refuseNoOptions, type SubRule } from "../../dice/dice.ts";
import { LEAST_CHANCE, type OddsTable } from "../../dice/histogram.ts";
import type { Roll } from "../../dice/roll.ts";
import { TooBigToSolve } from "../../errors.ts";
import { grouped } from "../../values/numbers.ts";
import { MOST_ROLLS, ReplayingDice } from "../solver/replaying-dice.ts";
import { oddsOf } from "../solver/solve.ts";
import type { Decision } from "./policy-dice.ts";
import type { Pursuit } from "./pursuit.ts";

/** Options closer than this are as good as each other, and the earlier is taken. */
const TIE = 1e-12;

/** A rule, or one step from one state, in which to find the best choices. */
export interface ChoiceProblem {
  play(this: void, dice: Dice): number;
  /** What the rest of the game is worth once the play has returned this. */
  worthAfter(outcome: number): number;
}

/**
 * A roll or a choice on the path being played, with what its branches have come to so far.
 * The figures start as fractions only so that V8 keeps them as doubles from the first.
 */
class Fork {
  /** A choice has none. */
  table: OddsTable | undefined = undefined;
  branches = 0;
  branch = 0;
  /** The result or option of that branch. */
  answer = 0;
  /** The chance of coming here, and of going on along the branch. */
  chance = 0.5;
  chanceOn = 0.5;
  worth = 0.5;
  option = 0;
  next: Decision | undefined = undefined;
  afterRoll: Map<number, Decision> | undefined = undefined;
}

/** Dice that play every path of a task: rolls are averaged, and of each choice the best option is kept. */
export class Chooser extends ReplayingDice {
  /** The choices that gave the last worth. */
  decision: Decision | undefined = undefined;

  private readonly pursuit: Pursuit;
  private readonly task: ChoiceProblem;
  private readonly forks: Fork[] = [];
  private length = 0;
  private depth = 0;
  private counted = 0;

  constructor(pursuit: Pursuit, task: ChoiceProblem) {
    super();
    this.pursuit = pursuit;
    this.task = task;
  }

  /** The chance of the rolls on the path just played. */
  get chance(): number {
    return this.length > 0 ? this.forks[this.length - 1].chanceOn : 1;
  }

  /** What the task is worth to a player who chooses best. */
  best(): number {
    const { task, forks, pursuit } = this;
    this.length = 0;
    for (;;) {
      pursuit.work.spend();
      this.depth = 0;
      this.counted = 0;
      this.loop = undefined;
      this.decision = undefined;
      let worth = task.worthAfter(task.play(this)) + pursuit.sign * this.counted;
      for (; this.length > 0; this.length--) {
        const fork = forks[this.length - 1];
        if (fork.table ? this.takeResult(fork, fork.table, worth) : this.takeOption(fork, worth)) break;
        worth = fork.worth;
        this.decision = decisionAt(fork);
      }
      if (this.length === 0) return worth;
    }
  }

  roll(roll: Roll): number {
    if (this.depth === this.length) this.openRoll(roll.table);
    return this.forks[this.depth++].answer;
  }

  recall<S extends object>(rule: SubRule<S>, settings: S, first = 0, second = 0): number {
    if (this.depth === this.length) this.openRoll(oddsOf(rule, settings, first, second));
    return this.forks[this.depth++].answer;
  }

  choose(options: number): number {
    if (options === 1) return 0;
    if (this.depth === this.length) this.openChoice(options);
    return this.forks[this.depth++].answer;
  }

  count(counter: string, amount: number): void {
    if (counter === this.pursuit.counter) this.counted += amount;
  }

  private open(): Fork {
    this.refuseAfterLoop();
    const { forks } = this;
    const depth = this.length++;
    if (depth === forks.length) {
      if (depth === MOST_ROLLS)
        throw new TooBigToSolve(`one run can make more than ${grouped(MOST_ROLLS)} rolls and choices in a row`);
      forks.push(new Fork());
    }
    const fork = forks[depth];
    fork.chance = depth > 0 ? forks[depth - 1].chanceOn : 1;
    fork.next = undefined;
    fork.afterRoll = undefined;
    return fork;
  }

  private openRoll(table: OddsTable): void {
    const fork = this.open();
    fork.table = table;
    fork.branch = -1;
    fork.worth = 0;
    if (this.nextResult(fork, table)) return;
    // Every result is too unlikely to matter, but the rule must be given one to get to its end.
    fork.branch = table.weights.length - 1;
    fork.answer = table.values[table.weights.indexOf(table.weights.reduce((a, b) => Math.max(a, b)))];
    fork.chanceOn = 0;
  }

  private openChoice(options: number): void {
    refuseNoOptions(options);
    const fork = this.open();
    fork.table = undefined;
    fork.branches = options;
    fork.branch = 0;
    fork.answer = 0;
    fork.chanceOn = fork.chance;
    fork.worth = -Infinity;
  }

  private nextResult(fork: Fork, { values, weights }: OddsTable): boolean {
    while (++fork.branch < weights.length) {
      const weight = weights[fork.branch];
      fork.chanceOn = fork.chance * weight;
      if (fork.chanceOn < LEAST_CHANCE) continue;
      fork.answer = values[fork.branch];
      return true;
    }
    return false;
  }

  /** Adds up a result of a roll. Says whether there is another to play. */
  private takeResult(fork: Fork, table: OddsTable, worth: number): boolean {
    fork.worth += table.weights[fork.branch] * worth;
    if (this.decision) (fork.afterRoll ??= new Map()).set(fork.answer, this.decision);
    return this.nextResult(fork, table);
  }

  /** Weighs an option against the best so far. Says whether there is another to play. */
  private takeOption(fork: Fork, worth: number): boolean {
    if (fork.branch === 0 || worth >= fork.worth + TIE * Math.max(1, Math.abs(fork.worth))) {
      fork.option = fork.answer;
      fork.next = this.decision;
    }
    fork.worth = Math.max(fork.worth, worth);
    fork.answer = ++fork.branch;
    return fork.branch < fork.branches;
  }
}

function decisionAt({ table, option, next, afterRoll }: Fork): Decision | undefined {
  if (table) return afterRoll && { option: 0, next: undefined, afterRoll, loop: undefined };
  return { option, next, afterRoll: undefined, loop: undefined };
}
