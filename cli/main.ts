import { InputError, messageOf } from "../sim/errors.ts";
import type { Message } from "../sim/message.ts";
import { printable, terminalText } from "../sim/values/names.ts";
import { reserveStandardOutput } from "./files.ts";
import { runProgram } from "./program.ts";
import { exitOnSignals } from "./signals.ts";
import { systemReason } from "./text-file.ts";

reserveStandardOutput();
exitOnSignals();

function fail(message: Message, status: number): never {
  process.stderr.write(`sim: ${printable(terminalText(message))}\n`);
  process.exit(status);
}

// A reader that has gone, as with `| head`, is no fault; files still to be written are finished.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") fail(`Cannot write to standard output: ${systemReason(error)}.`, 1);
});
process.stderr.on("error", () => {});

const stalled = (): void => fail("The run stopped with no result: it was waiting for something that never came.", 1);
process.on("beforeExit", stalled);
runProgram(process.argv.slice(2)).then(
  () => process.off("beforeExit", stalled),
  (error: unknown) => fail(messageOf(error), error instanceof InputError ? 2 : 1),
);
