import { allAudits } from "./goals/all.ts";
import { check } from "./goals/check.ts";
import type { GoalsContext } from "./goals/context.ts";
import type { Judgement } from "./goals/judgement.ts";
import { ALL_AUDITS, type GoalsRequest } from "./goals/request.ts";
import { tune } from "./goals/tune.ts";
import type { RunRequest } from "./request.ts";
import type { Comparison, Sensitivity, Simulation } from "./result.ts";
import { compare } from "./runs/compare.ts";
import { sensitivity } from "./runs/sensitivity.ts";
import { simulate } from "./runs/simulate.ts";

export type Request = RunRequest | GoalsRequest;
export type Run = Simulation | Comparison | Sensitivity;
export type Outcome = Run | Judgement;

/** Answers any request that has a report. */
export function ask(request: Request, context: GoalsContext): Promise<Outcome> {
  switch (request.command) {
    case "simulate":
      return simulate(request, context);
    case "compare":
      return compare(request, context);
    case "sensitivity":
      return sensitivity(request, context);
    default:
      if (request.audit === ALL_AUDITS) return allAudits(request, context);
      return (request.command === "tune" ? tune : check)(request, context);
  }
}
