// Energy Blast's damage does not hang on the points, nor its price on the damage. So the shots that the foes take and
// those that the points pay for are worked out apart, which spares the solver every pairing of the two.
import { sum } from "simple-statistics";
import { AGAIN, type Dice } from "../../../dice/dice.ts";
import { type Histogram, Pile } from "../../../dice/histogram.ts";
import { Explorer } from "../../../engine/solver/explorer.ts";
import { addStep } from "../../../engine/solver/flow.ts";
import type { Flow } from "../../../engine/solver/own-flow.ts";
import { oddsOf } from "../../../engine/solver/solve.ts";
import {
  type EnergyBattle,
  type EnergyState,
  energyStartOf,
  energyTurn,
  isSpent,
  MOST_ROUNDS,
  shoot,
} from "../energy-battle.ts";
import { Endings, pointsIn } from "./endings.ts";
import { AMPLE_POINTS } from "./steps.ts";

const mostShots = ({ power, framesPerRound }: EnergyBattle): number =>
  MOST_ROUNDS * Math.min(power.shotsPerRound, framesPerRound);

const shootAgain = (dice: Dice, battle: EnergyBattle, foe: { htk: number; shots: number }): number => {
  foe.htk = shoot(dice, battle, foe.htk);
  return ++foe.shots > mostShots(battle) || foe.htk === 0 ? foe.shots : AGAIN;
};

const shotsToKill = (dice: Dice, battle: EnergyBattle): number =>
  dice.repeat(shootAgain, battle, { htk: battle.htk, shots: 0 });

/** By the number of shots, the chance that the last of them clears the foes. */
function clearingChances(battle: EnergyBattle): number[] {
  const most = mostShots(battle);
  if (battle.foes > most) return [];
  const { values, weights } = oddsOf(shotsToKill, battle, 0, 0);
  let chances = [1];
  for (let foe = 0; foe < battle.foes; foe++) {
    const next: number[] = [];
    chances.forEach((chance, shots) => {
      for (let i = 0; i < values.length && shots + values[i] <= most; i++)
        next[shots + values[i]] = (next[shots + values[i]] ?? 0) + chance * weights[i];
    });
    chances = next;
  }
  return chances;
}

/** One step as it goes for a hero with points to spare and a foe who never falls. */
interface LearntStep {
  next: EnergyState;
  /** What it takes off the points. */
  losses: Histogram;
  counts: number[];
  isShot: boolean;
}

function learnStep(explorer: Explorer, battle: EnergyBattle, state: EnergyState): LearntStep {
  const start = { ...state, points: AMPLE_POINTS, htk: AMPLE_POINTS };
  const losses = new Pile();
  let next = start;
  explorer.explore(
    (dice) => energyTurn(dice, battle, (next = { ...start })),
    (_, chance) => losses.add(AMPLE_POINTS - next.points, chance),
  );
  return { next, losses: losses.drain(), counts: [...explorer.counts], isShot: next.fired > Math.max(0, state.fired) };
}

export function energyFlow(battle: EnergyBattle): Flow {
  let clearing: number[] | undefined;
  const steps: LearntStep[] = [];
  return (starts, question, solution) => {
    const explorer = new Explorer(question);
    const endings = new Endings();
    const cleared = (clearing ??= clearingChances(battle));
    const pile = pointsIn(starts);
    let state = energyStartOf(battle, 0);
    let [standing, shots] = [1, 0];
    for (let place = 0; ; place++) {
      const { values, weights } = pile.drain();
      const going: Histogram = { values: [], weights: [] };
      for (let i = 0; i < values.length; i++) {
        if (weights[i] * standing < question.leastChance) solution.dropped += weights[i] * standing;
        else if (isSpent(battle, state, values[i])) endings.in(state.round, true).add(values[i], weights[i] * standing);
        else {
          going.values.push(values[i]);
          going.weights.push(weights[i]);
        }
      }
      if (going.values.length === 0) break;
      const { next, losses, counts, isShot } = (steps[place] ??= learnStep(explorer, battle, state));
      addStep(solution, counts, standing * sum(going.weights));
      const clears = isShot ? (cleared[++shots] ?? 0) : 0;
      if (clears > 0) endings.in(state.round, false).addAll(going, 0, clears);
      standing = Math.max(0, standing - clears);
      for (let loss = 0; loss < losses.values.length; loss++) {
        for (let i = 0; i < going.values.length; i++)
          pile.add(Math.max(0, going.values[i] - losses.values[loss]), going.weights[i] * losses.weights[loss]);
      }
      state = next;
    }
    // Clearings too unlikely to follow were left among the foes who stand.
    solution.dropped += question.leastChance;
    endings.addTo(solution, explorer);
  };
}
