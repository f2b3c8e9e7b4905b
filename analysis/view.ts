import { type Axes, cellKey, inputsAt, typicalPoint } from "../sim/engine/grid.ts";
import { entryOf } from "../sim/memo.ts";
import type { Rules } from "../sim/rules/key.ts";
import { flatten } from "../sim/rules/ruleset.ts";
import type { Inputs, Outline, Scenario } from "../sim/scenario.ts";
import { same, type Value } from "../sim/values/kinds.ts";
import { perverseAlong } from "./perverse.ts";
import { quickLook, replay } from "./quick-look.ts";
import { type Bin, type Cell, type Measure, type Perversity, type Result, valueOf } from "./result.ts";
import { cellOf } from "./summary.ts";

/** The most runs played again to draw a distribution. */
const MOST_REPLAYED = 20_000;

type Run = Pick<Result, "cells" | "axes" | "ruleset" | "seed" | "dice" | "perverse">;

interface Source {
  outline: Outline;
  /** The rule code, for a built-in scenario. A user's never runs in a page. */
  scenario: Scenario | undefined;
  run: Run;
  rules: Rules;
  cells: Map<string, Cell>;
}

/** Rule changes tried in the page, and the cells worked out under them. */
interface WhatIf {
  changes: Rules;
  computed: Map<string, Cell | null>;
  /** The perverse rules in view from each point. */
  perverse?: Map<string, Perversity[]>;
  original?: WhatIf;
}

/**
 * One cell of a result, from which findings and charts step to others. A cell that the run lacks, or one under changed
 * rules, is worked out when it is looked at, so a change of rules costs only the cells in view.
 */
export class View {
  readonly point: Inputs;
  private readonly source: Source;
  private readonly whatIf: WhatIf;
  private found: Cell | null | undefined;

  private constructor(source: Source, point: Inputs, whatIf: WhatIf) {
    this.source = source;
    this.point = point;
    this.whatIf = whatIf;
  }

  /** Starts at the typical cell, or at the first if the rules forbid that one. */
  static of(outline: Outline, scenario: Scenario | undefined, run: Run): View {
    const source = {
      outline,
      scenario,
      run,
      rules: flatten(run.ruleset),
      cells: new Map(run.cells.map((cell) => [cellKey(cell.inputs), cell])),
    };
    const typical = new View(source, typicalPoint(outline, run.axes, source.rules), {
      changes: {},
      computed: new Map(),
    });
    return source.cells.has(cellKey(typical.inputs)) || run.cells.length === 0
      ? typical
      : typical.toCell(run.cells[0].inputs);
  }

  get outline(): Outline {
    return this.source.outline;
  }

  get axes(): Axes {
    return this.source.run.axes;
  }

  get inputs(): Inputs {
    return inputsAt(this.outline, this.point);
  }

  /** The same cell under the run's own rules, if this view has changed them. */
  get original(): View | undefined {
    return this.whatIf.original && new View(this.source, this.point, this.whatIf.original);
  }

  /** Moves along axes, or off the grid. A dotted name sets a ruleset key. */
  at(changes: Inputs): View {
    return new View(this.source, { ...this.point, ...changes }, this.whatIf);
  }

  /** Moves to the cell of the grid that has these inputs. */
  toCell(inputs: Inputs): View {
    const moved = this.at(Object.fromEntries(Object.entries(inputs).filter(([name]) => name in this.axes)));
    return moved.along("preset").find((view) => cellKey(view.inputs) === cellKey(inputs)) ?? moved;
  }

  withRules(changes: Rules): View {
    if (Object.keys(changes).length === 0) return this;
    return new View(this.source, this.point, { changes, computed: new Map(), original: this.whatIf });
  }

  /** A cell of another scenario, under the same rules. */
  into(scenario: Scenario, inputs: Inputs): View {
    const rules = Object.fromEntries(Object.keys(scenario.keys).map((key) => [key, this.rule(key)]));
    return View.of(scenario, scenario, { ...this.source.run, ruleset: {}, axes: {}, cells: [], perverse: [] }).at({
      ...inputs,
      ...rules,
    });
  }

