import { type Axes, cellKey, inputsAt, typicalPoint } from "../../sim/engine/grid.ts";
import { rulesIn, type Trial } from "../../sim/engine/trial.ts";
import type { Message } from "../../sim/message.ts";
import type { Keys, Rules, RulesOf } from "../../sim/rules/key.ts";
import { AIM, type Inputs, type Outline, type Scenario } from "../../sim/scenario.ts";
import type { Value } from "../../sim/values/kinds.ts";
import { type Bin, type Cell, type Measure, type Perversity, valueOf } from "../result.ts";
import { Cells, type CellStore } from "./cells.ts";
import type { RunCells } from "./run-index.ts";

const without = (inputs: Inputs, drop: (name: string) => unknown): Inputs =>
  Object.fromEntries(Object.entries(inputs).filter(([name]) => !drop(name)));

/** One cell of a result, from which findings and charts step to others, on the grid or off it. */
export class View {
  readonly point: Inputs;
  private readonly cells: Cells;
  private found: Cell | null | undefined;

  private constructor(cells: Cells, point: Inputs) {
    this.cells = cells;
    this.point = point;
  }

  /** Starts at the typical cell, or at the first if the rules forbid that one. */
  static of(outline: Outline, scenario: Scenario | undefined, run: RunCells, store?: CellStore): View {
    const cells = Cells.of(outline, scenario, run, store);
    const typical = new View(cells, typicalPoint(outline, run.axes, cells.rules));
    return cells.ran(typical.inputs) || run.cells.length === 0 ? typical : typical.toCell(run.cells[0].inputs);
  }

  get outline(): Outline {
    return this.cells.outline;
  }

  /** The rule code, unless it is a user's program. */
  get scenario(): Scenario | undefined {
    return this.cells.scenario;
  }

  get seed(): number {
    return this.cells.run.seed;
  }

  /** This cell with the rules in force, for playing its runs again. */
  get trial(): Trial {
    return this.cells.trial(this.inputs);
  }

  get axes(): Axes {
    return this.cells.run.axes;
  }

  get inputs(): Inputs {
    return inputsAt(this.outline, this.point);
  }

  /** The same cell under the run's own rules, if this view has changed them. */
  get original(): View | undefined {
    return this.cells.original && new View(this.cells.original, this.point);
  }

  /** Moves along axes, or off the grid. A ruleset key may be set too. */
  at(changes: Inputs): View {
    return new View(this.cells, { ...this.point, ...changes });
  }

  /** Moves to the cell of the grid that has these inputs. */
  toCell(inputs: Inputs): View {
    const moved = this.at(without(inputs, (name) => !(name in this.axes)));
    return moved.along("preset").find((view) => cellKey(view.inputs) === cellKey(inputs)) ?? moved;
  }

  /** The same cell under best play. The choices named in `held` keep their values, and the others are free. */
  best(aim: string, held: readonly string[] = []): View {
    const { inputs, outline } = this;
    const point = without(this.point, (name) => outline.inputs[name]?.choice);
    return new View(this.cells, { ...point, ...without(inputs, (name) => !held.includes(name)), [AIM]: aim });
  }

  /** The same cell with a fixed tactic: by default, the plan that best play found here. */
  fixed(plan: Inputs = this.cell?.play?.plan ?? {}): View {
    const { inputs, keys } = this.outline;
    // A plan may hold choices that no fixed tactic makes, such as when to end a round.
    const tactic = without(plan, (name) => !(name in inputs || name in keys));
    return new View(this.cells, { ...without(this.point, (name) => name === AIM), ...tactic });
  }

  withRules(changes: Rules): View {
    return Object.keys(changes).length === 0 ? this : new View(this.cells.with({ changes }), this.point);
  }

  /** A view that solves even slow cells off the grid, unless the run's own cell was too big, as they then would be. */
  thorough(): View | undefined {
    return this.cells.canBeThorough && !this.cells.ran(this.inputs)?.unsolved
      ? new View(this.cells.with({ thorough: true }), this.point)
      : undefined;
  }

  /** The same view, with that of the run which it is an edit of as its `original`. */
  beside(original: View): View {
    return new View(this.cells.with({ original: original.cells }), this.point);
  }

  /** A cell of another scenario, under the same rules. */
  into(scenario: Scenario, inputs: Inputs): View {
    const rules = Object.fromEntries(Object.keys(scenario.keys).map((key) => [key, this.rule(key)]));
    return new View(this.cells.ofOther(scenario), { ...inputs, ...rules });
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
    return this.point[name] ?? this.inputs[name] ?? this.cells.rules[name];
  }

  /** The rules of this cell, as the rule functions take them. The scenario must have these keys. */
  rulesInForce<K extends Keys>(_keys: K): RulesOf<K> {
    const { inputs, rules } = this.trial;
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- every value was read by its own key's kind
    return rulesIn(this.outline, inputs, rules) as RulesOf<K>;
  }

  number(name: string): number {
    return Number(this.rule(name));
  }

  get cell(): Cell | undefined {
    if (this.found === undefined) this.found = this.cells.cell(this.inputs) ?? null;
    return this.found ?? undefined;
  }

  /** Why the rules forbid this cell, if they do and their code is at hand. */
  get forbidden(): Message | undefined {
    return this.cells.forbidden(this.inputs);
  }

  /** Whether the figures come from a simulation made for the report, rather than from the run or the solver. */
  get sketched(): boolean {
    const { cell } = this;
    return cell !== undefined && cell.dropped === undefined && !this.cells.ran(this.inputs);
  }

  measure(metric: string): Measure | undefined {
    return this.cell?.metrics[metric];
  }

  /** The best figure for a metric, or NaN. */
  value(metric: string): number {
    return valueOf(this.measure(metric)) ?? NaN;
  }

  distribution(metric: string): Bin[] {
    return this.cells.distribution(this.inputs, metric);
  }

  /** Every cell of the grid, under the rules in view. */
  grid(): Cell[] {
    return this.cells.grid();
  }

  /** How many cells the run has, without working any out under changed rules. */
  get gridSize(): number {
    return this.cells.run.cells.length;
  }

  perverse(): Perversity[] {
    return this.cells.perverse();
  }
}
