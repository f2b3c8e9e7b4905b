// The fixes that tuning the audits finds, for reports that offer one without a search. A test holds each to its tuning.

export const BLAST_FIX = { "blast.refundLimit": 20, "blast.extraVictimCost": 2, "blast.freeVictims": 10 };

export const CALL_FIX = { "check.catastropheLead": 5, "check.secondChance": true };
