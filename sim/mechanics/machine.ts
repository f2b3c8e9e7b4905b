// Plays a mechanic's instructions through `Dice`, like any other rule.
import { LARGEST } from "../dice/counting/work.ts";
import { AGAIN, type Dice, fromOutcome, recallWith, type State, toOutcome } from "../dice/dice.ts";
import { nodesOf } from "../grammar/tree.ts";
import { memo } from "../memo.ts";
import { NoValue } from "../values/exact.ts";
import { show } from "../values/kinds.ts";
import { listed } from "../values/names.ts";
import { grouped } from "../values/numbers.ts";
import type { Compiled } from "./compile.ts";
import type { Body } from "./emitter.ts";
import { tooLarge } from "./fractions.ts";
import { type Code, type Instruction, isPause, type Registers } from "./instruction.ts";
import { Mistake } from "./mistake.ts";
import { FIELDS, type MechanicState, newState, restore, save, small } from "./state.ts";

export const MOST_STEPS = 1_000_000;

/** The values of the inputs and rules in one cell, in the order of their lines. */
export interface Settings {
  values: readonly number[];
}

const checked = (value: number): number => {
  if (value > LARGEST || value < -LARGEST) throw tooLarge();
  return value;
};

export class Machine {
  readonly registers: Registers;
  /** The instructions at which a step may start, by the number that a state holds. */
  readonly places: Instruction[];
  private readonly compiled: Compiled;
  private readonly numbers: number[];
  private readonly first: Instruction;
  private readonly needsList: boolean;
  private settings: Settings | undefined = undefined;
  /** For each definition, an object that is the same in all cells that agree in what it reads. */
  private shared: object[] = [];
  private steps = 0;

  constructor(compiled: Compiled) {
    const { registers, definitions, main } = compiled;
    this.compiled = compiled;
    this.registers = registers;
    this.numbers = registers.numbers;
    [this.first] = main.code;
    this.places = [this.first, ...[main, ...definitions].flatMap(({ code }) => code.filter(isPause))];
    this.places.forEach((instruction, place) => (instruction.place = place));
    this.needsList = this.places.some(
      ({ liveNumbers, liveHandfuls }) => liveNumbers.length > FIELDS || liveHandfuls.length > 0,
    );
    definitions.forEach((body, i) => (body.call = this.callOf(body, i)));
  }

  /** Plays a mechanic without choices. Only a solver gains by stopping between its rolls. */
  play(dice: Dice, settings: Settings): number {
    this.use(settings);
    this.steps = 0;
    const stopped = this.run(dice, this.first, dice.merging === true);
    return stopped.place < 0 ? 0 : dice.repeat(this.step, settings, this.stateAt(stopped));
  }

  /** The state in which a mechanic with choices begins. Each choice then begins a step, whose state decides it. */
  begin(): MechanicState {
    this.steps = 0;
    return newState(this.needsList);
  }

  readonly step = (dice: Dice, settings: Settings, state: MechanicState): number => {
    this.use(settings);
    return this.resume(dice, settings, state);
  };

  /** Puts a state's values into the registers, and gives the instruction that it has reached. */
  lookAt(state: State): Instruction {
    const instruction = this.places[Number(state.at)];
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the engine hands back copies of our own states
    restore(this.registers, instruction, state as MechanicState);
    return instruction;
  }

  /** ", when skill is 2 and strain is 0", for some registers. */
  when(registers: Iterable<number>): string {
    const named = [...new Set(registers)].filter((register) => this.registers.all[register].name);
    const values = named.map(
      (register) => `${this.registers.all[register].name} is ${show(this.registers.valueOf(register))}`,
    );
    return values.length > 0 ? `, when ${listed(values)}` : "";
  }

  private use(settings: Settings): void {
    if (settings === this.settings) return;
    this.settings = settings;
    const { constants } = this.compiled;
    for (let i = 0; i < constants.length; i++) this.numbers[constants[i]] = settings.values[i];
    if (this.shared.length > 0) this.shared = [];
  }

  private readonly resume = (dice: Dice, _settings: object, state: MechanicState): number => {
    const from = this.places[state.at];
    const merging = dice.merging === true;
    if (merging) this.steps = 0;
    restore(this.registers, from, state);
    const stopped = this.run(dice, from, merging);
    if (stopped.place < 0) return toOutcome(this.numbers[stopped.a]);
    save(this.registers, stopped, state);
    return AGAIN;
  };

  private stateAt(instruction: Instruction): MechanicState {
    return save(this.registers, instruction, newState(this.needsList));
  }

  private callOf(body: Body, index: number): Body["call"] {
    const { numbers } = this;
    const {
      parameters,
      code: [first],
      rolls,
    } = body;
    const sharedFor = memo((..._values: number[]): object => ({}));
    const subRule = (dice: Dice, settings: object, ...values: number[]): number => {
      parameters.forEach((parameter, i) => (numbers[parameter] = values[i]));
      this.steps = 0;
      const stopped = this.run(dice, first, true);
      return stopped.place < 0
        ? toOutcome(numbers[stopped.a])
        : dice.repeat(this.resume, settings, this.stateAt(stopped));
    };
    return (dice, values) => {
      if (rolls && dice.merging) {
        const settings = (this.shared[index] ??= sharedFor(
          ...[...body.constants].map((register) => numbers[register]),
        ));
        // The solver asks again on every path, so the usual call makes no list.
        if (values.length <= 2)
          return fromOutcome(
            dice.recall(
              subRule,
              settings,
              values.length > 0 ? small(numbers[values[0]]) : 0,
              values.length > 1 ? small(numbers[values[1]]) : 0,
            ),
          );
        return fromOutcome(
          recallWith(
            dice,
            subRule,
            settings,
            values.map((register) => numbers[register]),
          ),
        );
      }
      for (let i = 0; i < values.length; i++) numbers[parameters[i]] = numbers[values[i]];
      return numbers[this.run(dice, first, false).a];
    };
  }

