import type { Audit } from "../game.ts";

export const audits: Audit[] = [{ name: "darkcity", title: "Dark City", load: () => import("./audit.ts") }];
