import type { Audit } from "../game.ts";

export const audits: Audit[] = [];
