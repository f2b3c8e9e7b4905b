import type { Dice } from "../dice/dice.ts";
import { type Expression, type NodeOf } from "../grammar/tree.ts";
import { typedIn } from "../grammar/two-readings.ts";
import { quoted, suggestion } from "../values/names.ts";
import { Instruction, NOWHERE, type Op, type Register, type Registers } from "./instruction.ts";
import { type Line, Mistake } from "./mistake.ts";
import { RESERVED } from "./parse-line.ts";
import type { Name } from "./statements.ts";

/** The mechanic's own lines, or those of one definition, as instructions. */
export interface Body {
  name: string;
  code: Instruction[];
  parameters: number[];
  /** The register of each name that it sees. */
  names: Map<string, number>;
  /** Plays it, once its arguments are in these registers of the caller's. */
  call: (dice: Dice, values: readonly number[]) => number;
  /** The registers of the inputs and rules that it reads, itself or through others. */
  constants: Set<number>;
  rolls: boolean;
}

/** What compiles expressions that come to numbers. */
export interface Numbers {
  readonly out: Emitter;
  /** Gives the register of an expression's value, rounded down. That is `to`, if one is given. */
  number(node: Expression, to?: number): number;
  /** Has one of two sides put its value into `to`, as the test decides. */
  either(test: Expression, to: number, side: (holds: boolean, to: number) => unknown): number;
}

/** Collects the instructions of one body, and knows its names. */
export class Emitter {
  readonly body: Body;
  readonly registers: Registers;
  /** The line being compiled, and what a trace calls its rolls. */
  line: Line;
  label = "Roll";
  /** Unset in a `show`. */
  mayRoll = true;
  /** The names that some line sets, as typed. */
  private readonly settable: ReadonlyMap<string, string>;
  private readonly spare: Record<"numbers" | "handfuls", number[]> = { numbers: [], handfuls: [] };
  private used = { numbers: 0, handfuls: 0 };

  constructor(body: Body, registers: Registers, line: Line, settable: readonly Name[]) {
    this.body = body;
    this.registers = registers;
    this.line = line;
    this.settable = new Map(settable.map(({ key, typed }) => [key, typed]));
  }

  begin(line: Line, label = "Roll"): void {
    [this.line, this.label, this.used] = [line, label, { numbers: 0, handfuls: 0 }];
  }

  mistake(node: { at?: Expression["at"] } | undefined, problem: string): Mistake {
    return new Mistake(this.line, node?.at, problem);
  }

  typed(node: Expression): string {
    return typedIn(this.line, node);
  }

  /** A register for part of an expression, which is free again on the next line. */
  temporary(holds: "numbers" | "handfuls" = "numbers"): number {
    return (this.spare[holds][this.used[holds]++] ??= this.registers.add({ holds }));
  }

  emit(op: Op, node?: Expression, to = NOWHERE, a = NOWHERE, b = NOWHERE): Instruction {
    return this.place(new Instruction(op, this.line, node, to, a, b));
  }

  /** Emits a call of `work`, which reads these registers and gives a number for `to`. */
  work(op: Op, node: Expression | undefined, to: number, reads: number[], work: Instruction["work"]): Instruction {
    if (op === "act" || op === "roll") {
      if (!this.mayRoll)
        throw this.mistake(node, "show rolls nothing. Roll on a line of its own, and show the result.");
      this.body.rolls = true;
    }
    return Object.assign(this.emit(op, node, to), { reads, work, label: this.label });
  }

  /** The same for work that cannot fail, and so may be left out. */
  safely(node: Expression, to: number, reads: number[], work: () => number): number {
    return Object.assign(this.work("work", node, to, reads, work), { isSafe: true }).to;
  }

  refuseMiscount(node: NodeOf<"function">, takes: number | undefined): void {
    if (takes !== undefined && takes !== node.of.length)
      throw this.mistake(
        node,
        `${node.name} takes ${takes === 1 ? "one value" : `${takes} values`}, but is given ${node.of.length}.`,
      );
  }

  /** Somewhere to jump to, once it is placed. */
  mark(): Instruction {
    return new Instruction("goto", this.line);
  }

  place(instruction: Instruction): Instruction {
    const last = this.body.code.at(-1);
    if (last) last.next = instruction;
    // A mark leads on to whatever follows it.
    if (last?.op === "goto" && last.jump === last) last.jump = instruction;
    this.body.code.push(instruction);
    return instruction;
  }

  /** Goes on if a register holds anything but 0, and jumps to the mark if not. */
  unless(node: Expression | undefined, register: number, mark: Instruction): void {
    const last = this.body.code.at(-1);
    // A comparison that was made only for this can do the jumping itself.
    const isOwn = last?.to === register && !this.registers.all[register].name;
    const op = isOwn ? (["<", "<=", "==", "!="] as const).find((each) => each === last.op) : undefined;
    if (last && op) {
      this.body.code.pop();
      const before = this.body.code.at(-1);
      if (before?.jump === last) before.jump = before;
      this.emit(`unless ${op}`, node, NOWHERE, last.a, last.b).jump = mark;
    } else this.emit("unless !=", node, NOWHERE, register, this.registers.constant(0)).jump = mark;
  }

  goto(mark: Instruction): void {
    this.emit("goto").jump = mark;
  }

  /** What a name holds, if it has been given anything yet. */
  known(node: Expression): Register | undefined {
    const register = node.type === "name" ? this.body.names.get(node.name) : undefined;
    return register === undefined ? undefined : this.registers.all[register];
  }

  /** `true` and `false` are 1 and 0, unless they are names. */
  switchOf(node: Expression): number {
    return node.type === "name" && !this.known(node) && !this.settable.has(node.name)
      ? ["false", "true"].indexOf(node.name)
      : -1;
  }

  read(node: NodeOf<"name">): number {
    const register = this.body.names.get(node.name);
    if (register === undefined) throw this.unknown(node);
    if (this.registers.all[register].isConstant) this.body.constants.add(register);
    return register;
  }

  /** The register that a line sets. */
  target(name: Name, holds: Register["holds"], words?: readonly string[]): number {
    const { names } = this.body;
    const register = names.get(name.key) ?? this.registers.add({ name: name.typed, holds, words });
    names.set(name.key, register);
    const known = this.registers.all[register];
    if (known.isConstant)
      throw this.mistake(
        name,
        `${name.typed} is an input or a rule, so no line can change it. Copy it to a new name first.`,
      );
    if (known.holds !== holds)
      throw this.mistake(
        name,
        `${name.typed} holds ${known.holds} elsewhere, so it cannot hold ${holds}. Use another name.`,
      );
    return register;
  }

  private unknown(node: NodeOf<"name">): Mistake {
    const typed = this.typed(node).replaceAll(/[()\s]/g, "");
    if (this.settable.has(node.name))
      return this.mistake(
        node,
        `${typed} is read here before it has a value. Give it one further up, as in ${typed} = 0.`,
      );
    if (RESERVED.includes(node.name)) return this.mistake(node, "a value is missing here.");
    const names = [
      ...this.settable.values(),
      ...[...this.body.names.values()].map((each) => this.registers.all[each].name ?? ""),
    ];
    const [, count, die] = /^(.+?)(d\d+)$/.exec(node.name) ?? [];
    const help = this.body.names.has(count) ? ` For that many dice, write (${count})${die}.` : suggestion(typed, names);
    const sight = this.body.name ? " A definition sees only its own names, the inputs and the rules." : "";
    return this.mistake(node, `${quoted(typed)} is not a known name.${help || sight}`);
  }
}
