import { grouped } from "../../values/numbers.ts";
import { MOST_BEINGS, MOST_HEROES, type EncounterSide } from "./fields.ts";

type Counted = readonly { side: EncounterSide; count: number }[];

export const headCount = (groups: Counted, ...sides: EncounterSide[]): number =>
  groups.reduce((sum, { side, count }) => sum + (sides.includes(side) ? count : 0), 0);

/** Why there are too many to play, if there are. */
export function tooMany(groups: Counted): string | undefined {
  if (headCount(groups, "heroes") > MOST_HEROES) return `that is more than the limit of ${MOST_HEROES} heroes`;
  if (headCount(groups, "heroes", "foes", "bystanders") > MOST_BEINGS)
    return `that is more than the limit of ${grouped(MOST_BEINGS)} beings in all`;
  return undefined;
}

export const emptySide = (groups: Counted): EncounterSide | undefined =>
  (["heroes", "foes"] as const).find((side) => headCount(groups, side) === 0);
