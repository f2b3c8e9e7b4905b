import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Piscina } from "piscina";
import type { Pool } from "../../analysis/host.ts";
import { reasonOf } from "../../sim/errors.ts";
import { ownsProcess, repaysInlining } from "./own-process.ts";
import { processPool } from "./processes.ts";

const require = createRequire(import.meta.url);

const built = (...path: string[]): string => join(dirname(require.resolve("#worker")), ...path);

/** A pool starts with one thread, and adds one whenever it is given a task and has none free. */
interface Started {
  threads: Piscina;
  /** Rejects if a thread fails with no task to blame it on, as it does at start-up. */
  broken: Promise<never>;
}

function start(): Started {
  // Importing its CommonJS would have Node parse all of it twice.
  const library: typeof import("piscina") = require("piscina");
  const threads = new library.Piscina({
    filename: built("bin", "thread.cjs"),
    minThreads: 1,
    // The caller gives no more tasks at once than it wants threads.
    maxThreads: Number.MAX_SAFE_INTEGER,
    // A thread keeps the best play that it has found, which its replacement would have to find again.
    idleTimeout: Infinity,
    recordTiming: false,
    // The flags of the program that uses the library, such as --input-type, may make no sense in a worker.
    execArgv: [],
    // Left to itself, V8 keeps enlarging the young generation the longer a run goes on.
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
  });
  const broken = new Promise<never>((_, reject) =>
    threads.on("error", (error) => {
      reject(new Error(`A worker thread could not start (${reasonOf(error)}), so there is no result.`));
      // Or it would start one thread after another, each to fail in the same way.
      void threads.destroy();
    }),
  );
  broken.catch(() => {});
  return { threads, broken };
}

const spares: Started[] = [];

/** Starts a thread now, so that it is ready by the time there is work. Unused, it does not keep a program alive. */
export const warmUp = (): void => void spares.push(start());

function threadPool(fail: (error: Error) => void): Pool {
  const { threads, broken } = spares.shift() ?? start();
  broken.catch(fail);
  const reports = new Map<number, (done: number) => void>();
  threads.on("message", (message?: { id: number; done: number }) => message && reports.get(message.id)?.(message.done));
  let tasks = 0;
  return {
    async run(task, report) {
      const id = tasks++;
      reports.set(id, report);
      try {
        return await threads.run({ id, task });
      } catch (error) {
        const died = /^worker exited|^Worker terminated/.test(reasonOf(error));
        throw died ? new Error(`A worker thread died (${reasonOf(error)}), so there is no result.`) : error;
      } finally {
        reports.delete(id);
      }
    },
    close: () => threads.destroy(),
  };
}

/** Threads, unless the work wants a V8 flag in a process that is not ours. The first task decides. */
export function openPool(fail: (error: Error) => void): Pool {
  let pool: Pool | undefined;
  return {
    run(task, report) {
      pool ??=
        repaysInlining(task) && !ownsProcess() ? processPool(built("cli", "threads", "child.js")) : threadPool(fail);
      return pool.run(task, report);
    },
    close: async () => pool?.close(),
  };
}
