import { isSearched, type Play } from "../../sim/engine/settle.ts";
import { settingsOf, type Trial } from "../../sim/engine/trial.ts";
import { findScenario } from "../../sim/files/find-scenario.ts";
import { keysWith } from "../../sim/games.ts";
import { defaultsOf, flatten, nest } from "../../sim/rules/ruleset.ts";
import { AIM, aimIn } from "../../sim/scenario.ts";
import { pathOf } from "../../sim/source.ts";
import { type Context, pause } from "../host.ts";
import type { SimulateRequest } from "../request.ts";
import type { Cell, Simulation } from "../result.ts";
import { withTactics } from "../workers/tactics.ts";
import { withWorkers, type Workers } from "../workers/threads.ts";
import { type Job, jobOf } from "./job.ts";
import { measureCells, notesOn } from "./measure-cells.ts";
import { perverseAlong } from "./perverse.ts";

const MOST_CELLS_FOLLOWED = 100;
const MOST_CELLS_WITHOUT_PAUSE = 10_000;

function resultOf(job: Job, cells: Cell[]): Simulation {
  const { scenario, seed, dice, precision, changes, grid } = job;
  return {
    kind: "run",
    request: job.request,
    scenario: scenario.name,
    file: pathOf(scenario),
    version: job.host.version,
    seed,
    runs: cells.reduce((sum, { runs }) => sum + runs, 0),
    dice,
    precision,
    ruleset: nest({ ...defaultsOf(keysWith(scenario)), ...changes }),
    axes: grid.axes,
    notes: [
      ...grid.notes,
      ...(scenario.notes?.(grid.cells.map((inputs) => settingsOf(scenario, inputs, changes))) ?? []),
      ...notesOn(cells),
    ],
    perverse: [],
    cells,
  };
}

/** Without runs, only the solver can give a running total its sd. That takes several times the work of its mean. */
const followsTotals = ({ runs, scenario, grid }: Job): boolean =>
  runs === 0 && grid.cells.length <= MOST_CELLS_FOLLOWED && !scenario.slowToSolve && !(AIM in grid.axes);

/** A lone search keeps one thread busy, and its report sets the plan beside those for the other aims. */
async function otherPlansOf(threads: Workers, job: Job, [own, another]: Trial[]): Promise<Play["otherPlans"]> {
  if (!job.toBeTold || another || !isSearched(job.scenario, own.inputs)) return undefined;
  const aims = Object.keys(job.scenario.aims ?? {}).filter((aim) => aim !== aimIn(own.inputs));
  const others = aims.map((aim) => ({ ...own, inputs: { ...own.inputs, [AIM]: aim } }));
  const found = await withTactics(threads, [...others, own], (share) =>
    job.onProgress?.({ doing: "searching", share }),
  );
  return Object.fromEntries(aims.map((aim, i) => [aim, found[i].tactic ?? {}]));
}

export async function runJob(threads: Workers, job: Job): Promise<Simulation> {
  const trials = job.grid.cells.map((inputs) => ({ inputs, rules: job.changes }));
  const otherPlans = await otherPlansOf(threads, job, trials);
  const result = resultOf(job, await measureCells(threads, job, trials, followsTotals(job)));
  if (otherPlans && result.cells[0].play) result.cells[0].play.otherPlans = otherPlans;
  for (const input of Object.keys(job.scenario.inputs)) {
    // On a large grid each takes a while, and Ctrl-C must get a turn.
    if (trials.length > MOST_CELLS_WITHOUT_PAUSE) await pause(job.signal);
    result.perverse.push(...perverseAlong(input, job.scenario, result, flatten(result.ruleset)));
  }
  return result;
}

/** Runs a scenario, named or in a file, over its grid. */
export async function simulate(request: SimulateRequest, context: Context): Promise<Simulation> {
  const job = jobOf(await findScenario(request.scenario, context.host, request.file), request, context);
  return withWorkers(job, (workersFor) => runJob(workersFor(job.scenario), job));
}
