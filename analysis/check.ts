import { type Goals, readGoals } from "../sim/files/goals-file.ts";
import { option } from "../sim/option.ts";
import { defaultsOf, nest } from "../sim/rules/ruleset.ts";
import { Judge } from "./judge.ts";
import { type Common, commonOf, type CommonOptions, parseRuns, VERSION } from "./plan.ts";
import type { Check, Verdict } from "./verdict.ts";

/** A check gives the same answer each time, so that it can gate a change. */
const FIXED_SEED = 1;
const MOST_GOAL_RUNS = 2_048_000;

export interface GoalOptions extends CommonOptions {
  /** The most runs to give a cell before calling it undecided. */
  runsPerCell?: number | string;
}

export interface Hearing {
  goals: Goals;
  common: Common;
  judge: Judge;
  runs: number;
}

export const allMet = (verdicts: Verdict[]): boolean => verdicts.every(({ met }) => met);

/** Checks the goals and options, and lends a judge to `work`. */
export async function withJudge<T>(
  source: string | Goals,
  options: GoalOptions,
  work: (hearing: Hearing) => Promise<T>,
): Promise<T> {
  const goals = typeof source === "string" ? await readGoals(source) : source;
  const common = commonOf(goals.keys, { ...options, seed: options.seed ?? FIXED_SEED });
  const runs = parseRuns(option("runsPerCell"), options.runsPerCell ?? MOST_GOAL_RUNS);
  const judge = new Judge(goals.goals, common);
  try {
    return await work({ goals, common, judge, runs });
  } finally {
    await judge.close();
  }
}

export function checkOf({ goals, common }: Hearing, verdicts: Verdict[]): Check {
  const ruleset = nest({ ...defaultsOf(goals.keys), ...common.changes });
  return { file: goals.path, version: VERSION, seed: common.seed, met: allMet(verdicts), goals: verdicts, ruleset };
}

/** Holds the rules against a file of goals. */
export function check(goals: string | Goals, options: GoalOptions = {}): Promise<Check> {
  return withJudge(goals, options, async (hearing) => {
    const { judge, common, runs } = hearing;
    const [verdicts] = await judge.verdicts([common.changes], {
      seed: common.seed,
      runs,
      thorough: true,
      report: (share) => common.onProgress?.({ doing: "checking", share }),
    });
    return checkOf(hearing, verdicts);
  });
}
