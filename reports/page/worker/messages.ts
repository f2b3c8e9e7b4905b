import type { Cell } from "../../../analysis/result.ts";
import type { Rules } from "../../../sim/rules/key.ts";
import type { Inputs } from "../../../sim/scenario.ts";
import type { Exhibit, Opening } from "../../story.ts";

/** What the reader has chosen: a cell of the grid, and changes to the run's rules. */
export interface Choices {
  point: Inputs;
  whatIf: Rules;
}

export type KeptCell = [key: string, cell: Cell | null];

export type ToWorker =
  /** Comes first. The cells are slow ones that an earlier worker finished before it was stopped. */
  { kind: "open"; report: string; cells: KeptCell[] } | { kind: "tell"; choices: Choices };

export interface ToldOpening {
  choices: Choices;
  opening: Opening;
  /** What the run's own rules say at the same point, if they are changed. */
  original?: Opening;
}

export interface ToldExhibits {
  choices: Choices;
  /** Each with the inputs that it holds still, in words. */
  exhibits: (Exhibit & { held: string })[];
}

/** How far the work is: the cells worked out so far, and its share where the whole is known. */
export interface Progress {
  cells: number;
  share?: number;
}

export type FromWorker =
  | { kind: "progress"; progress: Progress }
  | { kind: "keep"; cell: KeptCell }
  | { kind: "opening"; told: ToldOpening }
  | { kind: "exhibits"; told: ToldExhibits }
  | { kind: "failed"; problem: string }
  | { kind: "done" };
