import { changesOf, type Check, rulesShown, type Tuned, type Verdict } from "../../analysis/goals/verdict.ts";
import { pointAt } from "../../sim/goals/cells.ts";
import { advice, code, type Message, message } from "../../sim/message.ts";
import type { Keys, Rules } from "../../sim/rules/key.ts";
import { defaultsOf, flatten } from "../../sim/rules/ruleset.ts";
import type { Outline, Scenario } from "../../sim/scenario.ts";
import { commandLine, goalWords } from "../command.ts";
import { gameAudits } from "../games.ts";
import type { Exhibit, Finding, Overview, Suggestion } from "../story.ts";
import type { AuditStory } from "./audit-story.ts";
import { mapTapped, placeTapped } from "./cases.ts";
import { causeCharts } from "./cause.ts";
import { edgesTable } from "./edges.ts";
import { goalChart, testedTable } from "./exhibits.ts";
import { findingOn } from "./findings.ts";
import { fixesTable, fixWords } from "./fixes.ts";
import { leadOf, narrowedLead, worstFirst } from "./lead.ts";
import { goalMap } from "./map.ts";
import { rejectedTables } from "./rejected.ts";
import { caseCommand, caseTable } from "./tapped-case.ts";
import { sentences, type ToldGoal } from "./words.ts";

const MOST_CHARTS = 24;

/** A goal's scenario. The rule of a user's program never goes into a page. */
export interface GoalScenario {
  outline: Outline;
  scenario?: Scenario;
}

/** What a story needs beside its result. */
export interface Telling {
  scenarioOf(this: void, verdict: Verdict): GoalScenario;
  keys: Keys;
  launcher: string[];
}

export interface GoalsStory {
  overview: Overview;
  /** `tap` is that of a map's square, whose case is then told under the map. */
  exhibits(this: void, tap?: string): Exhibit[];
}

/** Goals that are no audit's may still have the surveys of the first. */
export const auditStoryOf = ({ audit }: Check | Tuned): AuditStory =>
  gameAudits[audit ?? ""] ?? Object.values(gameAudits)[0];

export const toldGoals = ({ goals }: Check | Tuned, { scenarioOf }: Telling): ToldGoal[] =>
  goals.map((verdict) => ({ outline: scenarioOf(verdict).outline, verdict }));

export const tasteWords = (audit: string): Message =>
  message`The goals are our taste. ${advice(
    message`${code(`sim audit ${audit} --init my-goals.yaml`)} writes them to a file for you to edit`,
    "You can edit them under “The goals”",
  )}.`;

export const tuneNext = ({ request }: Pick<Check, "request">, launcher: string[]): Suggestion => ({
  purpose: "Next, look for a fix",
  line: commandLine(goalWords({ ...request, command: "tune" }), launcher),
});

/** A verdict with the rules that it was judged under. */
export interface Side {
  /** Such as "Before". */
  name?: string;
  id: string;
  verdict: Verdict;
  rules: Rules;
}

/** A goal's map, with the case that is tapped on it. */
export function tappableMap({ name, id, verdict, rules }: Side, tap: string | undefined, telling: Telling): Exhibit {
  const { outline, scenario } = telling.scenarioOf(verdict);
  const told = { outline, verdict };
  const place = tap === undefined ? undefined : placeTapped(tap, verdict);
  if (tap === undefined || place === undefined) return goalMap(told, { id, side: name });
  return {
    ...goalMap(told, { id, side: name, open: { point: pointAt(verdict.grid.axes, place), tap } }),
    tables: [caseTable(told, place, rules, scenario)],
    command: {
      purpose: "To play the tapped case on its own",
      line: commandLine(caseCommand(told, place, rules), telling.launcher),
    },
  };
}

/** Whether a change moves anything that a map shows. A search tries other cases each time, which is no change. */
const isRedrawn = (before: Verdict, after: Verdict): boolean =>
  !(before.cellsMet === before.cells && after.cellsMet === after.cells) &&
  before.grid.statuses.join() !== after.grid.statuses.join();

