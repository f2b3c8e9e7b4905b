// Where an encounter turns from the heroes' favour to the foes'.
import type { View } from "../../../analysis/views/view.ts";
import { entryKey, everyEntry } from "../../../sim/darkpower/encounter/encounter.ts";
import { MOST_BEINGS } from "../../../sim/darkpower/encounter/fields.ts";
import { message } from "../../../sim/message.ts";
import { show, type Value } from "../../../sim/values/kinds.ts";
import { thin } from "../../../sim/values/lists.ts";
import { upTo } from "../../../sim/values/numbers.ts";
import { curves, metricSeries } from "../../charts/curves.ts";
import { figure, fixedAxes } from "../../charts/gauge.ts";
import { labelOf } from "../../format.ts";
import type { Exhibit, Finding } from "../../story.ts";
import { affords, asPlayed, encounterOf, restsOnIn } from "./played.ts";

const EVEN = 0.5;
const LEAST_BUMP = 0.005;
/** One more foe can help or hurt, by where it stands, so up to here every count is played. */
const MOST_COUNTS = 24;
/** The cells off the grid that the rest of the report looks at. */
const OTHER_LOOKS = 7;

const cellsAlong = (view: View, axis: string, values: Value[]): View[] =>
  values
    .filter((value) => typeof value === "number")
    .map((value) => view.at({ [axis]: value }))
    .filter(({ cell }) => cell);

const mostEven = (views: View[]): View =>
  views.toSorted((a, b) => Math.abs(a.value("won") - EVEN) - Math.abs(b.value("won") - EVEN))[0];

/** The least by which the heroes win more often in one cell than in another. */
function surelyAbove(one: View, other: View): number {
  const [above, below] = [one, other].map((view) => view.measure("won"));
  return (above?.exact ?? above?.low ?? 0) - (below?.exact ?? below?.high ?? 1);
}

/** Names the two cells that go most against the trend, if any clearly do. */
function bumpWords(views: View[], axis: string): string {
  const falls = views[0].value("won") > views[views.length - 1].value("won");
  const fromEasiest = falls ? views : views.toReversed();
  let [hardest] = fromEasiest;
  let worst: { size: number; pair: View[] } = { size: LEAST_BUMP, pair: [] };
  for (const view of fromEasiest) {
    const size = surelyAbove(view, hardest);
    if (size > worst.size) worst = { size, pair: [hardest, view] };
    if (view.value("won") < hardest.value("won")) hardest = view;
  }
  const [harder, easier] = worst.pair.map((view) => `${show(view.rule(axis))} (${figure(view, "won")})`);
  return harder ? `. It is no smooth curve: ${harder} is harder than ${easier}` : "";
}

function turnWords(view: View, axis: string, values: Value[]): string | undefined {
  const views = cellsAlong(view, axis, values);
  const favoured = views.map((there) => there.value("won") >= EVEN);
  const turns = favoured.flatMap((now, i) => (i > 0 && now !== favoured[i - 1] ? i : []));
  if (turns.length === 0) return undefined;
  const [before, after] = views.slice(turns[0] - 1);
  const last = views[turns[turns.length - 1]];
  const again = turns.length > 1 ? `, and it tips back and forth until ${show(last.rule(axis))}` : "";
  return `The fight turns as ${labelOf(view.outline, axis)} goes from ${show(before.rule(axis))} to ${show(after.rule(axis))}: the heroes win ${figure(before, "won")}, then ${figure(after, "won")}${again}${bumpWords(views, axis)}`;
}

export function turningFinding(view: View): Finding | undefined {
  const axis = fixedAxes(view).find((name) => turnWords(view, name, view.values(name)));
  if (axis === undefined) return undefined;
  const nearest = mostEven(cellsAlong(view, axis, view.values(axis)));
  return {
    label: `The most even ${labelOf(view.outline, axis)}`,
    figure: show(nearest.rule(axis)),
    text: `There the heroes win ${figure(nearest, "won")} of the time. ${turnWords(view, axis, view.values(axis))}.`,
    restsOn: restsOnIn(view),
  };
}

const ENDINGS = { won: "Won", lost: "Lost", catastrophe: "Catastrophe", unfinished: "Unfinished" };

function endingsAlong(view: View, x: string, xs: Value[]): Exhibit | undefined {
  const happens = (ending: string): boolean => xs.some((value) => view.at({ [x]: value }).value(ending) > 0);
  const endings = Object.entries(ENDINGS).filter(([ending]) => ending === "won" || happens(ending));
  const series = metricSeries(view, Object.fromEntries(endings));
  const exhibit = curves(view, { metric: "won", x, xs, series, noun: "chance of each ending" });
  const turn = turnWords(view, x, xs);
  if (!exhibit || !turn) return exhibit;
  const even = mostEven(cellsAlong(view, x, xs));
  return {
    ...exhibit,
    title: `The most even fight is at ${labelOf(view.outline, x)} ${show(even.rule(x))}, where the heroes win ${figure(even, "won")} of the time`,
    note: message`${turn}. ${exhibit.note}`,
  };
}

/** The endings along each axis of the grid. */
export const sweeps = (view: View): (Exhibit | undefined)[] =>
  fixedAxes(view).map((axis) => endingsAlong(view, axis, view.values(axis)));

/** With no sweep, the endings against fewer and more of the largest group of foes. */
export function otherNumbers(view: View): Exhibit | undefined {
  if (fixedAxes(view).length > 0) return undefined;
  const [{ key, count }] = everyEntry(encounterOf(view.outline))
    .filter(({ side }) => side === "foes")
    .map((entry) => entryKey(entry, "count"))
    .map((name) => ({ key: name, count: view.number(name) }))
    .toSorted((a, b) => b.count - a.count);
  const every = upTo(Math.min(MOST_BEINGS, Math.max(6, 2 * count)));
  const counts = thin(every, MOST_COUNTS);
  if (!affords(view, counts.length + OTHER_LOOKS)) return undefined;
  const exhibit = endingsAlong(asPlayed(view), key, counts);
  const gaps =
    counts.length < every.length
      ? " Only the counts with a point were played; those between need not lie on the line."
      : "";
  return exhibit && { ...exhibit, note: message`${exhibit.note}${gaps}` };
}
