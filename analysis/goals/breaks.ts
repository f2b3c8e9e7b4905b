// Where a goal that is met stops holding.
import { InputError, unlessRefused } from "../../sim/errors.ts";
import { cellsOf, pointAt } from "../../sim/goals/cells.ts";
import { beyond } from "../../sim/goals/edges.ts";
import { type Goal, isSlow, kindIn } from "../../sim/goals/goal.ts";
import type { Rules } from "../../sim/rules/key.ts";
import type { Inputs } from "../../sim/scenario.ts";
import type { Value } from "../../sim/values/kinds.ts";
import { Z } from "../statistics/intervals.ts";
import { type Allowance, searchCases } from "./case-search.ts";
import { Cases } from "./cases.ts";
import { type CellFigure, excessOf, isUnknown, statusOf } from "./figure.ts";
import type { Judge } from "./judge.ts";
import type { Effort } from "./measurer.ts";
import type { Break, Edge, Verdict } from "./verdict.ts";

/** For all the values past an edge, and then for each one that a bisection asks about. */
const SOLUTIONS = { slow: { past: 16, at: 6 }, quick: { past: 120, at: 40 } };

export interface Pushing {
  judge: Judge;
  rules: Rules;
  effort: Effort;
  /** The assumed keys that the user has set in place of a list. */
  assumed: string[];
}

interface Push {
  goal: Goal;
  verdict: Verdict;
  edge: Edge;
  /** The values past the edge, the nearest first. */
  values: Value[];
}

/** A case that breaks a goal, with its value on each axis. */
interface Broken {
  figure: CellFigure;
  point: Inputs;
}

const isPushed = ({ met, holdsIn, atLeast, atMost }: Verdict): boolean =>
  met && holdsIn === "every" && (atLeast ?? atMost) !== undefined;

function pushesOf(goal: Goal, verdict: Verdict, assumed: string[]): Push[] {
  const worst = pointAt(verdict.grid.axes, verdict.worst.index);
  const cellAt = cellsOf(goal.scenario, verdict.grid);
  // A formula may take another input, such as one less than this, past what that allows.
  const hasCell = (point: Inputs): boolean => unlessRefused(() => cellAt(point)) !== undefined;
  return Object.entries(goal.inputs).flatMap(([name, own]) => {
    const kind = kindIn(goal.scenario, name);
    if (!kind || (own.length === 1 && !assumed.includes(name))) return [];
    return beyond(kind, own).flatMap(({ direction, end, values: all }) => {
      const values = all.filter((value) => hasCell({ ...worst, [name]: value }));
      const edge = { name, direction, end, limit: values[values.length - 1] };
      return values.length > 0 ? { goal, verdict, edge, values } : [];
    });
  });
}

/** A short search of a goal with these values in place of one name's. It gives the nearest that it finds to break it. */
async function searchAt(
  { goal, edge: { name } }: Push,
  values: Value[],
  start: Inputs,
  solutions: number,
  { judge, rules, effort }: Pushing,
): Promise<{ broken?: Broken; tooLarge: boolean }> {
  const { [name]: _searched, ...anywhere } = goal.anywhere ?? {};
  const cases = new Cases({ ...goal, inputs: { ...goal.inputs, [name]: values }, anywhere });
  const allowance: Allowance = { cases: 0, solutions, afterMiss: 0 };
  const measure = (places: number[]): Promise<CellFigure[]> =>
    judge.measurer.measure(judge.questionsOn(cases, rules, places), { ...effort, haste: true });
  const { bounds } = goal;
  const figures = await searchCases({ cases, bounds, rules, allowance, measure, start });
  const stepOf = ({ point }: Broken): number => values.indexOf(point[name]);
  const [broken] = figures
    .filter((figure) => statusOf(figure, bounds, Z) === "missed")
    .map((figure) => ({ figure, point: pointAt(cases.axes, figure.index) }))
    .toSorted((a, b) => stepOf(a) - stepOf(b) || excessOf(b.figure, bounds) - excessOf(a.figure, bounds));
  return { broken, tooLarge: figures.some(isUnknown) };
}

async function breakPast(push: Push, pushing: Pushing): Promise<Break | "unbroken" | "leftOut"> {
  const { goal, verdict, edge, values } = push;
  // What could not be solved within the goal's own ranges will not be quick past them.
  if (verdict.simulated || verdict.searched) return "leftOut";
  const solutions = SOLUTIONS[isSlow(goal) ? "slow" : "quick"];
  const start = { ...pointAt(verdict.grid.axes, verdict.worst.index), [edge.name]: edge.limit };
  let { broken, tooLarge } = await searchAt(push, values, start, solutions.past, pushing);
  if (!broken) return tooLarge ? "leftOut" : "unbroken";
  for (let [held, broke] = [-1, values.indexOf(broken.point[edge.name])]; broke - held > 1;) {
    const middle = Math.floor((held + broke) / 2);
    const found = await searchAt(push, [values[middle]], broken.point, solutions.at, pushing);
    if (found.broken) [broken, broke] = [found.broken, middle];
    else held = middle;
  }
  const { inputs, value, forbidden } = broken.figure;
  return { ...edge, at: broken.point[edge.name], inputs, value, ...(forbidden && { forbidden }) };
}

/** The same verdicts, of which each that must hold everywhere, and does, has been pushed past its edges. */
export async function withBreaks(verdicts: Verdict[], pushing: Pushing): Promise<Verdict[]> {
  const { judge, assumed, effort } = pushing;
  const pushes = verdicts.flatMap((verdict, i) =>
    isPushed(verdict) ? pushesOf(judge.goals[i], verdict, assumed) : [],
  );
  const found = new Map(
    verdicts
      .filter(isPushed)
      .map((verdict): [Verdict, Required<Pick<Verdict, "breaks" | "unbroken" | "leftOut">>] => [
        verdict,
        { breaks: [], unbroken: [], leftOut: [] },
      ]),
  );
  for (const [i, push] of pushes.entries()) {
    effort.report?.(i / pushes.length);
    const outcome = await breakPast(push, { ...pushing, effort: { ...effort, report: undefined } }).catch(
      // A formula need only make sense within the goal's own ranges.
      (error: unknown) => (error instanceof InputError ? ("leftOut" as const) : Promise.reject(error)),
    );
    const lists = found.get(push.verdict);
    if (typeof outcome === "string") lists?.[outcome].push(push.edge);
    else lists?.breaks.push(outcome);
  }
  return verdicts.map((verdict) => ({ ...verdict, ...found.get(verdict) }));
}
