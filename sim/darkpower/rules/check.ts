import type { Dice } from "../../dice/dice.ts";
import type { Roll } from "../../dice/roll.ts";
import { interning } from "../../memo.ts";
import type { RulesOf } from "../../rules/key.ts";
import type { checkKeys } from "../keys.ts";
import { BOTH_FUMBLE, checkRolls, DARK_POWER_FUMBLES, FUMBLE } from "./pair.ts";
import { type Resistance, resistanceFrom, resisting } from "./resistance.ts";

// How a check ends. A verdict is one of these, plus HERO_POINT_SPENT if one was.
export const LOST = 0;
export const TIED = 1;
export const WON = 2;
export const WON_BY_FUMBLE = 3;
export const HERO_POINT_SPENT = 4;
export const endOf = (verdict: number): number => verdict & 3;

export interface CallCheck {
  lead: Roll;
  pair: Roll;
  onTie: number;
  onBothFumble: number;
  catastropheLead: number;
  secondChance: boolean;
  /** A hero point is spent on this ending or a worse one. */
  rescueFrom: number;
  roundHalf: "down" | "up";
  ownGrowth: number;
  resistance: Resistance | undefined;
}

const interned = interning<CallCheck>();

/** The check as a hero of this level makes it. */
export function checkFrom(rules: RulesOf<typeof checkKeys>, level: number): CallCheck {
  const { lead, pair } = checkRolls({
    roll: rules["check.roll"],
    sides: rules["check.sides"],
    fumbleOn: rules["check.fumbleOn"],
    fumbleAtMost: rules["check.fumbleAtMost"],
  });
  const catastropheLead = rules["check.catastropheLead"];
  return interned({
    lead,
    pair,
    catastropheLead,
    secondChance: rules["check.secondChance"],
    // A tie that goes to the Dark Power is a lead of 1.
    onTie: { stalemate: TIED, hero: WON, darkPower: catastropheLead > 1 ? TIED : LOST }[rules["check.tie"]],
    onBothFumble: rules["check.bothFumble"] === "success" ? WON_BY_FUMBLE : LOST,
    rescueFrom: rules["check.heroPointOnStalemate"] ? TIED : LOST,
    roundHalf: rules["check.halfEgo"],
    ownGrowth: rules["growth.countsOwnCall"] ? rules["growth.perCall"] : 0,
    resistance: resistanceFrom(rules, level),
  });
}

/** A hero of level 0.5 brings half their Ego. */
export function egoInCheck({ roundHalf }: CallCheck, ego: number, level: number): number {
  if (level >= 1) return ego;
  return roundHalf === "up" ? Math.ceil(ego / 2) : Math.floor(ego / 2);
}

export const heroPointStock = (heroPoints: number | "always"): number =>
  heroPoints === "always" ? Infinity : heroPoints;

export const canStalemate = ({ onTie, catastropheLead, secondChance }: CallCheck): boolean =>
  onTie === TIED || catastropheLead > 1 || secondChance;

const compare = (dice: Dice, { onTie, catastropheLead }: CallCheck, ahead: number): number => {
  dice.tell("The hero's total minus the Dark Power's is {}.", ahead);
  return ahead > 0 ? WON : ahead === 0 ? onTie : ahead + catastropheLead > 0 ? TIED : LOST;
};

const spendHeroPoint = (dice: Dice, rules: CallCheck, ahead: number): number => {
  const extra = dice.roll(rules.pair, "The hero spends a hero point");
  return HERO_POINT_SPENT + (extra === FUMBLE ? LOST : compare(dice, rules, ahead + extra));
};

const contest = (dice: Dice, rules: CallCheck, margin: number, heroPoint: number): number => {
  const lead = dice.roll(rules.lead);
  if (lead === FUMBLE) return LOST;
  if (lead === BOTH_FUMBLE) return rules.onBothFumble;
  if (lead === DARK_POWER_FUMBLES) return WON_BY_FUMBLE;
  const end = compare(dice, rules, margin + lead);
  return heroPoint > 0 && end <= rules.rescueFrom ? dice.recall(spendHeroPoint, rules, margin + lead) : end;
};

/** A catastrophe is rolled again, with no hero point. Unless that is one too, the call is a stalemate. */
const contestWithSecondChance = (dice: Dice, rules: CallCheck, margin: number, heroPoint: number): number => {
  const verdict = dice.recall(contest, rules, margin, heroPoint);
  if (endOf(verdict) !== LOST) return verdict;
  dice.tell("That would be a catastrophe, so the hero has a second chance.");
  return dice.recall(contest, rules, margin, 0) === LOST ? verdict : verdict - LOST + TIED;
};

/** Ego + a pair against Dark Ego + growth + a pair. Returns the verdict. */
export const check = (
  dice: Dice,
  rules: CallCheck,
  ego: number,
  darkEgo: number,
  growth: number,
  hasHeroPoint: boolean,
): number => {
  const counted = growth + rules.ownGrowth;
  dice.tell("The check is Ego {} against Dark Ego {} plus growth {}.", ego, darkEgo, counted);
  let resistance = darkEgo + counted;
  if (rules.resistance !== undefined) {
    resistance = resisting(rules.resistance, resistance, darkEgo, counted);
    dice.tell("By the formula, the Dark Power adds {} to its roll.", resistance);
  }
  const heroPoint = hasHeroPoint ? 1 : 0;
  if (rules.secondChance) return dice.recall(contestWithSecondChance, rules, ego - resistance, heroPoint);
  return dice.recall(contest, rules, ego - resistance, heroPoint);
};
