import type { FigureGrid } from "../../analysis/goals/verdict.ts";
import type { Axes } from "../../sim/engine/grid.ts";
import type { Rules } from "../../sim/rules/key.ts";
import type { Outline } from "../../sim/scenario.ts";
import type { Exhibit, Finding } from "../story.ts";
import type { Cause } from "./cause.ts";

export type Surveys = Readonly<Record<string, FigureGrid | undefined>>;

/** What a game adds to the report of one of its audits. */
export interface AuditStory {
  /** The inputs that make a hero, those that matter most first. */
  heroInputs: readonly string[];
  /** The keys that a scenario lists but does not use in a grid with these axes. */
  unusedKeys?(outline: Outline, axes: Axes): string[];
  /** The cause of the fault that the audit looks for, if the surveys show it. */
  cause(surveys: Surveys, rules: Rules): Cause | undefined;
  /** Says so if the fault may lie in our reading of the rules, and not in the rules. */
  doubt?(surveys: Surveys, rules: Rules): Pick<Finding, "text" | "restsOn"> | undefined;
  /** Tells the other surveys. */
  tell?(surveys: Surveys, rules: Rules): { findings: Finding[]; exhibits: Exhibit[] };
  /** The player's options that are never worth their price, if the surveys weigh any. */
  notWorthBuying?(surveys: Surveys): string[] | undefined;
}
