import { writeSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import { newRunner, type Task } from "../../analysis/workers/tasks.ts";
import { openScenario } from "../../sim/files/scenario-file.ts";
import { gameKits, scenarioFrom } from "../../sim/games.ts";
import { optimiseLater, raiseInliningLimit, repaysInlining } from "./own-process.ts";

// Standard output is for results, whatever a user's rule logs. And a line from each of a million runs helps nobody.
let linesLeft = 200;
process.stdout.write = process.stderr.write = (text: string | Uint8Array): boolean => {
  try {
    if (linesLeft-- > 0) writeSync(2, Buffer.from(text));
  } catch {
    // A reader that is slow or gone costs the line, and not the run.
  }
  return true;
};

const run = newRunner((source) => (source.kind === "program" ? openScenario(source, gameKits) : scenarioFrom(source)));
let [started, raised] = [false, false];

export default function perform({ id, task }: { id: number; task: Task }): Promise<unknown[]> {
  if (!started) optimiseLater();
  started = true;
  if (!raised && repaysInlining(task)) {
    raised = true;
    raiseInliningLimit();
  }
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread has no origin to name
  return run(task, (done) => parentPort?.postMessage({ id, done }));
}
