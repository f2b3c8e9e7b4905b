import { AGAIN, type Dice, onlyOption, type State, type Step, type SubRule } from "../dice/dice.ts";
import { lookUp } from "../dice/lookup.ts";
import { type Hand, Roll } from "../dice/roll.ts";
import { Stream } from "../dice/stream.ts";
import type { Outline } from "../scenario.ts";
import { isProgram } from "../source.ts";
import type { Value } from "../values/kinds.ts";
import { grouped } from "../values/numbers.ts";
import { type Counters, countersFor } from "./counters.ts";

export type DiceMode = "tables" | "faces";

/** The fast way to play: each roll is one draw from its table. */
export class TableDice extends Stream implements Dice {
  readonly counts: Float64Array;
  private readonly counters: Counters;

  constructor(scenario: Outline) {
    super();
    this.counters = countersFor(scenario);
    this.counts = new Float64Array(this.counters.names.length);
  }

  roll(roll: Roll, _label?: string): number {
    return lookUp(roll.lookup, this.next());
  }

  choose(options: number): number {
    return options === 1 ? 0 : onlyOption(options);
  }

  recall<S>(rule: SubRule<S>, settings: S, first = 0, second = 0): number {
    return rule(this, settings, first, second);
  }

  repeat<S, T extends State>(step: Step<S, T>, settings: S, state: T): number {
    let outcome: number;
    do outcome = step(this, settings, state);
    while (outcome === AGAIN);
    return outcome;
  }

  count(counter: string, amount: number): void {
    this.counts[this.counters.placeOf(counter)] += amount;
  }

  tell(_line: string, _first?: Value, _second?: Value, _third?: Value, _fourth?: Value): void {}
}

/** The most rolls and steps in one run of a user's rule. */
const MOST_MOVES = 1_000_000;

/** Slower dice, which can roll every face, and which stop a user's rule that goes wrong or never ends. */
export class WatchedDice extends TableDice implements Hand {
  protected readonly mode: DiceMode;
  private readonly mostMoves: number;
  private moves = 0;

  constructor(scenario: Outline, mode: DiceMode) {
    super(scenario);
    this.mode = mode;
    this.mostMoves = isProgram(scenario) ? MOST_MOVES : Infinity;
  }

  override begin(a: number, b: number, place: number): void {
    this.moves = 0;
    super.begin(a, b, place);
  }

  override roll(roll: Roll, _label?: string): number {
    this.watchRoll(roll);
    return this.mode === "faces" ? roll.faces(this) : super.roll(roll);
  }

  override repeat<S, T extends State>(step: Step<S, T>, settings: S, state: T): number {
    const watched: Step<S, T> = () => {
      this.move();
      return step(this, settings, state);
    };
    return super.repeat(watched, settings, state);
  }

  protected watchRoll(roll: Roll): void {
    if (!(roll instanceof Roll))
      throw new Error(`dice.roll needs a roll, such as kit.roll("2d6"), but was given ${JSON.stringify(roll)}`);
    this.move();
  }

  private move(): void {
    if (++this.moves > this.mostMoves)
      throw new Error(
        `one run made ${grouped(MOST_MOVES)} rolls or steps without ending, so the rule seems to loop for ever`,
      );
  }
}

export const diceFor = (scenario: Outline, mode: DiceMode): TableDice =>
  mode === "faces" || isProgram(scenario) ? new WatchedDice(scenario, mode) : new TableDice(scenario);
