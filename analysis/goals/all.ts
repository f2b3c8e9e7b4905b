// Every game's audits at once.
import { audits } from "../../sim/games.ts";
import { leavesOpen, withAcross } from "../../sim/goals/across.ts";
import type { Goals } from "../../sim/goals/goal.ts";
import type { Rules } from "../../sim/rules/key.ts";
import { nest } from "../../sim/rules/ruleset.ts";
import { findName } from "../../sim/values/names.ts";
import { check } from "./check.ts";
import type { GoalsContext } from "./context.ts";
import { auditNamed, goalsAsked } from "./job.ts";
import { ALL_AUDITS, type GoalsRequest } from "./request.ts";
import { Solutions } from "./solutions.ts";
import { tune } from "./tune.ts";
import { type Audits, type Check, rulesShown, type Tuned } from "./verdict.ts";

/** One audit's share of a request for all. */
interface Part {
  request: GoalsRequest;
  goals: Goals;
}

/** Each audit takes those of the ranges in `across` that its goals leave open. One that none takes is refused. */
async function partsOf({ goalsOf = {}, across = {}, ...rest }: GoalsRequest, { host }: GoalsContext): Promise<Part[]> {
  const files = new Map(Object.entries(goalsOf).map(([name, path]) => [auditNamed(name), path]));
  const parts: Part[] = [];
  for (const audit of audits) {
    const asked = { audit: audit.name, goals: files.get(audit) };
    const goals = await goalsAsked(asked, host);
    const open = goals.goals.flatMap((goal) =>
      Object.keys(goal.scenario.inputs).filter((name) => leavesOpen(goal, name)),
    );
    const own = Object.entries(across).filter(([name]) => findName(name, open));
    parts.push({ goals, request: { ...rest, ...asked, across: Object.fromEntries(own) } });
  }
  withAcross({ ...parts[0].goals, goals: parts.flatMap(({ goals }) => goals.goals) }, across);
  return parts;
}

/** A fix that other audits would feel comes first, so that theirs are found on top of it. */
function inTuningOrder(parts: Part[]): Part[] {
  const feltBy = ({ goals: { vary } }: Part): number =>
    parts.filter(({ goals }) =>
      goals.goals.some(({ scenario }) => Object.keys(vary).some((key) => key in scenario.keys)),
    ).length;
  return parts.filter((part) => feltBy(part) > 0).toSorted((a, b) => feltBy(b) - feltBy(a));
}

/** What a tuning that was stopped has shown, as a check of those rules. */
const asCheck = (tuned: Tuned): Check => {
  const { request, file, audit, version, seed, dice, met, goals, narrowed, surveys, surveysBefore } = tuned;
  const ruleset = nest(rulesShown(tuned));
  return {
    kind: "check",
    request,
    file,
    audit,
    version,
    seed,
    dice,
    ruleset,
    met,
    goals,
    narrowed,
    surveys,
    surveysBefore,
  };
};

/** Holds one ruleset against every audit. To tune is first to tune each in turn, on top of the last. */
export async function allAudits(asked: GoalsRequest, context: GoalsContext): Promise<Audits> {
  const parts = await partsOf(asked, context);
  const solutions = new Solutions();
  const tunings: Tuned[] = [];
  let changes: Rules = {};
  // The user's keys may be nested or misspelt in case, until a result has spelt them the one way.
  const withChanges = (request: GoalsRequest): GoalsRequest =>
    tunings.length > 0 ? { ...request, rules: { ...tunings[0].request.rules, ...changes } } : request;
  for (const { request } of asked.command === "tune" ? inTuningOrder(parts) : []) {
    const tuned = await tune(withChanges(request), context, solutions);
    tunings.push(tuned);
    changes = { ...changes, ...tuned.best };
    if (tuned.stopped) break;
  }
  const isStopped = tunings.some(({ stopped }) => stopped);
  const checks = isStopped ? tunings.map(asCheck) : [];
  for (const { request } of isStopped ? [] : parts)
    checks.push(await check({ ...withChanges(request), command: "audit" }, context, solutions));
  const { request, version, seed, dice, ruleset } = tunings[0] ?? checks[0];
  const across = Object.assign({}, ...checks.map((each) => each.request.across));
  return {
    kind: "audits",
    request: {
      ...request,
      command: asked.command,
      audit: ALL_AUDITS,
      goals: undefined,
      goalsOf: asked.goalsOf,
      across,
    },
    version,
    seed,
    dice,
    ruleset,
    met: !isStopped && checks.every(({ met }) => met),
    audits: checks,
    ...(asked.command === "tune" && { tunings, changes }),
  };
}
