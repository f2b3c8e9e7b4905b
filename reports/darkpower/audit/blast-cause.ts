import blast from "../../../sim/darkpower/scenarios/blast.ts";
import { CAUSE } from "../../../sim/goals/goal.ts";
import type { Rules } from "../../../sim/rules/key.ts";
import { amount, counted, describe } from "../../format.ts";
import type { Surveys } from "../../goals/audit-story.ts";
import { type Cause, surveyed } from "../../goals/cause.ts";

/** Means are sums of many small chances, so a blast that is just free may seem to gain this much. */
const ROUNDING = 1e-9;

/** A blast's mean refund against its cost, by the number of its victims. */
export function blastCause(surveys: Surveys, rules: Rules): Cause | undefined {
  const [refund, cost] = [surveys[`${CAUSE}.refund`], surveys[`${CAUSE}.cost`]];
  if (!refund || !cost) return undefined;
  const [refunds, costs] = [surveyed(refund), surveyed(cost)];
  if (refunds.length === 0) return undefined;
  // A price does not depend on how tough the foes are.
  const prices = new Map(costs.map(({ point, value }) => [Number(point.targets), value]));
  const gains = refunds.map(({ point, value }) => ({
    victims: Number(point.targets),
    gain: value - (prices.get(Number(point.targets)) ?? NaN),
  }));
  const paying = gains.filter(({ gain }) => gain > ROUNDING);
  const most = Math.max(...paying.map(({ gain }) => gain));
  const fewest = Math.min(...paying.map(({ victims }) => victims));
  return {
    title:
      paying.length > 0
        ? `A blast can pay for itself with ${counted(fewest, "victim")}, and gains up to ${amount(most)} points`
        : "None of these blasts refunds more than it costs",
    note: `What one area blast of tier 1 costs, and what it refunds on average (${describe(blast, rules, ["blast.baseDamage", "blast.hitChance"])}). Where a refund is above the cost, each blast pays for the next.`,
    x: "Victims",
    y: { title: "Points", unit: "mean" },
    points: [
      ...[...prices].map(([x, value]) => ({ x, series: "Cost", value })),
      ...refunds.map(({ point, value }) => ({
        x: Number(point.targets),
        series: `Refund, ${describe(blast, point, ["htk"])}`,
        value,
      })),
    ],
  };
}
