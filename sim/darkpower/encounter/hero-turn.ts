// The four parts of a hero's turn. Those that may roll say whether they did.
import type { Dice } from "../../dice/dice.ts";
import type { Roll } from "../../dice/roll.ts";
import { afterRound, afterShot, mayBuy, mayShoot, NO_POWER, type Power } from "../rules/bought-power.ts";
import { CATASTROPHE, reward } from "../rules/call.ts";
import { check, HERO_POINT_SPENT } from "../rules/check.ts";
import type { Aimed } from "./aimed.ts";
import type { SceneInPlay } from "./battle.ts";
import { type Being, HTK } from "./beings.ts";
import { mayBlast, openingPrice, tryBlast } from "./blasting.ts";
import { strike } from "./harm.ts";
import type { HeroInPlay, Tactic } from "./heroes.ts";
import { pickFoe } from "./lists.ts";
import {
  CALLS_LEFT,
  FRESH_FOR,
  GROWTH,
  HERO_POINTS,
  htkLeft,
  POINTS,
  RUNNING,
  type Battlefield,
  withinLimit,
} from "./state.ts";

const needsHealing = ({ hits }: Battlefield, { healBelow }: Tactic, number: number): boolean =>
  hits[2 * number] > 0 && hits[2 * number] < healBelow[number];

const anyNeedsHealing = (field: Battlefield, tactic: Tactic): boolean =>
  tactic.healBelow.some((_, number) => needsHealing(field, tactic, number));

/** Whether the points would be of use, and are too few. */
const lacksPoints = (battle: SceneInPlay, field: Battlefield, { at, blasts }: HeroInPlay, tactic: Tactic): boolean => {
  const points = field.powers[at + POINTS];
  if (tactic.power !== undefined) return points < tactic.power.price;
  if (field.livingFoesUp === 0 && !(tactic.heals && anyNeedsHealing(field, tactic))) return false;
  return blasts !== undefined && points < openingPrice(battle, field, blasts);
};

export const wantsToCall = (battle: SceneInPlay, field: Battlefield, hero: HeroInPlay, tactic: Tactic): boolean => {
  const { powers } = field;
  const { at } = hero;
  return (
    powers[at + CALLS_LEFT] > 0 &&
    powers[at + RUNNING] === NO_POWER &&
    (field.round >= tactic.callFrom || htkLeft(field, hero.being) < tactic.callBelow) &&
    lacksPoints(battle, field, hero, tactic) &&
    tactic.dares(powers[at + GROWTH], powers[at + HERO_POINTS] > 0)
  );
};

/** Calls the Dark Power. Returns whether that was a catastrophe. */
export const call = (
  dice: Dice,
  battle: SceneInPlay,
  { powers }: Battlefield,
  { at, being }: HeroInPlay,
  tactic: Tactic,
): boolean => {
  const made = tactic.call;
  dice.tell("{} calls the Dark Power.", being.name);
  const growth = powers[at + GROWTH];
  const hasHeroPoint = powers[at + HERO_POINTS] > 0;
  if (battle.riskScore !== 0) dice.count("score", battle.riskScore * tactic.risk(growth, hasHeroPoint));
  const verdict = check(dice, made.check, made.ego, made.darkEgo, growth, hasHeroPoint);
  const won = reward(dice, made.prize, verdict);
  if (verdict >= HERO_POINT_SPENT) powers[at + HERO_POINTS]--;
  powers[at + GROWTH] += battle.growthPerCall;
  if (--powers[at + CALLS_LEFT] === 0 && battle.isLast) powers[at + GROWTH] = powers[at + HERO_POINTS] = 0;
  if (won >= 0) {
    powers[at + POINTS] = withinLimit(powers[at + POINTS] + won);
    powers[at + FRESH_FOR] = tactic.lasts - 1;
  }
  return won === CATASTROPHE;
};

