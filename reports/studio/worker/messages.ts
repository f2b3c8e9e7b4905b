import type { Request } from "../../../analysis/ask.ts";
import type { Nearest, Verdict } from "../../../analysis/goals/verdict.ts";
import type { Script } from "../../../analysis/host.ts";
import type { TraceRequest } from "../../../analysis/request.ts";
import type { Rules } from "../../../sim/rules/key.ts";
import type { Inputs } from "../../../sim/scenario.ts";
import type { NamedHero, Party } from "../../game.ts";
import type { ReportInfo } from "../../model.ts";
import type { Texts } from "../declared.ts";

/** What the page says of the release that wrote it. */
export interface Release {
  version: string;
  launcher: string[];
}

export interface StudioStart extends Release {
  script: string;
}

/** A request, with the files that it names by their paths. */
export interface ReportJob {
  kind: "report";
  request: Request;
  texts: Texts;
  /** The case in view, and the mark of a chart that was tapped. */
  point: Inputs;
  /** Set where the findings will do without the charts. */
  isBrief?: boolean;
  /** Set on a search that tells its nearest miss as it runs, and answers with that if it is stopped. */
  endsEarly?: boolean;
  /** Given to have the report written as a page too. */
  scripts?: Partial<Record<Script, string>>;
}

export type StudioJob =
  | ReportJob
  | { kind: "trace"; request: TraceRequest; texts: Texts }
  | { kind: "handout"; rules: Rules; game: string; party: Party }
  | { kind: "phone"; rules: Rules; game: string; party: readonly NamedHero[]; script: string };

export interface ToldRun {
  number: number;
  heading: string;
  lines: string[];
  results: [label: string, value: string][];
  command: string[];
}

/** What the worker says beyond a report's findings and charts. */
export interface Answer {
  model?: ReportInfo;
  /** Whether the rules meet the goals; for a tuning, with its fix. */
  met?: boolean;
  /** Of each goal, the furthest from being met first. */
  verdicts?: Pick<Verdict, "name" | "status">[];
  /** The change that a tuning found, or else the one that comes nearest, and the figure of its first goal. */
  fix?: { changes: Rules; isFound: boolean; figure?: string };
  nearest?: Nearest;
  run?: ToldRun;
  html?: string;
}
