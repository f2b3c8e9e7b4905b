// Pours the chance of the starts through a fight whose picks are settled.
import { Pile } from "../../../dice/histogram.ts";
import type { Counters } from "../../../engine/counters.ts";
import { addStep, type Solution } from "../../../engine/solver/flow.ts";
import { type Flow, FlowWork } from "../../../engine/solver/own-flow.ts";
import { entryOf, memo } from "../../../memo.ts";
import type { Battle } from "../battle.ts";
import { type AreaPicks, AreaPlay } from "./area-play.ts";
import { END_ROUND } from "./band.ts";
import { Endings, pointsIn, ROUNDS } from "./endings.ts";
import { FightWork } from "./fight-work.ts";
import { type Effects, type Phase, type RoundEnd, Steps } from "./steps.ts";

/** One phase of one round, with so much on the counter followed. */
interface Moment {
  phase: Phase;
  round: number;
  counted: number;
}

const keyOf = ({ phase, round, counted }: Moment): number => (phase.number * ROUNDS + round) * 2 ** 20 + counted;

/** The chance that waits in one state of the foes, by moment and then by points. */
type Pending = Map<number, { moment: Moment; pile: Pile }>;

/** A moment while its state of the foes is being played. */
interface OpenMoment extends Moment {
  chances: Float64Array;
  /** By pick. */
  shots: (Shot | undefined)[];
  afterRound: OpenMoment | undefined;
}

/** Where a pick leads from an open place, and the chance that has taken it. */
interface Shot {
  price: number;
  effects: Effects;
  piles: Pile[];
  afterMiss: OpenMoment | undefined;
  missed: Moment;
  chance: number;
}

class FightFlow {
  private readonly play: AreaPlay;
  private readonly leastChance: number;
  private readonly solution: Solution<Pile>;
  private readonly endings = new Endings();
  private readonly work: FlowWork;
  /** Rows of zeros, since one for each place of each state would be slow to make. */
  private readonly spare: Float64Array[] = [];
  private open: OpenMoment[] = [];
  private readonly openByKey = new Map<number, OpenMoment>();
  private byHtk = new Map<number, Pending>();
  private rank = 0;
  private htk = 0;
  private top = 0;

  constructor(play: AreaPlay, work: FlowWork, leastChance: number, solution: Solution<Pile>) {
    this.play = play;
    this.work = work;
    this.leastChance = leastChance;
    this.solution = solution;
  }

  pour(starts: Pile): void {
    const { steps } = this.play;
    let entering: Pending = new Map([[0, { moment: { phase: steps.first, round: 1, counted: 0 }, pile: starts }]]);
    for (this.rank = 0; this.rank < steps.ranks && entering.size > 0; this.rank++) {
      this.byHtk = new Map([[steps.battle.htk, entering]]);
      for (this.htk = steps.battle.htk; this.htk > 0 && this.byHtk.size > 0; this.htk--) {
        const pending = this.byHtk.get(this.htk);
        this.byHtk.delete(this.htk);
        if (pending) this.playState([...pending.values()]);
      }
      entering = this.byHtk.get(0) ?? new Map();
    }
    for (const { moment, pile } of entering.values())
      this.endings.in(moment.round, false, moment.counted).addAll(pile.drain());
    this.endings.addTo(this.solution, steps.explorer, steps.follow);
  }

  private opened(moment: Moment): OpenMoment {
    return entryOf(this.openByKey, keyOf(moment), () => {
      const spare = this.spare.pop();
      if (!spare || spare.length <= this.top) this.work.spend(40 * this.top);
      const chances = spare && spare.length > this.top ? spare : new Float64Array(2 * this.top + 1);
      const { phase, round, counted } = moment;
      const open = { phase, round, counted, chances, shots: [], afterRound: undefined };
      this.open.push(open);
      return open;
    });
  }

  private pileAt(htk: number, moment: Moment): Pile {
    const pending = entryOf(this.byHtk, htk, (): Pending => new Map());
    return entryOf(pending, keyOf(moment), () => ({ moment, pile: new Pile() })).pile;
  }

  private shotOf({ phase, round, counted }: OpenMoment, pick: number): Shot {
    const { steps } = this.play;
    const arsenal = steps.arsenalOf(this.rank);
    const { price, next } = steps.priceOf(arsenal, phase, pick);
    const effects = steps.effects(arsenal, this.htk, phase.earlier, pick);
    const after = (lost: number, refund: number): Moment => ({
      phase: next,
      round,
      counted: counted + (effects.added?.get(`${lost} ${refund}`) ?? 0),
    });
    const piles = effects.losts.map((lost, i) => this.pileAt(this.htk - lost, after(lost, effects.refunds[i])));
    this.work.spend(50 * piles.length);
    return { price, effects, piles, missed: after(0, 0), afterMiss: undefined, chance: 0 };
  }

