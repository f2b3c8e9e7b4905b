import { verdictsIn } from "../analysis/goals/judgement.ts";
import type { Host } from "../analysis/host.ts";
import type { Axes } from "../sim/engine/grid.ts";
import { blaming, InputError } from "../sim/errors.ts";
import { findScenario } from "../sim/files/find-scenario.ts";
import { keysWith } from "../sim/games.ts";
import { option } from "../sim/message.ts";
import type { Inputs, Outline } from "../sim/scenario.ts";
import { choice, parseValue, same, show } from "../sim/values/kinds.ts";
import { writeValues } from "../sim/values/lists.ts";
import { matchName, quoted } from "../sim/values/names.ts";
import { parseDecimal } from "../sim/values/numbers.ts";
import type { Outcome, Report } from "./model.ts";
import { USUAL_RISK } from "./story.ts";

/** A page holds its cells, and past this many it would be slow to open. */
export const MOST_CELLS_IN_A_REPORT = 20_000;

export interface ReportOptions {
  /** The risk that a table of safe choices accepts, such as 0.05 or "5%". */
  risk?: number | string;
  /** The cell to tell: a value for any of the grid's axes. */
  select?: Inputs;
}

/** The values that were asked for, as the axes hold them. */
export function selectedIn(outline: Outline, axes: Axes, select: Inputs): Inputs {
  const pairs = Object.entries(select).map(([typed, text]) => {
    const axis = matchName(typed, Object.keys(axes), "selector");
    const kind = outline.inputs[axis]?.kind ?? keysWith(outline)[axis]?.kind ?? choice(...axes[axis].map(String));
    const value = blaming(axis, () => parseValue(kind, text));
    if (axes[axis].some((other) => same(other, value))) return [axis, value] as const;
    throw new InputError(`the grid has no ${axis} of ${show(value)}. It has ${writeValues(axes[axis])}.`);
  });
  return Object.fromEntries(pairs);
}

export function parseRisk(typed: number | string = USUAL_RISK): number {
  return blaming(option("risk"), () => {
    const risk = parseDecimal(String(typed)) ?? NaN;
    if (risk > 0 && risk < 1) return risk;
    throw new InputError(`${quoted(String(typed))} is not allowed. Give a chance between 0 and 1, such as 0.05 or 5%.`);
  });
}

export function cellsIn(result: Outcome): number {
  if (!("cells" in result)) return 0;
  const variants = result.kind === "comparison" ? result.variants : [];
  return variants.reduce((sum, { cells }) => sum + cells.length, result.cells.length);
}

/** All of a user's program that may go into a page. Its URL would tell a reader how its author's disk is laid out. */
const publicOutline = ({ name, about, inputs, presets, keys, metrics, aims }: Outline, path: string): Outline => ({
  name,
  about,
  inputs,
  presets,
  keys,
  metrics,
  aims,
  source: { kind: "program", path, url: "" },
});

/** Gathers what it takes to tell a result. */
export async function reportOf(result: Outcome, { risk, select }: ReportOptions, host: Host): Promise<Report> {
  const played: { scenario: string; file?: string }[] = "cells" in result ? [result] : verdictsIn(result);
  const report: Report = {
    result,
    launcher: host.launcher,
    select: {},
    outlines: [],
    sources: [],
    risk: parseRisk(risk),
  };
  for (const { scenario: name, file } of new Map(played.map((each) => [each.file ?? each.scenario, each])).values()) {
    const text = "cells" in result ? result.mechanic : undefined;
    const scenario = await findScenario(name, text === undefined ? host : { ...host, readText: () => text }, file);
    const { source } = scenario;
    if (source?.kind === "program") report.outlines.push(publicOutline(scenario, source.path));
    else if (source && source.kind !== "builtIn") report.sources.push(source);
    if (select && "axes" in result)
      report.select = blaming(option("select"), () => selectedIn(scenario, result.axes, select));
  }
  return report;
}
