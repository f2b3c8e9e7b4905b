import { diceRoll } from "../dice/common-rolls.ts";
import { AGAIN, type Dice } from "../dice/dice.ts";
import type { Roll } from "../dice/roll.ts";
import { happened, mean, total } from "../metric.ts";
import { poolKeys, soakKeys } from "../rules/darkcity/keys.ts";
import { plainPool } from "../rules/darkcity/pool.ts";
import type { RulesOf } from "../rules/key.ts";
import { scenario } from "../scenario.ts";
import { choice, onOff, whole } from "../values/kinds.ts";
import { difficulty } from "./darkcity-inputs.ts";

const STRIKES_ONCE = 0;

/** A tough Stranger can soak weak sunlight almost for ever, so the count of turns stops here. */
export const MOST_TURNS = 100;

const WATER_FIGURES = { splash: 3, glass: 5, bucket: 7, hose: 8, vat: 9 };
const keys = { ...soakKeys, ...poolKeys };

interface Source {
  source: keyof typeof WATER_FIGURES | "sun" | "dagger";
  difficulty: number;
  levels: number;
  strength: number;
}

interface Harm {
  damage: Roll;
  soakAt: number;
  woundsEach: number;
}

interface Exposure extends Harm {
  soak: Roll;
  everyTurn: boolean;
  incapacitatedAt: number;
}

function harmOf(
  { source, difficulty: sunlight, levels, strength }: Source,
  soakDice: number,
  rules: RulesOf<typeof keys>,
): Harm {
  const usual = rules["soak.difficulty"];
  if (source === "dagger")
    return { damage: plainPool(strength + rules["soak.daggerDice"], usual, rules), soakAt: usual, woundsEach: 1 };
  if (source === "sun") {
    const [damage, woundsEach] = rules["soak.sun"] === "subtract" ? [levels, 1] : [soakDice, levels];
    return { damage: diceRoll(damage), soakAt: sunlight, woundsEach };
  }
  const figure = WATER_FIGURES[source];
  const [damage, soakAt] =
    rules["soak.waterTable"] === "wounds" ? [figure, usual] : [rules[`soak.${source}Damage`], figure];
  return { damage: diceRoll(damage), soakAt, woundsEach: 1 };
}

const suffer = (dice: Dice, { damage, soak, woundsEach }: Exposure): number =>
  Math.max(0, dice.roll(damage, "Damage") - dice.roll(soak, "The soak roll")) * woundsEach;

function nextTurn(dice: Dice, exposure: Exposure, stranger: { turns: number; wounds: number }): number {
  dice.tell("Wounds after turn {}: {}.", stranger.turns, stranger.wounds);
  if (stranger.wounds >= exposure.incapacitatedAt || stranger.turns === MOST_TURNS) return stranger.turns;
  stranger.wounds += dice.recall(suffer, exposure);
  stranger.turns++;
  return AGAIN;
}

export default scenario({
  name: "soak",
  about: "Wounds from water, sunlight and daggers, and how long a Stranger lasts",
  inputs: {
    source: {
      kind: choice("splash", "glass", "bucket", "hose", "vat", "sun", "dagger"),
      label: "source",
      words: "{}",
      about: "what does the harm",
      values: "splash,glass,bucket,hose,vat,sun,dagger",
      typical: "bucket",
    },
    stamina: {
      kind: whole(1, 20),
      label: "Stamina",
      about: "the Stranger's soak dice",
      values: "1..5",
      typical: 3,
      ought: { unhurt: "rise", wounds: "fall" },
    },
    blob: {
      kind: onOff(),
      label: "as a blob",
      words: "as a blob|in a body",
      about: "out of the host body, with more soak dice",
      values: "false,true",
    },
    difficulty: {
      ...difficulty,
      label: "sun difficulty",
      about: "the soak difficulty of sunlight",
      values: "5,7,9",
      ought: { wounds: "rise" },
    },
    levels: {
      kind: whole(1, 3),
      label: "sun levels",
      about: "the damage of sunlight",
      values: "1..3",
      typical: 2,
      ought: { wounds: "rise" },
    },
    strength: {
      kind: whole(0, 20),
      label: "Strength",
      about: "the Strength behind a dagger",
      values: 2,
      typical: 2,
      ought: { wounds: "rise" },
    },
  },
  keys,
  metrics: {
    unhurt: happened("taking no wound", "unhurt"),
    wounds: total("wounds from one exposure", "wounds"),
    turns: mean(`turns until incapacitated in a vat or the sun (counted to ${MOST_TURNS})`, (turns) =>
      turns === STRIKES_ONCE ? null : turns,
    ),
  },
  setup(inputs, rules): Exposure {
    const soakDice = inputs.stamina + (inputs.blob ? rules["soak.blobDice"] : 0);
    const harm = harmOf(inputs, soakDice, rules);
    const everyTurn = inputs.source === "vat" || inputs.source === "sun";
    return {
      ...harm,
      soak: plainPool(soakDice, harm.soakAt, rules),
      everyTurn,
      incapacitatedAt: rules["soak.woundsToIncapacitate"],
    };
  },
  rule(dice, exposure) {
    const wounds = dice.recall(suffer, exposure);
    dice.count("unhurt", wounds === 0 ? 1 : 0);
    dice.count("wounds", wounds);
    return exposure.everyTurn ? dice.repeat(nextTurn, exposure, { turns: 1, wounds }) : STRIKES_ONCE;
  },
});