const mend = (
  dice: Dice,
  { healingPrice: price }: SceneInPlay,
  field: Battlefield,
  { at, being }: HeroInPlay,
  patient: Being,
): void => {
  const { powers, hits } = field;
  const affordable = price > 0 ? Math.floor(powers[at + POINTS] / price) : Infinity;
  const healed = Math.min(patient.htk - htkLeft(field, patient), affordable);
  if (healed === 0) return;
  hits[2 * patient.number] += healed;
  powers[at + POINTS] -= healed * price;
  dice.tell("{} heals {} by {} HTK. Points left: {}.", being.name, patient.name, healed, powers[at + POINTS]);
};

export const heal = (dice: Dice, battle: SceneInPlay, field: Battlefield, hero: HeroInPlay, tactic: Tactic): void => {
  if (field.powers[hero.at + POINTS] < battle.healingPrice) return;
  for (let number = 0; number < battle.heroes.length; number++)
    if (needsHealing(field, tactic, number)) mend(dice, battle, field, hero, battle.cast.heroes[number]);
};

export const buy = (dice: Dice, { powers }: Battlefield, { at, being, shot }: HeroInPlay, power: Power): void => {
  if (!mayBuy(power, powers[at + RUNNING], powers[at + POINTS])) return;
  powers[at + POINTS] -= power.price;
  powers[at + RUNNING] = power.fresh;
  dice.tell("{} buys {}. Points left: {}.", being.name, shot ? "Energy Blast" : "a grade", powers[at + POINTS]);
};

const tryShot = (dice: Dice, battle: SceneInPlay, field: Battlefield, hero: HeroInPlay, shot: Aimed<Roll>): boolean => {
  const { powers } = field;
  const { at, being } = hero;
  const power = hero.tactic?.power;
  if (power === undefined || !mayShoot(power, powers[at + RUNNING], field.frames, field.fired)) return false;
  field.frames--;
  field.fired++;
  powers[at + RUNNING] = afterShot(powers[at + RUNNING]);
  const foe = pickFoe(dice, hero.targets, field);
  dice.tell("{} fires Energy Blast at {}.", being.name, foe.name);
  strike(dice, battle, field, being, foe, shot, HTK);
  return true;
};

const tryAttack = (
  dice: Dice,
  battle: SceneInPlay,
  field: Battlefield,
  { at, being, targets, shot }: HeroInPlay,
): boolean => {
  const { attack } = being;
  if (!attack) return false;
  field.frames -= battle.framesPerAction;
  const graded = field.powers[at + RUNNING] !== NO_POWER && shot === undefined;
  const foe = pickFoe(dice, targets, field);
  dice.tell(graded ? "{} attacks {}, a grade up." : "{} attacks {}.", being.name, foe.name);
  strike(dice, battle, field, being, foe, graded ? attack.gradeRoll : attack.roll, attack.type);
  return true;
};

/** Does the first that is possible of a blast, a shot and an attack. */
export const act = (dice: Dice, battle: SceneInPlay, field: Battlefield, hero: HeroInPlay): boolean => {
  const { shot, blasts } = hero;
  const usedPower =
    blasts !== undefined
      ? mayBlast(field, hero, blasts) && tryBlast(dice, battle, field, hero, blasts)
      : shot !== undefined && tryShot(dice, battle, field, hero, shot);
  return usedPower || (field.frames >= battle.framesPerAction && tryAttack(dice, battle, field, hero));
};

/** At the end of a round a bought power runs down, and points drain if they are due to. */
export const endRoundFor = (
  dice: Dice,
  battle: SceneInPlay,
  { powers }: Battlefield,
  { at, being }: HeroInPlay,
): boolean => {
  if (powers[at + RUNNING] !== NO_POWER) {
    powers[at + RUNNING] = afterRound(powers[at + RUNNING]);
    if (powers[at + RUNNING] === NO_POWER) dice.tell("The power that {} bought runs out.", being.name);
  }
  if (powers[at + FRESH_FOR] > 0) {
    powers[at + FRESH_FOR]--;
    return false;
  }
  if (powers[at + POINTS] === 0) return false;
  powers[at + POINTS] = Math.max(0, powers[at + POINTS] - dice.roll(battle.drain, "The drain"));
  dice.tell("Points left to {}: {}.", being.name, powers[at + POINTS]);
  return true;
};
