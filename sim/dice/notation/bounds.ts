import { called, type Expression, isRounding, isTest, type NodeOf } from "../../grammar/tree.ts";
import { toNumber } from "../../values/exact.ts";
import { tidy } from "../../values/numbers.ts";
import { facesOf } from "./term-odds.ts";
import { addsDice, keptPlaces, type Term } from "./term.ts";

/** Limits that a result never passes, however unlikely. Either may be infinite. */
export interface RollBounds {
  least: number;
  most: number;
}

const spanning = (...values: number[]): RollBounds => ({ least: Math.min(...values), most: Math.max(...values) });

// 0 × Infinity is 0 here: no dice, or dice that add nothing.
const product = (a: RollBounds, b: RollBounds): RollBounds =>
  spanning(...[a.least, a.most].flatMap((x) => [b.least, b.most].map((y) => x * y || 0)));

const negative = ({ least, most }: RollBounds): RollBounds => ({ least: 0 - most, most: 0 - least });

// Rounding dust must not hide that a difference can be 0.
const sum = (a: number, b: number): number => tidy(a) + tidy(b);

function termBounds(term: Term, faces: readonly number[]): RollBounds {
  const kept = (count: number): number => {
    const [from, to] = keptPlaces(term, count);
    return to - from;
  };
  const endless = addsDice(term) && !term.cuts.some(({ keeps }) => keeps);
  const dice = spanning(kept(term.count), endless ? Infinity : kept(addsDice(term) ? 2 ** 40 : term.count));
  if (term.passes) return product(dice, spanning(term.fails ? -1 : 0, 1));
  const die = spanning(faces[0], faces[faces.length - 1]);
  return product(dice, term.compounds ? product(die, spanning(1, Infinity)) : die);
}

const ANY = spanning(-Infinity, Infinity);

function poolBounds({ term, count, sides }: NodeOf<"pool">): RollBounds {
  const [counts, { most }] = [count, sides].map((part) => boundsOf(called("floor", part)));
  const faces = term.faces?.toSorted((a, b) => a - b) ?? [1, most];
  const ends = [counts.least, counts.most].map((dice) =>
    termBounds({ ...term, count: Math.min(2 ** 40, Math.max(0, dice)) }, faces),
  );
  const bounds = spanning(...ends.flatMap((end) => [end.least, end.most]));
  return counts.most === Infinity && term.cuts.length === 0 ? product(bounds, spanning(1, Infinity)) : bounds;
}

export function boundsOf(expression: Expression): RollBounds {
  if (isTest(expression)) return spanning(0, 1);
  if (expression.type === "name") return ANY;
  if (expression.type === "pool") return poolBounds(expression);
  if (expression.type === "condition")
    return spanning(...[expression.yes, expression.no].map(boundsOf).flatMap(({ least, most }) => [least, most]));
  if (expression.type === "dice") return termBounds(expression, facesOf(expression).values);
  if (expression.type === "number") return spanning(toNumber(expression.value));
  if (expression.type === "negative") return negative(boundsOf(expression.of));
  if (expression.type === "operation") {
    const { operator } = expression;
    const [left, right] = [boundsOf(expression.left), boundsOf(expression.right)];
    if (operator === "*") return product(left, right);
    if (operator === "/") return product(left, spanning(1 / right.least, 1 / right.most));
    if (operator === "^") {
      const corners = [left.least, left.most].flatMap((x) =>
        [right.least, right.most].map((y) => (x === 1 ? 1 : x ** y)),
      );
      return left.least >= 0 ? spanning(...corners) : ANY;
    }
    const other = operator === "+" ? right : negative(right);
    return { least: sum(left.least, other.least), most: sum(left.most, other.most) };
  }
  const { name } = expression;
  const all = expression.of.map(boundsOf);
  const { least, most } = all[0];
  if (name === "min" || name === "max")
    return spanning(Math[name](...all.map((each) => each.least)), Math[name](...all.map((each) => each.most)));
  if (name === "sqrt") return spanning(Math.sqrt(Math.max(0, least)), Math.sqrt(Math.max(0, most)));
  if (isRounding(name)) return spanning(Math[name](tidy(least)), Math[name](tidy(most)));
  return spanning(Math.max(0, least, -most), Math.max(-least, most));
}
