import { useLayoutEffect, useState } from "preact/hooks";
import { after, type Shown, textOf } from "../page/use-content.ts";
import { WorkerClient } from "../page/worker/client.ts";
import type { News } from "../page/worker/messages.ts";
import type { Answer, StudioJob, StudioStart, Release } from "./worker/messages.ts";

export interface JobState extends Shown, Answer {
  /** The job that the answer in view is for, as `idOf` gives it, and the one that its charts are for. */
  answered?: string;
  charted?: string;
  isStopped?: boolean;
  /** Set while a search that was told to stop writes its report. */
  isEnding?: boolean;
}

export const idOf = (job: StudioJob | undefined): string | undefined => job && JSON.stringify(job);

/** Runs one job at a time, in a worker of its own. It outlives its room, so an audit goes on while the designer is elsewhere. */
export class JobRunner {
  state: JobState = { exhibits: [] };
  job: StudioJob | undefined;
  /** What its jobs are about, such as one question. */
  subject = "";
  private readonly release: Release;
  private client: WorkerClient<StudioStart, StudioJob, Answer> | undefined;
  private readonly listeners = new Set<() => void>();
  /** What has come ahead of the findings that it belongs with. */
  private early: Answer = {};
  private onPage: ((html: string) => void) | undefined;

  constructor(release: Release) {
    this.release = release;
  }

  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  ask(job: StudioJob): void {
    [this.job, this.onPage] = [job, undefined];
    this.send(job);
  }

  /** Has the report in view written as a page, which runs the studio's own scripts. Its worker has YAML in it. */
  writePage(onPage: (html: string) => void): void {
    if (this.job?.kind !== "report") return;
    this.write(
      {
        ...this.job,
        scripts: {
          page: textOf("code"),
          "page-mechanic": textOf("code"),
          "page-worker": textOf("worker"),
          "page-yaml": "",
        },
      },
      onPage,
    );
  }

  /** Has a page written, and leaves the answer in view as it is. */
  write(job: StudioJob, onPage: (html: string) => void): void {
    this.onPage = onPage;
    this.send(job);
  }

  stop(): void {
    if (!this.state.progress) return;
    this.client?.cancel();
    this.set({ ...this.state, progress: undefined, isStopped: true });
  }

  /** What the designer's Stop does. A search for a fix then gives its nearest miss, unless it is stopped again. */
  stopOrEnd(): void {
    if (this.job?.kind !== "report" || !this.job.endsEarly || !this.state.nearest || this.state.isEnding)
      return this.stop();
    this.client?.end();
    this.set({ ...this.state, isEnding: true });
  }

  /** Forgets the answer, for when the next has nothing to do with it. */
  clear(subject: string): void {
    this.client?.cancel();
    [this.job, this.subject] = [undefined, subject];
    this.set({ exhibits: [] });
  }

  private send(job: StudioJob): void {
    this.client ??= new WorkerClient({ ...this.release, script: textOf("worker") }, (news) => this.hear(news));
    this.set({ ...after(this.state, { kind: "asked" }), isStopped: false, isEnding: false, nearest: undefined });
    this.client.ask(job);
  }

  private hear(news: News | { kind: "more"; more: Answer }): void {
    const id = idOf(this.job);
    if (news.kind !== "more") {
      const told = news.kind === "overview" && { fix: undefined, ...this.early, answered: id };
      this.set({ ...after(this.state, news), ...told, ...(news.kind === "exhibits" && { charted: id }) });
    } else if (news.more.model) this.early = news.more;
    else if (news.more.nearest) this.set({ ...this.state, ...news.more });
    else if (this.onPage && news.more.html) this.onPage(news.more.html);
    else this.set({ ...this.state, ...news.more, answered: id });
  }

  private set(state: JobState): void {
    this.state = state;
    for (const listener of this.listeners) listener();
  }
}

/** Draws the component again whenever the runner or the store has news. */
export function useNews(source: Pick<JobRunner, "listen">): void {
  const [, redraw] = useState({});
  useLayoutEffect(() => source.listen(() => redraw({})), [source]);
}

/** Keeps a runner on this job. Without one, its last answer stays. A new `subject` starts without the last answer. */
export function useJob(runner: JobRunner, job: StudioJob | undefined, subject = ""): JobState {
  useNews(runner);
  const isNew = runner.subject !== subject;
  useLayoutEffect(() => {
    if (isNew) runner.clear(subject);
    if (!job) runner.stop();
    else if (idOf(job) !== idOf(runner.job) || runner.state.isStopped) runner.ask(job);
  }, [idOf(job), subject]);
  return isNew ? { exhibits: [], progress: { cells: 0 } } : runner.state;
}
