import { axesOf, forbidden, inputsAt, typicalPoint } from "../../sim/engine/grid.ts";
import { readMetric, weigh } from "../../sim/engine/metric-values.ts";
import { samplerFor } from "../../sim/engine/sampler.ts";
import type { DiceMode } from "../../sim/engine/sampling-dice.ts";
import { tellRun } from "../../sim/engine/trace.ts";
import type { Trial } from "../../sim/engine/trial.ts";
import { blaming, InputError } from "../../sim/errors.ts";
import { findScenario } from "../../sim/files/find-scenario.ts";
import { keysWith } from "../../sim/games.ts";
import { message, option } from "../../sim/message.ts";
import { type Inputs, metricsFor, type Scenario, factOf, PRESET } from "../../sim/scenario.ts";
import { parseValue, whole } from "../../sim/values/kinds.ts";
import { fold, matchName } from "../../sim/values/names.ts";
import { grouped } from "../../sim/values/numbers.ts";
import { type Context, pause } from "../host.ts";
import type { TraceOptions, TraceRequest } from "../request.ts";
import { withTactics } from "../workers/tactics.ts";
import { withWorkers } from "../workers/threads.ts";
import { type Common, commonOf, commonRequest, gridRequest, parseRuns } from "./job.ts";

const MOST_SEARCHED = 10_000_000;

export interface Trace {
  kind: "trace";
  request: TraceRequest;
  scenario: string;
  version: string;
  seed: number;
  dice: DiceMode;
  run: number;
  inputs: Inputs;
  lines: string[];
  /** Each metric's value in this run; a chance is 1 or 0. */
  metrics: Record<string, number | null>;
}

/** One cell: the inputs given, and typical values for the rest. */
function cellFor(scenario: Scenario, { inputs = {}, preset, play, aim }: TraceOptions): Inputs {
  const axes = axesOf(scenario, { inputs, preset, play, aim });
  const given = Object.entries({ ...inputs, [PRESET]: preset }).flatMap(([name, values]) =>
    values === undefined ? [] : fold(name),
  );
  const several = Object.keys(axes).find((name) => given.includes(fold(name)) && axes[name].length > 1);
  if (several) throw new InputError(message`${option(several)}: a trace tells one run, so give one value.`);
  return inputsAt(scenario, typicalPoint(scenario, axes));
}

/** The first run from `from` on in which the metric is not 0. */
async function findRun(
  scenario: Scenario,
  trial: Trial,
  typed: string,
  from: number,
  { seed, dice, signal }: Common,
): Promise<number> {
  const metrics = Object.fromEntries(metricsFor(scenario, trial.inputs));
  const name = blaming(option("find"), () => matchName(typed, Object.keys(metrics), "metric"));
  const metric = metrics[name];
  const notZero = { ...metric, kind: "chance" } as const;
  const sample = samplerFor(scenario, dice);
  for (let start = from, size = 1; start < from + MOST_SEARCHED;) {
    const { tally, reached } = sample({ trial, from: start, to: start + size }, seed, performance.now() + 100);
    const found = weigh(notZero, tally[factOf(scenario, metric)][0], trial.inputs).sum > 0;
    if (found && reached === start + 1) return start;
    // Stretches grow while they are empty, and halve once one holds a find.
    [start, size] = found
      ? [start, Math.ceil((reached - start) / 2)]
      : [reached, Math.min(2 * size, from + MOST_SEARCHED - reached)];
    await pause(signal);
  }
  throw new Error(
    `${name} was 0 in all of ${grouped(MOST_SEARCHED)} runs. It is rare or impossible with these inputs.`,
  );
}

function parseFaces(typed: TraceOptions["faces"]): number[] {
  if (typed === undefined) return [];
  return blaming(option("faces"), () =>
    String(typed)
      .trim()
      .split(/[,;\s]+/)
      .map((face) => parseValue(whole(1, 1e6), face)),
  );
}

/** Tells one run die by die, from the same rule function that is simulated. */
export async function trace(request: TraceRequest, context: Context): Promise<Trace> {
  const scenario = await findScenario(request.scenario, context.host, request.file);
  const common = commonOf(keysWith(scenario), request, context);
  const asked = { inputs: cellFor(scenario, request), rules: common.changes };
  const reason = forbidden(scenario, asked.inputs, asked.rules, Object.keys(axesOf(scenario, request)));
  if (reason) throw new InputError(message`There is nothing to trace: ${reason}.`);
  if (request.find !== undefined && request.faces !== undefined)
    throw new InputError(message`Give ${option("find")} or ${option("faces")}, not both.`);

  const { seed, dice } = common;
  const from = parseRuns(option("run"), request.run ?? 1) - 1;
  const [trial] = await withWorkers(common, (workersFor) =>
    withTactics(workersFor(scenario), [asked], (share) => context.onProgress?.({ doing: "searching", share })),
  );
  const run = request.find === undefined ? from : await findRun(scenario, trial, request.find, from, common);
  const { lines, facts } = tellRun(scenario, trial, { seed, dice, run, faces: parseFaces(request.faces) });
  const metrics = metricsFor(scenario, trial.inputs).map(
    ([key, metric]) => [key, readMetric(metric, facts[factOf(scenario, metric)], trial.inputs)] as const,
  );
  return {
    kind: "trace",
    request: {
      command: "trace",
      ...gridRequest(scenario, request, axesOf(scenario, request)),
      run: run + 1,
      ...(request.faces !== undefined && { faces: parseFaces(request.faces) }),
      ...commonRequest(common),
    },
    scenario: scenario.name,
    version: context.host.version,
    seed,
    dice,
    run: run + 1,
    inputs: trial.inputs,
    lines,
    metrics: Object.fromEntries(metrics),
  };
}
