// Parts of a tactic that can do nothing as the file stands.
import type { View } from "../../../analysis/views/view.ts";
import {
  entryKey,
  type FixedTactic,
  gainsByGrade,
  groupsOf,
  scenesOf,
} from "../../../sim/darkpower/encounter/encounter.ts";
import { everCalls } from "../../../sim/darkpower/encounter/heroes.ts";
import { joined, message, ruleKey } from "../../../sim/message.ts";
import { placesOf } from "../../../sim/values/distance.ts";
import { listed } from "../../../sim/values/names.ts";
import type { Finding } from "../../story.ts";
import { callersIn, encounterOf, rulesOf } from "./played.ts";

export function idleGradeFinding(view: View): Finding | undefined {
  const idle = callersIn(view)
    .filter(({ tactics }) => tactics.some((tactic) => everCalls(tactic) && tactic.use === "grade"))
    .map(({ entry }) => entry)
    .filter((entry) => !gainsByGrade(entry, rulesOf(view)));
  if (idle.length === 0) return undefined;
  const told = idle.map((entry) =>
    entry.attack
      ? message`${entry.name} buys a grade, but deals the same damage with it. Set ${ruleKey(entryKey(entry, "attack.gradeDamage"))} to more.`
      : `${entry.name} buys a grade, but has no attack to use it with.`,
  );
  return {
    label: "A grade that buys nothing",
    figure: listed(idle.map(({ name }) => name)),
    text: joined([...told, "As it is, the call risks the city and the grade gains nothing."], " "),
    restsOn: [],
    fault: true,
  };
}

export function idleAreaFinding(view: View): Finding | undefined {
  const encounter = encounterOf(view.outline);
  const scenes = scenesOf(encounter);
  const nearest = groupsOf(encounter, rulesOf(view)).map((groups) =>
    Math.min(
      ...groups
        .filter(({ side, living, count }) => side === "foes" && living && count > 0)
        .map(({ distance, count }) => placesOf(distance, count)[0]),
    ),
  );
  const misses = (tactic: FixedTactic, place: number): boolean =>
    everCalls(tactic) &&
    tactic.use === "blast" &&
    tactic.area > 0 &&
    tactic.area < nearest[place] &&
    nearest[place] < Infinity;
  const idle = callersIn(view).flatMap(({ entry: { name }, tactics }) =>
    tactics.flatMap((tactic, place) => (misses(tactic, place) ? { name, place, area: tactic.area } : [])),
  );
  if (idle.length === 0) return undefined;
  const told = idle.map(
    ({ name, place, area }) =>
      `${name}’s area is ${area} m, but the nearest living foe${scenes[place].name && ` in ${scenes[place].name}`} stands ${Number(nearest[place].toFixed(2))} m from its centre.`,
  );
  return {
    label: "An area that catches no foe",
    figure: listed([...new Set(idle.map(({ name }) => name))]),
    text: `${told.slice(0, 3).join(" ")} So the blasts are fired at one foe. Widen the area, or move the foes nearer.`,
    restsOn: [],
    fault: true,
  };
}
