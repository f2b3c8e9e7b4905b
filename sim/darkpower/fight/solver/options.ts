// The blasts that are worth weighing in a state.
import { entryOf } from "../../../memo.ts";
import { type Arsenal, isQuick } from "../arsenal.ts";
import type { Effects, Phase, Steps } from "./steps.ts";

export interface BlastOption {
  pick: number;
  effects: Effects;
}

/** An option that kills with every hit, with its price and whether it hits as often as any. */
interface Killer {
  effects: Effects;
  price: number;
  cost: number;
  surest: boolean;
}

/**
 * Whether more points can never hurt. They can where the hero has to fire whatever they can pay for, since being short
 * of points is then the only way to end a round.
 */
export const isMonotone = ({ battle }: Steps): boolean =>
  battle.buyFrames === undefined || (!battle.buyFrames && !battle.arsenal.countsEarlier);

/** The options of one state. Dear ones are often never needed, so each is looked at only once it could be paid for. */
export class OptionList {
  private readonly found: BlastOption[] = [];
  private readonly steps: Steps;
  private readonly arsenal: Arsenal;
  private readonly htk: number;
  private readonly phase: Phase;
  /** The last one for slow blasts, and for quick ones. */
  private readonly killers: (Killer | undefined)[] = [undefined, undefined];
  private looked = 0;

  constructor(steps: Steps, arsenal: Arsenal, htk: number, earlier: number) {
    this.steps = steps;
    this.arsenal = arsenal;
    this.htk = htk;
    // Frames add the same to the price of every tier, so they decide nothing here.
    this.phase = steps.phaseOf({ frames: steps.battle.framesPerRound, earlier });
  }

  /** No option that is yet to be found costs less. */
  get nextCost(): number {
    return this.arsenal.cheapestFrom[this.looked] ?? Infinity;
  }

  /** All that so many points pay for, and perhaps more. A later list begins with the earlier one. */
  upTo(points: number): readonly BlastOption[] {
    const { picks, cheapestFrom } = this.arsenal;
    while (this.looked < picks.length && cheapestFrom[this.looked] <= points) this.lookAt(picks[this.looked++]);
    return this.found;
  }

  private lookAt(pick: number): void {
    const { steps, arsenal, htk, phase } = this;
    const speed = Number(isQuick(pick));
    const killer = this.killers[speed];
    const cost = arsenal.costOf(pick);
    if (killer?.surest && cost >= killer.cost && arsenal.killsAlike) return;
    const effects = arsenal.refundsAlike
      ? steps.effects(arsenal, htk, 0, arsenal.firstOfTier(pick))
      : steps.effects(arsenal, htk, phase.earlier, pick);
    if (effects.losts.length > 0 && effects.losts[0] === htk && isMonotone(steps)) {
      const { price } = steps.priceOf(arsenal, phase, pick);
      const beaten =
        killer !== undefined &&
        Math.abs(effects.miss - killer.effects.miss) < 1e-15 &&
        cost >= killer.cost &&
        price >= killer.price &&
        Math.max(...effects.refunds) - price <= Math.min(...killer.effects.refunds) - killer.price;
      if (beaten) return;
      this.killers[speed] = { effects, price, cost, surest: arsenal.hitsAsOftenAsAny(pick) };
    }
    steps.work.addStates(5);
    this.found.push({ pick, effects });
  }
}

export type OptionsAt = (arsenal: Arsenal, htk: number, earlier: number) => OptionList;

/** Remembers the options of each state. */
export function optionsFor(steps: Steps): OptionsAt {
  const known = new Map<Arsenal, OptionList[][]>();
  return (arsenal, htk, earlier) =>
    ((entryOf(known, arsenal, () => [])[earlier] ??= [])[htk] ??= new OptionList(steps, arsenal, htk, earlier));
}
