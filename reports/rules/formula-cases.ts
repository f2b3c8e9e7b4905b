// Takes the conditions out of a formula, since a rule book says "if …, it is …" and never nests them in a sum.
import {
  branchesOf,
  type Expression,
  isTest,
  type NodeOf,
  numberNode,
  shapeOf,
  withBranches,
} from "../../sim/grammar/tree.ts";

export interface Condition {
  test: Expression;
  holds: boolean;
}

export interface Case {
  conditions: Condition[];
  result: Expression;
}

/** NaN for all but a plain number. */
export const numberIn = (tree: Expression): number => (tree.type === "number" ? Number(tree.text) : NaN);

const NEUTRAL: Readonly<Partial<Record<string, number>>> = { "+": 0, "-": 0, "*": 1, "/": 1, "^": 1 };

/** Without the `+ 0` and `* 1` that settling a condition leaves behind. */
function simplified(tree: NodeOf<"operation">): Expression {
  const { operator, left, right } = tree;
  const [a, b] = [numberIn(left), numberIn(right)];
  const folded = operator === "+" ? a + b : operator === "*" ? a * b : NaN;
  if (Number.isInteger(a) && Number.isInteger(b) && Number.isSafeInteger(folded)) return numberNode(folded);
  if (operator === "*" && (a === 0 || b === 0)) return numberNode(0);
  if (operator === "^" && b === 0) return numberNode(1);
  if (b === NEUTRAL[operator]) return left;
  return a === NEUTRAL[operator] && (operator === "+" || operator === "*") ? right : tree;
}

function settled(tree: Expression, condition: Condition): Expression {
  const isTested = (other: Expression): boolean => shapeOf(other) === shapeOf(condition.test);
  const inner = (branch: Expression): Expression => settled(branch, condition);
  if (tree.type === "condition")
    return isTested(tree.test)
      ? inner(condition.holds ? tree.yes : tree.no)
      : { ...tree, yes: inner(tree.yes), no: inner(tree.no) };
  if (tree.type === "operation") return simplified({ ...tree, left: inner(tree.left), right: inner(tree.right) });
  return withBranches(tree, inner);
}

/** With each comparison and switch that is used as a number written as the condition that it is. */
export function withConditions(tree: Expression, isSwitch: (name: string) => boolean): Expression {
  const inner = (branch: Expression): Expression => withConditions(branch, isSwitch);
  if (isTest(tree) || (tree.type === "name" && isSwitch(tree.name)))
    return { type: "condition", test: tree, yes: numberNode(1), no: numberNode(0) };
  if (tree.type === "condition") return { ...tree, yes: inner(tree.yes), no: inner(tree.no) };
  return withBranches(tree, inner);
}

const testsIn = (tree: Expression): Expression[] =>
  tree.type === "condition"
    ? [tree.test, ...testsIn(tree.yes), ...testsIn(tree.no)]
    : branchesOf(tree).flatMap(testsIn);

/** Each further condition may double the cases, so past this many they stay where they stand. */
const MOST_CONDITIONS = 3;

/** Cases that exclude one another. */
export function casesOf(tree: Expression, conditions: Condition[] = []): Case[] {
  const tests = testsIn(tree);
  if (tests.length === 0 || tests.length > MOST_CONDITIONS) return [{ conditions, result: tree }];
  return [true, false].flatMap((holds) => {
    const condition = { test: tests[0], holds };
    return casesOf(settled(tree, condition), [...conditions, condition]);
  });
}
