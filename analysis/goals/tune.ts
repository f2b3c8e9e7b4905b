import { sum } from "simple-statistics";
import { InputError } from "../../sim/errors.ts";
import type { Goal } from "../../sim/goals/goal.ts";
import { VARY } from "../../sim/goals/sections.ts";
import { groupBy } from "../../sim/group-by.ts";
import { advice, message } from "../../sim/message.ts";
import { changedFrom, contradiction, defaultsOf } from "../../sim/rules/ruleset.ts";
import { type Attempt, misses } from "./attempt.ts";
import { ALTERNATIVES, CandidateSearch } from "./candidate-search.ts";
import { changesOtherKeys, changesToTry } from "./candidates.ts";
import type { GoalsContext } from "./context.ts";
import { excessOf } from "./figure.ts";
import { type GoalsJob, withJudge } from "./job.ts";
import type { Judge } from "./judge.ts";
import { completed, judgedOf, surveysOf } from "./judged.ts";
import type { GoalsRequest } from "./request.ts";
import { quickFirst } from "./sieve.ts";
import type { Solutions } from "./solutions.ts";
import type { Candidate, Rejection, Tuned, Verdict } from "./verdict.ts";

const MOST_REJECTIONS_KEPT = 1000;
const MOST_REJECTIONS_EXPLAINED = 12;
/** Near misses are checked in full up to this many, and up to this many cells in all. */
const [MOST_MISSES_CHECKED, MOST_CELLS_CHECKED] = [8, 10_000];

function attemptsFor({ goals, changes }: GoalsJob): Attempt[] {
  if (Object.keys(goals.vary).length === 0)
    throw new InputError(
      message`there is nothing to tune. ${advice('List keys under "vary:", such as "blast.tierCost: 8..12".', message`Add a rule under ${VARY}.`)}`,
      advice(goals.path ?? "the audit"),
    );
  const defaults = defaultsOf(goals.keys);
  return changesToTry(goals.vary, { ...defaults, ...changes })
    .map((change) => ({
      ...change,
      rules: changedFrom(defaults, { ...changes, ...change.changes }),
      rulings: new Map(),
      tried: [],
    }))
    .filter(({ rules }, i) => i === 0 || !contradiction(rules, goals.keys));
}

/**
 * Each goal that no candidate meets, and one set of the others that none meets together, with no goal to spare. What
 * the search could not prove is left out.
 */
async function conflictsAmong(search: CandidateSearch): Promise<Goal[][]> {
  const { goals } = search;
  const answers = new Map<Goal, boolean | undefined>();
  for (const goal of goals) answers.set(goal, await search.canMeet([goal]));
  const alone = goals.filter((goal) => answers.get(goal) === false).map((goal) => [goal]);
  let together = goals.filter((goal) => answers.get(goal));
  if ((await search.canMeet(together)) !== false) return alone;
  for (const goal of together) {
    const others = together.filter((other) => other !== goal);
    const isNeeded = await search.canMeet(others);
    if (isNeeded === undefined) return alone;
    if (!isNeeded) together = others;
  }
  return [...alone, together];
}

/** Searches, and again without each goal that the user's own keys have put out of every candidate's reach. */
async function searchAll(search: CandidateSearch, { judge, narrowed }: GoalsJob, signal?: AbortSignal): Promise<void> {
  await search.run(signal);
  const goals = judge.goals.filter((_, i) => narrowed.some((each) => each.goals.includes(i)));
  for (const goal of quickFirst(goals)) {
    if (search.goals.length === 1 || !search.examined.every((attempt) => misses(attempt, search.goals))) return;
    if ((await search.canMeet([goal])) !== false) continue;
    search.goals = search.goals.filter((other) => other !== goal);
    await search.run(signal);
  }
}

/** Where there are too few other fixes to set beside the best, the nearest misses that change other keys. */
async function nearMissesOf(search: CandidateSearch): Promise<Attempt[]> {
  const taken = [...search.winners];
  while (taken.length > 0 && taken.length <= ALTERNATIVES) {
    const others = search.examined.filter(
      (attempt) =>
        Object.keys(attempt.changes).length > 0 && misses(attempt, search.goals) && changesOtherKeys(attempt, taken),
    );
    if (others.length === 0) break;
    taken.push(await search.nearestAmong(others, 1));
  }
  return taken.slice(search.winners.length);
}

/** The failed candidates. For each set of keys and each goal that it misses, the nearest gets the plan that defeats it. */
async function rejectionsOf(failed: Attempt[], judge: Judge, wanted: Goal[]): Promise<Rejection[]> {
  const { goals } = judge;
  const all = failed.slice(0, MOST_REJECTIONS_KEPT).flatMap(({ changes, rules, rulings }) => {
    const goal = goals.findIndex((each) => wanted.includes(each) && rulings.get(each)?.status === "missed");
    const cell = rulings.get(goals[goal])?.worst;
    return cell ? { rules, excess: excessOf(cell, goals[goal].bounds), rejection: { changes, goal, cell } } : [];
  });
  const changed = all.filter(({ rejection }) => Object.keys(rejection.changes).length > 0);
  const alike = groupBy(changed, ({ rejection }) => `${Object.keys(rejection.changes).join()}|${rejection.goal}`);
  const nearest =
    changed.length <= MOST_REJECTIONS_EXPLAINED
      ? changed
      : [...alike.values()]
          .slice(0, MOST_REJECTIONS_EXPLAINED)
          .map((rivals) => rivals.reduce((least, each) => (each.excess <= least.excess ? each : least)));
  const cells = await judge.measurer.explain(
    nearest.flatMap(({ rules, rejection: { goal, cell } }) =>
      judge.questionsOn(judge.casesOf(goals[goal]), rules, [cell.index]),
    ),
    nearest.map(({ rejection }) => rejection.cell),
  );
  return all.map((each) =>
    nearest.includes(each) ? { ...each.rejection, cell: cells[nearest.indexOf(each)], nearest: true } : each.rejection,
  );
}

