import { gameKeys } from "../../sim/games.ts";
import { entryOf } from "../../sim/memo.ts";
import type { Key, Keys } from "../../sim/rules/key.ts";
import { chaptersOf } from "./rule-book.ts";
import { keysIn } from "./sentences.ts";

const OWN = "This scenario";

const declared: Partial<Keys> = gameKeys;

/** A user's scenario may give a key of its own the name of a game's. */
export const isGameKey = (name: string, { about }: Key): boolean => declared[name]?.about === about;

/** "Docks: Thug" for Docks.Thug.count. The dot in "Dr. Doom" parts nothing. */
const ownerOf = (name: string): string =>
  name.includes(".") && !/^rule\.[^.]+$/.test(name)
    ? name.slice(0, name.lastIndexOf(".")).replaceAll(/\.(?=\p{L}{2})/gu, ": ")
    : OWN;

/** These keys' names under headings: first a scenario's own, by what they belong to, then the rule book's chapters. */
export function underHeadings(keys: Keys): Map<string, string[]> {
  const left = new Set(Object.keys(keys).filter((name) => !keys[name].isUnused));
  const groups = new Map<string, string[]>();
  const put = (heading: string, name: string): void => {
    if (left.delete(name)) entryOf(groups, heading, () => []).push(name);
  };
  for (const name of left) if (!isGameKey(name, keys[name])) put(ownerOf(name), name);
  for (const chapter of chaptersOf()) for (const name of keysIn(chapter)) put(chapter.title, name);
  return groups;
}
