import type { Dice } from "../../dice/dice.ts";
import { type Blast, costOf, damageTo, refundOn } from "../rules/blast.ts";
import { catchAll, catchesFoe } from "./area.ts";
import type { SceneInPlay } from "./battle.ts";
import { type Being, HTK } from "./beings.ts";
import type { Blasts } from "./blasts.ts";
import { harm } from "./harm.ts";
import type { HeroInPlay } from "./heroes.ts";
import { pickFoe } from "./lists.ts";
import { type Battlefield, CALLS_LEFT, GROWTH, POINTS, stands, withinLimit } from "./state.ts";

/** The sum of the largest so many of the first `count` shares. */
const largest = (shares: Int32Array, count: number, most: number): number => {
  if (count > most) shares.subarray(0, count).sort();
  let sum = 0;
  for (let i = Math.max(0, count - most); i < count; i++) sum += shares[i];
  return sum;
};

/** The victims of the area, and at least 1. Where nothing hangs on it, they are not counted. */
const victimsInside = ({ cast }: SceneInPlay, field: Battlefield, { countsVictims, area }: Blasts): number =>
  countsVictims ? Math.max(1, catchAll(cast, field, area)) : 1;

/** What a call is weighed against: the cost of a round's first blast with the tactic's area. */
export const openingPrice = (battle: SceneInPlay, field: Battlefield, blasts: Blasts): number =>
  costOf(blasts.wide, 0, victimsInside(battle, field, blasts));

/** Strikes the target or, without one, all whom the area catches. Returns the refund. */
const fireAt = (
  dice: Dice,
  battle: SceneInPlay,
  field: Battlefield,
  caster: Being,
  { type, area }: Blasts,
  blast: Blast,
  target: Being | undefined,
  paidFor: number,
): number => {
  const roll = dice.roll(blast.attack);
  if (roll === 0) return 0;
  const { beings, caught, shares } = battle.cast;
  const victims = target ? 1 : catchAll(battle.cast, field, area);
  let refunding = 0;
  let lost = 0;
  let divider = 0;
  let dealt = 0;
  for (let i = 0; i < victims; i++) {
    const victim = target ?? beings[caught[i]];
    if (victim.dividers[type] !== divider) dealt = damageTo(blast, roll, (divider = victim.dividers[type]), paidFor);
    const taken = harm(dice, battle, field, caster, victim, type, dealt);
    if (victim.sentient) {
      shares[refunding++] = blast.refundOverkill ? dealt : taken;
      lost += taken;
    }
  }
  if (type !== HTK) return 0;
  const allCount = refunding <= blast.refundVictims && !blast.refundOverkill;
  return refundOn(blast, allCount ? lost : largest(shares, refunding, blast.refundVictims), lost, victims, field.fired);
};

/** Whether a living foe stands, and the frames and points may suffice. */
export const mayBlast = (field: Battlefield, { at }: HeroInPlay, blasts: Blasts): boolean =>
  field.livingFoesUp > 0 &&
  (field.frames >= blasts.frames || blasts.buyFrames) &&
  field.powers[at + POINTS] >= blasts.leastCost;

/** Then fires the blast, if the points pay for it and for any missing frames. Says whether it did. */
export const tryBlast = (
  dice: Dice,
  battle: SceneInPlay,
  field: Battlefield,
  hero: HeroInPlay,
  blasts: Blasts,
): boolean => {
  const { powers } = field;
  const { at, being } = hero;
  const missing = Math.max(0, blasts.frames - field.frames);
  const wide = catchesFoe(battle.cast, field, blasts.area);
  const victims = wide ? victimsInside(battle, field, blasts) : 1;
  const cost = costOf(wide ? blasts.wide : blasts.narrow.plain, field.fired, victims);
  const framesPrice = missing * battle.framePrice;
  if (powers[at + POINTS] < cost + framesPrice) return false;

  if (missing > 0) dice.tell("{} buys frames: {} for {} points.", being.name, missing, framesPrice);
  field.frames += missing - blasts.frames;
  const left = powers[at + POINTS] - cost - framesPrice;
  const target = wide ? undefined : pickFoe(dice, hero.livingTargets, field);
  if (target) dice.tell("{} blasts {} for {} points.", being.name, target.name, cost);
  else dice.tell("{} blasts all within {} m for {} points.", being.name, blasts.area.radius, cost);
  const blast = target ? blasts.narrow.at(target) : blasts.wide;
  const refund = fireAt(dice, battle, field, being, blasts, blast, target, victims);

  dice.tell("The refund is {}. Points left: {}.", refund, left + refund);
  const survives = stands(field, being);
  if (survives) powers[at + POINTS] = withinLimit(left + refund);
  if (blast.countsEarlier) field.fired++;
  if (refund > cost) {
    dice.tell("The blast was profitable, so growth rises by 1.");
    dice.count("growthGained", 1);
    if (survives && (powers[at + CALLS_LEFT] > 0 || !battle.isLast)) powers[at + GROWTH]++;
  }
  return true;
};
