import { partyIn } from "../../../sim/darkpower/campaign/party-file.ts";
import { dotted } from "../../../sim/darkpower/encounter/encounter.ts";
import {
  attackFieldsOf,
  beingFields,
  callerFields,
  CHOICES,
  costFields,
  type FieldSet,
  OPEN,
  restFields,
  SAME,
  sceneFields,
  sceneTacticFields,
  tacticFields,
} from "../../../sim/darkpower/encounter/fields.ts";
import { encounterIn } from "../../../sim/darkpower/encounter/file.ts";
import { parseCount } from "../../../sim/values/numbers.ts";
import { counted } from "../../format.ts";
import type { EncounterForms, FieldGroup, FormField, Texts } from "../../studio/declared.ts";
import { stock } from "./stock.ts";

const partOf = (part: string, fields: FieldSet): FieldSet =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [`${part}.${name}`, field]));

const isLeftOut = (text = ""): boolean => ["", OPEN, SAME].includes(text.trim().toLowerCase());

const attacksNote: FormField["note"] = (texts, rules) => {
  const frames = isLeftOut(texts.frames) ? Number(rules["round.frames"]) : parseCount(texts.frames);
  const each = Number(rules["round.framesPerAction"]);
  if (frames === undefined) return undefined;
  return `Their time to act. An attack takes ${counted(each, "frame")}, so this makes ${counted(Math.floor(frames / each), "attack")} a round.`;
};

const armed = (side: "heroes" | "foes", more: FieldGroup["fields"], first: string[]): FieldGroup => ({
  title: "In a fight",
  fields: {
    ...beingFields[side],
    frames: { ...beingFields[side].frames, note: attacksNote },
    ...more,
    ...partOf("attack", attackFieldsOf(side)),
  },
  first: [...first, "attack.hitChance", "attack.damage"],
});

const lacksDarkEgo = (texts: Texts): string | undefined =>
  isLeftOut(texts["tactic.darkEgo"]) && CHOICES.some((choice) => !isLeftOut(texts[`tactic.${choice}`]))
    ? "This hero has a tactic, so give the Dark Ego to call at. Give none if they never call."
    : undefined;

/** A scene's boxes are given the hero's own texts too. */
const lacksDarkEgoInScene = (texts: Texts): string | undefined =>
  isLeftOut(texts.darkEgo) &&
  isLeftOut(texts["tactic.darkEgo"]) &&
  Object.keys(tacticFields).some((name) => !isLeftOut(texts[name]))
    ? "This hero has no Dark Ego of their own, so give one for this scene."
    : undefined;

const lacksGrade = (texts: Texts): string | undefined =>
  texts["tactic.use"] === "grade" && isLeftOut(texts["attack.gradeDamage"])
    ? "A grade adds nothing until you fill in “Damage with a grade”."
    : undefined;

const { ego, ...calling } = callerFields;

export const forms: EncounterForms = {
  heroes: [
    armed("heroes", { ego: { ...ego, about: "Left empty, the hero cannot call" } }, ["htk", "ego"]),
    {
      title: "With the Dark Power",
      fields: {
        ...calling,
        ...partOf("tactic", tacticFields),
        "tactic.darkEgo": { ...tacticFields.darkEgo, warning: lacksDarkEgo },
        "tactic.use": { ...tacticFields.use, warning: lacksGrade },
        "tactic.area": { ...tacticFields.area, label: "area, in m" },
      },
      first: ["level", "heroPoints", "tactic.darkEgo", "tactic.area"],
      needs: "ego",
    },
  ],
  foes: [armed("foes", {}, ["count", "htk"])],
  bystanders: [{ title: "In a fight", fields: beingFields.bystanders, first: ["count", "htk", "distance"] }],
  whole: { title: "What the heroes care about", fields: costFields, first: [] },
  scene: { title: "Who starts, and for how long", fields: sceneFields, first: [] },
  rest: {
    title: "Before it",
    fields: { ...restFields, after: { ...restFields.after, label: "Rest before it, in minutes" } },
    first: ["after", "recover"],
  },
  tactic: {
    title: "Change a hero's tactic in this scene",
    fields: { ...sceneTacticFields, darkEgo: { ...sceneTacticFields.darkEgo, warning: lacksDarkEgoInScene } },
    first: [],
    needs: "ego",
  },
  stock,
  even: (scene) => ({
    name: "an even fight",
    metric: scene ? dotted(scene, "wonIfReached") : "won",
    atLeast: "46%",
    atMost: "54%",
  }),
  read: (root, fileName) => encounterIn(root, fileName, false),
  readParty: (root) => partyIn(root).heroes,
};
