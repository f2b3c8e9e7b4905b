import { blaming, InputError } from "../errors.ts";
import { message, option } from "../message.ts";
import { parseValues, type Values } from "../values/lists.ts";
import { matchName } from "../values/names.ts";
import { type Goal, type Goals, rangesOf } from "./goal.ts";

/** Whether a goal has this input, and leaves it to `across`. */
export const leavesOpen = (goal: Goal, name: string): boolean =>
  name in goal.scenario.inputs && !(name in rangesOf(goal, {}));

/** The same goals, with these values in `across` in place of the file's. */
export function withAcross(goals: Goals, given: Readonly<Record<string, Values | undefined>>): Goals {
  const names = [...new Set(goals.goals.flatMap(({ scenario }) => Object.keys(scenario.inputs)))];
  const across = { ...goals.across };
  for (const [typed, values] of Object.entries(given)) {
    if (values === undefined) continue;
    const name = blaming(option(typed), () => matchName(typed, names, "input of any goal's scenario"));
    const open = goals.goals.filter((goal) => leavesOpen(goal, name));
    if (open.length === 0)
      throw new InputError(message`${option(name)}: each goal gives ${name} in its own inputs, so change it there.`);
    for (const { scenario } of open)
      across[name] = blaming(option(name), () => parseValues(scenario.inputs[name].kind, values));
  }
  return { ...goals, across };
}
