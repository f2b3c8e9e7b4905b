import { add, divide, type Exact, FUNCTIONS, multiply, subtract } from "../../values/exact.ts";
import type { Operator } from "./tree.ts";

export const OPERATIONS: Record<Operator, (a: Exact, b: Exact) => Exact> = {
  "+": add,
  "-": subtract,
  "*": multiply,
  "/": divide,
};

export function applyFunction(name: string, values: Exact[]): Exact {
  const known = FUNCTIONS.get(name);
  if (!known) throw new Error(`dice have no function ${name}`);
  return known.apply(values);
}
