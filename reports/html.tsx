import type { Host } from "../analysis/host.ts";
import type { Report, ReportModel } from "./model.ts";
import { offlinePage } from "./offline-page.tsx";
import { packReport } from "./packed-report.ts";
import { FirstScreen } from "./page/overview.tsx";
import { STYLE } from "./page/style.ts";
import type { Overview } from "./story.ts";

/** A page that can judge goals again needs their file. */
async function forPage(report: Report, { live }: ReportModel, host: Host): Promise<Report> {
  const { request } = report.result;
  const files = "scenario" in request ? [] : [request.goals ?? [], ...Object.values(request.goalsOf ?? {})].flat();
  if (!live || files.length === 0) return report;
  return { ...report, held: await (await import("./goals-held.ts")).goalsHeld(files, host) };
}

/** One self-contained page. The findings are written into it, so that they show even where scripts do not run. */
export async function reportHtml(report: Report, model: ReportModel, overview: Overview, host: Host): Promise<string> {
  const yaml = "cells" in report.result ? "" : await host.script("page-yaml");
  return offlinePage({
    title: overview.headline,
    style: STYLE,
    body: (
      <div id="page">
        <main>
          <FirstScreen model={model} overview={overview} />
          <noscript>The charts need JavaScript.</noscript>
        </main>
      </div>
    ),
    // Only the worker reads the result, which can be large. The page starts from the model's plain data.
    data: { start: { model, overview }, report: await packReport(await forPage(report, model, host), host) },
    worker: yaml + (await host.script("page-worker")),
    script: await host.script(model.mechanic ? "page-mechanic" : "page"),
  });
}
