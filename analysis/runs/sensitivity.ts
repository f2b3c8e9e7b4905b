import { blaming } from "../../sim/errors.ts";
import { findScenario } from "../../sim/files/find-scenario.ts";
import { option } from "../../sim/message.ts";
import { AIM, headlineOf, metricsFor } from "../../sim/scenario.ts";
import { matchName } from "../../sim/values/names.ts";
import type { Context } from "../host.ts";
import type { RunOptions, SensitivityRequest } from "../request.ts";
import type { Sensitivity } from "../result.ts";
import { withWorkers } from "../workers/threads.ts";
import { type Job, jobOf } from "./job.ts";
import { runJob } from "./simulate.ts";
import { partOf, rankKeys } from "./variants.ts";

/** Shared among the cells and about two other values of each key. */
const USUAL_RUNS_IN_ALL = 3_000_000;

/** Dozens of rulesets are measured, so unless told otherwise each is measured in only one way: the quicker. */
function quickest(job: Job, options: RunOptions): Job {
  const runsAsked = (options.runs ?? options.runsPerCell ?? options.precision) !== undefined;
  if (options.exact) return job;
  // To play best is to solve, and then exact values cost little more.
  const solvesAnyway = AIM in job.grid.axes;
  if ((!job.scenario.slowToSolve || solvesAnyway) && job.solve) return runsAsked ? job : { ...job, runs: 0 };
  // Runs on the same luck tell a difference with far fewer than it takes to tell a value.
  const trials = 2 * Object.keys(job.scenario.keys).length * job.grid.cells.length;
  const usual = Math.max(1000, Math.floor(Math.min(job.runs / 10, USUAL_RUNS_IN_ALL / trials)));
  return { ...job, solve: false, runs: runsAsked ? job.runs : usual };
}

/** Ranks the keys that a scenario uses by how far their other values move a metric, averaged over the grid. */
export async function sensitivity(request: SensitivityRequest, context: Context): Promise<Sensitivity> {
  const full = jobOf(await findScenario(request.scenario, context.host, request.file), request, context);
  const { scenario, grid } = full;
  const metrics = metricsFor(scenario, grid.cells[0]).map(([key]) => key);
  const metric = blaming(option("metric"), () =>
    matchName(request.metric ?? headlineOf(scenario, grid.cells[0]), metrics, "metric"),
  );
  const parts = Object.keys(scenario.keys).length + 1;

  return withWorkers(full, async (workersFor) => {
    const threads = workersFor(scenario);
    let job = quickest(full, request);
    let base = await runJob(threads, partOf(job, 0, parts));
    if (job.runs < full.runs && base.cells.some(({ unsolved }) => unsolved)) {
      job = quickest({ ...full, solve: false }, request);
      base = await runJob(threads, partOf(job, 0, parts));
    }
    return rankKeys(threads, job, { ...base, request: { ...job.request, command: "sensitivity", metric } }, metric);
  });
}
