import { forbidden } from "../../sim/engine/grid.ts";
import { isSearched } from "../../sim/engine/settle.ts";
import type { Trial } from "../../sim/engine/trial.ts";
import { unlessRefused } from "../../sim/errors.ts";
import { entryOf } from "../../sim/memo.ts";
import type { Message } from "../../sim/message.ts";
import { type Rules, rulesFor } from "../../sim/rules/key.ts";
import { changedFrom, defaultsOf } from "../../sim/rules/ruleset.ts";
import { AIM, type Inputs, isKey, type Outline, type Scenario } from "../../sim/scenario.ts";
import { same, type Value } from "../../sim/values/kinds.ts";
import type { Bin, Cell, Perversity } from "../result.ts";
import { measureTrial, type Method } from "../workers/measure-trial.ts";
import { type RunCells, RunIndex } from "./run-index.ts";

/** A cell off the grid gets as many runs as the run gave its own, within these bounds. So does a distribution. */
const [FEWEST_RUNS, MOST_RUNS] = [1000, 20_000];

/** Under changed rules the grid gets the runs that it had, up to this many in all. */
const MOST_GRID_RUNS = 20_000_000;

/** Keeps the cells that were worked out, by all that they depend on. null is a cell that the rules forbid. */
export interface CellStore {
  get(key: string): Cell | null | undefined;
  set(key: string, cell: Cell | null): unknown;
}

interface Setting {
  outline: Outline;
  /** The rule code. A user's program never runs in a page. */
  scenario: Scenario | undefined;
  index: RunIndex;
  store: CellStore;
  /** Changes to the run's rules. */
  changes: Rules;
  /** Whether to solve cells off the grid even where that is slow. */
  thorough: boolean;
  /** The run of which this one is an edit. */
  original?: Cells;
}

/**
 * The cells of one scenario under one ruleset. One that the run lacks is worked out when it is asked for, just as the
 * command would do it with these rules, so a page and a terminal give the same figures.
 */
export class Cells {
  readonly outline: Outline;
  readonly scenario: Scenario | undefined;
  readonly run: RunCells;
  readonly rules: Rules;
  /** The same under the run's own rules, if these are changed. */
  readonly original: Cells | undefined;
  private readonly setting: Setting;
  /** The scenario's keys that are not at their defaults. */
  private readonly used: Rules;
  /** Its keys that are not as in the run. */
  private readonly touched: string[];

  private constructor(setting: Setting) {
    const { outline, scenario, index, changes } = setting;
    [this.setting, this.outline, this.scenario, this.run] = [setting, outline, scenario, index.run];
    this.rules = { ...defaultsOf(outline.keys), ...index.rules, ...changes };
    this.original = Object.keys(changes).length > 0 ? new Cells({ ...setting, changes: {} }) : setting.original;
    const own = rulesFor(outline.keys, this.rules);
    this.used = changedFrom(defaultsOf(outline.keys), own);
    this.touched = Object.keys(changedFrom(index.rules, changes)).filter((key) => key in outline.keys);
  }

  static of(outline: Outline, scenario: Scenario | undefined, run: RunCells, store: CellStore = new Map()): Cells {
    return new Cells({ outline, scenario, index: new RunIndex(run), store, changes: {}, thorough: false });
  }

  with(changed: Partial<Pick<Setting, "changes" | "thorough" | "original">>): Cells {
    return new Cells({ ...this.setting, ...changed });
  }

  /** Another scenario's cells, all of them off the grid. */
  ofOther(scenario: Scenario): Cells {
    const run = { ...this.run, ruleset: {}, axes: {}, cells: [], perverse: [] };
    return new Cells({
      ...this.setting,
      outline: scenario,
      scenario,
      index: new RunIndex(run),
      changes: {},
      original: undefined,
    });
  }

  /** Whether a thorough look would solve cells that a quick one simulates. */
  get canBeThorough(): boolean {
    return this.scenario?.slowToSolve === true && this.setting.index.solved;
  }

  /** The run's own cell, if it has this one and no changed rule bears on it. */
  ran(inputs: Inputs): Cell | undefined {
    return this.touched.every((key) => key in inputs) ? this.setting.index.find(inputs) : undefined;
  }

