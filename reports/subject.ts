import type { Comparison, Result, Sensitivity } from "../analysis/result.ts";
import type { Check, Tuned } from "../analysis/verdict.ts";
import { View } from "../analysis/view.ts";
import type { Axes } from "../sim/engine/grid.ts";
import type { Keys, Rules } from "../sim/rules/key.ts";
import { flatten, keysWith } from "../sim/rules/ruleset.ts";
import type { Inputs, Outline } from "../sim/scenario.ts";
import { scenarios } from "../sim/scenarios/index.ts";
import { grouped } from "../sim/values/numbers.ts";
import { changesIn, wordsFor } from "./command.ts";
import { counted, describe, labelOf } from "./format.ts";
import { comparisonStory } from "./stories/comparison.ts";
import { builtInOf, goalsStory, rejudge } from "./stories/goals.ts";
import { exhibitsOf, openingOf } from "./stories/index.ts";
import { sensitivityStory } from "./stories/sensitivity.ts";
import type { Exhibit, Opening, StoryOptions } from "./story.ts";

export type Run = Result | Comparison | Sensitivity;
export type Outcome = Run | Check | Tuned;

/** All that a page is drawn from. */
export interface Report extends StoryOptions {
  result: Outcome;
  /** Of any scenario that the user wrote. Its code stays out of the page. */
  outlines: Outline[];
}

/** What a report is about, in the one shape that the page, the terminal and the chart files all use. */
export interface Subject {
  about: string;
  scale: string;
  /** Every key there is. */
  allKeys: Keys;
  /** The keys that bear on the result. */
  keys: Keys;
  /** Whether changed rules can be worked out on the spot. */
  live: boolean;
  /** The rules that the figures are for, and those among them that are not the defaults. */
  rules: Rules;
  changes: Rules;
  /** The command that repeats it, without its --set flags; and one for trying other rules. */
  words: (string | number)[];
  retryWords: (string | number)[];
  notes: string[];
  axes: Axes;
  start: Inputs;
  labelOf(axis: string): string;
  /** The inputs that an exhibit holds still at the start, for where it has no selectors. */
  heldWords(exhibit: Exhibit): string;
  /** What it says at one point of the grid, with these rules changed. */
  at(point: Inputs, whatIf: Rules): { opening(): Opening; exhibits(): Exhibit[] };
}

/** A comparison's or a sensitivity's own part, which goes before the scenario's story. */
function studyOf(
  view: View,
  result: Run,
): { start: View; opening: Opening; exhibits: (view: View) => Exhibit[] } | undefined {
  if ("variants" in result) return comparisonStory(view, result);
  if (!("keys" in result)) return undefined;
  const { opening, exhibits } = sensitivityStory(view, result);
  return { start: view, opening, exhibits: () => exhibits };
}

function runSubject(result: Run, report: Report): Subject {
  const scenario = result.file ? undefined : scenarios[result.scenario];
  const outline = scenario ?? report.outlines[0];
  const base = View.of(outline, scenario, result);
  const study = studyOf(base, result);
  const allKeys = keysWith(outline);
  const start = (study?.start ?? base).point;
  const words = wordsFor(outline, result);
  return {
    about: outline.about,
    scale: `${counted(result.cells.length, "cell")}, ${result.runs > 0 ? `${grouped(result.runs)} runs` : "exact values only"}`,
    allKeys,
    keys: outline.keys,
    live: scenario !== undefined,
    rules: flatten(result.ruleset),
    changes: changesIn(allKeys, result.ruleset),
    words,
    retryWords: words,
    notes: result.notes,
    axes: result.axes,
    start,
    labelOf: (axis) => labelOf(outline, axis),
    heldWords: ({ fixed }) => (fixed.length > 0 ? `At ${describe(outline, start, fixed)}.` : ""),
    at(point, whatIf) {
      const original = base.at(point);
      const view = original.withRules(whatIf);
      // A study's figures are for the rules it was run on, so under changed rules the scenario's own story leads.
      const lead = view === original ? study : undefined;
      return {
        opening: () => lead?.opening ?? openingOf(view, report),
        exhibits: () => [...(lead?.exhibits(view) ?? []), ...exhibitsOf(view, report)],
      };
    },
  };
}

function goalsSubject(result: Check | Tuned, { outlines }: Report): Subject {
  const allKeys = keysWith(...outlines);
  const tuning = "best" in result ? (result.best ?? result.nearestMiss) : undefined;
  const rules = { ...flatten(result.ruleset), ...tuning };
  const used = [...outlines, ...result.goals.flatMap((verdict) => builtInOf(verdict) ?? [])];
  return {
    about: `The goals in ${result.file}`,
    scale: counted(result.goals.length, "goal"),
    allKeys,
    keys: Object.fromEntries(used.flatMap(({ keys }) => Object.entries(keys))),
    live: outlines.length === 0,
    rules,
    changes: changesIn(allKeys, result.ruleset),
    words: [tuning ? "tune" : "check", result.file, "--seed", result.seed],
    retryWords: ["check", result.file],
    notes: [],
    axes: {},
    start: {},
    labelOf: (axis) => axis,
    heldWords: () => "",
    at(_, whatIf) {
      const rejudged =
        Object.keys(whatIf).length > 0
          ? result.goals.map((verdict) => rejudge(verdict, { ...rules, ...whatIf }, result.seed))
          : undefined;
      const { opening, exhibits } = goalsStory(result, rejudged);
      return { opening: () => opening, exhibits: () => exhibits };
    },
  };
}

export const subjectOf = (report: Report): Subject =>
  "goals" in report.result ? goalsSubject(report.result, report) : runSubject(report.result, report);
