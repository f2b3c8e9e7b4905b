import { UNKNOWN } from "../../analysis/statistics/intervals.ts";
import type { View } from "../../analysis/views/view.ts";
import { diceRoll } from "../../sim/dice/common-rolls.ts";
import type { Histogram, OddsTable } from "../../sim/dice/histogram.ts";
import { readDice } from "../../sim/dice/notation/read.ts";
import { diceInWords } from "../../sim/dice/notation/words.ts";
import { show } from "../../sim/values/kinds.ts";
import { thin } from "../../sim/values/lists.ts";
import { grouped } from "../../sim/values/numbers.ts";
import { curves, someValues } from "../charts/curves.ts";
import { histogram } from "../charts/distribution.ts";
import { figure, measureRow } from "../charts/gauge.ts";
import { linesSpec } from "../charts/specs.ts";
import { COLOURS } from "../charts/theme.ts";
import { amount, capital, percent, uncertain } from "../format.ts";
import type { Exhibit, Finding, Row } from "../story.ts";
import type { ScenarioStory } from "./common.ts";

/** Enough for every total of a d100, or of 20d10. */
const MOST_POINTS = 201;
const SHORT_TABLE = 30;
const MOST_ROWS = 100;

const nameOf = (view: View): string => show(view.rule("dice"));
const readIn = (view: View) => readDice(nameOf(view));
const wordsOf = (view: View): string => diceInWords(readIn(view).expression);
const hasNeed = (view: View): boolean => "need" in view.inputs;
const tableIn = (view: View): OddsTable => readIn(view).table;

/** The same cell for each of the dice compared, or for as many as fit. */
const compared = (view: View, most = COLOURS.length): View[] =>
  someValues(view, "dice", most, view.axes.dice).map((dice) => view.at({ dice }));

const bestIn = (view: View, metric: string): View =>
  view.along("dice").reduce((best, each) => (each.value(metric) > best.value(metric) ? each : best));

/** A table leaves out its unlikeliest results, so then its ends are not the roll's. */
function rangeOf(view: View): { least: number; most: number } {
  const { table, bounds } = diceRoll(nameOf(view));
  if (table.dropped === 0) return { least: table.values[0], most: table.values[table.values.length - 1] };
  return bounds;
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
  return exact === null
    ? figure(view, "total")
    : String(Number(exact.toFixed(2)) + 0).replace(/\d+/, (whole) => grouped(Number(whole)));
}

function chanceOfEnough(view: View): string {
  const [{ least, most }, need] = [rangeOf(view), view.number("need")];
  return need > most ? percent(0) : need <= least ? percent(1) : figure(view, "enough");
}

function headline(view: View): string {
  const others = compared(view, 4).filter((other) => nameOf(other) !== nameOf(view));
  const figureOf = hasNeed(view) ? chanceOfEnough : meanOf;
  const does = hasNeed(view) ? `reaches ${grouped(view.number("need"))} with a chance of` : "averages";
  const words = typeof view.rule("dice") === "number" ? "" : ` (${wordsOf(view)})`;
  const against = others.map((other) => `${figureOf(other)} for ${nameOf(other)}`).join(", ");
  return `${nameOf(view)}${words} ${does} ${figureOf(view)}${against && `, against ${against}`}`;
}

function spreadFinding(view: View): Finding {
  const { sd, percentiles } = view.measure("total") ?? {};
  const [low, median, high] = [5, 50, 95].map((share) => grouped(percentiles?.[share] ?? NaN));
  const spread =
    sd && percentiles
      ? ` The median is ${median}, the standard deviation ${amount(sd, 3)}, and at least nine rolls in ten fall from ${low} to ${high}.`
      : "";
  return {
    label: `Mean of ${nameOf(view)}`,
    figure: meanOf(view),
    text: `${capital(wordsOf(view))}. The total is ${rangeInWords(view)}.${spread}`,
    restsOn: [],
  };
}

function otherReadingFinding(view: View): Finding | undefined {
  const { otherReadings } = readIn(view);
  if (otherReadings.length === 0) return undefined;
  return { label: `${nameOf(view)} has another reading`, figure: "Note", text: otherReadings.join(" "), restsOn: [] };
}

