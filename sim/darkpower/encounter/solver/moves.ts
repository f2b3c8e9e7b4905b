import { AGAIN, type Dice } from "../../../dice/dice.ts";
import type { SolverQuestion } from "../../../engine/solver/chain.ts";
import { Explorer } from "../../../engine/solver/explorer.ts";
import { TooBigToSolve } from "../../../errors.ts";
import { grouped } from "../../../values/numbers.ts";
import type { SceneInPlay, Evening } from "../battle.ts";
import { playStep } from "../rounds.ts";
import { gatherHeroes, relist } from "../scenes.ts";
import { Positions, withRoom } from "./positions.ts";

const MOVES_PER_POSITION = 10;
/** A position among many beings counts for several. */
const USUAL_WIDTH = 32;

/** From this round on, a scene's rounds differ only in how near they are to the last. */
function settledRound({ rounds, cast, heroes }: SceneInPlay): number {
  const changes = [...cast.foes.map(({ arrives }) => arrives), ...heroes.map(({ tactic }) => tactic?.callFrom ?? 1)];
  return Math.max(1, ...changes.filter((round) => round <= rounds));
}

/**
 * Where a step of the rule leads from each position, learnt by playing it when the position is first reached. One
 * position serves all the rounds that play alike. The moves of position p are those from `first[p]` up to `end[p]`.
 */
export class Moves {
  readonly positions: Positions;
  readonly start: number;
  /** What a move may add to the counters. The first adds nothing. */
  readonly gains: Float64Array[];
  first = new Int32Array(0);
  /** 0 until the position is learnt. */
  end = new Int32Array(0);
  /** The chance that a step from each position is dropped. */
  dropped = new Float64Array(0);
  /** For each move: the next position or, if negative, ~outcome; its chance; and its place in `gains`. */
  targets = new Int32Array(0);
  chances = new Float64Array(0);
  gained = new Int32Array(0);

  private count = 1;
  private learning = 0;
  private readonly evening: Evening;
  private readonly explorer: Explorer;
  private readonly settled: number[];
  private readonly mostPositions: number;

  constructor(evening: Evening, question: SolverQuestion) {
    this.evening = evening;
    this.explorer = new Explorer(question);
    this.gains = [this.explorer.counts.slice()];
    this.settled = evening.battles.map(settledRound);
    this.positions = new Positions(evening.field);
    this.mostPositions = Math.floor(question.mostStates * Math.min(1, USUAL_WIDTH / this.positions.width));
    gatherHeroes(evening);
    this.start = this.numberOf(0);
  }

  /** The same position once its scene's last round is over. */
  afterLastRound(position: number): number {
    const { field, battles } = this.evening;
    this.positions.restore(position, field);
    return this.numberOf(battles[field.scene].rounds);
  }

  learn(position: number): void {
    this.learning = position;
    this.first[position] = this.count;
    const dropped = this.explorer.explore(this.play, this.arrive);
    this.dropped[position] = dropped;
    this.end[position] = this.count;
    const { mostPositions } = this;
    if (this.positions.size > mostPositions)
      throw new TooBigToSolve(`it has more than ${grouped(mostPositions)} states`);
    if (this.count > mostPositions * MOVES_PER_POSITION)
      throw new TooBigToSolve(`it has more than ${grouped(mostPositions * MOVES_PER_POSITION)} moves between states`);
  }

  private numberOf(round: number): number {
    const position = this.positions.numberOf(this.evening.field, round);
    if (position < this.end.length) return position;
    this.first = withRoom(this.first, position + 1, Int32Array);
    this.end = withRoom(this.end, position + 1, Int32Array);
    this.dropped = withRoom(this.dropped, position + 1, Float64Array);
    return position;
  }

  private readonly play = (dice: Dice): number => {
    const { evening } = this;
    const { field } = evening;
    this.positions.restore(this.learning, field);
    relist(evening.battles[field.scene].cast, field);
    return playStep(dice, evening, field);
  };

  private readonly arrive = (outcome: number, chance: number): void => {
    const { scene, round } = this.evening.field;
    const target = outcome === AGAIN ? this.numberOf(Math.min(round, this.settled[scene])) : ~outcome;
    const gained = this.placeOfGain();
    const move = this.count;
    if (move > this.first[this.learning] && this.targets[move - 1] === target && this.gained[move - 1] === gained) {
      this.chances[move - 1] += chance;
      return;
    }
    if (++this.count > this.targets.length) {
      this.targets = withRoom(this.targets, this.count, Int32Array);
      this.chances = withRoom(this.chances, this.count, Float64Array);
      this.gained = withRoom(this.gained, this.count, Int32Array);
    }
    this.targets[move] = target;
    this.chances[move] = chance;
    this.gained[move] = gained;
  };

  private placeOfGain(): number {
    const { gains } = this;
    const { counts } = this.explorer;
    for (let place = 0; place < gains.length; place++) {
      let alike = 0;
      while (alike < counts.length && gains[place][alike] === counts[alike]) alike++;
      if (alike === counts.length) return place;
    }
    return gains.push(counts.slice()) - 1;
  }
}
