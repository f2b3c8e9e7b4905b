// Boxes that are filled but mean nothing for now, such as the level of a hero with no Ego. An encounter's file has no
// place for them, so a saved studio keeps them among its drafts.
import type { Texts } from "../declared.ts";
import { keyOf } from "./changes.ts";
import { heroesIn } from "./encounters.ts";
import type { Cast } from "./join.ts";
import { filled, without } from "./texts.ts";

/** By whose they are, such as `Ember` or `Docks.Thug`. */
export type Unused = Record<string, Texts>;

/** A cast of one encounter, with each of its forms passed through `edit`. */
function withEachForm({ heroes, encounters: [draft] }: Cast, edit: (texts: Texts, owner: string) => Texts): Cast {
  const present = heroesIn(draft, heroes);
  const scenes = draft.scenes.map(({ fields, foes, bystanders, tactics }) => ({
    fields: edit(fields, keyOf(fields.name, "scene")),
    foes: foes.map((one) => edit(one, keyOf(fields.name, one.name))),
    bystanders: bystanders.map((one) => edit(one, keyOf(fields.name, one.name))),
    tactics: Object.fromEntries(
      present.flatMap(({ id, fields: { name } }) => {
        const tactic = edit(tactics[id] ?? {}, keyOf(fields.name, name, "tactic"));
        return id in tactics || Object.keys(tactic).length > 0 ? [[id, tactic]] : [];
      }),
    ),
  }));
  return {
    heroes: present.map(({ id, fields }) => ({ id, fields: edit(fields, keyOf(fields.name)) })),
    encounters: [{ ...draft, scenes }],
  };
}

function formsIn(cast: Cast): Unused {
  const all: Unused = {};
  withEachForm(cast, (texts, owner) => (all[owner] = texts));
  return all;
}

/** What the forms hold, and `read` from their file does not. */
export function unusedIn(typed: Cast, read: Cast): Unused {
  const held = formsIn(read);
  const lost = Object.entries(formsIn(typed)).map(
    ([owner, texts]) => [owner, without(filled(texts), ...Object.keys(held[owner] ?? {}))] as const,
  );
  return Object.fromEntries(lost.filter(([, texts]) => Object.keys(texts).length > 0));
}

export const withUnused = (cast: Cast, unused: Unused = {}): Cast =>
  withEachForm(cast, (texts, owner) => ({ ...(Object.hasOwn(unused, owner) && unused[owner]), ...texts }));
