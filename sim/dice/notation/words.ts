import {
  called,
  type Expression,
  IN,
  isComparison,
  isTest,
  mayBeFraction,
  type Operator,
  rangesIn,
} from "../../grammar/tree.ts";
import { isSeveralDice } from "../../grammar/two-readings.ts";
import { toNumber } from "../../values/exact.ts";
import { listed } from "../../values/names.ts";
import { grouped } from "../../values/numbers.ts";
import { type Faces, isFudge, type Term, TOP } from "./term.ts";

export const OPERATOR_WORDS: Readonly<Record<Operator, string>> = {
  "+": "plus",
  "-": "minus",
  "*": "times",
  "/": "divided by",
  "^": "to the power of",
  "<": "is less than",
  "<=": "is at most",
  "==": "is",
  "!=": "is not",
  ">=": "is at least",
  ">": "is more than",
  and: "and",
  or: "or",
};
const ROUNDING_WORDS = new Map([
  ["floor", "rounded down"],
  ["ceil", "rounded up"],
  ["round", "rounded to the nearest"],
]);

/** Never "more than", so that nobody need know whether > is strict. */
const facesInWords = ({ least, most }: Faces): string =>
  least === most ? String(least) : most === Infinity ? `${least} or more` : `${most} or less`;

const anyInWords = (some: Faces[]): string => listed(some.map(facesInWords), "or");

function termInWords(term: Term, count = grouped(term.count), sides = grouped(term.die.most)): string {
  const { rerolls, explodes, passes, fails } = term;
  const faces = term.faces
    ? `showing ${isFudge(term) ? "-1 to 1" : listed(term.faces.map(String), "or")}`
    : `of ${sides} ${sides === "1" ? "side" : "sides"}`;
  const parts = [`${count === "1" ? "one die" : `${count} dice`} ${faces}`];
  if (rerolls.length > 0)
    parts.push(`rolling ${anyInWords(rerolls)} again ${term.rerollsOnce ? "once" : "every time"}`);
  if (explodes)
    parts.push(
      `adding ${term.compounds ? "another roll into the same die" : "another die"} for each ${explodes === TOP ? "top face" : facesInWords(explodes)}`,
    );
  for (const { keeps, highest, dice } of term.cuts)
    parts.push(
      `${keeps ? "keeping" : "dropping"} the ${highest ? "highest" : "lowest"}${dice === 1 ? "" : ` ${grouped(dice)}`}`,
    );
  if (passes) parts.push(`counting those that show ${anyInWords(passes)}`);
  if (fails) parts.push(`less those that show ${facesInWords(fails)}`);
  return parts.join(", ");
}

/** How tightly it holds together: 1 for a sum, 2 for a product, 3 for one thing, and 0 for words that trail off. */
function hold(expression: Expression, words: string): number {
  if (isTest(expression) || expression.type === "condition") return 0;
  if (expression.type === "operation") return "+-".includes(expression.operator) ? 1 : 2;
  return expression.type === "function" ||
    expression.type === "pool" ||
    words.startsWith("minus") ||
    words.includes(", ")
    ? 0
    : 3;
}

function part(expression: Expression, least: number): string {
  const words = inWords(expression);
  return hold(expression, words) < least ? `(${words})` : words;
}

const totalOf = (expression: Expression): string =>
  `${isSeveralDice(expression) ? "the total of " : ""}${part(expression, 3)}`;

function testInWords(test: Expression): string {
  if (test.type === "function" && test.name === IN) {
    const ranges = rangesIn(test.of).map(([low, high]) =>
      low === high ? part(low, 3) : `${part(low, 3)} to ${part(high, 3)}`,
    );
    return `${totalOf(test.of[0])} is ${listed(ranges, "or")}`;
  }
  if (test.type !== "operation" || !isTest(test)) return `${totalOf(test)} is not 0`;
  const side = (each: Expression): string =>
    isComparison(test.operator)
      ? each.type === "operation"
        ? part(each, 1)
        : totalOf(each)
      : `(${testInWords(each)})`;
  return `${side(test.left)} ${OPERATOR_WORDS[test.operator]} ${side(test.right)}`;
}

function inWords(expression: Expression): string {
  if (isTest(expression)) return `1 if ${testInWords(expression)}, or else 0`;
  if (expression.type === "condition")
    return `${part(expression.yes, 3)} if ${testInWords(expression.test)}, or else ${part(expression.no, 3)}`;
  if (expression.type === "name") return expression.name;
  if (expression.type === "pool") {
    const [count, sides] = [expression.count, expression.sides].map((each) =>
      each.type === "number" ? inWords(each) : `(${diceInWords(each)})`,
    );
    return termInWords(expression.term, count, sides);
  }
  if (expression.type === "dice") return termInWords(expression);
  if (expression.type === "number")
    return (typeof expression.value === "number" ? grouped : String)(toNumber(expression.value));
  if (expression.type === "negative")
    return `${expression.of.type === "number" ? "-" : "minus "}${part(expression.of, 3)}`;
  if (expression.type === "operation") {
    const { operator, left, right } = expression;
    // Words have no order of operations, so a product inside a sum gets brackets too.
    const chained = left.type === "operation" && operator !== "^" && hold(left, "") === hold(expression, "");
    return `${part(left, chained ? 1 : 3)} ${OPERATOR_WORDS[operator]} ${part(right, 3)}`;
  }
  const { name, of } = expression;
  if (name === "abs") return `${part(of[0], 3)} without its sign`;
  if (name === "sqrt") return `the square root of ${totalOf(of[0])}`;
  const rounding = ROUNDING_WORDS.get(name);
  if (rounding) return `${part(of[0], 1)}, ${rounding}`;
  return `the ${name === "max" ? "highest" : "lowest"} of ${listed(of.map(totalOf))}`;
}

/** Says what is rolled, such as "4 dice of 6 sides, keeping the highest 3". */
export const diceInWords = (expression: Expression): string =>
  inWords(mayBeFraction(expression) ? called("floor", expression) : expression);
