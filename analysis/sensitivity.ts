import { blaming } from "../sim/errors.ts";
import { findScenario } from "../sim/files/find-scenario.ts";
import { option } from "../sim/option.ts";
import { alternatives, flatten } from "../sim/rules/ruleset.ts";
import { headlineOf, metricsFor } from "../sim/scenario.ts";
import { matchName } from "../sim/values/names.ts";
import { averageOf, largestShift } from "./averages.ts";
import { measureVariant, partOf } from "./compare.ts";
import { type Plan, planRun, type RunOptions } from "./plan.ts";
import { type Effect, type KeyEffects, type Sensitivity, valueOf } from "./result.ts";
import { runPlan } from "./simulate.ts";
import { withCrew } from "./workers/crew.ts";

export interface SensitivityOptions extends RunOptions {
  /** By default, the headline. */
  metric?: string;
}

/** Dozens of rulesets are measured, so unless told otherwise each is measured in only one way: the quicker. */
function quickest(plan: Plan, options: RunOptions): Plan {
  const runsAsked = (options.runs ?? options.runsPerCell ?? options.precision) !== undefined;
  if (options.exact) return plan;
  if (!plan.scenario.slowToSolve && plan.solve) return runsAsked ? plan : { ...plan, runs: 0 };
  // Runs on the same luck tell a difference with far fewer than it takes to tell a value.
  return { ...plan, solve: false, runs: runsAsked ? plan.runs : Math.max(1000, Math.floor(plan.runs / 10)) };
}

function swingOf(effects: Effect[]): number {
  const changes = effects.map(({ change }) => valueOf(change) ?? 0);
  return Math.max(0, ...changes) - Math.min(0, ...changes);
}

/** Ranks the keys that a scenario uses by how far their other values move a metric, averaged over the grid. */
export async function sensitivity(name: string, options: SensitivityOptions = {}): Promise<Sensitivity> {
  const full = planRun(await findScenario(name), options);
  const { scenario, grid } = full;
  const metrics = metricsFor(scenario, grid.cells[0]).map(([key]) => key);
  const metric = blaming(option("metric"), () => matchName(options.metric ?? headlineOf(scenario), metrics, "metric"));
  const names = Object.keys(scenario.keys).filter((key) => !(key in grid.axes));

  return withCrew(scenario, full, async (crew) => {
    let plan = quickest(full, options);
    let base = await runPlan(crew, partOf(plan, 0, names.length + 1));
    if (plan.runs < full.runs && base.cells.some(({ unsolved }) => unsolved)) {
      plan = quickest({ ...full, solve: false }, options);
      base = await runPlan(crew, partOf(plan, 0, names.length + 1));
    }
    const rules = flatten(base.ruleset);
    const keys: KeyEffects[] = [];
    for (const key of names) {
      const others = alternatives(scenario.keys[key], rules[key]);
      const effects: Effect[] = [];
      for (const [i, value] of others.entries()) {
        const part = partOf(
          { ...plan, distributions: false },
          (keys.length + 1) * others.length + i,
          (names.length + 1) * others.length,
        );
        const cells = await measureVariant(crew, part, base.cells, { [key]: value });
        const largest = largestShift(cells, metric);
        if (largest?.differences) {
          const change = averageOf(cells.map(({ differences }) => differences?.[metric]));
          effects.push({ value, change, largest: { inputs: largest.inputs, change: largest.differences[metric] } });
        }
      }
      keys.push({ key, basis: scenario.keys[key].basis, value: rules[key], swing: swingOf(effects), effects });
    }
    const average = averageOf(base.cells.map((cell) => cell.metrics[metric]));
    return { metric, average, keys: keys.toSorted((a, b) => b.swing - a.swing), ...base };
  });
}
