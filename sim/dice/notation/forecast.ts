import { type Expression, isRounding, mayBeFraction, type Operator } from "../../grammar/tree.ts";
import { toNumber } from "../../values/exact.ts";
import { sumOfWeights } from "../counting/odds.ts";
import { AS_FRACTIONS, refuseResults, refuseSize } from "../counting/work.ts";
import { type Histogram, ordered, PAIR_IN_A_LIST, PAIR_IN_A_ROW, WIDEST_FOR_PAIRS } from "../histogram.ts";
import { boundsOf } from "./bounds.ts";
import { facesOf, scored, where } from "./term-odds.ts";
import { keptPlaces, shows, sidesOf, type Term } from "./term.ts";

/** What counting is sure to find, known from the dice alone. Every figure but the mean errs low. */
export interface Forecast {
  results: number;
  /** From the least result to the most. */
  width: number;
  /** The steps of trying pairs of results. */
  steps: number;
  /** NaN where it is not known. */
  mean: number;
}

const UNKNOWN: Forecast = { results: 1, width: 0, steps: 0, mean: NaN };

/** The chance of some faces, and the mean and variance of what one of them adds. */
function momentsOf({ values, weights }: Histogram): { chance: number; mean: number; variance: number } {
  const chance = sumOfWeights(weights);
  const average = (of: (value: number) => number): number =>
    values.reduce((sum, value, i) => sum + (weights[i] / chance) * of(value), 0);
  const mean = average((value) => value);
  return { chance, mean, variance: average((value) => (value - mean) ** 2) };
}

function termForecast(term: Term): Forecast {
  const { count, cuts, explodes, passes, rerolls } = term;
  const leavesGaps = passes !== undefined || rerolls.length > 0;
  if (term.faces || (cuts.length > 0 && (leavesGaps || explodes)) || (explodes && passes)) return UNKNOWN;
  const [exploding, standing] = [true, false].map((kind) =>
    ordered(
      scored(
        term,
        where(facesOf(term), (face) => shows(explodes, face) === kind),
      ),
    ),
  );
  const [again, last] = [momentsOf(exploding), momentsOf(standing)];
  // Every die ends on a face that stands, and what comes before it only adds results.
  const added = leavesGaps ? 0 : again.chance / last.chance;
  const variance = last.variance + added * (again.variance + again.mean ** 2 / last.chance);
  const [from, to] = keptPlaces(term, count);
  // The total of k out of n plain dice varies at least as much as k³/n² dice do.
  const sd = Math.sqrt((variance * (to - from) ** 3) / count ** 2);
  // A table reaches over eight standard deviations of many dice, and six of a few.
  const reach = (side: number): number => Math.min(0.9 * (to - from) * side, (to - from >= 500 ? 8.1 : 6) * sd);
  const { values } = standing;
  const [least, most] = [values[0], values[values.length - 1]];
  // One roll in 1e12 explodes so many times.
  const tail = added > 0 ? again.mean * (count * added + Math.log(1e-12) / Math.log(again.chance)) : 0;
  const width = Math.floor(reach(last.mean + added * again.mean - least) + reach(most - last.mean + tail / count));
  const filled = added > 0 ? 1 - 1 / sidesOf(term) : (values.length - 1) / (most - least) || 0;
  const mean = cuts.length > 0 ? NaN : count * (last.mean + (again.mean * again.chance) / last.chance);
  return { results: Math.max(1, width * filled), width, steps: 0, mean };
}

const isQuotient = (part: Expression): boolean =>
  part.type === "operation" && part.operator === "/" && !mayBeFraction(part.left);

const isNotZero = ({ results, mean }: Forecast): boolean => results > 1 || Math.abs(mean) > 1e-6;

function operationForecast(operator: Operator, left: Forecast, right: Forecast, isRounded: boolean): Forecast {
  const steps = left.steps + right.steps;
  if (operator === "+" || operator === "-") {
    // The far ends of a sum are cut, so widths add up as standard deviations do.
    const results = 1 + Math.hypot(left.results - 1, right.results - 1);
    const mean = operator === "+" ? left.mean + right.mean : left.mean - right.mean;
    return { results, width: Math.max(left.width, right.width), steps, mean };
  }
  if (operator !== "*" && operator !== "/") return { ...UNKNOWN, steps };
  const pairs = left.results * right.results;
  const results = isNotZero(left) && isNotZero(right) ? Math.max(left.results, right.results) : 1;
  if (operator === "/") {
    if (!isRounded) return { ...UNKNOWN, results, steps: steps + pairs * AS_FRACTIONS };
    const divided = right.results === 1 && left.results > left.width / 2 && left.results / Math.abs(right.mean) - 1;
    return { ...UNKNOWN, results: Math.min(results, Math.max(1, divided || 1)), steps: steps + pairs * PAIR_IN_A_ROW };
  }
  const width = Math.max(left.width * Math.abs(right.mean) || 0, right.width * Math.abs(left.mean) || 0);
  const each = width > WIDEST_FOR_PAIRS ? PAIR_IN_A_LIST : PAIR_IN_A_ROW;
  return { results, width, steps: steps + pairs * each, mean: left.mean * right.mean };
}

function functionForecast(name: string, of: Expression[]): Forecast {
  const all = of.map((each) => forecastOf(each, isRounding(name)));
  const steps = all.reduce((sum, each) => sum + each.steps, 0);
  const kept = all.map(({ results, mean }, i) => {
    if (name === "abs") return results / 2;
    if (isRounding(name)) return mayBeFraction(of[0]) && !isQuotient(of[0]) ? 1 : results;
    if (name !== "min" && name !== "max") return 1;
    // A part keeps its results on the far side of its mean, if no other part reaches them.
    const others = of.filter((_, j) => j !== i).map(boundsOf);
    return others.every(({ least, most }) => (name === "max" ? most < mean : least > mean)) ? results / 8 : 1;
  });
  return { ...UNKNOWN, results: Math.max(1, ...kept), steps };
}

function partForecast(expression: Expression, isRounded: boolean): Forecast {
  if (expression.type === "dice") return termForecast(expression);
  if (expression.type === "number") return { ...UNKNOWN, mean: toNumber(expression.value) };
  if (expression.type === "function") return functionForecast(expression.name, expression.of);
  if (expression.type === "operation")
    return operationForecast(expression.operator, forecastOf(expression.left), forecastOf(expression.right), isRounded);
  if (expression.type !== "negative") return UNKNOWN;
  const inner = forecastOf(expression.of);
  return { ...inner, mean: -inner.mean };
}

/** Refuses a part that is sure to be too large, before any is counted: counting one can take a second. */
export function forecastOf(expression: Expression, isRounded = false): Forecast {
  const forecast = partForecast(expression, isRounded);
  refuseResults(forecast.results);
  refuseSize(0.999 * forecast.mean || 0);
  return forecast;
}
