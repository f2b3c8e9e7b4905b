import type { GoalsContext } from "./context.ts";
import { withJudge } from "./job.ts";
import { completed, judgedOf } from "./judged.ts";
import type { GoalsRequest } from "./request.ts";
import type { Solutions } from "./solutions.ts";
import type { Check } from "./verdict.ts";

/** Holds the rules against a file of goals, or against an audit's. */
export function check(request: GoalsRequest, context: GoalsContext, solutions?: Solutions): Promise<Check> {
  return withJudge(
    request,
    context,
    async (job) => {
      const { judge, changes, seed, runs } = job;
      const report = (share: number): void => job.onProgress?.({ doing: "checking", share });
      const judged = judgedOf(job, await judge.check(changes, { seed, runs, report }));
      job.onVerdict?.({ kind: "check", ...judged, unfinished: true });
      return { kind: "check", ...(await completed(job, judged, changes, judge.base)) };
    },
    solutions,
  );
}
