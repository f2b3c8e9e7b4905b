import type { Play } from "../sim/engine/game.ts";
import { inputsAt } from "../sim/engine/grid.ts";
import type { Bounds, Goal } from "../sim/files/goals-file.ts";
import { AIM, type Inputs } from "../sim/scenario.ts";
import { isProgram } from "../sim/source.ts";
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
  // The choices in a user's own rule are not inputs, so they cannot be held.
  if (play?.aim !== metric || isProgram(scenario)) return undefined;
  const { [AIM]: _, ...held }: Inputs = { ...cell, ...play.plan };
  const side = scenario.aims?.[metric] === "least" ? "atLeast" : "atMost";
  if (goal.bounds[side] === undefined) return undefined;
  return {
    goal,
    cell,
    inputs: inputsAt(scenario, held),
    play: { aim: play.aim, optimal: false, plan: play.plan },
    bounds: { [side]: goal.bounds[side] },
  };
}
