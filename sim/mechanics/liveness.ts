import { entryOf } from "../memo.ts";
import { type Instruction, isBranch, isPause, type Registers } from "./instruction.ts";

function successorsOf(each: Instruction): Instruction[] {
  if (isBranch(each)) return [each.next, each.jump];
  return each.op === "end" ? [] : [each.op === "goto" ? each.jump : each.next];
}

/** The instructions that can be come to from one, without going on past any that `stops`. */
export function reachedFrom(first: Instruction, stops: (each: Instruction) => boolean = () => false): Set<Instruction> {
  const reached = new Set([first]);
  // A Set also visits what is added while it is being walked.
  for (const each of reached) if (!stops(each)) for (const next of successorsOf(each)) reached.add(next);
  return reached;
}

/** The first place at which a register may be read before it is set. Those that are `given` are set from the start. */
export function readBeforeSet(
  code: readonly Instruction[],
  registers: Registers,
  given: readonly number[],
): { instruction: Instruction; register: number } | undefined {
  const [register] = membersOf(liveBefore(code, registers, false), code[0]).filter((each) => !given.includes(each));
  if (register === undefined) return undefined;
  const reached = reachedFrom(code[0], ({ to }) => to === register);
  return { register, instruction: code.find((each) => reached.has(each) && each.reads.includes(register)) ?? code[0] };
}

interface Liveness {
  /** Sets of registers, as bits. */
  before: Map<Instruction, bigint>;
  /** The register of each bit. */
  registers: number[];
  idle: Set<Instruction>;
}

function membersOf({ before, registers }: Liveness, instruction: Instruction): number[] {
  const digits = (before.get(instruction) ?? 0n).toString(2);
  return [...digits.matchAll(/1/g)].map(({ index }) => registers[digits.length - 1 - index]).toSorted((a, b) => a - b);
}

/** The registers that may yet be read at each instruction. With `skipsIdle`, to feed an unread result is no reading. */
function liveBefore(code: readonly Instruction[], { all }: Registers, skipsIdle: boolean): Liveness {
  const [before, bits, idle] = [new Map<Instruction, bigint>(), new Map<number, bigint>(), new Set<Instruction>()];
  const bitOf = (register: number): bigint =>
    all[register].isConstant ? 0n : entryOf(bits, register, () => 1n << BigInt(bits.size));
  for (let changed = true; changed;) {
    changed = false;
    for (const each of code.toReversed()) {
      const after = successorsOf(each).reduce((live, next) => live | (before.get(next) ?? 0n), 0n);
      const isIdle = skipsIdle && each.isSafe && (after & bitOf(each.to)) === 0n;
      idle[isIdle ? "add" : "delete"](each);
      const live = isIdle ? after : each.reads.reduce((some, read) => some | bitOf(read), after & ~bitOf(each.to));
      changed ||= live !== (before.get(each) ?? 0n);
      before.set(each, live);
    }
  }
  return { before, registers: [...bits.keys()], idle };
}

/** Notes what can still matter at each pause, and leads every instruction past those that do nothing. */
export function tighten(code: readonly Instruction[], registers: Registers, keepsIdle: boolean): void {
  const liveness = liveBefore(code, registers, true);
  for (const each of code.filter(isPause)) {
    const live = membersOf(liveness, each);
    each.liveNumbers = live.filter((register) => registers.all[register].holds !== "handfuls");
    each.liveHandfuls = live.filter((register) => registers.all[register].holds === "handfuls");
  }
  const isSkipped = (each: Instruction): boolean => each.op === "goto" || (!keepsIdle && liveness.idle.has(each));
  const past = (first: Instruction): Instruction => {
    let each = first;
    while (isSkipped(each)) each = each.op === "goto" ? each.jump : each.next;
    return each;
  };
  for (const each of code.toReversed()) {
    each.next = past(each.next);
    if (isBranch(each)) each.jump = past(each.jump);
  }
}
