import type { Dice } from "../../dice/dice.ts";
import type { RulesOf } from "../../rules/key.ts";
import { DARK_EGOS } from "../inputs.ts";
import type { callKeys } from "../keys.ts";
import { withinRisk } from "./call-risk.ts";
import { type Call, callFrom, type CallTerms } from "./call.ts";

/** The calls that a hero may make. */
export interface CallOptions {
  /** Set where the Dark Ego is held, and allowed. */
  held: Call | undefined;
  /** The call at the highest Dark Ego, allowed or not. */
  boldest: Call;
  calls: Call[];
  darkEgos: number[];
}

/** The Dark Ego is left out where it is the player's to choose. */
type OpenTerms = Omit<CallTerms, "darkEgo"> & { darkEgo: number | undefined };

/** A call at the Dark Ego that is held, or one at each. */
export const callsOf = (hero: OpenTerms, rules: RulesOf<typeof callKeys>): Call[] =>
  (hero.darkEgo === undefined ? DARK_EGOS : [hero.darkEgo]).map((darkEgo) => callFrom({ ...hero, darkEgo }, rules));

export function allowedCalls(all: Call[], growth: number, hasHeroPoint: boolean, maxRisk?: number): CallOptions {
  const calls = all.filter((call) => withinRisk(call, growth, hasHeroPoint, maxRisk));
  return {
    held: all.length === 1 ? calls[0] : undefined,
    boldest: all[all.length - 1],
    calls,
    darkEgos: calls.map(({ darkEgo }) => darkEgo),
  };
}

/** The options of a hero who calls once. */
export function callOptions(
  hero: OpenTerms & { maxRisk: number | undefined },
  rules: RulesOf<typeof callKeys>,
): CallOptions {
  const calls = callsOf(hero, rules);
  return allowedCalls(calls, hero.growth, calls[0].hasHeroPoint, hero.maxRisk);
}

const chooseFreely = (dice: Dice, { calls, darkEgos }: CallOptions): Call | undefined => {
  if (calls.length > 0) return calls[dice.choose(calls.length, "darkEgo", darkEgos)];
  dice.tell("No call is within the risk accepted, so the hero makes none.");
  return undefined;
};

/** The call that the hero makes, if any is allowed. */
export const chooseCall = (dice: Dice, options: CallOptions): Call | undefined =>
  options.held ?? chooseFreely(dice, options);
