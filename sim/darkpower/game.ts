import type { Game } from "../game.ts";
import { darkPowerKeys } from "./keys.ts";
import * as play from "./play.ts";

export const darkPower = {
  name: "darkpower",
  title: "Dark Power",
  keys: darkPowerKeys,
  properNouns: ["Dark", "Ego", "Energy"],
  ...play,
} satisfies Game;

/** The heroes of a handout's risk table, unless others are named. */
export const USUAL_HEROES = { ego: "6..18:3", level: "0.5,1", growth: "0", heroPoints: "0" };
