import type { Host } from "../analysis/host.ts";
import { InputError } from "../sim/errors.ts";
import { grouped } from "../sim/values/numbers.ts";
import { csvChunks } from "./csv.ts";
import { reportHtml } from "./html.tsx";
import { type Outcome, modelOf } from "./model.ts";
import { cellsIn, MOST_CELLS_IN_A_REPORT, reportOf, type ReportOptions } from "./report.ts";
import { type OverviewText, overviewText } from "./story.ts";

/** What a result's report opens with. */
export async function findings(result: Outcome, options: ReportOptions, host: Host): Promise<OverviewText> {
  const model = modelOf(await reportOf(result, options, host));
  return overviewText(model.at(model.start, {}).overview());
}

/** A result's report, as one self-contained page. */
export async function toHtml(result: Outcome, options: ReportOptions, host: Host): Promise<string> {
  if (cellsIn(result) > MOST_CELLS_IN_A_REPORT)
    throw new InputError(`A report holds at most ${grouped(MOST_CELLS_IN_A_REPORT)} cases. Use toCsv.`);
  const report = await reportOf(result, options, host);
  const model = modelOf(report);
  return reportHtml(report, model, model.at(model.start, {}).overview(), host);
}

export const toCsv = (result: Outcome): string => [...csvChunks(result)].join("");
