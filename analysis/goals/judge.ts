import { sum } from "simple-statistics";
import { InputError } from "../../sim/errors.ts";
import { type Goal, isSlow, type Survey } from "../../sim/goals/goal.ts";
import { entryOf } from "../../sim/memo.ts";
import { message } from "../../sim/message.ts";
import type { Rules } from "../../sim/rules/key.ts";
import { MOST_CELLS } from "../../sim/values/lists.ts";
import { grouped } from "../../sim/values/numbers.ts";
import { Z } from "../statistics/intervals.ts";
import { type Allowance, searchCases } from "./case-search.ts";
import { Cases } from "./cases.ts";
import { type CellFigure, statusOf } from "./figure.ts";
import { type CellQuestion, type Effort, Measurer, type MeasurerOptions } from "./measurer.ts";
import { figureGrid, verdictOf } from "./verdict-of.ts";
import type { FigureGrid, Verdict } from "./verdict.ts";

/** A survey decides nothing, so a cell that cannot be solved needs only enough runs to be drawn. */
const SURVEY_RUNS = 4000;

const SLOW_SEARCH: Allowance = { cases: 500, solutions: 160, afterMiss: 24 };
const QUICK_SEARCH: Allowance = { cases: 500, solutions: 1200, afterMiss: 300 };

export const allowanceFor = (goal: Goal): Allowance => (isSlow(goal) ? SLOW_SEARCH : QUICK_SEARCH);

function tooMany({ survey, axes }: Cases, problem: string, most: number): InputError {
  const parts = Object.entries(axes).flatMap(([name, { length }]) =>
    length > 1 ? `${grouped(length)} of ${name}` : [],
  );
  return new InputError(
    `${problem}, and the limit is ${grouped(most)}. This one has ${parts.join(" × ")}. Give fewer values.`,
    survey.place,
  );
}

function refuseTooMany(all: Cases[]): void {
  const endless = all.find(({ size }) => size > Number.MAX_SAFE_INTEGER);
  if (endless) throw tooMany(endless, "a goal has too many cases to search", Number.MAX_SAFE_INTEGER);
  const listed = all.filter(({ survey }) => !survey.anywhere).toSorted((a, b) => b.size - a.size);
  const count = sum(listed.map(({ size }) => size));
  if (count > MOST_CELLS) throw tooMany(listed[0], `the goals have ${grouped(count)} cases in all`, MOST_CELLS);
}

/** Holds goals against rulesets. */
export class Judge {
  readonly goals: Goal[];
  readonly measurer: Measurer;
  readonly base: Rules;
  private readonly cases = new Map<Survey, Cases>();

  /** Each goal's `inputs` are all that it ranges over. */
  constructor(goals: Goal[], options: MeasurerOptions) {
    this.goals = goals;
    this.base = options.base;
    this.measurer = new Measurer(options);
    refuseTooMany(goals.map((goal) => this.casesOf(goal)));
  }

  casesOf(survey: Survey): Cases {
    return entryOf(this.cases, survey, () => new Cases(survey));
  }

  /** About how many cases a check tries. */
  sizeOf(goal: Goal): number {
    return Math.min(this.casesOf(goal).size, goal.anywhere ? allowanceFor(goal).cases : Infinity);
  }

  /** About how many solutions a check needs. */
  solutionsOf(goal: Goal): number {
    const cases = this.casesOf(goal);
    return goal.anywhere ? Math.min(cases.size, allowanceFor(goal).solutions) : cases.groups().length;
  }

  /** A cell that the base rules forbid too is no case. */
  questionsOn(cases: Cases, rules: Rules, places: number[]): CellQuestion[] {
    return places.flatMap((index) => {
      const forbidden = cases.whyForbidden(index, rules);
      if (forbidden && cases.whyForbidden(index, this.base)) return [];
      return { survey: cases.survey, index, rules, forbidden, ...cases.at(index) };
    });
  }

