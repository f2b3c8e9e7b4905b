// What each step of a fight does, learnt by playing the rule's own steps with points to spare. A step does the same
// whatever the points, so the solver has only to shift them.
import type { Dice } from "../../../dice/dice.ts";
import { LEAST_CHANCE } from "../../../dice/histogram.ts";
import type { Counters } from "../../../engine/counters.ts";
import { Explorer } from "../../../engine/solver/explorer.ts";
import { addStep } from "../../../engine/solver/flow.ts";
import { UnluckyDice } from "../../../engine/solver/replaying-dice.ts";
import { oddsOf } from "../../../engine/solver/solve.ts";
import type { Arsenal } from "../arsenal.ts";
import { arsenalAgainst, type Battle, endRound, type FightState, startOf, tryBlast } from "../battle.ts";
import type { FightWork } from "./fight-work.ts";

/** More than any blast costs, and still a small integer to V8. */
export const AMPLE_POINTS = 2_050_000_000;

/** What learning one blast's effects counts as, in multiplications and in numbers kept. */
const [LEARNING_WORK, EFFECTS_SIZE] = [2000, 60];

/** Where the hero is in a round. */
export interface Phase {
  number: number;
  frames: number;
  earlier: number;
}

/** What it takes to fire a blast in some phase. */
export interface Price {
  /** With any frames that must be bought. Infinity where they may not be. */
  price: number;
  /** The fewest points with which it can be both picked and paid for. */
  least: number;
  next: Phase;
}

/** What a blast does to a rank with so much HTK left. */
export interface Effects {
  /** The chance that it changes nothing. */
  miss: number;
  /** For each other result, the weakest first: the HTK that each victim loses, the refund, and its chance. */
  losts: number[];
  refunds: number[];
  chances: number[];
  /** What each of those adds to the counter followed, by the HTK lost and the refund. A miss is "0 0". */
  added: Map<string, number> | undefined;
  /** What it adds to each counter, on average and at most. */
  totals: number[];
  largestGains: number[];
  dropped: number;
}

export interface RoundEnd {
  next: number;
  drains: number[];
  chances: number[];
  dropped: number;
}

/** Of one arsenal: by phase and pick, and by earlier blasts, pick and HTK left. */
interface Learnt {
  prices: Price[][];
  effects: Effects[][][];
}

export class Steps {
  readonly battle: Battle;
  readonly work: FightWork;
  /** The phase in which a round starts. */
  readonly first: Phase;
  /** How many ranks of foes there are. They are numbered from 0 as they are fought. */
  readonly ranks: number;
  readonly explorer: Explorer;
  /** The place of the counter whose distribution is wanted, if any. */
  readonly follow: number | undefined;
  private readonly zeros: number[];
  private readonly missing = new UnluckyDice();
  private readonly phases: Phase[] = [];
  private readonly known: Learnt = { prices: [], effects: [] };
  private readonly knownOfLast: Learnt = { prices: [], effects: [] };
  private readonly roundEnds: RoundEnd[] = [];

  constructor(battle: Battle, counters: Counters | undefined, work: FightWork, follow?: number) {
    this.battle = battle;
    this.work = work;
    this.follow = follow;
    this.explorer = new Explorer({ counters, leastChance: LEAST_CHANCE, recalled: oddsOf });
    this.zeros = Array.from(this.explorer.counts);
    this.first = this.phaseOf(startOf(battle, 0));
    this.ranks = Math.ceil(battle.foes / battle.reach);
  }

  rankOf(standing: number): number {
    return (this.battle.foes - standing) / this.battle.reach;
  }

  arsenalOf(rank: number): Arsenal {
    return arsenalAgainst(this.battle, this.battle.foes - rank * this.battle.reach);
  }

  phaseOf({ frames, earlier }: Omit<Phase, "number">): Phase {
    const number = earlier * (this.battle.framesPerRound + 1) + frames;
    return (this.phases[number] ??= { number, frames, earlier });
  }

  priceOf(arsenal: Arsenal, phase: Phase, pick: number): Price {
    return ((this.knownOf(arsenal).prices[phase.number] ??= [])[pick] ??= this.learnPrice(arsenal, phase, pick));
  }

