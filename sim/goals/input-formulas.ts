import { inputsAt } from "../engine/grid.ts";
import { blaming, InputError } from "../errors.ts";
import { memo } from "../memo.ts";
import type { Inputs, Outline } from "../scenario.ts";
import { floor, toNumber } from "../values/exact.ts";
import { type Formula, parseFormula, whenAt } from "../values/formula.ts";
import { allowed, type Value } from "../values/kinds.ts";
import { listed, quoted } from "../values/names.ts";
import { writeNumber } from "../values/numbers.ts";
import type { Ranges } from "./goal.ts";
import { isNumeric } from "./spans.ts";

export const takesFormulas = ({ inputs }: Outline, name: string): boolean =>
  Object.hasOwn(inputs, name) && isNumeric(inputs[name].kind);

/** Whether this value of an input is a formula over the other inputs. */
export const isFormula = (scenario: Outline, name: string, value: Value): value is string =>
  typeof value === "string" &&
  takesFormulas(scenario, name) &&
  /\p{L}/u.test(value) &&
  !scenario.inputs[name].kind.words.includes(value);

const parsed = memo(parseFormula);

export function formulaIn({ inputs }: Outline, text: string): Formula {
  return parsed(
    text,
    Object.keys(inputs).filter((name) => isNumeric(inputs[name].kind) || inputs[name].kind.type === "switch"),
  );
}

/** The inputs that have formulas, each after those that it uses. */
export function formulaOrder(scenario: Outline, ranges: Ranges): string[] {
  const order: string[] = [];
  const visit = (name: string, waiting: string[]): void => {
    const formulas = (ranges[name] ?? []).filter((value) => isFormula(scenario, name, value));
    if (formulas.length === 0 || order.includes(name)) return;
    if (waiting.includes(name)) {
      const circle = waiting.slice(waiting.indexOf(name));
      const needs = circle.map((each, i) => `${each} needs ${circle[i + 1] ?? name}`);
      throw new InputError(`the formulas go round in a circle: ${listed(needs)}. Give one of them a value.`);
    }
    for (const used of formulas.flatMap((text) => formulaIn(scenario, text).uses)) visit(used, [...waiting, name]);
    order.push(name);
  };
  for (const name of Object.keys(ranges)) visit(name, []);
  return order;
}

/** What a value of an input comes to in a cell: a formula's result, and any other value as it is. */
export function valueIn(scenario: Outline, name: string, value: Value, inputs: Inputs): Value {
  if (!isFormula(scenario, name, value)) return value;
  const formula = formulaIn(scenario, value);
  const { kind } = scenario.inputs[name];
  return blaming(name, () => {
    const numbers: Record<string, number | boolean> = {};
    for (const used of formula.uses) {
      const given = inputs[used];
      if (typeof given !== "number" && typeof given !== "boolean")
        throw new InputError(`${quoted(value)} needs a number for ${used}. Give it one among the goal's inputs.`);
      numbers[used] = given;
    }
    const exact = formula.valueAt(numbers);
    const result = toNumber(kind.type === "whole" ? floor(exact) : exact);
    if (kind.numbers?.includes(result) ?? (result >= kind.min && result <= kind.max)) return result;
    throw new InputError(
      `${quoted(value)} comes to ${writeNumber(result)}${whenAt(formula, numbers)}. It must be ${allowed(kind)}.`,
    );
  });
}

/** A point of a grid with its formulas worked out, in this order. */
export function resolved(scenario: Outline, point: Inputs, order: string[]): Inputs {
  const known: Record<string, Value> = { ...point };
  for (const name of order) if (isFormula(scenario, name, point[name])) delete known[name];
  for (const name of order) known[name] = valueIn(scenario, name, point[name], inputsAt(scenario, known));
  return known;
}
