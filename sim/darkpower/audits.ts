import type { Audit } from "../game.ts";

export const audits: Audit[] = [
  {
    name: "blast",
    title: "The blast",
    load: () => import("./audit.ts").then(({ AUDIT_GOALS, surveysFor }) => ({ goals: AUDIT_GOALS, surveysFor })),
  },
  { name: "call", title: "The call", load: () => import("./audit-call.ts") },
];
