import { AGAIN } from "../../dice/dice.ts";
import { type Inputs, metricsFor, type Scenario } from "../../scenario.ts";
import { isUsersOwn } from "../../source.ts";
import { readMetric } from "../metric-values.ts";
import { UNPROVED } from "./paths.ts";
import { ANY_RULE, finishes, OUR_RULES, reachAll } from "./reach.ts";

const NO_STATES = { rowOf: () => -1, pointsIn: () => 0 };

/**
 * Whether a chance is `value`, 0 or 1, however the dice fall and whatever the player chooses. The solver drops very
 * unlikely paths, so its 0 may be a rare event; this drops none. Where the paths are too many it answers no.
 * With a user's formula in force, a built-in rule may do anything with a result.
 */
export function isCertain(
  scenario: Scenario,
  inputs: Inputs,
  settings: unknown,
  name: string,
  value: number,
  hasFormula = false,
): boolean {
  const metric = scenario.metrics[name];
  const { counter } = metric;
  const endings = metricsFor(scenario, inputs).flatMap(([, each]) =>
    each.kind === "chance" && each.counter === undefined ? [each] : [],
  );
  const arrive = (outcome: number, counted: number): number => {
    // A counter adds up over the steps of a loop, so only its staying at 0 can be seen in one step.
    if (outcome === AGAIN) {
      if (counter !== undefined && !metric.atEnd && (counted !== 0 || readMetric(metric, 0, inputs) !== value))
        throw UNPROVED;
      return 0;
    }
    if ((readMetric(metric, counter === undefined ? outcome : counted, inputs) ?? value) !== value) throw UNPROVED;
    let kind = 0;
    for (const ending of endings) kind = 3 * kind + (readMetric(ending, outcome, inputs) ?? 2);
    return kind;
  };
  const { pruning, aims = {} } = scenario;
  const pruned = metric.beforeLoop ? NO_STATES : name in aims && pruning;
  const shortcut = pruned && value === 0 ? { ...pruned, aim: name } : undefined;
  const searching = { ...(isUsersOwn(scenario) || hasFormula ? ANY_RULE : OUR_RULES), counter };
  return finishes(() => reachAll((dice) => scenario.rule(dice, settings), searching, arrive, shortcut));
}
