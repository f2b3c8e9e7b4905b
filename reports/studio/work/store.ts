import { type History, historyKeptIn, historyText, MOST_STEPS, NO_HISTORY, stepBetween } from "./history.ts";
import { keptText, type Work, workKeptIn } from "./work.ts";

const NOT_KEPT = {
  forbidden: "This browser keeps nothing for this page.",
  full: "This browser's storage is full, so your latest changes are not kept.",
  unread:
    "What this browser kept is damaged or from a later release. Nothing new is kept until “Reset everything” clears it.",
};

/**
 * The work, its history, and the browser's copy of both. Tabs share that copy: each takes in what another wrote before
 * it changes anything, so neither overwrites the other.
 */
export class Store {
  work: Work;
  /** Why the browser does not keep the work, if it does not. */
  trouble: string | undefined;
  private readonly key: string;
  private readonly storage: () => Pick<Storage, "getItem" | "setItem" | "removeItem">;
  private readonly listeners = new Set<() => void>();
  private history = NO_HISTORY;
  /** The browser's copies when they were last read or written. */
  private seen: { work: string | null; history: string | null } = { work: null, history: null };
  private typingIn: unknown;

  /** Even naming `localStorage` throws where it is forbidden, so `storage` is a function. */
  constructor(start: Work, key: string, storage: Store["storage"]) {
    [this.work, this.key, this.storage] = [start, key, storage];
    this.catchUp();
    this.keep(this.history);
  }

  get canUndo(): boolean {
    return this.history.past.length > 0;
  }

  get canRedo(): boolean {
    return this.history.future.length > 0;
  }

  /** What the browser keeps and this release cannot read, if there is such. */
  get unread(): string | undefined {
    return (this.trouble === NOT_KEPT.unread && this.seen.work) || undefined;
  }

  private get historyKey(): string {
    return `${this.key}: history`;
  }

  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Changes in a row that are typed in one `box` are undone together. */
  change(edit: (work: Work) => Work, box?: unknown): void {
    this.catchUp();
    const next = edit(this.work);
    if (keptText(next) === keptText(this.work)) return;
    const { past } = this.history;
    const step = stepBetween(next, this.work);
    const last = box !== undefined && box === this.typingIn ? past.at(-1) : undefined;
    [this.work, this.typingIn] = [next, box];
    if (last && Object.keys(step).every((part) => part in last)) this.keep(this.history);
    else if (last) this.keep({ past: past.with(past.length - 1, { ...step, ...last }), future: [] });
    else this.keep({ past: [...past.slice(1 - MOST_STEPS), step], future: [] });
  }

  /** Goes back to this work, and clears whatever the browser keeps that cannot be read. */
  reset(first: Work): void {
    this.change(() => first);
    this.trouble = undefined;
    this.keep({ ...this.history });
  }

  /** Takes a step back or forward, and gives the work as it was before. */
  step(from: keyof History): Work | undefined {
    this.catchUp();
    const [left, step] = [this.work, this.history[from].at(-1)];
    if (!step) return undefined;
    const to = from === "past" ? "future" : "past";
    [this.work, this.typingIn] = [{ ...left, ...step }, undefined];
    const back = stepBetween(this.work, left);
    this.keep({ ...this.history, [from]: this.history[from].slice(0, -1), [to]: [...this.history[to], back] });
    return left;
  }

  /** Takes in what another tab has kept. */
  catchUp(): void {
    const { seen } = this;
    try {
      this.seen = { work: this.storage().getItem(this.key), history: this.storage().getItem(this.historyKey) };
    } catch {
      this.trouble = NOT_KEPT.forbidden;
      return;
    }
    const { work, history } = this.seen;
    if (work === seen.work && history === seen.history) return;
    this.typingIn = undefined;
    if (work !== seen.work) this.trouble = undefined;
    if (work === null) return this.keep({ ...this.history });
    try {
      if (work !== seen.work) this.work = workKeptIn(work);
      if (history !== seen.history && !this.unread) this.history = historyKeptIn(history);
    } catch {
      this.trouble = NOT_KEPT.unread;
    }
    this.tell();
  }

  private keep(history: History): void {
    const isNew = history !== this.history;
    this.history = history;
    if (this.trouble !== NOT_KEPT.unread) {
      try {
        this.write(isNew);
        this.trouble = undefined;
      } catch (error) {
        this.trouble = isFull(error) ? NOT_KEPT.full : NOT_KEPT.forbidden;
      }
    }
    this.tell();
  }

  /** Where there is no room for both, the history gives way to the work. */
  private write(withHistory: boolean): void {
    const [storage, work] = [this.storage(), keptText(this.work)];
    let history = withHistory ? historyText(this.history) : this.seen.history;
    try {
      storage.setItem(this.key, work);
      if (withHistory && history) storage.setItem(this.historyKey, history);
    } catch {
      storage.removeItem(this.historyKey);
      this.seen.history = history = null;
      storage.setItem(this.key, work);
    }
    this.seen = { work, history };
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }
}

const isFull = (error: unknown): boolean => error instanceof Error && error.name === "QuotaExceededError";
