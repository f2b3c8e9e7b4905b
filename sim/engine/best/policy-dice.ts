import { type Dice, refuseNoOptions, type State, type Step, type SubRule } from "../../dice/dice.ts";
import type { Roll } from "../../dice/roll.ts";
import { entryOf } from "../../memo.ts";
import type { Value } from "../../values/kinds.ts";
import { type Loop, loopOf } from "../solver/replaying-dice.ts";
import type { OwnLoopPolicy, OwnPolicy } from "./own-solver.ts";

/** What to do from some place in a rule or a step on. Where there is none, each choice takes its first option. */
export interface Decision {
  /** At a choice: the option to take, and what to do then. */
  option: number;
  next: Decision | undefined;
  /** At a roll: what to do after each result. */
  afterRoll: Map<number, Decision> | undefined;
  /** At `repeat`: what to do in the loop, and what that is worth. */
  loop: { policy: LoopPolicy; worth: number } | undefined;
}

/** What to do in each state of a loop. */
export interface LoopPolicy extends Partial<OwnLoopPolicy> {
  readonly loop: Loop;
  decisionIn(state: State): Decision | undefined;
}

/** What to do in a whole game. */
export interface Policy {
  play(this: void, dice: Dice): number;
  /** What the player can expect of the aim, put so that more is better. */
  worth: number;
  decision: Decision | undefined;
  /** A scenario's own solver gives a choice its value, in place of decisions. */
  choose?: OwnPolicy["choose"];
  /** For a start that no decision leads to. */
  loopPolicy(loop: Loop): LoopPolicy;
  /** What the game calls a choice. */
  labelOf(choice: string): string;
}

/** Dice that make a policy's choices and leave all else to other dice, which so see a rule without choices. */
export class PolicyDice implements Dice {
  policy: Policy | undefined = undefined;
  decision: Decision | undefined = undefined;
  loop: LoopPolicy | undefined = undefined;
  /** The policy of the loop that the rule last started. */
  started: LoopPolicy | undefined = undefined;
  state: State = {};
  onChoice: ((label: string, value: Value) => void) | undefined = undefined;
  readonly dice: Dice;
  readonly merging: Dice["merging"];
  readonly telling: Dice["telling"];

  constructor(dice: Dice) {
    this.dice = dice;
    this.merging = dice.merging;
    this.telling = dice.telling;
  }

  roll(roll: Roll, label?: string, alikeFrom?: number): number {
    return this.seeing(this.dice.roll(roll, label, alikeFrom));
  }

  recall<S extends object>(rule: SubRule<S>, settings: S, first?: number, second?: number): number {
    return this.seeing(this.dice.recall(rule, settings, first, second));
  }

  choose(options: number, label = "", values?: readonly Value[], seen?: number): number {
    refuseNoOptions(options);
    const option = options > 1 ? (this.decision?.option ?? this.ownOption(label, values, seen)) : 0;
    const value = values?.[option] ?? option;
    this.onChoice?.(label, value);
    if (options === 1) return 0;
    this.decision = this.decision?.next;
    this.dice.tell("The player chooses {}: {}.", this.policy?.labelOf(label) ?? label, value);
    return option;
  }

  repeat<S extends object, T extends State>(step: Step<S, T>, settings: S, state: T): number {
    const policy = this.decision?.loop?.policy ?? this.policy?.loopPolicy(loopOf(step, settings, state));
    if (!policy) throw new Error("a step cannot call dice.repeat itself");
    this.started = policy;
    return this.dice.repeat(followStep, policy, state);
  }

  count(counter: string, amount: number): void {
    this.dice.count(counter, amount);
  }

  tell(line: string, first?: Value, second?: Value, third?: Value, fourth?: Value): void {
    this.dice.tell(line, first, second, third, fourth);
  }

  private ownOption(label: string, values: readonly Value[] = [], seen?: number): number {
    const value = this.loop ? this.loop.choose?.(label, this.state) : this.policy?.choose?.(label, seen);
    return value === undefined ? 0 : values.indexOf(value);
  }

  private seeing(result: number): number {
    this.decision = this.decision?.afterRoll?.get(result);
    return result;
  }
}

const players = new WeakMap<Dice, PolicyDice>();
let last: PolicyDice | undefined;

export const policyDiceOf = (dice: Dice): PolicyDice =>
  last?.dice === dice ? last : (last = entryOf(players, dice, () => new PolicyDice(dice)));

export function followStep(dice: Dice, policy: LoopPolicy, state: State): number {
  const player = policyDiceOf(dice);
  player.loop = policy;
  player.state = state;
  player.decision = policy.decisionIn(state);
  return policy.loop.play(player, state);
}

/** A rule that plays the scenario's own, with the choices of a policy. */
export function followPolicy(dice: Dice, policy: Policy): number {
  const player = policyDiceOf(dice);
  player.policy = policy;
  player.loop = undefined;
  player.decision = policy.decision;
  return policy.play(player);
}
