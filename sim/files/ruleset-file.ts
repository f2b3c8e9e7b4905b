import { blaming } from "../errors.ts";
import { message, ruleKey } from "../message.ts";
import type { Keys, Rules } from "../rules/key.ts";
import { isGroup, keyName } from "../rules/ruleset.ts";
import { parseValue, type Value } from "../values/kinds.ts";
import { findName } from "../values/names.ts";
import { ungrouped } from "../values/numbers.ts";
import type { Files } from "./files.ts";
import { rulesPart } from "./studio-file.ts";
import { entriesOf, type Entry, type Node, treeOf, refuseRepeats, textOf } from "./yaml-tree.ts";

/** The values under a node, however deeply they nest, by their dotted names as typed. */
function dottedEntries(group: Node, keys: Keys, prefix = ""): Entry[] {
  return entriesOf(group, prefix ? "refundCap: 10" : "blast.refundCap: 10").flatMap(({ name, node }) =>
    isGroup(keys, prefix + name) || (node.entries?.length && !findName(prefix + name, Object.keys(keys)))
      ? dottedEntries(node, keys, `${prefix}${name}.`)
      : [{ name: prefix + name, node }],
  );
}

/** The ruleset keys under a node, nested or dotted, by their proper names. */
export function keyEntries(root: Node, keys: Keys): Entry[] {
  const entries = dottedEntries(root, keys).map(({ name, node }) => ({
    name: blaming(node.place, () => keyName(keys, name)),
    node,
  }));
  refuseRepeats(entries);
  return entries;
}

function valueOf({ name, node }: Entry, keys: Keys): Value {
  const text = textOf(node);
  return blaming(message`${node.place}: ${ruleKey(name)}`, () => parseValue(keys[name].kind, ungrouped(text)));
}

/** The keys that a YAML or JSON ruleset sets, by dotted name. */
export const rulesetIn = (root: Node, keys: Keys): Rules =>
  Object.fromEntries(keyEntries(root, keys).map((entry) => [entry.name, valueOf(entry, keys)]));

export const readRuleset = (path: string, keys: Keys, files: Files): Rules =>
  rulesetIn(rulesPart(treeOf(path, files.readText(path))), keys);

/** The same before the scenario is known. Keys that may be its own stay text, for the run that gets them to check. */
export function readAnyRuleset(path: string, files: Files): Rules {
  const gameKeys = files.games.keysWith();
  const entries = dottedEntries(rulesPart(treeOf(path, files.readText(path))), gameKeys);
  refuseRepeats(entries);
  return Object.fromEntries(
    entries.map(({ name: typed, node }) => {
      const name = findName(typed, Object.keys(gameKeys));
      return name ? [name, valueOf({ name, node }, gameKeys)] : [typed, textOf(node)];
    }),
  );
}
