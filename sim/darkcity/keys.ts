import { assumed, labelled, reading, written } from "../rules/key.ts";
import { choice, decimal, onOff, whole, wholeList } from "../values/kinds.ts";

const difficulty = whole(2, 10);

export const poolKeys = {
  "pool.minDifficulty": labelled(
    "Lowest difficulty",
    assumed(whole(2, 10), 3, "The lowest difficulty, after all modifiers"),
  ),
  "pool.onesCancel": labelled("Ones cancel hits", assumed(onOff(), true, "Whether each 1 cancels a hit")),
  "pool.botch": labelled(
    "What counts as a botch",
    assumed(
      choice("netNegative", "noSuccesses", "never"),
      "netNegative",
      "A botch is more ones than successes (net negative), or a 1 with no success at all (no successes), or it never happens",
    ),
  ),
  "pool.onesCancelSoak": labelled(
    "Ones count in soak and damage",
    assumed(onOff(), true, "Whether 1s count in soak and damage rolls; if not, those count their hits and never botch"),
  ),
  "pool.tens": labelled(
    "What a 10 is worth",
    assumed(
      choice("plain", "double", "again"),
      "plain",
      "A 10 is one hit (plain), two hits (double), or a hit and another die (again)",
    ),
  ),
};

export const tuningKeys = {
  ...poolKeys,
  "tuning.earthPenalty": labelled(
    "Penalty on Earth",
    written(whole(0, 10), 1, "Difficulty added to a Stranger's Tuning roll on Earth"),
  ),
  "tuning.maxReduction": labelled(
    "Most taken off a difficulty",
    assumed(whole(0, 10), 3, "The most that all reductions together take off a difficulty"),
  ),
};

export const mageKeys = {
  "tuning.mageBonus": labelled(
    "Mage's bonus during the Tuning",
    written(whole(0, 10), 3, "Difficulty taken off a mage's roll during the Tuning"),
  ),
};

export const casterKeys = {
  ...mageKeys,
  "tuning.supernaturalBonus": labelled(
    "Supernatural's bonus during the Tuning",
    written(whole(0, 10), 2, "Difficulty taken off another supernatural's roll during the Tuning"),
  ),
  "tuning.strangerBonus": labelled(
    "Stranger's bonus during the Tuning",
    reading(whole(0, 10), 0, "Difficulty taken off a Stranger's roll during the Tuning", [2]),
  ),
};

export const sleepKeys = {
  "sleep.resistDifficulty": labelled(
    "Difficulty of resisting Sleep",
    reading(whole(2, 10, "willpower", "casterTuning"), "willpower", "The difficulty of the target's Willpower roll", [
      "casterTuning",
      6,
    ]),
  ),
  "sleep.areteDifficulty": labelled(
    "Difficulty of Arete against Sleep",
    reading(
      whole(2, 10, "same", "casterTuning"),
      "same",
      "The difficulty of a mage's Arete roll or a tuner's Tuning roll against Sleep",
      ["casterTuning", 6],
    ),
  ),
};

export const rechargeKeys = {
  "tuning.poolMax": labelled(
    "Size of the Tuning pool",
    written(whole(1, 1000), 20, "The most points that a Tuning pool holds"),
  ),
  "recharge.difficulty": labelled(
    "Difficulty of recharging",
    written(difficulty, 7, "The difficulty of the nightly roll to recharge"),
  ),
};

export const necrosKeys = {
  "necros.difficulty": labelled("Difficulty of Necros", written(difficulty, 7, "The difficulty of taking over a body")),
};

export const telekineticsKeys = {
  "telekinetics.feetPerSuccess": labelled(
    "Feet flown per success",
    written(whole(1, 1000), 30, "Feet flown for each success"),
  ),
  "telekinetics.defenceDifficulty": labelled(
    "Difficulty of resisting a strike",
    written(difficulty, 6, "The difficulty of resisting a strike with Tuning, which we also take for a dodge"),
  ),
};

export const soakKeys = {
  "soak.blobDice": labelled("Blob's extra soak dice", written(whole(0, 10), 2, "Extra soak dice as a blob")),
  "soak.waterTable": labelled(
    "Meaning of the water table",
    reading(
      choice("difficulty", "wounds"),
      "difficulty",
      "Whether the water figures 3 to 9 are soak difficulties or wounds",
    ),
  ),
  "soak.splashDamage": labelled(
    "Damage from a splash",
    assumed(whole(0, 20), 1, "Damage from a splash, where the water figures are difficulties"),
  ),
  "soak.glassDamage": labelled(
    "Damage from a glass",
    assumed(whole(0, 20), 1, "Damage from a glass of water, likewise"),
  ),
  "soak.bucketDamage": labelled(
    "Damage from a bucket",
    assumed(whole(0, 20), 2, "Damage from a bucket of water, likewise"),
  ),
  "soak.hoseDamage": labelled("Damage from a hose", assumed(whole(0, 20), 2, "Damage from a hose, likewise")),
  "soak.vatDamage": labelled("Damage from a vat", assumed(whole(0, 20), 3, "Damage from a turn in a vat, likewise")),
  "soak.sun": labelled(
    "How sunlight wounds",
    reading(
      choice("subtract", "perMissedDie"),
      "subtract",
      "Whether sunlight is soaked like other damage, or wounds for each soak die that missed",
    ),
  ),
  "soak.difficulty": labelled(
    "Usual soak and damage difficulty",
    assumed(difficulty, 6, "The difficulty of a dagger's damage roll, and of a soak with none of its own"),
  ),
  "soak.daggerDice": labelled("Dagger's extra dice", written(whole(0, 10), 3, "Dice that a dagger adds to Strength")),
  "soak.woundsToIncapacitate": labelled(
    "Wounds that incapacitate",
    assumed(whole(1, 50), 7, "The wounds that put a Stranger out of action"),
  ),
};

export const woundKeys = {
  "soak.woundPenalties": labelled(
    "Dice lost to wounds",
    assumed(
      wholeList(6, 0, 10),
      [0, 1, 1, 2, 2, 5],
      "Dice taken off a Tuning roll at 1 to 6 wounds; the last figure repeats",
      [
        [0, 0, 0, 0, 0, 0],
        [1, 2, 3, 4, 5, 6],
      ],
    ),
  ),
};

export const huntKeys = {
  ...woundKeys,
  "hunt.hitChance": labelled(
    "Quarry's hit chance",
    assumed(decimal(0, 1), 0.5, "The chance that the quarry hits a Stranger in a turn", [0.25, 0.75]),
  ),
};

export const buildKeys = {
  "freebies.tuning": labelled(
    "Freebie cost of Tuning",
    written(whole(1, 100), 7, "Freebie points for a dot of Tuning"),
  ),
  "experience.tuning": labelled(
    "Experience cost of Tuning",
    written(whole(1, 100), 8, "Experience to raise Tuning, for each dot it has"),
  ),
  "experience.power": labelled(
    "Experience cost of a power",
    written(whole(1, 100), 6, "Experience to raise a power, for each rank it has"),
  ),
};

export const darkCityKeys = {
  ...tuningKeys,
  ...casterKeys,
  ...sleepKeys,
  ...rechargeKeys,
  ...necrosKeys,
  ...telekineticsKeys,
  ...soakKeys,
  ...huntKeys,
  ...buildKeys,
};
