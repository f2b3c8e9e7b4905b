import type { Dice } from "../../dice/dice.ts";
import type { Roll } from "../../dice/roll.ts";
import type { Aimed } from "./aimed.ts";
import type { SceneInPlay } from "./battle.ts";
import type { BeingAttack, Being } from "./beings.ts";
import { noteHurt } from "./lists.ts";
import {
  CALLS_LEFT,
  FRESH_FOR,
  GROWTH,
  HERO_POINTS,
  KEPT_HTK,
  POINTS,
  POWER_SIZE,
  RUNNING,
  stands,
  type Battlefield,
} from "./state.ts";

/** One who is knocked out keeps HTK, growth and hero points, if there is a scene to bring them to. */
const heroFalls = ({ isLast }: SceneInPlay, field: Battlefield, number: number, keptHtk: number): void => {
  const { powers } = field;
  const at = POWER_SIZE * number;
  field.heroesUp--;
  powers[at + POINTS] = powers[at + CALLS_LEFT] = powers[at + FRESH_FOR] = powers[at + RUNNING] = 0;
  if (isLast || keptHtk === 0) powers[at + GROWTH] = powers[at + HERO_POINTS] = 0;
  else powers[at + KEPT_HTK] = keptHtk;
};

const fall = (dice: Dice, battle: SceneInPlay, field: Battlefield, { number, side, living }: Being): void => {
  const keptHtk = field.hits[2 * number];
  field.hits[2 * number] = field.hits[2 * number + 1] = 0;
  if (side === "foes") {
    field.foesUp--;
    if (living) field.livingFoesUp--;
  } else if (side === "heroes") heroFalls(battle, field, number, keptHtk);
  else if (keptHtk === 0) {
    dice.count("bystandersKilled", 1);
    dice.count("score", battle.bystanderScore);
  }
};

const report = (battle: SceneInPlay, field: Battlefield, by: Being, victim: Being, lost: number): void => {
  const { watching } = battle.cast;
  if (victim.side === "foes") for (let i = 0; i < watching.length; i++) noteHurt(watching[i], field, victim);
  battle.witness?.blow(by, victim, lost);
};

const LINES = [
  ["{} loses {} HTK and has {} left.", "{} loses {} HTK and is killed."],
  ["{} loses {} HTC and has {} left.", "{} loses {} HTC and is knocked out."],
];

const tellLoss = (dice: Dice, victim: Being, type: number, lost: number, left: number): void => {
  if (lost > 0) dice.tell(LINES[type][left > 0 ? 0 : 1], victim.name, lost, left);
};

/** Deals damage, already divided, to a standing being. Returns the hits that it loses. */
export const harm = (
  dice: Dice,
  battle: SceneInPlay,
  field: Battlefield,
  by: Being,
  victim: Being,
  type: number,
  dealt: number,
): number => {
  const place = 2 * victim.number + type;
  const had = field.hits[place];
  const lost = Math.min(dealt, had);
  field.hits[place] = had - lost;
  if (lost === had) fall(dice, battle, field, victim);
  if (battle.watched) report(battle, field, by, victim, lost);
  if (dice.telling) tellLoss(dice, victim, type, lost, had - lost);
  return lost;
};

/** An attack or a shot: it hits with its chance less the victim's defence, and its damage meets the victim's whole divider. */
export const strike = (
  dice: Dice,
  battle: SceneInPlay,
  field: Battlefield,
  by: Being,
  victim: Being,
  attack: Aimed<Roll>,
  type: number,
): void => {
  harm(dice, battle, field, by, victim, type, (dice.roll(attack.at(victim)) / victim.dividers[type]) | 0);
};

/** One attack on every standing hero, which no defence helps against. */
export const strikeAll = (
  dice: Dice,
  battle: SceneInPlay,
  field: Battlefield,
  by: Being,
  { roll, type }: BeingAttack,
): void => {
  dice.tell("{} attacks every hero.", by.name);
  const damage = dice.roll(roll.plain);
  for (const hero of battle.cast.heroes)
    if (stands(field, hero)) harm(dice, battle, field, by, hero, type, (damage / hero.dividers[type]) | 0);
};
