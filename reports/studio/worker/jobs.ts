import { ask, type Outcome } from "../../../analysis/ask.ts";
import type { GoalsContext } from "../../../analysis/goals/context.ts";
import { changesOf, type Check } from "../../../analysis/goals/verdict.ts";
import type { Context, Host } from "../../../analysis/host.ts";
import { type Trace, trace } from "../../../analysis/runs/trace.ts";
import { findScenario } from "../../../sim/files/find-scenario.ts";
import type { Inputs, Outline } from "../../../sim/scenario.ts";
import { same, show } from "../../../sim/values/kinds.ts";
import { browserHost, heldFiles } from "../../browser/host.ts";
import { wordsOf } from "../../command.ts";
import { amount, capital, describe } from "../../format.ts";
import { byShortfall } from "../../goals/lead.ts";
import { figureWords } from "../../goals/words.ts";
import { handoutHtml } from "../../handout/html.tsx";
import { type ReportModel } from "../../model.ts";
import { LiveReport } from "../../page/worker/live-report.ts";
import type { Answerer, Tools } from "../../page/worker/serve.ts";
import { valuesFrom } from "../../phone/fields.ts";
import { phoneHtml } from "../../phone/html.tsx";
import { toHtml } from "../../render.ts";
import { reportOf } from "../../report.ts";
import type { Answer, StudioJob, StudioStart, ReportJob, ToldRun } from "./messages.ts";

function toldRun(outline: Outline, { inputs, lines, metrics, request, run }: Trace): ToldRun {
  const results = Object.entries(metrics).flatMap(([name, value]): ToldRun["results"] => {
    const { kind, label } = outline.metrics[name];
    return value === null ? [] : [[capital(label), kind === "chance" ? (value ? "yes" : "no") : amount(value, 6)]];
  });
  const command = ["trace", ...wordsOf({ ...request, command: "simulate" }), "--run", String(run)];
  return { number: run, heading: capital(describe(outline, inputs)), lines, results, command };
}

/** The part of a point that is on a result's grid. */
const onGrid = (result: Outcome, point: Inputs): Inputs =>
  Object.fromEntries(
    Object.entries(point).filter(
      ([axis, value]) => "axes" in result && result.axes[axis]?.some((each) => same(each, value)),
    ),
  );

function verdictOf(result: Outcome): Answer {
  if ("cells" in result) return {};
  const { met } = result;
  if (result.kind === "check") {
    const verdicts = result.goals.toSorted(byShortfall).map(({ name, status }) => ({ name, status }));
    return { met, verdicts };
  }
  if (result.kind === "audits") return { met, fix: result.changes && { changes: result.changes, isFound: true } };
  const { goals, best } = result;
  return {
    met,
    fix: { changes: changesOf(result), isFound: best !== null, figure: figureWords(goals[0], goals[0].worst) },
  };
}

const isStopped = (result: Outcome): boolean =>
  (result.kind === "audits" ? (result.tunings ?? []) : [result]).some((each) => "stopped" in each && each.stopped);

/** A result, ready to tell. */
interface Answered {
  result: Outcome;
  model: ReportModel;
  live: LiveReport;
  answer: Answer;
}

async function answeredWith(result: Outcome, context: Context): Promise<Answered> {
  const live = new LiveReport(await reportOf(result, {}, context.host), context);
  const { model } = live;
  // Only its plain data can be posted.
  const answer = { model: JSON.parse(JSON.stringify(model)), ...verdictOf(result) };
  return { result, model, live, answer };
}

/** Does the studio's jobs with the library's own calls. */
export function openStudio(
  { script, ...release }: StudioStart,
  { report: onShare }: Tools,
): Answerer<StudioJob, Answer> {
  const base = browserHost({ ...release, texts: {}, scripts: { "page-worker": script } });
  const hostFor = ({ texts, scripts }: Pick<ReportJob, "texts" | "scripts">): Host => ({
    ...base,
    ...heldFiles({ ...release, texts }),
    script: async (name) => scripts?.[name] ?? base.script(name),
  });
  /** The case in view changes more often than the request does, so the last request keeps its work. */
  let last: (Answered & { asked: string }) | undefined;

  async function answered(job: ReportJob, context: GoalsContext): Promise<Answered> {
    const asked = JSON.stringify([job.request, job.texts]);
    // A search that was stopped is kept to be looked into, but asking for it afresh starts it again.
    if (last?.asked === asked && (!isStopped(last.result) || job.scripts || "tap" in job.point)) return last;
    const result = await ask(job.request, { ...context, toBeTold: true });
    last = { asked, ...(await answeredWith(result, context)) };
    return last;
  }

  return async (job, say, signal, stop) => {
    const give = (more: Answer): void => say({ kind: "more", more });
    if (job.kind === "handout") return give({ html: handoutHtml(job.rules, job.game, job.party) });
    if (job.kind === "phone") {
      const start = valuesFrom(() => undefined);
      return give({ html: phoneHtml(job.rules, start, job.script, job.game, job.party) });
    }
    const host = hostFor(job);
    const context: Context = { host, signal, onProgress: ({ share }) => onShare(share) };
    if (job.kind === "trace")
      return give({
        run: toldRun(
          await findScenario(job.request.scenario, host, job.request.file),
          await trace(job.request, context),
        ),
      });

    const sayOverview = (model: ReportModel, point: Inputs): void => {
      const told = {
        choices: { point, whatIf: {} },
        command: model.commandAt(point, {}),
        overview: model.at(point, {}).overview(),
      };
      say({ kind: "overview", told });
    };
    let verdictSaid: Promise<void> | undefined;
    const sayVerdict = async (verdict: Check): Promise<void> => {
      const { answer, model } = await answeredWith(verdict, context);
      give(answer);
      sayOverview(model, {});
    };
    const { result, model, live, answer } = await answered(job, {
      ...context,
      ...(job.endsEarly && { stop, onNearest: (nearest) => give({ nearest }) }),
      ...(job.request.command === "audit" && { onVerdict: (verdict) => void (verdictSaid = sayVerdict(verdict)) }),
    });
    await verdictSaid;
    const select = onGrid(result, job.point);
    if (job.scripts) give({ html: await toHtml(result, { select }, host) });
    give(answer);
    const point = { ...model.start, ...select, ...("tap" in job.point && { tap: show(job.point.tap) }) };
    return job.isBrief ? sayOverview(model, point) : live.tell({ point, whatIf: {} }, say, signal);
  };
}
