import type { Rule } from "../dice/dice.ts";
import type { Rules } from "../rules/key.ts";
import type { Inputs, Scenario } from "../scenario.ts";
import { settingsOf } from "./trial.ts";

/** The choices with which the player opens, from starts that differ in one number. */
export interface Opening {
  from: number;
  to: number;
  /** The chance of starting so. */
  chance: number;
  choices: Inputs;
}

/** How a cell was played best. */
export interface Play {
  aim: string;
  /** False if only fixed tactics were searched, so that a player may do better still. */
  optimal: boolean;
  /** Each choice's value, or its most likely one where it varies. */
  plan: Inputs;
  openings?: Opening[];
}

/** A cell with every choice settled, so that any dice can play it. */
export interface Game {
  rule: Rule;
  settings: unknown;
  play?: () => Play;
}

export function gameOf(scenario: Scenario, inputs: Inputs, changes: Rules): Game {
  return { rule: scenario.rule, settings: settingsOf(scenario, inputs, changes) };
}
