// From verdicts to a result, with all that its report tells.
import { audits } from "../../sim/games.ts";
import type { Survey } from "../../sim/goals/goal.ts";
import type { Rules } from "../../sim/rules/key.ts";
import { changedFrom, defaultsOf, nest } from "../../sim/rules/ruleset.ts";
import { withBreaks } from "./breaks.ts";
import type { GoalsJob } from "./job.ts";
import type { Effort } from "./measurer.ts";
import { allMet, type Judged, type Verdict } from "./verdict.ts";

export function judgedOf(job: GoalsJob, verdicts: Verdict[]): Judged {
  const { request, goals, changes, seed, dice, host, narrowed } = job;
  return {
    request,
    file: goals.path,
    audit: job.audit?.name,
    version: host.version,
    seed,
    dice,
    met: allMet(verdicts),
    goals: verdicts,
    narrowed,
    surveys: {},
    surveysBefore: {},
    ruleset: nest({ ...defaultsOf(goals.keys), ...changes }),
  };
}

/** Those of the job's audit or, for a file, of the first audit that has any for its goals. */
export async function surveysOf({ request, audit, judge }: GoalsJob): Promise<Survey[]> {
  for (const each of audit ? [audit] : audits) {
    const surveys = (await each.load()).surveysFor?.(judge.goals, request.command === "audit" || audit !== undefined);
    if (surveys?.length) return surveys;
  }
  return [];
}

/** The same with each worst case's plan, the breaks and the surveys. A fault's cause is also surveyed `before`. */
export async function completed(job: GoalsJob, judged: Judged, rules: Rules, before: Rules): Promise<Judged> {
  const { judge, seed, runs, narrowed } = job;
  const effortFor = (half: number): Effort => ({
    seed,
    runs,
    report: (share) => job.onProgress?.({ doing: "solving", share: (half + share) / 2 }),
  });
  const assumed = narrowed.map(({ key }) => key).filter((key) => job.goals.keys[key].basis === "assumed");
  const goals = await withBreaks(await judge.explain(judged.goals, rules), {
    judge,
    rules,
    assumed,
    effort: effortFor(0),
  });
  const surveys = await surveysOf(job);
  const isChanged = Object.keys({ ...changedFrom(before, rules), ...changedFrom(rules, before) }).length > 0;
  const causes = surveys.filter(({ shows }) => shows === "cause" && isChanged);
  return {
    ...judged,
    goals,
    surveys: await judge.survey(surveys, rules, effortFor(1)),
    surveysBefore: await judge.survey(causes, before, { seed, runs }),
  };
}
