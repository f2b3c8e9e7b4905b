import { weightedMean } from "simple-statistics";
import type { View } from "../../../analysis/views/view.ts";
import { checkKeys } from "../../../sim/darkpower/keys.ts";
import { diceRoll } from "../../../sim/dice/common-rolls.ts";
import { advice, code, joined, message, type Message, room } from "../../../sim/message.ts";
import { alternatives } from "../../../sim/rules/ruleset.ts";
import { show, type Value } from "../../../sim/values/kinds.ts";
import { listed } from "../../../sim/values/names.ts";
import { counted, percent } from "../../format.ts";
import { isChanged, unwritten } from "../../stories/common.ts";

/** The same hero with an Ego so high that only a fumble can beat it. A formula could be higher still, so none applies. */
export const unbeatable = (view: View): View =>
  view.at({ ego: 100_000, ...(isChanged(view, "check.resistance") && { "check.resistance": "usual" }) });

export const fumbleReadings = (view: View): string[] =>
  checkReadings(view).filter((key) => key === "check.fumbleOn" || key === "check.bothFumble");

export const RISK = "catastrophe";

/** The Dark Ego of a cell: the user's or, under best play, the one most often called. NaN if the hero does not call. */
export const darkEgoOf = (view: View): number => Number(view.inputs.darkEgo ?? view.cell?.play?.plan.darkEgo) || NaN;

/** The cell with one Dark Ego called whatever its risk: by default the one in view, or 1 where the hero would not call. */
export const calling = (view: View, darkEgo = darkEgoOf(view) || 1): View =>
  view.fixed({ darkEgo, ...("maxRisk" in view.inputs && { maxRisk: 1 }) });

export const limitWords = (view: View): string => `a risk of ${percent(view.number("maxRisk"), 4)}`;

export const HERO_INPUTS = ["ego", "growth", "level", "heroPoints"];

/** The readings that a check rests on for this hero. */
export function checkReadings(view: View): string[] {
  const idle: Record<string, boolean> = {
    "check.halfEgo": view.number("level") >= 1,
    "check.heroPointOnStalemate": view.rule("heroPoints") === 0,
    "check.fumbleOn": isChanged(view, "check.roll"),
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
export function extremes(view: View, withDamage = true): { view: View; words: string }[] {
  const { damages, hitChances } = assumptionsTried(view);
  return [0, -1].map((end) => {
    const [damage = 0, hitChance = 0] = [damages.at(end), hitChances.at(end)];
    return {
      view: view.at({ [DAMAGE]: damage, [HIT_CHANCE]: hitChance }),
      words: `${withDamage ? `${show(damage)} damage and ` : ""}a hit chance of ${percent(Number(hitChance))}`,
    };
  });
}

/** Asks for the figures that are still our placeholders. It is empty once the designer has given both. */
export function assumptionCaveat(view: View, used = [DAMAGE, HIT_CHANCE]): Message {
  const ours = [
    { key: DAMAGE, noun: "base damage", now: show(view.rule(DAMAGE)), example: "3d6" },
    { key: HIT_CHANCE, noun: "hit chance", now: percent(view.number(HIT_CHANCE), 6), example: "50%" },
  ].filter(({ key }) => used.includes(key) && !isChanged(view, key));
  if (ours.length === 0) return "";
  const [nouns, figures] = [
    listed(
      ours.map(({ noun }) => noun),
      "or",
    ),
    listed(ours.map(({ now }) => now)),
  ];
  const flags = joined(
    ours.map(({ key, example }) => code(`--set ${key}=${example}`)),
    " ",
  );
  const how = advice(
    message`with ${flags}, or under “Change the rules” in the report`,
    message`under ${room("rules", "Rules")}`,
  );
  return message`The rules give no ${nouns}, so ${figures} ${ours.length > 1 ? "are our placeholders" : "is our placeholder"}. Put in your own ${how}.`;
}
