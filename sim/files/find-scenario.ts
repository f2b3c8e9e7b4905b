import { createHash } from "node:crypto";
import { realpathSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { blaming, InputError, messageOf } from "../errors.ts";
import type { Scenario } from "../scenario.ts";
import { scenarios } from "../scenarios/index.ts";
import { matchName } from "../values/names.ts";
import { openScenario } from "./scenario-file.ts";
import { readText } from "./text-file.ts";

export const isScenarioFile = (name: string): boolean => /\.m?[jt]s$/i.test(name);

/** A built-in scenario by its name, or a user's by its file. Loading a file runs the code in it. */
export async function findScenario(name: string): Promise<Scenario> {
  if (!isScenarioFile(name)) return scenarios[matchName(name, Object.keys(scenarios), "scenario")];
  // Node keeps a module for good, and workers would read an edited file afresh; the hash keeps them in step.
  const hash = createHash("sha256").update(readText(name)).digest("hex").slice(0, 12);
  const url = `${pathToFileURL(realpathSync(name)).href}?${hash}`;
  const scenario = await openScenario({ kind: "program", path: name, url }).catch((error: unknown) => {
    const hint = error instanceof SyntaxError ? " `node --check` on the file shows the line." : "";
    throw new InputError(`${name} could not be loaded: ${messageOf(error).replace(/\.$/, "")}.${hint}`);
  });
  const { checkScenario } = await import("./scenario-check.ts");
  blaming(name, () => checkScenario(scenario));
  return scenario;
}
