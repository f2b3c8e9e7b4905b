import type { Outcome, Run } from "../analysis/ask.ts";
import type { Verdict } from "../analysis/goals/verdict.ts";
import type { RunRequest } from "../analysis/request.ts";
import type { CellStore } from "../analysis/views/cells.ts";
import { View } from "../analysis/views/view.ts";
import { keysWith, scenarioFrom, scenarios } from "../sim/games.ts";
import { entryOf } from "../sim/memo.ts";
import { message } from "../sim/message.ts";
import type { Rules } from "../sim/rules/key.ts";
import { flatten } from "../sim/rules/ruleset.ts";
import type { Inputs, Outline, Scenario } from "../sim/scenario.ts";
import { type DataSource, isUsersOwn, pathOf } from "../sim/source.ts";
import { same, show } from "../sim/values/kinds.ts";
import type { Holdings } from "./browser/host.ts";
import { changesIn, pairFlags, setFlags, wordsOf } from "./command.ts";
import { editedRequest } from "./edited.ts";
import { capital, counted, describe, labelOf, sentence } from "./format.ts";
import { gameShownKeys } from "./games.ts";
import { goalsModel } from "./goals/model.ts";
import type { GoalScenario } from "./goals/story.ts";
import type { ReportContent, ReportInfo, ReportModel } from "./report-model.ts";
import { comparisonStory } from "./stories/comparison.ts";
import { exhibitsOf, overviewOf } from "./stories/index.ts";
import { sensitivityStory } from "./stories/sensitivity.ts";
import { type Exhibit, type Overview, type StoryOptions, USUAL_RISK } from "./story.ts";

/** Running this many cells again is a wait that the reader would notice. */
const MANY_CELLS = 100;

export type { Outcome, ReportInfo, ReportModel, Run };

/** All that a page is drawn from. */
export interface Report extends Pick<StoryOptions, "risk"> {
  result: Outcome;
  /** The words that start the command. */
  launcher: string[];
  /** The value of each selector that was asked for. */
  select: Inputs;
  /** Of any scenario that the user wrote. Its code stays out of the page. */
  outlines: Outline[];
  /** Of the scenarios that were made from files. These are data, so a page can play them. */
  sources: DataSource[];
  /** In a page: the goals file. */
  held?: Pick<Holdings, "texts" | "paths">;
}

const knownIn = ({ sources }: Report): Scenario[] => entryOf(madeScenarios, sources, () => sources.map(scenarioFrom));
const madeScenarios = new WeakMap<Report["sources"], Scenario[]>();

/** What a report's page has in place of a disk. */
export const holdingsOf = (report: Report): Omit<Holdings, "scripts"> => ({
  version: report.result.version,
  launcher: report.launcher,
  texts: {},
  ...report.held,
  known: knownIn(report),
});

/** Finds the rule code of a result or a goal, unless it is a user's program. */
function scenariosIn(report: Report): (played: { file?: string; scenario: string }) => Scenario | undefined {
  return ({ file, scenario }) =>
    knownIn(report).find((known) => known.name === scenario && pathOf(known) === file) ??
    (file === undefined ? scenarios[scenario] : undefined);
}

interface Study {
  start: View;
  overview: Overview;
  exhibits: (view: View) => Exhibit[];
}

/** A comparison's or a sensitivity's own part, which goes before the scenario's story. */
function studyOf(view: View, result: Run): Study | undefined {
  if (result.kind === "run") return undefined;
  if (result.kind === "comparison") return comparisonStory(view, result);
  const { overview, exhibits } = sensitivityStory(view, result);
  return { start: view, overview, exhibits: () => exhibits };
}

function forbiddenOverview(view: View, notes: string[]): Overview {
  const reason = view.forbidden;
  const why = reason ? message`${sentence(reason)}.` : notes.join(" ");
  const where = describe(view.outline, view.point);
  return {
    headline: "The rules forbid this combination",
    caveat: message`${why}${where && ` Pick another than ${where}.`}`,
    findings: [],
  };
}

