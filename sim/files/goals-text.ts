import { Document, isMap, isScalar, visit } from "yaml";
import type { Goal, Goals, Ranges } from "../goals/goal.ts";
import { pathOf } from "../source.ts";
import { show } from "../values/kinds.ts";
import { writeNumber } from "../values/numbers.ts";

const written = (ranges: Ranges): Record<string, string | string[]> | undefined =>
  Object.keys(ranges).length === 0
    ? undefined
    : Object.fromEntries(
        // Outside a list, text with a comma could be read as two values.
        Object.entries(ranges).map(([name, values]) => {
          const texts = values.map((value) => (typeof value === "object" ? value.join(" ") : show(value)));
          const isPlain = texts.length === 1 && !texts[0].includes(",");
          return [name, isPlain ? texts[0] : texts];
        }),
      );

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

const entryFor = (goal: Goal, nameOf: (path: string) => string): object => ({
  ...goalFields(goal, nameOf),
  inputs: written(goal.inputs),
  over: written(Object.fromEntries(Object.entries(goal.over ?? {}).map(([input, value]) => [input, [value]]))),
});

/** A goals file that reads back as these goals. `nameOf` says how it is to name a scenario's file. */
export function writeGoals({ across, vary, goals }: Goals, nameOf = (path: string): string => path): string {
  const parts = { across: written(across), vary: written(vary), goals: goals.map((goal) => entryFor(goal, nameOf)) };
  const document = new Document(parts, { schema: "failsafe", aliasDuplicateObjects: false });
  visit(document, {
    Seq: (_, node) => void (node.flow = node.items.every(isScalar)),
    Pair(_, { key, value }) {
      if (isMap(value) && isScalar(key) && (key.value === "inputs" || key.value === "over")) value.flow = true;
    },
  });
  return document.toString({ lineWidth: 0 });
}
