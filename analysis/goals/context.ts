import type { Context } from "../host.ts";
import type { Check, Nearest } from "./verdict.ts";

/** How goals are judged. */
export interface GoalsContext extends Context {
  /** Ends a tuning early, with the nearest miss or the fix found so far. `signal` would end it with nothing. */
  stop?: AbortSignal;
  /** Hears of each candidate that comes nearer than all before it. */
  onNearest?: (nearest: Nearest) => void;
  /** Gets the verdicts as soon as they are known, before the plans, the breaks and the surveys. Under "all", each audit's. */
  onVerdict?: (result: Check) => void;
}
