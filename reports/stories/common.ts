import type { View } from "../../analysis/views/view.ts";
import type { Play } from "../../sim/engine/settle.ts";
import type { Key, Keys } from "../../sim/rules/key.ts";
import type { Outline } from "../../sim/scenario.ts";
import { same, type Value } from "../../sim/values/kinds.ts";
import { thin } from "../../sim/values/lists.ts";
import { figure, hedgedFigure } from "../charts/gauge.ts";
import { hedgedWords } from "../format.ts";
import type { Exhibit, Story } from "../story.ts";

export interface ScenarioStory extends Story {
  /** The axes that need no chart if the story draws none, since they make no difference in this cell. */
  unused?(view: View): string[];
  /** The metric that the headline gives, if not the scenario's first or the player's aim. */
  chiefMetric?(view: View): string;
  /** A plan in the game's words, as sentences. By default its choices are listed. */
  plan?(play: Play, outline: Outline): string;
  /** The chance that is told with every plan, since the player's aim leaves it out. */
  risk?: string;
}

/** Whether a key is ours: a reading or an assumption. A variant at its default leaves the rules as written. */
export const isOpen = ({ basis }: Pick<Key, "basis">): boolean => basis === "reading" || basis === "assumed";

/** The readings and assumptions among these keys. */
export const unwritten = (keys: Keys): string[] => Object.keys(keys).filter((name) => isOpen(keys[name]));

/** Whether the scenario has this key, and it is not at its default here. */
export function isChanged(view: View, key: string): boolean {
  const { keys } = view.outline;
  return key in keys && !same(view.rule(key), keys[key].value);
}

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
  const [was, is] = [before, after].map((view) => view.measure(metric)?.exact ?? NaN);
  return was === is ? `leaves ${what} at ${from}` : `makes no clear difference to ${what}, which is ${from}`;
}

/** A mean with its unit: "1 night", "2.5 nights". */
export function figureIn(view: View, metric: string, one: string, many = `${one}s`): string {
  const mean = hedgedFigure(view, metric);
  return `${hedgedWords(mean)} ${mean.size === "1" ? one : many}`;
}

/** The first of these cells in which a metric is highest. */
export const highest = (views: View[], metric: string): View =>
  views.reduce((best, there) =>
    there.value(metric) > best.value(metric) + 1e-12 || Number.isNaN(best.value(metric)) ? there : best,
  );
