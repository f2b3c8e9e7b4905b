import { LEAST_CHANCE, ordered, type Histogram, type OddsTable } from "../dice/histogram.ts";
import { InputError, TooBigToSolve } from "../errors.ts";
import type { Metric } from "../metric.ts";
import { USUAL } from "../rules/formula-key.ts";
import { type Inputs, metricsFor, type Scenario } from "../scenario.ts";
import { isProgram, isUsersOwn } from "../source.ts";
import { type Counters, countersFor } from "./counters.ts";
import { type Dispersion, dispersionOfOdds } from "./dispersion.ts";
import { FactOdds } from "./fact-odds.ts";
import type { Weighed } from "./metric-values.ts";
import { isCertain } from "./possible/certain.ts";
import { samplerFor } from "./sampler.ts";
import { type SettledCell, settle, type Play } from "./settle.ts";
import type { Solution } from "./solver/flow.ts";
import { solve, USUAL_LIMITS, usualQuestion } from "./solver/solve.ts";
import { playing, settingsOf, type Trial } from "./trial.ts";

/** A user's rule may hide a jackpot. Past this chance, not even the largest whole number would move a mean. */
const LEAST_CHANCE_OF_JACKPOT = 1e-30;
/** Where values grow along unlikely paths, the solver follows those further and further. */
const DEEPER = [LEAST_CHANCE_OF_JACKPOT, 1e-60, 1e-140, 1e-280];

export interface Solved {
  exact: Record<string, number | null>;
  /** The odds of each value of each mean, where asked for and within reach. */
  histograms: Record<string, Histogram>;
  dispersions?: Record<string, Dispersion | undefined>;
  dropped?: number;
  /** The chances that are exactly 0 or 1. Any other that reads so may hide a rare event. */
  certain?: string[];
  /** Those that read so, and that the solver's own paths neither prove nor refute. */
  doubtful?: string[];
  /** Why there are no exact values, or none for some metrics. */
  unsolved?: string;
  play?: Play;
}

/** Every metric's value, their distributions too, or that of just one. A counter's takes several times the work of its mean. */
export type Detail = "values" | "distributions" | { of: string };

interface ExactValue {
  value: number | null;
  /** The chance of a run that counts. */
  weight: number;
  /** Whether what was dropped is too little to move the value. */
  sure: boolean;
}

/**
 * A few runs show a user's rule that never ends far sooner than the solver does. One that uses luck or memory of its own
 * would get exact values that are simply wrong.
 */
function tryOut(scenario: Scenario, { inputs, rules }: Trial): void {
  const piece = { trial: { inputs, rules, against: isProgram(scenario) ? rules : undefined }, from: 0, to: 64 };
  const { tally } = samplerFor(scenario, "tables")(piece, 0);
  playing(scenario, inputs, () => {
    if (tally.some((parts) => parts.length > 1)) {
      throw new Error(
        "the same dice gave two different results. A rule may use no Math.random, and may change nothing outside its run",
      );
    }
  });
}

/** Only a counter's mean is known, so its metric can leave out no run but all of them, where nothing is ever counted. */
function weighCounter(metric: Metric, { totals, largestGains }: Solution<FactOdds>, place: number): Weighed {
  const leftOut = totals[place] === 0 && metric.of?.(0, NaN) === null;
  const { parts = 1 } = metric;
  return { sum: totals[place] / parts, weight: leftOut ? 0 : 1, largest: largestGains[place] / parts };
}

/** The odds of the fact that a metric reads, unless that is a counter of which only the mean is known. */
function oddsIn(
  { ends, lastCounts }: Solution<FactOdds>,
  { counter }: Metric,
  counters: Counters,
): FactOdds | undefined {
  return counter === undefined ? ends : lastCounts?.[counters.atEnd.indexOf(counters.placeOf(counter))];
}

function exactValue(scenario: Scenario, metric: Metric, solution: Solution<FactOdds>): ExactValue {
  const counters = countersFor(scenario);
  const { sum, weight, largest } =
    oddsIn(solution, metric, counters)?.weigh(metric) ??
    weighCounter(metric, solution, counters.placeOf(metric.counter ?? ""));
  if (weight === 0) return { value: null, weight, sure: true };
  const value = sum / weight;
  // The dropped paths are taken to be worth as much as the largest kept. In a user's rule they may go on growing.
  const doubt = (solution.dropped * (Math.max(1, largest) + Math.abs(value))) / weight;
  const sure = doubt <= (isUsersOwn(scenario) ? 1e-12 : 1e-10) * Math.max(1, Math.abs(value));
  // The last digits are rounding dust, which would turn a cost of 10 into 9.999999999999998.
  return { value: Number(value.toPrecision(12)), weight, sure };
}

/** Whether every path that the solver followed gives a chance this value. A sum may be 1 only by rounding. */
const alwaysGave = (metric: Metric, odds: FactOdds | undefined, value: number): boolean =>
  !odds || odds.moments(metric).every(({ part }) => part.values.every((each) => each === value));

