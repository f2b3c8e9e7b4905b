import { largeTables } from "../../sim/dice/notation/read.ts";
import { receivedError } from "../../sim/errors.ts";
import { entryOf } from "../../sim/memo.ts";
import { AIM, type Scenario } from "../../sim/scenario.ts";
import { sourceOf } from "../../sim/source.ts";
import type { Host, Pool } from "../host.ts";
import { isSolving, type Order, type Output, type TaskPiece, type Task } from "./tasks.ts";

const MOST_PIECES_A_TASK = 400;

export interface ThreadOptions {
  host: Pick<Host, "openPool">;
  workers: number;
  signal?: AbortSignal;
}

interface Returned {
  /** How many pieces the thread came to. */
  done: number;
  /** Passes their outputs on, and says how many pieces came back to wait. */
  hand: () => number;
}

interface Queue {
  /** A stack: what follows from a piece is done next, so that few cells are open at once. */
  waiting: TaskPiece[];
  busy: number;
  /** The most threads that it has had, how long its tasks have taken, and how many pieces they finished. */
  threads: number;
  spentMs: number;
  finished: number;
  send: (batch: TaskPiece[], toNewThread: boolean) => Promise<Returned>;
  resolve: () => void;
  reject: (error: unknown) => void;
}

/** A new thread takes about this long to start and warm up, so it is no use to a job that is nearly done. */
const WARM_UP_MS = 400;

function wantsWorker({ waiting, busy, threads, spentMs, finished }: Queue): boolean {
  if (waiting.length === 0) return false;
  return busy < threads || finished <= 0 || (waiting.length * spentMs) / finished > WARM_UP_MS;
}

/** The large tables that this thread has counted, to check the dice that were typed, and that these pieces roll. */
const tablesFor = (pieces: TaskPiece[]): Task["tables"] =>
  [...largeTables].filter(([dice]) =>
    pieces.some(({ trial }) => [trial.inputs, trial.rules].some((values) => Object.values(values).includes(dice))),
  );

/**
 * Threads for one scenario, of which at most `workers` are busy at a time. A thread either samples or solves, and plays
 * no other scenario, so V8 sees one rule with one kind of dice and can compile them into one loop.
 */
export class Workers {
  readonly scenario: Scenario;
  private readonly host: ThreadOptions["host"];
  private readonly workers: number;
  private readonly signal: AbortSignal | undefined;
  private readonly pools = new Map<"playing" | "solving", Pool>();
  private readonly queues = new Set<Queue>();
  private busy = 0;

  constructor(scenario: Scenario, { host, workers, signal }: ThreadOptions) {
    [this.scenario, this.host, this.workers, this.signal] = [scenario, host, workers, signal];
    signal?.addEventListener("abort", this.abort);
  }

  async close(): Promise<void> {
    this.signal?.removeEventListener("abort", this.abort);
    this.queues.clear();
    await Promise.all([...this.pools.values()].map((pool) => pool.close()));
  }

  /**
   * Carries out an order on every piece. `take` gets what became of each, and returns any pieces that follow from it.
   * `report` hears how many more are done, or partly done, in threads that have not yet handed them back.
   */
  work<O extends Order>(
    order: O,
    pieces: TaskPiece[],
    take: (piece: TaskPiece, output: Output[O["kind"]]) => TaskPiece[],
    report?: (underWay: number) => void,
  ): Promise<void> {
    const source = sourceOf(this.scenario);
    const waiting = pieces.toReversed();
    const underWay = new Map<TaskPiece[], number>();
    const send = async (batch: TaskPiece[], toNewThread: boolean): Promise<Returned> => {
      const pool = entryOf(this.pools, isSolving(order) ? "solving" : "playing", () =>
        this.host.openPool((error) => this.fail(error)),
      );
      const tables = toNewThread ? tablesFor(pieces) : [];
      const outputs = await pool.run<O>({ ...order, source, tables, pieces: batch }, (done) =>
        report?.([...underWay.set(batch, done).values()].reduce((sum, each) => sum + each)),
      );
      underWay.delete(batch);
      const hand = (): number => {
        const next = batch.flatMap((piece, i) => (i < outputs.length ? take(piece, outputs[i]) : [piece]));
        for (const piece of next.toReversed()) waiting.push(piece);
        return next.length;
      };
      return { done: outputs.length, hand };
    };
    return new Promise((resolve, reject) => {
      this.signal?.throwIfAborted();
      this.queues.add({ waiting, busy: 0, threads: 0, spentMs: 0, finished: 0, send, resolve, reject });
      // Jobs that start together are all in before threads are shared out.
      queueMicrotask(() => this.dispatch());
    });
  }

