import { useLayoutEffect, useState } from "preact/hooks";
import type { Inputs } from "../../../sim/scenario.ts";
import type { Studio } from "../context.ts";
import { idOf } from "../job-runner.ts";
import { encounterText } from "../work/encounters.ts";
import { GOALS_FILE, goalsFault, goalsText } from "../work/goals.ts";
import type { Fault } from "../work/plain.ts";
import { readRules } from "../work/rules.ts";
import type { EncounterDraft, Work } from "../work/work.ts";
import type { ReportJob } from "../worker/messages.ts";

/** The encounters that the goals are about. */
export const encountersJudged = ({ audits, encounters }: Work): EncounterDraft[] =>
  encounters.filter(({ file }) => audits.blast?.goals.some(({ fields }) => fields.scenario === file));

/** An audit or a tuning of the work as it stands. There is none while a rule cannot be read. */
export function balanceJob(work: Work, command: "audit" | "tune", point: Inputs = {}): ReportJob | undefined {
  const { set, problems } = readRules(work.rules);
  if (problems.size > 0) return undefined;
  const files = encountersJudged(work).map((draft) => [draft.file, encounterText(draft, work.heroes)]);
  const texts = work.audits.blast ? { [GOALS_FILE]: goalsText(work.audits.blast), ...Object.fromEntries(files) } : {};
  return { kind: "report", request: { command, goals: work.audits.blast && GOALS_FILE, rules: set }, texts, point };
}

/** The job that the runner last had, as the work would now put it. */
export function currentJob({ work, runners }: Pick<Studio, "work" | "runners">): ReportJob | undefined {
  const { job } = runners.balance;
  return job?.kind === "report"
    ? balanceJob(work, job.request.command === "tune" ? "tune" : "audit", job.point)
    : undefined;
}

/** Stops an audit or a tuning that a change in any room has outdated. */
export function useBalanceWatch(studio: Studio): void {
  const { balance } = studio.runners;
  useLayoutEffect(() => {
    if (balance.state.progress && idOf(currentJob(studio)) !== idOf(balance.job)) balance.stop();
  }, [studio.work]);
}

export function useGoalsFault(work: Work): Fault | undefined {
  const [fault, setFault] = useState<Fault>();
  useLayoutEffect(() => {
    let isLatest = true;
    if (work.audits.blast) void goalsFault(work.audits.blast, work).then((found) => isLatest && setFault(found));
    else setFault(undefined);
    return () => void (isLatest = false);
  }, [work.audits.blast, work.encounters, work.heroes]);
  return fault;
}
