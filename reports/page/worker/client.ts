import { refusalOf } from "../../../sim/errors.ts";
import type { FromWorker, KeptCell, News, ToWorker } from "./messages.ts";

/** Work that the reader has typed past may finish within this time. After it, a new worker is the quicker way. */
const MS_FOR_STALE_WORK = 250;

/** Asks a worker questions, and passes on only its answers to the latest. `More` is what it says beyond a report. */
export class WorkerClient<Start extends { script: string }, Question, More = never> {
  private readonly url: string;
  private readonly start: Start;
  private readonly hear: (news: News | { kind: "more"; more: More }) => void;
  private readonly cells: KeptCell[] = [];
  private worker: Worker | undefined;
  private busy = false;
  /** The question that waits for stale work to end. */
  private next: Question | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(start: Start, hear: (news: News | { kind: "more"; more: More }) => void) {
    this.url = URL.createObjectURL(new Blob([start.script], { type: "text/javascript" }));
    this.start = start;
    this.hear = hear;
  }

  ask(question: Question): void {
    this.next = question;
    if (!this.busy) return this.sendNext();
    this.send({ kind: "drop" });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.stop();
      this.sendNext();
    }, MS_FOR_STALE_WORK);
  }

  /** Has a search answer with what it has found so far. */
  end(): void {
    this.send({ kind: "end" });
  }

  /** Ends the work at once, and nothing more is heard of it. */
  cancel(): void {
    if (this.busy) this.stop();
    this.next = undefined;
    this.sendNext();
  }

  private sendNext(): void {
    clearTimeout(this.timer);
    const question = this.next;
    [this.next, this.busy] = [undefined, question !== undefined];
    if (question) this.send({ kind: "ask", question });
  }

  private send(message: ToWorker<Start, Question>): void {
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker has no origin to name
    (this.worker ?? this.newWorker()).postMessage(message);
  }

  private newWorker(): Worker {
    const worker = new Worker(this.url);
    worker.addEventListener("message", ({ data }: MessageEvent<FromWorker<More>>) => {
      if (worker === this.worker) this.receive(data);
    });
    worker.addEventListener("error", ({ message }) => {
      if (worker !== this.worker) return;
      this.stop();
      this.receive({
        kind: "failed",
        problem: refusalOf(`The page's worker died (${message || "it could not start"}).`),
      });
      this.receive({ kind: "done" });
    });
    this.worker = worker;
    this.send({ kind: "open", start: this.start, cells: this.cells });
    return worker;
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private receive(message: FromWorker<More>): void {
    if (message.kind === "keep") this.cells.push(message.cell);
    else if (!this.next) this.hear(message);
    if (message.kind === "done") this.sendNext();
  }
}
