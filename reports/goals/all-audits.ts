// Every audit on one page.
import { type Audits, type Check, rulesShown, type Tuned } from "../../analysis/goals/verdict.ts";
import type { Message } from "../../sim/message.ts";
import { listed } from "../../sim/values/names.ts";
import { tableExhibit } from "../charts/tables.ts";
import { commandLine, goalWords } from "../command.ts";
import { capital, counted } from "../format.ts";
import type { Exhibit, Finding } from "../story.ts";
import { mapTapped } from "./cases.ts";
import { breakWords, edgeWords } from "./edges.ts";
import { assumedIn, forbiddenWords, holdsWords } from "./findings.ts";
import { fixWords, verdictWords } from "./fixes.ts";
import { type Lead, leadOf, narrowedLead, worstFirst } from "./lead.ts";
import {
  auditStoryOf,
  causeOf,
  type GoalsStory,
  tappableMap,
  tasteWords,
  type Telling,
  toldGoals,
  tuneNext,
} from "./story.ts";
import {
  atWorst,
  auditTitle,
  auditWords,
  boundWords,
  figureWords,
  measuredWords,
  sentences,
  settingWords,
  type ToldGoal,
} from "./words.ts";

const nameOf = ({ audit }: Check): string => auditWords(audit);

function missWords(told: ToldGoal): string {
  const { name, status, cells, holdsIn, worst } = told.verdict;
  if (status === "undecided") return `“${capital(name)}” cannot be called either way.`;
  const miss = `“${capital(name)}” is missed${cells > 1 ? `: ${holdsWords(told.verdict)}` : ""}.`;
  if (holdsIn !== "every" || worst.forbidden) return miss;
  const figure = `${figureWords(told.verdict, worst)}${cells > 1 ? ` ${atWorst(told.verdict)}` : ""}`;
  return `${miss} ${capital(measuredWords(told))} is ${figure}, and should be ${boundWords(told.verdict, worst)}.`;
}

/** What a tuning came to, as the sentences of its fix if it has one. */
function tuningWords(tuned: Tuned, telling: Telling): Message {
  const { best, nearestMiss, stopped } = tuned;
  // After a stop, the verdict is on the nearest miss.
  const nearest = stopped && settingWords(telling.keys, nearestMiss ?? {});
  if (!best)
    return sentences(
      `${leadOf(tuned, [], telling.keys).headline}.`,
      nearest && `Its nearest miss is to set ${nearest}.`,
    );
  if (Object.keys(best).length === 0) return "No change is needed.";
  return fixWords(tuned, telling.keys) || `Set ${settingWords(telling.keys, best)}.`;
}

function auditFinding(audit: Check, tuned: Tuned | undefined, all: Audits, telling: Telling): Finding {
  const goals = worstFirst(toldGoals(audit, telling));
  const met = goals.filter(({ verdict }) => verdict.met);
  const own = { ...all.request, audit: audit.audit, goals: audit.file, goalsOf: undefined };
  const request = { ...own, command: "audit" as const, rules: { ...own.rules, ...all.changes } };
  return {
    label: auditTitle(audit.audit),
    figure: audit.met ? "Met" : goals.some(({ verdict }) => verdict.status === "missed") ? "Missed" : "Undecided",
    text: sentences(
      tuned && tuningWords(tuned, telling),
      `The rules ${(tuned?.best ?? tuned?.stopped) ? "then " : ""}meet ${met.length} of ${counted(goals.length, "goal")}.`,
      ...goals.filter(({ verdict }) => !verdict.met).map(missWords),
      auditStoryOf(audit).doubt?.(audit.surveys, rulesShown(audit))?.text,
      ...goals.map((told) => told.verdict.forbidden && sentences(`In “${told.verdict.name}”:`, forbiddenWords(told))),
      ...met.map((told) => breakWords(told) && `“${capital(told.verdict.name)}” stops holding ${breakWords(told)}.`),
    ),
    command: { purpose: `All about ${nameOf(audit)}`, line: commandLine(goalWords(request), telling.launcher) },
    restsOn: [...new Set(goals.flatMap(assumedIn))],
    fault: !audit.met,
  };
}

function allLead({ audits, tunings, changes = {} }: Audits): Lead {
  const failed = audits.filter(({ met }) => !met);
  const count = Object.keys(changes).length;
  const rules = count > 0 ? `With ${counted(count, "rule")} changed, the game` : "The game";
  const isStopped = tunings?.some(({ stopped }) => stopped) === true;
  return {
    headline:
      failed.length === 0
        ? `${rules} meets every goal for ${listed(audits.map(nameOf))}`
        : `${rules} falls short of the goals for ${listed(failed.map(nameOf))}`,
    caveat: isStopped ? "The search was stopped before its end, so there may be fixes that it did not reach." : "",
  };
}

function goalsTable(audits: Check[], telling: Telling): Exhibit {
  const tables = audits.map((audit) => ({
    caption: auditTitle(audit.audit),
    head: ["Goal", "Verdict"],
    body: toldGoals(audit, telling).map((told) => [
      capital(told.verdict.name),
      `${verdictWords(told)} ${edgeWords(told)}`.trim(),
    ]),
  }));
  return tableExhibit(
    { id: "goals", title: "Every goal", note: "Each with its worst case.", fixed: [], wide: true },
    tables,
  );
}

export function auditsStory(all: Audits, telling: Telling): GoalsStory {
  const { audits, tunings } = all;
  const tuningOf = ({ audit }: Check): Tuned | undefined => tunings?.find((tuned) => tuned.audit === audit);
  const narrowed = new Map(audits.flatMap((audit) => audit.narrowed.map((each) => [each.key, each])));
  const { headline, caveat } = narrowedLead(allLead(all), [...narrowed.values()], telling.keys);
  const findings = audits.map((audit) => auditFinding(audit, tuningOf(audit), all, telling));
  const firstFault = findings.find(({ fault }) => fault);
  if (firstFault && !tunings) firstFault.command = tuneNext(all, telling.launcher);
  const ours = audits.find(({ file }) => file === undefined)?.audit;
  const causes = (audit: Check): Exhibit[] =>
    causeOf(audit, tuningOf(audit) ?? audit, telling.keys).map((chart) => ({
      ...chart,
      id: `${audit.audit}-${chart.id}`,
    }));
  const maps = (audit: Check, tap?: string): Exhibit[] =>
    audit.goals.flatMap((verdict, i) => {
      const side = { id: `${audit.audit}-goal-${i + 1}`, verdict, rules: rulesShown(audit) };
      const isTapped = tap !== undefined && mapTapped(tap) === side.id;
      return verdict.cells > 1 && (isTapped || !verdict.met)
        ? tappableMap(side, isTapped ? tap : undefined, telling)
        : [];
    });
  return {
    overview: { headline, caveat: sentences(caveat, ours !== undefined && tasteWords(ours)) || undefined, findings },
    exhibits: (tap) => [
      ...audits.flatMap(causes),
      goalsTable(audits, telling),
      ...audits.flatMap((audit) => maps(audit, tap)),
    ],
  };
}
