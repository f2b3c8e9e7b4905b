// How far the points can go at the very most, which says how wide each band must be.
import type { OptionsAt } from "./options.ts";
import type { Phase, Steps } from "./steps.ts";

export interface PointLimits {
  /** The most points that the hero can have against a rank with so much HTK left, or -1 if they cannot get there. */
  mostPointsAt(rank: number, htk: number): number;
  /** The most blasts that one round can count. */
  mostEarlier: number;
}

const MOST_POINTS = 2 ** 30 - 100;

/** The phase with most frames left after so many blasts of a round, in which every blast is cheapest. */
function cheapestPhases(steps: Steps): (blasts: number) => Phase {
  const { arsenal } = steps.battle;
  const quickest = arsenal.speeds.at(-1) ?? 0;
  const phases = [steps.first];
  return (blasts) => {
    while (phases.length <= blasts) phases.push(steps.priceOf(arsenal, phases[phases.length - 1], quickest).next);
    return phases[blasts];
  };
}

/** Follows the luckiest hero from so many points. Returns nothing if even they cannot clear the foes. */
export function limitsFrom(
  steps: Steps,
  options: OptionsAt,
  start: number,
  inRoundOne: boolean,
): PointLimits | undefined {
  const { work } = steps;
  const { htk: full } = steps.battle;
  const phaseAfter = cheapestPhases(steps);
  const mostPoints: Int32Array[] = [];
  let mostEarlier = 0;
  /** By earlier blasts, and then by HTK left. */
  const best: Int32Array[] = [];
  const rowOf = (earlier: number): Int32Array => {
    for (; best.length <= earlier; work.addStates(full)) best.push(new Int32Array(full + 1).fill(-1));
    return best[earlier];
  };
  rowOf(0)[0] = Math.min(start, MOST_POINTS);
  for (let rank = 0; rank < steps.ranks; rank++) {
    const arsenal = steps.arsenalOf(rank);
    for (const row of best) {
      const entering = row[0];
      row.fill(-1)[full] = entering;
    }
    work.addStates(full);
    const most = new Int32Array(full + 1).fill(-1);
    for (let htk = full; htk > 0; htk--) {
      for (const row of best) most[htk] = Math.max(most[htk], row[htk]);
      if (!inRoundOne) best[0][htk] = most[htk];
      for (let earlier = 0; earlier < best.length; earlier++) {
        const points = best[earlier][htk];
        if (points < arsenal.cheapest) continue;
        // Each rank in front has taken a blast.
        const phase = phaseAfter(arsenal.countsEarlier ? earlier : inRoundOne ? rank : 0);
        for (const { pick, effects } of options(arsenal, htk, earlier).upTo(points)) {
          const { price, least, next } = steps.priceOf(arsenal, phase, pick);
          if (points < least) continue;
          const { losts, refunds } = effects;
          const row = rowOf(next.earlier);
          work.spend(20 + 5 * losts.length);
          if (effects.miss > 0) row[htk] = Math.max(row[htk], points - price);
          for (let i = 0; i < losts.length; i++) {
            const left = points - price + refunds[i];
            if (left > row[htk - losts[i]]) row[htk - losts[i]] = Math.min(left, MOST_POINTS);
          }
          mostEarlier = Math.max(mostEarlier, next.earlier);
        }
      }
    }
    if (best.every((row) => row[0] < 0)) return undefined;
    mostPoints.push(most);
  }
  return { mostPointsAt: (rank, htk) => mostPoints[rank][htk], mostEarlier };
}
