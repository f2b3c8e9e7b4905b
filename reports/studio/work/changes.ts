// Changes to the work that reach across its parts.
import type { Rules } from "../../../sim/rules/key.ts";
import { printable } from "../../../sim/values/names.ts";
import { gameForms as forms } from "../../games.ts";
import type { FieldGroup, Texts } from "../declared.ts";
import { heroesIn, stemOf } from "./encounters.ts";
import { AUDITS, goalsFile } from "./goals.ts";
import { ruleTexts } from "./rules.ts";
import { freeName, typedText } from "./texts.ts";
import type { EncounterDraft, GoalDraft, Hero, Work } from "./work.ts";

/** A key of an encounter, such as Docks.Thug.count, from the names in its forms. */
export const keyOf = (...names: (string | undefined)[]): string =>
  names
    .map((name = "") => printable(name).normalize().replaceAll(/\s+/g, " ").trim())
    .filter(Boolean)
    .join(".");

/** The work with these keys set: a game's in the rules, and an encounter's in the forms of those that `files` names. */
export function withKeys(work: Work, rules: Rules, files: readonly string[]): Work {
  const set = (texts: Texts, groups: readonly FieldGroup[], ...owners: (string | undefined)[]): Texts => {
    const given = groups
      .flatMap(({ fields }) => Object.entries(fields))
      .filter(([name]) => Object.hasOwn(rules, keyOf(...owners, name)))
      .map(([name, { kind }]) => [name, typedText(kind, rules[keyOf(...owners, name)])]);
    return { ...texts, ...Object.fromEntries(given) };
  };
  const chosen = work.encounters.filter(({ file }) => files.includes(file));
  const changed = (draft: EncounterDraft): EncounterDraft => ({
    ...draft,
    fields: set(draft.fields, [forms.whole]),
    scenes: draft.scenes.map(({ fields, foes, bystanders, tactics }) => ({
      fields: set(fields, [forms.rest, forms.scene], fields.name),
      foes: foes.map((one) => set(one, forms.foes, fields.name, one.name)),
      bystanders: bystanders.map((one) => set(one, forms.bystanders, fields.name, one.name)),
      tactics: Object.fromEntries(
        heroesIn(draft, "name" in fields ? work.heroes : []).map(({ id, fields: { name } }) => [
          id,
          set(tactics[id] ?? {}, [forms.tactic], fields.name, name, "tactic"),
        ]),
      ),
    })),
  });
  const takesPart = ({ id }: Hero): boolean => chosen.some(({ heroes }) => heroes.includes(id));
  return {
    ...work,
    rules: { ...work.rules, ...ruleTexts(rules) },
    heroes: work.heroes.map((hero) =>
      takesPart(hero) ? { ...hero, fields: set(hero.fields, forms.heroes, hero.fields.name) } : hero,
    ),
    encounters: work.encounters.map((draft) => (chosen.includes(draft) ? changed(draft) : draft)),
  };
}

export const freeId = (party: readonly Hero[]): string =>
  freeName(
    "hero",
    party.map(({ id }) => id),
    "-",
  );

export const slugOf = (name: string | undefined, otherwise: string): string =>
  name
    ?.toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-")
    .slice(0, 40) ?? otherwise;

/** The studio's other files, whose names an encounter's must not take. */
const OTHER_FILES = ["my-rules", "my-studio", "my-party", ...AUDITS.map((audit) => stemOf(goalsFile(audit)))];

export const freeFile = (name: string, others: readonly EncounterDraft[]): string =>
  `${freeName(slugOf(name, "encounter"), [...OTHER_FILES, ...others.map(({ file }) => stemOf(file))], "-")}.yaml`;

/** A file that was named after its encounter follows the name, and so do the goals on it. */
export function renamed(work: Work, place: number, name: string): Work {
  const draft = work.encounters[place];
  const others = work.encounters.toSpliced(place, 1);
  const file = draft.file === freeFile(draft.fields.name, others) ? freeFile(name, others) : draft.file;
  return {
    ...withGoalsMoved(work, draft.file, file),
    encounters: work.encounters.with(place, { ...draft, file, fields: { ...draft.fields, name } }),
  };
}

/** The work with its goals on one file turned to another. */
export function withGoalsMoved(work: Work, from: string, to: string): Work {
  const moved = (goal: GoalDraft): GoalDraft =>
    goal.fields.scenario === from ? { ...goal, fields: { ...goal.fields, scenario: to } } : goal;
  const audits = Object.entries(work.audits).map(([name, draft]) => [
    name,
    { ...draft, goals: draft.goals.map(moved) },
  ]);
  return { ...work, audits: Object.fromEntries(audits) };
}
