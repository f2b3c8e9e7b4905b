// Solves an evening by pouring its chance through the positions, one round after another.
import { addTo, type Pile } from "../../../dice/histogram.ts";
import type { SolverQuestion } from "../../../engine/solver/chain.ts";
import { addStep, type Solution } from "../../../engine/solver/flow.ts";
import { FLOW, FlowWork } from "../../../engine/solver/own-flow.ts";
import { entryOf } from "../../../memo.ts";
import type { Evening } from "../battle.ts";
import { BETWEEN_ROUNDS } from "../state.ts";
import { Moves } from "./moves.ts";
import { withRoom } from "./positions.ts";

/** Chance that has yet to be poured on, by the total of the counter followed. Where none is, that is 0. */
type WaitingChance = Map<number, { positions: number[]; chances: number[] }>;

function wait(waiting: WaitingChance, total: number, position: number, chance: number): void {
  const { positions, chances } = entryOf(waiting, total, () => ({ positions: [], chances: [] }));
  positions.push(position);
  chances.push(chance);
}

class Pouring {
  /** The chance with which each position was played, over all the rounds. */
  passed = new Float64Array(0);
  dropped = 0;
  private held = new Float64Array(0);
  private thisRound: WaitingChance = new Map();
  private nextRound: WaitingChance = new Map();
  private nextScene: WaitingChance = new Map();

  private readonly moves: Moves;
  private readonly work: FlowWork;
  private readonly question: SolverQuestion;
  /** Gets each total of the counter followed, with its chance. */
  private readonly totals: Pile;

  constructor(moves: Moves, question: SolverQuestion, totals: Pile) {
    this.moves = moves;
    this.question = question;
    this.work = new FlowWork(question.mostWork);
    this.totals = totals;
  }

  through({ battles }: Evening): this {
    wait(this.nextScene, 0, this.moves.start, 1);
    for (const [scene, { rounds }] of battles.entries()) {
      [this.nextRound, this.nextScene] = [this.nextScene, new Map()];
      // The first scene takes a step to reach the wait for its first round.
      for (let begun = scene === 0 ? -1 : 0; this.nextRound.size > 0; begun++) {
        [this.thisRound, this.nextRound] = [this.nextRound, new Map()];
        // A Map also visits what is added while it is being walked, so it is its own queue.
        for (const [total, { positions, chances }] of this.thisRound) {
          this.thisRound.delete(total);
          const from = begun === rounds ? positions.map((position) => this.moves.afterLastRound(position)) : positions;
          this.pour(scene, total, from, chances);
        }
      }
    }
    return this;
  }

  /** Plays on from these positions until the round is over, or the total has changed. */
  private pour(scene: number, total: number, from: number[], chances: number[]): void {
    const { positions } = this.moves;
    this.makeRoom();
    let wave: number[] = [];
    for (let i = 0; i < from.length; i++) {
      if (this.held[from[i]] === 0) wave.push(from[i]);
      this.held[from[i]] += chances[i];
    }
    // Those that wait between rounds leave first, since more chance may come to them for the next round.
    const starting = wave.map((position) => this.release(position));
    const resting: number[] = [];
    let next: number[] = [];
    wave.forEach((position, i) => this.step(position, starting[i], total, next));
    while (next.length > 0) {
      [wave, next] = [next, []];
      for (const position of wave) {
        if (positions.stageOf(position) === BETWEEN_ROUNDS) resting.push(position);
        else this.step(position, this.release(position), total, next);
      }
    }
    for (const position of resting) this.rest(scene, total, position, this.release(position));
  }

  private rest(scene: number, total: number, position: number, chance: number): void {
    wait(this.moves.positions.sceneOf(position) === scene ? this.nextRound : this.nextScene, total, position, chance);
  }

  private release(position: number): number {
    const chance = this.held[position];
    this.held[position] = 0;
    return chance;
  }

  private makeRoom(): void {
    const { size } = this.moves.positions;
    if (size <= this.held.length) return;
    this.held = withRoom(this.held, size, Float64Array);
    this.passed = withRoom(this.passed, size, Float64Array);
  }

