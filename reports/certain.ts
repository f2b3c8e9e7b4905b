import type { View } from "../analysis/view.ts";
import { isProgram } from "../sim/source.ts";

// The solver leaves out very unlikely paths, so its 0 could be a rare event. These are the cases where the rules leave no doubt.

type Ruling = (view: View) => boolean;

/** The most successes that a pool can roll. */
function mostSuccesses(view: View, dice: number): number {
  const tens = view.rule("pool.tens");
  return dice > 0 && tens === "again" ? Infinity : dice * (tens === "double" ? 2 : 1);
}

const tooFewDice = (view: View, successes: number): boolean => mostSuccesses(view, view.number("tuning")) < successes;

function tooFewBlasts(view: View): boolean {
  if (view.inputs.buyFrames !== false) return false;
  const frames = view.inputs.quick === false ? view.number("round.framesPerAction") : 1;
  const reach = view.inputs.area === 0 ? 1 : view.number("targets");
  return Math.floor(view.number("round.frames") / frames) * reach < view.number("foes");
}

const noRefund: Ruling = (view) =>
  view.rule("damageType") === "htc" ||
  view.rule("blast.refundCap") === 0 ||
  ((view.rule("blast.refund") ?? "usual") === "usual" && view.value("refund") === 0);

/** Without overkill, no refund is more than its share of all the HTK there is. */
const tooLittleToRefund: Ruling = (view) =>
  (view.rule("blast.refund") ?? "usual") === "usual" &&
  view.rule("blast.refundOverkill") === false &&
  view.number("blast.refundShare") * view.number("htk") * (view.number("area") > 0 ? view.number("targets") : 1) <=
    view.value("cost");

const needsNothing: Ruling = (view) => view.inputs.need === 0;
const neverBotches: Ruling = (view) => view.rule("pool.botch") === "never";

const SETTLED: Record<string, Record<string, Ruling | undefined> | undefined> = {
  darkpower: { stalemate: (view) => view.rule("check.tie") !== "stalemate", enough: needsNothing },
  scene: { enough: needsNothing },
  blast: { profit: (view) => noRefund(view) || tooLittleToRefund(view) },
  fight: { clearedInRoundOne: tooFewBlasts },
  tuning: { botch: neverBotches },
  sleep: { botch: neverBotches, halfHourOrMore: (view) => tooFewDice(view, 4) },
  hunt: { caught: (view) => tooFewDice(view, view.number("need")) },
};

/** Whether the rules make this chance exactly 0 or exactly 1 in a built-in scenario's cell. */
export const isSettled = (view: View, metric: string): boolean =>
  !isProgram(view.outline) && (SETTLED[view.outline.name]?.[metric]?.(view) ?? false);