  effects(arsenal: Arsenal, htk: number, earlier: number, pick: number): Effects {
    const byHtk = ((this.knownOf(arsenal).effects[earlier] ??= [])[pick] ??= []);
    // A blast that cannot fell the rank does just what it does to an unhurt one, which is kept at 0.
    const unhurt = (byHtk[0] ??= this.learnEffects(arsenal, this.battle.htk, earlier, pick));
    if ((unhurt.losts.at(-1) ?? 0) < htk || htk === this.battle.htk) return unhurt;
    return (byHtk[htk] ??= this.learnEffects(arsenal, htk, earlier, pick));
  }

  roundEnd(round: number): RoundEnd {
    return (this.roundEnds[round] ??= this.learnRoundEnd(round));
  }

  private knownOf(arsenal: Arsenal): Learnt {
    return arsenal === this.battle.arsenal ? this.known : this.knownOfLast;
  }

  private facing(arsenal: Arsenal, htk: number, frames: number, earlier: number): FightState {
    return { points: AMPLE_POINTS, standing: arsenal.victims, htk, frames, round: 1, earlier };
  }

  private learnPrice(arsenal: Arsenal, phase: Phase, pick: number): Price {
    const [cost, first] = [arsenal.costOf(pick), arsenal.firstOfSpeed(pick)];
    if (pick !== first && !arsenal.countsEarlier) {
      // Frames add the same to the price of every tier.
      const { price, next } = this.priceOf(arsenal, phase, first);
      const own = price - arsenal.costOf(first) + cost;
      return { price: own, least: own, next };
    }
    const blast = arsenal.blastOf(pick);
    const fight = this.facing(arsenal, this.battle.htk, phase.frames, phase.earlier);
    const price = tryBlast(this.missing, this.battle, fight, blast) ? AMPLE_POINTS - fight.points : Infinity;
    return { price, least: Math.max(price, cost), next: this.phaseOf(fight) };
  }

  private learnEffects(arsenal: Arsenal, htk: number, earlier: number, pick: number): Effects {
    const { battle, explorer, follow } = this;
    const { counts } = explorer;
    const blast = arsenal.blastOf(pick);
    let fight = this.facing(arsenal, htk, battle.framesPerRound, earlier);
    const play = (dice: Dice): number =>
      Number(tryBlast(dice, battle, (fight = this.facing(arsenal, htk, battle.framesPerRound, earlier)), blast));
    play(this.missing);
    const paid = fight.points;
    const [losts, refunds, chances]: number[][] = [[], [], []];
    const counted = { ends: undefined, dropped: 0, totals: this.zeros.slice(), largestGains: this.zeros.slice() };
    const added = follow === undefined ? undefined : new Map<string, number>();
    let miss = 0;
    const dropped = explorer.explore(play, (_, chance) => {
      addStep(counted, counts, chance);
      const lost = (fight.standing === 0 ? htk : htk - fight.htk) | 0;
      const refund = (fight.points - paid) | 0;
      added?.set(`${lost} ${refund}`, counts[follow ?? 0]);
      let place = losts.length;
      while (place > 0 && losts[place - 1] > lost) place--;
      if (lost === 0) miss += chance;
      else if (place > 0 && losts[place - 1] === lost && refunds[place - 1] === refund) chances[place - 1] += chance;
      else {
        for (let i = losts.length; i > place; i--) {
          losts[i] = losts[i - 1];
          refunds[i] = refunds[i - 1];
          chances[i] = chances[i - 1];
        }
        losts[place] = lost;
        refunds[place] = refund;
        chances[place] = chance;
      }
    });
    this.work.spend(LEARNING_WORK + blast.attack.table.values.length * (20 + losts.length));
    this.work.addStates(EFFECTS_SIZE + 3 * losts.length);
    return {
      miss,
      losts,
      refunds,
      chances,
      added,
      totals: counted.totals,
      largestGains: counted.largestGains,
      dropped,
    };
  }

  private learnRoundEnd(round: number): RoundEnd {
    const start = { ...startOf(this.battle, AMPLE_POINTS), round };
    const end: RoundEnd = { next: round, drains: [], chances: [], dropped: 0 };
    let fight = start;
    end.dropped = this.explorer.explore(
      (dice) => endRound(dice, this.battle, (fight = { ...start })),
      (_, chance) => {
        end.next = fight.round;
        end.drains.push(start.points - fight.points);
        end.chances.push(chance);
      },
    );
    return end;
  }
}
