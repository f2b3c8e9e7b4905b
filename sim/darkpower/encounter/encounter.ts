import { entryOf } from "../../memo.ts";
import type { Place } from "../../message.ts";
import { assumed, given, type Key, type Keys, labelled, type Rules } from "../../rules/key.ts";
import type { Value } from "../../values/kinds.ts";
import { areaAllowed } from "../rules/blast-choice.ts";
import {
  attackFieldsOf,
  beingFields,
  callerFields,
  costFields,
  type FieldSet,
  foeAttackFields,
  foeFields,
  OPEN,
  restFields,
  SAME,
  sceneFields,
  sceneTacticFields,
  type EncounterSide,
  tacticFields,
  type ValuesOf,
} from "./fields.ts";
import { battleRules } from "./keys.ts";

/** The fields that the file gives, by name. */
export type GivenFields = Readonly<Record<string, Value>>;

/** One entry of the file: a being, or several alike. */
export interface RosterEntry {
  name: string;
  side: EncounterSide;
  /** The name of the scene that lists it, in an evening. */
  scene?: string;
  fields: GivenFields;
  attack?: GivenFields;
  tactic?: GivenFields;
  /** The file and line of the tactic, for a message. */
  tacticPlace?: Place;
}

export interface EncounterScene {
  /** Empty for the only scene of a file that lists none. */
  name: string;
  fields: GivenFields;
  /** Its foes, then its bystanders. */
  entries: RosterEntry[];
  /** What it replaces in the heroes' own tactics. */
  tactics: { hero: string; fields: GivenFields }[];
}

/** An encounter or an evening as plain data, which travels to workers and into a page. */
export interface Encounter {
  name: string;
  fields: GivenFields;
  /** The heroes; then, unless there are scenes, the foes and the bystanders. */
  entries: RosterEntry[];
  scenes?: EncounterScene[];
}

export const heroEntries = ({ entries }: Encounter): RosterEntry[] => entries.filter(({ side }) => side === "heroes");

export const everyEntry = ({ entries, scenes = [] }: Encounter): RosterEntry[] => [
  ...entries,
  ...scenes.flatMap((scene) => scene.entries),
];

/** A lone encounter is played as an evening of one scene. */
export const scenesOf = ({ fields, entries, scenes }: Encounter): EncounterScene[] =>
  scenes ?? [{ name: "", fields, entries: entries.filter(({ side }) => side !== "heroes"), tactics: [] }];

export const canCall = ({ fields }: RosterEntry): boolean => "ego" in fields;

/** A key's name from its parts, of which any may be missing: Docks.Thug.count, or rounds. */
export const dotted = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(".");

export const entryKey = ({ scene, name }: RosterEntry, field: string): string => dotted(scene, name, field);

export const tacticKey = ({ name }: RosterEntry, field: keyof typeof tacticFields, scene?: EncounterScene): string =>
  dotted(scene?.name, name, "tactic", field);

function keysAt(
  owners: (string | undefined)[],
  part: string,
  fields: FieldSet,
  values: GivenFields = {},
): [string, Key][] {
  const owner = owners.filter(Boolean).join(", ");
  return Object.entries(fields).map(([name, field]) => {
    const { kind, usual = "", label, about, tries } = field;
    // What is worth trying in place of a word is not in place of a number, which has neighbours.
    const others = typeof values[name] === "number" && kind.words.length > 0 ? undefined : tries;
    const key = (field.assumed && !(name in values) ? assumed : given)(kind, values[name] ?? usual, about, others);
    const own = label.replace(/^[A-Z](?=[a-z]+ [a-z])/, (letter) => letter.toLowerCase());
    return [dotted(...owners, part, name), labelled(owner ? `${owner} ${own}` : label, key)];
  });
}

function entryKeys(entry: RosterEntry): [string, Key][] {
  const owners = [entry.scene, entry.name];
  return [
    ...keysAt(owners, "", { ...beingFields[entry.side], ...(canCall(entry) && callerFields) }, entry.fields),
    ...(entry.attack ? keysAt(owners, "attack", attackFieldsOf(entry.side), entry.attack) : []),
    ...(canCall(entry) ? keysAt(owners, "tactic", tacticFields, entry.tactic) : []),
  ];
}

/** What the file's scene replaces in a hero's tactic, if anything. */
export const sceneTactic = ({ tactics }: EncounterScene, { name }: RosterEntry): GivenFields | undefined =>
  tactics.find(({ hero }) => hero === name)?.fields;

const withoutEffect = ([name, key]: [string, Key]): [string, Key] => [
  name,
  { ...key, about: "The first scene has no rest, so this changes nothing", tries: [], isUnused: true },
];