  private step(position: number, chance: number, total: number, next: number[]): void {
    const { moves } = this;
    const { follow, leastChance } = this.question;
    if (chance < leastChance) return void (this.dropped += chance);
    if (moves.end[position] === 0) {
      moves.learn(position);
      this.makeRoom();
    }
    const { targets, chances, gained, gains, positions } = moves;
    const { held } = this;
    const [first, end] = [moves.first[position], moves.end[position]];
    this.passed[position] += chance;
    this.dropped += chance * moves.dropped[position];
    for (let move = first; move < end; move++) {
      const target = targets[move];
      const added = follow === undefined ? 0 : gains[gained[move]][follow];
      if (target < 0) {
        if (follow !== undefined) this.totals.add(total + added, chance * chances[move]);
      } else if (added === 0) {
        if (held[target] === 0) next.push(target);
        held[target] += chance * chances[move];
      } else {
        this.work.spend(10);
        if (positions.stageOf(target) !== BETWEEN_ROUNDS)
          wait(this.thisRound, total + added, target, chance * chances[move]);
        else this.rest(positions.sceneOf(position), total + added, target, chance * chances[move]);
      }
    }
    this.work.spend(end - first + 1);
  }
}

/** What pouring an evening's chance gave. It serves every question with the same least chance. */
interface Poured {
  evening: Evening;
  leastChance: number;
  moves: Moves;
  dropped: number;
  /** The chance of each move that ends the evening, by its outcome and then its gain. */
  endings: Map<number, Map<number, number>>;
  /** How often, on average, each gain is made by a move that does not. */
  midway: Float64Array;
}

function pourOnce(evening: Evening, question: SolverQuestion, { ends }: Solution<Pile>): Poured {
  const moves = new Moves(evening, question);
  const { passed, dropped } = new Pouring(moves, { ...question, follow: undefined }, ends).through(evening);
  const { first, end, targets, chances, gained, gains } = moves;
  const [endings, midway] = [new Map<number, Map<number, number>>(), new Float64Array(gains.length)];
  for (let position = 0; position < moves.positions.size; position++) {
    for (let move = first[position]; move < end[position]; move++) {
      const chance = passed[position] * chances[move];
      if (targets[move] >= 0) midway[gained[move]] += chance;
      else
        addTo(
          entryOf(endings, ~targets[move], () => new Map()),
          gained[move],
          chance,
        );
    }
  }
  return { evening, leastChance: question.leastChance, moves, dropped, endings, midway };
}

// Each counter's distribution is asked for straight after the means.
let last: WeakRef<Poured> | undefined;

function solveEvening(evening: Evening, question: SolverQuestion, solution: Solution<Pile>): void {
  const { follow, leastChance } = question;
  const known = last?.deref();
  const poured =
    known?.evening === evening && known.leastChance === leastChance ? known : pourOnce(evening, question, solution);
  last = new WeakRef(poured);
  const { moves, endings, midway } = poured;
  const { gains } = moves;
  if (follow !== undefined && gains.some((gain, place) => midway[place] > 0 && gain[follow] !== 0)) {
    solution.dropped += new Pouring(moves, question, solution.ends).through(evening).dropped;
    return;
  }
  solution.dropped += poured.dropped;
  midway.forEach((times, place) => addStep(solution, gains[place], times));
  for (const [outcome, byGain] of endings) {
    for (const [place, chance] of byGain) {
      solution.ends.add(follow === undefined ? outcome : gains[place][follow], chance);
      addStep(solution, gains[place], chance);
    }
  }
}

/** The evening, with the flow that solves it. It has but one start, since all its rolls are made in its steps. */
export const withFlow = (evening: Evening): Evening =>
  Object.assign(evening, {
    [FLOW]: (_: unknown, question: SolverQuestion, solution: Solution<Pile>) =>
      solveEvening(evening, question, solution),
    followsCounters: true,
  });
