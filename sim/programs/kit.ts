import { attackRoll, chanceRoll, damageRoll, diceRoll } from "../dice/common-rolls.ts";
import { handful } from "../dice/handful.ts";
import { assumed, reading, written } from "../rules/key.ts";
import { among, choice, decimal, diceSetting, onOff, whole } from "../values/kinds.ts";
import { PLAY_AGAIN } from "./outcomes.ts";
import { program, programMetrics } from "./program.ts";

/** What a user's scenario file is handed beside the games' own parts, so that it needs no import. */
export const kit = {
  scenario: program,
  // Kinds of input and key.
  whole,
  decimal,
  among,
  choice,
  onOff,
  diceSetting,
  // Keys, by basis.
  written,
  reading,
  assumed,
  ...programMetrics,
  // Rolls and steps.
  roll: diceRoll,
  handful,
  damageRoll,
  chanceRoll,
  attackRoll,
  AGAIN: PLAY_AGAIN,
};
