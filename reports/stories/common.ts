import type { View } from "../../analysis/view.ts";
import type { Keys } from "../../sim/rules/key.ts";
import type { Value } from "../../sim/values/kinds.ts";
import { thin } from "../../sim/values/lists.ts";
import { figure } from "../charts/gauge.ts";
import type { Exhibit } from "../story.ts";

/** The readings and assumptions among these keys. */
export const unwritten = (keys: Keys): string[] =>
  Object.keys(keys).filter((name) => ["reading", "assumed"].includes(keys[name].basis));

/** A few of the grid's values for an input or, if it has only one, that one among the usual. */
export function valuesOr(view: View, input: string, usual: Value[], most = 8): Value[] {
  const own = view.values(input);
  if (own.length > 1) return thin(own, most);
  return [...new Set([...usual, view.rule(input)])].toSorted((a, b) =>
    typeof a === "number" && typeof b === "number" ? a - b : 0,
  );
}

/** The least whole number in a range that passes a test which, once passed, stays passed. */
export function firstWhere(from: number, to: number, test: (n: number) => boolean): number | undefined {
  let [failing, passing] = [from - 1, from];
  // Answers are mostly small and large inputs slow, so the search gallops up from the bottom.
  for (let stride = 1; !test(passing); stride *= 2) {
    if (passing >= to) return undefined;
    [failing, passing] = [passing, Math.min(to, passing + stride)];
  }
  while (passing - failing > 1) {
    const middle = Math.floor((failing + passing) / 2);
    if (test(middle)) passing = middle;
    else failing = middle;
  }
  return passing;
}

/** An exhibit without selectors for axes that make no difference to it. */
export const without = (exhibit: Exhibit | undefined, ...axes: string[]): Exhibit | undefined =>
  exhibit && { ...exhibit, fixed: exhibit.fixed.filter((axis) => !axes.includes(axis)) };

/** "takes the risk from 13% to 9%", or what to say where the two would read alike. */
export function takes(what: string, before: View, after: View, metric: string): string {
  const [from, to] = [figure(before, metric), figure(after, metric)];
  if (from !== to) return `takes ${what} from ${from} to ${to}`;
  return before.value(metric) === after.value(metric)
    ? `leaves ${what} at ${from}`
    : `hardly moves ${what} from ${from}`;
}

/** A mean with its unit: "1 night", "2.5 nights". */
export function figureIn(view: View, metric: string, one: string, many = `${one}s`): string {
  const words = figure(view, metric);
  return `${words} ${/(?:^| )1$/.test(words) ? one : many}`;
}
