import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { median } from "simple-statistics";

export const ROOT = join(import.meta.dirname, "..", "..");
export const folder = mkdtempSync(join(tmpdir(), "dark-odds-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

export const node = (...words) => [process.execPath, ...words];
export const sim = (line) => node(join(ROOT, "dist", "bin", "sim.js"), ...line.split(" "));

/** The seconds that a whole process takes. */
export function seconds([program, ...words]) {
  const start = performance.now();
  const { status, stderr, error } = spawnSync(program, words, { cwd: folder, stdio: ["ignore", "ignore", "pipe"] });
  if (status !== 0) throw new Error(`${words.join(" ")} failed: ${error ?? String(stderr)}`);
  return (performance.now() - start) / 1000;
}

/** The median time of each command. They take turns, so that a slow spell of the machine falls on all alike. */
export function sideBySide(commands, rounds) {
  const times = Array.from({ length: rounds }, () => commands.map(seconds));
  return commands.map((_, i) => median(times.map((round) => round[i])));
}

/** A Node process's time, and its peak memory in MB. */
export function withMemory([program, ...words]) {
  const time = seconds([
    program,
    "--import",
    pathToFileURL(join(import.meta.dirname, "peak-memory.mjs")).href,
    ...words,
  ]);
  return { time, memory: Number(readFileSync(join(folder, "peak-memory"), "utf8")) / 1024 };
}

export const line = (...columns) =>
  console.log(
    columns
      .map((text, i) => String(text).padEnd(i === 0 ? 40 : 16))
      .join("")
      .trimEnd(),
  );

export const times = (ratio) => `${ratio.toFixed(2)}×`;
