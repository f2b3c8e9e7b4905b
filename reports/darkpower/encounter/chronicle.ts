import type { Estimate } from "../../../analysis/result.ts";
import { FEWEST_RUNS, meanInterval } from "../../../analysis/statistics/intervals.ts";
import { type SceneInPlay, eveningOf, type Witness } from "../../../sim/darkpower/encounter/battle.ts";
import type { Being } from "../../../sim/darkpower/encounter/beings.ts";
import { type Encounter, everyEntry, heroEntries, scenesOf } from "../../../sim/darkpower/encounter/encounter.ts";
import { type EncounterSide, SIDES } from "../../../sim/darkpower/encounter/fields.ts";
import { playEvening } from "../../../sim/darkpower/encounter/rounds.ts";
import { GROWTH, HERO_POINTS, htkLeft, stands } from "../../../sim/darkpower/encounter/state.ts";
import { Pile } from "../../../sim/dice/histogram.ts";
import { diceFor } from "../../../sim/engine/sampling-dice.ts";
import { luckOf, rulesIn, type Trial } from "../../../sim/engine/trial.ts";
import type { Scenario } from "../../../sim/scenario.ts";

const MOST_RUNS = 10_000;
/** Blows and tallies in all, after which a large encounter makes do with fewer runs. */
const MOST_WORK = 3_000_000;

/** What became of one entry of the file, as means over the runs. */
export interface Fortunes {
  name: string;
  side: EncounterSide;
  count: number;
  /** The HTK and HTC that its members took from the other side, and from their own or the bystanders. */
  dealt: Estimate;
  strayed: Estimate;
  down: Estimate;
}

const CARRIED = ["htk", "growth", "heroPoints"] as const;

/** What any one of an entry's heroes brings to a scene, where it is reached. The dead bring no HTK, and count for no more. */
export type Arrival = Record<(typeof CARRIED)[number], Estimate>;

/** The course of an encounter, which its metrics do not tell. */
export interface Chronicle {
  runs: number;
  blowsPerRun: number;
  entries: Fortunes[];
  /** For each side in the first scene, how many stand after each round, from round 0. One that has ended stays as it was. */
  standing: { side: EncounterSide; count: number; rounds: Estimate[] }[];
  /** In how many runs the first scene lasted to each round. */
  lasting: number[];
  /** For each entry of heroes, and each scene. */
  arrivals: { name: string; scenes: Arrival[] }[];
}

const meanOf = (pile: Pile): Estimate => {
  const values = pile.drain();
  return values.values.length > 0 ? meanInterval(values) : { estimate: null, low: null, high: null };
};

/** Numbers that start every run at 0, and the piles of their values at its end. */
class Tallies {
  readonly now: Float64Array;
  private readonly piles: Pile[];

  constructor(length: number) {
    this.now = new Float64Array(length);
    this.piles = Array.from({ length }, () => new Pile());
  }

  endRun(): void {
    this.piles.forEach((pile, i) => pile.add(this.now[i], 1));
    this.now.fill(0);
  }

  means(): Estimate[] {
    return this.piles.map(meanOf);
  }
}

/** Plays the first runs of a fixed tactic again, and watches every blow. */
export function chronicleOf(
  scenario: Scenario,
  encounter: Encounter,
  { inputs, rules }: Trial,
  seed: number,
  mostRuns = MOST_RUNS,
): Chronicle {
  const [entries, heroes] = [everyEntry(encounter), heroEntries(encounter)];
  let before = 0;
  const entriesBefore = scenesOf(encounter).map((scene) => (before += scene.entries.length) - scene.entries.length);
  const entryOf = ({ side, entry }: Being, scene: number): number =>
    entry + (side === "heroes" ? 0 : entriesBefore[scene]);
  const [dealt, strayed, down] = [0, 1, 2].map(() => new Tallies(entries.length));
  const carried = heroes.map(() => entriesBefore.map(() => CARRIED.map(() => new Pile())));
  let [blows, firstRounds] = [0, 0];

  const witness: Witness = {
    scene(battle: SceneInPlay) {
      if (field.scene === 1) firstRounds = field.round;
      for (const { being, at } of battle.name ? battle.heroes : []) {
        const [htk, growth, heroPoints] = carried[being.entry][field.scene];
        htk.add(htkLeft(field, being), 1);
        if (!stands(field, being)) continue;
        growth.add(field.powers[at + GROWTH], 1);
        heroPoints.add(field.powers[at + HERO_POINTS], 1);
      }
    },
    blow(by, victim, lost) {
      blows++;
      (victim.side === by.side || victim.side === "bystanders" ? strayed : dealt).now[entryOf(by, field.scene)] += lost;
      if (stands(field, victim)) return;
      if (victim.side !== "heroes") down.now[entryOf(victim, field.scene)]++;
      if (field.scene === 0) sides[SIDES.indexOf(victim.side)].tallies.now[field.round]--;
    },
  };
  const evening = eveningOf(encounter, inputs, rulesIn(scenario, inputs, rules), witness);
  const { battles, field } = evening;
  const [{ cast, rounds }] = battles;
  const sides = SIDES.map((side) => ({
    side,
    count: cast.beings.filter((being) => being.side === side).length,
    tallies: new Tallies(rounds + 1),
  }));

  const dice = diceFor(scenario, "tables");
  const luck = luckOf(scenario, inputs, seed);
  const lasting = Array.from({ length: rounds + 1 }, () => 0);
  const tallied = 3 * (entries.length + rounds);
  let runs = 0;
  for (; runs < Math.min(MOST_RUNS, mostRuns) && (runs < FEWEST_RUNS || blows + runs * tallied < MOST_WORK); runs++) {
    dice.seek(luck, runs);
    playEvening(dice, evening);
    for (let round = field.scene === 0 ? field.round : firstRounds; round >= 0; round--) lasting[round]++;
    // A hero who is knocked out gets up for the next scene, so heroes are counted at the end.
    for (const hero of cast.heroes) if (!stands(field, hero)) down.now[hero.entry]++;
    for (const { count, tallies } of sides) {
      const { now } = tallies;
      now[0] = count;
      for (let round = 1; round < now.length; round++) now[round] += now[round - 1];
      tallies.endRun();
    }
    for (const tallies of [dealt, strayed, down]) tallies.endRun();
  }

  const counts = entries.map(() => 0);
  for (const [scene, battle] of battles.entries())
    for (const being of battle.cast.beings) if (scene === 0 || being.side !== "heroes") counts[entryOf(being, scene)]++;
  const means = [dealt, strayed, down].map((tallies) => tallies.means());
  return {
    runs,
    blowsPerRun: blows / runs,
    entries: entries
      .map(({ name, side, scene }, i) => ({
        name: scene ? `${name} in ${scene}` : name,
        side,
        count: counts[i],
        dealt: means[0][i],
        strayed: means[1][i],
        down: means[2][i],
      }))
      .filter(({ count }) => count > 0),
    standing: sides
      .filter(({ count }) => count > 0)
      .map(({ side, count, tallies }) => ({ side, count, rounds: tallies.means() })),
    lasting,
    arrivals: heroes
      .map(({ name }, i) => ({
        name,
        scenes: carried[i]
          .map((piles) => piles.map(meanOf))
          .map(([htk, growth, heroPoints]) => ({ htk, growth, heroPoints })),
      }))
      .filter((_, i) => counts[i] > 0),
  };
}
