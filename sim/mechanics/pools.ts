// Turns dice and handfuls into instructions. Each roll is one of its own, so that runs can be merged between any two.
import { MOST_IN_A_HANDFUL } from "../dice/handful.ts";
import { workedOut } from "../dice/notation/pool.ts";
import type { Faces, Term } from "../dice/notation/term.ts";
import {
  branchesOf,
  called,
  type Comparator,
  type Expression,
  IN,
  isComparison,
  isDice,
  mayBeFraction,
  MIRRORED,
  type NodeOf,
  nodesOf,
  rangesIn,
  termOf,
} from "../grammar/tree.ts";
import { NoValue } from "../values/exact.ts";
import type { Emitter, Numbers } from "./emitter.ts";
import { exactly } from "./fractions.ts";
import { handfulRoller, termRoll } from "./rolls.ts";

const TAKES = new Map([
  ["size", 1],
  ["sum", 1],
  ["count", 1],
  ["without", 2],
]);

export class Pools {
  private readonly out: Emitter;
  private readonly values: Numbers;

  constructor(values: Numbers) {
    this.out = values.out;
    this.values = values;
  }

  isHandful(node: Expression): boolean {
    if (node.type === "condition") return this.isHandful(node.yes);
    if (node.type === "function") return node.name === "dice" || node.name === "without";
    return this.out.known(node)?.holds === "handfuls";
  }

  /** Gives the register of a handful. */
  handful(node: Expression, to?: number): number {
    const { out } = this;
    const { numbers, handfuls } = out.registers;
    const making = (reads: number[], make: () => readonly number[], into = out.temporary("handfuls")): number =>
      this.out.safely(node, into, reads, () => ((handfuls[into] = make()), 0));
    if (node.type === "condition")
      return this.values.either(node.test, to ?? out.temporary("handfuls"), (side, into) =>
        this.handful(side ? node.yes : node.no, into),
      );
    const own = node.type === "name" ? out.read(node) : undefined;
    if (!this.isHandful(node)) {
      const help = isDice(node)
        ? `Write dice(${out.typed(node)}) to keep their faces.`
        : "Make one with dice, as in dice(5d10).";
      throw out.mistake(node, `a handful of dice is needed here, but this is a number. ${help}`);
    }
    if (own !== undefined) return to === undefined ? own : making([own], () => handfuls[own], to);
    const parts = branchesOf(node);
    if (node.type === "function" && node.name === "without") {
      this.out.refuseMiscount(node, TAKES.get(node.name));
      const [all, place] = [this.handful(parts[0]), this.values.number(parts[1])];
      return making(
        [all, place],
        () => (numbers[place] < 1 ? handfuls[all] : handfuls[all].toSpliced(numbers[place] - 1, 1)),
        to,
      );
    }
    if (parts.length === 0) return making([], () => [], to);
    const one = (part: Expression, into?: number): number => {
      if (isDice(part)) return this.faces(part, into);
      if (this.isHandful(part) || parts.length === 1 || nodesOf(part).some(isDice)) return this.handful(part, into);
      // Beside other dice, a number is a die that was kept, and shows it.
      const face = this.values.number(part);
      return making([face], () => [numbers[face]]);
    };
    return parts.slice(1).reduce(
      (first, part, i) => {
        const second = one(part);
        return making(
          [first, second],
          () => merged(handfuls[first], handfuls[second]),
          i === parts.length - 2 ? to : undefined,
        );
      },
      one(parts[0], parts.length === 1 ? to : undefined),
    );
  }

  /** Gives the register of a number that is read off dice or a handful: a count, a size, a sum or one face. */
  read(node: NodeOf<"function">, into: number): number {
    const { numbers, handfuls } = this.out.registers;
    const { name, of } = node;
    this.out.refuseMiscount(node, TAKES.get(node.name));
    if (name === "count") return this.count(node, into);
    const all = this.handful(of[0]);
    if (name === "size") return this.out.safely(node, into, [all], () => handfuls[all].length);
    if (name === "sum")
      return this.out.safely(node, into, [all], () => handfuls[all].reduce((sum, face) => sum + face, 0));
    const place = this.values.number(of[1]);
    return this.out.safely(node, into, [all, place], () =>
      numbers[place] >= 1 && numbers[place] <= handfuls[all].length ? handfuls[all][numbers[place] - 1] : 0,
    );
  }

  private count(node: NodeOf<"function">, to: number): number {
    const [test] = node.of;
    const [left, right] = branchesOf(test);
    const isCounted = (side: Expression): boolean => isDice(side) || this.isHandful(side);
    const operator = test.type === "operation" && isComparison(test.operator) ? test.operator : undefined;
    const isTurned = operator !== undefined && !isCounted(left) && isCounted(right);
    const counted = isTurned ? right : left;
    if (counted?.type === "name") this.out.read(counted);
    if (!(operator || (test.type === "function" && test.name === IN)) || !isCounted(counted))
      throw this.out.mistake(
        test,
        "count takes dice or a handful, and a comparison, as in count(5d10 >= 6) or count(hand = 1).",
      );
    const ends = (): number[] =>
      operator
        ? this.passing(isTurned ? MIRRORED[operator] : operator, isTurned ? left : right)
        : rangesIn(branchesOf(test)).flatMap(([low, high]) => [
            this.values.number(called("ceil", low)),
            this.values.number(high),
          ]);
    if (isDice(counted)) return this.roll(counted, ends, to, this.out.typed(node));
    const { numbers, handfuls } = this.out.registers;
    const reads = [this.handful(counted), ...ends()];
    return this.out.safely(node, to, reads, () => {
      const faces = handfuls[reads[0]];
      let passed = 0;
      for (let i = 0; i < faces.length; i++) if (isWithin(faces[i], numbers, reads)) passed++;
      return passed;
    });
  }