  /** Plays up to the end or the next choice and, where states are merged, through one roll at most. */
  private run(dice: Dice, from: Instruction, merging: boolean): Instruction {
    const { numbers } = this;
    let hasActed = false;
    let now = from;
    try {
      for (;;) {
        switch (now.code) {
          case 0 satisfies Code<"copy">:
            numbers[now.to] = numbers[now.a];
            break;
          case 1 satisfies Code<"+">:
            numbers[now.to] = checked(numbers[now.a] + numbers[now.b]);
            break;
          case 2 satisfies Code<"-">:
            numbers[now.to] = checked(numbers[now.a] - numbers[now.b]);
            break;
          case 3 satisfies Code<"*">:
            numbers[now.to] = checked(numbers[now.a] * numbers[now.b]) + 0;
            break;
          case 4 satisfies Code<"/">:
            if (numbers[now.b] === 0) throw new NoValue("divides by zero");
            numbers[now.to] = Math.floor(numbers[now.a] / numbers[now.b]) + 0;
            break;
          case 5 satisfies Code<"<">:
            numbers[now.to] = +(numbers[now.a] < numbers[now.b]);
            break;
          case 6 satisfies Code<"<=">:
            numbers[now.to] = +(numbers[now.a] <= numbers[now.b]);
            break;
          case 7 satisfies Code<"==">:
            numbers[now.to] = +(numbers[now.a] === numbers[now.b]);
            break;
          case 8 satisfies Code<"!=">:
            numbers[now.to] = +(numbers[now.a] !== numbers[now.b]);
            break;
          case 9 satisfies Code<"min">:
            numbers[now.to] = Math.min(numbers[now.a], numbers[now.b]);
            break;
          case 10 satisfies Code<"max">:
            numbers[now.to] = Math.max(numbers[now.a], numbers[now.b]);
            break;
          case 11 satisfies Code<"unless <">:
            now = numbers[now.a] < numbers[now.b] ? now.next : now.jump;
            continue;
          case 12 satisfies Code<"unless <=">:
            now = numbers[now.a] <= numbers[now.b] ? now.next : now.jump;
            continue;
          case 13 satisfies Code<"unless ==">:
            now = numbers[now.a] === numbers[now.b] ? now.next : now.jump;
            continue;
          case 14 satisfies Code<"unless !=">:
            now = numbers[now.a] !== numbers[now.b] ? now.next : now.jump;
            continue;
          case 15 satisfies Code<"turn">:
            if (++this.steps > MOST_STEPS)
              throw new NoValue(`seems never to end: one run has made ${grouped(MOST_STEPS)} steps`);
            break;
          case 16 satisfies Code<"end">:
            return now;
          case 17 satisfies Code<"roll">:
            if (hasActed) return now;
            hasActed = merging;
            numbers[now.to] = now.roll ? dice.roll(now.roll, now.label) : now.work(dice);
            break;
          case 18 satisfies Code<"act">:
            if (hasActed) return now;
            hasActed = merging;
            numbers[now.to] = now.work(dice);
            break;
          case 19 satisfies Code<"choose">:
            if (now !== from || hasActed) return now;
            hasActed = merging;
            numbers[now.to] = now.work(dice);
            // Coming round to this choice again must end the step too.
            from = this.first;
            break;
          case 20 satisfies Code<"work">:
            numbers[now.to] = now.work(dice);
            break;
          case 21 satisfies Code<"count">:
            // To a sampler the test would cost more than the call, since it cannot be foreseen.
            if (!merging || numbers[now.a] !== 0) dice.count(now.label, small(numbers[now.a]));
            break;
          case 22 satisfies Code<"total">:
            // A solver plays the steps of many runs in any order, so it has no sum to keep.
            if (!merging) numbers[now.to] = checked(numbers[now.a] + numbers[now.b]);
            dice.count(now.label, small(numbers[now.a]));
            break;
        }
        now = now.next;
      }
    } catch (error) {
      throw error instanceof NoValue ? this.mistakeAt(now, from, error) : error;
    }
  }

  private mistakeAt(instruction: Instruction, from: Instruction, { message }: NoValue): Mistake {
    const { line, node, reads } = instruction;
    const { constants, definitions, main } = this.compiled;
    const { names, parameters } = [main, ...definitions].find(({ code }) => code.includes(instruction)) ?? main;
    const read = (node ? nodesOf(node) : []).flatMap((each) =>
      each.type === "name" ? (names.get(each.name) ?? []) : [],
    );
    // A step that began at a roll of this line has only what could still matter there.
    const held = [...from.liveNumbers, ...from.liveHandfuls];
    const known = read.filter((register) => from.line !== line || from.place <= 0 || held.includes(register));
    const causes = [...known, ...reads, ...(from.place < 0 && !node ? parameters : []), ...constants];
    return new Mistake(line, node?.at, `this ${message}${this.when(causes)}.`);
  }
}
