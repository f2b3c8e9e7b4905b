import { type Dice } from "../../dice/dice.ts";
import type { Roll } from "../../dice/roll.ts";
import type { RulesOf } from "../../rules/key.ts";
import { casterKeys, mageKeys, sleepKeys, tuningKeys } from "../keys.ts";
import { BOTCH, plainPool } from "./pool.ts";
import { modified, type TuningPlace, tuningRoll } from "./tuning.ts";

export const sleepContestKeys = {
  ...sleepKeys,
  ...tuningKeys,
  ...mageKeys,
  "tuning.strangerBonus": casterKeys["tuning.strangerBonus"],
};

/** How long the target sleeps, by successes left. The last stands for any more. */
export const DURATIONS = ["awake", "2 turns", "6 turns", "1 minute", "½ hour", "1 hour", "3 hours", "1 day"];
export const HALF_HOUR = 4;

/** Further below 0 than a target's twenty dice can take a contest. */
export const CASTER_BOTCHES = -64;

export interface SleepAttempt {
  tuning: number;
  willpower: number;
  spend: number;
  place: TuningPlace;
  target: "human" | "mage" | "tuner";
  targetDice: number;
  duringTuning: boolean;
}

export interface Sleep {
  cast: Roll;
  willpower: Roll;
  /** A mage's Arete or a tuner's Tuning. */
  ward: Roll | null;
}

/** `dice` is what the caster rolls, which wounds can bring below their Tuning. */
export function sleepFrom(
  attempt: SleepAttempt,
  rules: RulesOf<typeof sleepContestKeys>,
  dice = attempt.tuning,
): Sleep {
  const { tuning, willpower, spend, place, target, targetDice, duringTuning } = attempt;
  const [resist, arete] = [rules["sleep.resistDifficulty"], rules["sleep.areteDifficulty"]];
  const resistAt = typeof resist === "number" ? resist : { willpower, casterTuning: tuning }[resist];
  const wardAt = typeof arete === "number" ? arete : { same: resistAt, casterTuning: tuning }[arete];
  const warder = target === "mage" ? { bonus: duringTuning ? rules["tuning.mageBonus"] : 0 } : { place };
  return {
    cast: tuningRoll(
      { tuning: dice, spend, place, bonus: duringTuning ? rules["tuning.strangerBonus"] : 0 },
      willpower,
      rules,
    ),
    willpower: plainPool(willpower, resistAt, rules),
    ward: target === "human" ? null : plainPool(targetDice, modified(wardAt, warder, rules), rules),
  };
}

/**
 * Returns the caster's successes less the target's, or CASTER_BOTCHES. Above 0 they are the successes left.
 * Those who read it stop at 0: doing so here would halve the sampler's speed.
 */
export const castSleep = (dice: Dice, sleep: Sleep): number => {
  const cast = dice.roll(sleep.cast, "The caster's Tuning");
  if (cast === BOTCH) return CASTER_BOTCHES;
  let resisted = dice.roll(sleep.willpower, "The target's Willpower");
  if (sleep.ward !== null) resisted += dice.roll(sleep.ward, "The target's Arete or Tuning");
  return cast - resisted;
};
