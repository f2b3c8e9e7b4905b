import { type Solved, solveTrial } from "../../sim/engine/exact.ts";
import { forbidden } from "../../sim/engine/grid.ts";
import { InputError } from "../../sim/errors.ts";
import { message } from "../../sim/message.ts";
import type { Rules } from "../../sim/rules/key.ts";
import type { Inputs, Scenario } from "../../sim/scenario.ts";

/** One cell, as `sim --exact` solves it. */
export function solved(scenario: Scenario, inputs: Inputs, rules: Rules): Solved {
  const reason = forbidden(scenario, inputs, rules);
  if (reason) throw new InputError(message`Under these rules ${reason}.`);
  const solution = solveTrial(scenario, { inputs, rules });
  if (solution.unsolved) throw new InputError(`These odds cannot be worked out exactly: ${solution.unsolved}.`);
  return solution;
}

/** Far too little to show, but not nothing. */
const TRACE = 1e-12;

/** Its metrics. One that leaves out every run is NaN, and a chance is 0 or 1 only if the solver is certain of it. */
export function oddsOf(scenario: Scenario, inputs: Inputs, rules: Rules): Record<string, number> {
  const { exact, certain = [] } = solved(scenario, inputs, rules);
  return Object.fromEntries(
    Object.entries(exact).map(([name, value]) => {
      const isOpen = value !== null && scenario.metrics[name].kind === "chance" && !certain.includes(name);
      return [name, isOpen ? Math.min(1 - TRACE, Math.max(TRACE, value)) : (value ?? NaN)];
    }),
  );
}
