import { blaming } from "../errors.ts";
import type { Keys, Rules } from "../rules/key.ts";
import { gameKeys, keyName } from "../rules/ruleset.ts";
import { parseValue } from "../values/kinds.ts";
import { findName } from "../values/names.ts";
import { entriesOf, type Entry, type Node, readTree, refuseRepeats, textOf } from "./yaml-tree.ts";

/** The ruleset keys under a node, nested or dotted, by their proper names. */
export function keyEntries(root: Node, keys: Keys): Entry[] {
  const sections = Object.keys(keys).map((name) => name.split(".")[0]);
  const entries = entriesOf(root, "blast.refundCap: 10")
    .flatMap(({ name, node }) => {
      if (!findName(name, sections) && (name.includes(".") || !node.entries?.length)) return [{ name, node }];
      return entriesOf(node, "refundCap: 10").map((entry) => ({ name: `${name}.${entry.name}`, node: entry.node }));
    })
    .map(({ name, node }) => ({ name: blaming(node.place, () => keyName(keys, name)), node }));
  refuseRepeats(entries);
  return entries;
}

/** The keys that a YAML or JSON ruleset sets, by dotted name. */
export function readRuleset(path: string, keys: Keys = gameKeys): Rules {
  return Object.fromEntries(
    keyEntries(readTree(path), keys).map(({ name, node }) => {
      const text = textOf(node);
      return [name, blaming(`${node.place}: ${name}`, () => parseValue(keys[name].kind, text))];
    }),
  );
}
