import { judgedOf, withJudge } from "./job.ts";
import type { GoalsContext, GoalsRequest } from "./request.ts";
import type { Check } from "./verdict.ts";

/** Holds the rules against a file of goals, or against the audit's. */
export function check(request: GoalsRequest, context: GoalsContext): Promise<Check> {
  return withJudge(request, context, async (job) => {
    const verdicts = await job.judge.check(job.changes, {
      seed: job.seed,
      runs: job.runs,
      report: (share) => job.onProgress?.({ doing: "checking", share }),
    });
    return { kind: "check", ...(await judgedOf(job, verdicts, job.changes)) };
  });
}
