// Reads the heroes of an encounter, of a saved studio, or of a file that lists only heroes.
import { partOf, refuseUnreadable } from "../../files/studio-file.ts";
import { complaint, fieldsOf, type Node } from "../../files/yaml-tree.ts";
import { groupBy } from "../../group-by.ts";
import { advice, message } from "../../message.ts";
import { defaultsOf } from "../../rules/ruleset.ts";
import { fold } from "../../values/names.ts";
import {
  callerOf,
  canCall,
  entryKey,
  heroEntries,
  keysOf,
  type RosterEntry,
  tacticOf,
} from "../encounter/encounter.ts";
import { encounterIn } from "../encounter/file.ts";
import { isNothing, sideIn } from "../encounter/read-entries.ts";
import type { FileParty, PartyHero } from "./party.ts";

const isStudio = (root: Node): boolean => partOf(root, "studio") !== undefined;

const heroesUnder = (owner: Node, heroes: Node | undefined): RosterEntry[] =>
  sideIn(owner, { heroes }, "heroes", [], new Map());

/** A hero as the studio's form keeps it, where a part's field has a name such as `tactic.darkEgo`. */
function heroOfForm(form: Node): RosterEntry[] {
  const boxes = (form.entries ?? []).filter(({ node }) => node.text !== "");
  if (!boxes.some(({ name, node }) => name === "ego" && !isNothing(node))) return [];
  const entries = [...groupBy(boxes, ({ name }) => name.split(".")[0])].map(([part, [first, ...others]]) => {
    const fields = [first, ...others].map(({ name, node }) => ({ name: name.slice(part.length + 1), node }));
    return first.name === part ? first : { name: part, node: { place: first.node.place, entries: fields } };
  });
  return heroesUnder(form, { place: form.place, entries });
}

/** A saved studio writes a hero into each encounter that they take part in, and under `drafts` if that is none. */
function studioHeroes(root: Node): RosterEntry[] {
  refuseUnreadable(root);
  const inEncounters = (partOf(root, "encounters")?.entries ?? []).flatMap(({ node }) =>
    heroesUnder(node, partOf(node, "heroes")),
  );
  const drafted = (partOf(partOf(root, "drafts"), "heroes")?.items ?? []).flatMap((hero) =>
    heroOfForm(partOf(hero, "fields") ?? hero),
  );
  const alike = groupBy([...inEncounters, ...drafted], ({ name, fields, attack, tactic }) =>
    JSON.stringify([name, fields, attack, tactic]),
  );
  return [...alike.values()].map(([first]) => first);
}

function heroesIn(root: Node): RosterEntry[] {
  if (isStudio(root)) return studioHeroes(root);
  if (partOf(root, "foes") ?? partOf(root, "scenes")) return heroEntries(encounterIn(root, ""));
  if (!partOf(root, "heroes"))
    throw complaint(
      root,
      'there are no heroes here. Give an encounter or a saved studio, or list them under "heroes:".',
    );
  return heroesUnder(root, fieldsOf(root, ["name", "heroes"], "part of a party").heroes);
}

function partyHeroOf(entry: RosterEntry): PartyHero {
  const rules = defaultsOf(keysOf({ name: "", fields: {}, entries: [entry] }));
  const { darkEgo, calls } = tacticOf(entry, rules);
  return {
    name: entry.name,
    count: Number(rules[entryKey(entry, "count")]),
    ...callerOf(entry, rules),
    ...(typeof darkEgo === "number" && calls > 0 && { darkEgo }),
  };
}

const keysUnder = ({ entries }: Node): string[] =>
  (entries ?? []).flatMap(({ name, node }) => (node.entries ? keysUnder(node).map((key) => `${name}.${key}`) : name));

export function partyIn(root: Node): FileParty {
  const all = heroesIn(root)
    .filter(canCall)
    .map(partyHeroOf)
    .filter(({ count }) => count > 0);
  if (all.length === 0)
    throw complaint(
      root,
      message`no hero has an Ego, so none can call the Dark Power.${advice(' Give a hero one, such as "ego: 14".', " Give a hero one.")}`,
    );
  // Two of a studio's heroes may have one name.
  const heroes = all.map((hero, place) => {
    const earlier = all.slice(0, place).filter(({ name }) => fold(name) === fold(hero.name)).length;
    return earlier > 0 ? { ...hero, name: `${hero.name} (${earlier + 1})` } : hero;
  });
  const rules = isStudio(root) ? partOf(root, "rules") : undefined;
  return { heroes, setKeys: rules ? keysUnder(rules) : [] };
}
