import { leadOf, sharedWorkOf } from "../../sim/engine/aim-value.ts";
import type { Solved } from "../../sim/engine/exact.ts";
import type { DiceMode } from "../../sim/engine/sampling-dice.ts";
import type { Play } from "../../sim/engine/settle.ts";
import { mergeTallies, type Tally } from "../../sim/engine/tally.ts";
import type { Trial } from "../../sim/engine/trial.ts";
import { groupBy } from "../../sim/group-by.ts";
import { AIM, type Scenario } from "../../sim/scenario.ts";
import { summarise, type Summary } from "../statistics/summary.ts";
import type { Wanted } from "./measure-trial.ts";
import { withTactics } from "./tactics.ts";
import type { TaskPiece } from "./tasks.ts";
import type { Workers } from "./threads.ts";

export type { Workers };

export const FIRST_LOOK = 1000;
/** The runs that repay compiling harder. One of an encounter is a hundred rolls. */
const longJob = ({ slowToPlay }: Scenario): number => (slowToPlay ? 300_000 : 15_000_000);

export interface Sampling {
  seed: number;
  dice: DiceMode;
  /** The runs of each trial, or the most if there is an `until`. */
  runs: number;
  /** Asked at 1,000 runs and at each doubling whether a trial has had enough. */
  until?: (summary: Summary, trial: Trial) => boolean;
  /** The runs that a trial looks like needing, for the progress bar. */
  forecast?: (summary: Summary) => number;
  distributions?: boolean;
  /** The trials of the whole job, if these are only some of them. */
  among?: number;
}

export interface Listener<T> {
  /** Gets each trial's result as it comes, with the trial's place in the list. */
  take: (result: T, index: number) => void;
  report?: (share: number) => void;
}

interface Open {
  index: number;
  tally?: Tally;
  play?: Play;
  played: number;
  target: number;
  expected: number;
}

const isPlayedBest = ({ inputs }: Trial): boolean => AIM in inputs;

/** The places of the trials, in groups that share the solver's work. Those that cannot share any stand alone. */
function groupsOf(scenario: Scenario, trials: Trial[], mayShare: (trial: Trial) => boolean): number[][] {
  const markOf = (place: number): string | number =>
    mayShare(trials[place]) ? sharedWorkOf(scenario, trials[place]) : place;
  return [...groupBy(trials.keys(), markOf).values()];
}

/** The groups whose aims one table gives. They are those that would share their work if all had the first's values. */
const familiesOf = (scenario: Scenario, trials: Trial[], groups: number[][]): number[][][] => [
  ...groupBy(groups, ([place]) => sharedWorkOf(scenario, leadOf(scenario, trials[place], [trials[0]]))).values(),
];

/** With fixed tactics each cell still has much work of its own, so a group is cut rather than leave a thread idle. */
const MOST_FIXED_TOGETHER = 12;

/** Simulates each trial. The summaries do not depend on how the runs were shared out. */
export async function sampleTrials(
  threads: Workers,
  asked: Trial[],
  sampling: Sampling,
  { take, report }: Listener<Summary>,
): Promise<void> {
  const { seed, dice, runs, until, forecast, distributions = false, among = asked.length } = sampling;
  const trials = await withTactics(threads, asked);
  const first = until ? Math.min(FIRST_LOOK, runs) : runs;
  const open = new Map(
    trials.map((trial, index): [Trial, Open] => [trial, { index, played: 0, target: first, expected: first }]),
  );
  let [played, expected, looked] = [0, 0, 0];

  report?.(0);
  // To play best is to solve, so trials that share that work are neighbours, and mostly go to one thread.
  const pieces = groupsOf(threads.scenario, trials, isPlayedBest)
    .flat()
    .map((place) => ({ trial: trials[place], from: 0, to: first }));
  await threads.work(
    {
      kind: "sample",
      seed,
      dice,
      distributions,
      whole: until ? undefined : runs,
      long: runs * among > longJob(threads.scenario),
    },
    pieces,
    ({ trial, from, to }, output) => {
      const state = open.get(trial);
      if (!state) return [];
      const { reached } = output;
      if ("tally" in output) state.tally = state.tally ? mergeTallies(state.tally, output.tally) : output.tally;
      if ("tally" in output) state.play ??= output.play;
      state.played += reached - from;
      played += reached - from;
      // Trials not yet looked at are taken to need what the others do.
      report?.(Math.min(1, played / ((looked > 0 ? expected / looked : first) * trials.length)));
      if (state.played < state.target) return reached < to ? [{ trial, from: reached, to }] : [];

      const summary =
        "summary" in output
          ? output.summary
          : summarise(threads.scenario, trial, state.tally ?? [], state.played, distributions, state.play);
      const done = state.played >= runs || until?.(summary, asked[state.index]);
      if (state.played === first) looked++;
      else expected -= state.expected;
      state.target = Math.min(runs, 2 * state.played);
      state.expected = done ? state.played : Math.min(runs, Math.max(state.target, forecast?.(summary) ?? 0));
      expected += state.expected;
      if (!done) return [{ trial, from: state.played, to: state.target }];
      take(summary, state.index);
      open.delete(trial);
      return [];
    },
  );
}

/**
 * Solves each trial exactly, as far as the limits allow, which in `haste` are far lower. Those that share work go to one
 * thread, in their order.
 */
export async function solveTrials(
  threads: Workers,
  asked: Trial[],
  detail: Wanted,
  { take, report }: Listener<Solved>,
  haste = false,
): Promise<void> {
  const trials = haste ? asked : await withTactics(threads, asked);
  const { scenario } = threads;
  const mayShare = (trial: Trial): boolean => scenario.sharedWork !== undefined || isPlayedBest(trial);
  const groups = groupsOf(scenario, trials, mayShare);
  const families =
    detail === "aim" && scenario.solver ? familiesOf(scenario, trials, groups) : groups.map((one) => [one]);
  const pieces = families.flatMap((family) => {
    const firsts = family.map(([place]) => trials[place]);
    const together = isPlayedBest(firsts[0]) ? Infinity : MOST_FIXED_TOGETHER;
    return family.flat().map((from, i): TaskPiece => {
      const trial = trials[from];
      const lead = family.length > 1 ? leadOf(scenario, trial, firsts).inputs : undefined;
      return { trial, from, to: from, follows: i % together > 0, lead };
    });
  });
  await threads.each({ kind: "solve", detail, haste }, pieces, take, report);
}
