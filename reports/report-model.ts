// The one shape in which every kind of result is told.
import type { Axes } from "../sim/engine/grid.ts";
import type { Message } from "../sim/message.ts";
import type { Keys, Rules } from "../sim/rules/key.ts";
import type { Inputs } from "../sim/scenario.ts";
import type { Exhibit, Overview, StoryOptions } from "./story.ts";

/** The plain data about a report, from which a page lays out its controls. */
export interface ReportInfo {
  about: Message;
  scale: string;
  version: string;
  seed: number;
  /** Set where no figure is simulated, so that the seed means nothing. */
  isExact?: boolean;
  /** The mechanic that was played, if one was. A reader may edit it. */
  mechanic?: { file: string; text: string };
  /** Every key there is. */
  allKeys: Keys;
  /** The keys that bear on the result. */
  keys: Keys;
  /** Whether changed rules can be worked out on the spot. */
  live: boolean;
  /** The rules that the figures are for, and the changes to the defaults that the command was given. */
  rules: Rules;
  changes: Rules;
  /** The keys that the command was given, with any that was given its default. */
  given?: Rules;
  /** The keys that goals range over, each with its values as they are typed. One has no value until it is given one. */
  ranged?: Readonly<Record<string, string>>;
  launcher: string[];
  /** The command that repeats it; and one without rules, for trying others. */
  words: string[];
  retryWords: string[];
  notes: string[];
  axes: Axes;
  labels: Record<string, string>;
  start: Inputs;
}

/** What a report says at one point. Each part is worked out when it is asked for. */
export interface ReportContent {
  overview(): Overview;
  /** Where solving is slow, `made` gets some of them early. */
  exhibits(made?: StoryOptions["made"]): Exhibit[];
  /** Where solving is slow, `exhibits` simulates the cells that the run lacks. This solves them. */
  exactExhibits?(made?: StoryOptions["made"]): Exhibit[];
}

/** What a report is about, in the one shape that the page, the terminal and the chart files all use. */
export interface ReportModel extends ReportInfo {
  /** The inputs that an exhibit holds still, in words. */
  heldWords(exhibit: Exhibit, point?: Inputs): string;
  /** What it says at one point of the grid. Under changed rules that is a draft, from the few cells that it needs. */
  at(point: Inputs, whatIf: Rules): ReportContent;
  /** Whether such a draft's charts are worth showing while the request is asked again. */
  drafts?: boolean;
  /** The words of the command that says what the report does at a point, under changed rules. */
  commandAt(point: Inputs, whatIf: Rules): string[];
}
