import type { Goal } from "../../sim/goals/goal.ts";
import { pathOf } from "../../sim/source.ts";
import { valueOf } from "../result.ts";
import { Z } from "../statistics/intervals.ts";
import type { Cases } from "./cases.ts";
import { type CellFigure, type Status, statusOf } from "./figure.ts";
import { type FigureGrid, rulingOf, type Verdict } from "./verdict.ts";

const isRange = ({ value, difference }: CellFigure): boolean => (value.range ?? difference?.range) !== undefined;

/** One entry for each cell of the grid, or if it is `sparse` for each figure. */
function byPlace<T>(
  cases: Cases,
  figures: CellFigure[],
  sparse: boolean,
  read: (figure: CellFigure) => T,
): (T | null)[] {
  if (sparse) return figures.map(read);
  const places = cases.places().map((): T | null => null);
  for (const figure of figures) places[figure.index] = read(figure);
  return places;
}

export function figureGrid(cases: Cases, figures: CellFigure[], sparse = false): FigureGrid {
  return {
    axes: cases.axes,
    over: cases.survey.over,
    ...(sparse && { places: figures.map(({ index }) => index) }),
    figures: byPlace(cases, figures, sparse, ({ value }) => valueOf(value)),
    ...(figures.some(({ difference }) => difference) && {
      differences: byPlace(cases, figures, sparse, ({ difference }) => valueOf(difference)),
    }),
    inexact: figures.flatMap((figure) => (figure.runs > 0 || isRange(figure) ? figure.index : [])),
  };
}

/** Figures that are not `whole` are only some of those that the goal is judged by. */
export function verdictOf(goal: Goal, cases: Cases, figures: CellFigure[], whole: boolean): Verdict {
  const { name, scenario, metric, aim, bounds, holdsIn, anywhere } = goal;
  const { kind, label } = scenario.metrics[metric];
  const sparse = anywhere !== undefined || !whole;
  const ruling = rulingOf(goal, figures, whole ? figures.length : cases.size);
  const statuses = byPlace(cases, figures, sparse, (figure) => statusOf(figure, bounds, Z));
  const count = (wanted: Status): number => statuses.filter((status) => status === wanted).length;
  const forbidden = figures.filter((figure) => figure.forbidden);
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
    anywhere,
    met: ruling.status === "met",
    ...ruling,
    cells: figures.length,
    ...(sparse && figures.length < cases.size && { cellsInRange: cases.size }),
    cellsMet: count("met"),
    cellsMissed: count("missed"),
    cellsUndecided: count("undecided"),
    simulated: figures.some(({ runs }) => runs > 0),
    searched: figures.some(isRange),
    ...(forbidden.length > 0 && { forbidden: { cells: forbidden.length, example: forbidden[0] } }),
    grid: { ...figureGrid(cases, figures, sparse), statuses },
  };
}
