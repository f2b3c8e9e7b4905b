import { type Dice, recallWith, type Rule, type State, type Step } from "../dice/dice.ts";
import { Handful } from "../dice/handful.ts";
import type { Roll } from "../dice/roll.ts";
import { copyState } from "../engine/solver/layout.ts";
import { entryOf } from "../memo.ts";
import type { Value } from "../values/kinds.ts";
import type { FactValues } from "./facts.ts";
import { type ProgramOutcome, type Outcomes, PLAY_AGAIN } from "./outcomes.ts";

type Playing<S, A extends unknown[]> = (dice: ProgramDice, settings: S, ...rest: A) => ProgramOutcome;

/** What is the same for all the dice that play one user's scenario. */
interface Program {
  outcomes: Outcomes;
  counters: ReadonlySet<string>;
  dice: WeakMap<Dice, ProgramDice>;
  /** The solver knows a step or a sub-rule by its identity, so each is adapted once. */
  adapted: WeakMap<object, unknown>;
}

function adapt<S, A extends unknown[]>(
  playing: Playing<S, A>,
  program: Program,
): (dice: Dice, settings: S, ...rest: A) => number {
  const make = () => {
    let [lastInner, lastOuter]: [Dice?, ProgramDice?] = [];
    return (inner: Dice, settings: S, ...rest: A): number => {
      if (inner !== lastInner || !lastOuter)
        [lastInner, lastOuter] = [inner, entryOf(program.dice, inner, () => new ProgramDice(inner, program))];
      return program.outcomes.numberOf(playing(lastOuter, settings, ...rest), inner);
    };
  };
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the entry was made from this very function
  return entryOf(program.adapted, playing, make) as ReturnType<typeof make>;
}

/** The dice that a user's rule is handed. They are more forgiving than the engine's own. */
export class ProgramDice {
  /** What a step returns to be played again. */
  readonly AGAIN = PLAY_AGAIN;
  private readonly inner: Dice;
  private readonly program: Program;

  constructor(inner: Dice, program: Program) {
    this.inner = inner;
    this.program = program;
  }

  roll(roll: Roll, label?: string): number;
  roll(handful: Handful, label?: string): number[];
  roll(roll: Roll | Handful, label?: string): number | number[] {
    return roll instanceof Handful ? roll.facesOf(this.inner.roll(roll.numbered, label)) : this.inner.roll(roll, label);
  }

  choose(options: number, label = "choice", values?: readonly Value[]): number {
    return this.inner.choose(options, label, values);
  }

  recall<S extends object, O extends ProgramOutcome>(
    rule: (dice: ProgramDice, settings: S, ...numbers: number[]) => O,
    settings: S,
    ...numbers: number[]
  ): O extends FactValues ? O : number;
  recall<S extends object>(rule: Playing<S, number[]>, settings: S, ...numbers: number[]): ProgramOutcome {
    const { outcomes } = this.program;
    outcomes.depth++;
    try {
      return outcomes.outcomeOf(recallWith(this.inner, adapt(rule, this.program), settings, numbers));
    } finally {
      outcomes.depth--;
    }
  }

  repeat<S extends object, T extends State, O extends ProgramOutcome>(
    step: (dice: ProgramDice, settings: S, state: T) => O,
    settings: S,
    state: T,
  ): O extends FactValues ? O : number;
  repeat<S extends object, T extends State>(step: Playing<S, [T]>, settings: S, state: T): ProgramOutcome {
    const adapted: Step<S, T> = adapt(step, this.program);
    // The first state may be, or hold, a part of the settings, which no run may change.
    return this.program.outcomes.outcomeOf(this.inner.repeat(adapted, settings, copyState(state)));
  }

  /** A counter has a name or a number. Numbers may leave gaps that no metric reads. */
  count(counter: string | number, amount: number | boolean = 1): void {
    if (typeof counter === "string" || this.program.counters.has(String(counter)))
      this.inner.count(String(counter), Number(amount));
  }

  tell(line: string, first?: Value, second?: Value, third?: Value, fourth?: Value): void {
    this.inner.tell(line, first, second, third, fourth);
  }
}

/** A user's rule as the engine's dice can play it. */
export const ruleOfProgram = (rule: Playing<unknown, []>, outcomes: Outcomes, counters: string[]): Rule =>
  adapt(rule, { outcomes, counters: new Set(counters), dice: new WeakMap(), adapted: new WeakMap() });
