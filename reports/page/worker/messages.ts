import type { Cell } from "../../../analysis/result.ts";
import type { Refusal } from "../../../sim/errors.ts";
import type { Rules } from "../../../sim/rules/key.ts";
import type { Inputs } from "../../../sim/scenario.ts";
import type { ReportInfo } from "../../model.ts";
import type { Exhibit, Overview } from "../../story.ts";

/** What the reader has chosen: a cell of the grid, and changes to the run's rules. */
export interface Choices {
  point: Inputs;
  whatIf: Rules;
  /** A mechanic's text, if the reader has edited it. */
  text?: string;
}

export type KeptCell = [key: string, cell: Cell | null];

/** What a page starts its worker with: the report as JSON, what it opens with, and the worker's own script. */
export interface ReportStart {
  report: string;
  overview: Overview;
  script: string;
}

export type ToWorker<Opening, Question> =
  /** Comes first. The cells are slow ones that an earlier worker finished before it was stopped. */
  | { kind: "open"; cells: KeptCell[]; start: Opening }
  | { kind: "ask"; question: Question }
  /** The reader has moved on from the last question. */
  | { kind: "drop" }
  /** The reader wants what a search has found so far. */
  | { kind: "end" };

export interface ToldOverview {
  choices: Choices;
  overview: Overview;
  /** The words of the command that says the same. */
  command: string[];
  /** What the run's own rules say at the same point, if they are changed. */
  original?: Overview;
  /** Set where an edited mechanic has its own inputs and rules. */
  model?: ReportInfo;
}

export interface ToldExhibit {
  choices: Choices;
  exhibit: Exhibit;
  /** The inputs that it holds still, in words. */
  held: string;
}

/** How far the work is: the cells worked out so far, and its share where the whole is known. */
export interface WorkerProgress {
  cells: number;
  share?: number;
}

export type ReportNews =
  | { kind: "overview"; told: ToldOverview }
  /** One comes early where the rest are slow. */
  | { kind: "exhibit"; told: ToldExhibit }
  | { kind: "exhibits"; told: ToldExhibit[] }
  | { kind: "failed"; problem: Refusal };

/** What a page hears of any question. */
export type News = ReportNews | { kind: "progress"; progress: WorkerProgress } | { kind: "done" };

export type FromWorker<More> = News | { kind: "more"; more: More } | { kind: "keep"; cell: KeptCell };
