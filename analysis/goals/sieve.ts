import { sum } from "simple-statistics";
import { streamKey } from "../../sim/dice/stream.ts";
import { type Goal, isSlow } from "../../sim/goals/goal.ts";
import { entryOf } from "../../sim/memo.ts";
import { type Attempt, misses } from "./attempt.ts";
import type { CellFigure } from "./figure.ts";
import type { GoalsJob } from "./job.ts";
import { allowanceFor, type Judge } from "./judge.ts";
import { type Effort, REJECTING_ERRORS } from "./measurer.ts";
import { Suspects } from "./suspects.ts";
import { type Ruling, rulingOf, type Verdict } from "./verdict.ts";

/** Quick cells go to the workers this many at a time, and slow ones few, since each answer may spare the next. */
export const QUICK_AT_ONCE = 200;
const SLOW_AT_ONCE = 4;
const SCREENING_RUNS = 16_000;
const SEARCH_RUNS = 128_000;
const LONG_CHECK = 24;

const unseen = (attempts: Attempt[]): Map<Attempt, CellFigure[]> => new Map(attempts.map((attempt) => [attempt, []]));

export const quickFirst = (goals: Goal[]): Goal[] => goals.toSorted((a, b) => Number(isSlow(a)) - Number(isSlow(b)));

/** From the last, in an order of which any first part is spread over the whole. */
export function scattered<T>(items: T[]): T[] {
  const turn = (i: number): number => (i * (Math.sqrt(5) - 1) * 0.5) % 1;
  return [...items.keys()].toSorted((a, b) => turn(a) - turn(b)).map((i) => items[items.length - 1 - i]);
}

/** Spends on a candidate only what it takes to decide it, and learns from each miss where to look first. */
export class Sieve {
  /** What was picked for its luck on one seed must be measured on another. */
  readonly freshSeed: number;
  private readonly job: GoalsJob;
  private readonly judge: Judge;
  /** The quick first, and then the one that last broke a candidate. */
  private goals: Goal[];
  private readonly suspects = new Suspects();
  /** The candidates on which a slow goal has had a short simulation. */
  private readonly screened = new Map<Goal, WeakSet<Attempt>>();

  constructor(job: GoalsJob) {
    this.job = job;
    this.judge = job.judge;
    this.goals = quickFirst(job.judge.goals);
    this.freshSeed = streamKey(`after ${job.seed}`)[0] >>> 2;
  }

  /** Judges every goal as a check would. A case that is known to break it counts, even if no search comes upon it. */
  async check(attempt: Attempt, report?: Effort["report"]): Promise<Verdict[]> {
    if (attempt.checked) return attempt.checked;
    const effort = { seed: this.freshSeed, runs: this.job.runs, report };
    attempt.checked = await this.judge.check(attempt.rules, effort, (goal) => this.suspects.placesOf(goal));
    for (const [i, verdict] of attempt.checked.entries()) this.recordWhole(attempt, this.judge.goals[i], verdict);
    return attempt.checked;
  }

  /** Verdicts in a moment, from the suspects and a few more cases. The rest are undecided. */
  async checkBriefly(attempt: Attempt): Promise<Verdict[]> {
    if (attempt.checked) return attempt.checked;
    const verdicts: Verdict[] = [];
    for (const goal of this.judge.goals) {
      const cases = this.judge.casesOf(goal);
      const isWhole = !goal.anywhere && cases.groups().length <= (isSlow(goal) ? SLOW_AT_ONCE : QUICK_AT_ONCE);
      const worst = attempt.rulings.get(goal)?.worst.index ?? cases.allowedPlace(this.judge.base);
      const places = isWhole
        ? cases.places()
        : [...new Set([worst, ...this.suspects.placesOf(goal).slice(0, SLOW_AT_ONCE)])];
      const figures = await this.judge.figuresAt(goal, attempt.rules, places, this.effort());
      verdicts.push(this.judge.verdictOn(goal, attempt.rules, figures, isWhole));
    }
    return verdicts;
  }

  /** Judges these goals until one is missed. The candidates that come `next`, from this one on, share its trips to the workers. */
  async decide(attempt: Attempt, next: () => Attempt[], goals: Goal[]): Promise<void> {
    if (misses(attempt, goals)) return;
    const isOpen = (one: Attempt, goal: Goal): boolean =>
      goals.includes(goal) && !one.rulings.has(goal) && !misses(one, goals);
    const openFor = (goal: Goal, most: number, tried?: WeakSet<Attempt>): Attempt[] => {
      const open = next()
        .filter((other) => isOpen(other, goal) && !tried?.has(other))
        .slice(0, Math.ceil(most));
      for (const other of open) tried?.add(other);
      return open;
    };
    const trySuspects = async (slow: boolean): Promise<void> => {
      for (const { goal, index, tried } of this.suspects.all) {
        if (isSlow(goal) === slow && isOpen(attempt, goal) && !tried.has(attempt))
          await this.look(goal, unseen(openFor(goal, slow ? SLOW_AT_ONCE : QUICK_AT_ONCE, tried)), [index]);
      }
    };
    await trySuspects(false);
    for (const goal of this.goals) {
      const size = this.judge.casesOf(goal).size;
      if (!isSlow(goal) && size <= QUICK_AT_ONCE && isOpen(attempt, goal))
        await this.judgeListed(goal, openFor(goal, QUICK_AT_ONCE / size));
    }
    // Under best play a screening would have to find the policy first, which is most of solving.
    for (const goal of this.goals.filter((each) => isSlow(each) && each.aim === undefined && !each.anywhere)) {
      const tried = entryOf(this.screened, goal, () => new WeakSet<Attempt>());
      if (!isOpen(attempt, goal) || tried.has(attempt)) continue;
      const places = scattered(this.judge.casesOf(goal).places()).slice(0, QUICK_AT_ONCE);
      await this.look(goal, unseen(openFor(goal, QUICK_AT_ONCE / places.length, tried)), places, true);
    }
    await trySuspects(true);
    const left = this.goals.filter((goal) => isOpen(attempt, goal));
    const work = sum(left.filter(isSlow).map((goal) => this.judge.solutionsOf(goal)));
    const start = this.judge.measurer.work;
    // A candidate that gets this far may take longer than all before it, so it has a bar of its own.
    const advance = (): void => {
      const done = this.judge.measurer.work - start;
      if (done >= LONG_CHECK && done < work) this.job.onProgress?.({ doing: "checking", share: done / work });
    };
    for (const goal of left) {
      if (!isOpen(attempt, goal)) continue;
      await (goal.anywhere ? this.judgeSearched(goal, attempt, advance) : this.judgeListed(goal, [attempt], advance));
    }
  }

