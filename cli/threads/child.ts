// A worker that is a process. Its work is done in a thread, so that it hears at once when its program has gone.
import type { Task } from "../../analysis/workers/tasks.ts";
import { claimProcess } from "./own-process.ts";
import { openPool } from "./pool.ts";
import type { FromProcess } from "./processes.ts";

claimProcess();
// Ctrl-C reaches every process in a terminal, and what comes of it is up to the program that started this one.
process.on("SIGINT", () => {});
process.on("disconnect", () => process.exit());

// A message that cannot be sent is followed by `disconnect`.
const send = (message: FromProcess): unknown => process.send?.(message, undefined, undefined, () => {});
const fail = (error: unknown): void => void send({ error });
const threads = openPool(fail);
process.on(
  "message",
  (task: Task) => void threads.run(task, (done) => send({ done })).then((outputs) => send({ outputs }), fail),
);
