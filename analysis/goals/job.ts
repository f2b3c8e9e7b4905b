import type { Files } from "../../sim/files/files.ts";
import { goalsIn, readGoals, refuseShared } from "../../sim/files/goals-file.ts";
import { treeOf } from "../../sim/files/yaml-tree.ts";
import type { Audit } from "../../sim/game.ts";
import { audits } from "../../sim/games.ts";
import { withAcross } from "../../sim/goals/across.ts";
import { type Goal, type Goals, rangesOf } from "../../sim/goals/goal.ts";
import { option } from "../../sim/message.ts";
import type { Rules } from "../../sim/rules/key.ts";
import { isKey } from "../../sim/scenario.ts";
import { same } from "../../sim/values/kinds.ts";
import { writeValues } from "../../sim/values/lists.ts";
import { findName, matchName } from "../../sim/values/names.ts";
import { type Common, commonOf, commonRequest, parseRuns } from "../runs/job.ts";
import { withWorkers } from "../workers/threads.ts";
import type { GoalsContext } from "./context.ts";
import { Judge } from "./judge.ts";
import type { GoalsRequest } from "./request.ts";
import type { Solutions } from "./solutions.ts";
import type { Narrowing } from "./verdict.ts";

/** A check gives the same answer each time, so that it can gate a change. */
const FIXED_SEED = 1;
/** The most runs that a cell gets before it is called undecided, unless the user says. */
const MOST_GOAL_RUNS = 2_048_000;

/** A request about goals with every option checked, and a judge for it. */
export interface GoalsJob extends Common, Pick<GoalsContext, "onNearest" | "onVerdict"> {
  request: GoalsRequest;
  goals: Goals;
  /** The audit whose goals they are, or stand in for. */
  audit?: Audit;
  judge: Judge;
  /** The most runs for a cell. */
  runs: number;
  narrowed: Narrowing[];
  /** Does work that the context's `stop` may cut short. It then gives nothing, and the judge goes on with new threads. */
  untilStopped: <T>(work: (signal?: AbortSignal) => Promise<T>) => Promise<T | undefined>;
}

export function auditNamed(typed: string): Audit {
  const names = audits.map(({ name }) => name);
  return audits[names.indexOf(matchName(typed, names, "audit"))];
}

const auditAsked = ({ audit, goals }: Pick<GoalsRequest, "audit" | "goals">): Audit | undefined =>
  audit === undefined ? (goals === undefined ? audits[0] : undefined) : auditNamed(audit);

export async function goalsAsked(
  asked: Pick<GoalsRequest, "audit" | "goals" | "across">,
  files: Files,
): Promise<Goals> {
  const { goals: path, across = {} } = asked;
  if (path !== undefined) return withAcross(await readGoals(path, files), across);
  const { goals } = await (auditAsked(asked) ?? audits[0]).load();
  return withAcross(await goalsIn(treeOf("the audit", goals), undefined, files), across);
}

/** A goal with all that it ranges over as its own inputs. A key that the user set has that one value. */
function spelledOut(goal: Goal, { across }: Goals, set: Rules): Goal {
  const isSet = (name: string): boolean => isKey(goal.scenario, name) && name in set;
  const ranges = Object.entries(rangesOf(goal, across)).map(([name, all]) => [name, isSet(name) ? [set[name]] : all]);
  const searched = Object.entries(goal.anywhere ?? {}).filter(([name]) => !isSet(name));
  const anywhere = searched.length > 0 ? Object.fromEntries(searched) : undefined;
  return { ...goal, inputs: Object.fromEntries(ranges), anywhere };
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

function requestOf(asked: GoalsRequest, goals: Goals, common: Common, runs?: number): GoalsRequest {
  const { command, audit, across = {} } = asked;
  const given = Object.keys(across).filter((name) => across[name] !== undefined);
  const ranges = Object.entries(goals.across).filter(([name]) => findName(name, given));
  return {
    command,
    goals: goals.path,
    ...(audit !== undefined && { audit: auditNamed(audit).name }),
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
  context: GoalsContext,
  work: (job: GoalsJob) => Promise<T>,
  solutions?: Solutions,
): Promise<T> {
  const audit = auditAsked(asked);
  const goals = await goalsAsked(asked, context.host);
  const common = commonOf(goals.keys, { ...asked, seed: asked.seed ?? FIXED_SEED }, context);
  const { set, changes, dice } = common;
  const scenarios = goals.goals.map(({ scenario }) => scenario);
  for (const key in set) refuseShared(scenarios, key);
  const runs = asked.runsPerCell === undefined ? undefined : parseRuns(option("runsPerCell"), asked.runsPerCell);
  const request = requestOf(asked, goals, common, runs);
  const { stop, signal, onNearest, onVerdict } = context;
  return withWorkers(common, (lasting) => {
    let workersFor = lasting;
    const untilStopped: GoalsJob["untilStopped"] = (stoppable) => {
      if (!stop) return stoppable(signal);
      const either = AbortSignal.any(signal ? [stop, signal] : [stop]);
      return withWorkers({ ...common, signal: either }, (lent) => {
        workersFor = lent;
        return stoppable(either);
      })
        .catch((error: unknown) => (stop.aborted && error === stop.reason ? undefined : Promise.reject(error)))
        .finally(() => (workersFor = lasting));
    };
    const judge = new Judge(
      goals.goals.map((goal) => spelledOut(goal, goals, set)),
      { base: baseOf(goals, changes), dice, solutions, workersFor: (scenario) => workersFor(scenario) },
    );
    const narrowed = narrowingsOf(goals, set);
    return work({
      ...common,
      onNearest,
      onVerdict,
      request,
      goals,
      audit,
      judge,
      runs: runs ?? MOST_GOAL_RUNS,
      narrowed,
      untilStopped,
    });
  });
}
