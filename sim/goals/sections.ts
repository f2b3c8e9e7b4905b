// What a message calls each part of the goals: in a file, and in the studio.
import { advice, type Message, ruleKey } from "../message.ts";
import type { Outline } from "../scenario.ts";

export const ACROSS = advice("across", "“The heroes that the goals hold for”");
export const VARY = advice("vary", "“What a fix may change”");
export const INPUTS = advice("this goal's inputs", "“Its cases”");
export const ANYWHERE = advice("anywhere", "“Ranges to search”");
export const OVER = advice("over", "“Compared with”");

/** A file calls an input by its name, never by its flag. */
export const nameIn = ({ inputs }: Outline, name: string): Message =>
  Object.hasOwn(inputs, name) ? advice(name, `“${inputs[name].label}”`) : ruleKey(name);