  trial(inputs: Inputs): Trial {
    const rules = Object.fromEntries(Object.entries(this.used).filter(([key]) => !(key in inputs)));
    const tactic = AIM in inputs ? this.planFound(inputs) : undefined;
    return { inputs, rules, ...(tactic && { tactic }) };
  }

  cell(inputs: Inputs): Cell | undefined {
    const ran = this.ran(inputs);
    if (ran) return ran;
    if (unlessRefused(() => this.forbidden(inputs))) return undefined;
    const before = this.onGrid(inputs);
    if (!before) return unlessRefused(() => this.workOut(inputs, this.offGrid(inputs)));
    const { solved } = this.setting.index;
    const runs = Math.min(before.runs || MOST_RUNS, Math.floor(MOST_GRID_RUNS / Math.max(20, this.run.cells.length)));
    return this.workOut(inputs, {
      solve: solved ? "always" : "never",
      runs,
      simulateToo: before.runs > 0,
    });
  }

  /** A mean's distribution. On the grid its counts are the run's own first runs, played again from the seed. */
  distribution(inputs: Inputs, metric: string): Bin[] {
    const kept = this.ran(inputs)?.distributions;
    if (kept) return kept[metric] ?? [];
    const runs = Math.min(this.onGrid(inputs)?.runs ?? 0, MOST_RUNS);
    const method = { ...this.offGrid(inputs), distributionOf: metric, ...(runs > 0 && { runs, simulateToo: true }) };
    if (this.ran(inputs)?.unsolved) method.solve = "never";
    return unlessRefused(() => this.workOut(inputs, method))?.distributions?.[metric] ?? [];
  }

  /** Off the grid the inputs are a story's choice, and are treated as a preset's would be. */
  forbidden(inputs: Inputs): Message | undefined {
    const { scenario, run } = this;
    const asked = ([name, value]: [string, Value]): boolean =>
      name in run.axes ? run.axes[name].some((other) => same(other, value)) : !isKey(this.outline, name);
    const given = Object.entries(inputs).every(asked) ? Object.keys(run.axes) : [];
    return scenario && forbidden(scenario, inputs, this.rules, given);
  }

  grid(): Cell[] {
    const { cells } = this.run;
    return this.touched.length === 0 ? cells : cells.flatMap(({ inputs }) => this.cell(inputs) ?? []);
  }

  /** The rules that work the wrong way somewhere on the grid. Under changed rules, only a new run could tell. */
  perverse(): Perversity[] {
    return this.touched.length === 0 ? this.run.perverse : [];
  }

  /** The run's searches are not made again, nor the attempt to solve that came before one. */
  private planFound(inputs: Inputs): Inputs | undefined {
    const play = this.ran({ ...inputs, [AIM]: this.run.axes[AIM]?.[0] ?? inputs[AIM] })?.play;
    if (!play || play.optimal) return undefined;
    return play.aim === inputs[AIM] ? play.plan : play.otherPlans?.[String(inputs[AIM])];
  }

  /** The run's cell at these inputs, whatever the rules are now. */
  private onGrid(inputs: Inputs): Cell | undefined {
    return this.setting.index.find(inputs, this.rules);
  }

  private offGrid(inputs: Inputs): Pick<Method, "solve" | "runs"> {
    const { index, thorough } = this.setting;
    const solvedToPlay = AIM in inputs && !(this.scenario && isSearched(this.scenario, inputs));
    // Where even a run is slow, a report must not cost more than its runs did.
    const fewest = this.scenario?.slowToPlay ? 1 : FEWEST_RUNS;
    const patient = solvedToPlay || (this.canBeThorough && (thorough || index.runs === 0));
    return {
      solve: patient ? "always" : "if quick",
      runs: Math.max(fewest, Math.min(index.runs || MOST_RUNS, MOST_RUNS)),
    };
  }

  private workOut(inputs: Inputs, method: Omit<Method, "seed" | "dice">): Cell | undefined {
    const { scenario, run } = this;
    if (!scenario) return undefined;
    const trial = this.trial(inputs);
    const key = JSON.stringify([scenario.name, trial, method]);
    const work = (): Cell | null =>
      measureTrial(scenario, trial, { ...method, seed: run.seed, dice: run.dice }) ?? null;
    return entryOf(this.setting.store, key, work) ?? undefined;
  }
}
