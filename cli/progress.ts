import { createRequire } from "node:module";
import type { SingleBar } from "cli-progress";
import type { Progress } from "../analysis/host.ts";
import { printable } from "../sim/values/names.ts";

/** Shorter jobs are over before a bar could be read. */
const QUIET_MS = 1200;

let job: (Progress & { since: number; timer: NodeJS.Timeout; bar?: SingleBar }) | undefined;
let beside = "";

function timeWords(seconds: number): string {
  const [size, unit] = seconds < 100 ? [1, "s"] : seconds < 6000 ? [60, "min"] : [3600, "h"];
  return `${Math.ceil(seconds / size)} ${unit}`;
}

export function endProgress(): void {
  clearInterval(job?.timer);
  job?.bar?.stop();
  job = undefined;
}

function draw(): void {
  if (!job || (job.share >= 1 && !job.bar)) return;
  const { doing, share, since } = job;
  const spent = (performance.now() - since) / 1000;
  // One large cell has nothing to report until it is solved, and a search seldom needs its last candidate.
  const time =
    share > 0 && doing !== "searching"
      ? `${timeWords((spent * (1 - share)) / share)} left`
      : `${timeWords(spent)} so far`;
  if (!job.bar) {
    const library: typeof import("cli-progress") = createRequire(import.meta.url)("cli-progress");
    const format = "{doing} {bar} {percentage}%, {time}{beside}";
    job.bar = new library.SingleBar(
      { format, barsize: 12, clearOnComplete: true, linewrap: true, noTTYOutput: true, notTTYSchedule: 5000 },
      library.Presets.shades_classic,
    );
    job.bar.start(1, share, { doing, time, beside });
  }
  job.bar.update(share, { doing, time, beside });
}

/** A bar on standard error; where that is no terminal, a line every few seconds. */
export function showProgress(progress: Progress): void {
  job ??= { ...progress, since: performance.now(), timer: setInterval(draw, QUIET_MS).unref() };
  // A new stage starts again from nothing, and the time left is judged by that stage alone.
  if (progress.doing !== job.doing && progress.share < job.share) job.since = performance.now();
  Object.assign(job, progress.share < 1 ? progress : { share: 1 });
  if (job.bar) draw();
}

/** What a search has found so far, which follows its bar. */
export function showBesideProgress(text: string): void {
  beside = `; ${printable(text)}`;
}

/** Progress for work that keeps this thread busy, when no timer can fire. Call what it returns after each part. */
export function whileBusy(doing: Progress["doing"]): () => void {
  const since = performance.now();
  let shownAt = since;
  return () => {
    if (performance.now() - shownAt < QUIET_MS) return;
    shownAt = performance.now();
    job ??= { doing, share: 0, since, timer: setInterval(draw, QUIET_MS).unref() };
    draw();
  };
}

process.on("exit", endProgress);
