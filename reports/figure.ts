import { type Cell, type Measure, valueOf } from "../analysis/result.ts";
import type { View } from "../analysis/views/view.ts";
import type { Outline } from "../sim/scenario.ts";
import { isUsersOwn } from "../sim/source.ts";
import { hedged, type Hedged, type FigureKind } from "./format.ts";
import { known } from "./missing.ts";

type Bound = "at least" | "at most";

/** Where best play is not solved, the figure found for the aim is a bound on what a player can do. */
export function boundIn({ aims }: Outline, cell: Cell | undefined, metric: string | undefined): Bound | undefined {
  const play = cell?.play;
  if (play?.bound === undefined || metric !== play.aim) return undefined;
  return aims?.[metric] === "least" ? "at most" : "at least";
}

/** A figure as such a bound. */
export function bounded(figure: Hedged, bound: Bound | undefined): Hedged {
  if (!bound) return figure;
  const [opposite, extreme] = bound === "at least" ? ["under", "0%"] : ["over", "100%"];
  return { hedge: bound, size: figure.hedge === opposite ? extreme : figure.size };
}

/** `metric` names the measure if it is one of the view's cell, which is otherwise not worked out. */
export function hedgedIn(view: View, unit: FigureKind, measure: Measure | undefined, metric?: string): Hedged {
  known(valueOf(measure));
  // Of a user's rule we may not be able to tell whether what the solver never reached is rare or impossible.
  const isOpen = unit === "chance" && measure?.exact === 0 && !measure.certain && isUsersOwn(view.outline);
  const figure = isOpen ? { size: "0% to 0.0001%" } : hedged(unit, measure);
  return metric === undefined ? figure : bounded(figure, boundIn(view.outline, view.cell, metric));
}
