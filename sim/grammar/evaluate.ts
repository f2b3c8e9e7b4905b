import { add, compare, divide, type Exact, FUNCTIONS, multiply, negate, power, subtract } from "../values/exact.ts";
import { type Expression, IN, type NodeOf, type Operator, rangesIn } from "./tree.ts";

export const OPERATIONS: Readonly<Record<Operator, (a: Exact, b: Exact) => Exact>> = {
  "+": add,
  "-": subtract,
  "*": multiply,
  "/": divide,
  "^": power,
  "<": (a, b) => Number(compare(a, b) < 0),
  "<=": (a, b) => Number(compare(a, b) <= 0),
  "==": (a, b) => Number(compare(a, b) === 0),
  "!=": (a, b) => Number(compare(a, b) !== 0),
  ">=": (a, b) => Number(compare(a, b) >= 0),
  ">": (a, b) => Number(compare(a, b) > 0),
  and: (a, b) => Number(a !== 0 && b !== 0),
  or: (a, b) => Number(a !== 0 || b !== 0),
};

export function applyFunction(name: string, values: Exact[]): Exact {
  if (name === IN)
    return Number(
      rangesIn(values).some(([low, high]) => compare(values[0], low) >= 0 && compare(values[0], high) <= 0),
    );
  const known = FUNCTIONS.get(name);
  if (!known) throw new Error(`there is no function ${name}`);
  return known.apply(values);
}

/** Works an expression out in exact arithmetic, from left to right. A side that is not needed is left alone. */
export function evaluate(tree: Expression, valueOf: (leaf: NodeOf<"name" | "dice" | "pool">) => Exact): Exact {
  if (tree.type === "number") return tree.value;
  if (tree.type === "negative") return negate(evaluate(tree.of, valueOf));
  if (tree.type === "condition") return evaluate(evaluate(tree.test, valueOf) === 0 ? tree.no : tree.yes, valueOf);
  if (tree.type === "function")
    return applyFunction(
      tree.name,
      tree.of.map((each) => evaluate(each, valueOf)),
    );
  if (tree.type !== "operation") return valueOf(tree);
  const left = evaluate(tree.left, valueOf);
  if (tree.operator === (left === 0 ? "and" : "or")) return Number(left !== 0);
  return OPERATIONS[tree.operator](left, evaluate(tree.right, valueOf));
}
