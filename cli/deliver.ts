import { existsSync, rmSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { jsonChunks } from "../reports/json.ts";
import { cellsIn, MOST_CELLS_IN_A_REPORT, parseRisk, reportOf } from "../reports/report.ts";
import { type Outcome, subjectOf } from "../reports/subject.ts";
import { messageOf } from "../sim/errors.ts";
import { spellOptions } from "../sim/option.ts";
import { flagOf, printable } from "../sim/values/names.ts";
import { grouped } from "../sim/values/numbers.ts";
import { checkedPaths, freshPage, openInBrowser, type Paths } from "./destinations.ts";
import { freshName, print, terminalWidth, writeWhole } from "./files.ts";
import type { Given } from "./flags.ts";
import { endProgress } from "./progress.ts";

/** Where a command's output goes. */
export interface Destinations extends Paths {
  /** A ruleset that a search found. */
  ruleset?: { path: string; text: string };
  json: boolean;
  open: boolean;
  risk: number;
}

export function destinationsOf(given: Given, stem: string, { reads }: { reads: (string | undefined)[] }): Destinations {
  const [json, open] = [given.on("json"), given.on("open")];
  const paths = checkedPaths(given, reads);
  const out = paths.out ?? (open || !json ? freshPage(stem) : undefined);
  // These load while the workers are busy, rather than after.
  if (!json) void Promise.allSettled([import("../reports/html.tsx"), import("../reports/terminal.ts")]);
  return { ...paths, out, json, open, risk: parseRisk(given.one("risk")) };
}

/** The name for a CSV that stands in for a report. The user never named it, so it replaces nothing. */
function csvInstead(out: string): string {
  if (extname(out).toLowerCase() === ".csv") return out;
  const stem = out.slice(0, out.length - extname(out).length);
  return existsSync(`${stem}.csv`) ? freshName(stem, ".csv") : `${stem}.csv`;
}

/** Writes a result's files, then prints it. `tables` names the exhibits that the terminal shows too. */
export async function deliver(result: Outcome, to: Destinations, tables: string[] = []): Promise<void> {
  endProgress();
  const report = await reportOf(result, to);
  const subject = subjectOf(report);
  const telling = subject.at(subject.start, {});
  const opening = telling.opening();
  const notes = [...subject.notes];
  const written: string[] = [];

  // A file that cannot be written costs neither the other files nor the result.
  const failures: string[] = [];
  const write = (what: string, path: string, writing: () => Promise<void>): Promise<unknown> =>
    writing().then(
      () => written.push(`${what}: ${path}`),
      (error: unknown) => failures.push(messageOf(error)),
    );

  const { out, svg } = to;
  const tooLarge = out !== undefined && cellsIn(result) > MOST_CELLS_IN_A_REPORT;
  const csv = to.csv ?? (tooLarge ? csvInstead(out) : undefined);
  if (out && !tooLarge)
    await write("Report", out, async () => {
      const { htmlChunks } = await import("../reports/html.tsx");
      await writeWhole(out, await htmlChunks(report, subject, opening));
    });
  if (csv)
    await write("CSV", csv, async () => {
      const { csvChunks } = await import("../reports/csv.ts");
      await writeWhole(csv, csvChunks(result));
      // It was to be replaced, and beside the new CSV it would pass for this run's report.
      if (tooLarge && out !== csv && statSync(out, { throwIfNoEntry: false })?.isFile()) {
        rmSync(out);
        notes.push(`The earlier ${out} is removed.`);
      }
    });
  if (tooLarge)
    notes.push(`A report holds at most ${grouped(MOST_CELLS_IN_A_REPORT)} cells, so a CSV takes its place.`);
  if (svg)
    await write("Charts", svg, async () => {
      const { exhibitSvg } = await import("../reports/svg.ts");
      for (const exhibit of telling.exhibits()) {
        const chart = await exhibitSvg(exhibit, `${subject.heldWords(exhibit)} Seed ${result.seed}.`);
        if (chart) await writeWhole(join(svg, `${exhibit.id}.svg`), [chart]);
      }
    });
  const { ruleset } = to;
  if (ruleset) await write("Ruleset", ruleset.path, () => writeWhole(ruleset.path, [ruleset.text]));

  for (const note of [...notes, ...(to.json ? written : [])])
    console.error("%s", printable(spellOptions(note, flagOf)));
  if (to.json) {
    await print(jsonChunks({ ...result, headline: opening.headline, findings: opening.findings }));
    await print(["\n"]);
  } else {
    const { findingsText, tableText } = await import("../reports/terminal.ts");
    const shown = tables.length > 0 ? telling.exhibits().filter(({ id }) => tables.includes(id)) : [];
    const parts = [
      findingsText(opening, subject.allKeys, terminalWidth()),
      ...shown.map((exhibit) => tableText(exhibit, terminalWidth())),
      `${subject.scale}; seed ${result.seed}`,
      ...written.map(printable),
    ];
    await print([`${parts.join("\n")}\n`]);
  }
  if (failures.length > 0) throw new Error(failures.join(" "));
  if (to.open) await openInBrowser((tooLarge ? csv : out) ?? "");
}
