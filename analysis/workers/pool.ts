import { createRequire } from "node:module";
import { Piscina } from "piscina";

export const MOST_WORKERS = 256;

/** A pool starts with one thread, and adds one whenever it is given a task and has none free. */
const newPool = (): Piscina =>
  new Piscina({
    filename: createRequire(import.meta.url).resolve("#worker"),
    minThreads: 1,
    maxThreads: MOST_WORKERS,
    idleTimeout: 5000,
    recordTiming: false,
    // The flags of the program that uses the library, such as --input-type, may make no sense in a worker.
    execArgv: [],
    // Left to itself, V8 keeps enlarging the young generation the longer a run goes on.
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
    // A thread that dies between tasks is replaced, and has lost nothing.
  }).on("error", () => {});

const spares: Piscina[] = [];

/** Starts threads now, so that they are ready by the time there is work. Unused, they do not keep a program alive. */
export function warmUp(): void {
  spares.push(newPool(), newPool());
}

export const takePool = (): Piscina => spares.shift() ?? newPool();
