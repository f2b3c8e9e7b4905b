import type { ChildProcess } from "node:child_process";
import { createRequire } from "node:module";
import type { Pool } from "../../analysis/host.ts";
import type { Order, Output, Task } from "../../analysis/workers/tasks.ts";

/** How far a task is, or how it ended. */
export type FromProcess<T = unknown> = { done: number } | { outputs: T[] } | { error: unknown };

/** Workers that are processes, so that they may set V8's flags and leave those of the program that started them alone. */
export function processPool(script: string): Pool {
  // The command never needs it, and would pay for it at every start.
  const { fork }: typeof import("node:child_process") = createRequire(import.meta.url)("node:child_process");
  const [all, idle]: ChildProcess[][] = [[], []];
  function start(): ChildProcess {
    const child = fork(script, { execArgv: [], serialization: "advanced", stdio: ["ignore", "ignore", 2, "ipc"] });
    all.push(child);
    return child;
  }
  return {
    run: <O extends Order>(task: Task<O>, report: (done: number) => void) =>
      new Promise<Output[O["kind"]][]>((resolve, reject) => {
        const child = idle.pop() ?? start();
        const die = (why: unknown): void =>
          reject(new Error(`A worker process died (${String(why)}), so there is no result.`));
        child.removeAllListeners("message").removeAllListeners("error").removeAllListeners("exit");
        child.on("error", die).on("exit", (status, signal) => die(signal ?? `exit status ${status}`));
        child.on("message", (message: FromProcess<Output[O["kind"]]>) => {
          if ("done" in message) return report(message.done);
          idle.push(child);
          if ("error" in message) reject(message.error);
          else resolve(message.outputs);
        });
        child.send(task);
      }),
    async close() {
      for (const child of all.splice(0)) child.kill("SIGKILL");
    },
  };
}
