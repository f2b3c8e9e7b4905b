import { Pile } from "../../../dice/histogram.ts";
import type { Explorer } from "../../../engine/solver/explorer.ts";
import { addStep, type Solution } from "../../../engine/solver/flow.ts";
import type { FlowStart } from "../../../engine/solver/own-flow.ts";
import { entryOf } from "../../../memo.ts";
import { endFight } from "../battle.ts";

/** More than any fight counts. */
export const ROUNDS = 256;

/** The points with which fights start. */
export function pointsIn(starts: readonly FlowStart[]): Pile {
  const points = new Pile();
  for (const { state, chance } of starts) points.add(Number(state.points), chance);
  return points;
}

/** The points left where fights end, until the rule's own last step is played on them. */
export class Endings {
  private readonly piles = new Map<number, { round: number; standing: number; counted: number; pile: Pile }>();

  /** `counted` is what the counter followed holds. */
  in(round: number, foesStand: boolean, counted = 0): Pile {
    const standing = Number(foesStand);
    const key = (counted * ROUNDS + round) * 2 + standing;
    return (this.piles.get(key) ?? entryOf(this.piles, key, () => ({ round, standing, counted, pile: new Pile() })))
      .pile;
  }

  addTo(solution: Solution<Pile>, dice: Explorer, follow?: number): void {
    for (const { round, standing, counted, pile } of this.piles.values()) {
      const { values, weights } = pile.drain();
      for (let i = 0; i < values.length; i++) {
        dice.counts.fill(0);
        const outcome = endFight(dice, { points: values[i], standing, round });
        solution.ends.add(follow === undefined ? outcome : counted + dice.counts[follow], weights[i]);
        addStep(solution, dice.counts, weights[i]);
      }
    }
  }
}
