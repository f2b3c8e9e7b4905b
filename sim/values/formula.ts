import { InputError } from "../errors.ts";
import { evaluate } from "../grammar/evaluate.ts";
import { Parser } from "../grammar/parse.ts";
import type { Expression } from "../grammar/tree.ts";
import { type Exact, exactOf, NoValue } from "./exact.ts";
import { listed, quoted } from "./names.ts";
import { plainText } from "./numbers.ts";

export const LONGEST_FORMULA = 300;

/** Numbers by name. A switch counts as 1 or 0. */
export type Named = Readonly<Record<string, number | boolean>>;

export interface Formula {
  /** As typed, but with names and signs in their one spelling. */
  text: string;
  tree: Expression;
  /** The names that it holds. */
  uses: readonly string[];
  /** Throws an InputError that gives the values, if it has no answer for them. */
  valueAt(this: void, values: Named): Exact;
}

/** Refuses a comma that may part two numbers or stand inside one. */
function refuseDoubtfulComma(parser: Parser): void {
  const comma = /, [^(),]*\d(?=,\d)|\d(?=,\d[^(),]*, |,0\d\d)/.exec(parser.text);
  if (comma)
    throw parser.fault(
      "this could be one number or two. Write 0.5 and 1000, or add a space.",
      comma.index + comma[0].length,
    );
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
  const parser = new Parser(plain, { names });
  const tree = parser.whole();
  refuseDoubtfulComma(parser);
  const { tokens } = parser;
  const text = tokens.map((token, i) => (token.from > tokens[i - 1]?.to ? " " : "") + token.text).join("");
  if (text.length > LONGEST_FORMULA) return parseFormula(text, names);
  const uses = names.filter((name) => tokens.some((token) => token.text === name));
  const valueAt = (values: Named): Exact => {
    try {
      return evaluate(tree, (leaf) => (leaf.type === "name" ? exactOf(Number(values[leaf.name])) : NaN));
    } catch (error) {
      if (!(error instanceof NoValue)) throw error;
      throw new InputError(`${quoted(text)} ${error.message}${whenAt({ uses }, values)}.`);
    }
  };
  if (uses.length === 0) valueAt({});
  return { text, tree, uses, valueAt };
}
