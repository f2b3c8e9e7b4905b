// Turns expressions into instructions.
import { LARGEST } from "../dice/counting/work.ts";
import {
  branchesOf,
  type Expression,
  IN,
  isComparison,
  isRounding,
  mayBeFraction,
  MIRRORED,
  type NodeOf,
  numberNode,
  PLACE,
} from "../grammar/tree.ts";
import { floor, FUNCTIONS, toNumber } from "../values/exact.ts";
import { listed, quoted, suggestion } from "../values/names.ts";
import { HANDFUL_FUNCTIONS } from "./declarations.ts";
import type { Body, Emitter, Numbers } from "./emitter.ts";
import { exactly, tooLarge } from "./fractions.ts";
import type { Instruction } from "./instruction.ts";
import { isWithin, Pools } from "./pools.ts";
import { refuseTotalOrCount } from "./total-or-count.ts";
import { placeOfWord, wordOf } from "./words.ts";

const isPlainTest = (node: Expression): boolean =>
  node.type === "operation" &&
  isComparison(node.operator) &&
  branchesOf(node).every(({ type }) => type === "name" || type === "number");

export class Expressions implements Numbers {
  readonly out: Emitter;
  readonly pools: Pools;
  /** Gives an earlier definition, or the mistake of calling a later one. */
  private readonly definition: (call: NodeOf<"function">) => Body | undefined;
  private readonly defined: readonly string[];

  constructor(out: Emitter, definition: Expressions["definition"], defined: readonly string[]) {
    this.out = out;
    this.pools = new Pools(this);
    this.definition = definition;
    this.defined = defined;
  }

  number(node: Expression, to?: number): number {
    const { out } = this;
    const target = (): number => to ?? out.temporary();
    const held = (register: number): number => (to === undefined ? register : out.emit("copy", node, to, register).to);
    if (this.pools.isHandful(node)) {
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
        return this.pools.roll(node, undefined, to);
      case "condition":
        return this.either(node.test, target(), (side, into) => this.number(side ? node.yes : node.no, into));
      case "negative":
        if (mayBeFraction(node)) return exactly(this, node, to);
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

  either(test: Expression, to: number, side: (holds: boolean, to: number) => unknown): number {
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
    if (operator === "^" || (!words && fractions > (operator === "+" ? 1 : 0))) return exactly(this, node, to);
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

  private call(node: NodeOf<"function">, to: number | undefined): number {
    const { out } = this;
    const { numbers } = out.registers;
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
      return this.out.safely(node, into, reads, () => Number(isWithin(numbers[reads[0]], numbers, reads)));
    }
    if (name === "abs" && !mayBeFraction(node)) {
      const value = this.number(of[0]);
      return this.out.safely(node, into, [value], () => Math.abs(numbers[value]));
    }
    if (name === IN || FUNCTIONS.has(name)) return exactly(this, node, into);
    if (name === PLACE || HANDFUL_FUNCTIONS.includes(name)) return this.pools.read(node, into);
    const body = this.definition(node);
    if (!body) {
      const help = out.body.names.has(name)
        ? " To multiply, write *."
        : suggestion(name, [...this.defined, ...FUNCTIONS.keys(), ...HANDFUL_FUNCTIONS]);
      throw out.mistake(node, `${quoted(name)} is not a known function.${help}`);
    }
    this.out.refuseMiscount(node, body.parameters.length);
    const values = of.map((each) => this.number(each));
    for (const constant of body.constants) out.body.constants.add(constant);
    return out.work(body.rolls ? "act" : "work", node, into, values, (dice) => body.call(dice, values)).to;
  }
}
