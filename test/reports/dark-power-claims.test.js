// What the stories of the blast and the fight may claim, and what they set side by side.
import { expect, test } from "vitest";
import { simulate } from "../../index.ts";
import { BLAST_FIX } from "../../sim/darkpower/audit-fixes.ts";
import { tell } from "./telling.js";

const told = async (name, request) =>
  (await tell(await simulate(name, { exact: true, workers: 1, ...request }))).overview;
const finding = ({ findings }, label) => findings.find((one) => one.label === label);
const ONE_BLAST = { tier: 1, divider: 1, area: 0, targets: 1 };

test("a blast never makes a profit only where that is proved", async () => {
  const rules = { "blast.baseDamage": "1d6!", "blast.refund": "(lost > 500) * (lost < 900) * 50" };
  expect((await told("blast", { inputs: { ...ONE_BLAST, htk: 1000 }, rules })).headline).toMatch(/a profit under 0\.0/);
  expect((await told("blast", { inputs: { ...ONE_BLAST, htk: 10 } })).headline).toMatch(/never makes a profit/);
});

test("an area that pays for itself only on a few crowds is found to", async () => {
  const inputs = { tier: 1, divider: 1, area: 2, htk: 2, targets: "1,2" };
  const pays = async (free) => {
    const rules = { "blast.extraVictimCost": 9, "blast.freeVictims": free };
    return finding(await told("blast", { inputs, rules }), "Area that pays for itself").figure;
  };
  expect([await pays(27), await pays(20)]).toEqual(["26 targets", "none found"]);
});

test("a fight's findings have one label only where they give the same chance, and the remedy is the audit's", async () => {
  const crowd = { preset: "crowd", inputs: { darkEgo: 10 } };
  const [before, after] = [await told("fight", crowd), await told("fight", { ...crowd, rules: BLAST_FIX })];
  const atOnce = "A player who adapts, in round one";
  expect([finding(before, atOnce).figure, finding(after, atOnce).figure]).toEqual(["89%", "under 0.0001%"]);
  expect(finding(before, "One fixed tactic")).toBeUndefined();
  expect(finding(after, "One fixed tactic").text).toContain("That clears 200 foes");
  expect(finding(before, "A fix that holds against the best player").text).toContain("blast.refundLimit=20");
});
