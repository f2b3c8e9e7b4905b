// Works out what a page says, away from the thread that draws it and takes the reader's keys. The threads that it
// starts run the same script.
import type { Cell } from "../../../analysis/result.ts";
import type { CellStore } from "../../../analysis/views/cells.ts";
import { refusalOf } from "../../../sim/errors.ts";
import { browserHost } from "../../browser/host.ts";
import { serveTasks } from "../../browser/thread.ts";
import { holdingsOf } from "../../model.ts";
import { unpackReport } from "../../packed-report.ts";
import { LiveReport } from "./live-report.ts";
import type { Choices, FromWorker, ReportStart, ToWorker } from "./messages.ts";

const MOST_KEPT = 100_000;

/** The clock paces messages, and decides nothing that they say. */
const MS_BETWEEN_MESSAGES = 50;

export interface Tools {
  store: CellStore;
  /** Hears what share of the work is done. */
  report(this: void, share?: number): void;
}

export type Answerer<Question, More = never> = (
  question: Question,
  say: (message: FromWorker<More>) => void,
  dropped: AbortSignal,
  ended: AbortSignal,
) => Promise<void>;

/** Answers the questions of a `WorkerClient`, one at a time. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- it types the messages that arrive
export function serveQuestions<Start, Question, More>(
  open: (start: Start, tools: Tools) => Answerer<Question, More>,
): void {
  const post = (message: FromWorker<More>): void => postMessage(message);
  const kept = new Map<string, Cell | null>();
  let answer: Answerer<Question, More>;
  let asking: Record<"drop" | "end", AbortController> | undefined;
  let [cells, postedAt, lastCellAt] = [0, 0, 0];

  function report(share?: number): void {
    if (!asking || performance.now() - postedAt < MS_BETWEEN_MESSAGES) return;
    postedAt = performance.now();
    post({ kind: "progress", progress: { cells, share } });
  }

  const store: CellStore = {
    get(key) {
      lastCellAt = performance.now();
      return kept.get(key);
    },
    set(key, cell) {
      if (kept.size >= MOST_KEPT) kept.clear();
      kept.set(key, cell);
      if (performance.now() - lastCellAt > MS_BETWEEN_MESSAGES) post({ kind: "keep", cell: [key, cell] });
      cells++;
      report();
    },
  };

  serveTasks();
  addEventListener("message", ({ data }: MessageEvent<ToWorker<Start, Question>>) => {
    if (data.kind === "open") {
      for (const [key, cell] of data.cells) kept.set(key, cell);
      answer = open(data.start, { store, report });
    } else if (data.kind === "ask") {
      [cells, asking] = [0, { drop: new AbortController(), end: new AbortController() }];
      void answer(data.question, post, asking.drop.signal, asking.end.signal)
        .catch((error: unknown) => post({ kind: "failed", problem: refusalOf(error) }))
        .then(() => {
          asking = undefined;
          post({ kind: "done" });
        });
    } else if (data.kind === "drop" || data.kind === "end") asking?.[data.kind].abort();
  });
}

export function openReport({ report, script, overview }: ReportStart, tools: Tools): Answerer<Choices> {
  const live = unpackReport(report).then((opened) => {
    const host = browserHost({ ...holdingsOf(opened), scripts: { "page-worker": script } });
    return new LiveReport(opened, { host, overview, ...tools });
  });
  return async (choices, say, dropped) => (await live).tell(choices, say, dropped);
}
