import { type Axes, buildGrid, type Grid, type GridRequest } from "../../sim/engine/grid.ts";
import type { DiceMode } from "../../sim/engine/sampling-dice.ts";
import { blaming, InputError } from "../../sim/errors.ts";
import { isEncounterFile } from "../../sim/files/file-kinds.ts";
import { formats, keysWith } from "../../sim/games.ts";
import { type Message, message, option } from "../../sim/message.ts";
import type { Keys, Rules } from "../../sim/rules/key.ts";
import { changedFrom, defaultsOf, parseChanges } from "../../sim/rules/ruleset.ts";
import { AIM, isKey, PRESET, type Scenario } from "../../sim/scenario.ts";
import { pathOf } from "../../sim/source.ts";
import { choice, parseValue, whole } from "../../sim/values/kinds.ts";
import { writeValues } from "../../sim/values/lists.ts";
import { fold, quoted } from "../../sim/values/names.ts";
import { grouped, parseCount, parseDecimal } from "../../sim/values/numbers.ts";
import type { Context } from "../host.ts";
import { type CommonOptions, EXACT_SEED, type RunOptions, type SimulateRequest, type Typed } from "../request.ts";

const MOST_WORKERS = 256;
const MOST_RUNS = 1e12;
/** Each distribution holds hundreds of values, and a result is held in memory whole. */
const MOST_CELLS_WITH_DISTRIBUTIONS = 20_000;

/** What every request and its context have, checked. */
export interface Common extends Context {
  /** The keys that were set, even to their defaults. */
  set: Rules;
  /** The keys that differ from their defaults. */
  changes: Rules;
  seed: number;
  workers: number;
  dice: DiceMode;
}

/** A run with every option checked. */
export interface Job extends Common {
  request: SimulateRequest;
  scenario: Scenario;
  grid: Grid;
  /** Runs in each cell: 0 for none, and the most if there is a precision. */
  runs: number;
  precision?: { within: number; ceiling: number | null };
  solve: boolean;
  distributions: boolean;
}

export function commonOf(keys: Keys, options: CommonOptions, context: Context): Common {
  const { rules = {}, seed = Math.floor(Math.random() * 1e9), dice = "tables" } = options;
  const { host, workers = Math.min(host.cores, MOST_WORKERS), signal, onProgress, onSimulated, toBeTold } = context;
  const set = parseChanges(keys, rules);
  return {
    host,
    set,
    changes: changedFrom(defaultsOf(keys), set),
    seed: blaming(option("seed"), () => parseValue(whole(0, Number.MAX_SAFE_INTEGER), seed)),
    workers: blaming(option("workers"), () => parseValue(whole(1, MOST_WORKERS), workers)),
    dice: blaming(option("dice"), () => parseValue(choice("tables", "faces"), dice)),
    signal,
    onProgress,
    onSimulated,
    toBeTold,
  };
}

/** Their part of the request that a result carries. */
export const commonRequest = ({ set, seed, dice }: Common): CommonOptions => ({ rules: set, seed, dice });

export function parseRuns(subject: Message, typed: Typed): number {
  const runs = parseCount(String(typed)) ?? 0;
  if (runs >= 1 && runs <= MOST_RUNS) return runs;
  throw new InputError(
    `${quoted(String(typed))} is not allowed. Give a whole number from 1 to 1e12, such as 1e7, 10,000,000 or 10M.`,
    subject,
  );
}

/** The runs that each cell was given, if any. */
function runsGiven({ runs, runsPerCell }: RunOptions, cells: number): number | undefined {
  if (runs !== undefined && runsPerCell !== undefined)
    throw new InputError(message`Give ${option("runs")} or ${option("runsPerCell")}, not both.`);
  if (runsPerCell !== undefined) {
    const each = parseRuns(option("runsPerCell"), runsPerCell);
    if (each * cells <= MOST_RUNS) return each;
    throw new InputError(
      message`${option("runsPerCell")}: ${grouped(each)} runs in each of ${grouped(cells)} cases is more than the limit of 1e12 in all.`,
    );
  }
  if (runs === undefined) return undefined;
  const all = parseRuns(option("runs"), runs);
  if (all >= cells) return Math.floor(all / cells);
  throw new InputError(
    message`${option("runs")}: ${grouped(all)} is fewer than the grid's ${grouped(cells)} cases. Give at least ${grouped(cells)}, or fewer input values.`,
  );
}

