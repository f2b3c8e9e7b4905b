import { combinations, sum } from "simple-statistics";
import { streamKey } from "../sim/dice/stream.ts";
import { eachPoint, sizeOf } from "../sim/engine/grid.ts";
import { InputError } from "../sim/errors.ts";
import type { Goals } from "../sim/files/goals-file.ts";
import type { Rules } from "../sim/rules/key.ts";
import { changedFrom, defaultsOf } from "../sim/rules/ruleset.ts";
import { same } from "../sim/values/kinds.ts";
import { grouped } from "../sim/values/numbers.ts";
import { allMet, checkOf, type GoalOptions, type Hearing, withJudge } from "./check.ts";
import type { Candidate, Tuned, Verdict } from "./verdict.ts";

const MOST_CANDIDATES = 100_000;
const MOST_TRIALS = 5_000_000;
const TRIALS_A_BATCH = 200;
const SEARCH_RUNS = 128_000;
const MOST_SETS = 20_000;
const RUNNERS_UP = 4;
/** Candidates too near a bound for the search to decide get the full check, but only so many. */
const MOST_DOUBTS = 25;

type Change = Omit<Candidate, "goals">;

/** Every combination of `vary`, the smallest change first: the fewest keys, then the fewest steps. */
export function changesToTry(vary: Goals["vary"], current: Rules): Change[] {
  const lists = Object.entries(vary).map(
    ([key, values]) =>
      [key, values.some((value) => same(value, current[key])) ? values : [current[key], ...values]] as const,
  );
  const axes = Object.fromEntries(lists.map(([key, values]) => [key, values.map((_, i) => i)]));
  if (sizeOf(axes) > MOST_CANDIDATES)
    throw new InputError(
      `vary makes ${grouped(sizeOf(axes))} candidate rulesets, and the limit is ${grouped(MOST_CANDIDATES)}. List fewer values.`,
    );
  const homes = lists.map(([key, values]) => values.findIndex((value) => same(value, current[key])));
  const changes: Change[] = [];
  eachPoint(axes, (point) => {
    const moved = lists.flatMap(([key, values], i) => {
      const place = Number(point[key]);
      // Where the list lacks the current value, steps count from the list's own first entry.
      return place === homes[i]
        ? []
        : { key, value: values[place], steps: Math.abs(place - homes[i]) - (values.length - vary[key].length) };
    });
    changes.push({
      changes: Object.fromEntries(moved.map(({ key, value }) => [key, value])),
      steps: sum(moved.map(({ steps }) => steps)),
    });
  });
  return changes.toSorted((a, b) => Object.keys(a.changes).length - Object.keys(b.changes).length || a.steps - b.steps);
}

/** The smallest sets of goals that no candidate met together. */
function conflictsAmong(tried: Candidate[]): string[][] {
  const all = tried[0].goals.map((_, i) => i);
  const together = (set: number[]): boolean => tried.some(({ goals }) => set.every((i) => goals[i].met));
  const found: number[][] = [];
  for (let size = 1; size <= Math.min(3, all.length) && all.length ** size <= MOST_SETS; size++) {
    found.push(
      ...combinations(all, size).filter(
        (set) => !found.some((smaller) => smaller.every((i) => set.includes(i))) && !together(set),
      ),
    );
  }
  return (found.length > 0 ? found : [all]).map((set) => set.map((i) => tried[0].goals[i].name));
}

/** Whether a candidate only adds to another's changes, and so offers nothing new. */
const addsTo = ({ changes }: Change, smaller: Change): boolean =>
  Object.entries(smaller.changes).every(([key, value]) => same(changes[key], value));

const missBy = ({ goals }: Candidate): number => sum(goals.map(({ met, shortfall }) => (met ? 0 : shortfall + 1e-6)));

async function search(hearing: Hearing): Promise<Tuned> {
  const { goals, common, judge, runs } = hearing;
  if (Object.keys(goals.vary).length === 0)
    throw new InputError(
      `${goals.path}: there is nothing to tune. List keys under "vary:", such as "blast.tierCost: 8..12".`,
    );
  const defaults = defaultsOf(goals.keys);
  const rulesOf = ({ changes }: Change): Rules => changedFrom(defaults, { ...common.changes, ...changes });
  const listed = changesToTry(goals.vary, { ...defaults, ...common.changes });
  if (listed.length * judge.size > MOST_TRIALS) {
    throw new InputError(
      `${goals.path}: ${grouped(listed.length)} candidates on ${grouped(judge.size)} cells each are more than the limit of ${grouped(MOST_TRIALS)} in all.`,
    );
  }
  const candidates = listed.filter((change) => judge.allows(rulesOf(change)));

  const freshSeed = streamKey(`after ${common.seed}`)[0] >>> 2;
  const simulated = (verdicts: Verdict[]): boolean => verdicts.some(({ worst }) => worst.runs > 0);
  const confirm = async (candidate: Candidate): Promise<Candidate> =>
    simulated(candidate.goals)
      ? {
          ...candidate,
          goals: (await judge.verdicts([rulesOf(candidate)], { seed: freshSeed, runs, thorough: true }))[0],
        }
      : candidate;

  const tried: Candidate[] = [];
  const winners: Candidate[] = [];
  const wanted = (change: Change): boolean =>
    winners.length <= RUNNERS_UP && !winners.some((winner) => addsTo(change, winner));
  const batchSize = Math.ceil(TRIALS_A_BATCH / judge.size);
  let doubts = 0;
  for (let next = 0; next < candidates.length && winners.length <= RUNNERS_UP; next += batchSize) {
    const batch = candidates.slice(next, next + batchSize).filter(wanted);
    const verdicts = await judge.verdicts(batch.map(rulesOf), {
      seed: common.seed,
      runs: Math.min(runs, SEARCH_RUNS),
      thorough: false,
    });
    for (const [i, change] of batch.entries()) {
      const found = { ...change, goals: verdicts[i] };
      const hopeful =
        wanted(change) &&
        found.goals.every(({ status }) => status !== "missed") &&
        (allMet(found.goals) || doubts++ < MOST_DOUBTS);
      const candidate = hopeful ? await confirm(found) : found;
      tried.push(candidate);
      if (hopeful && allMet(candidate.goals)) winners.push(candidate);
    }
    common.onProgress?.({ doing: "searching", share: Math.min(1, (next + batchSize) / candidates.length) });
  }

  const [best, ...runnersUp] = winners;
  const shown =
    best ?? tried.reduce((nearest, candidate) => (missBy(candidate) < missBy(nearest) ? candidate : nearest));
  const searchSimulated =
    goals.goals.some(({ scenario }) => scenario.slowToSolve) || tried.some((candidate) => simulated(candidate.goals));
  return {
    ...checkOf(hearing, shown.goals),
    best: best?.changes ?? null,
    nearestMiss: best ? null : shown.changes,
    before: (await confirm(tried[0])).goals,
    runnersUp,
    conflicts: best ? [] : conflictsAmong(tried),
    candidates: candidates.length,
    searched: tried.length,
    confirmedOnSeed: best && searchSimulated ? freshSeed : null,
  };
}

/** Searches a goals file's `vary` for the smallest change that meets every goal. */
export const tune = (goals: string | Goals, options: GoalOptions = {}): Promise<Tuned> =>
  withJudge(goals, options, search);
