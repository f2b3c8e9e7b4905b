// Best play is found once, and sent to the threads that play it and solve it.
import { countersFor } from "../../sim/engine/counters.ts";
import { settingsOf, type Trial } from "../../sim/engine/trial.ts";
import { TooBigToSolve } from "../../sim/errors.ts";
import type { Rules } from "../../sim/rules/key.ts";
import { AIM, type Scenario } from "../../sim/scenario.ts";

/** What a scenario's own solver found, as plain data. Nothing if it was too big. */
export type PolicyTables = object | undefined;

/** With the tables for its own rules and for those that it is played against. */
export interface PreparedTrial extends Trial {
  tables?: [rules: Rules, tables: object][];
}

/** Whether a trial has choices left for a solver that can send what it finds. */
export const needsTables = ({ solver, inputs: declared }: Scenario, { inputs, tactic }: Trial): boolean =>
  solver !== undefined &&
  AIM in inputs &&
  !tactic &&
  Object.keys(declared).some((name) => declared[name].choice && !(name in inputs));

export function findTables(scenario: Scenario, { inputs, rules }: Trial): PolicyTables {
  try {
    return scenario.solver?.tables(settingsOf(scenario, inputs, rules), String(inputs[AIM]), countersFor(scenario));
  } catch (error) {
    if (error instanceof TooBigToSolve) return undefined;
    throw error;
  }
}

/** Spares this thread from finding them. */
export function adoptTables(scenario: Scenario, { inputs, tables = [] }: PreparedTrial): void {
  for (const [rules, found] of tables)
    scenario.solver?.adopt(settingsOf(scenario, inputs, rules), String(inputs[AIM]), countersFor(scenario), found);
}
