import { weightedMean } from "simple-statistics";
import type { View } from "../../analysis/view.ts";
import { diceRoll } from "../../sim/dice/common-rolls.ts";
import { checkKeys } from "../../sim/rules/darkpower/keys.ts";
import { alternatives } from "../../sim/rules/ruleset.ts";
import { same, show, type Value } from "../../sim/values/kinds.ts";
import { counted, percent } from "../format.ts";
import { unwritten } from "./common.ts";

/** An Ego so high that only a fumble can beat it. */
export const UNBEATABLE = 100_000;

/** The readings that a check rests on for this hero. */
export function checkReadings(view: View): string[] {
  const idle: Record<string, boolean> = {
    "check.halfEgo": view.number("level") >= 1,
    "check.heroPointOnStalemate": view.rule("heroPoints") === 0,
  };
  return unwritten(checkKeys).filter((key) => !idle[key]);
}

export function heroPointWords(view: View): string {
  const stock = view.rule("heroPoints");
  return stock === "always"
    ? "a hero point for every call"
    : stock === 0
      ? "no hero point"
      : counted(Number(stock), "hero point");
}

export const heroWords = (view: View): string =>
  `a level ${view.number("level")} hero with Ego ${view.number("ego")}, growth ${view.number("growth")} and ${heroPointWords(view)}`;

export const [DAMAGE, HIT_CHANCE] = ["blast.baseDamage", "blast.hitChance"];

function middleOf(dice: Value): number {
  const { values, weights } = diceRoll(show(dice)).table;
  return weightedMean(values, weights);
}

/** The assumed damage and hit chance in force, each among others that the base game might give. */
export function assumptionsTried(view: View): { damages: Value[]; hitChances: Value[] } {
  const around = (key: string): Value[] => [view.rule(key), ...alternatives(view.outline.keys[key], view.rule(key))];
  return {
    damages: around(DAMAGE).toSorted((a, b) => middleOf(a) - middleOf(b)),
    hitChances: around(HIT_CHANCE).toSorted((a, b) => Number(a) - Number(b)),
  };
}

/** The view under the weakest and the strongest of those assumptions, with words for each. */
export function extremes(view: View): { view: View; words: string }[] {
  const { damages, hitChances } = assumptionsTried(view);
  return [0, -1].map((end) => {
    const [damage = 0, hitChance = 0] = [damages.at(end), hitChances.at(end)];
    return {
      view: view.at({ [DAMAGE]: damage, [HIT_CHANCE]: hitChance }),
      words: `${show(damage)} damage and a hit chance of ${percent(Number(hitChance))}`,
    };
  });
}

export function assumptionCaveat(view: View): string {
  const source = (key: string): string =>
    same(view.rule(key), view.outline.keys[key].value) ? "our placeholder" : "your figure";
  return (
    `The rules give no base damage or hit chance. Here the damage is ${show(view.rule(DAMAGE))} (${source(DAMAGE)}) ` +
    `and the hit chance ${percent(view.number(HIT_CHANCE), 6)} (${source(HIT_CHANCE)}). ` +
    `Put in your own with --set ${DAMAGE}=3d6 --set ${HIT_CHANCE}=50%, or under “Change the rules” in the report.`
  );
}
