import { createRequire } from "node:module";
import type { SingleBar } from "cli-progress";
import type { Progress } from "../analysis/workers/measure.ts";

/** Shorter jobs are over before a bar could be read. */
const QUIET_MS = 1200;

let job: { since: number; bar?: SingleBar } | undefined;

function timeWords(seconds: number): string {
  if (!Number.isFinite(seconds)) return "time unknown";
  const [size, unit] = seconds < 100 ? [1, "s"] : seconds < 6000 ? [60, "min"] : [3600, "h"];
  return `${Math.ceil(seconds / size)} ${unit} left`;
}

export function endProgress(): void {
  job?.bar?.stop();
  job = undefined;
}

/** A bar on standard error; where that is no terminal, a line every few seconds. */
export function showProgress({ doing, share }: Progress): void {
  const now = performance.now();
  job ??= { since: now };
  if (now - job.since < QUIET_MS) return;
  const left = timeWords(((now - job.since) / 1000) * ((1 - share) / share));
  if (!job.bar) {
    const library: typeof import("cli-progress") = createRequire(import.meta.url)("cli-progress");
    const format = "{doing} {bar} {percentage}%, {left}";
    job.bar = new library.SingleBar(
      { format, barsize: 30, clearOnComplete: true, linewrap: true, noTTYOutput: true, notTTYSchedule: 5000 },
      library.Presets.shades_classic,
    );
    job.bar.start(1, share, { doing, left });
  }
  job.bar.update(share, { doing, left });
}

process.on("exit", endProgress);
