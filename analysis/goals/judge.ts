import { sum } from "simple-statistics";
import { sharedWorkOf } from "../../sim/engine/aim-value.ts";
import { eachPoint, forbidden, sizeOf } from "../../sim/engine/grid.ts";
import { blaming, InputError } from "../../sim/errors.ts";
import { cellsOf, surveyAxes, type SurveyCell, type SurveyGrid } from "../../sim/goals/cells.ts";
import type { Goal, Survey } from "../../sim/goals/goal.ts";
import { groupBy } from "../../sim/group-by.ts";
import { entryOf } from "../../sim/memo.ts";
import { type Message, message } from "../../sim/message.ts";
import type { Rules } from "../../sim/rules/key.ts";
import { pathOf } from "../../sim/source.ts";
import { MOST_CELLS } from "../../sim/values/lists.ts";
import { grouped } from "../../sim/values/numbers.ts";
import { valueOf } from "../result.ts";
import { Z } from "../statistics/intervals.ts";
import { type CellFigure, type Status, statusOf } from "./figure.ts";
import { type Effort, Measurer, type MeasurerOptions, type CellQuestion } from "./measurer.ts";
import { type FigureGrid, rulingOf, type Verdict } from "./verdict.ts";

/** A survey decides nothing, so a cell that cannot be solved needs only enough runs to be drawn. */
const SURVEY_RUNS = 4000;

interface Laid extends SurveyGrid {
  cells: SurveyCell[];
  /** The places of the cells, in groups that share the solver's work. */
  groups?: number[][];
}

const gridOf = ({ scenario, inputs, over, aim, place }: Survey): SurveyGrid => ({
  axes: blaming(place, () => surveyAxes(scenario, inputs, aim)),
  over,
});

function laidOut(survey: Survey): Laid {
  const grid = gridOf(survey);
  const cells: SurveyCell[] = [];
  const cellAt = cellsOf(survey.scenario, grid);
  blaming(survey.place, () => eachPoint(grid.axes, (point) => cells.push(cellAt(point))));
  return { ...grid, cells };
}

function refuseTooMany(goals: Goal[]): number {
  const sizes = goals.map((goal) => sizeOf(gridOf(goal).axes));
  if (sum(sizes) <= MOST_CELLS) return sum(sizes);
  const largest = sizes.indexOf(Math.max(...sizes));
  const parts = Object.entries(gridOf(goals[largest]).axes).flatMap(([name, { length }]) =>
    length > 1 ? `${grouped(length)} of ${name}` : [],
  );
  throw new InputError(
    message`${goals[largest].place}: the goals have ${grouped(sum(sizes))} cases in all, and the limit is ${grouped(MOST_CELLS)}. This one has ${parts.join(" × ")}. Give fewer values.`,
  );
}

function whyForbidden(survey: Survey, { inputs, over }: SurveyCell, rules: Rules): Message | undefined {
  const given = Object.keys(survey.inputs);
  return (
    forbidden(survey.scenario, inputs, rules, given) ??
    (over && forbidden(survey.scenario, over, rules, [...given, ...Object.keys(survey.over ?? {})]))
  );
}

const isRange = ({ value, difference }: CellFigure): boolean => (value.range ?? difference?.range) !== undefined;

/** Holds goals against rulesets. */
export class Judge {
  /** Cells in all the goals. */
  readonly size: number;
  readonly goals: Goal[];
  readonly measurer: Measurer;
  private readonly laid = new Map<Survey, Laid>();

  /** Each goal's `inputs` are all that it ranges over, and it must have a cell under `rules`. */
  constructor(goals: Goal[], rules: Rules, options: MeasurerOptions) {
    this.size = refuseTooMany(goals);
    this.goals = goals;
    this.measurer = new Measurer(options);
    const empty = goals.find((goal) => !this.hasCell(goal, rules));
    if (empty)
      throw new InputError(
        message`${empty.place}: There is nothing to run: ${whyForbidden(empty, this.cellsOf(empty)[0], rules)}.`,
      );
  }

  cellsOf(survey: Survey): SurveyCell[] {
    return this.layout(survey).cells;
  }

  /** Whether every goal has a cell left under these rules. */
  allows(rules: Rules): boolean {
    return this.goals.every((goal) => this.hasCell(goal, rules));
  }

