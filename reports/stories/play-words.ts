import type { View } from "../../analysis/view.ts";
import { aimIn } from "../../sim/scenario.ts";
import { listed } from "../../sim/values/names.ts";
import { playOf } from "../figure.ts";
import { describeValue } from "../format.ts";

export const isPlayedBest = ({ inputs }: View): boolean => aimIn(inputs) !== undefined;

/** Whether the player picks this choice in the cell, rather than the user. */
export const isFree = (view: View, choice: string): boolean => isPlayedBest(view) && !(choice in view.inputs);

/** Says whose figure it is, after the figure: " with best play". Empty where there is nothing to choose. */
export function playWords(view: View): string {
  if (!view.outline.aims) return "";
  if (!isPlayedBest(view)) return " with one fixed tactic";
  return playOf(view)?.optimal === false ? " with the best fixed tactic found" : " with best play";
}

/** The free choices as best play most often makes them: "Dark Ego 14 and tier 3". */
export function planWords(view: View): string {
  const free = Object.entries(playOf(view)?.plan ?? {}).filter(([name]) => !(name in view.inputs));
  return listed(free.map(([name, value]) => describeValue(view.outline, name, value)));
}
