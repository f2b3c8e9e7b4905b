import type { View } from "../../analysis/view.ts";
import { metricsFor } from "../../sim/scenario.ts";
import { grouped } from "../../sim/values/numbers.ts";
import { capital, describe } from "../format.ts";
import type { Exhibit, TextTable } from "../story.ts";
import { cellRows, fixedAxes, gaugeOf, MEASURE_COLUMNS } from "./gauge.ts";

type Entry = string | number;

/** Tables of plain entries, with one CSV for them all. */
export function tableExhibit(
  words: Pick<Exhibit, "id" | "title" | "note" | "fixed" | "handout">,
  tables: (Omit<TextTable, "body"> & { body: Entry[][] })[],
): Exhibit {
  const captioned = tables.some(({ caption }) => caption);
  return {
    ...words,
    tables: tables.map((table) => ({ ...table, body: table.body.map((line) => line.map(String)) })),
    rows: tables.flatMap(({ caption = "", body }) =>
      body.map((line) => ({ caption, ...Object.fromEntries(line.map((entry, i) => [`column${i}`, entry])) })),
    ),
    columns: {
      ...(captioned && { caption: "table" }),
      ...Object.fromEntries(tables[0].head.map((heading, i) => [`column${i}`, heading])),
    },
  };
}

/** Every metric of one cell, simulated beside exact. */
export function cellTable(view: View): Exhibit | undefined {
  const { outline, inputs, cell } = view;
  if (!cell) return undefined;
  const rows = metricsFor(outline, inputs).flatMap(([metric]) => {
    const gauge = gaugeOf(view, metric);
    return cellRows(view, gauge, capital(gauge.noun), { metric });
  });
  const runs = cell.runs > 0 ? ` From ${view.sketched ? "a short simulation of " : ""}${grouped(cell.runs)} runs.` : "";
  return {
    id: "cell",
    title: "Every figure for this cell",
    note: `${capital(describe(outline, inputs)) || "No inputs"}.${runs}${cell.unsolved ? ` No exact values: ${cell.unsolved}.` : ""}`,
    fixed: fixedAxes(view),
    rows,
    columns: { metric: "metric", ...MEASURE_COLUMNS },
    tables: [
      {
        head: ["Metric", "Exact", "Simulated (95% interval)"],
        body: rows.map((row) => [row.where, row.exactText, row.simulatedText].map(String)),
      },
    ],
  };
}
