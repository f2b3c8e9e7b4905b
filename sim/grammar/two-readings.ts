// What people write for one thing and arithmetic would take for another is refused, with both spellings.
import { keptPlaces } from "../dice/notation/term.ts";
import type { Scanner } from "./scanner.ts";
import { type Expression, isDice, nodesOf, termOf } from "./tree.ts";

export const typedIn = ({ text }: Pick<Scanner, "text">, { at }: Expression): string => text.slice(at?.from, at?.to);

/** Whether more than one of these dice can go into their total. */
export function isSeveralDice(tree: Expression): boolean {
  if (!isDice(tree) || termOf(tree).passes) return false;
  const count = tree.type === "dice" ? tree.count : tree.count.type === "number" ? Number(tree.count.text) : 2 ** 20;
  const [from, to] = keptPlaces(termOf(tree), count);
  return to - from > 1;
}

/** `r = 1 or 2` would always be true. */
export function refuseBareNumber(scanner: Scanner, word: string, left: Expression, right: Expression): void {
  const bare = [right, left].find((side) => (side.type === "negative" ? side.of : side).type === "number");
  if (!bare) return;
  const number = typedIn(scanner, bare);
  const compared = left.type === "operation" && left.operator === "==" && left.right.at ? left : undefined;
  const name = compared && typedIn(scanner, compared.left);
  const instead =
    compared && word === "or"
      ? `${name} in ${typedIn(scanner, compared.right)}, ${number} or ${typedIn(scanner, compared)} or ${name} = ${number}`
      : `a whole comparison on each side, as in a > 1 ${word} a < ${number}`;
  throw scanner.fault(`a number alone cannot stand beside "${word}". Write ${instead}.`, bare.at);
}

/** `1-3` would be -2. */
export function refuseDashedRange(scanner: Scanner, tree: Expression, lead = ""): void {
  const [typed, low, high] = /^(-?\d+) ?- ?(\d+)$/.exec(typedIn(scanner, tree)) ?? [];
  if (typed !== undefined && Number(low) <= Number(high))
    throw scanner.fault(
      `${typed} can be read two ways. For a range, write ${lead}${low}..${high}. To subtract, write (${typed}).`,
      tree.at,
    );
}

/** `max(2d10)` would be the highest of one total. */
export function refuseOneHandful(scanner: Scanner, name: "min" | "max", [only, second]: Expression[]): void {
  const dice = second ? [] : nodesOf(only).filter(isDice);
  const several = dice.find(isSeveralDice);
  if (!several && dice.length < 2) return;
  const [end, keep] = name === "max" ? ["highest", "kh1"] : ["lowest", "kl1"];
  const instead =
    several && dice.length === 1
      ? `write ${typedIn(scanner, several)}${keep}`
      : `put commas between them, as in ${name}(1d6, 1d8), or write 2d10${keep}`;
  throw scanner.fault(
    `${name} compares totals, and here is only one. For the ${end} of the dice, ${instead}.`,
    only.at,
  );
}
