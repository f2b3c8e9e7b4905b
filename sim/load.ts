import { openScenario } from "./files/scenario-file.ts";
import { scenarioFrom } from "./from-source.ts";
import type { Scenario } from "./scenario.ts";
import type { Source } from "./source.ts";

/** Makes again a scenario that `findScenario` has checked. */
export const loadScenario = (source: Source): Promise<Scenario> | Scenario =>
  source.kind === "program" ? openScenario(source) : scenarioFrom(source);
