// Reads the heroes, foes and bystanders of a file.
import { blaming } from "../../errors.ts";
import { complaint, fieldsOf, type Node, textOf } from "../../files/yaml-tree.ts";
import { advice, message, type Message, type Place } from "../../message.ts";
import { parseValue } from "../../values/kinds.ts";
import { findName, fold, printable, quoted } from "../../values/names.ts";
import { darkPowerKeys } from "../keys.ts";
import type { RosterEntry, GivenFields } from "./encounter.ts";
import {
  attackFieldsOf,
  beingFields,
  callerFields,
  type FieldSet,
  sceneFields,
  type EncounterSide,
  tacticFields,
} from "./fields.ts";
import { headCount, tooMany } from "./limits.ts";

const LONGEST_NAME = 60;
const ONE_OF = { heroes: "hero", foes: "foe", bystanders: "bystander" };

/** A being's keys start with its name, so it may not be that of a key or a group of keys. */
const TAKEN = [...Object.keys(sceneFields), ...Object.keys(darkPowerKeys).map((key) => key.split(".")[0])];

export type Nodes = Partial<Record<string, Node>>;

const isNull = ({ text }: Node): boolean => /^(null|~)$/i.test(text ?? "-");
export const isNothing = (node: Node): boolean => isNull(node) || /^(none|never( calls)?|)$/i.test(node.text ?? "-");

const lacking = (whose: string, name: string, example: string, label = name): Message =>
  advice(
    `${whose} has no ${name}. Add one, such as "${name}: ${example}".`,
    `${whose} needs “${label}”, such as ${example}.`,
  );

/** For a part that is left out, a file has only its owner's line, but a form has a box. */
const placeOfPart = ({ place }: Node, name: string): Place =>
  place.kind === "box" ? { ...place, steps: [...place.steps, name] } : place;

export function valuesOf(nodes: Nodes, fields: FieldSet, owner: Node, whose: string): GivenFields {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, { kind, example, label }]) => {
      const node = nodes[name];
      if (!node || isNull(node)) {
        if (example) throw complaint({ place: placeOfPart(owner, name) }, lacking(whose, name, example, label));
        return [];
      }
      const text = textOf(node);
      return [[name, blaming(message`${node.place}: ${name}`, () => parseValue(kind, text))]];
    }),
  );
}

/** The fields of an attack or a tactic, if there is one. */
export function partOf(node: Node | undefined, fields: FieldSet, part: string, name: string): GivenFields | undefined {
  if (!node || isNothing(node)) return undefined;
  const whose = `the ${part} of ${quoted(name)}`;
  return valuesOf(fieldsOf(node, Object.keys(fields), `field of ${whose}`), fields, node, whose);
}

export const wordsOf = (node: Node | undefined): string =>
  node && !isNull(node) ? printable(textOf(node)).normalize().replaceAll(/\s+/g, " ").trim() : "";

export function nameOf(node: Node | undefined, owner: Node, what: string, example = "Ash"): string {
  const name = wordsOf(node);
  if (!node || name === "")
    throw complaint({ place: placeOfPart(owner, "name") }, lacking(`this ${what}`, "name", example));
  if (name.length > LONGEST_NAME)
    throw complaint(node, `this name is longer than the limit of ${LONGEST_NAME} letters. Shorten it.`);
  const taken = findName(name, TAKEN);
  if (taken)
    throw complaint(
      node,
      message`the name ${quoted(name)} is taken by ${advice(`the ruleset's "${taken}"`, "one of the rules")}. Choose another.`,
    );
  return name;
}

const fieldNames = (side: EncounterSide): string[] => [
  "name",
  ...Object.keys(beingFields[side]),
  ...(side === "bystanders" ? [] : ["attack"]),
  ...(side === "heroes" ? [...Object.keys(callerFields), "tactic"] : []),
];

