// How many of an evenly spread crowd each area catches.
import { AIM, type Inputs } from "../../scenario.ts";
import { AREAS, targets } from "../inputs.ts";
import { areaAllowed, type BlastRules } from "../rules/blast-choice.ts";
import { victimThresholds } from "../rules/idle-keys.ts";
import { shareFrom, shareOf } from "../rules/share.ts";

interface Crowd {
  area?: number;
  density?: number;
  targets?: number;
  foes: number;
}

/** How many times the ground within 2 m lies within a radius. */
const groundWithin = (radius: number): number => (radius / 2) ** 2;

const caught = (density: number, radius: number): number =>
  Math.min(targets.kind.max, Math.max(1, shareOf(shareFrom(density), groundWithin(radius))));

/** The area that is held, or else none, 2 m, and each doubling until every foe is caught. */
const areasWanted = ({ area, density = 0, foes }: Crowd): number[] =>
  area === undefined
    ? AREAS.filter((radius) => radius <= 2 || (density > 0 && caught(density, radius / 2) < foes))
    : [area];

export const widestWanted = (crowd: Crowd): number => Math.max(...areasWanted(crowd));

/** Those areas, as far as the rules allow. */
export const areasOf = (crowd: Crowd, rules: BlastRules): number[] => [
  ...new Set(areasWanted(crowd).map((radius) => areaAllowed(radius, rules))),
];

/** The most victims of a blast. Targets that follow from the density shrink with an area that is cut down. */
export function victimsWithin({ area: held, density, targets: count, foes }: Crowd, radius: number): number {
  const follows = count === undefined || (density !== undefined && count === caught(density, held ?? 0));
  return radius === 0 ? 1 : Math.min(foes, follows ? caught(density ?? 0, radius) : count);
}

/** The foes that an area catches follow from the density, unless they are given, which holds the area too. */
export function fillIn(point: Inputs, preset: Inputs): Partial<Inputs> {
  if ("targets" in point) return { area: preset.area, density: undefined };
  const radius = point.area ?? (AIM in point ? undefined : preset.area);
  const density = point.density ?? preset.density;
  if (radius === undefined || density === undefined) return {};
  return { targets: caught(Number(density), Number(radius)) };
}

/** In tenths: the highest at which an area catches just the free or refunded victims, and the lowest that catch all. */
export function densitiesWorthTrying(foes: number, rules: BlastRules): number[] {
  const tenths = AREAS.filter((radius) => radius > 0 && areaAllowed(radius, rules) === radius).flatMap((radius) => {
    const leastCatching = (count: number): number => Math.ceil((10 * count) / groundWithin(radius));
    return [...victimThresholds(rules).map((count) => leastCatching(count + 1) - 1), leastCatching(foes)];
  });
  return [...new Set(tenths)].filter((each) => each > 0).map((each) => each / 10);
}
