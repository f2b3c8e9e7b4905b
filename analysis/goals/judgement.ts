import type { Audits, Check, Tuned, Verdict } from "./verdict.ts";

/** Any result about goals. */
export type Judgement = Check | Tuned | Audits;

export const verdictsIn = (result: Judgement): Verdict[] =>
  result.kind === "audits" ? result.audits.flatMap(({ goals }) => goals) : result.goals;
