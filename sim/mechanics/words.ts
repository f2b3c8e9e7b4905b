// Which choices are among words, such as hold and roll, and which among numbers.
import { WORD } from "../grammar/scanner.ts";
import { type Expression, isDice } from "../grammar/tree.ts";
import { typedIn } from "../grammar/two-readings.ts";
import { groupBy } from "../group-by.ts";
import type { Line } from "./mistake.ts";
import { allIn, isNamed, type Mechanic, nodesIn } from "./statements.ts";

/** The one word that a node was written as, if it was. */
export function wordOf(line: Line, node: Expression): string | undefined {
  const typed = typedIn(line, node);
  return WORD.exec(typed)?.[0] === typed ? typed : undefined;
}

export const placeOfWord = (words: readonly string[], word: string | undefined): number =>
  words.findIndex((other) => other.toLowerCase() === word?.toLowerCase());

/**
 * The words of each name that holds words. Any word will do, even another name. So `choose stat from might, wits` is
 * among numbers only if both hold numbers, and `stat` is used as more than a word.
 */
export function wordsByName({ body, constants, shows }: Mechanic): Map<string, string[]> {
  const statements = allIn(body);
  const known = new Set([...constants, ...statements].flatMap((each) => ("name" in each ? each.name.key : [])));
  const nodes = [...statements, ...shows].flatMap((each) => nodesIn(each).map((node) => ({ node, line: each.line })));
  const choices = statements.filter((each) => each.type === "choose");
  const found = new Map<string, string[]>();
  for (const [key, some] of groupBy(choices, ({ name }) => name.key)) {
    const listing = some.filter(
      ({ isRange, options, line }) => !isRange && options.every((each) => wordOf(line, each)),
    );
    const options = listing.flatMap(({ options: each, line }) =>
      each.map((node) => ({ node, word: wordOf(line, node) ?? "" })),
    );
    const words = options.map(({ word }) => word).filter((word, i, all) => placeOfWord(all, word) === i);
    const compared = nodes.filter(
      ({ node, line }) =>
        node.type === "operation" &&
        ["==", "!="].includes(node.operator) &&
        [
          [node.left, node.right],
          [node.right, node.left],
        ].some(([own, other]) => isNamed(own, key) && placeOfWord(words, wordOf(line, other)) >= 0),
    );
    const mayBeNumbers = options.every(({ node, word }) => isDice(node) || known.has(word.toLowerCase()));
    const isOnlyCompared =
      compared.length > 0 && compared.length === nodes.filter(({ node }) => isNamed(node, key)).length;
    if (!mayBeNumbers || isOnlyCompared) found.set(key, words);
  }
  return found;
}
