// What a game declares for the studio. The studio itself knows no scenario, field or foe by name.
import type { Node } from "../../sim/files/yaml-tree.ts";
import type { Encounter } from "../../sim/games.ts";
import type { Rules } from "../../sim/rules/key.ts";
import type { GameSources } from "../../sim/source.ts";
import type { Kind, Value } from "../../sim/values/kinds.ts";

export type NamedHero = GameSources["campaign"]["party"]["heroes"][number];

/** Values as they are typed, by name. */
export type Texts = Readonly<Record<string, string>>;

/** A scenario as a designer would ask for it. */
export interface Question {
  scenario: string;
  words: string;
  /** The inputs to show first, with the values that they start at. Others start at their typical ones. */
  first: Texts;
  /** Inputs whose usual range is run too, so that the charts show the value asked for among its neighbours. */
  charted?: readonly string[];
}

export interface FormField {
  label: string;
  kind: Kind;
  about: string;
  /** The value if it is left out. */
  usual?: Value;
  /** Words for those of its values whose own spelling says little. */
  words?: Texts;
  /** What its value comes to among its neighbours, such as the attacks that some frames make. */
  note?(this: void, texts: Texts, rules: Rules): string | undefined;
  /** Why it does not fit its neighbours, though it can be read. */
  warning?(this: void, texts: Texts): string | undefined;
}

/** Fields under a heading. A field of a part, such as an attack, is named `attack.damage`. */
export interface FieldGroup {
  title: string;
  fields: Readonly<Record<string, FormField>>;
  /** The fields to show first. The rest are shown on request. */
  first: readonly string[];
  /** A field without which the others of the group mean nothing. */
  needs?: string;
}

/** The forms of an encounter file. */
export interface EncounterForms {
  heroes: readonly FieldGroup[];
  foes: readonly FieldGroup[];
  bystanders: readonly FieldGroup[];
  /** Those of the whole file, of each scene, and of the rest before a scene of an evening. */
  whole: FieldGroup;
  scene: FieldGroup;
  rest: FieldGroup;
  /** What a scene may change in a hero's tactic. */
  tactic: FieldGroup;
  stock: Readonly<Record<"heroes" | "foes" | "bystanders", readonly Texts[]>>;
  /** The goal that an even fight meets, as in a goals file: that of one scene of an evening, or else of the whole. */
  even(this: void, scene?: string): Texts;
  /** The heroes who can call, in a file that lists heroes. */
  readParty(this: void, root: Node): NamedHero[];
  read(this: void, root: Node, fileName: string): Encounter;
}
