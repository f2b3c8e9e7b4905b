import { quantiles, shareOf } from "../../analysis/distribution.ts";
import { type Bin, valueOf } from "../../analysis/result.ts";
import type { View } from "../../analysis/view.ts";
import { boundsOf } from "../../sim/dice/notation/bounds.ts";
import { readDice } from "../../sim/dice/notation/read.ts";
import { diceInWords } from "../../sim/dice/notation/words.ts";
import { show } from "../../sim/values/kinds.ts";
import { thin } from "../../sim/values/lists.ts";
import { grouped } from "../../sim/values/numbers.ts";
import { curves, someValues } from "../charts/curves.ts";
import { histogram } from "../charts/distribution.ts";
import { figure, MEASURE_COLUMNS, measureRow, provenance } from "../charts/gauge.ts";
import { linesSpec } from "../charts/specs.ts";
import { COLOURS } from "../charts/theme.ts";
import { amount, capital, percent } from "../format.ts";
import type { Exhibit, Finding, Row } from "../story.ts";
import type { ScenarioStory } from "./common.ts";

const MOST_POINTS = 61;
const MOST_ROWS = 100;

const nameOf = (view: View): string => show(view.rule("dice"));
const readIn = (view: View) => readDice(nameOf(view));
const wordsOf = (view: View): string => diceInWords(readIn(view).expression);
const hasNeed = (view: View): boolean => "need" in view.inputs;
const binsOf = (view: View): Bin[] => view.distribution("total");

/** The same cell for each of the dice compared, or for as many as fit. */
const compared = (view: View, most = COLOURS.length): View[] =>
  someValues(view, "dice", most, view.axes.dice).map((dice) => view.at({ dice }));

const bestIn = (view: View, metric: string): View =>
  view.along("dice").reduce((best, each) => (each.value(metric) > best.value(metric) ? each : best));

/** A table leaves out its unlikeliest results, so then its ends are not the roll's. */
function rangeOf(view: View): { least: number; most: number } {
  const { expression, table } = readIn(view);
  if (table.dropped === 0) return { least: table.values[0], most: table.values[table.values.length - 1] };
  return boundsOf({ type: "function", name: "floor", of: [expression] });
}

function rangeInWords(view: View): string {
  const { least, most } = rangeOf(view);
  if (least === most) return `always ${grouped(least)}`;
  if (least === -Infinity) return most === Infinity ? "any whole number" : `${grouped(most)} or less`;
  return most === Infinity ? `${grouped(least)} or more` : `${grouped(least)} to ${grouped(most)}`;
}

/** Means of dice are compared by their second decimal. */
function meanOf(view: View): string {
  const { exact = null } = view.measure("total") ?? {};
  return exact === null ? figure(view, "total") : (Number(exact.toFixed(2)) + 0).toLocaleString("en-US");
}

function chanceOfEnough(view: View): string {
  const [{ least, most }, need] = [rangeOf(view), view.number("need")];
  return need > most ? percent(0) : need <= least ? percent(1) : figure(view, "enough");
}

function headline(view: View): string {
  const others = compared(view, 4).filter((other) => nameOf(other) !== nameOf(view));
  const figureOf = hasNeed(view) ? chanceOfEnough : meanOf;
  const does = hasNeed(view) ? `reaches ${grouped(view.number("need"))} with a chance of` : "averages";
  const against = others.map((other) => `${figureOf(other)} for ${nameOf(other)}`).join(", ");
  return `${nameOf(view)} (${wordsOf(view)}) ${does} ${figureOf(view)}${against && `, against ${against}`}`;
}

function spreadFinding(view: View): Finding {
  const [low, median, high] = quantiles(binsOf(view), [0.05, 0.5, 0.95]).map(grouped);
  const sd = view.measure("total")?.sd;
  const spread = sd
    ? ` The median is ${median}, the standard deviation ${amount(sd, 3)}, and at least nine rolls in ten fall from ${low} to ${high}.`
    : "";
  return {
    label: `Mean of ${nameOf(view)}`,
    figure: meanOf(view),
    text: `${capital(wordsOf(view))}. The total is ${rangeInWords(view)}.${spread}`,
    restsOn: [],
  };
}

