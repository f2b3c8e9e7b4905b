import { type Axes, inputsAt, typicalPoint } from "../../sim/engine/grid.ts";
import type { Trial } from "../../sim/engine/trial.ts";
import { unlessRefused } from "../../sim/errors.ts";
import { entryOf } from "../../sim/memo.ts";
import type { Rules } from "../../sim/rules/key.ts";
import { alternatives } from "../../sim/rules/ruleset.ts";
import { AIM, type Inputs, type Outline, type Scenario } from "../../sim/scenario.ts";
import { same, type Value } from "../../sim/values/kinds.ts";
import { thin } from "../../sim/values/lists.ts";
import { type Cell, type Measure, type Perversity, type Result, type Reversal, valueOf } from "../result.ts";
import { stretched } from "../statistics/intervals.ts";
import { optimumRange, type Range } from "../statistics/ranges.ts";
import { measureTrial } from "../workers/measure-trial.ts";

const SHORT_SIMULATION = 4000;

/** Works a cell out on the spot: exactly where that is quick, and otherwise by a short simulation. */
const quickLook = (scenario: Scenario, trial: Trial, seed: number): Cell | undefined =>
  unlessRefused(() =>
    measureTrial(scenario, trial, { solve: "if quick", seed, dice: "tables", runs: SHORT_SIMULATION }),
  );

// A grid holds up to millions of pairs of cells, so a simulated value must be this many standard errors out.
const BEYOND_NOISE = 5;
const BEYOND_ROUNDING = 1e-9;
const LONGEST_PATH = 10;

/** The range that the true value is surely in. */
function bounds(outline: Outline, cell: Cell, metric: string): Range {
  const measure = cell.metrics[metric];
  const own: Range = measure ? figureBounds(measure) : [-Infinity, Infinity];
  const optimum = optimumRange(outline, cell, metric);
  return optimum ? [Math.min(own[0], optimum[0]), Math.max(own[1], optimum[1])] : own;
}

function figureBounds(measure: Measure): Range {
  if (measure.exact === null) return measure.tooFewRuns ? [-Infinity, Infinity] : stretched(measure, BEYOND_NOISE);
  const slack = BEYOND_ROUNDING * Math.max(1, Math.abs(measure.exact));
  return [measure.exact - slack, measure.exact + slack];
}

/** The largest sure move against `sign` along a row. */
function worstReversal(
  outline: Outline,
  row: Cell[],
  input: string,
  metric: string,
  sign: number,
): Reversal | undefined {
  let peak = 0;
  let peakAtLeast = -Infinity;
  let worstGap = 0;
  let worst: [number, number] | undefined;
  for (let i = 0; i < row.length; i++) {
    const range = bounds(outline, row[i], metric);
    const atLeast = sign > 0 ? range[0] : -range[1];
    const atMost = sign > 0 ? range[1] : -range[0];
    if (peakAtLeast - atMost > worstGap) [worstGap, worst] = [peakAtLeast - atMost, [peak, i]];
    if (atLeast < peakAtLeast) continue;
    peak = i;
    peakAtLeast = atLeast;
  }
  if (!worst) return undefined;
  const stretch = row.slice(worst[0], worst[1] + 1);
  const path = thin(stretch, LONGEST_PATH).map((cell) => ({
    at: cell.inputs[input],
    value: valueOf(cell.metrics[metric]) ?? NaN,
  }));
  return { inputs: stretch[0].inputs, path, size: sign * (path[0].value - path[path.length - 1].value) };
}

/** Words such as `always` come after every number. */
const rank = (value: Value): number => (typeof value === "string" ? Number.MAX_VALUE : Number(value));

/** The cells in rows that differ only in this input, in rising order of it. */
function rowsAlong(cells: Cell[], input: string): Cell[][] {
  const others = Object.keys(cells[0].inputs).filter((name) => name !== input);
  const rows = new Map<string, Cell[]>();
  for (const cell of cells) {
    let key = "";
    for (const name of others) key += `${String(cell.inputs[name])}|`;
    entryOf(rows, key, (): Cell[] => []).push(cell);
  }
  return [...rows.values()]
    .filter((row) => row.length > 1)
    .map((row) => row.toSorted((a, b) => rank(a.inputs[input]) - rank(b.inputs[input])));
}

