import type { Files } from "../sim/files/files.ts";
import type { Cell } from "./result.ts";
import type { Order, Output, Task } from "./workers/tasks.ts";

/** Threads, of which there are as many as tasks that have been given at once. */
export interface Pool {
  /** `report` hears how many of the task's pieces are done, or what part of one. */
  run<O extends Order>(task: Task<O>, report: (done: number) => void): Promise<Output[O["kind"]][]>;
  /** Stops any work at once. */
  close(): Promise<void>;
}

export type Script = "page" | "page-mechanic" | "page-worker" | "page-yaml" | "phone" | "studio" | "studio-worker";

/** All that the library needs of the place where it runs. Node and a browser each provide one. */
export interface Host extends Files {
  version: string;
  cores: number;
  /** The words that start the command here, such as `node dist/bin/sim.js`. */
  launcher: string[];
  /** The bytes of these rows, deflated and in base 64. Without it, a page holds its result as JSON. */
  deflate?(this: void, rows: Float64Array[]): Promise<string>;
  /** `fail` hears of a thread that fails with no task to blame it on, as it does at start-up. */
  openPool(this: void, fail: (error: Error) => void): Pool;
  script(this: void, name: Script): Promise<string>;
}

export interface Progress {
  doing: "simulating" | "solving" | "comparing" | "checking" | "searching";
  /** How much of that is done, from 0 to 1. */
  share: number;
}

/** How a request is run. None of it changes a figure. */
export interface Context {
  host: Host;
  workers?: number | string;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Gets the simulated cells, if they are ready before the exact values. It makes them only when asked. */
  onSimulated?: (cells: () => Cell[]) => void;
  /** Set if the result is to be told. A search that its findings need is then made beside the run's own, not after it. */
  toBeTold?: boolean;
}

/** Lets an abort or Ctrl-C have its turn in the middle of long work. */
export async function pause(signal?: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  signal?.throwIfAborted();
}
