import { scenarios } from "../../../sim/games.ts";
import type { Outline } from "../../../sim/scenario.ts";
import { encounterPlace, type Studio } from "../context.ts";
import type { Question } from "../declared.ts";
import type { PickOption } from "../parts/controls.tsx";
import { encounterText, readEncounter } from "../work/encounters.ts";
import { readRules } from "../work/rules.ts";
import type { Work } from "../work/work.ts";
import { boxesOf, NOTHING_ASKED } from "./form.ts";
import type { Asking } from "./job.ts";

const OF_RULES: PickOption[] = [
  ["compare", "Compare"],
  ["matters", "What matters"],
];

/** The ways to ask a question. Without rules there are none to compare or to rank. */
export const waysFor = ({ keys }: Outline): PickOption[] => [
  ["", "Answer"],
  ...(Object.keys(keys).length > 0 ? OF_RULES : []),
  ["run", "One run"],
];

export const isOfEncounter = ({ scenario }: Question): boolean => !Object.hasOwn(scenarios, scenario);

/** All that a question is asked with, where its scenario needs no file. */
export function askingAbout(outline: Outline, question: Question, work: Work, wanted: string): Asking {
  const asked = work.asked[question.scenario] ?? NOTHING_ASKED;
  return {
    outline,
    question,
    asked,
    boxes: boxesOf(outline, question, asked),
    way: waysFor(outline).some(([way]) => way === wanted) ? wanted : "",
    changes: readRules(work.rules).changes,
    texts: {},
  };
}

/** A question about an encounter has nothing while that is not ready to play. */
export function askingOf(studio: Pick<Studio, "work" | "place">, question: Question, wanted = ""): Asking | undefined {
  const { work } = studio;
  const draft = isOfEncounter(question) ? work.encounters.at(encounterPlace(studio)) : undefined;
  const outline = draft ? readEncounter(draft, work.heroes).scenario : scenarios[question.scenario];
  const texts = draft ? { [draft.file]: encounterText(draft, work.heroes) } : {};
  return outline && { ...askingAbout(outline, question, work, wanted), texts };
}
