// What differs between two states of the work, in words: for Undo, and for asking before a file replaces something.
import { listed } from "../../../sim/values/names.ts";
import { titleOf } from "./encounters.ts";
import { KEYS } from "./rules.ts";
import type { Work } from "./work.ts";

interface Thing {
  part: keyof Work;
  /** Such as "the hero Ember". */
  words: string;
  value: unknown;
}

/** Each thing in the work, by an id that outlasts its edits. */
function thingsIn({ rules, heroes, encounters, mechanics, audits, asked }: Work): Map<string, Thing> {
  const things = new Map<string, Thing>();
  const add = (part: keyof Work, id: string, words: string, value: unknown): unknown =>
    things.set(`${part} ${id}`, { part, words, value });
  for (const [name, text] of Object.entries(rules)) add("rules", name, `the rule “${KEYS[name]?.label ?? name}”`, text);
  for (const { id, fields } of heroes) add("heroes", id, `the hero ${fields.name?.trim() || "with no name"}`, fields);
  for (const draft of encounters) add("encounters", draft.file, `the encounter “${titleOf(draft)}”`, draft);
  for (const { file, text } of mechanics) add("mechanics", file, `the mechanic ${file}`, text);
  for (const [name, goals] of Object.entries(audits)) add("audits", name, "the goals", goals);
  for (const [name, boxes] of Object.entries(asked)) add("asked", name, "the boxes of a question", boxes);
  return things;
}

const inOrder = (_name: string, value: unknown): unknown =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
    : value;

const isAlike = (a?: Thing, b?: Thing): boolean =>
  JSON.stringify(a?.value, inOrder) === JSON.stringify(b?.value, inOrder);

const MOST_NAMED = 3;

function fewOf(things: readonly Thing[]): string {
  const all = [...new Set(things.map(({ words }) => words))];
  return listed(all.length > MOST_NAMED + 1 ? [...all.slice(0, MOST_NAMED), `${all.length - MOST_NAMED} more`] : all);
}

const unlike = (things: Map<string, Thing>, ...others: Map<string, Thing>[]): [string, Thing][] =>
  [...things].filter(([id, thing]) => others.every((other) => !isAlike(thing, other.get(id))));

/** What `after` overwrites of all that the designer has made since `first`. It is empty if nothing. */
export const overwritten = (first: Work, before: Work, after: Work): string =>
  fewOf(unlike(thingsIn(before), thingsIn(first), thingsIn(after)).map(([, thing]) => thing));

/** Such as "removing the hero Ember". */
export function stepWords(before: Work, after: Work): string {
  const [was, now] = [thingsIn(before), thingsIn(after)];
  const changed = [...new Map([...unlike(now, was), ...unlike(was, now)])];
  // A hero who comes or goes changes encounters too, but is what the designer meant.
  const [moved, ...more] = changed.filter(
    ([id, { part }]) => Array.isArray(before[part]) && was.has(id) !== now.has(id),
  );
  if (moved && more.length === 0 && changed.every(([, { part }]) => Array.isArray(before[part])))
    return `${was.has(moved[0]) ? "removing" : "adding"} ${moved[1].words}`;
  return `a change to ${fewOf(changed.map(([, thing]) => thing)) || "the order of things"}`;
}
