import type { Inputs } from "../../sim/scenario.ts";
import { show } from "../../sim/values/kinds.ts";
import type { ReportInfo } from "../report-model.ts";
import type { BoxTexts } from "./typed-rules.ts";

/** Beside the axes, a point may name the mark of a chart that was tapped. */
const TAP = "tap";

/** All that the reader has picked and typed. The address holds it, so that a reload or a shared link does too. */
export interface Entered {
  point: Inputs;
  typed: BoxTexts;
  /** A mechanic's text, if it has been edited. */
  text?: string;
}

/** The keys that the reader may change. A swept one has a selector instead. */
export const changeable = ({ live, keys, axes }: ReportInfo): string[] =>
  live ? Object.keys(keys).filter((name) => !Object.hasOwn(axes, name)) : [];

/** The part of what was entered that a report has a place for. An edited mechanic may have other inputs and rules. */
export function fitted(model: ReportInfo, { point, typed }: Entered): Entered {
  // The address holds each value as text.
  const onGrid = Object.entries(model.start).map(([axis, usual]) => [
    axis,
    model.axes[axis]?.find((value) => axis in point && show(value) === show(point[axis])) ?? usual,
  ]);
  const names = changeable(model);
  return {
    point: { ...(TAP in point && { [TAP]: point[TAP] }), ...Object.fromEntries(onGrid) },
    typed: Object.fromEntries(Object.entries(typed).filter(([name]) => names.includes(name))),
  };
}
