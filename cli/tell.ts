import { join } from "node:path";
import type { Cell } from "../analysis/result.ts";
import { type Outcome, modelOf } from "../reports/model.ts";
import { reportOf, type ReportOptions } from "../reports/report.ts";
import { fileNameOf, type Overview } from "../reports/story.ts";
import { terminalWidth, writeWhole } from "./files.ts";
import { nodeHost } from "./host.ts";
import { endProgress, whileBusy } from "./progress.ts";
import { interruptibly } from "./signals.ts";

/** A result in words and charts. */
export interface Told {
  overview: Overview;
  writeReport(path: string): Promise<void>;
  writeCharts(folder: string): Promise<void>;
  /** `tables` names the exhibits that the terminal shows too. `details` adds what is otherwise left to the report. */
  terminalLines(tables: string[], options: { details: boolean; isLeadPrinted?: boolean }): Promise<string[]>;
}

const inThisThread = <T>(work: () => T): Promise<T> => interruptibly(work).finally(endProgress);

/** Findings and charts may work out cells that the run lacks, and do it in this thread. */
export async function tell(result: Outcome, options: ReportOptions): Promise<Told> {
  const report = await reportOf(result, options, nodeHost);
  const [cells, partDone] = [new Map<string, Cell | null>(), whileBusy("solving")];
  const model = modelOf(report, {
    get: (key) => cells.get(key),
    set: (key, cell) => (partDone(), cells.set(key, cell)),
  });
  const content = model.at(model.start, {});
  const overview = await inThisThread(() => content.overview());
  return {
    overview,
    async writeReport(path) {
      const { reportHtml } = await import("../reports/html.tsx");
      await writeWhole(path, [await reportHtml(report, model, overview, nodeHost)]);
    },
    async writeCharts(folder) {
      const { exhibitSvg } = await import("../reports/svg.ts");
      for (const exhibit of await inThisThread(() => content.exhibits())) {
        const chart = await exhibitSvg(
          exhibit,
          `${model.heldWords(exhibit)}${model.isExact ? "" : ` Seed ${result.seed}.`}`,
        );
        if (chart) await writeWhole(join(folder, fileNameOf(exhibit, "svg")), [chart]);
      }
    },
    async terminalLines(tables, { details, isLeadPrinted }) {
      const { findingsText, tableText } = await import("../reports/terminal.ts");
      const shown = details ? [...tables, "cell", "play"] : tables;
      // A scenario's caveat is about its assumptions, which have a line of their own.
      const caveat = details || result.kind !== "run" ? overview.caveat : undefined;
      const table = details && "cells" in result && result.cells.length === 1 ? undefined : overview.table;
      const exhibits = shown.length > 0 ? await inThisThread(() => content.exhibits()) : [];
      const lead = isLeadPrinted ? { headline: "", caveat: undefined } : { caveat };
      return [
        findingsText({ ...overview, ...lead, table }, model.allKeys, terminalWidth(), { rules: model.rules, details }),
        ...exhibits.filter(({ id }) => shown.includes(id)).map((exhibit) => tableText(exhibit, terminalWidth())),
        model.isExact ? model.scale : `${model.scale}; seed ${result.seed}`,
      ];
    },
  };
}
