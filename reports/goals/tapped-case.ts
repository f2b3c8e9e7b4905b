import { bounded, type CellFigure, minus, statusOf } from "../../analysis/goals/figure.ts";
import { Z } from "../../analysis/statistics/intervals.ts";
import { cellOf } from "../../analysis/statistics/summary.ts";
import { solveTrial } from "../../sim/engine/exact.ts";
import { forbidden } from "../../sim/engine/grid.ts";
import { cellsOf, pointAt } from "../../sim/goals/cells.ts";
import type { Rules } from "../../sim/rules/key.ts";
import { changedFrom, defaultsOf } from "../../sim/rules/ruleset.ts";
import { type Inputs, isKey, PRESET, type Scenario } from "../../sim/scenario.ts";
import { wordsOf } from "../command.ts";
import { capital } from "../format.ts";
import { planWords } from "../stories/plans.ts";
import type { TextTable } from "../story.ts";
import { caseAt, casesIn, caseWords } from "./cases.ts";
import { boundWords, figureWords, measuredWords, type ToldGoal } from "./words.ts";

/** A case as the page works it out for itself, with the player's plan, unless the rules forbid it. */
function solvedCase({ verdict }: ToldGoal, index: number, rules: Rules, scenario: Scenario): CellFigure | undefined {
  const { grid, metric } = verdict;
  const { inputs, over } = cellsOf(scenario, grid)(pointAt(grid.axes, index));
  const given = Object.keys({ ...grid.axes, ...grid.over });
  if ([inputs, over ?? []].flat().some((at) => forbidden(scenario, at, rules, given))) return undefined;
  const solve = (at: Inputs): Pick<CellFigure, "value" | "play" | "metrics"> => {
    const { play, metrics } = cellOf(scenario, at, undefined, solveTrial(scenario, { inputs: at, rules }), false);
    return { value: bounded(scenario, metric, metrics[metric], play), play, metrics };
  };
  const own = solve(inputs);
  return { index, inputs, runs: 0, ...own, value: over ? minus(own.value, solve(over).value) : own.value };
}

/** One case of a map. After an edit it may be one that the search did not try. */
export function caseTable(told: ToldGoal, index: number, rules: Rules, scenario?: Scenario): TextTable {
  const { outline, verdict } = told;
  const judged = casesIn(verdict).find(({ cell }) => cell.index === index);
  const known = index === verdict.worst.index ? verdict.worst : judged?.cell;
  const isWhole = known && (known.play !== undefined || verdict.aim === undefined);
  const solved = scenario && !isWhole ? solvedCase(told, index, rules, scenario) : known;
  const head = ["The case", capital(caseWords(told, index))];
  const cell = known ?? solved;
  if (!cell || cell.forbidden) {
    const why = cell || scenario ? "The rules forbid this case." : "This case was not tried.";
    return { head, body: [[capital(judged?.status ?? "not judged"), why]] };
  }
  const status = judged?.status ?? (verdict.withinOfBase === undefined ? statusOf(cell, verdict, Z) : "not judged");
  const plan = solved && planWords(outline, solved);
  const figure = `${capital(measuredWords(told))} is ${figureWords(verdict, cell)}.`;
  return {
    head,
    body: [
      [capital(status), `${figure} It should be ${boundWords(verdict, cell)}.`],
      ...(plan ? [["The plan", plan]] : []),
    ],
  };
}

/** The words of the command that plays one case on its own. */
export function caseCommand(told: ToldGoal, index: number, rules: Rules): string[] {
  const { outline, verdict } = told;
  const { axes, inexact } = verdict.grid;
  const point = caseAt(told, pointAt(axes, index));
  const given = Object.entries(point).filter(([name]) => name in axes);
  const set = { ...rules, ...Object.fromEntries(given.filter(([name]) => isKey(outline, name))) };
  const used = Object.fromEntries(Object.entries(set).filter(([key]) => key in outline.keys));
  return wordsOf({
    command: "simulate",
    scenario: verdict.file ?? verdict.scenario,
    preset: point[PRESET],
    inputs: Object.fromEntries(given.filter(([name]) => name in outline.inputs)),
    aim: verdict.aim,
    exact: !inexact.includes(index),
    rules: changedFrom(defaultsOf(outline.keys), used),
  });
}
