import type { Input } from "../scenario.ts";
import { choice, onOff, whole } from "../values/kinds.ts";
import { MOST_TUNING } from "./rules/build.ts";

export const tuning = {
  kind: whole(1, MOST_TUNING),
  label: "Tuning",
  about: "the caster's dice",
  values: "1..10",
  typical: 3,
} satisfies Input;
export const willpower = {
  kind: whole(1, 10),
  label: "Willpower",
  about: "the target's Willpower",
  typical: 5,
} satisfies Input;
export const difficulty = {
  kind: whole(2, 10),
  label: "difficulty",
  about: "before modifiers",
  values: "6..9",
  typical: 7,
} satisfies Input;
export const spend = {
  kind: whole(0, 3),
  label: "pool spent",
  words: "{} point(s) spent",
  about: "points of the Tuning pool spent, each taking 1 off the difficulty",
  values: "0..3",
  typical: 0,
} satisfies Input;
export const place = {
  kind: choice("city", "earth"),
  label: "place",
  words: "in the City|on Earth",
  about: "Strangers tune worse on Earth",
  values: "city,earth",
} satisfies Input;
export const duringTuning = {
  kind: onOff(),
  label: "during the Tuning",
  words: "during the Tuning|outside the Tuning",
  about: "whether it is the midnight Tuning",
  values: "false,true",
} satisfies Input;
export const pool = {
  kind: whole(0, 1000),
  label: "starting pool",
  about: "points in the pool at the start, up to the most that it holds",
} satisfies Input;
export const target = {
  kind: choice("human", "mage", "tuner"),
  label: "target",
  words: "a {}",
  about: "who resists",
  values: "human,mage,tuner",
} satisfies Input;
export const targetDice = {
  kind: whole(0, 10),
  label: "target's Arete or Tuning",
  about: "the Arete of a mage, or the Tuning of a tuner. It does nothing for a human",
  values: 3,
  typical: 3,
} satisfies Input;
export const stamina = { kind: whole(1, 20), label: "Stamina", about: "a Stranger's soak dice" } satisfies Input;
export const sunDifficulty = {
  ...difficulty,
  label: "sun difficulty",
  about: "the soak difficulty of sunlight",
} satisfies Input;
export const sunLevels = {
  kind: whole(1, 3),
  label: "sun levels",
  about: "the damage of sunlight",
  typical: 2,
} satisfies Input;
export const strength = {
  kind: whole(0, 20),
  label: "Strength",
  about: "the Strength behind a dagger",
  values: 2,
  typical: 2,
} satisfies Input;

export const overfull = (inputs: { pool: number }, rules: { "tuning.poolMax": number }): string | undefined =>
  inputs.pool > rules["tuning.poolMax"]
    ? `the starting pool cannot be above tuning.poolMax (${rules["tuning.poolMax"]})`
    : undefined;
