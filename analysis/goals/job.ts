import type { Files } from "../../sim/files/files.ts";
import { goalsIn, readGoals, refuseShared } from "../../sim/files/goals-file.ts";
import { treeOf } from "../../sim/files/yaml-tree.ts";
import { auditLoader } from "../../sim/games.ts";
import { withAcross } from "../../sim/goals/across.ts";
import { type Goal, type Goals, rangesOf } from "../../sim/goals/goal.ts";
import { option } from "../../sim/message.ts";
import type { Rules } from "../../sim/rules/key.ts";
import { defaultsOf, nest } from "../../sim/rules/ruleset.ts";
import { isKey } from "../../sim/scenario.ts";
import { same } from "../../sim/values/kinds.ts";
import { writeValues } from "../../sim/values/lists.ts";
import { findName } from "../../sim/values/names.ts";
import type { Context } from "../host.ts";
import { type Common, commonOf, commonRequest, parseRuns } from "../runs/job.ts";
import { withWorkers } from "../workers/threads.ts";
import { Judge } from "./judge.ts";
import type { GoalsRequest } from "./request.ts";
import { allMet, type Judged, type Narrowing, type Verdict } from "./verdict.ts";

/** A check gives the same answer each time, so that it can gate a change. */
const FIXED_SEED = 1;
/** The most runs that a cell gets before it is called undecided, unless the user says. */
const MOST_GOAL_RUNS = 2_048_000;

/** A request about goals with every option checked, and a judge for it. */
export interface GoalsJob extends Common {
  request: GoalsRequest;
  goals: Goals;
  judge: Judge;
  /** The most runs for a cell. */
  runs: number;
}

export async function goalsAsked(
  { goals, across = {} }: Pick<GoalsRequest, "goals" | "across">,
  files: Files,
): Promise<Goals> {
  const read =
    goals === undefined
      ? goalsIn(treeOf("the audit", (await auditLoader()).AUDIT_GOALS), undefined, files)
      : readGoals(goals, files);
  return withAcross(await read, across);
}

/** A goal with all that it ranges over as its own inputs. A key that the user set has that one value. */
function spelledOut(goal: Goal, { across }: Goals, set: Rules): Goal {
  const ranges = Object.entries(rangesOf(goal, across)).map(([name, values]) => [
    name,
    isKey(goal.scenario, name) && name in set ? [set[name]] : values,
  ]);
  return { ...goal, inputs: Object.fromEntries(ranges) };
}

function narrowingsOf({ goals, across }: Goals, set: Rules): Narrowing[] {
  return Object.entries(set).flatMap(([key, value]) => {
    const lists = goals.map((goal) => (isKey(goal.scenario, key) && rangesOf(goal, across)[key]) || []);
    const places = [...lists.keys()].filter((i) => lists[i].some((other) => !same(other, value)));
    return places.length > 0 ? { key, value, instead: lists[places[0]], goals: places } : [];
  });
}

/** The user's readings and assumptions describe their game, not the change, unless the change may be to them. */
function baseOf({ keys, vary }: Goals, changes: Rules): Rules {
  const describesGame = (key: string): boolean => ["reading", "assumed"].includes(keys[key].basis) && !(key in vary);
  return Object.fromEntries(Object.entries(changes).filter(([key]) => describesGame(key)));
}

function requestOf({ command, across = {} }: GoalsRequest, goals: Goals, common: Common, runs?: number): GoalsRequest {
  const given = Object.keys(across).filter((name) => across[name] !== undefined);
  const ranges = Object.entries(goals.across).filter(([name]) => findName(name, given));
  return {
    command,
    goals: goals.path,
    ...(given.length > 0 && {
      across: Object.fromEntries(ranges.map(([name, values]) => [name, writeValues(values)])),
    }),
    ...(runs !== undefined && { runsPerCell: runs }),
    ...commonRequest(common),
  };
}

/** Checks the goals and options, and ends the judge's threads when `work` is done. */
export async function withJudge<T>(
  asked: GoalsRequest,
  context: Context,
  work: (job: GoalsJob) => Promise<T>,
): Promise<T> {
  const goals = await goalsAsked(asked, context.host);
  const common = commonOf(goals.keys, { ...asked, seed: asked.seed ?? FIXED_SEED }, context);
  const { set, changes, dice } = common;
  const scenarios = goals.goals.map(({ scenario }) => scenario);
  for (const key in set) refuseShared(scenarios, key);
  const runs = asked.runsPerCell === undefined ? undefined : parseRuns(option("runsPerCell"), asked.runsPerCell);
  const request = requestOf(asked, goals, common, runs);
  return withWorkers(common, (workersFor) => {
    const spelt = goals.goals.map((goal) => spelledOut(goal, goals, set));
    const judge = new Judge(spelt, changes, { base: baseOf(goals, changes), dice, workersFor });
    return work({ ...common, request, goals, judge, runs: runs ?? MOST_GOAL_RUNS });
  });
}

/** The result for these verdicts under these rules, with the plans and surveys that its report tells. */
export async function judgedOf(job: GoalsJob, verdicts: Verdict[], rules: Rules): Promise<Judged> {
  const { request, goals, judge, changes, seed, dice, runs, host } = job;
  const isAudit = request.command === "audit" || goals.path === undefined;
  const wanted = (await auditLoader()).surveysFor(judge.goals, isAudit ? 1 : 2);
  const report = (share: number): void => job.onProgress?.({ doing: "solving", share });
  const [explained, surveys] = await Promise.all([
    judge.explain(verdicts, rules),
    judge.survey(wanted, rules, { seed, runs, report }),
  ]);
  return {
    request,
    file: goals.path,
    version: host.version,
    seed,
    dice,
    met: allMet(verdicts),
    goals: explained,
    narrowed: narrowingsOf(goals, job.set),
    surveys,
    surveysBefore: {},
    ruleset: nest({ ...defaultsOf(goals.keys), ...changes }),
  };
}
