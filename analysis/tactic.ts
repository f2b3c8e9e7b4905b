import { inputsAt } from "../sim/engine/grid.ts";
import type { Bounds, Goal } from "../sim/files/goals-file.ts";
import type { Inputs } from "../sim/scenario.ts";
import type { Play } from "./result.ts";
import type { Reading } from "./verdict.ts";

/** The plan of a best play, held fixed. It is cheap to simulate, and under any rules best play does at least as well. */
export interface Tactic {
  goal: Goal;
  /** The cell in which the choices are free, and the same with the plan's choices as inputs. */
  cell: Inputs;
  inputs: Inputs;
  play: Play;
  /** The goal's bound on the side that the player pushes towards. Passing the other one would prove nothing. */
  bounds: Bounds;
}

/** The tactic behind a reading, if it can show that other rules miss the goal too. */
export function tacticIn(goal: Goal, { inputs: cell, play }: Reading): Tactic | undefined {
  const { scenario, metric } = goal;
  if (play?.aim !== metric) return undefined;
  const { aim: _, ...held } = { ...cell, ...play.plan } as Inputs;
  const side = scenario.aims?.[metric] === "least" ? "atLeast" : "atMost";
  if (goal.bounds[side] === undefined) return undefined;
  return {
    goal,
    cell,
    inputs: inputsAt(scenario, held),
    play: { ...play, optimal: false },
    bounds: { [side]: goal.bounds[side] },
  };
}
