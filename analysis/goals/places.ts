// Moving about a grid whose cells are known by their places.
import type { Value } from "../../sim/values/kinds.ts";
import { thin } from "../../sim/values/lists.ts";
import type { Cases } from "./cases.ts";

export interface Axis {
  name: string;
  values: Value[];
  /** How far apart the places of two neighbouring values are. */
  stride: number;
  /** Whether it is a range, as against a few listed values. */
  isRange: boolean;
  /** Whether its values all share one solution. */
  isFree: boolean;
}

export const MOST_LISTED = 6;

export const stepAt = (place: number, { values, stride }: Axis): number => Math.floor(place / stride) % values.length;

export const moved = (place: number, axis: Axis, step: number): number =>
  place + (step - stepAt(place, axis)) * axis.stride;

/** Every way to move a place to one of these steps on each axis, thinned on the way to at most `most`. */
export function combined(place: number, axes: Axis[], stepsOf: (axis: Axis) => number[], most: number): number[] {
  return axes.reduce(
    (places, axis) =>
      thin(
        places.flatMap((each) => stepsOf(axis).map((step) => moved(each, axis, step))),
        most,
      ),
    [place],
  );
}

export const distance = (a: number[], b: number[]): number => a.reduce((sum, at, i) => sum + Math.abs(at - b[i]), 0);

export const endsOf = ({ values }: Axis): number[] => [0, values.length - 1];

/** The axes that have more than one value. */
export function axesIn(cases: Cases): Axis[] {
  let stride = cases.size;
  return Object.entries(cases.axes).flatMap(([name, values]) => {
    stride /= values.length;
    if (values.length === 1) return [];
    const isRange = values.length > MOST_LISTED || name in (cases.survey.anywhere ?? {});
    const isFree = cases.markAt((values.length - 1) * stride) === cases.markAt(0);
    return { name, values, stride, isRange, isFree };
  });
}
