// Chernoff's bound on the chance of clearing the foes. Take e^(rate × points + slope × HTK taken), with a slope at
// which no blast raises its mean. A win takes all the HTK and leaves at least 0 points, so it is that much rarer.
// This takes next to no work, and spares the solver the areas that lose points on more HTK than the hero can pay for.
import type { Arsenal } from "../arsenal.ts";
import type { OptionsAt } from "./options.ts";
import type { Effects, Steps } from "./steps.ts";

const RATES = [0.002, 0.005, 0.012, 0.03, 0.08, 0.25, 1];

export interface Bounding {
  steps: Steps;
  options: OptionsAt;
  inRoundOne: boolean;
  mostEarlier: number;
}

/** The least that a frame takes off the exponent: it is bought, or comes with a round and so with its drain. */
function frameToll({ steps, inRoundOne }: Bounding, rate: number): number {
  const { framePrice, framesPerRound, drainsFrom } = steps.battle;
  if (inRoundOne) return rate * framePrice;
  const { drains, chances } = steps.roundEnd(drainsFrom);
  const drained = drains.reduce((mean, drain, i) => mean + chances[i] * Math.exp(-rate * drain), 0);
  return Math.min(rate * framePrice, -Math.log(drained) / framesPerRound);
}

/** The highest slope, up to `slope`, at which this blast does not raise the mean. By Newton's method, from above. */
function slopeFor({ miss, losts, refunds, chances }: Effects, rate: number, paid: number, slope: number): number {
  const room = Math.log1p(-miss * Math.exp(-paid));
  // No chance is below e^-60, so the slope is no higher than this, and nothing below overflows.
  for (let i = 0; i < losts.length; i++) slope = Math.min(slope, (60 + paid - rate * refunds[i]) / losts[i]);
  for (;;) {
    let mean = 0;
    let growth = 0;
    for (let i = 0; i < losts.length; i++) {
      const term = chances[i] * Math.exp(rate * refunds[i] - paid + slope * losts[i]);
      mean += term;
      growth += term * losts[i];
    }
    const excess = Math.log(mean) - room;
    if (!(excess > 0)) return slope;
    // The least step is for rounding, and makes it end on the safe side.
    slope -= Math.max((excess * mean) / growth, 1e-13 * (1 + Math.abs(slope)));
  }
}

/** For each rate, the highest slope that suits every blast at a rank with at least so much HTK left. */
function slopesOf(
  { steps, options, mostEarlier }: Bounding,
  arsenal: Arsenal,
  tolls: number[],
  leastHtk: number,
): number[] {
  const { htk: full, framesPerRound: frames } = steps.battle;
  const slopes = RATES.map(() => Infinity);
  for (let htk = full; htk >= leastHtk; htk--) {
    for (let earlier = 0; earlier <= mostEarlier; earlier++) {
      const phase = steps.phaseOf({ frames, earlier });
      for (const { pick, effects } of options(arsenal, htk, earlier).upTo(Infinity)) {
        const { price, next } = steps.priceOf(arsenal, phase, pick);
        steps.work.spend(200 * effects.losts.length);
        for (let i = 0; i < RATES.length; i++)
          slopes[i] = slopeFor(effects, RATES[i], RATES[i] * price + tolls[i] * (frames - next.frames), slopes[i]);
      }
    }
  }
  return slopes;
}

/** The bound, by the points at the start. */
export function chernoffBound(bounding: Bounding): (points: number) => number {
  const { battle, ranks } = bounding.steps;
  const { arsenal, lastArsenal, htk } = battle;
  const tolls = RATES.map((rate) => frameToll(bounding, rate));
  const slopesWith = (each: Arsenal, mayBeNegative: boolean): number[] => {
    if (!each.refundRises) return slopesOf(bounding, each, tolls, 1);
    // A wounded rank loses no more and refunds no more, so a slope that is not negative suits it too.
    const slopes = slopesOf(bounding, each, tolls, htk);
    if (slopes.every((slope) => slope >= 0)) return slopes;
    return mayBeNegative ? slopesOf(bounding, each, tolls, 1) : slopes.map((slope) => (slope < 0 ? -Infinity : slope));
  };
  const front = slopesWith(arsenal, false);
  if (front.every((slope) => slope <= 0)) return () => 1;
  const last = lastArsenal === arsenal ? front : slopesWith(lastArsenal, ranks > 3);
  const freeFrames = battle.framesPerRound * (bounding.inRoundOne ? 1 : battle.drainsFrom);
  const logs = RATES.map((_, i) => freeFrames * tolls[i] - htk * (last[i] + (ranks > 1 ? (ranks - 1) * front[i] : 0)));
  return (points) => {
    let least = 0;
    for (let i = 0; i < RATES.length; i++) if (logs[i] + RATES[i] * points < least) least = logs[i] + RATES[i] * points;
    return Math.exp(least);
  };
}
