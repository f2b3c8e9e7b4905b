import type { Audit } from "../game.ts";

export const audits: Audit[] = [
  {
    name: "blast",
    title: "The blast",
    async load() {
      const { AUDIT_GOALS, surveysFor } = await import("./audit.ts");
      return { goals: AUDIT_GOALS, surveysFor: (goals, isAudit) => surveysFor(goals, isAudit ? 1 : 2) };
    },
  },
];
