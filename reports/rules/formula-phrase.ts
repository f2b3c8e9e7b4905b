// A formula in English. Arithmetic reads from left to right; a comma closes what went before, and brackets group.
import { OPERATOR_WORDS } from "../../sim/dice/notation/words.ts";
import { gameKeys } from "../../sim/games.ts";
import {
  branchesOf,
  type Comparator,
  type Expression,
  IN,
  isComparison,
  isTest,
  rangesIn,
} from "../../sim/grammar/tree.ts";
import { USUAL } from "../../sim/rules/formula-key.ts";
import { parseFormula } from "../../sim/values/formula.ts";
import { listed } from "../../sim/values/names.ts";
import { grouped } from "../../sim/values/numbers.ts";
import { capital } from "../format.ts";
import { casesOf, type Condition, numberIn, withConditions } from "./formula-cases.ts";
import type { KeyName, Phrase } from "./wording.ts";

/** What a name in a formula stands for. */
export interface NameWords {
  /** "the number of victims". A switch has none. */
  noun?: string;
  /** "victim", as in "2 for each victim". */
  each?: string;
  /** That it is not 0, and that it is. */
  some?: readonly [string, string];
}

type Names = Readonly<Record<string, NameWords>>;
type Operation = Extract<Expression, { type: "operation" }>;

const OPPOSITES: Readonly<Record<Comparator, Comparator>> = {
  "<": ">=",
  "<=": ">",
  "==": "!=",
  "!=": "==",
  ">=": "<",
  ">": "<=",
};

const ROUNDINGS: Readonly<Partial<Record<string, string>>> = {
  floor: "rounded down",
  ceil: "rounded up",
  round: "rounded to the nearest whole number",
  abs: "without its sign",
};

const isUsual = (tree: Expression): boolean => tree.type === "name" && tree.name === USUAL;
const isSingle = (tree: Expression): boolean => tree.type === "name" || tree.type === "number";
const eachOf = (tree: Expression, names: Names): string | undefined =>
  tree.type === "name" ? names[tree.name].each : undefined;

function conditionWords({ test, holds }: Condition, names: Names): string {
  const verb = (operator: Comparator): string => OPERATOR_WORDS[holds ? operator : OPPOSITES[operator]];
  if (test.type === "name") return names[test.name].some?.[holds ? 0 : 1] ?? `${words(test, names)} ${verb("!=")} 0`;
  if (test.type === "function" && test.name === IN) {
    const ranges = rangesIn(test.of).map((ends) => [...new Set(ends.map((end) => operand(end, names)))].join(" to "));
    return `${operand(test.of[0], names)} ${verb("==")} ${listed(ranges, "or")}`;
  }
  if (test.type !== "operation") return `${operand(test, names)} ${verb("!=")} 0`;
  const { operator, left, right } = test;
  const isYesOrNo = isTest(left) || (left.type === "name" && !names[left.name].noun);
  if (operator === "==" && isYesOrNo && numberIn(right) === 0)
    return conditionWords({ test: left, holds: !holds }, names);
  if (isComparison(operator)) return `${operand(left, names)} ${verb(operator)} ${operand(right, names)}`;
  // A product of comparisons is another way to say "and".
  if (!isTest(test) && (operator !== "*" || ![left, right].every(isTest)))
    return `${operand(test, names)} ${verb("!=")} 0`;
  const both = [left, right].map((part) => conditionWords({ test: part, holds }, names));
  return holds === (operator !== "or") ? both.join(" and ") : `(${both.join(" or ")})`;
}

/** "2 for each victim", where that is what a term of a sum comes to. */
function perEach(tree: Expression, names: Names): string | undefined {
  if (tree.type !== "operation" || tree.operator !== "*")
    return eachOf(tree, names) && `1 for each ${eachOf(tree, names)}`;
  const [number, name] = tree.left.type === "number" ? [tree.left, tree.right] : [tree.right, tree.left];
  return number.type === "number" && eachOf(name, names)
    ? `${words(number, names)} for each ${eachOf(name, names)}`
    : undefined;
}

const operand = (tree: Expression, names: Names): string =>
  isSingle(tree) ? words(tree, names) : `(${words(tree, names)})`;
const leading = (tree: Expression, names: Names): string => `${words(tree, names)}${isSingle(tree) ? "" : ","}`;

