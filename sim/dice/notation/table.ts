import { applyFunction, OPERATIONS } from "../../grammar/evaluate.ts";
import { type Comparator, type Expression, IN, isComparison, isRounding, type NodeOf } from "../../grammar/tree.ts";
import { entryOf } from "../../memo.ts";
import { compare, type Exact, negate, toNumber, writeExact } from "../../values/exact.ts";
import { extremeOf, negativeOf, sumOfHistograms } from "../counting/histograms.ts";
import { NEGLIGIBLE, only, sumOfWeights } from "../counting/odds.ts";
import {
  AS_FRACTIONS,
  counting,
  eachPart,
  foresee,
  MOST_STEPS,
  refuseResults,
  refuseSize,
  spend,
} from "../counting/work.ts";
import { combine, type Histogram, histogramFrom, type OddsTable, Pile, withoutUnlikely } from "../histogram.ts";
import { forecastOf } from "./forecast.ts";
import { workedOut } from "./pool.ts";
import { termOdds } from "./term-odds.ts";

/** What part of an expression may come to. Whole numbers are in rising order, and much quicker to work on. */
type Results = ({ whole: true } & Histogram) | { whole: false; values: Exact[]; weights: number[] };

const ONE = { whole: true as const, values: [1], weights: [1] };

function wholeResults({ values, weights }: Histogram): Results {
  refuseResults(values.length);
  refuseSize(values[0]);
  refuseSize(values[values.length - 1]);
  return { whole: true, values, weights };
}

const wholePairs = (first: Histogram, second: Histogram, join: (a: number, b: number) => number): Results =>
  wholeResults(combine(first, second, join, 0));

/** Adds up the weight of each value that `each` gives. */
function gathered(each: (add: (value: Exact, weight: number) => void) => void): Results {
  const found = new Map<string, { value: Exact; weight: number }>();
  each((value, weight) => {
    refuseSize(toNumber(value));
    if (weight > 0) entryOf(found, writeExact(value), () => ({ value, weight: 0 })).weight += weight;
  });
  const results = [...found.values()].toSorted((a, b) => toNumber(a.value) - toNumber(b.value));
  const [values, weights] = [results.map(({ value }) => value), results.map(({ weight }) => weight)];
  return values.every((value): value is number => Number.isInteger(value))
    ? wholeResults({ values, weights })
    : { whole: false, values, weights };
}

/** Tries every pair in exact arithmetic. */
function exactPairs(first: Results, second: Results, join: (a: Exact, b: Exact) => Exact): Results {
  spend(first.values.length * second.values.length * AS_FRACTIONS);
  return gathered((add) =>
    first.values.forEach((a, i) =>
      second.values.forEach((b, j) => add(join(a, b), first.weights[i] * second.weights[j])),
    ),
  );
}

/** Walks both in rising order, so that two wide rolls need not be tried pair by pair. */
function compared(first: Results, operator: Comparator, second: Results): Results {
  spend((first.values.length + second.values.length) * (first.whole && second.whole ? 40 : AS_FRACTIONS));
  const beats = (own: Results, other: Results): { wins: number; ties: number } => {
    let [wins, ties, below, next] = [0, 0, 0, 0];
    own.values.forEach((value, i) => {
      while (next < other.values.length && compare(other.values[next], value) < 0) below += other.weights[next++];
      wins += own.weights[i] * below;
      if (next < other.values.length && compare(other.values[next], value) === 0)
        ties += own.weights[i] * other.weights[next];
    });
    return { wins, ties };
  };
  const { wins, ties } = beats(first, second);
  const chances = [beats(second, first).wins, ties, wins];
  return gathered((add) => chances.forEach((chance, i) => add(OPERATIONS[operator](i, 1), chance)));
}

function eitherOf({ test, yes, no }: NodeOf<"condition">): Results {
  const { values, weights } = resultsOf(test);
  return gathered((add) => {
    for (const side of [yes, no]) {
      const chance = sumOfWeights(weights.filter((_, i) => (values[i] === 0) === (side === no)));
      if (chance === 0) continue;
      const results = resultsOf(side);
      spend(results.values.length * AS_FRACTIONS);
      results.values.forEach((value, i) => add(value, chance * results.weights[i]));
    }
  });
}

