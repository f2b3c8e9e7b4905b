// The order of play. A step goes on until it has made one roll, so the solver merges states after every roll.
import { AGAIN, type Dice } from "../dice/dice.ts";
import { CATASTROPHE } from "../rules/darkpower/call.ts";
import type { Battle } from "./battle.ts";
import { strike } from "./harm.ts";
import { act, buy, call, endRoundFor, heal, wantsToCall } from "./hero-turn.ts";
import { nextStanding, pickHero } from "./lists.ts";
import { oneOf } from "./one-of.ts";
import { stands, type Table } from "./state.ts";

// How an encounter ends, beside a CATASTROPHE.
export const LOST = 0;
export const UNFINISHED = 1;
export const WON = 2;

/** What a stage returns if it has rolled nothing, and the next may follow in the same step. */
const GO_ON = -1;

const NEW_ROUND = 0;
const CALL = 1;
const PREPARE = 2;
const ACT = 3;
const FOES = 4;
const ROUND_END = 5;

const end = (dice: Dice, { heroes }: Battle, table: Table, how: number): number => {
  dice.count("rounds", table.round);
  dice.count("heroesDown", heroes.length - table.heroesUp);
  if (how === LOST) dice.tell("No hero stands: the encounter is lost.");
  else if (how === WON) dice.tell("No foe stands: the encounter is won.");
  else if (how === UNFINISHED) dice.tell("That was the last round: the encounter is unfinished.");
  return how;
};

const afterBlow = (dice: Dice, battle: Battle, table: Table): number =>
  table.heroesUp > 0 && table.foesUp > 0 ? AGAIN : end(dice, battle, table, table.heroesUp === 0 ? LOST : WON);

const turnTo = (table: Table, stage: number, actor: number, frames: number): number => {
  table.stage = stage;
  table.actor = actor;
  table.frames = frames;
  table.fired = 0;
  return GO_ON;
};

const foesBegin = (table: Table): number => turnTo(table, FOES, 0, 0);

const heroFrom = (battle: Battle, table: Table, first: number): number => {
  const { heroes } = battle.cast;
  for (let hero = first; hero < heroes.length; hero++)
    if (stands(table, heroes[hero])) return turnTo(table, CALL, hero, battle.framesPerRound);
  return table.heroesFirst ? foesBegin(table) : turnTo(table, ROUND_END, 0, 0);
};

const newRound = (dice: Dice, battle: Battle, table: Table): number => {
  if (table.round === battle.rounds) return end(dice, battle, table, UNFINISHED);
  table.round++;
  dice.tell("Round {}. Heroes standing: {}. Foes standing: {}.", table.round, table.heroesUp, table.foesUp);
  return table.heroesFirst ? heroFrom(battle, table, 0) : foesBegin(table);
};

const heroCalls = (dice: Dice, battle: Battle, table: Table): number => {
  const hero = battle.heroes[table.actor];
  table.stage = PREPARE;
  if (!hero.tactic || !wantsToCall(hero, hero.tactic, table)) return GO_ON;
  return call(dice, battle, table, hero, hero.tactic) ? end(dice, battle, table, CATASTROPHE) : AGAIN;
};

const heroPrepares = (dice: Dice, battle: Battle, table: Table): number => {
  const hero = battle.heroes[table.actor];
  table.stage = ACT;
  if (hero.tactic) {
    heal(dice, battle, table, hero, hero.tactic);
    buy(dice, table, hero, hero.tactic);
  }
  return GO_ON;
};

const heroActs = (dice: Dice, battle: Battle, table: Table): number => {
  const hero = battle.heroes[table.actor];
  if (stands(table, hero.being) && act(dice, battle, table, hero)) return afterBlow(dice, battle, table);
  return heroFrom(battle, table, table.actor + 1);
};

const foeAttacks = (dice: Dice, battle: Battle, table: Table): number => {
  const { attackers, heroes } = battle.cast;
  if (table.frames < battle.framesPerAction) {
    table.actor = nextStanding(attackers, table, table.actor);
    table.frames = battle.framesPerRound;
    if (table.actor === 0) return table.heroesFirst ? turnTo(table, ROUND_END, 0, 0) : heroFrom(battle, table, 0);
  }
  table.frames -= battle.framesPerAction;
  const foe = attackers.members[table.actor - 1];
  const hero = pickHero(dice, heroes, foe.picks, table);
  dice.tell("{} attacks {}.", foe.name, hero.name);
  if (foe.attack) strike(dice, battle, table, foe, hero, foe.attack.roll, foe.attack.type);
  return afterBlow(dice, battle, table);
};

const roundEnds = (dice: Dice, battle: Battle, table: Table): number => {
  if (table.actor === battle.heroes.length) return turnTo(table, NEW_ROUND, 0, 0);
  return endRoundFor(dice, battle, table, battle.heroes[table.actor++]) ? AGAIN : GO_ON;
};

const step = (dice: Dice, battle: Battle, table: Table): number => {
  let result = GO_ON;
  while (result === GO_ON) {
    const { stage } = table;
    if (stage === FOES) result = foeAttacks(dice, battle, table);
    else if (stage === ACT) result = heroActs(dice, battle, table);
    else if (stage === ROUND_END) result = roundEnds(dice, battle, table);
    else if (stage === CALL) result = heroCalls(dice, battle, table);
    else if (stage === PREPARE) result = heroPrepares(dice, battle, table);
    else result = newRound(dice, battle, table);
  }
  return result;
};

export function playEncounter(dice: Dice, battle: Battle): number {
  const { table, heroes, foes, freshHits, freshLists } = battle.cast;
  table.heroesFirst =
    battle.first === "random" ? oneOf(dice, 2, "Who acts first, 1 for the heroes") === 0 : battle.first === "heroes";
  table.round = 0;
  table.heroesUp = heroes.length;
  table.foesUp = foes.length;
  table.hits.set(freshHits);
  table.powers.set(battle.freshPowers);
  table.lists.set(freshLists);
  turnTo(table, NEW_ROUND, 0, 0);
  return dice.repeat(step, battle, table);
}
