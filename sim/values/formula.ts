import jsep from "jsep";
import { InputError } from "../errors.ts";
import {
  add,
  compare,
  divide,
  type Exact,
  exactDigits,
  exactOf,
  multiply,
  negate,
  NoValue,
  power,
  subtract,
} from "./exact.ts";
import { FORMULA_FUNCTIONS, wordsOf } from "./formula-words.ts";
import { listed, quoted } from "./names.ts";
import { plainText } from "./numbers.ts";

export const LONGEST_FORMULA = 300;

/** Numbers by name. A switch counts as 1 or 0. */
export type Named = Readonly<Record<string, number | boolean>>;

export interface Formula {
  /** As typed, but with names and signs in their one spelling. */
  text: string;
  /** The names that it holds. */
  uses: readonly string[];
  /** Throws an InputError that gives the values, if it has no answer for them. */
  valueAt(this: void, values: Named): Exact;
}

// jsep's own ^ is JavaScript's. Taken together with the value before it, ^ binds tighter than a minus: -2^2 is -4.
jsep.hooks.add("after-token", function takePower(found) {
  this.gobbleSpaces();
  if (!found.node || this.char !== "^") return;
  this.index++;
  const right = this.gobbleToken() || this.throwError("Expected expression after ^");
  found.node = { type: "BinaryExpression", operator: "^", left: found.node, right };
});

const OPERATORS: Readonly<Record<string, (a: Exact, b: Exact) => Exact>> = {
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
};

type Evaluate = (values: Named) => Exact;

function evaluatorOf(expression: jsep.Expression): Evaluate {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- jsep types the parts of a node only loosely
  const node = expression as jsep.CoreExpression;
  if (node.type === "Literal") {
    const value = exactDigits(node.raw);
    return () => value;
  }
  if (node.type === "Identifier") return (values) => exactOf(Number(values[node.name]));
  if (node.type === "UnaryExpression") {
    const inner = evaluatorOf(node.argument);
    return node.operator === "-" ? (values) => negate(inner(values)) : inner;
  }
  if (node.type === "BinaryExpression") {
    const [apply, left, right] = [OPERATORS[node.operator], evaluatorOf(node.left), evaluatorOf(node.right)];
    return (values) => apply(left(values), right(values));
  }
  if (node.type === "ConditionalExpression") {
    const [test, yes, no] = [node.test, node.consequent, node.alternate].map(evaluatorOf);
    return (values) => (test(values) === 0 ? no(values) : yes(values));
  }
  const called = node.type === "CallExpression" && node.callee.name;
  const apply = typeof called === "string" && FORMULA_FUNCTIONS.get(called)?.apply;
  if (node.type !== "CallExpression" || !apply) throw new Error(`A formula was read as a ${node.type}.`);
  const parts = node.arguments.map(evaluatorOf);
  return (values) => apply(parts.map((part) => part(values)));
}

/** " when tier is 2 and quick is true", for a message. */
export const whenAt = ({ uses }: Pick<Formula, "uses">, values: Named): string =>
  uses.length > 0 ? ` when ${listed(uses.map((name) => `${name} is ${values[name]}`))}` : "";

/** Reads arithmetic over these names. The text is only ever data. */
export function parseFormula(typed: string, names: readonly string[]): Formula {
  if (typed.length > LONGEST_FORMULA)
    throw new InputError(`the formula is longer than the limit of ${LONGEST_FORMULA} characters.`);
  // A spreadsheet's formulas start with =.
  const plain = plainText(typed).replaceAll(/\s+/g, " ").replace(/^= ?/, "");
  const words = wordsOf(plain, names);
  const text = words.map((word, i) => (word.from > words[i - 1]?.to ? " " : "") + word.text).join("");
  if (text.length > LONGEST_FORMULA) return parseFormula(text, names);
  const uses = names.filter((name) => words.some((word) => word.text === name));
  const answering = <T>(work: () => T, values?: Named): T => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof NoValue)) throw error;
      throw new InputError(`${quoted(text)} ${error.message}${values ? whenAt({ uses }, values) : ""}.`);
    }
  };
  // jsep calls the hook for ^ after a bracket, but not after a bare number.
  const source = words
    .map((word) => (word.type === "number" ? `(${word.text.replace("%", "/100")})` : word.text))
    .join(" ");
  const evaluate = answering(() => evaluatorOf(jsep(source)));
  if (uses.length === 0) answering(() => evaluate({}));
  return { text, uses, valueAt: (values) => answering(() => evaluate(values), values) };
}
