// What each number of points is worth to a hero who picks the area on seeing them. No hero but the points comes into
// it, so one answer serves every Ego, growth, stock of hero points and risk.
import type { Roll } from "../../../dice/roll.ts";
import type { Counters } from "../../../engine/counters.ts";
import { TooBigToSolve } from "../../../errors.ts";
import { memo } from "../../../memo.ts";
import type { Battle } from "../battle.ts";
import { type AreaPicks, NO_PICKS } from "./area-play.ts";
import { TIE } from "./band.ts";
import { type Bounding, chernoffBound } from "./chernoff.ts";
import { FightWork } from "./fight-work.ts";
import { optionsFor } from "./options.ts";
import { limitsFrom } from "./point-limits.ts";
import { solveRanks } from "./ranks.ts";
import { Steps } from "./steps.ts";

/** In multiplications, and in numbers held at once. */
export const LIMITS = { mostWork: 10_000_000_000, mostStates: 30_000_000 };

/** Points that are so seldom won, or so seldom put to better use, are not solved for. */
const NEGLIGIBLE = 1e-12;

/** Plain data, which can be sent to another thread. */
export interface SolvedAreas {
  /** By round and points. A later round is the first of a hero whose points drain that much sooner. */
  worths: Float64Array[];
  /** By points, the place of the best area. */
  areas: Uint8Array;
  picks: AreaPicks[];
  /** The work that it took. */
  moves: number;
}

/** The most points that a call can bring: a roll, times a multiplier. */
export interface Winnings {
  dice: Roll;
  multiplier: number;
}

/** By points, the chance of winning at least so many. */
function tailOf({ dice, multiplier }: Winnings, work: FightWork): Float64Array {
  const { values, weights } = dice.table;
  const most = values[values.length - 1] * multiplier;
  work.addStates(3 * most);
  const tail = new Float64Array(most + 1);
  values.forEach((value, i) => (tail[value * multiplier] += weights[i]));
  for (let points = most - 1; points >= 0; points--) tail[points] += tail[points + 1];
  return tail;
}

/** The most points with which an area might add to the aim, beside the areas that are solved already. */
function mostUseful(bounding: Omit<Bounding, "mostEarlier">, tail: Float64Array, worths: Float64Array): number {
  const { steps, options, inRoundOne } = bounding;
  let most = worths.length - 1;
  while (most > 0 && tail[most] * (1 - worths[most]) <= NEGLIGIBLE) most--;
  const { arsenal } = steps.battle;
  if (most < arsenal.cheapest) return 0;
  const mostEarlier = arsenal.countsEarlier ? limitsFrom(steps, options, most, inRoundOne)?.mostEarlier : 0;
  const bound = mostEarlier === undefined ? () => 0 : chernoffBound({ ...bounding, mostEarlier });
  if (bound(most) <= NEGLIGIBLE) return 0;
  while (most > 0 && tail[most] * (bound(most) - worths[most]) <= NEGLIGIBLE) most--;
  return most;
}

/** Solves one area for as many points as it might add to the aim with, and takes it wherever it is the best. */
function weighArea(
  steps: Steps,
  inRoundOne: boolean,
  tail: Float64Array,
  { worths, areas }: SolvedAreas,
  area: number,
): AreaPicks {
  const options = optionsFor(steps);
  const most = mostUseful({ steps, options, inRoundOne }, tail, worths[worths.length - 1]);
  const limits = most > 0 ? limitsFrom(steps, options, most, inRoundOne) : undefined;
  const solved = limits && solveRanks(steps, options, limits, inRoundOne);
  worths.forEach((best, round) => {
    for (let points = 0; points <= most; points++) {
      const worth = solved?.worthOf(points, round) ?? 0;
      if (round === 0 && worth >= best[points] - TIE) areas[points] = area;
      best[points] = Math.max(best[points], worth);
    }
  });
  return solved ? { ranks: solved.ranks, picks: solved.picks } : NO_PICKS;
}

function solveAreas(
  battles: readonly Battle[],
  winnings: Winnings,
  inRoundOne: boolean,
  counters: Counters,
  work: FightWork,
): SolvedAreas {
  const tail = tailOf(winnings, work);
  const rounds = inRoundOne ? 1 : battles[0].drainsFrom;
  work.addStates(rounds * tail.length);
  const worths = Array.from({ length: rounds }, () => new Float64Array(tail.length));
  const solved: SolvedAreas = { worths, areas: new Uint8Array(tail.length), picks: [], moves: 0 };
  // The widest has the fewest ranks, so it is the quickest to solve, and it most often spares the others.
  for (let area = battles.length - 1; area >= 0; area--)
    solved.picks[area] = weighArea(new Steps(battles[area], counters, work), inRoundOne, tail, solved, area);
  solved.moves = Math.max(work.moves, work.mostForeseen);
  return solved;
}

class Areas {
  /** It may also come from another thread. */
  solved: SolvedAreas | undefined;
  private readonly task: AreasTask;
  /** It is remembered too, or every hero would wait for the same failure. */
  private failed: { error: TooBigToSolve; mostWork: number } | undefined;

  constructor(task: AreasTask) {
    this.task = task;
  }

  /** Whether it succeeds hangs on `mostWork` alone, and not on what was asked before. */
  within(mostWork: number): SolvedAreas {
    if (this.failed && mostWork <= this.failed.mostWork) throw this.failed.error;
    if (this.solved && this.solved.moves <= mostWork) return this.solved;
    try {
      return (this.solved = solveAreas(...this.task, new FightWork({ mostStates: LIMITS.mostStates, mostWork })));
    } catch (error) {
      if (error instanceof TooBigToSolve) this.failed = { error, mostWork };
      throw error;
    }
  }
}

type AreasTask = [battles: readonly Battle[], winnings: Winnings, inRoundOne: boolean, counters: Counters];

export const areasOf = memo((...task: AreasTask) => new Areas(task), 8);
