// Between the forms of an encounter and its file.
import { type Encounter, encounterScenario } from "../../../sim/games.ts";
import type { Rules } from "../../../sim/rules/key.ts";
import type { Scenario } from "../../../sim/scenario.ts";
import { gameForms as forms } from "../../games.ts";
import type { FieldGroup, Texts } from "../declared.ts";
import { nodeOf, type PlainMap, type Fault, faultIn, yamlOf } from "./plain.ts";
import { filled, isBlank, typedText } from "./texts.ts";
import type { EncounterDraft, Hero, SceneDraft, Work } from "./work.ts";

export const OTHERS = ["foes", "bystanders"] as const;

export const isEvening = ({ scenes }: EncounterDraft): boolean => scenes.length > 1 || "name" in scenes[0].fields;
export const stemOf = (file: string): string => file.replace(/^.*[/\\]/s, "").replace(/\.(ya?ml|json)$/i, "");
export const titleOf = ({ fields, file }: EncounterDraft): string => fields.name?.trim() || stemOf(file);

export const heroesIn = (draft: EncounterDraft, party: readonly Hero[]): Hero[] =>
  draft.heroes.flatMap((id) => party.find((hero) => hero.id === id) ?? []);

export const applies = ({ needs }: FieldGroup, texts: Texts): boolean => !needs || !isBlank(texts[needs]);

/** The filled fields of these groups, with each part's under its own name. */
export function mapOf(texts: Texts, groups: readonly FieldGroup[]): PlainMap {
  const names = groups.flatMap((group) => (applies(group, texts) ? Object.keys(group.fields) : []));
  const own: Record<string, string> = {};
  const parts: Record<string, Record<string, string>> = {};
  for (const name of ["name", ...names].filter((each) => !isBlank(texts[each]))) {
    const [part, field] = name.split(".");
    if (field) (parts[part] ??= {})[field] = texts[name];
    else own[name] = texts[name];
  }
  return { ...own, ...parts };
}

/** The tree of an encounter's file. */
export function encounterTree(draft: EncounterDraft, party: readonly Hero[]): PlainMap {
  const heroes = heroesIn(draft, party);
  const others = (scene: SceneDraft): PlainMap =>
    Object.fromEntries(
      OTHERS.flatMap((side) =>
        scene[side].length > 0 ? [[side, scene[side].map((one) => mapOf(one, forms[side]))]] : [],
      ),
    );
  const sceneTree = (scene: SceneDraft): PlainMap => {
    const tactics = heroes
      .filter(({ fields }) => applies(forms.tactic, fields))
      .map(({ id, fields }) => [fields.name, filled(scene.tactics[id] ?? {})] as const)
      .filter(([, tactic]) => Object.keys(tactic).length > 0);
    return {
      ...mapOf(scene.fields, [forms.rest, forms.scene]),
      tactics: tactics.length > 0 ? Object.fromEntries(tactics) : undefined,
      ...others(scene),
    };
  };
  const [first] = draft.scenes;
  return {
    ...mapOf(draft.fields, [forms.whole]),
    ...(!isEvening(draft) && mapOf(first.fields, [forms.scene])),
    heroes: heroes.map(({ fields }) => mapOf(fields, forms.heroes)),
    ...(isEvening(draft) ? { scenes: draft.scenes.map(sceneTree) } : others(first)),
  };
}

export const encounterText = (draft: EncounterDraft, party: readonly Hero[]): string =>
  yamlOf(encounterTree(draft, party), "An encounter for dark-odds. Play it with: sim encounter THIS-FILE");

export type ReadEncounter =
  | { encounter: Encounter; scenario: Scenario; fault?: undefined }
  | { encounter?: undefined; scenario?: undefined; fault: Fault };

const read = new WeakMap<EncounterDraft, { party: readonly Hero[]; result: ReadEncounter }>();

/** What the command makes of the forms. */
export function readEncounter(draft: EncounterDraft, party: readonly Hero[]): ReadEncounter {
  const known = read.get(draft);
  if (known?.party === party) return known.result;
  let result: ReadEncounter;
  try {
    const encounter = forms.read(nodeOf(encounterTree(draft, party)), stemOf(draft.file));
    result = { encounter, scenario: encounterScenario(encounter, draft.file) };
  } catch (error) {
    result = { fault: faultIn(error) };
  }
  read.set(draft, { party, result });
  return result;
}

function textsOf(values: Rules, groups: readonly FieldGroup[]): Texts {
  const fields = groups.flatMap((group) => Object.entries(group.fields)).filter(([name]) => name in values);
  return Object.fromEntries(fields.map(([name, { kind }]) => [name, typedText(kind, values[name])]));
}

function beingOf({ name, side, fields, attack = {}, tactic = {} }: Encounter["entries"][number]): Texts {
  const parts = Object.entries({ attack, tactic }).flatMap(([part, values]) =>
    Object.entries(values).map(([field, value]) => [`${part}.${field}`, value]),
  );
  return { name, ...textsOf({ ...fields, ...Object.fromEntries(parts) }, forms[side]) };
}

/** The forms of an encounter that was read from a file. Its heroes have their names as ids. */
export function draftOf(
  { name, fields, entries, scenes }: Encounter,
  file: string,
): Pick<Work, "heroes" | "encounters"> {
  const on = (side: string, all: typeof entries): Texts[] => all.filter((one) => one.side === side).map(beingOf);
  const heroes = on("heroes", entries).map((texts) => ({ id: texts.name, fields: texts }));
  const drafts = (scenes ?? [{ name: "", fields, entries, tactics: [] }]).map((scene) => ({
    fields: { ...(scenes && { name: scene.name }), ...textsOf(scene.fields, [forms.rest, forms.scene]) },
    foes: on("foes", scene.entries),
    bystanders: on("bystanders", scene.entries),
    tactics: Object.fromEntries(scene.tactics.map((tactic) => [tactic.hero, textsOf(tactic.fields, [forms.tactic])])),
  }));
  const whole = { name, ...textsOf(fields, [forms.whole]) };
  return { heroes, encounters: [{ file, fields: whole, heroes: heroes.map(({ id }) => id), scenes: drafts }] };
}
