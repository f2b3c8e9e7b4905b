// What a thread does, whatever kind of thread it is.
import type { OddsTable } from "../../sim/dice/histogram.ts";
import { largeTables } from "../../sim/dice/notation/read.ts";
import { solveAim } from "../../sim/engine/aim-value.ts";
import type { Solved } from "../../sim/engine/exact.ts";
import type { Piece } from "../../sim/engine/sampler.ts";
import { searchTactic } from "../../sim/engine/successive-halving.ts";
import { playing } from "../../sim/engine/trial.ts";
import { sentError } from "../../sim/errors.ts";
import type { Inputs, Scenario } from "../../sim/scenario.ts";
import type { Source } from "../../sim/source.ts";
import { type Wanted, type Played, type PlayOptions, playPiece, solveFor, solveIfQuick } from "./measure-trial.ts";
import { adoptTables, findTables, type PolicyTables } from "./policies.ts";

/** A thread hands back what it has after this long, which keeps progress moving and the load even. */
const SLICE_MS = 100;

export interface SampleOrder extends PlayOptions {
  kind: "sample";
  /** Whether the job is long enough to repay compiling harder. */
  long: boolean;
}

export type Order =
  | SampleOrder
  | { kind: "solve"; detail: Wanted; haste?: boolean }
  | { kind: "search" }
  | { kind: "tables" };

/** Where there are no runs to count, `from` and `to` carry the trial's place in its list. */
export interface TaskPiece extends Piece {
  /** Set if it shares the solver's work with the piece before it, so that one thread must do both. */
  follows?: boolean;
  /** Where only the aim is wanted: the inputs of a trial whose tables may serve this one too. */
  lead?: Inputs;
}

export type Task<O extends Order = Order> = O & {
  source: Source;
  pieces: TaskPiece[];
  /** Large tables of dice, which the thread then need not count again. */
  tables: [spelling: string, table: OddsTable][];
};

export interface Output {
  sample: Played;
  solve: Solved;
  search: Inputs;
  tables: PolicyTables;
}

export const isSolving = ({ kind }: Order): boolean => kind === "solve" || kind === "tables";

type DoneReporter = (done: number) => void;

/** Does pieces until the time is up, but never stops between two that share work. */
function withinSlice<T>(
  pieces: TaskPiece[],
  report: DoneReporter,
  work: (piece: TaskPiece, deadline: number, partly: DoneReporter) => T,
): T[] {
  const deadline = performance.now() + SLICE_MS;
  const done: T[] = [];
  let reportAt = deadline;
  const partly = (share: number): void => {
    if (performance.now() < reportAt) return;
    reportAt = performance.now() + SLICE_MS;
    report(done.length + share);
  };
  for (const piece of pieces) {
    if (piece.follows) partly(0);
    else if (done.length > 0 && performance.now() >= deadline) break;
    done.push(work(piece, deadline, partly));
  }
  return done;
}

/** Gives the outputs of the first pieces of a task, and at least of one. */
export type Runner = <O extends Order>(task: Task<O>, report: DoneReporter) => Promise<Output[O["kind"]][]>;

function outputsOf(scenario: Scenario, task: Task, report: DoneReporter): Output[Task["kind"]][] {
  return withinSlice(task.pieces, report, (piece, deadline, partly) => {
    const { trial, lead } = piece;
    adoptTables(scenario, trial);
    if (task.kind === "sample") return playPiece(scenario, piece, task, deadline);
    if (task.kind === "tables") return findTables(scenario, trial);
    if (task.kind === "solve") {
      if (task.haste) return solveIfQuick(scenario, trial, task.detail, lead);
      return lead ? solveAim(scenario, trial, lead) : solveFor(scenario, trial, task.detail);
    }
    return playing(scenario, trial.inputs, () => searchTactic(scenario, trial, partly));
  });
}

/** A thread's work. Every task that it gets is about the same scenario. */
export function newRunner(load: (source: Source) => Promise<Scenario> | Scenario): Runner {
  let loading: Promise<Scenario> | Scenario | undefined;
  return async <O extends Order>(task: Task<O>, report: DoneReporter) => {
    for (const [spelling, table] of task.tables) largeTables.set(spelling, table);
    const scenario = await (loading ??= load(task.source));
    try {
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- each kind of task gives its own kind of output
      return outputsOf(scenario, task, report) as Output[O["kind"]][];
    } catch (error) {
      throw sentError(error);
    }
  };
}
