import { useLayoutEffect, useState } from "preact/hooks";
import { ALL_AUDITS, type GoalsRequest } from "../../../analysis/goals/request.ts";
import type { Inputs } from "../../../sim/scenario.ts";
import type { Studio } from "../context.ts";
import { idOf, type JobRunner } from "../job-runner.ts";
import { encounterText } from "../work/encounters.ts";
import { goalsFault, goalsFile, goalsText, hasGoals, OWN_GOALS } from "../work/goals.ts";
import type { Fault } from "../work/plain.ts";
import { readRules } from "../work/rules.ts";
import type { Work } from "../work/work.ts";
import type { ReportJob } from "../worker/messages.ts";

/** The names of the edited goals that an audit, or all of them, takes. */
const editedIn = ({ audits }: Work, audit: string): string[] =>
  Object.keys(audits).filter((name) => (audit === ALL_AUDITS ? name !== OWN_GOALS : name === audit));

/** What an audit's goals are about: scenarios, and the files of encounters and mechanics. */
export const subjectsJudged = (work: Work, audit: string): string[] =>
  editedIn(work, audit).flatMap((name) => work.audits[name].goals.map(({ fields }) => fields.scenario));

function subjectOf(work: Work, audit: string): Pick<GoalsRequest, "audit" | "goals" | "goalsOf"> {
  const files = editedIn(work, audit).map((name) => [name, goalsFile(name)]);
  if (audit === ALL_AUDITS) return { audit, goalsOf: files.length > 0 ? Object.fromEntries(files) : undefined };
  return { audit: audit === OWN_GOALS ? undefined : audit, goals: files.at(0)?.[1] };
}

/** An audit or a tuning of the work as it stands. There is none while a rule cannot be read, or without goals. */
export function balanceJob(
  work: Work,
  command: "audit" | "tune",
  audit: string,
  point: Inputs = {},
): ReportJob | undefined {
  const { set, problems } = readRules(work.rules);
  if (problems.size > 0 || !hasGoals(work, audit)) return undefined;
  const isJudged = ({ file }: { file: string }): boolean => subjectsJudged(work, audit).includes(file);
  const files = [
    ...editedIn(work, audit).map((name) => [goalsFile(name), goalsText(work.audits[name])]),
    ...work.encounters.filter(isJudged).map((draft) => [draft.file, encounterText(draft, work.heroes)]),
    ...work.mechanics.filter(isJudged).map(({ file, text }) => [file, text]),
  ];
  const request = { command, ...subjectOf(work, audit), rules: set };
  return { kind: "report", request, texts: Object.fromEntries(files), point, endsEarly: command === "tune" };
}

/** The audit that a runner's last job was on. */
export const auditOn = ({ job }: JobRunner): string | undefined =>
  job?.kind === "report" && !("scenario" in job.request) ? (job.request.audit ?? OWN_GOALS) : undefined;

/** The job that a runner of this room last had, as the work would now put it. */
export function currentJob(work: Work, runner: JobRunner): ReportJob | undefined {
  const [{ job }, audit] = [runner, auditOn(runner)];
  if (job?.kind !== "report" || audit === undefined) return undefined;
  return balanceJob(work, job.request.command === "tune" ? "tune" : "audit", audit, job.point);
}

/** Stops an audit or a tuning that a change in any room has outdated. */
export function useBalanceWatch({ work, runners, auditRunners }: Studio): void {
  useLayoutEffect(() => {
    for (const runner of [runners.balance, ...Object.values(auditRunners)])
      if (runner.state.progress && idOf(currentJob(work, runner)) !== idOf(runner.job)) runner.stop();
  }, [work]);
}

export type GoalsFaults = Readonly<Record<string, Fault | undefined>>;

/** What is wrong in each audit's edited goals. */
export function useGoalsFaults(work: Work): GoalsFaults {
  const [faults, setFaults] = useState<GoalsFaults>({});
  useLayoutEffect(() => {
    let isLatest = true;
    const found = Object.entries(work.audits).map(async ([name, draft]) => [name, await goalsFault(draft, work)]);
    void Promise.all(found).then((entries) => isLatest && setFaults(Object.fromEntries(entries)));
    return () => void (isLatest = false);
  }, [work.audits, work.encounters, work.heroes, work.mechanics]);
  return faults;
}