/** Every field as a key, with the file's value as its default. */
export const keysOf = ({ fields, entries, scenes }: Encounter): Keys =>
  Object.fromEntries([
    ...keysAt([], "", { ...(!scenes && sceneFields), ...costFields }, fields),
    ...entries.flatMap(entryKeys),
    ...(scenes ?? []).flatMap((scene, place) => [
      ...keysAt([scene.name], "", restFields, scene.fields).map((named) =>
        place === 0 ? withoutEffect(named) : named,
      ),
      ...keysAt([scene.name], "", sceneFields, scene.fields),
      ...scene.entries.flatMap(entryKeys),
      ...entries
        .filter(canCall)
        .flatMap((hero) => keysAt([scene.name, hero.name], "tactic", sceneTacticFields, sceneTactic(scene, hero))),
    ]),
  ]);

// A search reads the same keys for thousands of tactics, and joining their names took most of that.
const keyNames = new WeakMap<FieldSet, Map<string, [string, string][]>>();

/** The values in force of the fields whose keys start with `owner`. */
export function valuesAt<F extends FieldSet>(owner: string, fields: F, rules: Rules): ValuesOf<F> {
  const values: Record<string, Value | undefined> = {};
  const byOwner = entryOf(keyNames, fields, () => new Map());
  const names = entryOf(byOwner, owner, () => Object.keys(fields).map((name) => [name, dotted(owner, name)]));
  for (const [name, key] of names) values[name] = rules[key] ?? fields[name].usual;
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- each key was checked against its field's kind
  return values as ValuesOf<F>;
}

/** An entry under the keys in force, apart from its Dark Power. */
export interface Group extends ValuesOf<typeof foeFields> {
  name: string;
  side: EncounterSide;
  attack: ValuesOf<typeof foeAttackFields> | undefined;
  frames: number;
}

function groupOf(entry: RosterEntry, rules: Rules): Group {
  const values = valuesAt(entryKey(entry, ""), foeFields, rules);
  return {
    name: entry.name,
    side: entry.side,
    attack: entry.attack && valuesAt(entryKey(entry, "attack"), foeAttackFields, rules),
    ...values,
    frames: values.frames === SAME ? battleRules(rules)["round.frames"] : values.frames,
  };
}

// A search changes nothing but tactics in its one ruleset, so it keeps its groups too.
const groups = new WeakMap<Rules, Group[][]>();

/** For each scene, those who take part in it: the heroes, and then its own entries. */
export const groupsOf = (encounter: Encounter, rules: Rules): Group[][] =>
  entryOf(groups, rules, () => {
    const heroes = heroEntries(encounter).map((entry) => groupOf(entry, rules));
    return scenesOf(encounter).map(({ entries }) => [...heroes, ...entries.map((entry) => groupOf(entry, rules))]);
  });

/** Whether a bought grade would change a hero's attack. */
export function gainsByGrade(entry: RosterEntry, rules: Rules): boolean {
  const { attack } = groupOf(entry, rules);
  return attack !== undefined && attack.gradeDamage !== SAME && attack.gradeDamage !== attack.damage;
}

export const callerOf = ({ name }: RosterEntry, rules: Rules): ValuesOf<typeof callerFields> =>
  valuesAt(name, callerFields, rules);

type Chosen = ValuesOf<typeof tacticFields>;

/** A hero's own tactic or, in a scene, that with the scene's changes. */
export function tacticOf({ name }: RosterEntry, rules: Rules, scene?: EncounterScene): Chosen {
  const own = valuesAt(`${name}.tactic`, tacticFields, rules);
  if (!scene?.name) return own;
  const changes = valuesAt(`${scene.name}.${name}.tactic`, sceneTacticFields, rules);
  const changed: Record<string, Value> = own;
  for (const field in changes) if (changes[field] !== SAME) changed[field] = changes[field];
  return own;
}

export type FixedTactic = { [Name in keyof Chosen]: Exclude<Chosen[Name], typeof OPEN> };

const orElse = <V>(value: V | typeof OPEN, usual: V): V => (value === OPEN ? usual : value);

/** A tactic as it is played, with the usual value for each open choice and no wider an area than the rules allow. */
export function fixedTacticOf(entry: RosterEntry, rules: Rules, scene?: EncounterScene): FixedTactic {
  const chosen = tacticOf(entry, rules, scene);
  return {
    darkEgo: orElse(chosen.darkEgo, "none"),
    calls: chosen.calls,
    callBelow: orElse(chosen.callBelow, "none"),
    callFrom: orElse(chosen.callFrom, "none"),
    maxRisk: chosen.maxRisk,
    healBelow: chosen.healBelow,
    use: orElse(chosen.use, "blast"),
    tier: orElse(chosen.tier, 1),
    area: areaAllowed(orElse(chosen.area, 0), battleRules(rules)),
    quick: orElse(chosen.quick, false),
    buyFrames: orElse(chosen.buyFrames, false),
    damageType: orElse(chosen.damageType, "htk"),
  };
}
