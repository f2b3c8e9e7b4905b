// Tactics, as their players would say them.
import { type Encounter, type FixedTactic, scenesOf, tacticKey } from "../../../sim/darkpower/encounter/encounter.ts";
import { everCalls } from "../../../sim/darkpower/encounter/heroes.ts";
import type { Play } from "../../../sim/engine/settle.ts";
import { rulesIn } from "../../../sim/engine/trial.ts";
import { entryOf } from "../../../sim/memo.ts";
import type { Outline } from "../../../sim/scenario.ts";
import { listed } from "../../../sim/values/names.ts";
import { counted, percent } from "../../format.ts";
import { type HeroWithTactics, egosUnder, encounterOf } from "./played.ts";

function useWords({ use, tier, area, quick, buyFrames, damageType }: FixedTactic): string {
  if (use !== "blast") return use === "grade" ? "buys a grade for the attack" : "buys Energy Blast";
  const blasts = `fires ${quick ? "quick " : ""}tier ${tier} blasts ${area > 0 ? `of radius ${area} m` : "at one foe"}`;
  return `${blasts}${damageType === "htc" ? " to knock out" : ""}${buyFrames ? ", buying frames for more" : ""}`;
}

function whenWords({ callBelow, callFrom, calls, maxRisk }: FixedTactic): string {
  const reasons = [
    ...(callBelow === "none" ? [] : [`when below ${callBelow} HTK`]),
    ...(callFrom === "none" ? [] : [`from round ${callFrom} on`]),
  ];
  return [
    ...(reasons.length === 0 || callFrom === 1 ? [] : [`only ${reasons.join(" or ")}`]),
    ...(calls > 1 ? [`up to ${counted(calls, "time")}`] : []),
    ...(maxRisk === "none" ? [] : [`if the risk is at most ${percent(maxRisk, 4)}`]),
  ]
    .map((words) => `, ${words}`)
    .join("");
}

/** All of a tactic that follows its Dark Ego. */
function deedWords(tactic: FixedTactic): string {
  const when = whenWords(tactic);
  const heals = Number.parseFloat(String(tactic.healBelow)) > 0 ? `, heals any hero below ${tactic.healBelow} HTK` : "";
  return `${when}${heals}${when && !heals ? "," : ""} and ${useWords(tactic)}`;
}

/** Scenes in which a hero does the same share a sentence, even at different Dark Egos. */
function tacticWords({ entry, count, tactics }: HeroWithTactics, scenes: string[]): string {
  const who = count > 1 ? `Each ${entry.name}` : entry.name;
  const byDeeds = new Map<string, Map<FixedTactic["darkEgo"], string[]>>();
  for (const [place, tactic] of tactics.entries()) {
    if (!everCalls(tactic)) continue;
    const byEgo = entryOf(byDeeds, deedWords(tactic), () => new Map());
    entryOf(byEgo, tactic.darkEgo, (): string[] => []).push(scenes[place]);
  }
  if (byDeeds.size === 0) return `${who} never calls.`;
  const where = (names: string[], and = "and"): string =>
    names.length === scenes.length ? "" : ` in ${listed(names, and)}`;
  const sentences = [...byDeeds].map(([deeds, byEgo]) => {
    const egos = listed([...byEgo].map(([ego, names]) => `at Dark Ego ${ego}${where(names)}`));
    return `${who} calls ${egos}${egos.includes(" and ") && !deeds.startsWith(",") ? "," : ""}${deeds}.`;
  });
  const idle = scenes.filter((_, place) => !everCalls(tactics[place]));
  return [...sentences, ...(idle.length > 0 ? [`${who} does not call${where(idle, "or")}.`] : [])].join(" ");
}

export function teamWords(encounter: Encounter, callers: HeroWithTactics[], most = Infinity): string {
  const scenes = scenesOf(encounter).map(({ name }) => name);
  const told = callers.slice(0, most).map((caller) => tacticWords(caller, scenes));
  const more = callers.length - told.length;
  return [...told, ...(more > 0 ? [`The report gives ${counted(more, "more tactic")}.`] : [])].join(" ");
}

/** The choices of a plan. It does not hold a tactic's other fields, which keys may have changed, so those go untold. */
export function choicesWords({ plan }: Play, outline: Outline): string {
  const encounter = encounterOf(outline);
  const callers = egosUnder(encounter, rulesIn(outline, plan, {}))
    .filter(({ entry }) => tacticKey(entry, "darkEgo") in plan)
    .map(({ tactics, ...caller }): HeroWithTactics => ({
      tactics: tactics.map((tactic) => ({
        ...tactic,
        calls: Math.min(1, tactic.calls),
        maxRisk: "none",
        healBelow: 0,
      })),
      ...caller,
    }));
  return teamWords(encounter, callers);
}
