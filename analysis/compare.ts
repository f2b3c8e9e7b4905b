import { forbidden } from "../sim/engine/grid.ts";
import { blaming, InputError } from "../sim/errors.ts";
import { findScenario } from "../sim/files/find-scenario.ts";
import { option } from "../sim/option.ts";
import type { Rules } from "../sim/rules/key.ts";
import {
  changedFrom,
  defaultsOf,
  flatten,
  keysWith,
  nest,
  parseChanges,
  type RuleChanges,
} from "../sim/rules/ruleset.ts";
import { MOST_CELLS } from "../sim/values/lists.ts";
import { listed } from "../sim/values/names.ts";
import { grouped } from "../sim/values/numbers.ts";
import { UNKNOWN } from "./intervals.ts";
import { type Plan, planRun, type RunOptions } from "./plan.ts";
import type { Cell, Comparison, Variant } from "./result.ts";
import { measureCells, runPlan } from "./simulate.ts";
import { measureOf } from "./summary.ts";
import { type Crew, withCrew } from "./workers/crew.ts";

export interface CompareOptions extends RunOptions {
  /** Each is a set of changes to the base rules. */
  variants: readonly { name: string; rules: RuleChanges }[];
}

/** The base cells that the rules still allow after these changes, each played under them and against the base. */
export async function measureVariant(crew: Crew, plan: Plan, base: Cell[], changes: Rules): Promise<Cell[]> {
  const rules = { ...plan.changes, ...changes };
  const shared = base.filter(({ inputs }) => !forbidden(plan.scenario, inputs, rules));
  const cells = await measureCells(
    crew,
    plan,
    shared.map(({ inputs }) => ({ inputs, rules, against: plan.changes })),
  );
  cells.forEach((cell, i) => {
    const differences = Object.entries(cell.metrics).map(([name, { exact }]) => {
      const before = shared[i].metrics[name].exact;
      return [
        name,
        measureOf(
          cell.differences?.[name] ?? UNKNOWN,
          exact === null || before === null ? null : Number((exact - before).toPrecision(12)),
        ),
      ] as const;
    });
    cell.differences = Object.fromEntries(differences);
  });
  return cells;
}

/** The plan, with its progress shown as that of one part among several. */
export function partOf(plan: Plan, part: number, parts: number): Plan {
  return {
    ...plan,
    onProgress: ({ share }) => plan.onProgress?.({ doing: "comparing", share: (part + share) / parts }),
  };
}

function checkVariant({ scenario, grid, changes: base }: Plan, rules: RuleChanges): Rules {
  const keys = keysWith(scenario);
  const changes = changedFrom({ ...defaultsOf(keys), ...base }, parseChanges(keys, rules));
  const swept = Object.keys(changes).find((name) => name in grid.axes);
  if (swept) throw new InputError(`${swept} is swept, so a variant cannot set it.`);
  const reasonIn = (inputs: Cell["inputs"]): string | undefined => forbidden(scenario, inputs, { ...base, ...changes });
  if (grid.cells.every(reasonIn)) throw new InputError(`${reasonIn(grid.cells[0])}.`);
  return changes;
}

/** Plays variants of the rules against the base, run by run on the same luck. */
export async function compare(name: string, options: CompareOptions): Promise<Comparison> {
  const plan = planRun(await findScenario(name), options);
  const { scenario, grid } = plan;
  if (options.variants.length === 0)
    throw new InputError(`Give at least one ${option("variant")}: a ruleset file, or KEY=VALUE.`);
  const parts = options.variants.length + 1;
  if (parts * grid.cells.length > MOST_CELLS) {
    throw new InputError(
      `${parts} rulesets of ${grouped(grid.cells.length)} cells each are more than the limit of ${grouped(MOST_CELLS)} cells.`,
    );
  }
  const asked = options.variants.map((variant) => ({
    name: variant.name,
    changes: blaming(`${option("variant")} ${variant.name}`, () => checkVariant(plan, variant.rules)),
  }));

  return withCrew(scenario, plan, async (crew) => {
    const base = await runPlan(crew, partOf(plan, 0, parts));
    const variants: Variant[] = [];
    for (const { name: label, changes } of asked) {
      const cells = await measureVariant(crew, partOf(plan, variants.length + 1, parts), base.cells, changes);
      variants.push({ name: label, changes, ruleset: nest({ ...flatten(base.ruleset), ...changes }), cells });
      const unused = Object.keys(changes).filter((key) => !(key in scenario.keys));
      if (unused.length > 0)
        base.notes.push(`${scenario.name} does not use ${listed(unused)}, which ${label} changes.`);
      if (cells.length < base.cells.length)
        base.notes.push(`${label} leaves out ${base.cells.length - cells.length} cells that its rules forbid.`);
    }
    return { ...base, variants };
  });
}
