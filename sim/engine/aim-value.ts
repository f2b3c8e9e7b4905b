import { TooBigToSolve } from "../errors.ts";
import { aimIn, type Inputs, type Scenario } from "../scenario.ts";
import { countersFor } from "./counters.ts";
import { type Solved, solveTrial } from "./exact.ts";
import { settingsOf, type Trial } from "./trial.ts";

/**
 * The aim of a best-play cell, from the scenario's own solver. Nothing if it has none, or the cell is too big. `lead`
 * is a cell whose tables may serve this one too.
 */
export function ownAimValue(
  scenario: Scenario,
  { inputs, rules }: Trial,
  haste?: "quickly",
  lead?: Inputs,
): Solved | undefined {
  const { solver } = scenario;
  const aim = aimIn(inputs);
  if (!solver || aim === undefined) return undefined;
  const settings = settingsOf(scenario, inputs, rules);
  for (const tablesOf of lead ? [lead, undefined] : [undefined]) {
    try {
      const other = tablesOf && settingsOf(scenario, tablesOf, rules);
      const { worth, doubt } = solver.worth(settings, aim, countersFor(scenario), haste, other);
      return { exact: { [aim]: Number(worth.toPrecision(12)) }, histograms: {}, dropped: doubt };
    } catch (error) {
      if (!(error instanceof TooBigToSolve)) throw error;
    }
  }
  return undefined;
}

/** The exact value of a best-play cell's aim. The other metrics and the plan, which cost far more, may be left out. */
export const solveAim = (scenario: Scenario, trial: Trial, lead?: Inputs): Solved =>
  ownAimValue(scenario, trial, undefined, lead) ?? solveTrial(scenario, trial, "values");

/** Trials with the same mark share the solver's work, if one thread solves them one after another. */
export const sharedWorkOf = ({ sharedWork }: Scenario, { inputs, rules }: Trial): string =>
  JSON.stringify([sharedWork?.(inputs) ?? inputs, rules]);

/** The trial with the highest value that any of these has for each input whose tables serve lower values. */
export function leadOf({ solver }: Scenario, trial: Trial, others: readonly Trial[]): Trial {
  const inputs = { ...trial.inputs };
  for (const name of solver?.servesLower ?? []) {
    // A choice that is left free takes in every value.
    const highest = others.reduce((most, other) => Math.max(most, Number(other.inputs[name] ?? Infinity)), 0);
    if (highest === Infinity) delete inputs[name];
    else inputs[name] = highest;
  }
  return { inputs, rules: trial.rules };
}
