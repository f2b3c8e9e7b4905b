import { newRunner, type Task } from "../../analysis/workers/tasks.ts";
import { isRefusal, reasonOf, type Refusal } from "../../sim/errors.ts";
import { scenarioFrom } from "../../sim/games.ts";

export interface ToThread {
  kind: "task";
  task: Task;
}

export type FromThread =
  | { kind: "progress"; done: number }
  | { kind: "outputs"; outputs: never[] }
  /** Not every browser sends an error's cause along with it. */
  | { kind: "failed"; message: string; cause?: Refusal };

const post = (message: FromThread): void => postMessage(message);

/** Makes the Web Worker that calls it one of a pool's threads. Messages of other kinds are left to other listeners. */
export function serveTasks(): void {
  const run = newRunner((source) => {
    if (source.kind === "program") throw new Error("A page runs no user's program.");
    return scenarioFrom(source);
  });
  addEventListener("message", ({ data }: MessageEvent<ToThread>) => {
    if (data.kind !== "task") return;
    run(data.task, (done) => post({ kind: "progress", done })).then(
      (outputs) => postMessage({ kind: "outputs", outputs }),
      (error: unknown) => {
        const cause = error instanceof Error && isRefusal(error.cause) ? error.cause : undefined;
        post({ kind: "failed", message: reasonOf(error), cause });
      },
    );
  });
}