/** The chances that one exact distribution comes out above another, and equal to it. */
function headToHead(own: Bin[], other: Bin[]): { wins: number; ties: number } {
  let [wins, ties, below, next] = [0, 0, 0, 0];
  for (const { value, exact } of own) {
    for (; next < other.length && other[next].value < value; next++) below += other[next].exact ?? 0;
    wins += (exact ?? 0) * below;
    if (other[next]?.value === value) ties += (exact ?? 0) * (other[next].exact ?? 0);
  }
  return { wins, ties };
}

function rivalFinding(view: View): Finding | undefined {
  const rival = compared(view).find((other) => nameOf(other) !== nameOf(view));
  if (!rival || [view, rival].some((each) => typeof binsOf(each)[0]?.exact !== "number")) return undefined;
  const { wins, ties } = headToHead(binsOf(view), binsOf(rival));
  const losses = headToHead(binsOf(rival), binsOf(view)).wins;
  const [own, other] = [rangeOf(view), rangeOf(rival)];
  const apart = own.most < other.least || other.most < own.least;
  // Where the tables left out their ends, a chance of 0 or 1 may hide a rare event.
  const unsure = !apart && [view, rival].some((each) => readIn(each).table.dropped > 0);
  const said = (chance: number): string =>
    percent(unsure ? Math.min(1 - 1e-9, Math.max(1e-9, chance)) : Number(chance.toPrecision(12)));
  return {
    label: `${nameOf(view)} beats ${nameOf(rival)}`,
    figure: said(wins),
    text: `Rolled against each other, ${nameOf(view)} is higher with a chance of ${said(wins)}, equal ${said(ties)} and lower ${said(losses)}.`,
    restsOn: [],
  };
}

/** The totals to draw: those that occur, without the far tails, and no more than fit. */
function totalsOf(bins: Bin[]): number[] {
  const [low, high] = bins.length > MOST_POINTS / 2 ? quantiles(bins, [0.0005, 0.9995]) : [-Infinity, Infinity];
  return thin(
    bins.filter(({ value }) => value >= low && value <= high).map(({ value }) => value),
    MOST_POINTS,
  );
}

/** One bin for each stretch that begins at one of these totals, and one for all below them. */
function gathered(bins: Bin[], totals: number[]): Bin[] {
  const { count, exact } = bins[0];
  const stretches = [-Infinity, ...totals].map((value) => ({ value, count: count && 0, exact: exact && 0 }));
  let place = 0;
  for (const bin of bins) {
    while (totals[place] <= bin.value) place++;
    const stretch = stretches[place];
    if (stretch.count !== null) stretch.count += bin.count ?? 0;
    if (stretch.exact !== null) stretch.exact += bin.exact ?? 0;
  }
  return stretches;
}

function atLeastRows(view: View): Row[] {
  const bins = binsOf(view);
  if (bins.length === 0) return [];
  const totals = totalsOf(bins);
  const stretches = gathered(bins, totals);
  return totals.map((x, order) => {
    const share = shareOf(stretches, (value) => value >= x);
    if (share.exact !== null) share.exact = Number(share.exact.toPrecision(12));
    const where = `${nameOf(view)}: ${grouped(x)} or more`;
    return { ...measureRow("chance", share, where, undefined, view.cell?.dropped), x, series: nameOf(view), order };
  });
}

