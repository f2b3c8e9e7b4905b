// Turns expressions into instructions. Each roll is one of its own, so that runs can be merged between any two.
import { LARGEST } from "../dice/counting/work.ts";
import { MOST_IN_A_HANDFUL } from "../dice/handful.ts";
import { workedOut } from "../dice/notation/pool.ts";
import { type Faces, type Term } from "../dice/notation/term.ts";
import { evaluate } from "../grammar/evaluate.ts";
import {
  branchesOf,
  called,
  type Comparison,
  type Expression,
  IN,
  isComparison,
  isDice,
  isRounding,
  mayBeFraction,
  type NodeOf,
  nodesOf,
  numberNode,
  PLACE,
  rangesIn,
  termOf,
  withBranches,
} from "../grammar/tree.ts";
import { floor, FUNCTIONS, NoValue, toNumber } from "../values/exact.ts";
import { listed, quoted, suggestion } from "../values/names.ts";
import { grouped } from "../values/numbers.ts";
import { HANDFUL_FUNCTIONS } from "./declarations.ts";
import type { Body, Emitter } from "./emitter.ts";
import type { Instruction } from "./instruction.ts";
import { handfulRoller, termRoll } from "./rolls.ts";
import { refuseTotalOrCount } from "./total-or-count.ts";
import { placeOfWord, wordOf } from "./words.ts";

export const tooLarge = (): NoValue => new NoValue(`passes the limit of ±${grouped(LARGEST)}`);

const MIRRORED = { "<": ">", "<=": ">=", "==": "==", "!=": "!=", ">=": "<=", ">": "<" } as const;
const TAKES = new Map([
  ["size", 1],
  ["sum", 1],
  ["count", 1],
  ["without", 2],
]);

const isPlainTest = (node: Expression): boolean =>
  node.type === "operation" &&
  isComparison(node.operator) &&
  branchesOf(node).every(({ type }) => type === "name" || type === "number");

export class Expressions {
  private readonly out: Emitter;
  /** Gives an earlier definition, or the mistake of calling a later one. */
  private readonly definition: (call: NodeOf<"function">) => Body | undefined;
  private readonly defined: readonly string[];

  constructor(out: Emitter, definition: Expressions["definition"], defined: readonly string[]) {
    this.out = out;
    this.definition = definition;
    this.defined = defined;
  }

  /** Gives the register of an expression's value, rounded down. That is `to`, if one is given. */
  number(node: Expression, to?: number): number {
    const { out } = this;
    const target = (): number => to ?? out.temporary();
    const held = (register: number): number => (to === undefined ? register : out.emit("copy", node, to, register).to);
    if (this.isHandful(node)) {
      const typed = out.typed(node);
      throw out.mistake(
        node,
        `this is a handful of dice, not a number. Write sum(${typed}) for its total, or ${typed}[1] for its highest.`,
      );
    }
    switch (node.type) {
      case "number":
        if (toNumber(node.value) > LARGEST) throw out.mistake(node, `this ${tooLarge().message}.`);
        return held(out.registers.constant(toNumber(floor(node.value))));
      case "name":
        if (out.switchOf(node) >= 0) return held(out.registers.constant(out.switchOf(node)));
        if (out.known(node)?.holds === "words") throw this.onlyWords(node, node);
        return held(out.read(node));
      case "dice":
      case "pool":
        return this.roll(node, undefined, to);
      case "condition":
        return this.either(node.test, target(), (side, into) => this.number(side ? node.yes : node.no, into));
      case "negative":
        if (mayBeFraction(node)) return this.exactly(node, to);
        if (node.of.type === "number")
          return held(out.registers.constant(0 - out.registers.numbers[this.number(node.of)]));
        return out.emit("-", node, target(), out.registers.constant(0), this.number(node.of)).to;
      case "operation":
        return this.operation(node, to);
      default:
        return this.call(node, to);
    }
  }

