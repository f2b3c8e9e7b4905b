import type { Run } from "../analysis/ask.ts";
import type { RunRequest } from "../analysis/request.ts";
import type { Rules } from "../sim/rules/key.ts";

/** A page asks again at every key, so it plays no more runs than this. The command that it shows says so. */
const MOST_RUNS = 20_000_000;

/** What to ask for the same result under changed rules. */
export function editedRequest({ request, runs }: Run, whatIf: Rules): RunRequest {
  return {
    ...request,
    ...(runs > MOST_RUNS && { runs: MOST_RUNS, runsPerCell: undefined }),
    rules: { ...request.rules, ...whatIf },
  };
}
