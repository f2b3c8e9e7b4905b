import { InputError } from "../../errors.ts";
import { BILLION } from "../keys.ts";
import type { Being } from "./beings.ts";

/** All that changes in an evening. What is over is set to 0, so that the solver can merge states that play alike. */
export type Battlefield = {
  /** Its place in the evening, from 0. */
  scene: number;
  round: number;
  heroesFirst: boolean;
  stage: number;
  /** The number of the being whose turn it is. */
  actor: number;
  frames: number;
  /** The blasts or shots fired so far in this turn, where that matters. */
  fired: number;
  heroesUp: number;
  /** The foes who have arrived, and stand. */
  foesUp: number;
  livingFoesUp: number;
  /** The HTK and HTC left of each being, heroes first. Both are 0 before it arrives, and once it is down. */
  hits: Int32Array;
  /** The Dark Power of each hero: the numbers below. */
  powers: Int32Array;
  /** The working of the lists in `lists.ts`. */
  lists: Int32Array;
};

// The stages of play.
export const SCENE_BEGINS = 0;
export const BETWEEN_ROUNDS = 1;
export const HERO_BEGINS = 2;
export const HERO_HAS_CALLED = 3;
export const HERO_ACTS = 4;
export const FOES_ACT = 5;
export const ROUND_ENDS = 6;

export const POINTS = 0;
export const GROWTH = 1;
export const HERO_POINTS = 2;
export const CALLS_LEFT = 3;
/** The ends of round that will pass without a drain. */
export const FRESH_FOR = 4;
/** What is left of a bought power. */
export const RUNNING = 5;
/** The HTK with which a hero who is knocked out will get up after the scene. */
export const KEPT_HTK = 6;
export const POWER_SIZE = 7;

export const htkLeft = ({ hits }: Battlefield, being: Being): number => hits[2 * being.number];
export const stands = ({ hits }: Battlefield, being: Being): boolean => hits[2 * being.number] > 0;

/** Points are kept in 32 bits, which only a formula can outgrow. */
export const withinLimit = (points: number): number => {
  if (points > BILLION) throw new InputError("a hero's points came to more than the limit of a billion.");
  return points;
};

export const emptyBattlefield = (beings: number, heroes: number, lists: number): Battlefield => ({
  scene: 0,
  round: 0,
  heroesFirst: true,
  stage: 0,
  actor: 0,
  frames: 0,
  fired: 0,
  heroesUp: 0,
  foesUp: 0,
  livingFoesUp: 0,
  hits: new Int32Array(2 * beings),
  powers: new Int32Array(POWER_SIZE * heroes),
  lists: new Int32Array(lists),
});
