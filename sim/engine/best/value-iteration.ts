import { AGAIN, type Dice, type State } from "../../dice/dice.ts";
import { InputError } from "../../errors.ts";
import type { Counters } from "../counters.ts";
import { Explorer } from "../solver/explorer.ts";
import { showingStates } from "../solver/loop-too-big.ts";
import type { Loop } from "../solver/replaying-dice.ts";
import { usualQuestion } from "../solver/solve.ts";
import { States } from "../solver/states.ts";
import { Chooser } from "./chooser.ts";
import { componentsOf } from "./components.ts";
import { type Decision, followStep, type LoopPolicy } from "./policy-dice.ts";
import type { Pursuit } from "./pursuit.ts";

/** A game with no last state is solved up to a horizon, which moves out until no play is likely to pass it. */
const FIRST_HORIZON = 256;
const HORIZON_GROWTH = 4;
const MOST_WORTH_BEYOND = 1e-13;
const SETTLED = 1e-14;
const FIRST_CHECK_FOR_ENDLESS = 256;
/** The worth of a state with no way out, in which things only get worse. */
const RUIN = -1e100;

/** A state that no play reaches more often than this may be one that the rule refuses, such as a pot past every limit. */
const MOST_CHANCE_OF_REFUSED = 1e-12;

const neverEnds = (aim: string): InputError =>
  new InputError(`the best play for ${aim} never ends. Give the game a last turn, or a cost to playing on.`);

/** Best play in any loop, also one that comes back to earlier states: every state is found first, and then solved. */
export class ValueIteration implements LoopPolicy {
  readonly loop: Loop;
  /** Set if it stops at a horizon, which suits only the start that it was solved from. */
  cutShort = false;

  private readonly pursuit: Pursuit;
  private readonly counters: Counters;
  private readonly states: States;
  private readonly successors: number[][] = [];
  private readonly canEnd: boolean[] = [];
  /** The chance of the likeliest path found to each state. */
  private readonly likeliest: number[] = [];
  private readonly worths: number[] = [];
  private readonly decisions: (Decision | undefined)[] = [];
  private readonly endless = new Set<number>();
  private readonly refused = new Set<number>();
  private largestWorth = 1;
  private playing = 0;
  private next: State = {};

  constructor(loop: Loop, pursuit: Pursuit, counters: Counters) {
    this.loop = loop;
    this.pursuit = pursuit;
    this.states = new States(loop.start);
    this.counters = counters;
  }

  decisionIn(state: State): Decision | undefined {
    const number = this.states.find(state);
    if (this.endless.has(number)) throw neverEnds(this.pursuit.aim);
    return number < 0 ? undefined : this.decisions[number];
  }

  worthFrom(start: State): number {
    return showingStates(
      () => this.states.sample(),
      () => this.solveFrom(start),
    );
  }

  private solveFrom(start: State): number {
    const first = this.successors.length;
    const number = this.numberOf(start, 1);
    if (number < first) return this.worths[number];
    for (let horizon = FIRST_HORIZON; !this.cutShort; horizon *= HORIZON_GROWTH) {
      this.findStates(first + horizon);
      if (this.successors.length === this.states.size) break;
      this.cutShort = this.horizonIsFarEnough(first);
    }
    this.worths.fill(0, first);
    const chooser = this.chooserFor(this.pursuit, (next) => this.worths[next]);
    for (const component of componentsOf(this.successors, first, this.successors.length)) {
      this.settle(component, chooser, true);
      if (this.loops(component)) this.findWaysOut(component);
    }
    return this.worths[number];
  }

  private numberOf(state: State, chance: number): number {
    const number = this.states.numberOf(state);
    if (number === this.worths.length) {
      this.pursuit.work.addStates(1);
      this.worths.push(0);
      this.likeliest.push(0);
      this.decisions.push(undefined);
    }
    this.likeliest[number] = Math.max(this.likeliest[number], chance);
    return number;
  }

  private readonly play = (dice: Dice): number => this.loop.play(dice, (this.next = this.states.restore(this.playing)));

  private chooserFor(pursuit: Pursuit, worthOf: (next: number) => number): Chooser {
    return new Chooser(pursuit, {
      play: this.play,
      worthAfter: (outcome) => (outcome === AGAIN ? worthOf(this.states.find(this.next)) : pursuit.worthOfEnd(outcome)),
    });
  }

