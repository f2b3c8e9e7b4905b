import type { TopLevelSpec } from "vega-lite";
import type { View } from "../analysis/views/view.ts";
import { type Message, plainText } from "../sim/message.ts";
import type { Inputs } from "../sim/scenario.ts";

/** A command for the reader to paste, after the words that say what for. */
export interface Suggestion {
  purpose: string;
  line: string;
}

/** One thing that a run found. */
export interface Finding {
  /** A few words, the same whatever the figures. */
  label: string;
  figure: string;
  text: Message;
  command?: Suggestion;
  /** The readings and assumptions that it depends on. */
  restsOn: string[];
  /** Set where the rules seem broken. */
  fault?: boolean;
}

/** The first screen of a report. */
export interface Overview {
  headline: string;
  caveat?: Message;
  findings: Finding[];
  /** The figures of a run that is small enough for a terminal to print whole. */
  table?: TextTable;
}

export type FindingText = Omit<Finding, "text"> & { text: string };
export type OverviewText = Omit<Overview, "caveat" | "findings"> & { caveat?: string; findings: FindingText[] };

/** An overview for a program, or for JSON. `spell` gives an input as its reader types it. */
export const overviewText = (overview: Overview, spell?: (name: string) => string): OverviewText => ({
  ...overview,
  caveat: overview.caveat && plainText(overview.caveat, spell),
  findings: overview.findings.map((finding) => ({ ...finding, text: plainText(finding.text, spell) })),
});

export type Row = Record<string, string | number | boolean | null>;

export interface TextTable {
  caption?: string;
  head: string[];
  body: string[][];
}

/** A chart or table, with the data behind it. */
export interface Exhibit {
  id: string;
  /** States the finding. */
  title: string;
  /** Says what is drawn. */
  note: Message;
  command?: Suggestion;
  /** The axes that it holds at the value of their selectors. */
  fixed: string[];
  /** The point of the grid that it was drawn at, which a story may have moved from that of the selectors. */
  at?: Inputs;
  rows: Row[];
  /** The fields of `rows` that go into its CSV, with their headings. */
  columns: Record<string, string>;
  /** Draws the data set named "rows". */
  spec?: TopLevelSpec;
  tables?: TextTable[];
  /** Set on one that needs the page's whole width. */
  wide?: boolean;
  /** Set on a table that should print on a page of its own. */
  handout?: boolean;
}

/** A finding or an exhibit. One that is given as a function is left out alone if a figure that it needs is missing. */
export type Part<T> = T | undefined | (() => T | undefined);

export const USUAL_RISK = 0.05;

export interface StoryOptions {
  /** The risk of catastrophe that a table accepts. */
  risk: number;
  /** The words that start a command where the report was made. */
  launcher?: string[];
  /** Gets each of the story's exhibits as soon as it is made. */
  made?: (exhibit: Exhibit) => void;
}

/** What a report says about a scenario. All are pure functions of the result in view. */
export interface Story {
  headline(view: View): string;
  /** A warning to read before any figure. */
  caveat?(view: View): Message;
  findings(view: View, options: StoryOptions): Part<Finding>[];
  /** The most telling comes first. One that the grid cannot support is undefined. Slow ones are yielded. */
  exhibits(view: View, options: StoryOptions): Iterable<Part<Exhibit>>;
}

/** An exhibit's id may hold a name that a user gave, which must not lead a file out of its folder. */
export const fileNameOf = ({ id }: Exhibit, extension: string): string =>
  `${id.replaceAll(/[^\p{L}\p{N}_.-]/gu, (character) => `%${character.codePointAt(0)?.toString(16)}`)}.${extension}`;
