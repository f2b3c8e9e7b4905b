import { endWith } from "../../dice/dice.ts";
import { chance, mean } from "../../metric.ts";
import { scenario } from "../../scenario.ts";
import { caller, maxRisk, need } from "../inputs.ts";
import { callKeys } from "../keys.ts";
import { callOptions, chooseCall } from "../rules/call-choice.ts";
import { callDarkPower, CATASTROPHE, checkOf, reward, STALEMATE } from "../rules/call.ts";
import { canStalemate, endOf } from "../rules/check.ts";

const NO_CALL = -3;

export default scenario({
  name: "darkpower",
  about: "One call on the Dark Power: the risk of catastrophe and the points won",
  inputs: {
    ego: { ...caller.ego, values: "6..18:3" },
    darkEgo: { ...caller.darkEgo, values: "1..20", choice: true },
    growth: { ...caller.growth, values: "0..4" },
    level: { ...caller.level, values: "0.5,1,2,3,4" },
    heroPoints: { ...caller.heroPoints, values: "0,1" },
    need: { ...need, about: "points wanted; adds the chance of winning at least that many" },
    maxRisk,
  },
  keys: callKeys,
  metrics: {
    catastrophe: chance("catastrophe", (points) => points === CATASTROPHE),
    stalemate: chance("a stalemate", (points) => points === STALEMATE),
    success: chance("success", (points) => points >= 0),
    points: mean("points won", (points) => Math.max(0, points)),
    pointsOnSuccess: mean("points won by a successful call", (points) => (points >= 0 ? points : null)),
    enough: { ...chance("enough points", (points, needed) => Math.max(0, points) >= needed), needs: "need" },
  },
  aims: { enough: "most", points: "most" },
  setup: callOptions,
  // The engine could prove it, but would take as long again as to solve.
  alwaysZero: ({ boldest }) => (canStalemate(boldest.check) ? [] : ["stalemate"]),
  rule(dice, options) {
    // Kept apart from the choice, a held call is a constant to V8, and a fifth quicker.
    if (options.held !== undefined)
      return endWith(dice, reward, options.held.prize, endOf(checkOf(dice, options.held)));
    const call = chooseCall(dice, options);
    return call ? callDarkPower(dice, call) : NO_CALL;
  },
});
