// What a view says of the encounter behind it.
import type { View } from "../../../analysis/views/view.ts";
import {
  canCall,
  type Encounter,
  type RosterEntry,
  entryKey,
  type FixedTactic,
  fixedTacticOf,
  groupsOf,
  heroEntries,
  scenesOf,
  tacticKey,
} from "../../../sim/darkpower/encounter/encounter.ts";
import type { EncounterSide } from "../../../sim/darkpower/encounter/fields.ts";
import { everCalls } from "../../../sim/darkpower/encounter/heroes.ts";
import { headCount } from "../../../sim/darkpower/encounter/limits.ts";
import { rulesIn } from "../../../sim/engine/trial.ts";
import { entryOf } from "../../../sim/memo.ts";
import type { Rules } from "../../../sim/rules/key.ts";
import { aimIn, type Outline } from "../../../sim/scenario.ts";
import { type Chronicle, chronicleOf } from "./chronicle.ts";

export function encounterOf({ source }: Outline): Encounter {
  if (source?.kind !== "encounter") throw new Error("only an encounter has this story");
  return source.encounter;
}

/** The names of an evening's scenes, if it has several. */
export function sceneNames({ outline }: View): string[] {
  const { scenes = [] } = encounterOf(outline);
  return scenes.length > 1 ? scenes.map(({ name }) => name) : [];
}

/** The cell with the tactics that were played in it. Stepping from a searched cell would search again. */
export const asPlayed = (view: View): View => (aimIn(view.inputs) ? view.fixed() : view);

// An encounter may have tens of thousands of keys.
const inForce = new WeakMap<View, Rules>();

export const rulesOf = (view: View): Rules =>
  entryOf(inForce, view, () => {
    const { inputs, rules } = asPlayed(view).trial;
    return rulesIn(view.outline, inputs, rules);
  });

export function countOf(view: View, side: EncounterSide): number {
  const scenes = groupsOf(encounterOf(view.outline), rulesOf(view));
  return headCount(side === "heroes" ? scenes[0] : scenes.flat(), side);
}

export interface HeroWithTactics {
  entry: RosterEntry;
  count: number;
  /** For each scene. */
  tactics: FixedTactic[];
}

/** The heroes with an Ego, whether or not they call. */
export const egosUnder = (encounter: Encounter, rules: Rules): HeroWithTactics[] =>
  heroEntries(encounter)
    .filter(canCall)
    .map((entry) => ({
      entry,
      count: Number(rules[entryKey(entry, "count")]),
      tactics: scenesOf(encounter).map((scene) => fixedTacticOf(entry, rules, scene)),
    }));

export const egosIn = (view: View): HeroWithTactics[] =>
  egosUnder(encounterOf(view.outline), rulesOf(view)).filter(({ count }) => count > 0);

export const callersIn = (view: View): HeroWithTactics[] =>
  egosIn(view).filter(({ tactics }) => tactics.some(everCalls));

export const usesIn = (view: View): FixedTactic["use"][] =>
  egosIn(view).flatMap(({ tactics }) => tactics.filter(everCalls).map(({ use }) => use));

const USE_KEYS = {
  blast: ["blast.baseDamage", "blast.hitChance"],
  energyBlast: ["energyBlast.store", "energyBlast.dicePerShot", "blast.hitChance"],
  grade: [],
};

export const restsOnIn = (view: View): string[] => [
  ...new Set(["round.frames", "round.framesPerAction", ...usesIn(view).flatMap((use) => USE_KEYS[use])]),
];

export function withoutCalls(view: View): View {
  const scenes = scenesOf(encounterOf(view.outline));
  const keys = callersIn(view).flatMap(({ entry }) => scenes.map((scene) => tacticKey(entry, "calls", scene)));
  return keys.length > 0 ? asPlayed(view).at(Object.fromEntries(keys.map((key) => [key, 0]))) : view;
}

// Several charts read one chronicle, of the changed rules and of the original ones.
let kept: { encounter: Encounter; key: string; chronicle: Chronicle }[] = [];

export function chronicleIn(view: View): Chronicle | undefined {
  const { scenario, trial, seed } = asPlayed(view);
  if (!scenario || !view.cell) return undefined;
  const runs = view.cell.runs || undefined;
  const [encounter, key] = [encounterOf(view.outline), JSON.stringify([trial, seed, runs])];
  const known = kept.find((other) => other.encounter === encounter && other.key === key);
  const found = known ?? { encounter, key, chronicle: chronicleOf(scenario, encounter, trial, seed, runs) };
  kept = [found, ...kept.filter((other) => other !== found)].slice(0, 4);
  return found.chronicle;
}

/** The most runs that a view gives a cell off the grid. */
const RUNS_OF_A_LOOK = 20_000;
/** So many blows take too little time to notice. */
const FEW_BLOWS = 10_000_000;

export const runsOfALook = ({ cell }: View): number => Math.min(cell?.runs || RUNS_OF_A_LOOK, RUNS_OF_A_LOOK);

/** Whether so many cells off the grid, all told, cost no more than the run did, or next to nothing. */
export function affords(view: View, looks: number): boolean {
  const ran = view.cell?.runs ?? 0;
  const runs = looks * runsOfALook(view);
  return runs <= ran || runs * (chronicleIn(view)?.blowsPerRun ?? Infinity) <= FEW_BLOWS;
}
