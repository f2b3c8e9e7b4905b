import { blaming } from "../../errors.ts";
import { complaint, entriesOf, fieldsOf, type Node } from "../../files/yaml-tree.ts";
import { message } from "../../message.ts";
import { findName, matchName, quoted } from "../../values/names.ts";
import { canCall, type Encounter, type RosterEntry, type GivenFields, type EncounterScene } from "./encounter.ts";
import { costFields, eveningSceneFields, MOST_SCENES, restFields, sceneFields, sceneTacticFields } from "./fields.ts";
import {
  claimName,
  isNothing,
  listOf,
  nameOf,
  type TakenNames,
  type Nodes,
  partOf,
  sideIn,
  valuesOf,
  wordsOf,
} from "./read-entries.ts";

/** What a file has either itself or in each of its scenes. */
const OF_A_SCENE = [...Object.keys(sceneFields), "foes", "bystanders"];
const ONLY_OF_SCENES = [...Object.keys(restFields), "tactics"];
const ONLY_OF_THE_FILE = ["heroes", "scenes", ...Object.keys(costFields)];
const SCENE_PARTS = ["name", ...ONLY_OF_SCENES, ...OF_A_SCENE];

/** A real field in the wrong place deserves more than the nearest spelling. */
function refuseAny({ entries = [] }: Node, names: string[], advice: string): void {
  const found = entries.find(({ name, node }) => findName(name, names) && node.text !== "");
  if (found) throw complaint(found.node, `${quoted(found.name)} ${advice}`);
}

function othersIn(node: Node, sections: Nodes, heroes: RosterEntry[], heroNames: TakenNames): RosterEntry[] {
  const names = new Map(heroNames);
  const foes = sideIn(node, sections, "foes", heroes, names);
  return [...foes, ...sideIn(node, sections, "bystanders", [...heroes, ...foes], names)];
}

function tacticsIn(node: Node | undefined, heroes: RosterEntry[]): EncounterScene["tactics"] {
  if (!node || isNothing(node)) return [];
  const names = heroes.map(({ name }) => name);
  return entriesOf(node, `${names[0]}: { darkEgo: 8 }`).map(({ name: typed, node: tactic }) => {
    const name = blaming(message`${tactic.place}: tactics`, () =>
      matchName(wordsOf({ place: tactic.place, text: typed }), names, "hero"),
    );
    if (!canCall(heroes[names.indexOf(name)]))
      throw complaint(
        tactic,
        `${quoted(name)} has no ego to call with. Give the hero one, such as "ego: 14", or remove this tactic.`,
      );
    const never: GivenFields = /^n(one|ever)/i.test(tactic.text ?? "") ? { darkEgo: "none" } : {};
    return { hero: name, fields: partOf(tactic, sceneTacticFields, "tactic", name) ?? never };
  });
}

function scenesIn(list: Node, heroes: RosterEntry[], heroNames: TakenNames): EncounterScene[] {
  const nodes = listOf(list, "scenes", SCENE_PARTS, "Docks");
  if (nodes.length === 0) throw complaint(list, 'there are no scenes. List at least one, as in "- name: Docks".');
  if (nodes.length > MOST_SCENES)
    throw complaint(
      nodes[MOST_SCENES],
      `this is more than the limit of ${MOST_SCENES} scenes. Part them into two files.`,
    );
  const names = new Map(heroNames);
  return nodes.map((node) => {
    refuseAny(node, ONLY_OF_THE_FILE, 'is for the whole evening. Move it out of the scene, to stand beside "scenes:".');
    const sections = fieldsOf(node, SCENE_PARTS, "field of a scene");
    const name = nameOf(sections.name, node, "scene", "Docks");
    claimName(names, name, node, "Rename this scene.");
    return {
      name,
      fields: valuesOf(sections, eveningSceneFields, node, quoted(name)),
      entries: othersIn(node, sections, heroes, heroNames).map((entry) => ({ ...entry, scene: name })),
      tactics: tacticsIn(sections.tactics, heroes),
    };
  });
}

/** Checks a YAML or JSON encounter. The example is not `editable`, so no message sends a user to its lines. */
export function encounterIn(root: Node, fileName: string, editable = true): Encounter {
  refuseAny(root, ONLY_OF_SCENES, 'belongs to a scene of an evening. Indent it under one of the "scenes:".');
  const sections = fieldsOf(root, ["name", ...ONLY_OF_THE_FILE, ...OF_A_SCENE], "part of an encounter");
  const { scenes } = sections;
  if (scenes) refuseAny(root, OF_A_SCENE, 'cannot stand beside "scenes". Move it into the scenes that have it.');
  const names: TakenNames = new Map();
  const heroes = sideIn(root, sections, "heroes", [], names).map((hero) =>
    editable ? hero : { ...hero, tacticPlace: undefined },
  );
  const name = wordsOf(sections.name) || fileName;
  const fields = valuesOf(sections, { ...(!scenes && sceneFields), ...costFields }, root, "the encounter");
  return scenes
    ? { name, fields, entries: heroes, scenes: scenesIn(scenes, heroes, names) }
    : { name, fields, entries: [...heroes, ...othersIn(root, sections, heroes, names)] };
}
