import type { Rule } from "../dice/dice.ts";
import { InputError, TooBigToSolve } from "../errors.ts";
import { entryOf, memo } from "../memo.ts";
import type { Rules } from "../rules/key.ts";
import { AIM, aimIn, type Inputs, type Scenario } from "../scenario.ts";
import type { ChoiceTable } from "./best/choice-table.ts";
import { type Opening, openingsOf, planOf } from "./best/plan.ts";
import { followPolicy, type Policy } from "./best/policy-dice.ts";
import { bestPolicy } from "./best/policy.ts";
import { readMetric } from "./metric-values.ts";
import { searchTactic } from "./successive-halving.ts";
import { settingsOf } from "./trial.ts";

/** How a cell was played best. */
export interface Play {
  aim: string;
  /** False if only fixed tactics were searched, so that a player may do better still. */
  optimal: boolean;
  /** Each choice's value, or where it varies its most likely one among the runs that reach the aim. */
  plan: Inputs;
  openings?: Opening[];
  /** What to take at each choice, in every situation that best play leads to. */
  tables?: ChoiceTable[];
  /** The plans for the other aims, where they were searched for at the same time. */
  otherPlans?: Record<string, Inputs>;
  /**
   * Set where the aim's figure is only a bound: the optimum lies between that figure and this one. null is no limit.
   * An encounter has none, since its best play is its best fixed tactics.
   */
  bound?: number | null;
}

/** A cell with every choice settled, so that any dice can play it. */
export interface SettledCell<S = unknown> {
  rule(this: void, ...played: Parameters<Rule<S>>): number;
  settings: S;
  play?: () => Play;
}

function solvedCell(
  scenario: Scenario,
  inputs: Inputs,
  changes: Rules,
  aim: string,
  held: Inputs,
): SettledCell<Policy> {
  const policy = bestPolicy({ scenario, settings: settingsOf(scenario, inputs, changes), aim, inputs });
  const { opensOn } = scenario;
  const metric = scenario.metrics[aim];
  const isWon = metric.kind === "chance" && metric.counter === undefined && scenario.aims?.[aim] === "most";
  const describe = (): Play => {
    const openings = opensOn === undefined ? undefined : openingsOf(scenario, policy, opensOn);
    // Where wins are too rare to be seen, the opening that brings most of them stands for them.
    const plan = planOf(scenario, policy, (outcome) => !isWon || readMetric(metric, outcome, inputs) === 1) ?? {
      ...planOf(scenario, policy, () => true),
      ...openings?.toSorted((a, b) => b.wins - a.wins)[0]?.choices,
    };
    return {
      aim,
      optimal: true,
      plan: inOrder(scenario, { ...switchesOff(scenario), ...plan, ...held }),
      ...(openings && { openings }),
      ...(scenario.choiceTables && { tables: scenario.choiceTables(policy) }),
    };
  };
  let play: Play | undefined;
  return { rule: followPolicy, settings: policy, play: () => (play ??= describe()) };
}

const choicesOf = ({ inputs }: Scenario): string[] => Object.keys(inputs).filter((name) => inputs[name].choice);

/** Where the choices are inputs, a plan holds just those, so that it is a tactic that can be played. */
function inOrder(scenario: Scenario, plan: Inputs): Inputs {
  const choices = choicesOf(scenario);
  return choices.length > 0 ? picked(plan, choices) : plan;
}

const picked = (values: Inputs, names: string[]): Inputs =>
  Object.fromEntries(names.flatMap((name) => (name in values ? [[name, values[name]]] : [])));

/** A player who never comes to a yes-or-no choice does without. */
const switchesOff = (scenario: Scenario): Inputs =>
  Object.fromEntries(
    choicesOf(scenario).flatMap((name) => (scenario.inputs[name].kind.type === "switch" ? [[name, false]] : [])),
  );

/** Whether a cell's best play is by definition its best fixed tactics, which `searchTactic` finds. */
export const isSearched = (scenario: Scenario, inputs: Inputs): boolean =>
  AIM in inputs && scenario.tactics !== undefined && choicesOf(scenario).length === 0;

function bestCell(scenario: Scenario, inputs: Inputs, changes: Rules, aim: string, found?: Inputs): SettledCell {
  const choices = choicesOf(scenario);
  const held = picked(inputs, choices);
  const fixedCell = (tactic: Inputs, optimal: boolean): SettledCell => ({
    rule: scenario.rule,
    settings: settingsOf(scenario, { ...inputs, ...tactic }, changes),
    play: () => ({
      aim,
      optimal,
      plan: inOrder(scenario, { ...held, ...tactic }),
      ...(!optimal &&
        choices.length > 0 && { bound: scenario.solver?.bound(settingsOf(scenario, inputs, changes)) ?? null }),
    }),
  });
  const searchedCell = (): SettledCell => fixedCell(found ?? searchTactic(scenario, { inputs, rules: changes }), false);
  if (found || isSearched(scenario, inputs)) return searchedCell();
  if (scenario.tactics && choices.every((name) => name in held)) return fixedCell({}, true);
  try {
    return solvedCell(scenario, inputs, changes, aim, held);
  } catch (error) {
    if (!(error instanceof TooBigToSolve)) throw error;
    if (scenario.tactics) return searchedCell();
    throw new InputError(`best play cannot be found, because ${error.message}. Make the game smaller`);
  }
}

// A cell is sampled in pieces and also solved. A policy can be large, so few are kept.
const MOST_KEPT = 6;
const bestCells = new WeakMap<Scenario, (inputs: Inputs, changes: Rules, aim: string, found?: Inputs) => SettledCell>();

export function settle(scenario: Scenario, inputs: Inputs, changes: Rules, tactic?: Inputs): SettledCell {
  const aim = aimIn(inputs);
  if (aim === undefined) return { rule: scenario.rule, settings: settingsOf(scenario, inputs, changes) };
  return entryOf(bestCells, scenario, () => memo(bestCell.bind(undefined, scenario), MOST_KEPT))(
    inputs,
    changes,
    aim,
    tactic,
  );
}
