// What a goal can be about.
import { scenarios } from "../../../sim/games.ts";
import type { Outline } from "../../../sim/scenario.ts";
import { QUESTIONS } from "../ask/questions.ts";
import type { PickOption } from "../parts/controls.tsx";
import { readEncounter, titleOf } from "../work/encounters.ts";
import { mechanicName, scenarioOf } from "../work/mechanics.ts";
import { filled } from "../work/texts.ts";
import type { GoalDraft, Work } from "../work/work.ts";

export function outlineOf({ encounters, heroes, mechanics }: Work, name: string): Outline | undefined {
  const mechanic = mechanics.find(({ file }) => file === name);
  if (mechanic) return scenarioOf(mechanic);
  const draft = encounters.find(({ file }) => file === name);
  return draft ? readEncounter(draft, heroes).scenario : Object.hasOwn(scenarios, name) ? scenarios[name] : undefined;
}

export const subjectsIn = (work: Work): PickOption[] => [
  ...work.encounters.flatMap((draft): PickOption[] =>
    outlineOf(work, draft.file) ? [[draft.file, titleOf(draft)]] : [],
  ),
  ...work.mechanics.flatMap((draft): PickOption[] =>
    scenarioOf(draft) ? [[draft.file, mechanicName(draft.file)]] : [],
  ),
  ...QUESTIONS.flatMap(({ scenario, words }): PickOption[] => (scenario in scenarios ? [[scenario, words]] : [])),
];

export function newGoal(work: Work, scenario: string): GoalDraft {
  const [[metric, { kind }]] = Object.entries(outlineOf(work, scenario)?.metrics ?? {});
  return {
    fields: { name: "a goal of mine", scenario, metric, atLeast: kind === "chance" ? "50%" : "1" },
    inputs: filled(QUESTIONS.find((each) => each.scenario === scenario)?.first ?? {}),
    over: {},
  };
}
