import { COUNTERS } from "../dice/dice.ts";
import { EPOCH, keyAt, type StreamKey } from "../dice/stream.ts";
import { countersOf, type Scenario } from "../scenario.ts";
import { diceFor, type DiceMode, type TableDice } from "./sampling-dice.ts";
import { FactCount, type Tally } from "./tally.ts";
import { luckOf, playing, settingsOf, type Trial } from "./trial.ts";

/** The runs of a trial numbered `from` up to but not including `to`. */
export interface Piece {
  trial: Trial;
  from: number;
  to: number;
}

export interface Sampled {
  tally: Tally;
  /** The first run not played. It is short of the piece's end if time ran out. */
  reached: number;
}

const LONGEST_BLOCK = 65_536;

/** Plays runs of one scenario through its rule function and counts what happens. */
export class Sampler {
  private readonly scenario: Scenario;
  private readonly seed: number;
  private readonly dice: TableDice;
  private readonly counters: number;
  private readonly facts: FactCount[];
  private readonly before = new Float64Array(COUNTERS);

  constructor(scenario: Scenario, seed: number, mode: DiceMode) {
    this.scenario = scenario;
    this.seed = seed;
    this.dice = diceFor(scenario, mode);
    this.counters = countersOf(scenario);
    this.facts = Array.from({ length: this.counters + 1 }, () => new FactCount());
  }

  sample({ trial: { inputs, rules, against }, from, to }: Piece, deadline = Infinity): Sampled {
    return playing(this.scenario, inputs, () => {
      const settings = settingsOf(this.scenario, inputs, rules);
      const rival = against && settingsOf(this.scenario, inputs, against);
      const luck = luckOf(this.scenario, inputs, this.seed);
      let run = from;
      // Blocks start short, because a run may take a nanosecond or a second.
      for (
        let block = 4;
        run < to && (run === from || performance.now() < deadline);
        block = Math.min(block * 8, LONGEST_BLOCK)
      ) {
        const runs = Math.min(block, to - run, EPOCH - (run % EPOCH));
        if (against) this.playPaired(settings, rival, keyAt(luck, run), run | 0, runs | 0);
        else this.play(settings, keyAt(luck, run), run | 0, runs | 0);
        run += runs;
      }
      return { tally: this.facts.map((fact) => fact.drain()), reached: run };
    });
  }

  // The hot loop. It holds no call or inner loop that a simple rule reaches, so V8 checks types once, outside it.
  private play(settings: unknown, key: StreamKey, first: number, runs: number): void {
    const { dice, counters } = this;
    const { rule } = this.scenario;
    const outcomes = this.facts[0].level;
    const a = key[0] | 0;
    const b = key[1] | 0;
    const end = (first + runs) | 0;
    for (let place = first | 0; place !== end; place = (place + 1) | 0) {
      dice.begin(a, b, place);
      outcomes.add(rule(dice, settings), 1);
      if (counters > 0) this.takeCounts();
    }
  }

  private takeCounts(): void {
    const { counts } = this.dice;
    for (let counter = 0; counter < this.counters; counter++) {
      this.facts[counter + 1].level.add(counts[counter], 1);
      counts[counter] = 0;
    }
  }

  private playPaired(settings: unknown, rival: unknown, [a, b]: StreamKey, first: number, runs: number): void {
    const { dice, counters, facts, before } = this;
    const { rule } = this.scenario;
    for (let i = 0; i < runs; i++) {
      dice.begin(a, b, (first + i) | 0);
      const other = rule(dice, rival);
      for (let counter = 0; counter < counters; counter++) {
        before[counter] = dice.counts[counter];
        dice.counts[counter] = 0;
      }
      dice.begin(a, b, (first + i) | 0);
      const outcome = rule(dice, settings);
      facts[0].add(outcome, outcome - other, 1);
      for (let counter = 0; counter < counters; counter++) {
        facts[counter + 1].add(dice.counts[counter], dice.counts[counter] - before[counter], 1);
        dice.counts[counter] = 0;
      }
    }
  }
}