function runModel(result: Run, report: Report, store?: CellStore, before?: Run): ReportModel {
  const scenario = scenariosIn(report)(result);
  const outline = scenario ?? report.outlines[0];
  const { source } = outline;
  const base = View.of(outline, scenario, result, store);
  const study = studyOf(base, result);
  const allKeys = keysWith(outline);
  const shownKeys = (!isUsersOwn(outline) && gameShownKeys[outline.name]) || [];
  const usual = (study?.start ?? base).point;
  const start = { ...usual, ...report.select };
  // Only the charts are shown the original run, so that the findings are those of a command that never knew it.
  const charted = before ? base.beside(View.of(outline, scenario, before, store)) : base;

  const wordsAt = (point: Inputs, request: RunRequest): string[] => {
    const moved = Object.keys(result.axes).filter((axis) => !same(point[axis], usual[axis]));
    return [
      ...wordsOf({ ...request, rules: {} }),
      ...pairFlags("--select", Object.fromEntries(moved.map((axis) => [axis, show(point[axis])]))),
      ...(report.risk === USUAL_RISK ? [] : ["--risk", String(report.risk)]),
      ...setFlags(flatten(request.rules ?? {})),
    ];
  };
  const commandAt = (point: Inputs, whatIf: Rules): string[] =>
    wordsAt(point, Object.keys(whatIf).length > 0 ? editedRequest(result, whatIf) : result.request);

  // The scenario's own charts follow a comparison's, and are of the base rules.
  const titled = (exhibit: Exhibit): Exhibit =>
    result.kind === "comparison" ? { ...exhibit, title: `Before any change · ${exhibit.title}` } : exhibit;

  const at = (point: Inputs, whatIf: Rules): ReportContent => {
    const lead = Object.keys(whatIf).length > 0 ? undefined : study;
    const [view, drawn] = [base, charted].map((each) => each.withRules(whatIf).at(point));
    const exhibitsAt = (there: View, made: StoryOptions["made"]): Exhibit[] => {
      const early = outline.slowToSolve ? (exhibit: Exhibit) => made?.(titled(exhibit)) : undefined;
      const own = there.cell ? exhibitsOf(there, { ...report, made: early }) : [];
      return [...(lead?.exhibits(lead.start.at(point)) ?? []), ...own.map(titled)];
    };
    const thorough = drawn.thorough();
    return {
      overview: () => lead?.overview ?? (view.cell ? overviewOf(view, report) : forbiddenOverview(view, result.notes)),
      exhibits: (made) => exhibitsAt(drawn, made),
      exactExhibits: thorough && ((made) => exhibitsAt(thorough, made)),
    };
  };

  return {
    about: outline.about,
    scale: `${counted(result.cells.length, "case")}, ${result.runs > 0 ? counted(result.runs, "run") : "exact values only"}`,
    version: result.version,
    launcher: report.launcher,
    seed: result.seed,
    mechanic: source?.kind === "mechanic" ? { file: source.path, text: source.text } : undefined,
    isExact: result.runs === 0,
    allKeys,
    keys: { ...outline.keys, ...Object.fromEntries(shownKeys.map((name) => [name, allKeys[name]])) },
    live: scenario !== undefined,
    rules: flatten(result.ruleset),
    changes: changesIn(allKeys, result.ruleset),
    given: flatten(result.request.rules ?? {}),
    words: commandAt(start, {}),
    retryWords: wordsAt(start, { ...result.request, rules: {} }),
    notes: result.notes,
    axes: result.axes,
    labels: Object.fromEntries(
      Object.keys(result.axes).map((axis) => [axis, allKeys[axis]?.label ?? labelOf(outline, axis)]),
    ),
    start,
    heldWords: ({ fixed }, point = start) => (fixed.length > 0 ? `${capital(describe(outline, point, fixed))}.` : ""),
    at,
    // A draft knows nothing of perverse rules, so it would make their charts come and go.
    drafts: result.kind === "run" && result.cells.length > MANY_CELLS && result.perverse.length === 0,
    commandAt,
  };
}

/** `store` keeps the cells that are worked out on the way. Charts show `before`, the run under other rules, beside this one. */
export function modelOf(report: Report, store?: CellStore, before?: Outcome): ReportModel {
  const { result } = report;
  if ("cells" in result) return runModel(result, report, store, before && "cells" in before ? before : undefined);
  const scenarioOf = (verdict: Verdict): GoalScenario => {
    const scenario = scenariosIn(report)(verdict);
    return { scenario, outline: scenario ?? report.outlines.filter((own) => pathOf(own) === verdict.file)[0] };
  };
  return goalsModel(result, scenarioOf, report.launcher);
}
