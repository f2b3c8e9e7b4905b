import type { Message } from "../message.ts";
import type { Keys } from "../rules/key.ts";
import { type Inputs, type Outline, PRESET, type Scenario } from "../scenario.ts";
import { choice, type Kind, type Value } from "../values/kinds.ts";
import { type Span, valuesWithin } from "./spans.ts";

/** The values that each input, key or `preset` takes. Where an input is a number, a value may be a formula. */
export type Ranges = Readonly<Record<string, readonly Value[]>>;

/** The least and the most of each number that is searched. */
export type Spans = Readonly<Record<string, Span>>;

/** The name of the survey that shows the cause of an audit's fault. */
export const CAUSE = "cause";

export interface Bounds {
  atLeast?: number;
  atMost?: number;
  /** How far the figure may be from that under the base rules. */
  withinOfBase?: number;
}

/** The cells in which a goal must hold: every one, some, or at least this share. */
export type HoldsIn = "every" | "some" | number;

/** A figure in each cell of a grid. */
export interface Survey {
  name: string;
  /** Its file and line. */
  place: Message;
  scenario: Scenario;
  inputs: Ranges;
  anywhere?: Spans;
  /** The figure is the metric minus that of the same cell with these changed. */
  over?: Inputs;
  metric: string;
  /** What the player pursues. Without it the play is fixed. */
  aim?: string;
  /** Beside an audit: a fault's cause, which is also shown before the change, or what the player's options are worth. */
  shows?: "cause" | "options";
}

/** A survey whose figures must keep within bounds. */
export interface Goal extends Survey {
  bounds: Bounds;
  holdsIn: HoldsIn;
}

export interface Goals {
  /** The audit's own goals have none. */
  path?: string;
  /** The games' keys, with those of any scenario file that a goal names. */
  keys: Keys;
  across: Ranges;
  vary: Record<string, Value[]>;
  goals: Goal[];
}

/** The kind of an input, a key or `preset`, if the scenario has it. */
export function kindIn({ inputs, keys, presets }: Outline, name: string): Kind | undefined {
  if (name === PRESET) return presets && choice(...Object.keys(presets));
  return Object.hasOwn(inputs, name) ? inputs[name].kind : Object.hasOwn(keys, name) ? keys[name].kind : undefined;
}

/** A survey's own ranges, laid over those of `across` that its scenario has. One that is searched has just its ends. */
export const rangesOf = (
  { scenario, inputs, anywhere }: Pick<Survey, "scenario" | "inputs" | "anywhere">,
  across: Ranges,
): Ranges => ({
  ...Object.fromEntries(Object.entries(across).filter(([name]) => kindIn(scenario, name))),
  ...inputs,
  ...anywhere,
});

/** A survey's inputs, with every value of those that are searched. */
export function allValuesOf({ scenario, inputs, anywhere = {} }: Survey): Ranges {
  const searched = Object.entries(anywhere).map(([name, span]) => [
    name,
    valuesWithin(kindIn(scenario, name) ?? choice(), span),
  ]);
  return { ...inputs, ...Object.fromEntries(searched) };
}

/** Whether a cell takes milliseconds or more to solve. */
export const isSlow = ({ scenario, aim }: Survey): boolean => scenario.slowToSolve === true || aim !== undefined;
