// Pours the chance of the starts through a fight under best play, for the metrics other than the aim.
import { Pile } from "../../../dice/histogram.ts";
import type { WorkCount } from "../../../engine/best/work.ts";
import { addStep, type Solution } from "../../../engine/solver/flow.ts";
import type { AreaPlay } from "./area-play.ts";
import { END_ROUND } from "./band.ts";
import { Endings } from "./endings.ts";
import type { Effects, Phase, RoundEnd } from "./steps.ts";

/** The chance that waits in one phase of one round, by points. */
interface Pending {
  phase: Phase;
  round: number;
  pile: Pile;
}

/** The places of one state of the foes. */
type AllPending = Pending[];

/** A place while its state of the foes is being played. */
interface Open {
  phase: Phase;
  round: number;
  chances: Float64Array;
  /** By pick. */
  shots: (Shot | undefined)[];
  afterRound: Open | undefined;
}

/** Where a pick leads from an open place, and the chance that has taken it. */
interface Shot {
  price: number;
  effects: Effects;
  piles: Pile[];
  afterMiss: Open | undefined;
  next: Phase;
  chance: number;
}

export class FightFlow {
  private readonly play: AreaPlay;
  private readonly leastChance: number;
  private readonly solution: Solution<Pile>;
  private readonly endings = new Endings();
  private readonly work: WorkCount;
  /** Rows of zeros, since one for each place of each state would be slow to make. */
  private readonly spare: Float64Array[] = [];
  private open: Open[] = [];
  private byHtk: (AllPending | undefined)[] = [];
  private rank = 0;
  private htk = 0;
  private top = 0;

  constructor(play: AreaPlay, work: WorkCount, leastChance: number, solution: Solution<Pile>) {
    this.play = play;
    this.work = work;
    this.leastChance = leastChance;
    this.solution = solution;
  }

  pour(starts: Pile): void {
    const { steps } = this.play;
    let entering: AllPending = [{ phase: steps.first, round: 1, pile: starts }];
    for (this.rank = 0; this.rank < steps.ranks && entering.length > 0; this.rank++) {
      this.byHtk = [[]];
      this.byHtk[steps.battle.htk] = entering;
      for (this.htk = steps.battle.htk; this.htk > 0; this.htk--) {
        const places = this.byHtk[this.htk];
        this.byHtk[this.htk] = undefined;
        if (places) this.playState(places);
      }
      entering = this.byHtk[0] ?? [];
    }
    for (const { round, pile } of entering) this.endings.in(round, false).addAll(pile.drain());
    this.endings.addTo(this.solution, steps.explorer);
  }

  private opened(phase: Phase, round: number): Open {
    const known = this.open.find((other) => other.phase === phase && other.round === round);
    if (known) return known;
    const spare = this.spare.pop();
    const chances = spare && spare.length > this.top ? spare : new Float64Array(2 * this.top + 1);
    const open = {
      phase,
      round,
      chances,
      shots: [],
      afterRound: undefined,
    };
    this.open.push(open);
    return open;
  }

  private pileAt(htk: number, phase: Phase, round: number): Pile {
    const places = (this.byHtk[htk] ??= []);
    const known = places.find((place) => place.phase === phase && place.round === round);
    return (known ?? places[places.push({ phase, round, pile: new Pile() }) - 1]).pile;
  }

  private shotOf({ phase, round }: Open, pick: number): Shot {
    const { steps } = this.play;
    const arsenal = steps.arsenalOf(this.rank);
    const { price, next } = steps.priceOf(arsenal, phase, pick);
    const effects = steps.effects(arsenal, this.htk, phase.earlier, pick);
    const piles = effects.losts.map((lost) => this.pileAt(this.htk - lost, next, round));
    return { price, effects, piles, afterMiss: undefined, next, chance: 0 };
  }

  /** Misses and the drain lead to fewer points in the same state, so it is played from its most points down. */
  private playState(places: AllPending): void {
    const waiting = places.map(({ pile }) => pile.drain());
    this.top = Math.max(-1, ...waiting.map(({ values }) => values.at(-1) ?? -1));
    if (this.top < 0) return;
    let bottom = this.top;
    this.open = [];
    places.forEach(({ phase, round }, place) => {
      const { values, weights } = waiting[place];
      const { chances } = this.opened(phase, round);
      for (let i = 0; i < values.length; i++) chances[values[i]] = weights[i];
      bottom = Math.min(bottom, values[0] ?? bottom);
    });
    for (let points = this.top; points >= bottom; points--) bottom = Math.min(bottom, this.playPoints(points));
    this.work.spend(20 * this.open.length * (this.top - bottom + 100));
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
      else if (points < arsenal.cheapest) this.endings.in(from.round, true).add(points, chance);
      else {
        const pick = play.pickAt(this.rank, from.round, this.htk, from.phase, points);
        const shot = pick === END_ROUND ? undefined : (from.shots[pick] ??= this.shotOf(from, pick));
        if (shot !== undefined && shot.price <= points)
          bottom = Math.min(bottom, this.fire(from, shot, points, chance));
        else {
          bottom = Math.min(bottom, this.endRound(from, play.steps.roundEnd(from.round), points, chance));
          again ||= (from.afterRound?.chances[points] ?? 0) > 0;
        }
      }
    }
    return bottom;
  }

  private fire({ round }: Open, shot: Shot, points: number, chance: number): number {
    const { piles } = shot;
    const { miss, refunds, chances } = shot.effects;
    const left = points - shot.price;
    shot.chance += chance;
    for (let i = 0; i < piles.length; i++) piles[i].add(left + refunds[i], chance * chances[i]);
    if (miss === 0) return points;
    (shot.afterMiss ??= this.opened(shot.next, round)).chances[left] += chance * miss;
    return left;
  }

  private endRound(from: Open, { next, drains, chances, dropped }: RoundEnd, points: number, chance: number): number {
    const to = (from.afterRound ??= this.opened(this.play.steps.first, next));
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
