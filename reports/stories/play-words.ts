import type { Cell } from "../../analysis/result.ts";
import type { View } from "../../analysis/views/view.ts";
import { aimIn, type Outline } from "../../sim/scenario.ts";
import { isUsersOwn } from "../../sim/source.ts";
import { listed } from "../../sim/values/names.ts";
import { describeValue, valueText } from "../format.ts";
import { isAsked } from "./asked.ts";

export const isPlayedBest = ({ inputs }: View): boolean => aimIn(inputs) !== undefined;

/** Whether the player picks this choice in the cell, rather than the user. */
export const isFree = (view: View, choice: string): boolean => isPlayedBest(view) && !(choice in view.inputs);

/** Says whose figure it is, after the figure: " with best play". Empty where there is nothing to choose. */
export function playWords(view: View): string {
  if (!view.outline.aims) return "";
  if (!isPlayedBest(view)) return " with one fixed tactic";
  const play = view.cell?.play;
  if (play?.optimal !== false) return " with best play";
  return play.bound === undefined ? " with the best fixed tactics found" : " with the best play found";
}

/** The free choices as best play most often makes them: "Dark Ego 14 and tier 3". */
export function choiceWords(outline: Outline, { inputs, play }: Pick<Cell, "inputs" | "play">): string {
  const declared = (name: string): boolean => name in outline.inputs || name in outline.keys;
  const free = Object.entries(play?.plan ?? {}).filter(
    ([name]) => !(name in inputs) && (isUsersOwn(outline) || declared(name)),
  );
  return listed(
    free.map(([name, value]) =>
      declared(name) ? describeValue(outline, name, value) : `${valueText(value)} for “${name}”`,
    ),
  );
}

/** The cell under best play, for a user who left the choice open. Where that cannot be worked out, the cell as it is. */
export function playedBest(view: View, choice: string, aim: string): View {
  if (isAsked(view, choice) || isPlayedBest(view)) return view;
  const best = view.best(aim);
  return Number.isNaN(best.value(aim)) ? view : best;
}