  /** The same where nothing follows from a piece. `take` gets its `from`, and `report` a share that never falls. */
  each<O extends Order>(
    order: O,
    pieces: TaskPiece[],
    take: (output: Output[O["kind"]], place: number) => void,
    report?: (share: number) => void,
  ): Promise<void> {
    let [done, shown] = [0, 0];
    const show = (underWay: number): void => report?.((shown = Math.max(shown, (done + underWay) / pieces.length)));
    report?.(0);
    return this.work(
      order,
      pieces,
      ({ from }, output) => {
        take(output, from);
        done++;
        show(0);
        return [];
      },
      show,
    );
  }

  private readonly abort = (): void => this.fail(this.signal?.reason);

  private fail(error: unknown): void {
    for (const queue of this.queues) queue.reject(error);
    this.queues.clear();
  }

  private dispatch(): void {
    for (const queue of this.queues)
      if (queue.busy + queue.waiting.length === 0 && this.queues.delete(queue)) queue.resolve();
    this.startWork();
  }

  /** Gives each free worker to the job that has fewest, or has had least time. */
  private startWork(): void {
    while (this.busy < this.workers) {
      const [queue] = [...this.queues].filter(wantsWorker).toSorted((a, b) => a.busy - b.busy || a.spentMs - b.spentMs);
      if (!queue) return;
      void this.run(queue, this.nextBatch(queue));
    }
  }

  private nextBatch({ waiting }: Queue): TaskPiece[] {
    const share = Math.min(MOST_PIECES_A_TASK, Math.ceil(waiting.length / this.workers));
    // Pieces that share work stay together. A batch ends short of its share rather than take another thread's.
    const parts = (size: number): boolean => waiting[waiting.length - size - 1]?.follows === true;
    let size = share;
    while (size > 0 && parts(size)) size--;
    if (size === 0) for (size = share; parts(size);) size++;
    const batch = waiting.splice(-size).toReversed();
    const [{ trial, from, to }] = batch;
    // A half that had to wait would go to a new thread, which would have to find best play all over again.
    const unserved = [...this.queues].filter(
      (other) => other.waiting !== waiting && other.busy === 0 && wantsWorker(other),
    );
    const free =
      this.workers - this.busy - (AIM in trial.inputs && !trial.tactic && !("tables" in trial) ? unserved.length : 0);
    if (waiting.length < free - 1 && to - from > 1000) {
      const middle = from + Math.floor((to - from) / free);
      waiting.push({ ...batch[0], from: middle });
      batch[0] = { ...batch[0], to: middle };
    }
    return batch;
  }

  private async run(queue: Queue, batch: TaskPiece[]): Promise<void> {
    this.busy++;
    const toNewThread = ++queue.busy > queue.threads;
    if (toNewThread) queue.threads++;
    const started = performance.now();
    let returned: Returned | undefined;
    try {
      returned = await queue.send(batch, toNewThread);
      this.busy--;
      queue.busy--;
      queue.spentMs += performance.now() - started;
      queue.finished += batch.length;
      // The thread need not wait while hundreds of outputs are taken in.
      if (returned.done === MOST_PIECES_A_TASK && queue.waiting.length > 0) this.startWork();
      queue.finished -= returned.hand();
    } catch (error) {
      if (!returned) this.busy--;
      this.fail(receivedError(error));
    }
    this.dispatch();
  }
}

/** Lends `work` threads for any scenario, and ends them whatever happens. */
export async function withWorkers<T>(
  options: ThreadOptions,
  work: (workersFor: (scenario: Scenario) => Workers) => Promise<T>,
): Promise<T> {
  const lent = new Map<Scenario, Workers>();
  try {
    return await work((scenario) => entryOf(lent, scenario, () => new Workers(scenario, options)));
  } finally {
    await Promise.all([...lent.values()].map((workers) => workers.close()));
  }
}
