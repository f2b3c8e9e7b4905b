// The ordinary files that the work makes, each with a command that uses it.
import { writeRuleset } from "../../../sim/rules/ruleset-text.ts";
import { auditWords } from "../../goals/words.ts";
import type { GoalsFaults } from "../balance/jobs.ts";
import type { Studio } from "../context.ts";
import { encounterText, readEncounter, titleOf } from "../work/encounters.ts";
import { draftOf, goalsFile, goalsText, hasGoals, OWN_GOALS } from "../work/goals.ts";
import { mechanicName } from "../work/mechanics.ts";
import { ownHeroes, PARTY_FILE, partyText, readParty } from "../work/party.ts";
import { KEYS, readRules } from "../work/rules.ts";
import type { Work } from "../work/work.ts";

const RULES_FILE = "my-rules.yaml";

interface OrdinaryFile {
  title: string;
  name: string;
  command: string[];
  /** There is none while its forms cannot be read. */
  text?: () => string;
}

export const rulesFlag = ({ rules }: Work): string[] =>
  Object.keys(readRules(rules).set).length > 0 ? ["--rules", RULES_FILE] : [];

export const operand = (file: string): string => file.replace(/^-/, "./-");

export function ordinaryFiles(studio: Studio, faults: GoalsFaults): OrdinaryFile[] {
  const { work, exampleHeroes } = studio;
  const audits = Object.keys(studio.audits).filter((audit) => hasGoals(work, audit));
  const { set, problems } = readRules(work.rules);
  const party = ownHeroes(work.heroes, exampleHeroes);
  return [
    {
      title: "Your rules",
      name: RULES_FILE,
      command: ["audit", "--rules", RULES_FILE],
      text: problems.size > 0 ? undefined : () => writeRuleset(KEYS, set),
    },
    ...audits.map((audit) => ({
      title: audit === OWN_GOALS ? "Your own goals" : `The goals for ${auditWords(audit)}`,
      name: goalsFile(audit),
      command: ["audit", ...(audit === OWN_GOALS ? [] : [audit]), goalsFile(audit), ...rulesFlag(work)],
      text: faults[audit] ? undefined : () => goalsText(draftOf(studio, audit)),
    })),
    {
      title: "Your party",
      name: PARTY_FILE,
      command: ["campaign", PARTY_FILE, ...rulesFlag(work)],
      text: readParty(party).fault ? undefined : () => partyText(party),
    },
    ...work.mechanics.map(({ file, text }) => ({
      title: `The mechanic ${mechanicName(file)}`,
      name: file,
      command: ["run", operand(file)],
      text: () => text,
    })),
    ...work.encounters.map((draft) => ({
      title: titleOf(draft),
      name: draft.file,
      command: ["encounter", operand(draft.file), ...rulesFlag(work)],
      text: readEncounter(draft, work.heroes).fault ? undefined : () => encounterText(draft, work.heroes),
    })),
  ];
}
