// The choices that best play searches.
import type { TacticChoice, Player } from "../../engine/tactics.ts";
import { advice, BEST_PLAY, type Message, message } from "../../message.ts";
import type { Rules } from "../../rules/key.ts";
import type { Inputs } from "../../scenario.ts";
import { placesOf } from "../../values/distance.ts";
import type { Value } from "../../values/kinds.ts";
import { quoted } from "../../values/names.ts";
import { AREAS, DARK_EGOS, TIERS } from "../inputs.ts";
import { areaAllowed } from "../rules/blast-choice.ts";
import {
  canCall,
  type Encounter,
  type RosterEntry,
  entryKey,
  gainsByGrade,
  type Group,
  groupsOf,
  heroEntries,
  type EncounterScene,
  scenesOf,
  sceneTactic,
  tacticKey,
  tacticOf,
} from "./encounter.ts";
import { type ChoiceName, CHOICES, OPEN, SAME } from "./fields.ts";
import { battleRules } from "./keys.ts";

const OF_BLASTS = new Set<ChoiceName>(["tier", "area", "quick", "buyFrames", "damageType"]);

/** The share of random tactics that do without a choice, since few are the better for it. */
const MOSTLY_LEFT: Partial<Record<ChoiceName, number>> = { callBelow: 0.6, callFrom: 0.6 };
const SCENES_MOSTLY_LEFT = 0.8;

/** Each radius that catches more of the living than the one before, until it has every living foe. */
function areasWorthTrying(groups: Group[]): number[] {
  const living = groups.filter((group) => group.living);
  const [everyone, foes] = [living, living.filter(({ side }) => side === "foes")].map((some) =>
    some.flatMap(({ distance, count }) => placesOf(distance, count)),
  );
  const within = (distances: number[], radius: number): number => distances.filter((at) => at <= radius).length;
  return AREAS.filter((radius, i) => {
    const inner = AREAS[i - 1] || -1;
    const catchesMore = within(everyone, radius) > within(everyone, inner);
    return within(foes, radius) > 0 && within(foes, inner) < foes.length && catchesMore;
  });
}

const valuesFor = (hasGrade: boolean, areas: number[]): Record<ChoiceName, readonly Value[]> => ({
  darkEgo: ["none", ...DARK_EGOS],
  use: ["blast", "energyBlast", ...(hasGrade ? ["grade"] : [])],
  tier: TIERS,
  area: areas,
  quick: [false, true],
  buyFrames: [false, true],
  damageType: ["htk", "htc"],
  callBelow: ["none", "25%", "50%", "75%"],
  callFrom: ["none", 2, 3, 5],
});

const roleIn = ({ name }: EncounterScene, choice: ChoiceName): string => `${name}.${choice}`;

function playerFor(entry: RosterEntry, scenes: EncounterScene[], rules: Rules, areas: number[]): Player {
  const tried = valuesFor(gainsByGrade(entry, rules), areas);
  const valuesOf = (held: Value, choice: ChoiceName): readonly Value[] => (held === OPEN ? tried[choice] : [held]);
  const own = tacticOf(entry, rules);
  const withCalls = scenes.filter((scene) => tacticOf(entry, rules, scene).calls > 0);
  const follows = (tactic: Inputs, scene: EncounterScene, choice: ChoiceName): boolean =>
    (tactic[roleIn(scene, choice)] ?? SAME) === SAME;
  const played = (tactic: Inputs, scene: EncounterScene, choice: ChoiceName): Value =>
    tactic[follows(tactic, scene, choice) ? choice : roleIn(scene, choice)];
  const bearsOn = (tactic: Inputs, scene: EncounterScene, choice: ChoiceName): boolean =>
    choice === "darkEgo" ||
    (played(tactic, scene, "darkEgo") !== "none" &&
      (!OF_BLASTS.has(choice) || played(tactic, scene, "use") === "blast"));

  const ownChoices = CHOICES.map((choice): TacticChoice => ({
    name: tacticKey(entry, choice),
    role: choice,
    values: withCalls.length === 0 && choice === "darkEgo" ? ["none"] : valuesOf(own[choice], choice),
    mostlyFirst: MOSTLY_LEFT[choice],
    matters: (tactic) =>
      choice === "darkEgo" ||
      withCalls.some((scene) => follows(tactic, scene, choice) && bearsOn(tactic, scene, choice)),
  }));
  const sceneChoices = withCalls.flatMap((scene) =>
    CHOICES.flatMap((choice): TacticChoice[] => {
      const [name, role] = [tacticKey(entry, choice, scene), roleIn(scene, choice)];
      const held = scene.name ? rules[name] : SAME;
      if (held !== SAME)
        return [{ name, role, values: valuesOf(held, choice), matters: (tactic) => bearsOn(tactic, scene, choice) }];
      if (choice !== "darkEgo" || own.darkEgo !== OPEN || scenes.length < 2) return [];
      const matters = (tactic: Inputs): boolean => tactic[role] !== SAME && tactic[role] !== tactic.darkEgo;
      return [{ name, role, values: [SAME, ...tried.darkEgo], mostlyFirst: SCENES_MOSTLY_LEFT, matters }];
    }),
  );
  return { choices: [...ownChoices, ...sceneChoices] };
}

/** Each entry that can call, with the values that its open choices may take as keys. */
export function playersOf(encounter: Encounter, rules: Rules): Player[] {
  const worthTrying = new Set(
    [0, ...groupsOf(encounter, rules).flatMap(areasWorthTrying)].map((radius) =>
      areaAllowed(radius, battleRules(rules)),
    ),
  );
  const areas = AREAS.filter((radius) => worthTrying.has(radius));
  return heroEntries(encounter)
    .filter((entry) => canCall(entry) && rules[entryKey(entry, "count")] !== 0)
    .map((entry) => playerFor(entry, scenesOf(encounter), rules, areas));
}

/** Why fixed play cannot go on, if a tactic does not say what to call at. */
export function lacksDarkEgo(encounter: Encounter, rules: Rules): Message | undefined {
  for (const entry of heroEntries(encounter).filter(canCall)) {
    const scene = scenesOf(encounter).find((each) => {
      const tactic = tacticOf(entry, rules, each);
      const given = entry.tactic ?? sceneTactic(each, entry);
      const meant = given !== undefined || CHOICES.some((choice) => tactic[choice] !== OPEN);
      return meant && tactic.darkEgo === OPEN && tactic.calls > 0;
    });
    if (!scene) continue;
    const where = scene.name && ` in ${scene.name}`;
    const fix = entry.tacticPlace
      ? message`Add one at ${entry.tacticPlace}, such as "darkEgo: 8"`
      : `Set ${tacticKey(entry, "darkEgo", scene)}`;
    const lack = advice(message`darkEgo${where}. ${fix}`, `Dark Ego${where}. Give one`);
    return message`the tactic of ${quoted(entry.name)} has no ${lack}, or have it searched for with ${BEST_PLAY}`;
  }
  return undefined;
}
