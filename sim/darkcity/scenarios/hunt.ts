import { playerWith } from "../../engine/tactics.ts";
import { chance, total } from "../../metric.ts";
import { scenario } from "../../scenario.ts";
import { choice, whole } from "../../values/kinds.ts";
import {
  duringTuning,
  overfull,
  place,
  pool,
  spend,
  stamina,
  strength,
  sunDifficulty,
  sunLevels,
  target,
  targetDice,
  tuning,
  willpower,
} from "../inputs.ts";
import { rechargeKeys } from "../keys.ts";
import { cannotCastBack, huntFrom, playHunt, SPENDS, wholeHuntKeys } from "../rules/hunt.ts";
import { SOURCES } from "../rules/soak.ts";

const helps = { caught: "rise" } as const;
const hinders = { caught: "fall" } as const;

export default scenario({
  name: "hunt",
  about: "Strangers try to put a quarry to sleep before it gets away, as pools run dry and wounds tell",
  inputs: {
    strangers: {
      kind: whole(1, 12),
      label: "Strangers",
      words: "{} Stranger(s)",
      about: "the hunters, who are all alike",
      values: "1,2,3,4,6",
      typical: 2,
      ought: helps,
    },
    tuning: { ...tuning, about: "each Stranger's dice, before wounds", values: "3,5", ought: helps },
    pool: {
      ...pool,
      about: "points in each Stranger's pool at the start, up to the most that a pool holds",
      values: "5,15",
      typical: 5,
      ought: helps,
    },
    spend: {
      ...spend,
      words: "{} point(s) spent a turn",
      about: "points that each Stranger spends in a turn, while the pool lasts",
      typical: 1,
      choice: true,
    },
    stamina: { ...stamina, values: 2, typical: 2, ought: helps },
    turns: {
      kind: whole(1, 100),
      label: "turns",
      words: "{} turn(s)",
      about: "turns until the quarry gets away",
      values: 5,
      typical: 5,
      ought: helps,
    },
    need: {
      kind: whole(1, 20),
      label: "successes needed",
      words: "needing {} of Sleep's successes",
      about: "the Sleep successes that catch the quarry at once; fewer still put it to sleep for a while",
      values: 1,
      typical: 1,
      ought: hinders,
    },
    willpower: { ...willpower, about: "the quarry's Willpower", values: "3,5,7", ought: hinders },
    target: { ...target, values: "human,mage" },
    targetDice: { ...targetDice, ought: hinders },
    place: { ...place, values: "city" },
    duringTuning: { ...duringTuning, values: false },
    source: {
      kind: choice("none", ...SOURCES, "sleep"),
      label: "weapon",
      words:
        "unarmed|with a splash|with a glass|with a bucket|with a hose|with a vat|with sunlight|with a dagger|with a Sleep of its own",
      about: "what the quarry strikes back with; sleep is for a tuner",
      values: "none,hose,dagger",
      typical: "dagger",
    },
    difficulty: { ...sunDifficulty, values: 7 },
    levels: { ...sunLevels, values: 2 },
    strength,
  },
  keys: { ...wholeHuntKeys, "tuning.poolMax": rechargeKeys["tuning.poolMax"] },
  metrics: {
    caught: chance("catching the quarry"),
    strangersDown: total("Strangers put down", "strangersDown"),
    turnsTaken: total("turns taken", "turnsTaken"),
    poolLeft: total("points left in each pool", "poolLeft"),
  },
  aims: { caught: "most" },
  forbids: (inputs, rules) => overfull(inputs, rules) ?? cannotCastBack(inputs),
  tactics: () => [playerWith({ spend: SPENDS })],
  setup: huntFrom,
  rule: playHunt,
});