function parsePrecision(typed: Typed, bounded: boolean): number {
  const within = parseDecimal(String(typed)) ?? 0;
  if (within <= 0)
    throw new InputError(
      message`${option("precision")}: ${quoted(String(typed))} is not allowed. Give a number above 0, such as 0.001 or 0.1%.`,
    );
  if (within < 1e-6 && !bounded)
    throw new InputError(
      message`${option("precision")}: ±${within} could take more than the limit of 1e12 runs. Give 0.000001 or more, or a ceiling with ${option("runs")}.`,
    );
  return within;
}

/** A file goes by its path alone, unless that would mean another scenario. */
export function subjectOf(scenario: Scenario): { scenario: string; file?: string } {
  const path = pathOf(scenario);
  const isNamed = path && isEncounterFile(path) && scenario.name !== Object.keys(formats)[0];
  return isNamed ? { scenario: scenario.name, file: path } : { scenario: path ?? scenario.name };
}

/** The scenario, and the axes that were asked for, each as it is typed the short way. */
export function gridRequest(
  scenario: Scenario,
  { inputs = {}, preset }: GridRequest,
  axes: Axes,
): GridRequest & ReturnType<typeof subjectOf> {
  const given = Object.keys(inputs).flatMap((name) => (inputs[name] === undefined ? [] : fold(name)));
  const swept = Object.keys(axes).filter((name) => isKey(scenario, name));
  const typed = (names: string[]): Record<string, string> =>
    Object.fromEntries(names.map((name) => [name, writeValues(axes[name], scenario.inputs[name]?.kind)]));
  return {
    ...subjectOf(scenario),
    inputs: typed(Object.keys(scenario.inputs).filter((name) => given.includes(fold(name)))),
    ...(preset !== undefined && { preset: PRESET in axes ? writeValues(axes[PRESET]) : preset }),
    ...(AIM in axes && { play: "best", aim: String(axes[AIM][0]) }),
    ...(swept.length > 0 && { sweep: typed(swept) }),
  };
}

export function jobOf(scenario: Scenario, options: RunOptions, context: Context): Job {
  const { exact = false, skipExact = false, distributions = false } = options;
  const common = commonOf(
    keysWith(scenario),
    { ...options, seed: options.seed ?? (exact ? EXACT_SEED : undefined) },
    context,
  );
  const grid = buildGrid(scenario, options, common.changes, keysWith(scenario));
  const cells = grid.cells.length;
  const given = runsGiven(options, exact ? 1 : cells);
  const within = options.precision === undefined ? undefined : parsePrecision(options.precision, given !== undefined);
  if (exact && skipExact) throw new InputError(message`Give ${option("exact")} or ${option("skipExact")}, not both.`);
  if (distributions && cells > MOST_CELLS_WITH_DISTRIBUTIONS) {
    throw new InputError(
      message`${option("distributions")}: the grid has ${grouped(cells)} cases, and the limit with distributions is ${grouped(MOST_CELLS_WITH_DISTRIBUTIONS)}.`,
    );
  }
  const usual = within === undefined ? Math.max(1000, Math.floor(1e6 / cells)) : Math.floor(MOST_RUNS / cells);
  const precision =
    within === undefined || exact ? undefined : { within, ceiling: given === undefined ? null : given * cells };
  const request: SimulateRequest = {
    command: "simulate",
    ...gridRequest(scenario, options, grid.axes),
    ...(options.runs !== undefined && { runs: parseRuns(option("runs"), options.runs) }),
    ...(options.runsPerCell !== undefined && { runsPerCell: given }),
    ...(within !== undefined && { precision: within }),
    ...(exact && { exact }),
    ...(skipExact && { skipExact }),
    ...(distributions && { distributions }),
    ...commonRequest(common),
  };
  return {
    ...common,
    request,
    scenario,
    grid,
    runs: exact ? 0 : (given ?? usual),
    precision,
    solve: !skipExact,
    distributions,
  };
}
