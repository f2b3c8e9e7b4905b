import type { Solved } from "../../sim/engine/exact.ts";
import type { DiceMode } from "../../sim/engine/sampling-dice.ts";
import type { Trial } from "../../sim/engine/trial.ts";
import type { SurveyCell } from "../../sim/goals/cells.ts";
import type { Bounds, Survey } from "../../sim/goals/goal.ts";
import { groupBy } from "../../sim/group-by.ts";
import type { Message } from "../../sim/message.ts";
import type { Rules } from "../../sim/rules/key.ts";
import type { Scenario } from "../../sim/scenario.ts";
import type { Measure } from "../result.ts";
import { UNKNOWN } from "../statistics/intervals.ts";
import { measureIn, measureOf, type Summary } from "../statistics/summary.ts";
import { FIRST_LOOK, sampleTrials } from "../workers/measure.ts";
import type { Workers } from "../workers/threads.ts";
import { bounded, type CellFigure, minus, needsRuns, NO_DIFFERENCE } from "./figure.ts";
import { type SolutionSlot, Solutions } from "./solutions.ts";

/** Each doubling is another chance to be fooled, so stopping early takes a 99.9% interval. */
const EARLY_ERRORS = 3.3;
/** Nothing checks a screening again, so noise must all but never decide one. */
export const REJECTING_ERRORS = 5;

/** One cell of a survey or a goal, under one ruleset. */
export interface CellQuestion extends SurveyCell {
  survey: Survey & { bounds?: Bounds };
  index: number;
  rules: Rules;
  /** Why these rules forbid the cell, if they do. */
  forbidden?: Message;
}

export interface Effort {
  seed: number;
  /** The most runs for a cell. */
  runs: number;
  /** Simulates without trying to solve, which is quicker where a cell is far from its bounds. */
  screening?: true;
  /** Leaves unknown what is not quick to solve. */
  haste?: true;
  report?: (share: number) => void;
}

export interface MeasurerOptions {
  /** The rules that `withinOfBase` measures from. */
  base: Rules;
  dice: DiceMode;
  workersFor: (scenario: Scenario) => Workers;
  /** What other goals have had solved. */
  solutions?: Solutions;
}

/** The metric at one set of inputs: under the rules, under the base, and in runs where either is not solved. */
interface Side {
  own: SolutionSlot;
  base?: SolutionSlot;
  summary?: Summary;
}

const lacks = ({ solved }: SolutionSlot, metric: string): boolean =>
  // A metric that no run counts for has no value either, but simulating would not give it one.
  !solved || (solved.unsolved !== undefined && typeof solved.exact[metric] !== "number");

const isUnsolved = ({ own, base }: Side, metric: string): boolean =>
  lacks(own, metric) || (base !== undefined && lacks(base, metric));

function measuresOf(
  { scenario, metric }: Survey,
  { own, base, summary }: Side,
): Pick<CellFigure, "value" | "difference"> {
  const found = measureIn(metric, own.solved, summary);
  const value = bounded(scenario, metric, found, own.solved?.play ?? summary?.play);
  if (!base) return { value };
  // Two rulesets that play alike never differ, however little is known of either.
  if (base === own) return { value, difference: NO_DIFFERENCE };
  const paired = summary?.differences && measureOf(summary.differences[metric], null);
  const before = paired && lacks(base, metric) ? minus(found, paired) : measureIn(metric, base.solved);
  return { value, difference: minus(value, bounded(scenario, metric, before, base.solved?.play), paired) };
}

function figureOf({ survey, index, inputs, forbidden }: CellQuestion, [side, other]: Side[]): CellFigure {
  if (forbidden) return { index, inputs, runs: 0, value: { ...UNKNOWN, exact: null }, forbidden };
  const own = measuresOf(survey, side);
  const runs = Math.max(side.summary?.runs ?? 0, other?.summary?.runs ?? 0);
  const figure: CellFigure = { index, inputs, runs, ...own };
  if (other) {
    const { value, difference } = measuresOf(survey, other);
    const less = (a: Measure, b: Measure): Measure => (other.own === side.own ? NO_DIFFERENCE : minus(a, b));
    figure.value = less(own.value, value);
    if (own.difference && difference) figure.difference = less(own.difference, difference);
  }
  return side.summary?.play ? told(figure, side.own.solved, side.summary) : figure;
}

function told(figure: CellFigure, solved: Solved | undefined, summary?: Summary): CellFigure {
  const names = Object.keys(summary?.metrics ?? solved?.exact ?? {});
  const metrics = names.map((name) => [name, measureIn(name, solved, summary)]);
  return { ...figure, play: solved?.play ?? summary?.play, metrics: Object.fromEntries(metrics) };
}