  /** Goes on if the test holds, and jumps to the mark if not. */
  unless(test: Expression, mark: Instruction): void {
    const { out } = this;
    if (test.type === "operation" && test.operator === "and") {
      this.unless(test.left, mark);
      this.unless(test.right, mark);
    } else if (test.type === "operation" && test.operator === "or") {
      const [second, holds] = [out.mark(), out.mark()];
      this.unless(test.left, second);
      out.goto(holds);
      out.place(second);
      this.unless(test.right, mark);
      out.place(holds);
    } else {
      const isNotZero: Expression = {
        type: "operation",
        operator: "!=",
        left: test,
        right: numberNode(0),
        at: test.at,
      };
      out.unless(test, this.number(mayBeFraction(test) ? isNotZero : test), mark);
    }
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
      this.safely(node, into, reads, () => ((handfuls[into] = make()), 0));
    if (node.type === "condition")
      return this.either(node.test, to ?? out.temporary("handfuls"), (side, into) =>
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
      this.refuseMiscount(node);
      const [all, place] = [this.handful(parts[0]), this.number(parts[1])];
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
      const face = this.number(part);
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

  private either(test: Expression, to: number, side: (holds: boolean, to: number) => unknown): number {
    const { out } = this;
    const [no, done] = [out.mark(), out.mark()];
    this.unless(test, no);
    side(true, to);
    out.goto(done);
    out.place(no);
    side(false, to);
    out.place(done);
    return to;
  }

  private safely(node: Expression, to: number, reads: number[], work: () => number): number {
    return Object.assign(this.out.work("work", node, to, reads, work), { isSafe: true }).to;
  }

  private operation(node: NodeOf<"operation">, to: number | undefined): number {
    const { out } = this;
    const { operator, left, right } = node;
    // Two plain comparisons are quicker both made than one skipped.
    if ((operator === "and" || operator === "or") && [left, right].every(isPlainTest))
      return out.emit(
        operator === "and" ? "min" : "max",
        node,
        to ?? out.temporary(),
        this.number(left),
        this.number(right),
      ).to;
    if (operator === "and" || operator === "or")
      return this.either(node, to ?? out.temporary(), (holds, into) => this.number(numberNode(Number(holds)), into));
    if (isComparison(operator)) {
      refuseTotalOrCount(out, left, operator, right);
      refuseTotalOrCount(out, right, MIRRORED[operator], left);
    }
    const words =
      operator === "==" || operator === "!=" ? (this.wordPair(left, right) ?? this.wordPair(right, left)) : undefined;
    // Adding a whole number can wait until after the rounding.
    const fractions = [left, right].filter(mayBeFraction).length;
    if (operator === "^" || (!words && fractions > (operator === "+" ? 1 : 0))) return this.exactly(node, to);
    const [a, b] = words ?? [this.number(left), this.number(right)];
    const into = to ?? out.temporary();
    if (operator === ">" || operator === ">=") return out.emit(MIRRORED[operator], node, into, b, a).to;
    return out.emit(operator, node, into, a, b).to;
  }

  /** The registers of a name that holds words, and of the word that it is compared with. */
  private wordPair(name: Expression, word: Expression): [number, number] | undefined {
    const { out } = this;
    const { words } = out.known(name) ?? {};
    if (!words || name.type !== "name") return undefined;
    const place = placeOfWord(words, wordOf(out.line, word));
    if (place < 0) throw this.onlyWords(name, word.at ? word : name);
    return [out.read(name), out.registers.constant(place)];
  }

  private onlyWords(name: Expression, at: Expression): Error {
    const { name: typed, words = [] } = this.out.known(name) ?? {};
    const help = at === name ? "" : suggestion(this.out.typed(at), words);
    return this.out.mistake(
      at,
      `${typed} is ${listed(words, "or")}, and can only be compared with those, as in ${typed} = ${words[0]}.${help}`,
    );
  }

  /** Works out in exact arithmetic an expression that holds fractions. Its whole parts are compiled as usual. */
  private exactly(node: Expression, to: number | undefined, around = (tree: Expression) => tree): number {
    const { out } = this;
    const { numbers } = out.registers;
    const reads: number[] = [];
    const part = (each: Expression): Expression => {
      if (each.type === "number") return each;
      if (mayBeFraction(each)) return inside(each);
      return { type: "name", name: String(reads.push(this.number(each, out.temporary())) - 1) };
    };
    const inside = (each: Expression): Expression => {
      if (each.type !== "condition") return withBranches(each, part);
      const [no, afterYes, done] = [out.mark(), out.mark(), out.mark()];
      const test = this.either(each.test, out.temporary(), (holds, into) =>
        this.number(numberNode(Number(holds)), into),
      );
      const first = reads.push(test);
      out.unless(each, test, no);
      const yes = part(each.yes);
      const middle = reads.length;
      out.goto(afterYes);
      out.place(no);
      const result: Expression = { ...each, test: { type: "name", name: String(first - 1) }, yes, no: part(each.no) };
      // The parts of the side not taken must hold something, and the same in every run.
      for (const register of reads.slice(first, middle)) this.number(numberNode(0), register);
      out.goto(done);
      out.place(afterYes);
      for (const register of reads.slice(middle)) this.number(numberNode(0), register);
      out.place(done);
      return result;
    };
    const tree = around(inside(node));
    const work = out.registers.remembering(reads, () => {
      const value = toNumber(
        floor(evaluate(tree, (leaf) => (leaf.type === "name" ? numbers[reads[Number(leaf.name)]] : NaN))),
      );
      if (Math.abs(value) > LARGEST) throw tooLarge();
      return value + 0;
    });
    return out.work("work", node, to ?? out.temporary(), reads, work).to;
  }

  private call(node: NodeOf<"function">, to: number | undefined): number {
    const { out } = this;
    const { numbers, handfuls } = out.registers;
    const { name, of } = node;
    const into = to ?? out.temporary();
    const isExtreme = name === "min" || name === "max";
    // Rounding down can come first, since it changes no order.
    if (isExtreme && of.length > 1) {
      const pick = (a: number, each: Expression, i: number): number =>
        out.emit(name, node, i === of.length - 2 ? into : out.temporary(), a, this.number(each)).to;
      return of.slice(1).reduce(pick, this.number(of[0]));
    }
    if (isExtreme || name === "floor" || (isRounding(name) && !mayBeFraction(of[0]))) return this.number(of[0], to);
    if (name === IN && !of.some(mayBeFraction)) {
      const reads = [this.number(of[0]), ...of.slice(1).map((end) => this.number(end))];
      return this.safely(node, into, reads, () => Number(isWithin(numbers[reads[0]], numbers, reads)));
    }
    if (name === "abs" && !mayBeFraction(node)) {
      const value = this.number(of[0]);
      return this.safely(node, into, [value], () => Math.abs(numbers[value]));
    }
    if (name === IN || FUNCTIONS.has(name)) return this.exactly(node, into);
    this.refuseMiscount(node);
    if (name === "count") return this.count(node, into);
    if (name === PLACE || name === "size" || name === "sum") {
      const all = this.handful(of[0]);
      if (name === "size") return this.safely(node, into, [all], () => handfuls[all].length);
      if (name === "sum")
        return this.safely(node, into, [all], () => handfuls[all].reduce((sum, face) => sum + face, 0));
      const place = this.number(of[1]);
      return this.safely(node, into, [all, place], () =>
        numbers[place] >= 1 && numbers[place] <= handfuls[all].length ? handfuls[all][numbers[place] - 1] : 0,
      );
    }
    const body = this.definition(node);
    if (!body) {
      const help = out.body.names.has(name)
        ? " To multiply, write *."
        : suggestion(name, [...this.defined, ...FUNCTIONS.keys(), ...HANDFUL_FUNCTIONS]);
      throw out.mistake(node, `${quoted(name)} is not a known function.${help}`);
    }
    this.refuseMiscount(node, body.parameters.length);
    const values = of.map((each) => this.number(each));
    for (const constant of body.constants) out.body.constants.add(constant);
    return out.work(body.rolls ? "act" : "work", node, into, values, (dice) => body.call(dice, values)).to;
  }

  private refuseMiscount(node: NodeOf<"function">, takes = TAKES.get(node.name)): void {
    if (takes !== undefined && takes !== node.of.length)
      throw this.out.mistake(
        node,
        `${node.name} takes ${takes === 1 ? "one value" : `${takes} values`}, but is given ${node.of.length}.`,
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
        : rangesIn(branchesOf(test)).flatMap(([low, high]) => [this.number(called("ceil", low)), this.number(high)]);
    if (isDice(counted)) return this.roll(counted, ends, to, this.out.typed(node));
    const { numbers, handfuls } = this.out.registers;
    const reads = [this.handful(counted), ...ends()];
    return this.safely(node, to, reads, () => {
      const faces = handfuls[reads[0]];
      let passed = 0;
      for (let i = 0; i < faces.length; i++) if (isWithin(faces[i], numbers, reads)) passed++;
      return passed;
    });
  }

  /** The two ends of each range of faces that pass a comparison. The value is worked out once. */
  private passing(operator: Comparison, value: Expression): number[] {
    const { out } = this;
    const [lowest, highest, one] = [-Infinity, Infinity, 1].map((number) => out.registers.constant(number));
    let [down, up] = [0, 0];
    if (mayBeFraction(value)) {
      // The sum of both roundings tells each of them.
      const twice = this.exactly(value, undefined, (tree) => ({
        type: "operation",
        operator: "+",
        left: called("floor", tree),
        right: called("ceil", tree),
      }));
      const two = out.registers.constant(2);
      down = out.emit("/", value, out.temporary(), twice, two).to;
      up = out.emit("-", value, out.temporary(), twice, down).to;
    } else down = up = this.number(value);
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
    const [count, sides] = [this.number(node.count), this.number(node.sides)];
    return { reads: [count, sides], term: () => workedOut(node.term, numbers[count], numbers[sides]) };
  }

  /** Rolls dice for their total or, given the ends of some ranges of faces, for how many show those. */
  private roll(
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
function isWithin(value: number, numbers: readonly number[], reads: readonly number[]): boolean {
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
