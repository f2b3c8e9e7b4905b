import { createHash } from "node:crypto";
import { realpathSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { blaming, InputError, reasonOf } from "../sim/errors.ts";
import { checkScenario } from "../sim/files/scenario-check.ts";
import { openScenario } from "../sim/files/scenario-file.ts";
import { gameKits } from "../sim/games.ts";
import type { Scenario } from "../sim/scenario.ts";
import { readText } from "./text-file.ts";

function hintFor(error: unknown): string {
  if (error instanceof SyntaxError) return " `node --check` on the file shows the line.";
  return error instanceof Error && "code" in error && error.code === "ERR_UNKNOWN_FILE_EXTENSION"
    ? " This Node cannot run TypeScript: use Node 22.18 or later, or save the scenario as .mjs."
    : "";
}

export async function loadProgram(path: string): Promise<Scenario> {
  // Node keeps a module for good, and workers would read an edited file afresh; the hash keeps them in step.
  const hash = createHash("sha256").update(readText(path)).digest("hex").slice(0, 12);
  const url = `${pathToFileURL(realpathSync(path)).href}?${hash}`;
  const scenario = await openScenario({ kind: "program", path, url }, gameKits).catch((error: unknown) => {
    throw new InputError(`${path} could not be loaded: ${reasonOf(error).replace(/\.$/, "")}.${hintFor(error)}`);
  });
  blaming(path, () => checkScenario(scenario));
  return scenario;
}
