import { AGAIN, type Dice } from "../../dice/dice.ts";
import type { Roll } from "../../dice/roll.ts";
import { type TabledBlast, tabledCost, tabledFire, tabledRefund } from "../rules/blast-tables.ts";
import type { Arsenal } from "./arsenal.ts";

export const FOES_STAND = 0;
export const CLEARED = 1;
export const CLEARED_IN_ROUND_ONE = 2;

/** A fight once the call is made and the area chosen. */
export interface Battle {
  /** For as many victims as the area holds, and for the fewer who are left at the end. */
  arsenal: Arsenal;
  lastArsenal: Arsenal;
  reach: number;
  foes: number;
  htk: number;
  framesPerRound: number;
  framesPerAction: number;
  /** Undefined where the hero decides blast by blast whether to fire on or end the round. */
  buyFrames: boolean | undefined;
  framePrice: number;
  drain: Roll;
  drainsFrom: number;
}

export type FightState = {
  points: number;
  standing: number;
  /** The foes in front, a rank, are hit together and fall together, so one figure does for them all. */
  htk: number;
  frames: number;
  round: number;
  /** Blasts fired this round, counted only if a formula asks. */
  earlier: number;
};

const NO_YES = [false, true];

export const arsenalAgainst = (battle: Battle, standing: number): Arsenal =>
  standing < battle.reach ? battle.lastArsenal : battle.arsenal;

export const endFight = (
  dice: Dice,
  { points, standing, round }: Pick<FightState, "points" | "standing" | "round">,
): number => {
  dice.count("pointsLeft", points);
  return standing > 0 ? FOES_STAND : round === 1 ? CLEARED_IN_ROUND_ONE : CLEARED;
};

export const drainIfDue = (
  dice: Dice,
  battle: Pick<Battle, "drain" | "drainsFrom">,
  fight: Pick<FightState, "points" | "round">,
): void => {
  if (fight.round >= battle.drainsFrom) fight.points = Math.max(0, fight.points - dice.roll(battle.drain, "The drain"));
  dice.tell("The round ends with {} points.", fight.points);
};

export const endRound = (dice: Dice, battle: Battle, fight: FightState): number => {
  drainIfDue(dice, battle, fight);
  // Once the drain has begun, rounds after the first are all alike; not counting them lets the solver merge them.
  if (fight.round < 2 || fight.round < battle.drainsFrom) fight.round++;
  fight.frames = battle.framesPerRound;
  fight.earlier = 0;
  return AGAIN;
};

const strike = (dice: Dice, battle: Battle, fight: FightState, blast: TabledBlast, cost: number): void => {
  const dealt = tabledFire(
    dice,
    blast,
    dice.merging && arsenalAgainst(battle, fight.standing).killsFrom(blast, fight.htk),
  );
  const lost = Math.min(dealt, fight.htk);
  const refund = tabledRefund(blast, dealt, lost, fight.earlier);
  fight.points += refund - cost;
  fight.htk -= lost;
  if (fight.htk === 0) {
    fight.standing -= blast.reach;
    fight.htk = battle.htk;
  }
  if (blast.countsEarlier) fight.earlier++;
  dice.count("blasts", 1);
  if (refund > cost) dice.count("growthGained", 1);
  dice.tell("The blast costs {}, takes {} HTK from each victim and refunds {}.", cost, lost, refund);
  dice.tell("Points: {}. Foes standing: {}.", fight.points, fight.standing);
};

/** Fires the blast if the points pay for it and for any missing frames. Says whether they did. */
export const tryBlast = (dice: Dice, battle: Battle, fight: FightState, blast: TabledBlast): boolean => {
  const cost = tabledCost(blast, fight.earlier);
  const frames = blast.quick ? 1 : battle.framesPerAction;
  const missing = frames - fight.frames;
  if (missing > 0) {
    const price = missing * battle.framePrice;
    if (battle.buyFrames === false || fight.points < price + cost) return false;
    dice.tell("The hero buys frames: {} for {} points.", missing, price);
    fight.points -= price;
    fight.frames += missing;
  } else if (fight.points < cost) return false;
  fight.frames -= frames;
  strike(dice, battle, fight, blast, cost);
  return true;
};

/** The round's first blast must be fired. After it, a hero who is free to may end the round instead. */
const firesOn = (dice: Dice, battle: Battle, fight: FightState): boolean => {
  if (fight.frames === battle.framesPerRound) return true;
  return fight.frames === 0 ? dice.choose(2, "buyFrames", NO_YES) === 1 : dice.choose(2, "endRound", NO_YES) === 0;
};

const turn = (dice: Dice, battle: Battle, fight: FightState): number => {
  const arsenal = arsenalAgainst(battle, fight.standing);
  if (fight.standing === 0 || fight.points < arsenal.cheapest) return endFight(dice, fight);
  if (battle.buyFrames === undefined && !firesOn(dice, battle, fight)) return endRound(dice, battle, fight);
  const blast = arsenal.held ?? arsenal.choose(dice, fight.points);
  return tryBlast(dice, battle, fight, blast) ? AGAIN : endRound(dice, battle, fight);
};

export const startOf = (battle: Battle, points: number): FightState => ({
  points,
  standing: battle.foes,
  htk: battle.htk,
  frames: battle.framesPerRound,
  round: 1,
  earlier: 0,
});

/** Blasts until the points or the foes run out. */
export const fightOut = (dice: Dice, battle: Battle, points: number): number =>
  dice.repeat(turn, battle, startOf(battle, points));
