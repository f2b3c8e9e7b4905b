// The one way to measure a trial, whether in a worker or on the spot. `cellOf` sets the two halves side by side.
import { ownAimValue, solveAim } from "../../sim/engine/aim-value.ts";
import { type Detail, type Solved, solveTrial } from "../../sim/engine/exact.ts";
import { forbidden } from "../../sim/engine/grid.ts";
import { type Piece, type Sampled, type Sampler, samplerFor } from "../../sim/engine/sampler.ts";
import type { DiceMode } from "../../sim/engine/sampling-dice.ts";
import { isSearched } from "../../sim/engine/settle.ts";
import type { Trial } from "../../sim/engine/trial.ts";
import { entryOf } from "../../sim/memo.ts";
import { AIM, type Inputs, type Scenario } from "../../sim/scenario.ts";
import type { Cell, Result } from "../result.ts";
import { cellOf, summarise, type Summary } from "../statistics/summary.ts";

/** So much detail, or the aim of best play alone. */
export type Wanted = Detail | "aim";

export const solveFor = (scenario: Scenario, trial: Trial, detail: Wanted, mostWork?: number): Solved =>
  detail === "aim" ? solveAim(scenario, trial) : solveTrial(scenario, trial, detail, mostWork);

/** About a third of a second of the general solver. */
const MOST_QUICK_WORK = 20_000_000;

const TOO_SLOW: Solved = { exact: {}, histograms: {}, unsolved: "its best play would take too long to find" };

/** The same, but it gives up early, and never searches for a tactic. */
export function solveIfQuick(scenario: Scenario, trial: Trial, detail: Wanted, lead?: Inputs): Solved {
  if (isSearched(scenario, trial.inputs)) return TOO_SLOW;
  if (scenario.solver && AIM in trial.inputs) {
    const aimValue = ownAimValue(scenario, trial, "quickly", lead);
    if (!aimValue || detail === "aim") return aimValue ?? TOO_SLOW;
  }
  return solveFor(scenario, trial, detail, MOST_QUICK_WORK);
}

export interface PlayOptions {
  seed: number;
  dice: DiceMode;
  distributions: boolean;
  /** The runs that make a trial whole, if that is known beforehand. */
  whole?: number;
}

/** A trial played whole comes summarised, which saves sending its tally. */
export type Played = Sampled | { summary: Summary; reached: number };

const samplers = new WeakMap<Scenario, Map<DiceMode, Sampler>>();

export function playPiece(scenario: Scenario, piece: Piece, playing: PlayOptions, deadline?: number): Played {
  const { seed, dice, distributions, whole } = playing;
  const byDice = entryOf(samplers, scenario, () => new Map<DiceMode, Sampler>());
  try {
    const sampled = entryOf(byDice, dice, () => samplerFor(scenario, dice))(piece, seed, deadline);
    const { tally, reached, play } = sampled;
    if (piece.from > 0 || reached !== whole) return sampled;
    return { summary: summarise(scenario, piece.trial, tally, reached, distributions, play), reached };
  } catch (error) {
    // A rule that failed has left counts behind, which must not pass to the next trial.
    byDice.delete(dice);
    throw error;
  }
}

/** How to work out one cell in this thread. Every limit is an amount of work, so no figure depends on the clock. */
export interface Method extends Pick<Result, "seed" | "dice"> {
  solve: "never" | "if quick" | "always";
  /** The runs to play if the solver gives no answer. They are the first that a command with this seed plays. */
  runs: number;
  /** Plays them even if it does. */
  simulateToo?: boolean;
  /** The mean whose distribution is wanted. */
  distributionOf?: string;
}

/** A cell's figures, worked out in this thread, or nothing if the rules forbid it. */
export function measureTrial(scenario: Scenario, trial: Trial, method: Method): Cell | undefined {
  const { solve, seed, dice, runs, simulateToo, distributionOf } = method;
  const distributions = distributionOf !== undefined;
  if (forbidden(scenario, trial.inputs, trial.rules)) return undefined;
  // Best play must be solved before it can be played, and a tighter limit would give a weaker plan.
  const solvedToPlay = AIM in trial.inputs && !isSearched(scenario, trial.inputs);
  const patient = solve === "always" || (solve === "if quick" && solvedToPlay);
  const solved =
    patient || (solve === "if quick" && !scenario.slowToSolve)
      ? solveFor(
          scenario,
          trial,
          distributions ? { of: distributionOf } : "values",
          patient ? undefined : MOST_QUICK_WORK,
        )
      : undefined;
  const whole = solved && !solved.unsolved && (!distributions || distributionOf in solved.histograms);
  const played =
    (simulateToo || !whole) &&
    playPiece(scenario, { trial, from: 0, to: runs }, { seed, dice, distributions, whole: runs });
  return cellOf(
    scenario,
    trial.inputs,
    played && "summary" in played ? played.summary : undefined,
    solved,
    distributions,
  );
}
