import { forbidden } from "../../sim/engine/grid.ts";
import { blaming, InputError } from "../../sim/errors.ts";
import { findScenario } from "../../sim/files/find-scenario.ts";
import { keysWith } from "../../sim/games.ts";
import { message, type Message, option } from "../../sim/message.ts";
import type { Rules } from "../../sim/rules/key.ts";
import { changedFrom, defaultsOf, parseChanges, type RuleChanges } from "../../sim/rules/ruleset.ts";
import { MOST_CELLS } from "../../sim/values/lists.ts";
import { grouped } from "../../sim/values/numbers.ts";
import type { Context } from "../host.ts";
import type { CompareRequest } from "../request.ts";
import type { Cell, Comparison } from "../result.ts";
import { withWorkers } from "../workers/threads.ts";
import { type Job, jobOf } from "./job.ts";
import { runJob } from "./simulate.ts";
import { partOf, playVariants } from "./variants.ts";

function checkVariant({ scenario, grid, changes: base }: Job, rules: RuleChanges): Rules {
  const keys = keysWith(scenario);
  const changes = changedFrom({ ...defaultsOf(keys), ...base }, parseChanges(keys, rules));
  const swept = Object.keys(changes).find((name) => name in grid.axes);
  if (swept) throw new InputError(`${swept} is swept, so a variant cannot set it.`);
  const reasonIn = (inputs: Cell["inputs"]): Message | undefined =>
    forbidden(scenario, inputs, { ...base, ...changes }, Object.keys(grid.axes));
  if (grid.cells.every(reasonIn)) throw new InputError(message`${reasonIn(grid.cells[0])}.`);
  return changes;
}

/** Plays variants of the rules against the base, run by run on the same luck. */
export async function compare(request: CompareRequest, context: Context): Promise<Comparison> {
  const job = jobOf(await findScenario(request.scenario, context.host, request.file), request, context);
  const { scenario, grid } = job;
  if (request.variants.length === 0)
    throw new InputError(message`Give at least one ${option("variant")}: a ruleset file, or KEY=VALUE.`);
  const parts = request.variants.length + 1;
  if (parts * grid.cells.length > MOST_CELLS) {
    throw new InputError(
      `${parts} rulesets of ${grouped(grid.cells.length)} cases each are more than the limit of ${grouped(MOST_CELLS)} cases.`,
    );
  }
  const asked = request.variants.map((variant) => ({
    name: variant.name,
    changes: blaming(message`${option("variant")} ${variant.name}`, () => checkVariant(job, variant.rules)),
  }));

  // A change that the base has too is kept, since a page may ask again with another base.
  const variants = request.variants.map(({ name, rules }) => ({
    name,
    rules: parseChanges(keysWith(scenario), rules),
  }));

  return withWorkers(job, async (workersFor) => {
    const threads = workersFor(scenario);
    const base = await runJob(threads, partOf(job, 0, parts));
    return playVariants(threads, job, { ...base, request: { ...job.request, command: "compare", variants } }, asked);
  });
}
