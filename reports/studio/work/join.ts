// Takes heroes, encounters and mechanics from a file into the work.
import { parseValue, same } from "../../../sim/values/kinds.ts";
import { fold } from "../../../sim/values/names.ts";
import { gameForms as forms } from "../../games.ts";
import type { Texts } from "../declared.ts";
import { freeFile, freeId } from "./changes.ts";
import { heroesIn, stemOf, titleOf } from "./encounters.ts";
import { freeMechanicFile } from "./mechanics.ts";
import { filled, freeName, problemOf } from "./texts.ts";
import type { EncounterDraft, Hero, MechanicDraft, Work } from "./work.ts";

export type Cast = Pick<Work, "heroes" | "encounters">;

export interface Joining {
  /** Set to add a file beside its namesake, which it otherwise replaces. */
  keepsBoth?: boolean;
  /** The names that a new hero must not take. There are none where goals or rules come too, and may name that hero. */
  takenNames?: readonly string[];
}

/** A hero's figures however they were typed: 0.6 is 60%, and an empty box is the usual value. */
function figuresOf(texts: Texts): string {
  const given = filled(texts);
  const figures = forms.heroes
    .flatMap(({ fields }) => Object.entries(fields))
    .map(([name, { kind, usual }]) => {
      if (!(name in given)) return null;
      if (problemOf(() => parseValue(kind, given[name]))) return given[name].trim();
      const value = parseValue(kind, given[name]);
      return usual !== undefined && same(value, usual) ? null : value;
    });
  return JSON.stringify(figures);
}

const nameOf = ({ fields }: Hero): string => fields.name ?? "";

/** A hero who is here already is kept once. One in the encounter that is replaced takes the file's figures. */
export function withCast(work: Work, { heroes, encounters }: Cast, { keepsBoth, takenNames = [] }: Joining = {}): Work {
  const namesakeOf = ({ file }: EncounterDraft): EncounterDraft | undefined =>
    work.encounters.find((own) => fold(own.file) === fold(file));
  const replaced = keepsBoth ? [] : encounters.flatMap((draft) => namesakeOf(draft) ?? []);
  const party = new Map(work.heroes.map((hero) => [hero.id, hero]));
  const ids = new Map<string, string>();
  for (const hero of heroes) {
    const isTaken = takenNames.some((name) => fold(name) === fold(nameOf(hero)));
    // An earlier opening may have numbered this hero's name.
    const isNamesake = (own: Hero): boolean =>
      ![...ids.values()].includes(own.id) &&
      [nameOf(own), ...(isTaken ? [nameOf(own).replace(/ \d+$/, "")] : [])].map(fold).includes(fold(nameOf(hero)));
    const twin = [...party.values()].find((own) => isNamesake(own) && figuresOf(own.fields) === figuresOf(hero.fields));
    const older = replaced.flatMap((draft) => heroesIn(draft, work.heroes)).find(isNamesake);
    const id = (twin ?? older)?.id ?? freeId([...party.values()]);
    const name = older ? nameOf(older) : isTaken && freeName(nameOf(hero), [...party.values()].map(nameOf));
    if (!twin) party.set(id, { id, fields: { ...hero.fields, ...(name && { name }) } });
    ids.set(hero.id, id);
  }
  const all = [...work.encounters];
  for (const draft of encounters) {
    const own = namesakeOf(draft);
    const joined = {
      ...draft,
      ...(own && {
        file: keepsBoth ? freeFile(stemOf(draft.file), all) : own.file,
        fields: keepsBoth ? { ...draft.fields, name: freeName(titleOf(draft), all.map(titleOf)) } : draft.fields,
      }),
      heroes: draft.heroes.flatMap((id) => ids.get(id) ?? []),
      scenes: draft.scenes.map((scene) => ({
        ...scene,
        tactics: Object.fromEntries(Object.entries(scene.tactics).map(([id, tactic]) => [ids.get(id) ?? id, tactic])),
      })),
    };
    all[own && !keepsBoth ? all.indexOf(own) : all.length] = joined;
  }
  return { ...work, heroes: [...party.values()], encounters: all };
}

export function withMechanic(work: Work, { file, text }: MechanicDraft, { keepsBoth }: Joining = {}): Work {
  const { mechanics } = work;
  const place = mechanics.findIndex((own) => own.file.toLowerCase() === file.toLowerCase());
  if (place >= 0 && (!keepsBoth || mechanics[place].text === text))
    return { ...work, mechanics: mechanics.with(place, { ...mechanics[place], text }) };
  return { ...work, mechanics: [...mechanics, { file: place < 0 ? file : freeMechanicFile(file, mechanics), text }] };
}