  /** Tries one more suspect of these goals, whatever is missed already. False if there is none left. */
  async tryAnother(attempt: Attempt, goals: Goal[]): Promise<boolean> {
    const suspect = this.suspects.all.find(({ goal, tried }) => goals.includes(goal) && !tried.has(attempt));
    if (!suspect || attempt.checked) return false;
    suspect.tried.add(attempt);
    await this.look(suspect.goal, unseen([attempt]), [suspect.index]);
    return true;
  }

  /** Whether a candidate that has been checked is broken by a case that a later search came upon. */
  async isBrokenSince(attempt: Attempt, goals: Goal[]): Promise<boolean> {
    for (const goal of goals.filter(({ anywhere }) => anywhere))
      await this.look(goal, unseen([attempt]), this.suspects.placesOf(goal));
    if (misses(attempt, goals)) attempt.checked = undefined;
    return !attempt.checked;
  }

  private effort(screening?: true): Effort {
    return { seed: this.job.seed, runs: Math.min(screening ? SCREENING_RUNS : SEARCH_RUNS, this.job.runs), screening };
  }

  /** It climbs on a little from the first miss, since a worse case will break more of the candidates to come. */
  private async judgeSearched(goal: Goal, attempt: Attempt, report: () => void): Promise<void> {
    const allowance = { ...allowanceFor(goal), afterMiss: allowanceFor(goal).afterMiss / 2, cases: 0 };
    const figures = await this.judge.search(goal, attempt.rules, { ...this.effort(), report }, allowance);
    this.recordWhole(attempt, goal, this.judge.verdictOn(goal, attempt.rules, figures));
  }

  /** Takes a goal's cells in growing steps, so that a candidate which misses it is seldom judged in many. */
  private async judgeListed(goal: Goal, attempts: Attempt[], advance?: () => void): Promise<void> {
    const seen = unseen(attempts);
    const groups = scattered(this.judge.casesOf(goal).groups());
    const first = isSlow(goal) ? SLOW_AT_ONCE : QUICK_AT_ONCE;
    for (let size = first; groups.length > 0 && seen.size > 0; size = Math.min(2 * size, 8 * first)) {
      await this.look(goal, seen, groups.splice(0, size).flat());
      advance?.();
    }
    for (const [attempt, figures] of seen)
      this.recordWhole(attempt, goal, this.judge.verdictOn(goal, attempt.rules, figures));
  }

  /** Adds these cells' figures to those `seen` of each candidate, and takes out any that is then known to miss. */
  private async look(goal: Goal, seen: Map<Attempt, CellFigure[]>, places: number[], screening?: true): Promise<void> {
    const cases = this.judge.casesOf(goal);
    const attempts = [...seen];
    const questions = attempts.map(([{ rules }]) => this.judge.questionsOn(cases, rules, places));
    const figures = await this.judge.measurer.measure(questions.flat(), this.effort(screening));
    for (const [i, [attempt, known]] of attempts.entries()) {
      known.push(...figures.splice(0, questions[i].length));
      if (known.length === 0) continue;
      if (!attempt.tried.includes(goal)) attempt.tried.push(goal);
      const ruling = rulingOf(goal, known, cases.size, screening && REJECTING_ERRORS);
      if (ruling.status !== "missed") continue;
      seen.delete(attempt);
      if (ruling.shortfall >= (attempt.rulings.get(goal)?.shortfall ?? 0)) this.record(attempt, goal, ruling);
    }
  }

  private recordWhole(attempt: Attempt, goal: Goal, verdict: Verdict): void {
    if (!attempt.tried.includes(goal)) attempt.tried.push(goal);
    this.record(attempt, goal, verdict);
    this.suspects.addSmaller(goal, this.judge.casesOf(goal), verdict, attempt);
  }

  private record(attempt: Attempt, goal: Goal, { status, worst, shortfall }: Ruling): void {
    attempt.rulings.set(goal, { status, worst, shortfall });
    if (status !== "missed") return;
    this.goals = quickFirst([goal, ...this.goals.filter((other) => other !== goal)]);
    this.suspects.add(goal, this.judge.casesOf(goal), worst.index, attempt);
  }
}
