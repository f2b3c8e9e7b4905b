import type { Goal } from "../goals/goal.ts";
import { pathOf } from "../source.ts";
import { writeNumber } from "../values/numbers.ts";

const percentage = (share: number): string => `${writeNumber(Number((100 * share).toPrecision(12)))}%`;

/** The fields of a goal that hold one text each, as a file has them. `nameOf` says how it names a scenario's file. */
export function goalFields(goal: Goal, nameOf: (path: string) => string): Record<string, string> {
  const { name, scenario, metric, aim, bounds, holdsIn } = goal;
  const path = pathOf(scenario);
  const write = scenario.metrics[metric].kind === "chance" ? percentage : writeNumber;
  return {
    name,
    scenario: path === undefined ? scenario.name : nameOf(path),
    metric,
    ...(aim === undefined ? scenario.aims && { play: "fixed" } : { aim }),
    ...Object.fromEntries(Object.entries(bounds).map(([bound, value]) => [bound, write(value)])),
    ...(holdsIn !== "every" && { holdsIn: holdsIn === "some" ? holdsIn : percentage(holdsIn) }),
  };
}
