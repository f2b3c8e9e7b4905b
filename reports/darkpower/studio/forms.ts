import {
  attackFields,
  beingFields,
  callerFields,
  costFields,
  type FieldSet,
  restFields,
  sceneFields,
  sceneTacticFields,
  tacticFields,
} from "../../../sim/darkpower/encounter/fields.ts";
import { encounterIn } from "../../../sim/darkpower/encounter/file.ts";
import type { EncounterForms, FieldGroup } from "../../studio/declared.ts";
import { stock } from "./stock.ts";

const partOf = (part: string, fields: FieldSet): FieldSet =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [`${part}.${name}`, field]));

const armed = (fields: FieldSet, first: string[]): FieldGroup => ({
  title: "In a fight",
  fields: { ...fields, ...partOf("attack", attackFields) },
  first: [...first, "attack.hitChance", "attack.damage"],
});

const { ego, ...calling } = callerFields;

export const forms: EncounterForms = {
  heroes: [
    armed({ ...beingFields.heroes, ego: { ...ego, about: "Left empty, the hero cannot call" } }, ["htk", "ego"]),
    {
      title: "With the Dark Power",
      fields: { ...calling, ...partOf("tactic", tacticFields) },
      first: ["level", "heroPoints", "tactic.darkEgo", "tactic.area"],
      needs: "ego",
    },
  ],
  foes: [armed(beingFields.foes, ["count", "htk"])],
  bystanders: [{ title: "In a fight", fields: beingFields.bystanders, first: ["count", "htk", "distance"] }],
  whole: { title: "What the heroes care about", fields: costFields, first: [] },
  scene: { title: "Who starts, and for how long", fields: sceneFields, first: [] },
  rest: { title: "Before it", fields: restFields, first: ["after", "recover"] },
  tactic: { title: "Change a hero's tactic in this scene", fields: sceneTacticFields, first: [], needs: "ego" },
  stock,
  even: { name: "an even fight", metric: "won", atLeast: "46%", atMost: "54%" },
  read: (root, fileName) => encounterIn(root, fileName, false),
};
