#!/usr/bin/env node
import { Console } from "node:console";
import { warmUp } from "../analysis/workers/pool.ts";
import { InputError, messageOf } from "../sim/errors.ts";
import { systemReason } from "../sim/files/text-file.ts";
import { spellOptions } from "../sim/option.ts";
import { printable, flagOf } from "../sim/values/names.ts";

// Standard output is for results, whatever a user's scenario logs.
globalThis.console = new Console(process.stderr);

// Exiting stops the workers, and runs the hooks that clear the progress bar and any unfinished file.
for (const [signal, status] of [
  ["SIGINT", 130],
  ["SIGTERM", 143],
] as const)
  process.on(signal, () => process.exit(status));

function fail(message: string, status: number): never {
  process.stderr.write(`sim: ${printable(spellOptions(message, flagOf))}\n`);
  process.exit(status);
}

// A reader that has gone, as with `| head`, is no fault; files still to be written are finished.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") fail(`Cannot write to standard output: ${systemReason(error)}.`, 1);
});
process.stderr.on("error", () => {});

try {
  // Threads start on the other cores while this one loads and reads the command.
  if (!process.argv.some((word) => /^(--help|--version|--get-yargs-completions|rules|trace)$/.test(word))) warmUp();
  const { main } = await import("./main.ts");
  await main(process.argv.slice(2));
} catch (error) {
  fail(messageOf(error), error instanceof InputError ? 2 : 1);
}
