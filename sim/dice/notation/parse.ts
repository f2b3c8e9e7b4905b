import { Parser } from "../../grammar/parse.ts";
import { type Expression, isDice, nodesOf } from "../../grammar/tree.ts";
import { boundsOf } from "./bounds.ts";
import { explodesInFoundry, otherReadingsOf } from "./other-readings.ts";
import { MOST_THROWS, throwsOf, TOO_MANY_THROWS } from "./pool.ts";

export interface Parsed {
  expression: Expression;
  spelled: string;
  hasDice: boolean;
  /** Sentences on what else the text may have been meant as. */
  otherReadings: string[];
}

/** Reads dice, and refuses those that could fail when they are rolled. */
export function parse(text: string): Parsed {
  const parser = new Parser(text, "dice");
  const expression = parser.whole();
  const nodes = nodesOf(expression);
  let throws = 0;
  for (const node of nodes) {
    if (node.type === "operation" && node.operator === "/") {
      const { least, most } = boundsOf(node.right);
      if (!(least > 0 || most < 0))
        throw parser.fault("this could divide by zero: a divisor must stay on one side of 0.", node.right.at);
    }
    if (node.type !== "dice") continue;
    if ((throws += throwsOf(node)) > MOST_THROWS + 1e-6) throw parser.fault(`${TOO_MANY_THROWS}.`, node.at);
    // This x keeps its spelling, so that its other reading can still be named.
    const next = parser.tokens.find(({ from }) => from >= (node.at?.to ?? 0));
    if (next && !node.bracketed && explodesInFoundry(node, text.slice(next.from))) next.text = "x";
  }
  return {
    expression,
    spelled: parser.spelled(),
    hasDice: nodes.some(isDice),
    otherReadings: otherReadingsOf(expression, parser),
  };
}
