import type { Solved } from "../sim/engine/exact.ts";
import { buildGrid, forbidden } from "../sim/engine/grid.ts";
import type { Trial } from "../sim/engine/trial.ts";
import { blaming, InputError } from "../sim/errors.ts";
import type { Goal } from "../sim/files/goals-file.ts";
import { entryOf } from "../sim/memo.ts";
import type { Rules } from "../sim/rules/key.ts";
import type { Inputs, Scenario } from "../sim/scenario.ts";
import { pathOf } from "../sim/source.ts";
import { MOST_CELLS } from "../sim/values/lists.ts";
import { grouped } from "../sim/values/numbers.ts";
import { UNKNOWN, Z } from "./intervals.ts";
import type { Common } from "./plan.ts";
import { measureOf, type Summary } from "./summary.ts";
import { excessOf, type Reading, statusOf, type Verdict, worstOf } from "./verdict.ts";
import { Crew } from "./workers/crew.ts";
import { sampleTrials, solveTrials } from "./workers/measure.ts";

/** Each doubling is another chance to be fooled, so stopping early takes a 99.9% interval. */
const EARLY_ERRORS = 3.3;

export interface Effort {
  seed: number;
  /** The most runs for a cell. */
  runs: number;
  /** Whether to solve cells even where that is slow. */
  thorough: boolean;
  report?: (share: number) => void;
}

/** Holds goals against rulesets, keeping a crew for each scenario until it is closed. */
export class Judge {
  /** Cells in all the goals. */
  readonly size: number;
  private readonly common: Common;
  private readonly cells: Map<Goal, Inputs[]>;
  private readonly crews = new Map<Scenario, Crew>();
  private readonly baseValues = new Map<Goal, Map<Inputs, number | null>>();

  constructor(goals: Goal[], common: Common) {
    let size = 0;
    this.common = common;
    this.cells = new Map(
      goals.map((goal) => {
        const { cells } = blaming(goal.place, () => buildGrid(goal.scenario, goal.request, common.changes));
        if ((size += cells.length) > MOST_CELLS)
          throw new InputError(
            `${goal.place}: the goals have more than the limit of ${grouped(MOST_CELLS)} cells in all.`,
          );
        return [goal, cells];
      }),
    );
    this.size = size;
  }

  async close(): Promise<void> {
    await Promise.all([...this.crews.values()].map((crew) => crew.close()));
  }

  /** Whether every goal has a cell left under these rules. */
  allows(rules: Rules): boolean {
    return [...this.cells].every(([{ scenario }, cells]) =>
      cells.some((inputs) => !forbidden(scenario, inputs, rules)),
    );
  }

  /** For each ruleset, the verdict on each goal. */
  async verdicts(rulesets: Rules[], effort: Effort): Promise<Verdict[][]> {
    const byGoal: Verdict[][] = [];
    for (const [goal, cells] of this.cells) {
      // Rulesets that differ only in keys which the scenario does not use are measured once.
      const marks = rulesets.map((rules) => JSON.stringify(Object.keys(goal.scenario.keys).map((key) => rules[key])));
      const trials = new Map<string, Trial[]>();
      rulesets.forEach((rules, i) => {
        const against = goal.bounds.withinOfBase === undefined ? undefined : {};
        entryOf(trials, marks[i], () =>
          cells
            .filter((inputs) => !forbidden(goal.scenario, inputs, rules))
            .map((inputs) => ({ inputs, rules, against })),
        );
      });
      const readings = await this.read(goal, [...trials.values()].flat(), {
        ...effort,
        report: (share) => effort.report?.((byGoal.length + share) / this.cells.size),
      });
      byGoal.push(
        marks.map((mark) =>
          verdictOf(
            goal,
            (trials.get(mark) ?? []).flatMap((trial) => readings.get(trial) ?? []),
          ),
        ),
      );
    }
    return rulesets.map((_, i) => byGoal.map((verdicts) => verdicts[i]));
  }

  private crewFor({ scenario }: Goal): Crew {
    return entryOf(this.crews, scenario, () => new Crew(scenario, this.common.workers, this.common.signal));
  }

  private async read(goal: Goal, trials: Trial[], effort: Effort): Promise<Map<Trial, Reading>> {
    const { metric, bounds } = goal;
    const readings =
      effort.thorough || !goal.scenario.slowToSolve
        ? await this.solve(goal, trials, effort)
        : new Map<Trial, Reading>();
    const readingOf = ({ runs, metrics, differences }: Summary, { inputs }: Trial): Reading => ({
      inputs,
      runs,
      value: measureOf(metrics[metric], null),
      difference: differences && measureOf(differences[metric], null),
    });
    const until = (summary: Summary, trial: Trial): boolean => {
      const reading = readingOf(summary, trial);
      return (
        !reading.value.tooFewRuns &&
        !reading.difference?.tooFewRuns &&
        statusOf(reading, bounds, EARLY_ERRORS) !== "undecided"
      );
    };
    const rest = trials.filter((trial) => !readings.has(trial));
    const take = (summary: Summary, i: number): void => void readings.set(rest[i], readingOf(summary, rest[i]));
    await sampleTrials(
      this.crewFor(goal),
      rest,
      { ...effort, dice: this.common.dice, until },
      { take, report: effort.report },
    );
    return readings;
  }

  /** The readings that can be had exactly. */
  private async solve(goal: Goal, trials: Trial[], effort: Effort): Promise<Map<Trial, Reading>> {
    const bases = entryOf(this.baseValues, goal, () => new Map<Inputs, number | null>());
    const newBases = [
      ...new Set(trials.filter(({ inputs, against }) => against && !bases.has(inputs)).map(({ inputs }) => inputs)),
    ];
    const solved = Array.from<Solved>({ length: trials.length + newBases.length });
    const take = (result: Solved, i: number): void => void (solved[i] = result);
    await solveTrials(this.crewFor(goal), [...trials, ...newBases.map((inputs) => ({ inputs, rules: {} }))], false, {
      take,
      report: effort.report,
    });
    newBases.forEach((inputs, i) => bases.set(inputs, solved[trials.length + i].exact[goal.metric] ?? null));

    const readings = new Map<Trial, Reading>();
    trials.forEach((trial, i) => {
      const exact = solved[i].exact[goal.metric] ?? null;
      const base = trial.against && (bases.get(trial.inputs) ?? null);
      if (solved[i].unsolved || (exact !== null && base === null)) return;
      const difference =
        base === undefined ? undefined : measureOf(UNKNOWN, exact === null || base === null ? null : exact - base);
      readings.set(trial, { inputs: trial.inputs, runs: 0, value: measureOf(UNKNOWN, exact), difference });
    });
    return readings;
  }
}

function verdictOf({ name, scenario, metric, bounds }: Goal, readings: Reading[]): Verdict {
  const status = worstOf(readings.map((reading) => statusOf(reading, bounds, Z)));
  const worst = readings
    .filter((reading) => statusOf(reading, bounds, Z) === status)
    .reduce((most, reading) => (excessOf(reading, bounds) > excessOf(most, bounds) ? reading : most));
  const { kind, label } = scenario.metrics[metric];
  const shortfall = Math.max(0, excessOf(worst, bounds));
  return {
    name,
    scenario: scenario.name,
    file: pathOf(scenario),
    metric,
    kind,
    label,
    ...bounds,
    met: status === "met",
    status,
    cells: readings.length,
    worst,
    shortfall,
  };
}