/** Gives each verdict its worst cell's figure under the rules as they stand. */
async function withBefore(verdicts: Verdict[], { judge, changes, runs }: GoalsJob, seed: number): Promise<Verdict[]> {
  const questions = judge.goals.map((goal, i) =>
    judge.questionsOn(judge.casesOf(goal), changes, [verdicts[i].worst.index]).filter(({ forbidden }) => !forbidden),
  );
  const figures = await judge.measurer.measure(questions.flat(), { seed, runs });
  return verdicts.map((verdict, i) => ({ ...verdict, worstBefore: figures.splice(0, questions[i].length).at(0) }));
}

/** The candidates examined before the best, or all of them if there is none. */
const smallerThanBest = ({ examined, winners }: CandidateSearch, shown: Attempt): Attempt[] =>
  shown === winners[0] ? examined.slice(0, examined.indexOf(shown)) : examined;

/** What a search has come to with this candidate. It is all that a search gives which was stopped. */
async function tunedSoFar(job: GoalsJob, search: CandidateSearch, attempts: Attempt[], shown: Attempt): Promise<Tuned> {
  const { sieve, examined, winners, goals } = search;
  const marked = (verdicts: Verdict[]): Verdict[] =>
    verdicts.map((verdict, i) => (goals.includes(job.judge.goals[i]) ? verdict : { ...verdict, setAside: true }));
  const verdicts = await withBefore(await sieve.checkBriefly(shown), job, sieve.freshSeed);
  const judged = judgedOf(job, marked(verdicts));
  const isFix = shown === winners[0];
  const hasFailed = (attempt: Attempt): boolean => misses(attempt, goals);
  const smaller = smallerThanBest(search, shown);
  return {
    kind: "tuning",
    ...judged,
    met: isFix && judged.met,
    best: isFix ? shown.changes : null,
    nearestMiss: isFix ? null : shown.changes,
    before: await sieve.checkBriefly(attempts[0]),
    runnersUp: [],
    nearMisses: [],
    rejected: [],
    failed: smaller.filter(hasFailed).length,
    undecided: smaller.filter((attempt) => !hasFailed(attempt)).map(({ changes }) => changes),
    conflicts: [],
    candidates: attempts.length,
    searched: examined.filter(hasFailed).length + winners.length,
    confirmedOnSeed: verdicts.some(({ simulated }) => simulated) ? sieve.freshSeed : null,
  };
}

async function tunedInFull(
  job: GoalsJob,
  search: CandidateSearch,
  attempts: Attempt[],
  signal?: AbortSignal,
): Promise<Tuned> {
  const { judge, seed, runs } = job;
  await search.sieve.check(attempts[0], (share) => job.onProgress?.({ doing: "checking", share }));
  let nearMisses: Attempt[];
  do {
    await searchAll(search, job, signal);
    nearMisses = await nearMissesOf(search);
  } while (!(await search.confirmWinners()));
  const { examined, winners, goals } = search;
  const conflicts = examined.every((attempt) => misses(attempt, goals)) ? await conflictsAmong(search) : [];
  const checks = Math.min(
    MOST_MISSES_CHECKED,
    Math.ceil(MOST_CELLS_CHECKED / sum(goals.map((goal) => judge.sizeOf(goal)))),
  );
  const shown = (search.nearest = winners.at(0) ?? (await search.nearestAmong(examined, checks)));
  const soFar = await tunedSoFar(job, search, attempts, shown);
  const tuned = { ...soFar, ...(await completed(job, soFar, shown.rules, job.changes)) };
  const options = (await surveysOf(job)).filter(({ shows }) => shows === "options");
  const candidateOf = async ({ changes, steps, rules, checked = [] }: Attempt): Promise<Candidate> => ({
    changes,
    steps,
    goals: checked,
    surveys: await judge.survey(options, rules, { seed, runs }),
  });
  return {
    ...tuned,
    runnersUp: await Promise.all(winners.slice(1).map(candidateOf)),
    nearMisses: await Promise.all(nearMisses.map(candidateOf)),
    rejected: await rejectionsOf(
      smallerThanBest(search, shown).filter((attempt) => misses(attempt, goals)),
      judge,
      goals,
    ),
    conflicts: conflicts.map((set) => set.map(({ name }) => name)),
  };
}

/** Searches a goals file's `vary`, or an audit's, for the smallest change that meets every goal. */
export const tune = (request: GoalsRequest, context: GoalsContext, solutions?: Solutions): Promise<Tuned> =>
  withJudge(
    request,
    context,
    async (job) => {
      const attempts = attemptsFor(job);
      const search = new CandidateSearch(job, attempts);
      const tuned = await job.untilStopped((signal) => tunedInFull(job, search, attempts, signal));
      return tuned ?? { ...(await tunedSoFar(job, search, attempts, search.nearest)), stopped: true };
    },
    solutions,
  );
