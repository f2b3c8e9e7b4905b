// The file of the studio's "Save everything".
import { findName, quoted } from "../values/names.ts";
import { complaint, type Node, textOf } from "./yaml-tree.ts";

/** Of that file, and of what the browser keeps. Every later release reads every earlier one. */
export const STUDIO_VERSION = 2;

/** `goals` holds the blast's, in a file of version 1. `end` is the last line of every later one. */
export const STUDIO_PARTS = ["studio", "rules", "encounters", "mechanics", "goals", "audits", "drafts", "end"] as const;

export const partOf = (node: Node | undefined, name: string): Node | undefined =>
  node?.entries?.find((entry) => findName(entry.name, [name]))?.node;

const isStudio = (root: Node): boolean => partOf(root, "studio")?.text !== undefined;

/** Refuses a file of a later version, and one that lacks its end. */
export function refuseUnreadable(root: Node): void {
  const given = partOf(root, "studio");
  if (!given) return;
  const version = Number(textOf(given));
  if (!Number.isInteger(version) || version < 0 || version > STUDIO_VERSION)
    throw complaint(
      given,
      `this release reads studio files up to format ${STUDIO_VERSION}, not ${quoted(textOf(given))}. Open it in a later release.`,
    );
  // Version 1 had no last line, but never ended on a heading.
  const last = root.entries?.at(-1);
  if (version === 1 ? last?.name === "studio" || last?.node.text === "" : !partOf(root, "end"))
    throw complaint(last?.node ?? root, "this saved studio is cut off before its end. Get a whole copy of the file.");
}

/** A ruleset, or a saved studio's rules. To play on without a rule that was half typed would give figures for other rules. */
export function rulesPart(root: Node): Node {
  if (!isStudio(root)) return root;
  refuseUnreadable(root);
  const [unread] = partOf(partOf(root, "drafts"), "rules")?.entries ?? [];
  if (unread)
    throw complaint(unread.node, `${unread.name} was saved half typed. Mend it in the studio, or remove this line.`);
  return partOf(root, "rules") ?? { place: root.place, entries: [] };
}

/** Its goals and encounters mean nothing without its rules, which the command would not take from it. */
export function unlessStudio(root: Node, wanted: string): Node {
  if (!isStudio(root)) return root;
  throw complaint(root, `this is a saved studio. Open it with \`sim studio\`, and save ${wanted} under Share.`);
}
