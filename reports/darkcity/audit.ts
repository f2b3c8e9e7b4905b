import type { FigureGrid } from "../../analysis/goals/verdict.ts";
import sleep from "../../sim/darkcity/scenarios/sleep.ts";
import { CAUSE } from "../../sim/goals/goal.ts";
import { capital, describe } from "../format.ts";
import type { AuditStory } from "../goals/audit-story.ts";
import { chanceWords, type CurvePoint, surveyed } from "../goals/cause.ts";

const RESISTING = "sleep.resistDifficulty";
/** A rise this small is rounding. */
const ROUNDING = 1e-9;

const pointsOf = (grid: FigureGrid): CurvePoint[] =>
  surveyed(grid).map(({ point, value }) => ({
    x: Number(point.willpower),
    series: capital(describe(sleep, point, ["tuning"])),
    value,
  }));

/** The two points of one curve between which a stronger will loses most. */
function worstRise(points: CurvePoint[]): [weak: CurvePoint, strong: CurvePoint] | undefined {
  const pairs = points.flatMap((weak) =>
    points.flatMap((strong): [CurvePoint, CurvePoint][] =>
      strong.series === weak.series && strong.x > weak.x && strong.value > weak.value + ROUNDING
        ? [[weak, strong]]
        : [],
    ),
  );
  return pairs.toSorted(([a, b], [c, d]) => d.value - c.value - (b.value - a.value)).at(0);
}

const darkcity: AuditStory = {
  heroInputs: ["tuning", "spend"],
  cause({ [CAUSE]: grid }) {
    const points = grid ? pointsOf(grid) : [];
    if (!grid || points.length === 0) return undefined;
    const [weak, strong] = worstRise(points) ?? [];
    return {
      title:
        weak && strong
          ? `Willpower ${strong.x} resists Sleep worse than Willpower ${weak.x}`
          : "A stronger will never resists Sleep worse here",
      note: `The chance that Sleep works (${describe(sleep, surveyed(grid)[0].point, ["target", "spend", "place"])}). Each line should only fall as Willpower rises.`,
      x: "The target's Willpower",
      y: { title: "Chance of sleep", unit: "chance" },
      points,
    };
  },
  doubt({ [CAUSE]: grid }, rules) {
    const [weak, strong] = (grid && worstRise(pointsOf(grid))) ?? [];
    if (!weak || !strong || rules[RESISTING] !== "willpower") return undefined;
    const text = `${weak.series} puts Willpower ${weak.x} to sleep ${chanceWords(weak.value)} of the time, but Willpower ${strong.x} ${chanceWords(strong.value)}. The text does not say at what difficulty a target resists. We read it as their own Willpower, so a strong will has a hard roll. The author may have meant a fixed difficulty all along.`;
    return { text, restsOn: [RESISTING] };
  },
};

export const audits = { darkcity };
