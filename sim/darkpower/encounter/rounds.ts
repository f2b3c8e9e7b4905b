// The order of play. For the solver a step stops after each roll, so that states merge as early as they can.
import { AGAIN, type Dice } from "../../dice/dice.ts";
import type { SceneInPlay, Evening } from "./battle.ts";
import { foesToCome } from "./cast.ts";
import { CITY_LOST, LOST, outcomeOf, SCORE_PARTS, UNFINISHED, WON } from "./endings.ts";
import { strike, strikeAll } from "./harm.ts";
import { act, buy, call, endRoundFor, heal, wantsToCall } from "./hero-turn.ts";
import { nextStanding, NOBODY, pickHero } from "./lists.ts";
import { arrive, gatherHeroes, rest, setScene, toss } from "./scenes.ts";
import {
  type Battlefield,
  BETWEEN_ROUNDS,
  FOES_ACT,
  HERO_ACTS,
  HERO_BEGINS,
  HERO_HAS_CALLED,
  ROUND_ENDS,
  SCENE_BEGINS,
  stands,
} from "./state.ts";

/** What a stage returns when the next may follow in the same step. */
const GO_ON = -1;

const ENDING_LINES = [
  "",
  "No hero stands: {} is lost.",
  "That was the last round: {} is unfinished.",
  "No foe stands: {} is won.",
];

const turnTo = (field: Battlefield, stage: number, actor: number, frames: number): number => {
  field.stage = stage;
  field.actor = actor;
  field.frames = frames;
  field.fired = 0;
  return GO_ON;
};

const end = (dice: Dice, battle: SceneInPlay, field: Battlefield, ending: number): number => {
  const { cast } = battle;
  const goesOn = ending === WON && !battle.isLast;
  dice.count("foesDown", cast.foes.length - field.foesUp - foesToCome(cast, field.round));
  if (dice.telling && ending !== CITY_LOST)
    dice.tell(ENDING_LINES[ending], goesOn ? "the scene" : battle.name ? "the evening" : "the encounter");
  if (goesOn) {
    field.scene++;
    return turnTo(field, SCENE_BEGINS, 0, 0);
  }
  dice.count("heroesDown", battle.heroes.length - field.heroesUp);
  dice.count("score", ending === WON ? SCORE_PARTS : ending === CITY_LOST ? battle.cityScore : 0);
  return outcomeOf(field.scene, ending);
};

const roundEnds = (field: Battlefield): number => turnTo(field, ROUND_ENDS, 0, 0);
const foesBegin = (field: Battlefield): number => turnTo(field, FOES_ACT, NOBODY, 0);

const afterBlow = (dice: Dice, battle: SceneInPlay, field: Battlefield): number => {
  if (field.heroesUp === 0) return end(dice, battle, field, LOST);
  if (field.foesUp > 0) return AGAIN;
  return foesToCome(battle.cast, field.round) > 0 ? roundEnds(field) : end(dice, battle, field, WON);
};

const heroFrom = ({ cast: { heroes } }: SceneInPlay, field: Battlefield, first: number): number => {
  for (let hero = first; hero < heroes.length; hero++)
    if (field.hits[2 * hero] > 0) return turnTo(field, HERO_BEGINS, hero, heroes[hero].frames);
  return field.heroesFirst ? foesBegin(field) : roundEnds(field);
};

const beginRound = (dice: Dice, battle: SceneInPlay, field: Battlefield): number => {
  if (field.round === battle.rounds) return end(dice, battle, field, UNFINISHED);
  const round = ++field.round;
  const { arrivals } = battle.cast;
  dice.count("rounds", 1);
  if (round < arrivals.length && round > 1 && arrivals[round].length > 0) arrive(dice, battle, field, arrivals[round]);
  dice.tell("Round {}. Heroes standing: {}. Foes standing: {}.", round, field.heroesUp, field.foesUp);
  if (field.foesUp === 0) return roundEnds(field);
  if (battle.first === "eachRound") field.heroesFirst = toss(dice);
  return field.heroesFirst ? heroFrom(battle, field, 0) : foesBegin(field);
};

