import type { Values } from "../../sim/values/lists.ts";
import type { CommonOptions, Typed } from "../request.ts";

/** In place of an audit's name. */
export const ALL_AUDITS = "all";

export interface GoalOptions extends CommonOptions {
  /** Values by input name, in place of those under the goals' `across`. */
  across?: Readonly<Record<string, Values | undefined>>;
  /** The most runs to give a cell before calling it undecided. */
  runsPerCell?: Typed;
}

export interface GoalsRequest extends GoalOptions {
  command: "audit" | "check" | "tune";
  /** The path of a goals file. Without one, the goals are the audit's own. */
  goals?: string;
  /** An audit's name, or "all". With neither this nor a file it is the first audit. A file stands in for its goals. */
  audit?: string;
  /** For "all": by an audit's name, the path of goals that stand in for its own. */
  goalsOf?: Readonly<Record<string, string>>;
}