/** A real field in the wrong place deserves more than the nearest spelling. */
function refuseMisplaced({ entries = [] }: Node, side: EncounterSide): void {
  for (const { name, node } of entries) {
    if (findName(name, fieldNames(side))) continue;
    const part = Object.entries({ attack: attackFieldsOf(side), tactic: tacticFields }).find(([, fields]) =>
      findName(name, Object.keys(fields)),
    )?.[0];
    if (part && fieldNames(side).includes(part))
      throw complaint(node, `${quoted(name)} belongs to the ${part}. Indent it under "${part}:".`);
    if (
      part ??
      findName(name, [...fieldNames("heroes"), ...fieldNames("foes"), ...Object.keys(attackFieldsOf("foes"))])
    )
      throw complaint(node, `${side} have no ${quoted(name)}. Remove it, or list this ${ONE_OF[side]} elsewhere.`);
  }
}

function entryOf(node: Node, side: EncounterSide): RosterEntry {
  refuseMisplaced(node, side);
  const nodes = fieldsOf(node, fieldNames(side), `field of a ${ONE_OF[side]}`);
  const name = nameOf(nodes.name, node, ONE_OF[side]);
  const attack = partOf(nodes.attack, attackFieldsOf(side), "attack", name);
  const tactic = partOf(nodes.tactic, tacticFields, "tactic", name);
  const calls = nodes.ego !== undefined && !isNothing(nodes.ego);
  if (nodes.tactic && tactic && !calls)
    throw complaint(
      nodes.tactic,
      `${quoted(name)} has a tactic but no ego to call with. Add one, such as "ego: 14", or remove the tactic.`,
    );
  const { ego, ...others } = callerFields;
  const fields = valuesOf(nodes, { ...beingFields[side], ...others, ...(calls && { ego }) }, node, quoted(name));
  return { name, side, fields, attack, tactic, tacticPlace: tactic && nodes.tactic?.place };
}

/** The items of a list. A lone item, which has one of these fields, needs no dash. */
export function listOf(node: Node | undefined, what: string, fields: string[], example: string): Node[] {
  if (!node || isNothing(node)) return [];
  if (node.items) return node.items.filter(({ text }) => text !== "");
  if (node.entries?.some(({ name }) => findName(name, fields))) return [node];
  throw complaint(node, `list the ${what} one below another, each starting with a dash, as in "- name: ${example}".`);
}

/** Names that must differ, folded, each with the place that has it. */
export type TakenNames = Map<string, Place>;

export function claimName(names: TakenNames, name: string, node: Node, remedy: string): void {
  const earlier = names.get(fold(name));
  if (earlier)
    throw complaint(
      node,
      message`the name ${quoted(name)} is also used ${advice(message`at ${earlier}`, "elsewhere")}. ${remedy}`,
    );
  names.set(fold(name), node.place);
}

/** The entries of one side under `owner`, who join those already there. Heroes and foes are needed. */
export function sideIn(
  owner: Node,
  sections: Nodes,
  side: EncounterSide,
  already: RosterEntry[],
  names: TakenNames,
): RosterEntry[] {
  const counted = ({ side: own, fields }: RosterEntry): { side: EncounterSide; count: number } => ({
    side: own,
    count: Number(fields.count ?? 1),
  });
  const counts = already.map(counted);
  const entries = listOf(sections[side], side, fieldNames(side), "Ash").map((node) => {
    const entry = entryOf(node, side);
    claimName(names, entry.name, node, "Rename one, or keep one and give it a count.");
    counts.push(counted(entry));
    const excess = tooMany(counts);
    if (excess) throw complaint(node, `with ${quoted(entry.name)}, ${excess}. Lower a count.`);
    return entry;
  });
  if (side !== "bystanders" && headCount(counts, side) === 0)
    throw complaint(
      sections[side] ?? { place: placeOfPart(owner, side) },
      message`there are no ${side}. ${advice(`List at least one under "${side}:", as in "- { name: Ash, htk: 10 }".`, "Add one.")}`,
    );
  return entries;
}