function operationWords({ operator, left, right }: Operation, names: Names): string {
  const times =
    right.type === "operation" && right.operator === "^" && numberIn(right.left) === 2 && eachOf(right.right, names);
  if (times && (operator === "*" || operator === "/"))
    return `${words(left, names)}, ${operator === "*" ? "doubled" : "halved"} for each ${times}`;
  if (operator === "^" && numberIn(right) === 2) return `${leading(left, names)} squared`;
  const isSum = operator === "+" || operator === "-";
  const term = isSum && (right.type !== "name" || isUsual(left)) ? perEach(right, names) : undefined;
  return `${leading(left, names)} ${OPERATOR_WORDS[operator]} ${term ?? operand(right, names)}`;
}

function functionWords(name: string, of: Expression[], names: Names): string {
  if (name === "sqrt") return `the square root of ${operand(of[0], names)}`;
  if (name !== "min" && name !== "max") return `${words(of[0], names)}, ${ROUNDINGS[name] ?? name}`;
  const [first, second] = of[0].type === "number" || isUsual(of[1] ?? of[0]) ? of.toReversed() : of;
  if (of.length === 2)
    return `${words(first, names)}, but at ${name === "min" ? "most" : "least"} ${operand(second, names)}`;
  return `the ${name === "min" ? "least" : "greatest"} of ${listed(of.map((part) => operand(part, names)))}`;
}

function words(tree: Expression, names: Names): string {
  if (tree.type === "number") return /^\d+$/.test(tree.text) ? grouped(Number(tree.text)) : tree.text;
  if (tree.type === "name") return names[tree.name].noun ?? `(1 if ${names[tree.name].some?.[0]}, or else 0)`;
  if (tree.type === "negative") return `minus ${operand(tree.of, names)}`;
  if (tree.type === "function" && !isTest(tree)) return functionWords(tree.name, tree.of, names);
  if (tree.type === "operation" && !isTest(tree)) return operationWords(tree, names);
  const [test, yes, no] =
    tree.type === "condition" ? [tree.test, operand(tree.yes, names), operand(tree.no, names)] : [tree, 1, 0];
  return `${yes} if ${conditionWords({ test, holds: true }, names)}, or else ${no}`;
}

/** Whether it is sure to be a whole number. A level may be a half. */
function isWhole(tree: Expression): boolean {
  if (isTest(tree)) return true;
  if (tree.type === "number") return Number.isInteger(numberIn(tree));
  if (tree.type === "name") return tree.name !== "level";
  if (tree.type === "function" && ["floor", "ceil", "round", "sqrt"].includes(tree.name)) return tree.name !== "sqrt";
  if (tree.type === "operation" && (tree.operator === "/" || (tree.operator === "^" && lowest(tree.right, 0) < 0)))
    return false;
  return branchesOf(tree).every(isWhole);
}

/** A figure that it cannot fall below, given that no name is negative. */
function lowest(tree: Expression, usual: number): number {
  if (tree.type === "number") return numberIn(tree) || 0;
  if (tree.type === "name") return isUsual(tree) ? usual : 0;
  const parts = branchesOf(tree).map((branch) => lowest(branch, usual));
  const how = tree.type === "operation" ? tree.operator : tree.type === "function" ? tree.name : tree.type;
  if (how === "max") return Math.max(...parts);
  if (how === "-" || how === "negative" || parts.some((part) => part < 0)) return -Infinity;
  if (how === "+") return parts[0] + parts[1];
  if (how === "*") return parts[0] * parts[1];
  return how === "min" ? Math.min(...parts) : how === "^" && parts[0] >= 1 ? 1 : 0;
}

/**
 * The sentence for a key that has the last word on a figure: "If the radius is more than 4, a blast's cost is 99,999."
 * It leaves out the cases in which the figure stays as `usual`.
 */
export const formula =
  (key: KeyName, figure: string, usual: string, gameNames: Names): Phrase =>
  (rule) => {
    if (rule(key) === USUAL) return [];
    const { kind } = gameKeys[key];
    const names: Names = { ...gameNames, [USUAL]: { noun: usual } };
    const tree = withConditions(parseFormula(String(rule(key)), kind.names ?? []).tree, (name) => !names[name].noun);
    const clauses = casesOf(tree)
      .filter(({ result }) => !isUsual(result))
      .map(({ conditions, result }) => {
        const bounds = [
          !isWhole(result) && "rounded down",
          kind.min >= 0 && lowest(result, kind.min) < kind.min && `at least ${kind.min}`,
        ].filter((bound) => bound !== false);
        const given = conditions.map((condition) => conditionWords(condition, names)).join(" and ");
        return `${given && `if ${given}, `}${figure} is ${words(result, names)}${bounds.length > 0 ? ` (${bounds.join(", ")})` : ""}.`;
      });
    return [{ key, text: clauses.map(capital).join(" ") || capital(`${figure} is ${usual}.`) }];
  };
