import type { Dice } from "../dice/dice.ts";
import type { Roll } from "../dice/roll.ts";
import type { Expression } from "../grammar/tree.ts";
import type { Line } from "./mistake.ts";

/**
 * Most put `a` and `b` together into `to`; "/" rounds down. "unless <" goes to `jump` unless `a` < `b`. "turn" counts a
 * step towards the limit. "count" adds `a` to a counter, and "total" also keeps the sum with `b`. "work" and "act" call
 * `work`, and "act" rolls in it. They have numbers since V8 makes a jump table only of written ones.
 */
// oxfmt-ignore
const CODES = {
  copy: 0, "+": 1, "-": 2, "*": 3, "/": 4, "<": 5, "<=": 6, "==": 7, "!=": 8, min: 9, max: 10,
  "unless <": 11, "unless <=": 12, "unless ==": 13, "unless !=": 14, turn: 15, end: 16,
  roll: 17, act: 18, choose: 19, work: 20, count: 21, total: 22, goto: 23,
} as const;

export type Op = keyof typeof CODES;
export type Code<Name extends Op> = (typeof CODES)[Name];

/** The register that takes results which nothing reads. */
export const NOWHERE = 0;

/** One small step of a mechanic. They are data, and all have one shape, which keeps the machine's loop quick. */
export class Instruction {
  readonly op: Op;
  readonly code: Code<Op>;
  readonly to: number;
  readonly a: number;
  readonly b: number;
  next: Instruction = this;
  jump: Instruction = this;
  /** Made when it is first needed, since counting a large roll's odds takes a while. */
  roll: Roll | undefined = undefined;
  work: (dice: Dice) => number = () => 0;
  /** A roll's label, or a counter's name. */
  label = "";
  reads: readonly number[];
  /** Set if it cannot fail, so that it may be left out where nothing reads its result. */
  isSafe: boolean;
  /** Where a step may start here: its number, and the registers that can still matter. */
  place = -1;
  liveNumbers: number[] = [];
  liveHandfuls: number[] = [];
  readonly line: Line;
  readonly node: Expression | undefined;

  constructor(op: Op, line: Line, node?: Expression, to = NOWHERE, a = NOWHERE, b = NOWHERE) {
    this.op = op;
    this.code = CODES[op];
    this.to = to;
    this.a = a;
    this.b = b;
    this.reads = [a, b];
    this.isSafe = ["copy", "+", "-", "*", "<", "<=", "==", "!=", "min", "max"].includes(op);
    this.line = line;
    this.node = node;
  }
}

export const isBranch = ({ op }: Instruction): boolean => op.startsWith("unless");

export const isPause = ({ op }: Instruction): boolean => op === "roll" || op === "act" || op === "choose";

/** What is known of a place that holds a value. */
export interface Register {
  /** What the designer calls it. Part of an expression has no name. */
  name?: string;
  holds: "numbers" | "handfuls" | "words";
  words?: readonly string[];
  /** An input, a rule or a written number, which no state need hold. */
  isConstant?: boolean;
}

/** The values of one mechanic. A register has the same number in each list. */
export class Registers {
  // The fraction makes V8 keep the list as doubles from the first.
  readonly numbers = [0.5];
  readonly handfuls: (readonly number[])[] = [[]];
  readonly all: Register[] = [{ holds: "numbers", isConstant: true }];
  private readonly written = new Map<number, number>();

  add(register: Register): number {
    this.numbers.push(0);
    this.handfuls.push([]);
    return this.all.push(register) - 1;
  }

  constant(value: number): number {
    const register = this.written.get(value) ?? this.add({ holds: "numbers", isConstant: true });
    this.written.set(value, register);
    this.numbers[register] = value;
    return register;
  }

  valueOf(register: number): number | string | readonly number[] {
    const { holds, words } = this.all[register];
    return holds === "handfuls" ? this.handfuls[register] : (words?.[this.numbers[register]] ?? this.numbers[register]);
  }

  /** Remembers what `make` gave for the latest values of some registers. */
  remembering<T>(registers: readonly number[], make: () => T): () => T {
    const { numbers } = this;
    const { length } = registers;
    const bits = length > 0 ? 9 : 0;
    let keys: Float64Array | undefined;
    let made: T[] = [];
    return () => {
      if (!keys) [keys, made] = [new Float64Array((length + 1) << bits), Array<T>(1 << bits)];
      let hash = 0;
      for (let i = 0; i < length; i++) hash = Math.imul((hash >>> 7) ^ numbers[registers[i]], 0x9e3779b1);
      const slot = bits > 0 ? hash >>> (32 - bits) : 0;
      const row = slot * (length + 1);
      let isKnown = keys[row + length] === 1;
      for (let i = 0; i < length; i++) if (keys[row + i] !== numbers[registers[i]]) isKnown = false;
      if (isKnown) return made[slot];
      made[slot] = make();
      for (let i = 0; i < length; i++) keys[row + i] = numbers[registers[i]];
      keys[row + length] = 1;
      return made[slot];
    };
  }
}
