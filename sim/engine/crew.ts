import { createRequire } from "node:module";
import { Piscina } from "piscina";
import { messageOf } from "../errors.ts";
import type { Scenario } from "../scenario.ts";
import type { Solved } from "./exact.ts";
import type { Piece, Sampled } from "./sampler.ts";
import type { SampleOrder, SolveOrder, Task } from "./worker.ts";

const MOST_PIECES_A_TASK = 200;

/** Takes in what became of a piece, and returns any pieces that follow from it. */
type Take<Output> = (piece: Piece, output: Output) => Piece[];

/** Worker threads for one scenario. They play no other, so V8 can compile its rule into the sampler's loop. */
export class Crew {
  readonly scenario: Scenario;
  private readonly pool: Piscina;
  /** Tasks in flight: two a worker, so that none waits for the main thread. */
  private readonly lanes: number;
  private readonly signal: AbortSignal | undefined;

  constructor(scenario: Scenario, workers: number, signal?: AbortSignal) {
    this.scenario = scenario;
    this.lanes = workers * 2;
    this.signal = signal;
    this.pool = new Piscina({
      filename: createRequire(import.meta.url).resolve("#worker"),
      minThreads: Math.min(workers, 2),
      maxThreads: workers,
      concurrentTasksPerWorker: 2,
      idleTimeout: Infinity,
      recordTiming: false,
      // The flags of the program that uses the library, such as --input-type, may make no sense in a worker.
      execArgv: [],
      // Left to itself, V8 keeps enlarging the young generation the longer a run goes on.
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    });
    // A worker that dies between tasks is replaced, and has lost nothing.
    this.pool.on("error", () => {});
    signal?.addEventListener("abort", this.stop);
  }

  private readonly stop = (): void => void this.pool.destroy();

  async close(): Promise<void> {
    this.signal?.removeEventListener("abort", this.stop);
    await this.pool.destroy();
  }

  /** Plays every piece. `take` gets each part as it is done. */
  sample(order: SampleOrder, pieces: Piece[], take: Take<Sampled>): Promise<void> {
    return this.work<Sampled>("sample", order, pieces, (piece, output) => [
      ...(output.reached < piece.to ? [{ ...piece, from: output.reached }] : []),
      ...take(piece, output),
    ]);
  }

  solve(order: SolveOrder, pieces: Piece[], take: Take<Solved>): Promise<void> {
    return this.work("solve", order, pieces, take);
  }

  private work<Output>(
    name: string,
    order: SampleOrder | SolveOrder,
    pieces: Piece[],
    take: Take<Output>,
  ): Promise<void> {
    const source = { name: this.scenario.name, file: this.scenario.file };
    // A stack: what follows from a piece is done next, so that few cells are open at once.
    const waiting = pieces.toReversed();
    let busy = 0;

    const send = async (batch: Piece[]): Promise<void> => {
      const task: Task<typeof order> = { source, order, pieces: batch };
      const outputs: Output[] = await this.pool.run(task, { name }).catch((error: unknown) => {
        this.signal?.throwIfAborted();
        throw failure(error);
      });
      const next = batch.flatMap((piece, i) => (i < outputs.length ? take(piece, outputs[i]) : [piece]));
      waiting.push(...next.toReversed());
    };

    return new Promise((resolve, reject) => {
      const fill = (): void => {
        this.signal?.throwIfAborted();
        while (busy < this.lanes && waiting.length > 0) {
          const share = Math.ceil(waiting.length / (2 * this.lanes));
          const batch = waiting.splice(-Math.min(share, MOST_PIECES_A_TASK)).toReversed();
          const [{ from, to }] = batch;
          if (waiting.length < this.lanes - busy - 1 && to - from > 1000) {
            const middle = from + Math.floor((to - from) / 2);
            waiting.push({ ...batch[0], from: middle });
            batch[0] = { ...batch[0], to: middle };
          }
          busy++;
          send(batch)
            .then(() => {
              busy--;
              return fill();
            })
            .catch((error: unknown) => {
              waiting.length = 0;
              reject(error instanceof Error ? error : new Error(String(error)));
            });
        }
        if (busy === 0) resolve();
      };
      fill();
    });
  }
}

function failure(error: unknown): unknown {
  const died = /^worker exited|^Worker terminated|^Terminating worker/.test(messageOf(error));
  return died ? new Error(`A worker thread died (${messageOf(error)}), so there is no result.`) : error;
}

/** Lends a crew to `work`, and ends its threads whatever happens. */
export async function withCrew<T>(
  scenario: Scenario,
  { workers, signal }: { workers: number; signal?: AbortSignal },
  work: (crew: Crew) => Promise<T>,
): Promise<T> {
  const crew = new Crew(scenario, workers, signal);
  try {
    return await work(crew);
  } finally {
    await crew.close();
  }
}
