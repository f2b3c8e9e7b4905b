import { type Cell, valueOf } from "../../analysis/result.ts";
import type { View } from "../../analysis/views/view.ts";
import { headlineOf } from "../../sim/scenario.ts";
import { grouped } from "../../sim/values/numbers.ts";
import { figureOrDash, fixedAxes, gaugeOf, hedgedFigure } from "../charts/gauge.ts";
import { tableExhibit } from "../charts/tables.ts";
import { capital, describe, hedgedWords, labelOf, valueText, withoutAbout } from "../format.ts";
import type { Exhibit, Finding, TextTable } from "../story.ts";
import type { ScenarioStory } from "./common.ts";
import { playWords } from "./play-words.ts";

// A story is told at one cell. These keep that cell from passing for the whole grid.

const MOST_CELLS_PRINTED = 24;

/** Names a cell among the grid's others. */
export const cellWords = (view: View): string => describe(view.outline, view.point, fixedAxes(view));

/** The first cell of the grid that scores highest. One with no score is passed over. */
export function topCell(view: View, score: (cell: Cell) => number | null): View | undefined {
  let [top, most]: [Cell | undefined, number] = [undefined, -Infinity];
  for (const cell of view.grid()) {
    const own = score(cell) ?? -Infinity;
    if (own > most) [top, most] = [cell, own];
  }
  return top && view.toCell(top.inputs);
}

const chiefMetric = (view: View, story: ScenarioStory): string =>
  story.chiefMetric?.(view) ?? headlineOf(view.outline, view.inputs);

/** The two ends of the chief figure, where they differ and no table gives every case. */
export function gridFinding(view: View, story: ScenarioStory): Finding | undefined {
  if (view.gridSize <= MOST_CELLS_PRINTED) return undefined;
  const metric = chiefMetric(view, story);
  const [least, most] = [-1, 1].map((sign) => topCell(view, ({ metrics }) => sign * (valueOf(metrics[metric]) ?? NaN)));
  if (!least || !most) return undefined;
  const ends = [hedgedFigure(least, metric), hedgedFigure(most, metric)];
  const [low, high] = ends.map(hedgedWords);
  if (low === high) return undefined;
  const start = `In the ${grouped(view.grid().length)} cases of this run${playWords(view) && `,${playWords(view)},`} the ${gaugeOf(view, metric).noun}`;
  return {
    label: "Over all the cases",
    figure: ends.map(withoutAbout).join(" to "),
    text: `${start} is lowest at ${low} (${cellWords(least)}) and highest at ${high} (${cellWords(most)}).`,
    restsOn: [],
  };
}

/** A small grid whole, with the chief figure, the risk and what else there is room for. */
export function gridTable(view: View, story: ScenarioStory): TextTable | undefined {
  const [cells, axes] = [view.gridSize > MOST_CELLS_PRINTED ? [] : view.grid(), fixedAxes(view)];
  if (cells.length < 2) return undefined;
  const all = [chiefMetric(view, story), ...(story.risk ? [story.risk] : []), ...Object.keys(cells[0].metrics)];
  const metrics = [...new Set(all)].slice(0, 3);
  return {
    head: [
      ...axes.map((axis) => view.outline.keys[axis]?.label ?? labelOf(view.outline, axis)),
      ...metrics.map((metric) => gaugeOf(view, metric).noun),
    ].map(capital),
    body: cells.map(({ inputs }) => {
      const there = view.toCell(inputs);
      return [...axes.map((axis) => valueText(there.point[axis])), ...metrics.map((name) => figureOrDash(there, name))];
    }),
  };
}

export function gridExhibit(view: View, story: ScenarioStory): Exhibit | undefined {
  const table = gridTable(view, story);
  const words = {
    id: "grid",
    title: "Every case of this run",
    note: "The selectors do not change it.",
    fixed: [],
  };
  return table && tableExhibit(words, [table]);
}
