import { ask, type Outcome } from "../../../analysis/ask.ts";
import type { Host } from "../../../analysis/host.ts";
import type { CellStore } from "../../../analysis/views/cells.ts";
import { refusalOf } from "../../../sim/errors.ts";
import { entryOf } from "../../../sim/memo.ts";
import type { Rules } from "../../../sim/rules/key.ts";
import type { Inputs } from "../../../sim/scenario.ts";
import { editedRequest } from "../../edited.ts";
import { editedGoalsRequest } from "../../goals/model.ts";
import { modelOf, type Report, type ReportInfo, type ReportModel } from "../../model.ts";
import type { Exhibit, Overview } from "../../story.ts";
import { fitted } from "../entered.ts";
import { withText } from "./edited-mechanic.ts";
import type { Choices, ReportNews, ToldExhibit } from "./messages.ts";

export interface LiveSetup {
  host: Host;
  store?: CellStore;
  /** What the report says as it opens, if that is known. */
  overview?: Overview;
  report?: (share: number) => void;
}

const unlessAborted = <T>(work: Promise<T>, signal?: AbortSignal): Promise<T> =>
  new Promise((resolve, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason));
    work.then(resolve, reject);
  });

/** Says what a report holds for a reader's choices. Under changed rules it asks again, so it says what a command would. */
export class LiveReport {
  private readonly report: Report;
  private readonly setting: LiveSetup;
  readonly model: ReportModel;
  /** What the run's own rules say, by point. */
  private readonly overviews = new Map<string, Overview>();
  /** The selectors move more often than the rules do, so the last rules keep their work. */
  private last: { rules: string; stop: AbortController; model: Promise<ReportModel>; done?: boolean } | undefined;
  /** Tells the latest question an audit's verdict, while its charts are still being worked out. */
  private onVerdict: ((early: ReportModel) => void) | undefined;

  private edited: { text: string; live: LiveReport } | undefined;

  constructor(report: Report, setting: LiveSetup) {
    [this.report, this.setting, this.model] = [report, setting, modelOf(report, setting.store)];
    if (setting.overview) this.overviews.set(JSON.stringify(this.model.start), setting.overview);
  }

  /** Rules that fail in play, such as a formula that divides by zero, are set aside for the run's own. */
  async tell(choices: Choices, say: (telling: ReportNews) => void, dropped?: AbortSignal): Promise<void> {
    try {
      await (choices.text === undefined
        ? this.answer(choices, say, dropped)
        : this.answerEdited(choices, choices.text, say, dropped));
    } catch (error) {
      if (dropped?.aborted) return;
      say({ kind: "failed", problem: refusalOf(error) });
      if (choices.text === undefined && Object.keys(choices.whatIf).length > 0)
        await this.tell({ ...choices, whatIf: {} }, say, dropped);
    }
  }

  /** An edited mechanic is another scenario, so it has a report of its own. */
  private async answerEdited(
    choices: Choices,
    text: string,
    say: (telling: ReportNews) => void,
    signal?: AbortSignal,
  ): Promise<void> {
    const { host, report } = this.setting;
    if (this.edited?.text !== text) {
      const [again, own] = await withText(this.report, text, {
        host,
        signal,
        onProgress: ({ share }) => report?.(share),
      });
      this.edited = { text, live: new LiveReport(again, { host: own, report }) };
    }
    const { live } = this.edited;
    // Only its plain data can be posted.
    const model: ReportInfo = JSON.parse(JSON.stringify(live.model));
    const { point } = fitted(model, { point: choices.point, typed: {} });
    const whatIf = Object.fromEntries(Object.entries(choices.whatIf).filter(([name]) => name in model.keys));
    const isSameCase = JSON.stringify(fitted(this.model, { point, typed: {} }).point) === JSON.stringify(point);
    const original = isSameCase ? this.overviewAt(point) : undefined;
    const withChoices = <Told extends { choices: Choices }>(told: Told): Told => ({
      ...told,
      choices: { ...told.choices, text },
    });
    const passOn = (telling: ReportNews): void => {
      if (telling.kind === "overview") say({ ...telling, told: { original, ...withChoices(telling.told), model } });
      else if (telling.kind === "exhibit") say({ ...telling, told: withChoices(telling.told) });
      else say(telling.kind === "exhibits" ? { ...telling, told: telling.told.map(withChoices) } : telling);
    };
    await live.tell({ point, whatIf }, passOn, signal);
  }

  private overviewAt(point: Inputs): Overview {
    return entryOf(this.overviews, JSON.stringify(point), () => this.model.at(point, {}).overview());
  }

  private async answer(choices: Choices, say: (telling: ReportNews) => void, dropped?: AbortSignal): Promise<void> {
    const { model } = this;
    const { point, whatIf } = choices;
    if (this.last && !this.last.done && this.last.rules !== JSON.stringify(whatIf)) {
      this.last.stop.abort();
      this.last = undefined;
    }
    const original = this.overviewAt(point);
    const toldOf = (exhibit: Exhibit): ToldExhibit => ({ choices, exhibit, held: model.heldWords(exhibit, point) });
    const made = (exhibit: Exhibit): void => say({ kind: "exhibit", told: toldOf(exhibit) });
    const show = (exhibits: Exhibit[]): void => say({ kind: "exhibits", told: exhibits.map(toldOf) });

    const changed = Object.keys(whatIf).length > 0;
    // Charts need few cells, and may move at once. Findings speak of the whole grid, and wait for it.
    if (changed && model.drafts && this.last?.rules !== JSON.stringify(whatIf))
      show(model.at(point, whatIf).exhibits(made));
    const sayOverview = (now: ReportModel, overview: Overview): void =>
      say({
        kind: "overview",
        told: { choices, command: now.commandAt(point, {}), overview, ...(changed && { original }) },
      });
    this.onVerdict = (early) => sayOverview(early, early.at(point, {}).overview());
    const now = changed ? await unlessAborted(this.under(whatIf), dropped) : model;
    const content = now.at(point, {});
    sayOverview(now, changed ? content.overview() : original);
    show(content.exhibits(made));
    if (content.exactExhibits) show(content.exactExhibits(made));
  }

  private under(whatIf: Rules): Promise<ReportModel> {
    const rules = JSON.stringify(whatIf);
    if (this.last?.rules === rules) return this.last.model;
    const stop = new AbortController();
    const last: NonNullable<LiveReport["last"]> = { rules, stop, model: this.askAgain(whatIf, stop.signal) };
    last.model.then(
      () => (last.done = true),
      () => {},
    );
    return (this.last = last).model;
  }

  private async askAgain(whatIf: Rules, signal: AbortSignal): Promise<ReportModel> {
    const { host, store, report } = this.setting;
    const { result } = this.report;
    const request = "cells" in result ? editedRequest(result, whatIf) : editedGoalsRequest(result, whatIf);
    const modelFor = (again: Outcome): ReportModel => modelOf({ ...this.report, result: again }, store, result);
    const onVerdict =
      result.kind === "audits"
        ? undefined
        : (verdict: Outcome) => signal.aborted || this.onVerdict?.(modelFor(verdict));
    return modelFor(
      await ask(request, { host, signal, toBeTold: true, onVerdict, onProgress: ({ share }) => report?.(share) }),
    );
  }
}