  /** Misses and the drain lead to fewer points in the same state, so it is played from its most points down. */
  private playState(places: { moment: Moment; pile: Pile }[]): void {
    const waiting = places.map(({ pile }) => pile.drain());
    this.top = Math.max(-1, ...waiting.map(({ values }) => values.at(-1) ?? -1));
    if (this.top < 0) return;
    let bottom = this.top;
    this.open = [];
    this.openByKey.clear();
    places.forEach(({ moment }, place) => {
      const { values, weights } = waiting[place];
      const { chances } = this.opened(moment);
      for (let i = 0; i < values.length; i++) chances[values[i]] = weights[i];
      bottom = Math.min(bottom, values[0] ?? bottom);
    });
    for (let points = this.top; points >= bottom; points--) bottom = Math.min(bottom, this.playPoints(points));
    this.work.spend(3 * this.open.length * (this.top - bottom + 100));
    for (const { chances, shots } of this.open) {
      this.spare.push(chances);
      for (const shot of shots) if (shot && shot.chance > 0) this.count(shot);
    }
  }

  /** Returns the fewest points that any chance moved to. */
  private playPoints(points: number): number {
    const { open, play } = this;
    const arsenal = play.steps.arsenalOf(this.rank);
    let bottom = points;
    // A round that ends without a drain starts the next with the same points, perhaps in a place already passed.
    for (let place = 0, again = false; place < open.length || again; place++) {
      if (place === open.length) [place, again] = [0, false];
      const from = open[place];
      const chance = from.chances[points];
      if (chance === 0) continue;
      from.chances[points] = 0;
      if (chance < this.leastChance) this.solution.dropped += chance;
      else if (points < arsenal.cheapest) this.endings.in(from.round, true, from.counted).add(points, chance);
      else {
        const pick = play.pickAt(this.rank, from.round, this.htk, from.phase, points);
        const shot = pick === END_ROUND ? undefined : (from.shots[pick] ??= this.shotOf(from, pick));
        if (shot !== undefined && shot.price <= points) bottom = Math.min(bottom, this.fire(shot, points, chance));
        else {
          bottom = Math.min(bottom, this.endRound(from, play.steps.roundEnd(from.round), points, chance));
          again ||= (from.afterRound?.chances[points] ?? 0) > 0;
        }
      }
    }
    return bottom;
  }

  private fire(shot: Shot, points: number, chance: number): number {
    const { piles } = shot;
    const { miss, refunds, chances } = shot.effects;
    const left = points - shot.price;
    shot.chance += chance;
    this.work.spend(4 * piles.length + 12);
    for (let i = 0; i < piles.length; i++) piles[i].add(left + refunds[i], chance * chances[i]);
    if (miss === 0) return points;
    (shot.afterMiss ??= this.opened(shot.missed)).chances[left] += chance * miss;
    return left;
  }

  private endRound(
    from: OpenMoment,
    { next, drains, chances, dropped }: RoundEnd,
    points: number,
    chance: number,
  ): number {
    const to = (from.afterRound ??= this.opened({ phase: this.play.steps.first, round: next, counted: from.counted }));
    let bottom = points;
    for (let i = 0; i < drains.length; i++) {
      const left = Math.max(0, points - drains[i]);
      to.chances[left] += chance * chances[i];
      if (left < bottom) bottom = left;
    }
    this.solution.dropped += chance * dropped;
    return bottom;
  }

  private count({ effects, chance }: Shot): void {
    this.solution.dropped += chance * effects.dropped;
    addStep(this.solution, effects.totals, chance);
    addStep(this.solution, effects.largestGains, 0);
  }
}

/** Those that are learnt in playing a fight, which must not fail for what other cells have played. */
export const stepsOf = memo(
  (battle: Battle, counters: Counters | undefined, follow?: number) =>
    new Steps(battle, counters, new FightWork({ mostStates: Infinity, mostWork: Infinity }), follow),
  8,
);

/** Without picks, each blast is the first that the points pay for, which for a fixed tactic is the only one. */
export const fightFlow =
  (battle: Battle, picks: AreaPicks, inRoundOne: boolean, mostWork?: number): Flow =>
  (starts, question, solution) => {
    const play = new AreaPlay(stepsOf(battle, question.counters, question.follow), inRoundOne, picks);
    const work = new FlowWork(mostWork ?? question.mostWork);
    new FightFlow(play, work, question.leastChance, solution).pour(pointsIn(starts));
  };