/** The exact value of each metric in a cell whose choices are settled. */
export function solveSettled(
  scenario: Scenario,
  inputs: Inputs,
  { rule, settings, play }: SettledCell,
  detail: Detail = "values",
  mostWork = USUAL_LIMITS.mostWork,
): Solved {
  const unsolved = scenario.tooBigToSolve?.(settings);
  if (unsolved) return { exact: {}, histograms: {}, unsolved, play: play?.() };
  const metrics = metricsFor(scenario, inputs);
  const { mostStates } = scenario;
  const counters = countersFor(scenario);

  const attempt = (leastChance: number, follow?: number): Solution<FactOdds> | string => {
    const question = usualQuestion(counters, { leastChance, mostStates, mostWork, follow });
    try {
      const lastActs = follow === undefined ? new Map<OddsTable, number>() : undefined;
      const { ends, lastCounts, totals, largestGains, dropped } = solve(
        (dice) => rule(dice, settings),
        question,
        lastActs,
      );
      const counted = lastCounts?.map((odds) => new FactOdds(odds, undefined, inputs));
      return { ends: new FactOdds(ends, lastActs, inputs), lastCounts: counted, totals, largestGains, dropped };
    } catch (error) {
      if (error instanceof TooBigToSolve) return scenario.whyTooBig?.(error) ?? error.message;
      // What a rule refuses only on paths too unlikely to matter is no mistake.
      if (error instanceof InputError && leastChance < LEAST_CHANCE) return error.message;
      throw error;
    }
  };
  const valuesIn = (solution: Solution<FactOdds>): ExactValue[] =>
    metrics.map(([, metric]) => exactValue(scenario, metric, solution));

  const mayHideJackpot = isUsersOwn(scenario) && metrics.some(([, { kind }]) => kind === "mean");
  let leastChance = mayHideJackpot ? LEAST_CHANCE_OF_JACKPOT : LEAST_CHANCE;
  let solution = attempt(leastChance);
  if (typeof solution === "string" && mayHideJackpot) solution = attempt((leastChance = LEAST_CHANCE));
  if (typeof solution === "string") return { exact: {}, histograms: {}, unsolved: solution, play: play?.() };

  let values = valuesIn(solution);
  for (const deeper of DEEPER) {
    if (values.every(({ sure }) => sure)) break;
    if (deeper >= leastChance) continue;
    const better = attempt(deeper);
    if (typeof better === "string" || better.dropped > solution.dropped / 2) break;
    [solution, leastChance, values] = [better, deeper, valuesIn(better)];
  }

  const solved: Solved = { exact: {}, histograms: {}, dropped: solution.dropped, play: play?.() };
  for (let i = 0; i < metrics.length; i++) {
    const [name, metric] = metrics[i];
    const { value, weight, sure } = values[i];
    const odds = oddsIn(solution, metric, counters);
    solved.exact[name] = sure ? value : null;
    if (sure && metric.kind === "chance" && (value === 0 || value === 1) && alwaysGave(metric, odds, value)) {
      const seenWhole = solution.dropped === 0 && (odds !== undefined || value === 0);
      (seenWhole ? (solved.certain ??= []) : (solved.doubtful ??= [])).push(name);
    }
    if (!sure) solved.unsolved = `very unlikely paths weigh too much in ${name}, whose mean may be infinite`;
    const isWanted = typeof detail === "object" ? detail.of === name : detail === "distributions";
    if (!sure || metric.kind === "chance" || (!odds && !isWanted)) continue;
    const fact = odds
      ? { ends: odds, dropped: solution.dropped }
      : attempt(leastChance, counters.placeOf(metric.counter ?? ""));
    if (typeof fact === "string") continue;
    (solved.dispersions ??= {})[name] = dispersionOfOdds(fact.ends.moments(metric), fact.dropped);
    if (!isWanted) continue;
    const histogram = ordered(fact.ends.values(metric));
    solved.histograms[name] = { values: histogram.values, weights: histogram.weights.map((chance) => chance / weight) };
  }
  return solved;
}

/** Adds what the scenario knows to be 0, and proves what it can of the chances that read 0 or 1. */
function withCertainties(scenario: Scenario, { inputs, rules }: Trial, cell: SettledCell, found: Solved): Solved {
  const isFixed = cell.rule === scenario.rule;
  const zeros = isFixed ? (scenario.alwaysZero?.(cell.settings) ?? []) : [];
  if (zeros.length === 0 && !found.doubtful) return found;
  const { doubtful = [], ...solved } = found;
  for (const name of zeros) solved.exact[name] = 0;
  const hasFormula = Object.entries({ ...rules, ...inputs }).some(
    ([key, value]) => scenario.keys[key]?.kind?.type === "formula" && value !== USUAL,
  );
  // A policy would have to be solved for states that it never meets, so the search tries every choice instead.
  const proved = doubtful.filter(
    (name) =>
      !zeros.includes(name) &&
      isCertain(
        scenario,
        inputs,
        isFixed ? cell.settings : settingsOf(scenario, inputs, rules),
        name,
        solved.exact[name] ?? NaN,
        hasFormula,
      ),
  );
  const certain = [...(solved.certain ?? []), ...zeros, ...proved];
  return certain.length > 0 ? { ...solved, certain } : solved;
}

/** The exact value of each metric in a trial, and their distributions if asked for. */
export function solveTrial(
  scenario: Scenario,
  trial: Trial,
  detail: Detail = "values",
  mostWork = USUAL_LIMITS.mostWork,
): Solved {
  if (isUsersOwn(scenario)) tryOut(scenario, trial);
  const { inputs, rules } = trial;
  return playing(scenario, inputs, () => {
    const cell = settle(scenario, inputs, rules, trial.tactic);
    return withCertainties(scenario, trial, cell, solveSettled(scenario, inputs, cell, detail, mostWork));
  });
}