/** Works out figures: exactly where that can be done, and else by simulation. Nothing is solved twice. */
export class Measurer {
  private readonly options: MeasurerOptions;
  private readonly solutions: Solutions;

  constructor(options: MeasurerOptions) {
    this.options = options;
    this.solutions = options.solutions ?? new Solutions();
  }

  /** How many slow solutions there have been. It stands for time, on which no result may depend. */
  get work(): number {
    return this.solutions.work;
  }

  /** Questions that are asked together share the solver's work. */
  async measure(questions: CellQuestion[], effort: Effort): Promise<CellFigure[]> {
    const sides = questions.map(({ survey, inputs, over, rules, forbidden }) =>
      (forbidden ? [] : over ? [inputs, over] : [inputs]).map((at): Side => {
        const detail = survey.metric === survey.aim ? "aim" : "values";
        const slotUnder = (under: Rules): SolutionSlot => this.solutions.slotFor(survey.scenario, detail, at, under);
        const own = slotUnder(rules);
        return survey.bounds?.withinOfBase === undefined ? { own } : { own, base: slotUnder(this.options.base) };
      }),
    );
    const slots = sides.flat().flatMap(({ own, base }) => (base ? [own, base] : own));
    const done = effort.screening ? 0 : await this.solutions.solve(slots, this.options.workersFor, effort);
    const open = questions.flatMap((question, i) =>
      !effort.haste && sides[i].some((side) => isUnsolved(side, question.survey.metric))
        ? { question, sides: sides[i] }
        : [],
    );
    const bySurvey = [...groupBy(open, ({ question }) => question.survey).values()];
    for (const [i, some] of bySurvey.entries()) {
      const report = (share: number): void => effort.report?.(done + ((1 - done) * (i + share)) / bySurvey.length);
      await this.sample(some, { ...effort, report });
    }
    return questions.map((question, i) => figureOf(question, sides[i]));
  }

  /** The same figures with the player's plan and its other metrics, which cost far more than the aim's value. */
  async explain(questions: CellQuestion[], figures: CellFigure[]): Promise<CellFigure[]> {
    const slots = questions.map(({ survey: { scenario, aim }, inputs, rules, forbidden }, i) =>
      aim === undefined || forbidden || figures[i].play
        ? undefined
        : this.solutions.slotFor(scenario, "values", inputs, rules),
    );
    await this.solutions.solve(
      slots.filter((slot) => slot !== undefined),
      this.options.workersFor,
    );
    return figures.map((figure, i) => (slots[i] ? told(figure, slots[i].solved) : figure));
  }

  /** Adds runs to the cells of one survey until each is decided. */
  private async sample(all: { question: CellQuestion; sides: Side[] }[], effort: Effort): Promise<void> {
    const { scenario, metric, over, bounds } = all[0].question.survey;
    const errors = effort.screening ? REJECTING_ERRORS : EARLY_ERRORS;
    const isOpen = ({ question, sides }: (typeof all)[number]): boolean =>
      !bounds || needsRuns(figureOf(question, sides), bounds, errors);
    // The two cells of an `over` are decided together, so they start afresh with more runs until they are.
    let runs = over && bounds ? Math.min(FIRST_LOOK, effort.runs) : effort.runs;
    for (let open = all; open.length > 0; runs = Math.min(8 * runs, effort.runs)) {
      const played = new Map<Trial, { cell: (typeof all)[number]; side: Side }>(
        open.flatMap((cell) =>
          cell.sides
            .filter((side) => isUnsolved(side, metric))
            .map((side) => {
              const against = side.base === side.own ? undefined : side.base?.trial.rules;
              return [
                { ...side.own.trial, against },
                { cell, side },
              ] as const;
            }),
        ),
      );
      const until = (summary: Summary, trial: Trial): boolean => {
        const { cell } = played.get(trial) ?? {};
        return cell !== undefined && !isOpen({ ...cell, sides: [{ ...cell.sides[0], summary }] });
      };
      const sides = [...played.values()].map(({ side }) => side);
      await sampleTrials(
        this.options.workersFor(scenario),
        [...played.keys()],
        { seed: effort.seed, runs, dice: this.options.dice, until: bounds && !over ? until : undefined },
        { take: (summary, i) => void (sides[i].summary = summary), report: effort.report },
      );
      open = runs < effort.runs ? open.filter(isOpen) : [];
    }
  }
}
