import type { Term } from "../dice/notation/term.ts";
import type { Exact } from "../values/exact.ts";

/** A stretch of the text that was read. */
export interface TextSpan {
  from: number;
  to: number;
}

export const COMPARISONS = ["<", "<=", "==", "!=", ">=", ">"] as const;
export type Comparator = (typeof COMPARISONS)[number];
/** The comparison that says the same with its sides swapped. */
export const MIRRORED = { "<": ">", "<=": ">=", "==": "==", "!=": "!=", ">=": "<=", ">": "<" } as const;
export type Operator = "+" | "-" | "*" | "/" | "^" | Comparator | "and" | "or";

/** What dice, formulas and the lines of a mechanic are all read into. `not a` is `a == 0`. */
export type Expression = { at?: TextSpan; bracketed?: true } & (
  | Term
  /** Dice whose number or sides are worked out. The term has all else. */
  | { type: "pool"; term: Term; count: Expression; sides: Expression }
  /** The text is as typed, such as 0.5 or 75%. */
  | { type: "number"; value: Exact; text: string }
  | { type: "name"; name: string }
  | { type: "negative"; of: Expression }
  | { type: "operation"; operator: Operator; left: Expression; right: Expression }
  | { type: "function"; name: string; of: Expression[] }
  | { type: "condition"; test: Expression; yes: Expression; no: Expression }
);

export type NodeOf<T extends Expression["type"]> = Extract<Expression, { type: T }>;

/** `a in 1, 4..6` is this function of a and the two ends of each range. */
export const IN = "in";
/** `hand[2]` is this function of the handful and the place. */
export const PLACE = "[]";

export const numberNode = (value: number): Expression => ({ type: "number", value, text: String(value) });
export const called = (name: string, ...of: Expression[]): Expression => ({ type: "function", name, of });

/** The ranges of an `in`, from the values that follow its first. */
export const rangesIn = <T>(values: readonly T[]): [T, T][] =>
  values.flatMap((value, i): [T, T][] => (i % 2 === 1 ? [[value, values[i + 1]]] : []));

export function branchesOf(tree: Expression): Expression[] {
  if (tree.type === "operation") return [tree.left, tree.right];
  if (tree.type === "condition") return [tree.test, tree.yes, tree.no];
  if (tree.type === "pool") return [tree.count, tree.sides];
  return tree.type === "negative" ? [tree.of] : tree.type === "function" ? tree.of : [];
}

/** The same node with each of its branches changed. */
export function withBranches(tree: Expression, change: (branch: Expression) => Expression): Expression {
  if (tree.type === "operation") return { ...tree, left: change(tree.left), right: change(tree.right) };
  if (tree.type === "condition")
    return { ...tree, test: change(tree.test), yes: change(tree.yes), no: change(tree.no) };
  if (tree.type === "pool") return { ...tree, count: change(tree.count), sides: change(tree.sides) };
  if (tree.type === "negative") return { ...tree, of: change(tree.of) };
  return tree.type === "function" ? { ...tree, of: tree.of.map(change) } : tree;
}

/** A tree and all that it holds, from left to right. */
export function nodesOf(tree: Expression, nodes: Expression[] = []): Expression[] {
  nodes.push(tree);
  for (const branch of branchesOf(tree)) nodesOf(branch, nodes);
  return nodes;
}

/** Equal for two trees that were written alike, wherever they stand. */
export const shapeOf = (tree: Expression): string =>
  JSON.stringify(tree, (key, value: unknown) => (["at", "bracketed", "value"].includes(key) ? undefined : value));

export const isDice = (tree: Expression): tree is NodeOf<"dice" | "pool"> =>
  tree.type === "dice" || tree.type === "pool";

export const termOf = (dice: NodeOf<"dice" | "pool">): Term => (dice.type === "pool" ? dice.term : dice);

export const isComparison = (operator: string): operator is Comparator =>
  COMPARISONS.some((other) => other === operator);

/** Whether its outermost step gives yes or no. */
export const isTest = (tree: Expression): boolean =>
  tree.type === "operation"
    ? isComparison(tree.operator) || tree.operator === "and" || tree.operator === "or"
    : tree.type === "function" && tree.name === IN;

export const isRounding = (name: string): name is "floor" | "ceil" | "round" =>
  ["floor", "ceil", "round"].includes(name);

/** Names are taken to be whole. */
export function mayBeFraction(tree: Expression): boolean {
  if (tree.type === "number") return typeof tree.value !== "number";
  if (isTest(tree) || isDice(tree)) return false;
  if (tree.type === "condition") return mayBeFraction(tree.yes) || mayBeFraction(tree.no);
  if (tree.type === "function" && !["min", "max", "abs"].includes(tree.name)) return tree.name === "sqrt";
  if (tree.type === "operation" && (tree.operator === "/" || (tree.operator === "^" && !isWholeNumber(tree.right))))
    return true;
  return branchesOf(tree).some(mayBeFraction);
}

const isWholeNumber = (tree: Expression): boolean => tree.type === "number" && !mayBeFraction(tree);
