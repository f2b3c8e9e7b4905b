import type { View } from "../../analysis/view.ts";
import { headlineOf, metricsFor } from "../../sim/scenario.ts";
import { thin } from "../../sim/values/lists.ts";
import { curves, trend } from "../charts/curves.ts";
import { histogram } from "../charts/distribution.ts";
import { figure, fixedAxes, gaugeOf } from "../charts/gauge.ts";
import { heatMap } from "../charts/heat-map.ts";
import { capital, describe, inUnit, labelOf } from "../format.ts";
import { type ScenarioStory, unwritten } from "./common.ts";

/** How far a metric ranges along an axis. */
function rangeAlong(view: View, metric: string, axis: string): number {
  const values = thin(view.values(axis), 24)
    .map((value) => view.at({ [axis]: value }).value(metric))
    .filter((value) => !Number.isNaN(value));
  return values.length > 0 ? Math.max(...values) - Math.min(...values) : 0;
}

/** The axes that have a choice of values, those with most first. */
export const longestAxes = (view: View): string[] =>
  fixedAxes(view).toSorted((a, b) => view.axes[b].length - view.axes[a].length);

/** The story of a scenario that has none of its own, told from what it declares. */
export const anyScenario: ScenarioStory = {
  headline(view) {
    const metric = headlineOf(view.outline);
    const where = describe(view.outline, view.point, fixedAxes(view).slice(0, 3));
    return `The ${gaugeOf(view, metric).noun} is ${figure(view, metric)}${where && ` at ${where}`}`;
  },

  findings(view) {
    const restsOn = unwritten(view.outline.keys);
    return metricsFor(view.outline, view.inputs)
      .slice(0, 4)
      .map(([metric]) => {
        const { noun, unit } = gaugeOf(view, metric);
        const [axis] = fixedAxes(view).toSorted((a, b) => rangeAlong(view, metric, b) - rangeAlong(view, metric, a));
        const moves = axis && rangeAlong(view, metric, axis) > 0;
        const { low = null, high = null } = view.measure(metric) ?? {};
        const interval =
          low === null || high === null
            ? ""
            : `; the simulation puts it from ${inUnit(unit, low, 3)} to ${inUnit(unit, high, 3)}`;
        const text = moves
          ? `It moves most with ${labelOf(view.outline, axis)}. ${capital(trend(view, { metric, x: axis }, thin(view.values(axis), 24)))}.`
          : `The ${noun} is ${figure(view, metric)}${interval}.`;
        return { label: capital(noun), figure: figure(view, metric), text, restsOn };
      });
  },

  exhibits(view) {
    const [x, by, ...rest] = longestAxes(view);
    const [[headline], ...others] = metricsFor(view.outline, view.inputs);
    return [
      ...(x ? [headline, ...others.map(([metric]) => metric)].map((metric) => curves(view, { metric, x, by })) : []),
      by ? heatMap(view, headline, by, x) : undefined,
      ...rest.map((axis) => curves(view, { metric: headline, x: axis })),
      ...metricsFor(view.outline, view.inputs).map(([metric, { kind }]) =>
        kind === "mean" ? histogram(view, metric) : undefined,
      ),
    ];
  },
};
