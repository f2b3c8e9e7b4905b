import type { Values } from "../../sim/values/lists.ts";
import type { Context } from "../host.ts";
import type { CommonOptions, Typed } from "../request.ts";
import type { Check, Nearest } from "./verdict.ts";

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

/** How goals are judged. */
export interface GoalsContext extends Context {
  /** Ends a tuning early, with the nearest miss or the fix found so far. `signal` would end it with nothing. */
  stop?: AbortSignal;
  /** Hears of each candidate that comes nearer than all before it. */
  onNearest?: (nearest: Nearest) => void;
  /** Gets the verdicts as soon as they are known, before the breaks and the surveys. Under "all", each audit's. */
  onVerdict?: (result: Check) => void;
}