function poolResults({ term, count, sides }: NodeOf<"pool">): Results {
  const [counts, dice] = [count, sides].map((part) => rounded("floor", part));
  spend(counts.values.length * dice.values.length * AS_FRACTIONS);
  const pairs = counts.values.flatMap((many, i) =>
    dice.values.map((faces, j) => ({ many, faces, chance: counts.weights[i] * dice.weights[j] })),
  );
  const total = new Pile();
  eachPart(pairs, ({ many, faces, chance }) => {
    spend(200 * Math.max(0, toNumber(faces)));
    const rolled = workedOut(term, toNumber(many), toNumber(faces));
    total.addOdds(rolled ? termOdds(rolled) : only(0), chance);
  });
  return wholeResults(histogramFrom(total.odds()));
}

function negative(results: Results): Results {
  if (!results.whole) return { ...results, values: results.values.map(negate) };
  return wholeResults(negativeOf(results));
}

function sum(first: Results, second: Results): Results {
  if (!first.whole || !second.whole) return exactPairs(first, second, OPERATIONS["+"]);
  return wholeResults(sumOfHistograms(first, second));
}

function rounded(name: "floor" | "ceil" | "round", of: Expression): Results {
  const round = (results: Results): Results =>
    results.whole ? results : exactPairs(results, ONE, (value) => applyFunction(name, [value]));
  if (of.type !== "operation" || of.operator !== "/") return round(resultsOf(of));
  // A quotient of whole numbers that is rounded at once never needs its fractions.
  const [top, bottom] = [resultsOf(of.left), resultsOf(of.right)];
  const inDoubles = Math[name];
  if (top.whole && bottom.whole) return wholePairs(top, bottom, (a, b) => inDoubles(a / b));
  return round(exactPairs(top, bottom, OPERATIONS["/"]));
}

function called(name: string, of: Expression[]): Results {
  if (isRounding(name)) return rounded(name, of[0]);
  const all = of.map(resultsOf);
  if (name === "abs" && all[0].whole) return wholePairs(all[0], ONE, Math.abs);
  // The list after `in` rolls nothing, so each of its parts has one value.
  const others = all.slice(1).map(({ values }) => values[0]);
  if (name === IN || of.length === 1) return exactPairs(all[0], ONE, (a) => applyFunction(name, [a, ...others]));
  return all.reduce((first, second) =>
    first.whole && second.whole
      ? wholeResults(extremeOf(first, second, name === "max"))
      : exactPairs(first, second, (a, b) => applyFunction(name, [a, b])),
  );
}

function resultsOf(expression: Expression): Results {
  if (expression.type === "dice") return wholeResults(histogramFrom(termOdds(expression)));
  if (expression.type === "number") return exactPairs(ONE, ONE, () => expression.value);
  if (expression.type === "negative") return negative(resultsOf(expression.of));
  if (expression.type === "function") return called(expression.name, expression.of);
  if (expression.type === "pool") return poolResults(expression);
  if (expression.type === "condition") return eitherOf(expression);
  if (expression.type === "name") throw new Error("dice have no names");
  const { operator } = expression;
  const [left, right] = [resultsOf(expression.left), resultsOf(expression.right)];
  if (isComparison(operator)) return compared(left, operator, right);
  if (operator === "+" || operator === "-") return sum(left, operator === "+" ? right : negative(right));
  if (operator === "*" && left.whole && right.whole) return wholePairs(left, right, (a, b) => a * b);
  return exactPairs(left, right, OPERATIONS[operator]);
}

/** The odds of an expression's result, which is rounded down. */
export const expressionTable = (expression: Expression): OddsTable =>
  counting(() => {
    foresee(forecastOf(expression, true).steps);
    const results = rounded("floor", expression);
    const whole = results.whole ? results : { values: results.values.map(toNumber), weights: results.weights };
    // Results may be large, so the solver gets all that was counted, and follows it as far as a mean needs.
    return withoutUnlikely(whole, 0, NEGLIGIBLE);
  }, MOST_STEPS);
