import { existsSync } from "node:fs";
import { extname } from "node:path";
import { jsonChunks } from "../reports/json.ts";
import type { Outcome } from "../reports/model.ts";
import { cellsIn, MOST_CELLS_IN_A_REPORT, parseRisk } from "../reports/report.ts";
import { overviewText } from "../reports/story.ts";
import { reasonOf } from "../sim/errors.ts";
import type { Inputs } from "../sim/scenario.ts";
import { flagOf, printable } from "../sim/values/names.ts";
import { grouped } from "../sim/values/numbers.ts";
import { checkedPaths, freshPage, openInBrowser, type OutputPaths } from "./destinations.ts";
import { freshName, print, writeWhole } from "./files.ts";
import type { Given } from "./flags.ts";
import { endProgress } from "./progress.ts";

/** Where a command's output goes. */
export interface Destinations extends OutputPaths {
  /** A ruleset that a search found. */
  ruleset?: { path: string; text: string };
  json: boolean;
  /** Whether the JSON has the headline and findings. */
  findings: boolean;
  /** Whether the terminal gets what is otherwise left to the report. */
  details: boolean;
  /** Set once the headline has been printed ahead of the rest. */
  isLeadPrinted?: boolean;
  open: boolean;
  risk: number;
  select?: Inputs;
}

interface Job {
  reads: (string | undefined)[];
  /** Whether its findings would take longer than the run, so that JSON has them only on request. */
  slowToTell?: boolean;
}

export function destinationsOf(given: Given, stem: string, { reads, slowToTell = false }: Job): Destinations {
  const [json, open] = [given.on("json"), given.on("open")];
  const paths = checkedPaths(given, reads);
  const out = paths.out ?? (open || !json ? freshPage(stem) : undefined);
  const findings = given.one("findings") === undefined ? !slowToTell : given.on("findings");
  // These load while the workers are busy, rather than after.
  setImmediate(() => {
    if (out || findings) void Promise.allSettled([import("./tell.ts")]);
    if (!json) void Promise.allSettled([import("../reports/html.tsx"), import("../reports/terminal.ts")]);
  });
  return { ...paths, out, json, findings, details: given.on("details"), open, risk: parseRisk(given.one("risk")) };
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
  const { out, svg, ruleset } = to;
  const told = (out ?? svg) || to.findings ? await (await import("./tell.ts")).tell(result, to) : undefined;
  const notes = "notes" in result ? [...result.notes] : [];
  const written: string[] = [];

  // A file that cannot be written costs neither the other files nor the result.
  const failures: string[] = [];
  const write = (what: string, path: string, writing: () => Promise<void>): Promise<unknown> =>
    writing().then(
      () => written.push(`${what}: ${path}`),
      (error: unknown) => failures.push(reasonOf(error)),
    );

  const tooLarge = out !== undefined && cellsIn(result) > MOST_CELLS_IN_A_REPORT;
  const csv = to.csv ?? (tooLarge ? csvInstead(out) : undefined);
  if (told && out && !tooLarge) await write("Report", out, () => told.writeReport(out));
  if (csv)
    await write("CSV", csv, async () => {
      const { csvChunks } = await import("../reports/csv.ts");
      await writeWhole(csv, csvChunks(result, true));
    });
  if (tooLarge) {
    const kept = out !== csv && existsSync(out) ? ` ${out} is left as it was, and is not about this run.` : "";
    notes.push(`A report holds at most ${grouped(MOST_CELLS_IN_A_REPORT)} cases, so a CSV takes its place.${kept}`);
  }
  if (told && svg) await write("Charts", svg, () => told.writeCharts(svg));
  if (ruleset) await write("Ruleset", ruleset.path, () => writeWhole(ruleset.path, [ruleset.text]));

  if (told && !to.json) {
    await print([`${[...(await told.terminalLines(tables, to)), ...written.map(printable)].join("\n")}\n`]);
  } else {
    const { headline, findings } = to.findings && told ? overviewText(told.overview, flagOf) : {};
    await print(jsonChunks(findings ? { ...result, headline, findings } : result));
    await print(["\n"]);
  }
  // After the result, so that the first line in a terminal is the answer.
  for (const note of [...notes, ...(to.json ? written : [])]) console.error("%s", printable(note));
  if (failures.length > 0) throw new Error(failures.join(" "));
  if (to.open) await openInBrowser((tooLarge ? csv : out) ?? "");
}
