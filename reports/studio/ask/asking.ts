import { scenarioFrom, scenarios } from "../../../sim/games.ts";
import type { Outline, Scenario } from "../../../sim/scenario.ts";
import type { DataSource } from "../../../sim/source.ts";
import { encounterPlace, type Studio } from "../context.ts";
import type { Question } from "../declared.ts";
import type { PickOption } from "../parts/controls.tsx";
import { encounterText, readEncounter } from "../work/encounters.ts";
import { ownHeroes, PARTY_FILE, partyText, readParty } from "../work/party.ts";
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

export const isOfParty = ({ scenario }: Question): boolean => scenario === PARTY_FILE;

export const isOfEncounter = (question: Question): boolean =>
  !isOfParty(question) && !Object.hasOwn(scenarios, question.scenario);

/** All that a question is asked with, where its scenario needs no file. */
export function askingAbout(outline: Scenario, question: Question, work: Work, wanted: string): Asking {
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

/** A question about an encounter or the party has nothing while that is not ready to play. */
export function askingOf(
  studio: Pick<Studio, "work" | "place" | "exampleHeroes">,
  question: Question,
  wanted = "",
): Asking | undefined {
  const { work } = studio;
  if (isOfParty(question)) {
    const heroes = ownHeroes(work.heroes, studio.exampleHeroes);
    const { party } = readParty(heroes);
    if (!party) return undefined;
    const source = { kind: "campaign", path: PARTY_FILE, party: { heroes: party, setKeys: [] } } satisfies DataSource;
    return { ...askingAbout(scenarioFrom(source), question, work, wanted), texts: { [PARTY_FILE]: partyText(heroes) } };
  }
  const draft = isOfEncounter(question) ? work.encounters.at(encounterPlace(studio)) : undefined;
  const outline = draft ? readEncounter(draft, work.heroes).scenario : scenarios[question.scenario];
  const texts = draft ? { [draft.file]: encounterText(draft, work.heroes) } : {};
  return outline && { ...askingAbout(outline, question, work, wanted), texts };
}