function atLeast(view: View): Exhibit | undefined {
  const all = compared(view);
  const rows = all.flatMap(atLeastRows);
  const numbers = [...new Set(rows.map(({ x }) => Number(x)))].toSorted((a, b) => a - b);
  if (numbers.length < 2) return undefined;
  const [median] = quantiles(binsOf(view), [0.5]);
  const reached = valueOf(shareOf(binsOf(view), (value) => value >= median)) ?? NaN;
  const sources = provenance(rows, {
    exact: "Lines are exact.",
    simulated: "Points are simulated, with 95% intervals.",
    original: "",
  });
  const shown = all.length < view.axes.dice.length ? ` for ${all.length} of the ${view.axes.dice.length} rolls` : "";
  return {
    id: "at-least",
    title: `${nameOf(view)} gives ${grouped(median)} or more with a chance of ${percent(Number(reached.toPrecision(12)))}`,
    note: `The chance of at least each total${shown}. ${sources}`,
    fixed: [],
    rows,
    columns: { series: "dice", x: "at least", ...MEASURE_COLUMNS },
    spec: linesSpec({ title: "Total", numbers }, { title: "Chance of at least this", unit: "chance" }, all.map(nameOf)),
  };
}

function sideBySide(view: View): Exhibit | undefined {
  if (view.axes.dice.length < 2) return undefined;
  const all = compared(view, MOST_ROWS);
  const best = bestIn(view, "total");
  const rows = all.map((each) => {
    const { sd, percentiles } = each.measure("total") ?? {};
    const [low, median, high] = [5, 50, 95].map((share) => percentiles?.[share] ?? null);
    const words = { dice: nameOf(each), words: wordsOf(each), range: rangeInWords(each) };
    return { ...words, mean: each.value("total"), sd: sd ?? null, low, median, high };
  });
  const body = rows.map(({ dice, words, range, sd, low, median, high }, i) => [
    dice,
    words,
    range,
    meanOf(all[i]),
    sd === null ? "" : amount(sd, 3),
    ...[low, median, high].map((total) => (total === null ? "" : grouped(total))),
  ]);
  const shared = all.some((each) => nameOf(each) !== nameOf(best) && meanOf(each) === meanOf(best));
  const columns = {
    dice: "Dice",
    words: "What is rolled",
    range: "Totals",
    mean: "Mean",
    sd: "SD",
    low: "5%",
    median: "Median",
    high: "95%",
  };
  return {
    id: "side-by-side",
    title: `${nameOf(best)} ${shared ? "shares" : "has"} the highest mean, ${meanOf(best)}`,
    note: `${all.length < view.axes.dice.length ? `${all.length} of the rolls` : "Each roll"} in words, with its spread. 5% and 95% are percentiles.`,
    fixed: [],
    rows,
    columns,
    tables: [{ head: Object.values(columns), body }],
  };
}

function distribution(view: View): Exhibit | undefined {
  const marks = hasNeed(view) ? [{ at: view.number("need") - 0.5, text: "needed" }] : [];
  const exhibit = histogram(view, "total", { marks });
  return exhibit && { ...exhibit, title: exhibit.title.replace(/^Total/, () => nameOf(view)) };
}

function enoughByDice(view: View): Exhibit | undefined {
  // A plain number among the dice would turn the bars into a curve.
  if (!hasNeed(view) || view.axes.dice.some((dice) => typeof dice === "number")) return undefined;
  const title = `The chance of ${grouped(view.number("need"))} or more is at best ${chanceOfEnough(bestIn(view, "enough"))}`;
  return curves(view, { metric: "enough", x: "dice", title });
}

export const roll: ScenarioStory = {
  headline,
  findings: (view) => [
    spreadFinding(view),
    ...compared(view, 4)
      .filter((other) => nameOf(other) !== nameOf(view))
      .map(spreadFinding),
    rivalFinding(view),
  ],
  exhibits: (view) => [
    atLeast(view),
    distribution(view),
    hasNeed(view) ? curves(view, { metric: "enough", x: "need", by: "dice" }) : undefined,
    enoughByDice(view),
    sideBySide(view),
  ],
  unused: () => ["dice", "need"],
};