  /** The two ends of each range of faces that pass a comparison. The value is worked out once. */
  private passing(operator: Comparator, value: Expression): number[] {
    const { out } = this;
    const [lowest, highest, one] = [-Infinity, Infinity, 1].map((number) => out.registers.constant(number));
    let [down, up] = [0, 0];
    if (mayBeFraction(value)) {
      // The sum of both roundings tells each of them.
      const twice = exactly(this.values, value, undefined, (tree) => ({
        type: "operation",
        operator: "+",
        left: called("floor", tree),
        right: called("ceil", tree),
      }));
      const two = out.registers.constant(2);
      down = out.emit("/", value, out.temporary(), twice, two).to;
      up = out.emit("-", value, out.temporary(), twice, down).to;
    } else down = up = this.values.number(value);
    const below = (): number[] => [lowest, out.emit("-", value, out.temporary(), up, one).to];
    const above = (): number[] => [out.emit("+", value, out.temporary(), down, one).to, highest];
    if (operator === "!=") return [...below(), ...above()];
    if (operator === "<" || operator === ">") return operator === "<" ? below() : above();
    return [operator === "<=" ? lowest : up, operator === ">=" ? highest : down];
  }

  /** The registers of the count and the sides, and a function that gives the dice for what they hold. */
  private sized(node: NodeOf<"dice" | "pool">): { reads: number[]; term: () => Term | undefined } {
    if (node.type === "dice") return { reads: [], term: () => node };
    const { numbers } = this.out.registers;
    const [count, sides] = [this.values.number(node.count), this.values.number(node.sides)];
    return { reads: [count, sides], term: () => workedOut(node.term, numbers[count], numbers[sides]) };
  }

  /** Rolls dice for their total or, given the ends of some ranges of faces, for how many show those. */
  roll(
    node: NodeOf<"dice" | "pool">,
    endsOf: (() => number[]) | undefined,
    to: number | undefined,
    name = this.out.typed(node),
  ): number {
    const { out } = this;
    const { label, registers } = out;
    const into = to ?? out.temporary();
    if (node.type === "dice" && !endsOf) {
      const instruction = out.work("roll", node, into, [], (dice) =>
        dice.roll((instruction.roll = termRoll(node, name)), label),
      );
      return into;
    }
    const { reads, term } = this.sized(node);
    const ends = endsOf?.() ?? [];
    const rollNow = registers.remembering([...reads, ...ends], () => {
      const passes = rangesIn([0, ...ends]).map(([least, most]): Faces => ({
        least: registers.numbers[least],
        most: registers.numbers[most],
      }));
      const rolled = term();
      return rolled && termRoll(endsOf ? { ...rolled, passes } : rolled, name);
    });
    return out.work("act", node, into, [...reads, ...ends], (dice) => {
      const roll = rollNow();
      return roll ? dice.roll(roll, label) : 0;
    }).to;
  }

  private faces(node: NodeOf<"dice" | "pool">, to = this.out.temporary("handfuls")): number {
    const { out } = this;
    const [name, { label, registers }] = [out.typed(node), out];
    if (termOf(node).explodes)
      throw out.mistake(
        node,
        "the dice of a handful cannot explode. To count exploding dice, write count(5d10! >= 6).",
      );
    const { reads, term } = this.sized(node);
    const rollerNow = registers.remembering(reads, () => {
      const rolled = term();
      return rolled && handfulRoller(rolled, name, label);
    });
    return out.work("act", node, to, reads, (dice) => ((registers.handfuls[to] = rollerNow()?.(dice) ?? []), 0)).to;
  }
}

/** Whether a value lies in any of the ranges whose ends are in the registers that follow the first. */
export function isWithin(value: number, numbers: readonly number[], reads: readonly number[]): boolean {
  for (let i = 1; i < reads.length; i += 2)
    if (value >= numbers[reads[i]] && value <= numbers[reads[i + 1]]) return true;
  return false;
}

function merged(first: readonly number[], second: readonly number[]): number[] {
  if (first.length + second.length > MOST_IN_A_HANDFUL)
    throw new NoValue(`passes the limit of ${MOST_IN_A_HANDFUL} dice in a handful`);
  const all: number[] = [];
  for (let i = 0, j = 0; i < first.length || j < second.length;)
    all.push(j === second.length || (i < first.length && first[i] >= second[j]) ? first[i++] : second[j++]);
  return all;
}
