import type { View } from "../../../analysis/views/view.ts";
import { aimIn, type Inputs } from "../../../sim/scenario.ts";
import { counted } from "../../format.ts";
import { DAMAGE, HIT_CHANCE } from "../stories/darkpower-words.ts";

export const [CLEARED, AT_ONCE] = ["cleared", "clearedInRoundOne"];

const FRAMES = ["round.frames", "round.framesPerAction"];
export const blastsRestOn = [DAMAGE, HIT_CHANCE, "blast.hitChanceArea", "blast.refundOverkill", ...FRAMES];

/** Whether the points go on blasts, and not on Energy Blast. */
export const usesBlasts = ({ use }: Inputs): boolean => use !== "energyBlast";

export const fightRestsOn = ({ inputs }: View): string[] =>
  usesBlasts(inputs) ? blastsRestOn : [HIT_CHANCE, "energyBlast.store", "energyBlast.dicePerShot", ...FRAMES];

export const foeWords = (view: View): string => `${counted(view.number("foes"), "foe")} of ${view.number("htk")} HTK`;

/** The player's aim. For a fixed tactic, the quick win is the story where it is common; elsewhere, the win. */
export const mainMetric = (view: View): string =>
  aimIn(view.inputs) ?? (view.value(AT_ONCE) >= 0.05 ? AT_ONCE : CLEARED);

/** So many foes are a crowd, which no hero should wipe out in one round. */
const CROWD = 20;

export const isCrowd = (inputs: Inputs): boolean => usesBlasts(inputs) && Number(inputs.foes) >= CROWD;

/** A page sets a finding's figure beside the one that had its label before, so a label must say which chance it is. */
export const labelFor = (label: string, metric: string): string =>
  metric === AT_ONCE ? `${label}, in round one` : label;

/** "wipes out 200 foes of 10 HTK in the first round". */
export const featWords = (view: View, metric: string): string =>
  metric === AT_ONCE ? `wipes out ${foeWords(view)} in the first round` : `clears ${foeWords(view)}`;
