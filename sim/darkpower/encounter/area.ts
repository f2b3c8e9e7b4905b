// Whom an area catches. It is aimed at the foes who still stand; heroes and bystanders keep their places.
import type { Being } from "./beings.ts";
import type { SceneCast } from "./cast.ts";
import { nextStanding, NOBODY, startOf } from "./lists.ts";
import type { Battlefield } from "./state.ts";

export interface Area {
  radius: number;
  /** Each group of living foes that has places inside it: the start of its queue, the number after its last, and how many places. */
  groups: { start: number; end: number; places: number }[];
}

const placesWithin = (beings: Being[], radius: number): number =>
  radius > 0 ? beings.reduce((sum, { distance }) => sum + Number(distance <= radius), 0) : 0;

export const areaOf = ({ livingGroups }: SceneCast, radius: number): Area => ({
  radius,
  groups: livingGroups
    .map((members, group) => ({
      start: startOf(group),
      end: members[0].number + members.length,
      places: placesWithin(members, radius),
    }))
    .filter(({ places }) => places > 0),
});

export const catchesFoe = ({ foesByGroup }: SceneCast, field: Battlefield, { groups }: Area): boolean => {
  for (let i = 0; i < groups.length; i++) if (nextStanding(foesByGroup, field, groups[i].start) !== NOBODY) return true;
  return false;
};

/** Puts the numbers of all whom the area catches into `cast.caught`. Returns how many they are. */
export const catchAll = (
  { beings, foesByGroup, others, caught }: SceneCast,
  field: Battlefield,
  area: Area,
): number => {
  const { groups, radius } = area;
  const { hits } = field;
  let count = 0;
  for (let i = 0; i < groups.length; i++) {
    const { start, places, end } = groups[i];
    const first = nextStanding(foesByGroup, field, start);
    const most = count + places;
    // A group's numbers run in a row, and reading them in order is quicker than following its queue.
    for (let number = first === NOBODY ? end : first; number < end && count < most; number++)
      if (hits[2 * number] > 0) caught[count++] = number;
  }
  let number = NOBODY;
  while ((number = nextStanding(others, field, number)) !== NOBODY && beings[number].distance <= radius)
    caught[count++] = number;
  return count;
};
