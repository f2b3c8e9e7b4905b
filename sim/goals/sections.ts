// What a message calls each part of the goals: in a file, and in the studio.
import { advice } from "../message.ts";

export const ACROSS = advice("across", "“The heroes that the goals hold for”");
export const VARY = advice("vary", "“What a fix may change”");
export const INPUTS = advice("this goal's inputs", "“Its cases”");
export const ANYWHERE = advice("anywhere", "“Ranges to search”");
export const OVER = advice("over", "“Compared with”");
