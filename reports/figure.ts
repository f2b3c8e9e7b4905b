import { type Measure, valueOf } from "../analysis/result.ts";
import type { View } from "../analysis/view.ts";
import { isSettled } from "./certain.ts";
import { percent, say, type Unit } from "./format.ts";

/** The metric of the view's cell that this measure is for, unless it was worked out from several. */
const metricOf = ({ cell }: View, measure: Measure | undefined): string | undefined =>
  Object.keys(cell?.metrics ?? {}).find((name) => cell?.metrics[name] === measure);

function beyondDoubt(view: View, measure: Measure | undefined): boolean {
  const value = valueOf(measure);
  return (value === 0 || value === 1) && isSettled(view, metricOf(view, measure) ?? "");
}

/** The chance that the solver left out and that could bear on this measure. */
export const droppedFor = (view: View, measure: Measure | undefined): number =>
  beyondDoubt(view, measure) ? 0 : (view.cell?.dropped ?? 0);

/** A measure of the view's cell, in words. */
export function sayIn(view: View, unit: Unit, measure: Measure | undefined): string {
  if (beyondDoubt(view, measure)) return percent(valueOf(measure) ?? NaN);
  const dropped = view.cell?.dropped ?? 0;
  // Of a user's rule we cannot tell whether what the solver never reached is rare or impossible.
  if (unit === "chance" && measure?.exact === 0 && dropped > 0 && view.outline.source) return "0% to 0.0001%";
  return say(unit, measure, dropped);
}
