import { sum } from "simple-statistics";
import { type Goal, isSlow } from "../../sim/goals/goal.ts";
import { pause } from "../host.ts";
import { type Attempt, likelyMissBy, missBy, misses, nearestOf } from "./attempt.ts";
import { changesOtherKeys, lacksOneKeyOf } from "./candidates.ts";
import type { GoalsJob } from "./job.ts";
import { QUICK_AT_ONCE, scattered, Sieve } from "./sieve.ts";
import { allMet } from "./verdict.ts";

/** The fixes, or near misses, that are set beside the best. */
export const ALTERNATIVES = 2;
/** Looking for them may cost one more check, or this many slow solutions if that is more. */
const LEAST_WORK_AFTER_BEST = 16;
const MOST_WORK_ON_CONFLICTS = 600;
/** After so many have stayed undecided on the full runs, the rest keep the ruling of the search's own runs. */
const MOST_LEFT_IN_DOUBT = 25;
/** The misses that are weighed against each other to find the nearest. */
const LIKELY_NEAREST = 24;
/** Of two misses that are about as near, the one with fewer keys is nearer. */
const WEIGHT_OF_KEY = 0.001;
/** Known answers cost no trip to the workers, so after this many candidates a stop must be given its turn. */
const PAUSE_AFTER = 1000;

/** Goes through candidates in order. */
export class CandidateSearch {
  readonly sieve: Sieve;
  /** The goals that are not set aside. */
  goals: Goal[];
  /** The candidates that were examined, in order. Each has failed, won or stayed undecided. */
  examined: Attempt[] = [];
  readonly winners: Attempt[] = [];
  /** The first winner or, until there is one, the candidate that seems to come nearest. */
  nearest: Attempt;
  private readonly job: GoalsJob;
  private readonly attempts: Attempt[];
  private leftInDoubt = 0;
  private workOnConflicts = 0;

  constructor(job: GoalsJob, attempts: Attempt[]) {
    [this.job, this.attempts, this.nearest] = [job, attempts, attempts[0]];
    this.goals = job.judge.goals;
    this.sieve = new Sieve(job);
  }

  private get work(): number {
    return this.job.judge.measurer.work;
  }

  async run(signal?: AbortSignal): Promise<void> {
    const { attempts, winners, goals, job } = this;
    const slowWork = sum(goals.filter(isSlow).map((goal) => job.judge.solutionsOf(goal)));
    const mostWork = Math.max(LEAST_WORK_AFTER_BEST, slowWork);
    const wants = (attempt: Attempt): boolean => changesOtherKeys(attempt, winners);
    let answeredAt: number | undefined;
    this.examined = [];
    winners.length = 0;
    for (const [i, attempt] of attempts.entries()) {
      const workAfterBest = this.work - (answeredAt ?? this.work);
      if (winners.length > ALTERNATIVES || workAfterBest >= mostWork) return;
      if (!wants(attempt)) continue;
      if (i % PAUSE_AFTER === 0) await pause(signal);
      job.onProgress?.({ doing: "searching", share: Math.max(i / attempts.length, workAfterBest / mostWork) });
      signal?.throwIfAborted();
      await this.sieve.decide(attempt, () => attempts.slice(i, i + QUICK_AT_ONCE).filter(wants), goals);
      await this.settle(attempt);
      if (winners.length > 0) answeredAt ??= this.work;
    }
  }

  /** Holds the winners to every counterexample found since. If one falls, the search must be run again. */
  async confirmWinners(): Promise<boolean> {
    let confirmed = true;
    for (const winner of this.winners) if (await this.sieve.isBrokenSince(winner, this.goals)) confirmed = false;
    return confirmed;
  }

  /** Whether some candidate may meet these goals, whatever it does to the others. Undefined if that is too dear to tell. */
  async canMeet(goals: Goal[]): Promise<boolean | undefined> {
    // The smallest changes are alike, and the likeliest to miss.
    const open = scattered(this.attempts.filter((attempt) => !misses(attempt, goals)));
    if (open.some(({ rulings }) => goals.every((goal) => rulings.has(goal)))) return true;
    for (const [i, attempt] of open.entries()) {
      const [share, start] = [this.workOnConflicts / MOST_WORK_ON_CONFLICTS, this.work];
      if (share >= 1 && goals.some(isSlow)) return undefined;
      this.job.onProgress?.({ doing: "comparing", share: Math.min(1, share) });
      await this.sieve.decide(attempt, () => open.slice(i, i + QUICK_AT_ONCE), goals);
      this.workOnConflicts += this.work - start;
      if (!misses(attempt, goals)) return true;
    }
    return false;
  }

  /**
   * The one of these that comes nearest, judged in full. One that was dropped early may miss by more than is known, so
   * the likeliest are tried on every suspect for as long as they lead, as is the leader with one key put back.
   * Up to so many are then checked.
   */
  async nearestAmong(attempts: Attempt[], checks: number): Promise<Attempt> {
    const { goals, sieve } = this;
    const likely = attempts
      .map((attempt) => ({ attempt, miss: this.likelyMissBy(attempt) }))
      .toSorted((a, b) => a.miss - b.miss)
      .slice(0, LIKELY_NEAREST)
      .map(({ attempt }) => attempt);
    const farness = (one: Attempt): number => missBy(one, goals) + WEIGHT_OF_KEY * Object.keys(one.changes).length;
    const leader = (some: Attempt[]): Attempt => some.reduce((a, b) => (farness(b) < farness(a) ? b : a));
    const addSimpler = (best: Attempt): boolean => {
      const simpler = attempts.filter((other) => lacksOneKeyOf(other, best) && !likely.includes(other));
      likely.push(...simpler);
      return simpler.length > 0;
    };
    const report = (share: number): void => this.job.onProgress?.({ doing: "checking", share });
    for (let i = 0; i < checks; i++) {
      while ((await sieve.tryAnother(leader(likely), goals)) || addSimpler(leader(likely)));
      await sieve.check(leader(likely), report);
    }
    return leader(likely.filter(({ checked }) => checked));
  }

  private likelyMissBy(attempt: Attempt): number {
    return likelyMissBy(attempt, this.goals, this.attempts[0]);
  }

  private async settle(attempt: Attempt): Promise<void> {
    const { goals, winners, sieve } = this;
    const isMet = (): boolean => allMet(goals.flatMap((goal) => attempt.rulings.get(goal) ?? []));
    if (!misses(attempt, goals) && (isMet() || this.leftInDoubt < MOST_LEFT_IN_DOUBT)) {
      await sieve.check(attempt);
      if (isMet()) winners.push(attempt);
      else if (!misses(attempt, goals)) this.leftInDoubt++;
    }
    this.examined.push(attempt);
    const isNearer = (): boolean =>
      misses(attempt, goals) &&
      (this.examined.length === 1 || this.likelyMissBy(attempt) < this.likelyMissBy(this.nearest));
    if (winners.length > 0 ? winners[0] !== attempt : !isNearer()) return;
    this.nearest = attempt;
    this.job.onNearest?.(nearestOf(attempt, goals));
  }
}
