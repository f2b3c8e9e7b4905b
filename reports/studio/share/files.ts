// The ordinary files that the work makes, each with a command that uses it.
import { writeRuleset } from "../../../sim/rules/ruleset-text.ts";
import type { Studio } from "../context.ts";
import { encounterText, readEncounter, titleOf } from "../work/encounters.ts";
import { GOALS_FILE, goalsText } from "../work/goals.ts";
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

export function ordinaryFiles({ work, audits, exampleHeroes }: Studio, areGoalsSound: boolean): OrdinaryFile[] {
  const { set, problems } = readRules(work.rules);
  const party = ownHeroes(work.heroes, exampleHeroes);
  return [
    {
      title: "Your rules",
      name: RULES_FILE,
      command: ["audit", "--rules", RULES_FILE],
      text: problems.size > 0 ? undefined : () => writeRuleset(KEYS, set),
    },
    {
      title: "The goals",
      name: GOALS_FILE,
      command: ["audit", GOALS_FILE, ...rulesFlag(work)],
      text: areGoalsSound ? () => goalsText(work.audits.blast ?? audits.blast) : undefined,
    },
    {
      title: "Your party",
      name: PARTY_FILE,
      command: ["campaign", PARTY_FILE, ...rulesFlag(work)],
      text: readParty(party).fault ? undefined : () => partyText(party),
    },
    ...work.encounters.map((draft) => ({
      title: titleOf(draft),
      name: draft.file,
      command: ["encounter", operand(draft.file), ...rulesFlag(work)],
      text: readEncounter(draft, work.heroes).fault ? undefined : () => encounterText(draft, work.heroes),
    })),
  ];
}
