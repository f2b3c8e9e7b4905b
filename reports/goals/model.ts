import type { GoalsRequest } from "../../analysis/goals/request.ts";
import { type Check, rulesShown, seedShown, type Tuned } from "../../analysis/goals/verdict.ts";
import { keysWith } from "../../sim/games.ts";
import { advice } from "../../sim/message.ts";
import type { Rules } from "../../sim/rules/key.ts";
import { flatten } from "../../sim/rules/ruleset.ts";
import { changesIn, goalWords } from "../command.ts";
import { counted } from "../format.ts";
import type { ReportModel } from "../model.ts";
import { type GoalScenario, goalsStory } from "./story.ts";

/** What to ask for the verdicts on a result's rules with more keys changed. A tuning's fix is checked, not sought again. */
export function editedGoalsRequest(result: Check | Tuned, whatIf: Rules): GoalsRequest {
  const { request } = result;
  const fix = result.kind === "tuning" ? (result.best ?? result.nearestMiss) : {};
  return {
    ...request,
    command: request.command === "audit" || request.goals === undefined ? "audit" : "check",
    seed: seedShown(result),
    rules: { ...request.rules, ...fix, ...whatIf },
  };
}

export function goalsModel(result: Check | Tuned, scenarios: GoalScenario[], launcher: string[]): ReportModel {
  const outlines = [...new Set(scenarios.map(({ outline }) => outline))];
  const allKeys = keysWith(...outlines);
  const story = goalsStory(result, scenarios, allKeys);
  const cells = result.goals.reduce((sum, verdict) => sum + verdict.cells, 0);
  const commandAt = (_: unknown, whatIf: Rules): string[] =>
    goalWords(Object.keys(whatIf).length > 0 ? editedGoalsRequest(result, whatIf) : result.request);
  return {
    about: result.file === undefined ? "The audit" : advice(`The goals in ${result.file}`, "Your goals"),
    scale: `${counted(result.goals.length, "goal")}${cells > result.goals.length ? `, ${counted(cells, "case")}` : ""}`,
    version: result.version,
    launcher,
    seed: result.seed,
    allKeys,
    keys: Object.fromEntries(outlines.flatMap(({ keys }) => Object.entries(keys))),
    live: scenarios.every(({ scenario }) => scenario !== undefined),
    rules: rulesShown(result),
    changes: changesIn(allKeys, flatten(result.ruleset)),
    words: goalWords(result.request),
    retryWords: goalWords({ ...editedGoalsRequest(result, {}), rules: {} }),
    commandAt,
    notes: [],
    axes: {},
    labels: {},
    start: {},
    heldWords: () => "",
    at: ({ tap }) => ({
      overview: () => story.overview,
      exhibits: () => story.exhibits(typeof tap === "string" ? tap : undefined),
    }),
  };
}
