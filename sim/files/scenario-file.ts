import { countersOf } from "../metric.ts";
import { Facts } from "../programs/facts.ts";
import { kit } from "../programs/kit.ts";
import { Outcomes } from "../programs/outcomes.ts";
import { ruleOfProgram } from "../programs/program-dice.ts";
import type { Program } from "../programs/program.ts";
import type { Scenario } from "../scenario.ts";
import type { ProgramSource } from "../source.ts";

type Declare = (given: typeof kit) => Program | Promise<Program>;

/** The scenario that a user's program declares. What is missing or ill-formed is left for `checkScenario` to name. */
export function scenarioOfProgram(declared: Program, source: ProgramSource): Scenario {
  const { about = declared.name, inputs = {}, keys = {}, rule } = declared;
  const { setup = (given, rules) => ({ ...given, ...rules }) } = declared;
  const outcomes = new Outcomes(declared.facts && new Facts(declared.facts), declared.metrics ?? {}, declared.aims);
  const metrics = outcomes.metrics();
  const counters = countersOf({ metrics });
  const adapted = typeof rule === "function" ? ruleOfProgram(rule, outcomes, counters) : rule;
  return { ...declared, about, inputs, keys, metrics, setup, rule: adapted, source };
}

/** Runs a user's scenario file, which `findScenario` has yet to check or has checked already. */
export async function openScenario(source: ProgramSource, gameKits: object): Promise<Scenario> {
  const module: { default?: Declare } = await import(source.url);
  if (typeof module.default !== "function")
    throw new Error("it must have a line that starts `export default (kit) =>`");
  const declared = await module.default({ ...kit, ...gameKits });
  if (typeof declared !== "object" || declared === null) throw new Error("its function must return a scenario");
  return scenarioOfProgram(declared, source);
}
