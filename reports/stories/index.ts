import type { View } from "../../analysis/views/view.ts";
import { message } from "../../sim/message.ts";
import { headlineOf, isKey } from "../../sim/scenario.ts";
import { same, show } from "../../sim/values/kinds.ts";
import { curves } from "../charts/curves.ts";
import { fixedAxes } from "../charts/gauge.ts";
import { cellTable } from "../charts/tables.ts";
import { describe } from "../format.ts";
import { ifKnown } from "../missing.ts";
import type { Exhibit, Finding, Overview, Part, StoryOptions } from "../story.ts";
import { anyScenario } from "./any-scenario.ts";
import { gridExhibit, gridFinding, gridTable } from "./grid.ts";
import { perverseExhibits, perverseFinding } from "./perverse.ts";
import { storyOf } from "./story-of.ts";
import { bestTactic, sweepHeadline } from "./whole-grid.ts";

const made = <T extends Finding | Exhibit>(part: Part<T>): T | undefined =>
  typeof part === "function" ? ifKnown(part) : part;

/** A chart of one bar or one dot says no more than its title. */
const isWorthShowing = (exhibit: Exhibit | undefined): exhibit is Exhibit =>
  exhibit !== undefined && (!exhibit.spec || exhibit.rows.length > 1);

/** An exhibit that holds an axis at another value than its selector's says so itself, and so does its CSV. */
function labelled({ at, ...exhibit }: Exhibit, { outline, point }: View): Exhibit {
  const moved = exhibit.fixed.filter((axis) => at && !(axis in at && same(at[axis], point[axis])));
  if (!at || moved.length === 0) return exhibit;
  const held = moved.filter((axis) => axis in at && !Object.values(exhibit.columns).includes(axis));
  const fields = Object.fromEntries(held.map((axis) => [`held ${axis}`, show(at[axis])]));
  return {
    ...exhibit,
    note: message`${exhibit.note}${held.length > 0 ? ` For ${describe(outline, at, held)}.` : ""}`,
    fixed: exhibit.fixed.filter((axis) => !moved.includes(axis)),
    rows: exhibit.rows.map((row) => ({ ...row, ...fields })),
    columns: { ...exhibit.columns, ...Object.fromEntries(held.map((axis) => [`held ${axis}`, axis])) },
  };
}

export function overviewOf(view: View, options: StoryOptions): Overview {
  if (!view.cell) return { headline: "The rules forbid this combination", findings: [] };
  const story = storyOf(view.outline);
  const metric = headlineOf(view.outline, view.inputs);
  const faults = view.perverse().toSorted((a, b) => Number(b.metric === metric) - Number(a.metric === metric));
  const tactic = bestTactic(view, story);
  const findings = [
    tactic?.finding,
    ...faults.map((fault) => perverseFinding(view, fault)),
    ...(ifKnown(() => story.findings(view, options)) ?? []),
    () => gridFinding(view, story),
  ];
  return {
    headline:
      ifKnown(() => sweepHeadline(view)) ??
      tactic?.headline ??
      ifKnown(() => story.headline(view)) ??
      anyScenario.headline(view),
    caveat: ifKnown(() => story.caveat?.(view)) || undefined,
    findings: findings.flatMap((finding) => made(finding) ?? []),
    table: view.grid().length === 1 ? cellTable(view)?.tables?.[0] : gridTable(view, story),
  };
}

export function exhibitsOf(view: View, options: StoryOptions): Exhibit[] {
  const story = view.cell ? storyOf(view.outline) : anyScenario;
  const own: Exhibit[] = [];
  ifKnown(() => {
    for (const part of story.exhibits(view, options)) {
      const drawn = made(part);
      if (!isWorthShowing(drawn)) continue;
      const exhibit = labelled(drawn, view);
      own.push(exhibit);
      options.made?.(exhibit);
    }
  });
  // Any axis that the story leaves alone, such as a swept key, still gets a chart.
  const drawn = (axis: string): boolean =>
    own.some(({ spec, columns }) => spec && (columns.x === axis || columns.series === axis));
  const rest = fixedAxes(view, ...(story.unused?.(view) ?? []))
    .filter((axis) => !drawn(axis))
    .map((x) => curves(view, { metric: headlineOf(view.outline, view.inputs), x }));
  const swept = rest.filter((exhibit) => exhibit && isKey(view.outline, exhibit.columns.x));
  const all = [
    ...swept,
    ...own,
    ...rest,
    ...view.perverse().flatMap((fault) => perverseExhibits(view, fault)),
    gridExhibit(view, story),
    cellTable(view),
  ].filter(isWorthShowing);
  return all.filter(({ id }, i) => all.findIndex((other) => other.id === id) === i);
}