/** Each goal's map or, if it has one case, its bar. `changed` is the tuning, if it has changed the rules. */
function goalCharts(
  result: Check | Tuned,
  changed: Tuned | undefined,
  tap: string | undefined,
  telling: Telling,
): Exhibit[] {
  const name = changed ? (changed.best ? "After" : "Nearest miss") : undefined;
  const isMoved = (i: number): boolean => changed !== undefined && isRedrawn(changed.before[i], result.goals[i]);
  const chartsOf = (i: number): Exhibit[] => {
    const now = { name, id: `goal-${i + 1}`, verdict: result.goals[i], rules: rulesShown(result) };
    const before = changed && {
      name: "Before",
      id: `${now.id}-before`,
      verdict: changed.before[i],
      rules: flatten(result.ruleset),
    };
    if (now.verdict.grid.figures.length === 1) {
      const bars = [before ?? [], now]
        .flat()
        .map((side): [string, Verdict] => [side.name ?? "These rules", side.verdict]);
      return [goalChart(telling.scenarioOf(now.verdict).outline, bars, now.id)];
    }
    const tapped = tap && mapTapped(tap);
    if (before && isMoved(i))
      return [before, now].map((side) => tappableMap(side, side.id === tapped ? tap : undefined, telling));
    // An edit of a tuning's page leaves one map, which keeps a case that was tapped on either.
    const isTapped = tapped === now.id || tapped === `${now.id}-before`;
    return [tappableMap({ ...now, name: changed && "Before and after" }, isTapped ? tap : undefined, telling)];
  };
  // Pairs of maps come first, so that each stands side by side, and then the goals that are missed.
  const rankOf = (i: number): number => 2 * Number(!isMoved(i)) + Number((changed?.before ?? result.goals)[i].met);
  const order = [...result.goals.keys()].toSorted((a, b) => rankOf(a) - rankOf(b));
  return order.slice(0, MOST_CHARTS).flatMap(chartsOf);
}

function fixFinding(tuned: Tuned, keys: Keys): Finding[] {
  const text = fixWords(tuned, keys);
  return text ? [{ label: "For the rule book", figure: "The fix", text, restsOn: [] }] : [];
}

/** The chart of an audit's cause, before and after. A check's "before" is the rules as written. */
export function causeOf(result: Check | Tuned, before: Check | Tuned, keys: Keys): Exhibit[] {
  const story = auditStoryOf(result);
  const rules = rulesShown(result);
  const after = result.kind === "tuning" && !result.best ? "Nearest miss" : "After";
  return causeCharts(
    story.cause(result.surveys, rules),
    story.cause(before.surveysBefore, { ...defaultsOf(keys), ...rules }),
    after,
  );
}

/** Tells an audit, a check or a search. */
export function goalsStory(result: Check | Tuned, telling: Telling): GoalsStory {
  const { keys, launcher } = telling;
  const goals = toldGoals(result, telling);
  const story = auditStoryOf(result);
  const tuned = result.kind === "tuning" ? result : undefined;
  const changed = tuned && Object.keys(changesOf(tuned)).length > 0 ? tuned : undefined;
  const { headline, caveat } = narrowedLead(leadOf(result, worstFirst(goals), keys), result.narrowed, keys);
  const surveyed = story.tell?.(result.surveys, rulesShown(result)) ?? { findings: [], exhibits: [] };
  const doubt = story.doubt?.(result.surveys, rulesShown(result));
  const doubts = doubt ? [{ label: "The fault may lie in our reading", figure: "A reading", ...doubt }] : [];
  const verdicts = worstFirst(goals).map((told) => findingOn(told, changed !== undefined));
  if (!tuned && goals.some(({ verdict }) => verdict.status === "missed"))
    verdicts[0].command = tuneNext(result, launcher);
  return {
    overview: {
      headline,
      caveat:
        sentences(caveat, result.file === undefined && tasteWords(result.audit ?? Object.keys(gameAudits)[0])) ||
        undefined,
      findings: [...(tuned ? fixFinding(tuned, keys) : []), ...verdicts, ...doubts, ...surveyed.findings],
    },
    exhibits: (tap) => [
      ...causeOf(result, result, keys),
      ...(tuned ? fixesTable(tuned, goals, keys, story) : []),
      ...goalCharts(result, changed, tap, telling),
      ...surveyed.exhibits,
      ...edgesTable(goals),
      testedTable(goals, changed?.best ? "the fix was" : "the rules were"),
      ...(tuned ? rejectedTables(tuned, goals, keys) : []),
    ],
  };
}
