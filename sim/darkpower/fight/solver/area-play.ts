// Best play over one area, once it is solved: what to pick in each state.
import type { Value } from "../../../values/kinds.ts";
import { isQuick, tierOf } from "../arsenal.ts";
import type { FightState } from "../battle.ts";
import { type WorthBand, END_ROUND, HOPELESS } from "./band.ts";
import type { Rows } from "./moves.ts";
import type { Phase, Steps } from "./steps.ts";

/** Where one rank's picks lie. */
export interface RankPicks {
  rowOf: Rows["rowOf"];
  rows: number;
  /** Rounds after these are like the last. */
  rounds: number;
  /** A band's `low`, `high` and `picksAt`, by HTK left and round. */
  bands: Int32Array;
}

/** Plain data, which can be sent to another thread. */
export interface AreaPicks {
  ranks: RankPicks[];
  picks: Uint8Array;
}

/** Where nothing is known to win. */
export const NO_PICKS: AreaPicks = { ranks: [], picks: new Uint8Array(0) };

const FIELDS = 3;

/** From a rank's bands, by round and by HTK left. */
export function rankPicksOf(byRound: WorthBand[][], { phases, rowOf }: Rows): RankPicks {
  const rounds = byRound.length;
  const bands = new Int32Array(FIELDS * rounds * byRound[0].length);
  byRound.forEach((byHtk, round) =>
    byHtk.forEach(({ low, high, picksAt }, htk) => {
      const at = FIELDS * (htk * rounds + round);
      bands[at] = low;
      bands[at + 1] = high;
      bands[at + 2] = picksAt;
    }),
  );
  return { rowOf, rows: phases.length, rounds, bands };
}

export class AreaPlay {
  readonly steps: Steps;
  private readonly solved: AreaPicks;
  private readonly inRoundOne: boolean;

  constructor(steps: Steps, inRoundOne: boolean, solved: AreaPicks) {
    this.steps = steps;
    this.solved = solved;
    this.inRoundOne = inRoundOne;
  }

  /** Where nothing can win, every choice takes its first option. */
  pickAt(rank: number, round: number, htk: number, phase: Phase, points: number): number {
    const { steps } = this;
    const pick = this.inRoundOne && round > 1 ? HOPELESS : this.bestPick(rank, round, htk, phase, points);
    if (pick !== HOPELESS) return pick;
    const mayEndRound = phase.frames === 0 && steps.battle.buyFrames === undefined;
    return mayEndRound ? END_ROUND : steps.arsenalOf(rank).firstOnMenu(points);
  }

  /** The value to give one of the rule's choices. */
  choose(label: string, fight: FightState): Value {
    const { steps } = this;
    const pick = this.pickAt(steps.rankOf(fight.standing), fight.round, fight.htk, steps.phaseOf(fight), fight.points);
    if (label === "tier") return tierOf(pick);
    if (label === "quick") return isQuick(pick);
    return label === "endRound" ? pick === END_ROUND : pick !== END_ROUND;
  }

  private bestPick(rank: number, round: number, htk: number, phase: Phase, points: number): number {
    const { ranks, picks } = this.solved;
    if (rank >= ranks.length) return HOPELESS;
    const { rowOf, rows, rounds, bands } = ranks[rank];
    const row = rowOf[phase.number];
    const at = FIELDS * (htk * rounds + Math.min(round, rounds) - 1);
    const solvedFor = Math.min(points, bands[at + 1] - 1);
    return row === undefined || solvedFor < bands[at] ? HOPELESS : picks[bands[at + 2] + solvedFor * rows + row];
  }
}
