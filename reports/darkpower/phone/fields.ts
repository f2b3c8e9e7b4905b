import * as input from "../../../sim/darkpower/inputs.ts";
import { decimal, onOff, whole } from "../../../sim/values/kinds.ts";
import { field } from "../../phone/side.ts";

/** Both of Dark Power's sides have them all, since a blast adds growth and sets the points needed. */
export const FIELDS = {
  ego: field("Ego", input.ego, 12, { isOwn: true }),
  level: field("Level", input.level, 1, { isOwn: true }),
  growth: field("Growth", input.growth, 0, { isOwn: true, isCounted: true }),
  heroPoints: field("Hero points", input.heroPoints, 0, { isOwn: true }),
  need: field("Points needed", input.need, 20),
  mostRisk: field("Most risk, in %", { kind: decimal(0, 100) }, 100, { isPercentage: true }),
  calls: field("Calls made", { kind: whole(0, 1_000_000) }, 0, { isOwn: true }),
  successes: field("Successes at this level", { kind: whole(0, 1_000_000) }, 0, { isOwn: true, isCounted: true }),

  tier: field("Tier", input.tier, 1),
  area: field("Radius in metres", input.area, 0),
  targets: field("Beings inside", input.targets, 4),
  htk: field("HTK of each", input.htk, 10),
  divider: field("Their divider", input.divider, 1),
  earlier: field("Blasts fired this round", { kind: whole(0, 20) }, 0),
  quick: field("Quick", input.quick, false),
  lineOfSight: field("Past 20 m", { kind: onOff() }, false),
};

export type PowerFields = typeof FIELDS;