/** Tries the other values of each reading and assumption on the example, to see which it hangs on. */
function diagnose(
  scenario: Scenario,
  { input, metric, example }: Pick<Perversity, "input" | "metric" | "example">,
  sign: number,
  rules: Rules,
  seed: number,
): Pick<Perversity, "restsOn" | "remedies"> {
  const sizeUnder = (change: Rules): number => {
    const swept = Object.fromEntries(Object.entries(change).filter(([name]) => name in example.inputs));
    const row = example.path.flatMap(
      ({ at }) =>
        quickLook(
          scenario,
          { inputs: { ...example.inputs, ...swept, [input]: at }, rules: { ...rules, ...change } },
          seed,
        ) ?? [],
    );
    return row.length < example.path.length ? NaN : (worstReversal(scenario, row, input, metric, sign)?.size ?? 0);
  };
  const size = sizeUnder({});
  // A short simulation may not show the fault at all, and can then say nothing of its cause.
  if (size === 0) return { restsOn: [], remedies: [] };
  const trials = Object.entries(scenario.keys)
    .filter(([, { basis }]) => basis === "reading" || basis === "assumed")
    .flatMap(([key, declared]) =>
      alternatives(declared, example.inputs[key] ?? rules[key]).map((value) => ({
        key,
        value,
        size: sizeUnder({ [key]: value }),
      })),
    )
    .filter((trial) => Math.abs(trial.size - size) > size / 100)
    .toSorted((a, b) => a.size - b.size);
  const remedies = trials.filter((trial, i) => trial.size === 0 || (i === 0 && trial.size < size));
  return { restsOn: [...new Set(trials.map(({ key }) => key))], remedies };
}

/**
 * The ways in which metrics ought to move along an input of this grid. A player who adapts, stops at enough or keeps to
 * a limit of risk may rightly move any metric but their aim the other way.
 */
export function oughtsAlong(
  input: string,
  { inputs, metrics, aims = {} }: Outline,
  axes: Axes,
): [string, "rise" | "fall"][] {
  if (!(axes[input]?.length > 1)) return [];
  const adapts = Object.keys(axes).some(
    (name) => name === AIM || inputs[name]?.ofBestPlay || Object.keys(aims).some((aim) => metrics[aim].needs === name),
  );
  return Object.entries(inputs[input].ought ?? {}).filter(([metric]) => !adapts || metric === axes[AIM]?.[0]);
}

/** Finds the cells where more of this input moves a metric against the way that the scenario says it ought to. */
export function perverseAlong(
  input: string,
  scenario: Scenario,
  { cells, axes, seed }: Pick<Result, "cells" | "axes" | "seed">,
  rules: Rules,
): Perversity[] {
  const typical = inputsAt(scenario, typicalPoint(scenario, axes, rules));
  const oughts = oughtsAlong(input, scenario, axes);
  if (oughts.length === 0 || cells.length === 0) return [];
  const rows = rowsAlong(cells, input);
  const nearTypical = (inputs: Inputs): boolean =>
    Object.keys(inputs).filter((name) => name !== input && !same(inputs[name], typical[name])).length <= 1;
  return oughts.flatMap(([metric, way]) => {
    const sign = way === "rise" ? 1 : -1;
    const reversals = rows
      .flatMap((row) => worstReversal(scenario, row, input, metric, sign) ?? [])
      .toSorted((a, b) => b.size - a.size);
    if (reversals.length === 0) return [];
    // A case from ordinary play says more than the very worst one, if it is of the same order.
    const example =
      reversals.find(({ size, inputs }) => size > reversals[0].size / 3 && nearTypical(inputs)) ?? reversals[0];
    return [
      {
        input,
        metric,
        rows: rows.length,
        reversals,
        example,
        ...diagnose(scenario, { input, metric, example }, sign, rules, seed),
      },
    ];
  });
}