  /** The values along an axis, numbers in rising order. */
  values(axis: string): Value[] {
    const values = this.axes[axis] ?? [];
    return [
      ...values.filter((value) => typeof value === "number").toSorted((a, b) => a - b),
      ...values.filter((value) => typeof value !== "number"),
    ];
  }

  along(axis: string): View[] {
    return this.values(axis).map((value) => this.at({ [axis]: value }));
  }

  /** An input of this cell, or a ruleset key in force in it. */
  rule(name: string): Value {
    return this.point[name] ?? this.inputs[name] ?? this.whatIf.changes[name] ?? this.source.rules[name];
  }

  number(name: string): number {
    return Number(this.rule(name));
  }

  get cell(): Cell | undefined {
    if (this.found === undefined) this.found = this.ran ?? this.compute(false);
    return this.found ?? undefined;
  }

  /** Whether the figures come from a short simulation made for the page, rather than from the run or the solver. */
  get sketched(): boolean {
    return !this.ran && (this.cell?.runs ?? 0) > 0;
  }

  measure(metric: string): Measure | undefined {
    return this.cell?.metrics[metric];
  }

  /** The best figure for a metric, or NaN. */
  value(metric: string): number {
    return valueOf(this.measure(metric)) ?? NaN;
  }

  /** A mean's distribution. Its counts are the run's own first runs, played again from the seed. */
  distribution(metric: string): Bin[] {
    const { scenario, run, rules } = this.source;
    const { ran } = this;
    if (ran?.distributions || !scenario) return ran?.distributions?.[metric] ?? [];
    const quick = this.compute(true)?.distributions?.[metric] ?? [];
    if (!ran?.runs) return quick;
    const summary = replay(scenario, { inputs: ran.inputs, rules }, run, Math.min(ran.runs, MOST_REPLAYED), true);
    const solved = quick.filter(({ exact }) => exact !== null);
    const spreads =
      solved.length > 0
        ? { [metric]: { values: solved.map(({ value }) => value), weights: solved.map(({ exact }) => exact ?? 0) } }
        : {};
    return cellOf(scenario, ran.inputs, summary, { exact: {}, spreads }, true).distributions?.[metric] ?? [];
  }

  /** The run's perverse rules. Under changed rules: those along the rows through this cell and the run's examples. */
  perverse(): Perversity[] {
    const { scenario, run, rules } = this.source;
    if (!this.original || !scenario) return run.perverse;
    return entryOf((this.whatIf.perverse ??= new Map()), cellKey(this.point), () => {
      const rows = [
        ...Object.keys(scenario.inputs).flatMap((input) =>
          scenario.inputs[input].ought ? this.along(input).slice(0, 20) : [],
        ),
        ...run.perverse.flatMap(({ input, example }) =>
          example.path.map(({ at }) => this.toCell({ ...example.inputs, [input]: at })),
        ),
      ];
      const inView = { ...run, cells: [...new Set(rows.flatMap(({ cell }) => cell ?? []))] };
      return Object.keys(scenario.inputs).flatMap((input) =>
        perverseAlong(input, scenario, inView, { ...rules, ...this.whatIf.changes }),
      );
    });
  }

  /** The run's own cell, if it has this one. */
  private get ran(): Cell | undefined {
    if (this.whatIf.original) return undefined;
    const { cells, rules } = this.source;
    const inputs = Object.entries(this.inputs).filter(
      ([name, value]) => name in this.axes || !name.includes(".") || !same(value, rules[name]),
    );
    return inputs.every(([name]) => name in this.axes || !name.includes("."))
      ? cells.get(cellKey(Object.fromEntries(inputs)))
      : undefined;
  }

  private compute(distributions: boolean): Cell | null {
    const { scenario, run, rules } = this.source;
    const { inputs } = this;
    if (!scenario) return null;
    return entryOf(this.whatIf.computed, `${distributions}${JSON.stringify(inputs)}`, () => {
      const used = Object.keys(scenario.keys).flatMap((key) =>
        key in rules ? [[key, this.whatIf.changes[key] ?? rules[key]] as const] : [],
      );
      return quickLook(scenario, { inputs, rules: Object.fromEntries(used) }, run.seed, distributions) ?? null;
    });
  }
}
