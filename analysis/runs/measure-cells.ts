import type { Solved } from "../../sim/engine/exact.ts";
import type { Trial } from "../../sim/engine/trial.ts";
import { headlineOf } from "../../sim/scenario.ts";
import { grouped } from "../../sim/values/numbers.ts";
import type { Cell } from "../result.ts";
import { isInDoubt, isTrusted } from "../statistics/intervals.ts";
import { cellOf, type Summary } from "../statistics/summary.ts";
import { FIRST_LOOK, type Workers, sampleTrials, solveTrials } from "../workers/measure.ts";
import { withPolicies, withTactics } from "../workers/tactics.ts";
import type { Job } from "./job.ts";

/** How far the headline's interval reaches from its estimate. In a comparison, the difference is the headline. */
function reachOf({ runs, metrics, differences = metrics }: Summary, headline: string): number {
  if (!isTrusted(differences[headline], runs)) return Infinity;
  const { estimate, low, high } = differences[headline];
  return estimate === null || low === null || high === null ? Infinity : Math.max(estimate - low, high - estimate);
}

/** A large grid is measured in stretches, so that sampling and solving keep in step and few cells are half done. */
const MOST_AT_ONCE = 10_000;

/**
 * Simulates and solves trials as the job says. Differences come without their exact values. `followTotals` does the
 * further work that gives a running total an exact sd and percentiles.
 */
export async function measureCells(threads: Workers, job: Job, asked: Trial[], followTotals = false): Promise<Cell[]> {
  const searched = await withTactics(threads, asked, (share) => job.onProgress?.({ doing: "searching", share }));
  const trials =
    job.runs > 0
      ? await withPolicies(threads, searched, (share) => job.onProgress?.({ doing: "solving", share }))
      : searched;
  const cells: Cell[] = [];
  while (cells.length < trials.length) {
    const stretch = trials.slice(cells.length, cells.length + MOST_AT_ONCE);
    const onProgress: Job["onProgress"] = ({ doing, share }) =>
      job.onProgress?.({ doing, share: (cells.length + share * stretch.length) / trials.length });
    // oxlint-disable-next-line no-await-in-loop -- one stretch at a time is the point
    cells.push(...(await measureStretch(threads, { ...job, onProgress }, stretch, trials.length, followTotals)));
  }
  return cells;
}

async function measureStretch(
  threads: Workers,
  job: Job,
  trials: Trial[],
  among: number,
  followTotals: boolean,
): Promise<Cell[]> {
  const { scenario, precision, distributions } = job;
  const headline = headlineOf(scenario, job.grid.cells[0]);
  const shortfall = (summary: Summary): number => (precision ? reachOf(summary, headline) / precision.within : 0);
  const sampling = precision && {
    until: (summary: Summary) => shortfall(summary) <= 1,
    forecast(summary: Summary) {
      const needed = summary.runs * shortfall(summary) ** 2;
      return needed === Infinity ? 0 : FIRST_LOOK * 2 ** Math.ceil(Math.log2(needed / FIRST_LOOK));
    },
  };
  // Sampling and solving go on side by side, and the one that is further behind says how long is left.
  const shares = { simulating: job.runs > 0 ? 0 : 1, solving: job.solve ? 0 : 1 };
  const reporting =
    (doing: keyof typeof shares) =>
    (share: number): void => {
      shares[doing] = share;
      const behind = shares.solving < shares.simulating ? "solving" : "simulating";
      job.onProgress?.({ doing: behind, share: shares[behind] });
    };
  // A cell is put together as soon as both its halves are in, so that they are not all held at once.
  const summaries = Array<Summary | undefined>(trials.length);
  const solutions = Array<Solved | undefined>(trials.length);
  const cells = Array<Cell>(trials.length);
  const take = (index: number, summary?: Summary, solved?: Solved): void => {
    const waits = (job.runs > 0 && !summary) || (job.solve && !solved);
    summaries[index] = waits ? summary : undefined;
    solutions[index] = waits ? solved : undefined;
    if (waits) return;
    cells[index] = cellOf(scenario, trials[index].inputs, summary, solved, distributions);
    if (summary && shortfall(summary) > 1) cells[index].hitCeiling = true;
  };
  const offerSimulated = (): void => {
    if (trials.length === among && summaries.some(Boolean))
      job.onSimulated?.(() =>
        trials.map(({ inputs }, i) => cells[i] ?? cellOf(scenario, inputs, summaries[i], undefined, false)),
      );
  };
  await Promise.all([
    job.runs > 0 &&
      sampleTrials(
        threads,
        trials,
        { ...job, ...sampling, among },
        { take: (summary, i) => take(i, summary, solutions[i]), report: reporting("simulating") },
      ).then(offerSimulated),
    job.solve &&
      solveTrials(threads, trials, distributions || followTotals ? "distributions" : "values", {
        take: (solved, i) => take(i, summaries[i], solved),
        report: reporting("solving"),
      }),
  ]);
  return cells;
}

export function notesOn(cells: Cell[]): string[] {
  const noting = (test: (cell: Cell) => unknown, words: (share: string, first: Cell) => string): string[] => {
    const some = cells.filter(test);
    const share = cells.length === 1 ? "this case" : `${grouped(some.length)} of ${grouped(cells.length)} cases`;
    return some.length > 0 ? [words(share, some[0])] : [];
  };
  return [
    ...noting(
      ({ unsolved }) => unsolved,
      (share, { unsolved }) =>
        `No exact values in ${share}; ${cells.length === 1 ? "it" : "the first"} is too big to solve because ${unsolved}.`,
    ),
    ...noting(
      ({ play }) => play?.bound !== undefined,
      (share) =>
        `In ${share} best play was too big to solve, so the best fixed tactic found is played; a player may do better.`,
    ),
    ...noting(
      ({ hitCeiling }) => hitCeiling,
      (share) => `In ${share} the runs ran out before the precision asked for.`,
    ),
    ...noting(
      ({ metrics, runs }) => Object.values(metrics).some((mean) => mean.exact === null && isInDoubt(mean, runs)),
      (share) => `In ${share} a simulated mean rests on too few runs to trust its interval; it is flagged.`,
    ),
  ];
}