  /** Follows every option from the states in the order found, up to the horizon. */
  private findStates(horizon: number): void {
    const found = new Set<number>();
    const chooser: Chooser = new Chooser(this.pursuit, {
      play: this.play,
      worthAfter: (outcome) => {
        chooser.refuseLoopInStep();
        if (outcome === AGAIN) found.add(this.numberOf(this.next, this.likeliest[this.playing] * chooser.chance));
        else {
          this.canEnd[this.playing] = true;
          this.largestWorth = Math.max(this.largestWorth, Math.abs(this.pursuit.worthOfEnd(outcome)));
        }
        return 0;
      },
    });
    for (this.playing = this.successors.length; this.playing < Math.min(horizon, this.states.size); this.playing++) {
      this.canEnd[this.playing] = false;
      try {
        this.largestWorth = Math.max(this.largestWorth, Math.abs(chooser.best()));
      } catch (error) {
        if (!(error instanceof InputError) || this.likeliest[this.playing] > MOST_CHANCE_OF_REFUSED) throw error;
        this.refused.add(this.playing);
        found.clear();
      }
      this.successors.push([...found]);
      found.clear();
    }
  }

  /** Whether even a player who tried would pass the horizon too seldom to change the aim. */
  private horizonIsFarEnough(start: number): boolean {
    const horizon = this.successors.length;
    const beyond = this.largestWorth / MOST_WORTH_BEYOND;
    if (this.likeliest.slice(horizon).some((chance) => chance * beyond > 1)) return false;
    const { worths } = this;
    worths.fill(0, start).fill(beyond, horizon);
    const passing = { ...this.pursuit, counter: undefined, worthOfEnd: () => 0 };
    const chooser = this.chooserFor(passing, (next) => (next < start ? 0 : worths[next]));
    for (const component of componentsOf(this.successors, start, horizon)) this.settle(component, chooser, false);
    return worths[start] <= 1;
  }

  private loops([first, second]: number[]): boolean {
    return second !== undefined || this.successors[first].includes(first);
  }

  /** Makes the best choices in a state. Returns its worth. */
  private decide(state: number, chooser: Chooser): number {
    // Taken for the best there is, so that play which keeps away from it is surely right.
    if (this.refused.size > 0 && this.refused.has(state)) return 2 * this.largestWorth;
    this.playing = state;
    const worth = chooser.best();
    this.decisions[state] = chooser.decision;
    return worth;
  }

  /** Sweeps a component until its worths stand still. */
  private settle(component: number[], chooser: Chooser, mayRunAway: boolean): void {
    const { worths } = this;
    const loops = this.loops(component);
    for (let sweeps = 1, check = FIRST_CHECK_FOR_ENDLESS; ; sweeps++) {
      const rising = new Set<number>();
      let moved = false;
      for (const state of component) {
        const worth = this.decide(state, chooser);
        const change = (worth - worths[state]) / Math.max(1, Math.abs(worth));
        moved ||= Math.abs(change) > SETTLED;
        if (sweeps === check && change > 1e-9) rising.add(state);
        worths[state] = worth;
      }
      if (!loops || !moved) return;
      if (sweeps < check || !mayRunAway) continue;
      check *= 2;
      if ([...this.stuckIn(component)].some((state) => rising.has(state))) throw neverEnds(this.pursuit.aim);
      if (!this.hasWayOut(component)) return component.forEach((state) => (worths[state] = RUIN));
    }
  }

  private hasWayOut(component: number[]): boolean {
    const inside = new Set(component);
    const isWayOut = (next: number): boolean => !inside.has(next) && this.worths[next] > RUIN / 1e50;
    return component.some((state) => this.canEnd[state] || this.successors[state].some(isWayOut));
  }

  /** Those of these states from which the choices made never lead to any other, nor to an end. */
  private stuckIn(states: number[]): Set<number> {
    const stuck = new Set(states);
    const comesFrom = new Map(states.map((state): [number, number[]] => [state, []]));
    const leaving = new Set<number>();
    const explorer = new Explorer(usualQuestion(this.counters));
    for (const state of states) {
      explorer.explore(
        (dice) => followStep(dice, this, (this.next = this.states.restore(state))),
        (outcome) => {
          const sources = outcome === AGAIN ? comesFrom.get(this.states.find(this.next)) : undefined;
          if (sources) sources.push(state);
          else leaving.add(state);
        },
      );
    }
    // A Set also visits what is added while it is being walked.
    for (const state of leaving) {
      stuck.delete(state);
      for (const source of comesFrom.get(state) ?? []) leaving.add(source);
    }
    return stuck;
  }

  /** Standing still is as good as going on, by the sums. Where the earlier option does so, a later one is taken. */
  private findWaysOut(component: number[]): void {
    const { worths } = this;
    let stuck = this.stuckIn(component);
    const chooser = this.chooserFor(
      this.pursuit,
      (next) => worths[next] - (stuck.has(next) ? 1e-9 * Math.max(1, Math.abs(worths[next])) : 0),
    );
    for (let before = Infinity; stuck.size > 0 && stuck.size < before; stuck = this.stuckIn([...stuck])) {
      before = stuck.size;
      for (const state of stuck) this.decide(state, chooser);
    }
    for (const state of stuck) this.endless.add(state);
  }
}
