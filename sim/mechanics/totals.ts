// A running total is no part of the state, which is what lets the turns of a game without a last turn be solved.
import { type Expression, isDice, nodesOf, numberNode } from "../grammar/tree.ts";
import { allIn, isNamed, type Mechanic, nodesIn, type Statement, type StatementOf } from "./statements.ts";

function lessName(sum: Expression, key: string): Expression | undefined {
  if (isNamed(sum, key)) return numberNode(0);
  if (sum.type !== "operation" || (sum.operator !== "+" && sum.operator !== "-")) return undefined;
  const { left, right, operator } = sum;
  if (operator === "+" && (isNamed(left, key) || isNamed(right, key))) return isNamed(left, key) ? right : left;
  const [first, second] = [lessName(left, key), operator === "+" ? lessName(right, key) : undefined];
  return first ? { ...sum, left: first } : second && { ...sum, right: second };
}

/** What a line adds to its name, if that is all that it does with it. */
export function addedBy({ name, value }: StatementOf<"set">): Expression | undefined {
  const added = lessName(value, name.key);
  return added && nodesOf(added).some((node) => isNamed(node, name.key)) ? undefined : added;
}

const namesSetIn = (block: readonly Statement[]): string[] =>
  allIn(block).flatMap((each) => ("name" in each ? each.name.key : []));

/** Adds to `replaced` the names that may be given a new value when they have one. */
function findReplaced(block: readonly Statement[], before: ReadonlySet<string>, replaced: Set<string>): void {
  const set = new Set(before);
  for (const statement of block) {
    if (statement.type === "choose") replaced.add(statement.name.key);
    if (statement.type === "set" && set.has(statement.name.key) && !addedBy(statement))
      replaced.add(statement.name.key);
    if (statement.type === "if") for (const side of [statement.yes, statement.no]) findReplaced(side, set, replaced);
    for (const key of namesSetIn([statement])) set.add(key);
    if (statement.type === "loop") findReplaced(statement.body, set, replaced);
  }
}

/** The names that, after their first value, are only ever added to, and that only `show NAME` reads. */
export function runningTotals({ body, shows, definitions }: Mechanic): Set<string> {
  const statements = allIn(body);
  const barred = new Set<string>();
  findReplaced(body, new Set(), barred);
  const bar = (nodes: Expression[]): void => nodes.forEach((node) => node.type === "name" && barred.add(node.name));
  for (const statement of statements) {
    const added = statement.type === "set" ? addedBy(statement) : undefined;
    bar(added ? nodesOf(added) : nodesIn(statement));
  }
  for (const [i, { name, value }] of shows.entries()) {
    const isReadLater = shows.slice(i + 1).some((later) => nodesIn(later).some((node) => isNamed(node, name.key)));
    if (value.type !== "name" || isReadLater) bar(nodesOf(value));
    if (!isNamed(value, name.key)) barred.add(name.key);
  }
  // A value that no roll follows is never carried from one state to the next, and is better read at the end.
  const isDefined = (node: Expression): boolean =>
    node.type === "function" && definitions.some(({ name }) => name.key === node.name);
  const lastRoll = statements.findLastIndex(
    (each) =>
      each.type === "choose" || each.type === "loop" || nodesIn(each).some((node) => isDice(node) || isDefined(node)),
  );
  const carried = statements
    .slice(0, Math.max(0, lastRoll))
    .flatMap((each) => (each.type === "set" ? each.name.key : []));
  const shown = shows.flatMap(({ value }) => (value.type === "name" ? value.name : []));
  return new Set(shown.filter((key) => !barred.has(key) && carried.includes(key)));
}

/** Whether what is shown is one of the running totals, and nothing more. */
export const isTotal = (shown: Expression, totals: ReadonlySet<string>): boolean =>
  shown.type === "name" && totals.has(shown.name);