  figuresAt(survey: Survey, rules: Rules, places: number[], effort: Effort): Promise<CellFigure[]> {
    return this.measurer.measure(this.questionsOn(this.casesOf(survey), rules, places), effort);
  }

  /** The cases that a search of a goal's ranges tries. */
  search(
    goal: Goal,
    rules: Rules,
    { report, ...effort }: Effort,
    allowance = allowanceFor(goal),
  ): Promise<CellFigure[]> {
    const measure = (places: number[]): Promise<CellFigure[]> => this.figuresAt(goal, rules, places, effort);
    return searchCases({ cases: this.casesOf(goal), bounds: goal.bounds, rules, allowance, measure, report });
  }

  /** The verdict on each goal. A searched one is also held to the places that `suspects` gives, if they break it. */
  async check(rules: Rules, effort: Effort, suspects: (goal: Goal) => number[] = () => []): Promise<Verdict[]> {
    const listed = this.goals.filter((goal) => !goal.anywhere);
    const workOf = (goals: Goal[]): number =>
      sum(goals.map((goal) => this.solutionsOf(goal) * (isSlow(goal) ? 100 : 1)));
    let done = 0;
    const effortOn = (goals: Goal[]): Effort => {
      const [from, work, all] = [done, workOf(goals), workOf(this.goals)];
      done += work;
      return { ...effort, report: (share) => effort.report?.((from + share * work) / all) };
    };
    const figures = new Map<Survey, CellFigure[]>();
    for (const goal of this.goals.filter(({ anywhere }) => anywhere)) {
      const tried = await this.search(goal, rules, effortOn([goal]));
      const untried = [...new Set(suspects(goal))].filter((place) => !tried.some(({ index }) => index === place));
      const more = await this.figuresAt(goal, rules, untried, { ...effort, report: undefined });
      figures.set(goal, [...tried, ...more.filter((figure) => statusOf(figure, goal.bounds, Z) === "missed")]);
    }
    for (const [goal, all] of await this.measureAll(listed, rules, effortOn(listed))) figures.set(goal, all);
    return this.goals.map((goal) => this.verdictOn(goal, rules, figures.get(goal) ?? []));
  }

  /** The verdict from these figures. Unless they are `whole`, the cases that they lack are undecided. */
  verdictOn(goal: Goal, rules: Rules, figures: CellFigure[], whole = true): Verdict {
    const cases = this.casesOf(goal);
    if (figures.length > 0) return verdictOf(goal, cases, figures, whole);
    throw new InputError(message`There is nothing to run: ${cases.whyForbidden(0, rules)}.`, goal.place);
  }

  /** The same verdicts, with the player's plan in each one's worst cell. */
  async explain(verdicts: Verdict[], rules: Rules): Promise<Verdict[]> {
    const worst = await this.measurer.explain(
      this.goals.flatMap((goal, i) => this.questionsOn(this.casesOf(goal), rules, [verdicts[i].worst.index])),
      verdicts.map((verdict) => verdict.worst),
    );
    return verdicts.map((verdict, i) => ({ ...verdict, worst: worst[i] }));
  }

  async survey(surveys: Survey[], rules: Rules, effort: Effort): Promise<Record<string, FigureGrid>> {
    const all = await this.measureAll(surveys, rules, { ...effort, runs: Math.min(effort.runs, SURVEY_RUNS) });
    return Object.fromEntries(
      [...all].map(([survey, figures]) => [survey.name, figureGrid(this.casesOf(survey), figures)]),
    );
  }

  /** Every cell of these surveys at once, so that they share the solver's work. */
  private async measureAll(surveys: Survey[], rules: Rules, effort: Effort): Promise<Map<Survey, CellFigure[]>> {
    const questions = surveys.map((survey) =>
      this.questionsOn(this.casesOf(survey), rules, this.casesOf(survey).places()),
    );
    const figures = await this.measurer.measure(questions.flat(), effort);
    return new Map(surveys.map((survey, i) => [survey, figures.splice(0, questions[i].length)]));
  }
}
