import type { Pool } from "../../analysis/host.ts";
import { isSolving } from "../../analysis/workers/tasks.ts";
import type { FromThread, ToThread } from "./thread.ts";

interface Thread {
  worker: Worker;
  /** What it has been used for. It is fast only while it is used for nothing else. */
  use: string;
}

/** In a page opened from a file, WebKit lets a worker start another from a data URL, but not from a blob. */
const RUNS_FIRST_MESSAGE = 'data:text/javascript,addEventListener("message",(e)=>(0,eval)(e.data),{once:true})';

function workerOf(script: string): Worker {
  const worker = new Worker(RUNS_FIRST_MESSAGE);
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker has no origin to name
  worker.postMessage(script);
  return worker;
}

/**
 * Opens pools of Web Workers that run `script`, which must call `serveTasks`. A page asks again at every key, so up to
 * `mostKept` idle threads outlive their pool, with the code that they have compiled and the tables that they have made.
 */
export function webWorkerPools(script: string, mostKept: number): () => Pool {
  const idle: Thread[] = [];
  const threadFor = (use: string): Thread => {
    const place = idle.findLastIndex((thread) => thread.use === use);
    return place < 0 ? { worker: workerOf(script), use } : idle.splice(place, 1)[0];
  };

  return () => {
    const busy = new Set<Thread>();
    let use: string | undefined;
    return {
      run: (task, report) =>
        new Promise((resolve, reject) => {
          const thread = threadFor((use ??= JSON.stringify([isSolving(task), task.source])));
          const { worker } = thread;
          const listening = new AbortController();
          const end = (sound: boolean): void => {
            listening.abort();
            if (busy.delete(thread) && sound) idle.push(thread);
            else worker.terminate();
          };
          const hear = ({ data }: MessageEvent<FromThread>): void => {
            if (data.kind === "progress") return report(data.done);
            // A rule that failed may have left counts behind.
            end(data.kind === "outputs");
            if (data.kind === "outputs") resolve(data.outputs);
            else reject(new Error(data.message, { cause: data.cause }));
          };
          const die = ({ message }: ErrorEvent): void => {
            end(false);
            reject(new Error(`A worker thread died (${message || "it could not start"}), so there is no result.`));
          };
          busy.add(thread);
          worker.addEventListener("message", hear, listening);
          worker.addEventListener("error", die, listening);
          // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker has no origin to name
          worker.postMessage({ kind: "task", task } satisfies ToThread);
        }),
      async close() {
        for (const { worker } of [...busy, ...idle.splice(0, idle.length - mostKept)]) worker.terminate();
        busy.clear();
      },
    };
  };
}
