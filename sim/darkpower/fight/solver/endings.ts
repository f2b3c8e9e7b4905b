import { Pile } from "../../../dice/histogram.ts";
import type { Explorer } from "../../../engine/solver/explorer.ts";
import { addStep, type Solution } from "../../../engine/solver/flow.ts";
import type { FlowStart } from "../../../engine/solver/own-flow.ts";
import { endFight } from "../battle.ts";

/** The points with which fights start. */
export function pointsIn(starts: readonly FlowStart[]): Pile {
  const points = new Pile();
  for (const { state, chance } of starts) points.add(Number(state.points), chance);
  return points;
}

/** The points left where fights end, until the rule's own last step is played on them. */
export class Endings {
  private readonly piles: Pile[][] = [[], []];

  in(round: number, foesStand: boolean): Pile {
    return (this.piles[Number(foesStand)][round] ??= new Pile());
  }

  addTo(solution: Solution<Pile>, dice: Explorer): void {
    this.piles.forEach((byRound, standing) =>
      byRound.forEach((pile, round) => {
        const { values, weights } = pile.drain();
        for (let i = 0; i < values.length; i++) {
          dice.counts.fill(0);
          solution.ends.add(endFight(dice, { points: values[i], standing, round }), weights[i]);
          addStep(solution, dice.counts, weights[i]);
        }
      }),
    );
  }
}
