import { endProgress } from "./progress.ts";
import { optimiseLater } from "./threads/own-process.ts";

export const INTERRUPTED = 130;
const exitWith = (status: number) => (): never => process.exit(status);
const exitOnInterrupt = exitWith(INTERRUPTED);
const exits = Object.entries({ SIGHUP: exitWith(129), SIGINT: exitOnInterrupt, SIGTERM: exitWith(143) });

/** Exiting stops the workers, and runs the hooks that clear the progress bar and any unfinished file. */
export const exitOnSignals = (): void => exits.forEach(([signal, exit]) => process.on(signal, exit));

/** For work that keeps this thread busy, when no handler could run. The system then ends the process itself. */
export async function interruptibly<T>(work: () => T | Promise<T>): Promise<T> {
  exits.forEach(([signal, exit]) => process.off(signal, exit));
  // No worker may have had a task, and so set the flag.
  optimiseLater();
  try {
    return await work();
  } finally {
    exitOnSignals();
  }
}

/** Under npm one press of Ctrl-C arrives twice: from the terminal, and passed on. */
const MS_OF_ONE_PRESS = 300;

/** For work that has something to show if it is cut short. The first Ctrl-C asks it to stop, and the next exits. */
export async function stoppably<T>(notice: string, work: (stop: AbortSignal) => Promise<T>): Promise<T> {
  const stop = new AbortController();
  let pressedAt = Infinity;
  const onPress = (): void => {
    if (performance.now() - pressedAt > MS_OF_ONE_PRESS) exitOnInterrupt();
    if (stop.signal.aborted) return;
    pressedAt = performance.now();
    endProgress();
    console.error(notice);
    stop.abort();
  };
  process.on("SIGINT", onPress).off("SIGINT", exitOnInterrupt);
  try {
    return await work(stop.signal);
  } finally {
    process.on("SIGINT", exitOnInterrupt).off("SIGINT", onPress);
  }
}
