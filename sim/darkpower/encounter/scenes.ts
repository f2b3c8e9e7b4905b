// The start of a scene, and what the heroes carry into it.
import type { Dice } from "../../dice/dice.ts";
import { afterRest } from "../rules/growth.ts";
import type { SceneInPlay, Evening } from "./battle.ts";
import type { Being } from "./beings.ts";
import type { SceneCast } from "./cast.ts";
import { ENDLESS, type HeroInPlay } from "./heroes.ts";
import { noteHurt } from "./lists.ts";
import { oneOf } from "./one-of.ts";
import {
  type Battlefield,
  CALLS_LEFT,
  FRESH_FOR,
  GROWTH,
  HERO_POINTS,
  KEPT_HTK,
  POINTS,
  RUNNING,
  SCENE_BEGINS,
} from "./state.ts";

export const toss = (dice: Dice): boolean => oneOf(dice, 2, "Who acts first, 1 for the heroes") === 0;

/** Gives every hero the HTK, growth and hero points that the file does. */
export const gatherHeroes = ({ battles, freshPowers, field }: Evening): void => {
  const { heroes } = battles[0].cast;
  for (let number = 0; number < heroes.length; number++) {
    field.hits[2 * number] = heroes[number].htk;
    field.hits[2 * number + 1] = heroes[number].htc;
  }
  field.powers.set(freshPowers);
  field.heroesUp = heroes.length;
  field.scene = 0;
  field.stage = SCENE_BEGINS;
};

/** The time before a scene: points and powers go, the knocked out get up, wounds mend and growth falls. */
export const rest = ({ heroes, after, recover, decayPerHour }: SceneInPlay, field: Battlefield): void => {
  const { hits, powers } = field;
  field.heroesUp = 0;
  for (const { at, being } of heroes) {
    const left = hits[2 * being.number] + powers[at + KEPT_HTK];
    if (left === 0) continue;
    field.heroesUp++;
    // 29% of 100 comes out a rounding error below 29.
    hits[2 * being.number] = left + Math.floor((being.htk - left) * recover + 1e-9);
    hits[2 * being.number + 1] = being.htc;
    powers[at + GROWTH] = afterRest(powers[at + GROWTH], after, decayPerHour);
    powers[at + POINTS] = powers[at + FRESH_FOR] = powers[at + RUNNING] = powers[at + KEPT_HTK] = 0;
  }
};

function tellArrival(dice: Dice, { hits, powers }: Battlefield, { at, being, hasEgo }: HeroInPlay): void {
  const [htk, points] = [hits[2 * being.number], powers[at + HERO_POINTS]];
  const stock = points > ENDLESS / 2 ? "always a hero point" : `${points} hero point${points === 1 ? "" : "s"}`;
  const power = hasEgo ? `, growth ${powers[at + GROWTH]} and ${stock}` : "";
  dice.tell(htk === 0 ? "{} is dead." : "{} has {} of {} HTK{}.", being.name, htk, being.htk, power);
}

function tellScene(dice: Dice, { name, after, heroes }: SceneInPlay, field: Battlefield): void {
  const later = field.scene === 0 ? "" : after === 0 ? ", at once" : `, ${timeWords(after)} later`;
  dice.tell("Scene {}: {}{}.", field.scene + 1, name, later);
  for (const hero of heroes) tellArrival(dice, field, hero);
}

export const timeWords = (minutes: number): string =>
  [minutes >= 60 && `${Math.floor(minutes / 60)} h`, (minutes % 60 > 0 || minutes === 0) && `${minutes % 60} min`]
    .filter(Boolean)
    .join(" ");

/** Makes the lists afresh from the hits, since they leave out for good whoever did not stand. */
export const relist = ({ freshLists, watching, foes }: SceneCast, field: Battlefield): void => {
  const { lists } = field;
  for (let i = 0; i < freshLists.length; i++) lists[i] = freshLists[i];
  for (const targets of watching) for (const foe of foes) noteHurt(targets, field, foe);
};

/** Brings on the foes who arrive in a later round. */
export const arrive = (dice: Dice, { cast }: SceneInPlay, field: Battlefield, foes: Being[]): void => {
  for (const { name, number, htk, htc, living } of foes) {
    field.hits[2 * number] = htk;
    field.hits[2 * number + 1] = htc;
    field.foesUp++;
    if (living) field.livingFoesUp++;
    dice.tell("{} arrives.", name);
  }
  relist(cast, field);
};

/** Brings on the scene's foes and bystanders. */
export const setScene = (dice: Dice, battle: SceneInPlay, field: Battlefield): void => {
  const { hits, powers, lists } = field;
  const { heroes, cast, first } = battle;
  if (dice.telling && battle.name) tellScene(dice, battle, field);
  battle.witness?.scene(battle);
  for (let number = 0; number < heroes.length; number++) {
    const { at, tactic } = heroes[number];
    powers[at + CALLS_LEFT] = tactic !== undefined && hits[2 * number] > 0 ? tactic.calls : 0;
    if (battle.isLast && tactic === undefined) powers[at + GROWTH] = powers[at + HERO_POINTS] = 0;
  }
  if (dice.merging) {
    // A larger scene would leave its traces beyond this one's numbers.
    hits.fill(0, 2 * heroes.length);
    lists.fill(0);
  }
  hits.set(cast.freshHits, 2 * heroes.length);
  lists.set(cast.freshLists);
  field.round = 0;
  field.foesUp = cast.arrivals[1].length;
  field.livingFoesUp = cast.freshLivingFoes;
  if (field.foesUp < cast.foes.length) relist(cast, field);
  field.heroesFirst = first === "random" ? toss(dice) : first !== "foes";
};
