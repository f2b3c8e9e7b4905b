import { type Judgement, verdictsIn } from "../../analysis/goals/judgement.ts";
import type { GoalsRequest } from "../../analysis/goals/request.ts";
import { changesOf, rulesShown, seedShown } from "../../analysis/goals/verdict.ts";
import { keysWith } from "../../sim/games.ts";
import { advice, type Message } from "../../sim/message.ts";
import type { Rules } from "../../sim/rules/key.ts";
import { flatten } from "../../sim/rules/ruleset.ts";
import { isKey } from "../../sim/scenario.ts";
import { changesIn, goalWords } from "../command.ts";
import { counted } from "../format.ts";
import type { ReportModel } from "../report-model.ts";
import { auditsStory } from "./all-audits.ts";
import { goalsStory, type Telling } from "./story.ts";
import { auditWords, shortValue, type ToldGoal } from "./words.ts";

/** What to ask for the verdicts on a result's rules with more keys changed. A tuning's fix is checked, not sought again. */
export function editedGoalsRequest(result: Judgement, whatIf: Rules): GoalsRequest {
  const { request } = result;
  const isAudit = request.command === "audit" || request.goals === undefined || request.audit !== undefined;
  return {
    ...request,
    command: isAudit ? "audit" : "check",
    seed: result.kind === "audits" ? result.seed : seedShown(result),
    rules: { ...request.rules, ...changesOf(result), ...whatIf },
  };
}

function aboutWords(result: Judgement): Message {
  if (result.kind === "audits") return "Every audit";
  if (result.file === undefined) return `The audit of ${auditWords(result.audit)}`;
  return advice(`The goals in ${result.file}`, "Your goals");
}

/** The keys that the goals range over, each with its values as a box would hold them. */
function rangedIn(goals: ToldGoal[]): Record<string, string> {
  const lists = goals.flatMap(({ outline, verdict: { grid, anywhere } }) =>
    Object.entries(grid.axes).flatMap(([name, values]) => {
      if (!isKey(outline, name) || values.length === 1) return [];
      const texts = (anywhere?.[name] ?? values).map((value) => shortValue(outline, name, value));
      return [[name, texts.join(anywhere?.[name] ? ".." : ", ")] as const];
    }),
  );
  // The first goal's values stand for a key that several range over.
  return Object.fromEntries(lists.toReversed());
}

export function goalsModel(result: Judgement, scenarioOf: Telling["scenarioOf"], launcher: string[]): ReportModel {
  const goals = verdictsIn(result);
  const scenarios = goals.map(scenarioOf);
  const outlines = [...new Set(scenarios.map(({ outline }) => outline))];
  const allKeys = keysWith(...outlines);
  const telling = { scenarioOf, keys: allKeys, launcher };
  const story = result.kind === "audits" ? auditsStory(result, telling) : goalsStory(result, telling);
  const cells = goals.reduce((sum, verdict) => sum + verdict.cells, 0);
  const commandAt = (_: unknown, whatIf: Rules): string[] =>
    goalWords(Object.keys(whatIf).length > 0 ? editedGoalsRequest(result, whatIf) : result.request);
  return {
    about: aboutWords(result),
    scale: `${counted(goals.length, "goal")}${cells > goals.length ? `, ${counted(cells, "case")}` : ""}`,
    version: result.version,
    launcher,
    seed: result.seed,
    allKeys,
    keys: Object.fromEntries(outlines.flatMap(({ keys }) => Object.entries(keys))),
    live: scenarios.every(({ scenario }) => scenario !== undefined),
    rules: rulesShown(result),
    changes: changesIn(allKeys, flatten(result.ruleset)),
    given: flatten(result.request.rules ?? {}),
    ranged: rangedIn(goals.map((verdict, i) => ({ verdict, outline: scenarios[i].outline }))),
    isExact: !goals.some(({ simulated }) => simulated),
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
