import { sum } from "simple-statistics";
import { InputError } from "../../sim/errors.ts";
import type { Goal } from "../../sim/goals/goal.ts";
import { groupBy } from "../../sim/group-by.ts";
import { changedFrom, defaultsOf } from "../../sim/rules/ruleset.ts";
import { type Attempt, misses, Search } from "./candidate-search.ts";
import { changesToTry } from "./candidates.ts";
import { excessOf } from "./figure.ts";
import { type GoalsJob, judgedOf, withJudge } from "./job.ts";
import type { Judge } from "./judge.ts";
import type { GoalsContext, GoalsRequest } from "./request.ts";
import type { Rejection, Tuned, Verdict } from "./verdict.ts";

const MOST_REJECTIONS_KEPT = 1000;
const MOST_REJECTIONS_EXPLAINED = 12;
/** Near misses are checked in full up to this many, and up to this many cells in all. */
const [MOST_MISSES_CHECKED, MOST_CELLS_CHECKED] = [8, 10_000];

function attemptsFor({ goals, changes, judge }: GoalsJob): Attempt[] {
  if (Object.keys(goals.vary).length === 0)
    throw new InputError(
      `${goals.path}: there is nothing to tune. List keys under "vary:", such as "blast.tierCost: 8..12".`,
    );
  const defaults = defaultsOf(goals.keys);
  return changesToTry(goals.vary, { ...defaults, ...changes })
    .map((change) => ({
      ...change,
      rules: changedFrom(defaults, { ...changes, ...change.changes }),
      rulings: new Map(),
    }))
    .filter(({ rules }) => judge.allows(rules));
}

/**
 * Each goal that no candidate meets, and one set of the others that none meets together, with no goal to spare. What
 * the search could not prove is left out.
 */
async function conflictsAmong(search: Search, attempts: Attempt[], goals: Goal[]): Promise<Goal[][]> {
  const answers = new Map<Goal, boolean | undefined>();
  for (const goal of goals) answers.set(goal, await search.canMeet(attempts, [goal]));
  const alone = goals.filter((goal) => answers.get(goal) === false).map((goal) => [goal]);
  let together = goals.filter((goal) => answers.get(goal));
  if ((await search.canMeet(attempts, together)) !== false) return alone;
  for (const goal of together) {
    const others = together.filter((other) => other !== goal);
    const isNeeded = await search.canMeet(attempts, others);
    if (isNeeded === undefined) return alone;
    if (!isNeeded) together = others;
  }
  return [...alone, together];
}

const missBy = ({ rulings }: Attempt): number =>
  sum([...rulings.values()].map(({ status, shortfall }) => shortfall + (status === "missed" ? 1e-6 : 0)));

const nearestOf = (attempts: Attempt[]): Attempt =>
  attempts.reduce((nearest, attempt) => (missBy(attempt) < missBy(nearest) ? attempt : nearest));

/** A candidate that was dropped early may miss by more than is known, so the likeliest few are checked in full. */
async function nearestMissIn(search: Search, { size }: Judge): Promise<Attempt> {
  const checks = Math.min(MOST_MISSES_CHECKED, Math.ceil(MOST_CELLS_CHECKED / size));
  for (let i = 0; i < checks; i++) await search.check(nearestOf(search.examined));
  return nearestOf(search.examined.filter(({ checked }) => checked));
}

/** The failed candidates. For each set of keys and each goal that it misses, the nearest gets the plan that defeats it. */
async function rejectionsOf(failed: Attempt[], judge: Judge): Promise<Rejection[]> {
  const { goals } = judge;
  const all = failed.slice(0, MOST_REJECTIONS_KEPT).flatMap(({ changes, rules, rulings }) => {
    const goal = goals.findIndex((each) => rulings.get(each)?.status === "missed");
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
    nearest.flatMap(({ rules, rejection: { goal, cell } }) => judge.questionsOn(goals[goal], rules, [cell.index])),
    nearest.map(({ rejection }) => rejection.cell),
  );
  return all.map((each) =>
    nearest.includes(each) ? { ...each.rejection, cell: cells[nearest.indexOf(each)], nearest: true } : each.rejection,
  );
}

/** Gives each verdict its worst cell's figure under the rules as they stand. */
async function withBefore(verdicts: Verdict[], { judge, changes, runs }: GoalsJob, seed: number): Promise<Verdict[]> {
  const questions = judge.goals.map((goal, i) => judge.questionsOn(goal, changes, [verdicts[i].worst.index]));
  const figures = await judge.measurer.measure(questions.flat(), { seed, runs });
  return verdicts.map((verdict, i) => ({ ...verdict, worstBefore: figures.splice(0, questions[i].length).at(0) }));
}

async function tuneFor(job: GoalsJob): Promise<Tuned> {
  const { judge } = job;
  const attempts = attemptsFor(job);
  const search = new Search(job);
  const before = await search.check(attempts[0], (share) => job.onProgress?.({ doing: "checking", share }));
  await search.run(attempts);
  const { examined, winners } = search;
  const hasFailed = (attempt: Attempt): boolean => misses(attempt, judge.goals);
  const conflicts = examined.every(hasFailed) ? await conflictsAmong(search, attempts, judge.goals) : [];
  const shown = winners.at(0) ?? (await nearestMissIn(search, judge));
  const verdicts = await withBefore(await search.check(shown), job, search.freshSeed);
  const judged = await judgedOf(job, verdicts, shown.rules);
  const smaller = judged.met ? examined.slice(0, examined.indexOf(shown)) : examined;
  const failed = smaller.filter(hasFailed);
  return {
    kind: "tuning",
    ...judged,
    best: judged.met ? shown.changes : null,
    nearestMiss: judged.met ? null : shown.changes,
    before,
    runnersUp: winners.slice(1).map(({ changes, steps, checked = [] }) => ({
      changes,
      steps,
      goals: checked,
      surveys: {},
    })),
    nearMisses: [],
    rejected: await rejectionsOf(failed, judge),
    failed: failed.length,
    undecided: smaller.filter((attempt) => !hasFailed(attempt)).map(({ changes }) => changes),
    conflicts: judged.met ? [] : conflicts.map((set) => set.map(({ name }) => name)),
    candidates: attempts.length,
    searched: examined.filter(hasFailed).length + Math.max(winners.length, Number(judged.met)),
    confirmedOnSeed: judged.goals.some(({ simulated }) => simulated) ? search.freshSeed : null,
  };
}

/** Searches a goals file's `vary`, or the audit's, for the smallest change that meets every goal. */
export const tune = (request: GoalsRequest, context: GoalsContext): Promise<Tuned> =>
  withJudge(request, context, tuneFor);
