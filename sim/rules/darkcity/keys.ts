import { choice, onOff, whole } from "../../values/kinds.ts";
import { assumed, reading, written } from "../key.ts";

const difficulty = whole(2, 10);

export const poolKeys = {
  "pool.minDifficulty": assumed(whole(2, 10), 3, "The lowest difficulty, after all modifiers"),
  "pool.onesCancel": assumed(onOff(), true, "Whether each 1 cancels a hit"),
  "pool.botch": assumed(
    choice("netNegative", "noSuccesses"),
    "netNegative",
    "A botch is more ones than hits (netNegative), or a 1 with no hit at all (noSuccesses)",
  ),
};

export const tuningKeys = {
  ...poolKeys,
  "tuning.earthPenalty": written(whole(0, 10), 1, "Difficulty added to a Stranger's Tuning roll on Earth"),
  "tuning.maxReduction": assumed(whole(0, 10), 3, "The most that all reductions together take off a difficulty"),
};

export const mageKeys = {
  "tuning.mageBonus": written(whole(0, 10), 3, "Difficulty taken off a mage's roll during the Tuning"),
};

export const casterKeys = {
  ...mageKeys,
  "tuning.supernaturalBonus": written(
    whole(0, 10),
    2,
    "Difficulty taken off another supernatural's roll during the Tuning",
  ),
  "tuning.strangerBonus": reading(whole(0, 10), 0, "Difficulty taken off a Stranger's roll during the Tuning", [2]),
};

export const sleepKeys = {
  "sleep.resistDifficulty": reading(
    whole(2, 10, "willpower", "casterTuning"),
    "willpower",
    "The difficulty of the target's Willpower roll",
    ["casterTuning", 6],
  ),
  "sleep.areteDifficulty": reading(
    whole(2, 10, "same", "casterTuning"),
    "same",
    "The difficulty of a mage's Arete roll or a tuner's Tuning roll against Sleep",
    ["casterTuning", 6],
  ),
};

export const rechargeKeys = {
  "tuning.poolMax": written(whole(1, 1000), 20, "The most points that a Tuning pool holds"),
  "recharge.difficulty": written(difficulty, 7, "The difficulty of the nightly roll to recharge"),
};

export const necrosKeys = {
  "necros.difficulty": written(difficulty, 7, "The difficulty of taking over a body"),
};

export const telekineticsKeys = {
  "telekinetics.feetPerSuccess": written(whole(1, 1000), 30, "Feet flown for each success"),
  "telekinetics.defenceDifficulty": assumed(
    difficulty,
    6,
    "The difficulty of resisting or dodging a strike with Tuning",
  ),
};

export const soakKeys = {
  "soak.blobDice": written(whole(0, 10), 2, "Extra soak dice as a blob"),
  "soak.waterTable": reading(
    choice("difficulty", "wounds"),
    "difficulty",
    "Whether the water figures 3 to 9 are soak difficulties or wounds",
  ),
  "soak.splashDamage": assumed(whole(0, 20), 1, "Damage from a splash, where the water figures are difficulties"),
  "soak.glassDamage": assumed(whole(0, 20), 1, "Damage from a glass of water, likewise"),
  "soak.bucketDamage": assumed(whole(0, 20), 2, "Damage from a bucket of water, likewise"),
  "soak.hoseDamage": assumed(whole(0, 20), 2, "Damage from a hose, likewise"),
  "soak.vatDamage": assumed(whole(0, 20), 3, "Damage from a turn in a vat, likewise"),
  "soak.sun": reading(
    choice("subtract", "perMissedDie"),
    "subtract",
    "Whether sunlight is soaked like other damage, or wounds for each soak die that missed",
  ),
  "soak.difficulty": assumed(
    difficulty,
    6,
    "The difficulty of a dagger's damage roll, and of a soak with none of its own",
  ),
  "soak.daggerDice": written(whole(0, 10), 3, "Dice that a dagger adds to Strength"),
  "soak.woundsToIncapacitate": assumed(whole(1, 50), 7, "The wounds that put a Stranger out of action"),
};

export const buildKeys = {
  "freebies.tuning": written(whole(1, 100), 7, "Freebie points for a dot of Tuning"),
  "experience.tuning": written(whole(1, 100), 8, "Experience to raise Tuning, for each dot it has"),
  "experience.power": written(whole(1, 100), 6, "Experience to raise a power, for each rank it has"),
};