  /** The places of a goal's cells, in groups of which each costs about as much as one cell alone. */
  groupsOf(goal: Goal): number[][] {
    const laid = this.layout(goal);
    const markOf = (index: number): string | number =>
      goal.aim === undefined ? index : sharedWorkOf(goal.scenario, { inputs: laid.cells[index].inputs, rules: {} });
    return (laid.groups ??= [...groupBy(laid.cells.keys(), markOf).values()]);
  }

  /** For the cells at these places, or for all, as far as the rules allow them. */
  questionsOn(survey: Survey, rules: Rules, places: Iterable<number> = this.cellsOf(survey).keys()): CellQuestion[] {
    const cells = this.cellsOf(survey);
    return [...places].flatMap((index) =>
      whyForbidden(survey, cells[index], rules) ? [] : { survey, index, rules, ...cells[index] },
    );
  }

  /** The verdict on each goal, from every cell. */
  async check(rules: Rules, effort: Effort): Promise<Verdict[]> {
    const figures = await this.measureAll(this.goals, rules, effort);
    return this.goals.map((goal, i) => this.verdictOf(goal, figures[i]));
  }

  /** The same verdicts, with the player's plan in each one's worst cell. */
  async explain(verdicts: Verdict[], rules: Rules): Promise<Verdict[]> {
    const worst = await this.measurer.explain(
      this.goals.flatMap((goal, i) => this.questionsOn(goal, rules, [verdicts[i].worst.index])),
      verdicts.map((verdict) => verdict.worst),
    );
    return verdicts.map((verdict, i) => ({ ...verdict, worst: worst[i] }));
  }

  async survey(surveys: Survey[], rules: Rules, effort: Effort): Promise<Record<string, FigureGrid>> {
    const figures = await this.measureAll(surveys, rules, { ...effort, runs: Math.min(effort.runs, SURVEY_RUNS) });
    return Object.fromEntries(surveys.map((survey, i) => [survey.name, this.figureGrid(survey, figures[i])]));
  }

  private layout(survey: Survey): Laid {
    return entryOf(this.laid, survey, () => laidOut(survey));
  }

  private hasCell(goal: Goal, rules: Rules): boolean {
    return this.cellsOf(goal).some((cell) => !whyForbidden(goal, cell, rules));
  }

  private async measureAll(surveys: Survey[], rules: Rules, effort: Effort): Promise<CellFigure[][]> {
    const questions = surveys.map((survey) => this.questionsOn(survey, rules));
    const figures = await this.measurer.measure(questions.flat(), effort);
    return questions.map(({ length }) => figures.splice(0, length));
  }

  private byPlace<T>(survey: Survey, figures: CellFigure[], read: (figure: CellFigure) => T): (T | null)[] {
    const places = this.cellsOf(survey).map((): T | null => null);
    for (const figure of figures) places[figure.index] = read(figure);
    return places;
  }

  private figureGrid(survey: Survey, figures: CellFigure[]): FigureGrid {
    const { axes, over } = this.layout(survey);
    return {
      axes,
      over,
      figures: this.byPlace(survey, figures, ({ value }) => valueOf(value)),
      ...(figures[0]?.difference && {
        differences: this.byPlace(survey, figures, ({ difference }) => valueOf(difference)),
      }),
      inexact: figures.flatMap((figure) => (figure.runs > 0 || isRange(figure) ? figure.index : [])),
    };
  }

  private verdictOf(goal: Goal, figures: CellFigure[]): Verdict {
    const { name, scenario, metric, aim, bounds, holdsIn } = goal;
    const { kind, label } = scenario.metrics[metric];
    const ruling = rulingOf(goal, figures, figures.length);
    const statuses = this.byPlace(goal, figures, (figure) => statusOf(figure, bounds, Z));
    const count = (wanted: Status): number => statuses.filter((status) => status === wanted).length;
    return {
      name,
      scenario: scenario.name,
      file: pathOf(scenario),
      metric,
      kind,
      label,
      aim,
      ...bounds,
      holdsIn,
      met: ruling.status === "met",
      ...ruling,
      cells: figures.length,
      cellsMet: count("met"),
      cellsMissed: count("missed"),
      cellsUndecided: count("undecided"),
      simulated: figures.some(({ runs }) => runs > 0),
      searched: figures.some(isRange),
      grid: { ...this.figureGrid(goal, figures), statuses },
    };
  }
}
