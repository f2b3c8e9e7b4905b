import campaign from "../../../sim/darkpower/scenarios/campaign.ts";
import { CAUSE } from "../../../sim/goals/goal.ts";
import { capital, counted, describe } from "../../format.ts";
import type { Surveys } from "../../goals/audit-story.ts";
import { type Cause, chanceWords, surveyed } from "../../goals/cause.ts";

/** The city's chance over the scenes, for a team of each Ego. */
export function callCause({ [CAUSE]: grid }: Surveys): Cause | undefined {
  const cells = grid ? surveyed(grid) : [];
  if (cells.length === 0) return undefined;
  const points = cells.map(({ point, value }) => ({
    x: Number(point.scenes),
    series: capital(describe(campaign, point, ["ego"])),
    value,
  }));
  const last = Math.max(...points.map(({ x }) => x));
  const ends = points.filter(({ x }) => x === last).map(({ value }) => value);
  const [worst, best] = [Math.min(...ends), Math.max(...ends)];
  return {
    title: `The city's chance of outlasting ${counted(last, "scene")} is ${best < 0.5 ? `${chanceWords(best)} at best` : `${chanceWords(worst)} at worst`}`,
    note: `The chance that no call has yet ended in a catastrophe (${describe(campaign, cells[0].point, ["team", "level", "darkEgo", "callsPerScene"])}). Every call has a risk, and the risks add up.`,
    x: "Scenes played",
    y: { title: "Chance that the city stands", unit: "chance" },
    points,
  };
}
