import type { Game } from "../game.ts";
import { darkCityKeys } from "./keys.ts";
import * as play from "./play.ts";

export const darkCity = {
  name: "darkcity",
  title: "Dark City",
  keys: darkCityKeys,
  properNouns: ["Tuning", "Sleep", "Necros", "Stranger"],
  ...play,
} satisfies Game;