/** The solver counts the rounds itself, so its step always stops here. */
const nextRound = (dice: Dice, battle: SceneInPlay, field: Battlefield): number => {
  if (!dice.merging) return beginRound(dice, battle, field);
  turnTo(field, BETWEEN_ROUNDS, 0, 0);
  return AGAIN;
};

const beginScene = (dice: Dice, battle: SceneInPlay, field: Battlefield): number => {
  if (field.scene > 0) rest(battle, field);
  setScene(dice, battle, field);
  return nextRound(dice, battle, field);
};

const endRound = (dice: Dice, battle: SceneInPlay, field: Battlefield): number => {
  const { heroes } = battle;
  while (field.actor < heroes.length)
    if (endRoundFor(dice, battle, field, heroes[field.actor++]) && dice.merging && field.actor < heroes.length)
      return AGAIN;
  if (battle.first === "eachRound") field.heroesFirst = true;
  return nextRound(dice, battle, field);
};

const heroTurn = (dice: Dice, battle: SceneInPlay, field: Battlefield): number => {
  const hero = battle.heroes[field.actor];
  const { tactic } = hero;
  if (tactic !== undefined && field.stage !== HERO_ACTS) {
    if (field.stage === HERO_BEGINS && wantsToCall(battle, field, hero, tactic)) {
      field.stage = HERO_HAS_CALLED;
      return call(dice, battle, field, hero, tactic) ? end(dice, battle, field, CITY_LOST) : AGAIN;
    }
    field.stage = HERO_ACTS;
    if (tactic.heals) heal(dice, battle, field, hero, tactic);
    if (tactic.power !== undefined) buy(dice, field, hero, tactic.power);
  }
  while (stands(field, hero.being) && act(dice, battle, field, hero)) {
    if (field.heroesUp === 0 || field.foesUp === 0 || dice.merging) return afterBlow(dice, battle, field);
  }
  return heroFrom(battle, field, field.actor + 1);
};

const foesAct = (dice: Dice, battle: SceneInPlay, field: Battlefield): number => {
  const { cast, framesPerAction } = battle;
  const { beings, attackers, heroes } = cast;
  let { actor, frames } = field;
  for (;;) {
    while (frames < framesPerAction) {
      actor = nextStanding(attackers, field, actor);
      if (actor === NOBODY) return field.heroesFirst ? roundEnds(field) : heroFrom(battle, field, 0);
      frames = beings[actor].frames;
    }
    const foe = beings[actor];
    const { attack, picks } = foe;
    do {
      frames -= framesPerAction;
      if (attack?.hitsAll) strikeAll(dice, battle, field, foe, attack);
      else if (attack !== undefined) {
        const hero = heroes.length === 1 ? heroes[0] : pickHero(dice, heroes, picks, field);
        dice.tell("{} attacks {}.", foe.name, hero.name);
        strike(dice, battle, field, foe, hero, attack.roll, attack.type);
      }
      if (field.heroesUp === 0 || dice.merging) {
        turnTo(field, FOES_ACT, actor, frames);
        return afterBlow(dice, battle, field);
      }
    } while (frames >= framesPerAction);
  }
};

export const playStep = (dice: Dice, { battles }: Evening, field: Battlefield): number => {
  let result = GO_ON;
  while (result === GO_ON) {
    const { stage } = field;
    const battle = battles[field.scene];
    if (stage === FOES_ACT) result = foesAct(dice, battle, field);
    else if (stage === ROUND_ENDS) result = endRound(dice, battle, field);
    else if (stage === BETWEEN_ROUNDS) result = beginRound(dice, battle, field);
    else if (stage === SCENE_BEGINS) result = beginScene(dice, battle, field);
    else result = heroTurn(dice, battle, field);
  }
  return result;
};

/** Plays scene after scene, for as long as they are won. */
export function playEvening(dice: Dice, evening: Evening): number {
  gatherHeroes(evening);
  return dice.repeat(playStep, evening, evening.field);
}