/** The chances that one roll comes out above another, and equal to it. */
function headToHead(own: Histogram, other: Histogram): { wins: number; ties: number } {
  let [wins, ties, below, next] = [0, 0, 0, 0];
  own.values.forEach((value, i) => {
    while (other.values[next] < value) below += other.weights[next++];
    wins += own.weights[i] * below;
    if (other.values[next] === value) ties += own.weights[i] * other.weights[next];
  });
  return { wins, ties };
}

function rivalFinding(view: View): Finding | undefined {
  const rival = compared(view).find((other) => nameOf(other) !== nameOf(view));
  if (!rival) return undefined;
  const { wins, ties } = headToHead(tableIn(view), tableIn(rival));
  const losses = headToHead(tableIn(rival), tableIn(view)).wins;
  const [own, other] = [rangeOf(view), rangeOf(rival)];
  const apart = own.most < other.least || other.most < own.least;
  // Where a table left out its ends, a chance that comes to 0 or 1 may hide a rare event.
  const mayHide = !apart && tableIn(view).dropped + tableIn(rival).dropped > 0;
  const said = (chance: number): string => percent(mayHide ? uncertain(chance) : Number(chance.toPrecision(12)));
  return {
    label: `${nameOf(view)} beats ${nameOf(rival)}`,
    figure: said(wins),
    text: `Rolled against each other, ${nameOf(view)} is higher with a chance of ${said(wins)}, equal ${said(ties)} and lower ${said(losses)}.`,
    restsOn: [],
  };
}

/** The chance of at least each total that occurs. A long table loses its far tails, and is thinned. */
function atLeastRows(view: View): Row[] {
  const { values, weights, dropped } = tableIn(view);
  const orMore = new Float64Array(values.length + 1);
  for (let i = values.length - 1; i >= 0; i--) orMore[i] = orMore[i + 1] + weights[i];
  const { least } = rangeOf(view);
  const tail = values.length > SHORT_TABLE ? 0.0005 : -1;
  const places = [...values.keys()].filter((i) => orMore[i] > tail && 1 - orMore[i + 1] > tail);
  return thin(places, MOST_POINTS).map((i, order) => {
    const exact = Math.min(Number(orMore[i].toPrecision(12)), values[i] > least ? 1 - 1e-12 : 1);
    const where = `${nameOf(view)}: ${grouped(values[i])} or more`;
    const row = measureRow("chance", { ...UNKNOWN, exact }, where, undefined, dropped);
    return { ...row, x: values[i], series: nameOf(view), order };
  });
}

function atLeast(view: View): Exhibit | undefined {
  const all = compared(view);
  const rows = all.flatMap(atLeastRows);
  const numbers = [...new Set(rows.map(({ x }) => Number(x)))].toSorted((a, b) => a - b);
  if (numbers.length < 2) return undefined;
  const own = rows.filter(({ series }) => series === nameOf(view));
  const half = own.findLast(({ exact }) => Number(exact) >= 0.5) ?? rows[0];
  const leftOut = all.reduce((totals, each) => totals + tableIn(each).values.length, 0) - rows.length;
  const shown = all.length < view.axes.dice.length ? ` for ${all.length} of the ${view.axes.dice.length} rolls` : "";
  return {
    id: "at-least",
    title: `${nameOf(view)} gives ${grouped(Number(half.x))} or more with a chance of ${half.mark}`,
    note: `The exact chance of at least ${leftOut > 0 ? "a total" : "each total"}${shown}.${leftOut > 0 ? ` Not every total is drawn: the rarest are left out, and a roll has at most ${MOST_POINTS} points.` : ""}`,
    fixed: [],
    rows,
    columns: { series: "dice", x: "at least", exact: "exact" },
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
  const body = rows.map(({ dice, range, sd, low, median, high }, i) => [
    dice,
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
    tables: [
      { head: Object.values(columns).filter((heading) => heading !== columns.words), body },
      { head: [columns.dice, columns.words], body: rows.map(({ dice, words }) => [dice, words]) },
    ],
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
    ...compared(view, MOST_ROWS).map(otherReadingFinding),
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
