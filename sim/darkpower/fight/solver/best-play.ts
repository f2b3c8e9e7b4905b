// A fight's best play: the call that is worth most, and then the best area for the points that it brings.
import type { Dice } from "../../../dice/dice.ts";
import type { OddsTable } from "../../../dice/histogram.ts";
import type { OwnPolicy, OwnSolver } from "../../../engine/best/own-solver.ts";
import type { Counters } from "../../../engine/counters.ts";
import { FLOW } from "../../../engine/solver/own-flow.ts";
import { oddsOf, solve, usualQuestion } from "../../../engine/solver/solve.ts";
import { memo } from "../../../memo.ts";
import type { CallOptions } from "../../rules/call-choice.ts";
import { type Call, callDarkPower } from "../../rules/call.ts";
import { type Battle, CLEARED, CLEARED_IN_ROUND_ONE, type FightState, FOES_STAND } from "../battle.ts";
import { type EnergyBattle, shootOut } from "../energy-battle.ts";
import { AreaPlay } from "./area-play.ts";
import { areasOf, LIMITS, type SolvedAreas, type Winnings } from "./areas.ts";
import { TIE } from "./band.ts";
import { fightFlow, stepsOf } from "./flow.ts";

export interface Fight {
  options: CallOptions;
  areas: number[];
  /** One for each of the areas. */
  battles: Battle[];
  /** Set in their place where the hero uses Energy Blast. */
  energy: EnergyBattle | undefined;
}

/** About a third of a second. */
const QUICK_WORK = 200_000_000;
/** Best play that took seconds to find is worth as long again for its other figures. */
const MOST_POURING = 4_000_000_000;

// The heroes of an audit make about 2,000 different calls.
const firstEqual = memo((call: Call): Call => call, 4096);
const oddsOfCall = (call: Call): OddsTable => oddsOf(callDarkPower, firstEqual(call), 0, 0);

const winningsOf = ({ prize: { pointDice, multiplier, fumbleMultiplier } }: Call): Winnings => ({
  dice: pointDice,
  multiplier: multiplier * Math.max(1, fumbleMultiplier),
});

/** The aim is right to this much, with all that is negligible left out. */
const DOUBT = 1e-10;

/** The call that is worth most, the lowest of equals. */
function bestCall({ calls }: CallOptions, worthOf: (call: Call) => number): { darkEgo: number; worth: number } {
  let best = { darkEgo: calls[0].darkEgo, worth: 0 };
  for (const call of calls) {
    const worth = worthOf(call);
    if (worth > best.worth + TIE) best = { darkEgo: call.darkEgo, worth };
  }
  return best;
}

function meanOver({ values, weights }: OddsTable, worths: ArrayLike<number>): number {
  let mean = 0;
  for (let i = 0; i < values.length; i++)
    if (values[i] >= 0) mean += weights[i] * worths[Math.min(values[i], worths.length - 1)];
  return mean;
}

const isRoundOne = (aim: string): boolean => aim === "clearedInRoundOne";

const areasFor = ({ options, battles }: Fight, aim: string, counters: Counters): ReturnType<typeof areasOf> =>
  areasOf(battles, winningsOf(options.boldest), isRoundOne(aim), counters);

/** Whether a fight's tables hold the worths of one at a lower level: it has the same blasts, as many points, and as many rounds. */
function serves(lead: Fight, { options, battles }: Fight): boolean {
  const isLike = (battle: Battle, area: number): boolean => {
    const other = lead.battles[area];
    return other.drainsFrom >= battle.drainsFrom && other.arsenal.aiming.level === battle.arsenal.aiming.level;
  };
  return winningsOf(lead.options.boldest).multiplier >= winningsOf(options.boldest).multiplier && battles.every(isLike);
}

function blastPolicy(fight: Fight, aim: string, counters: Counters, mostWork: number): OwnPolicy {
  const { options, areas, battles } = fight;
  const solved = areasFor(fight, aim, counters).within(mostWork);
  const [worths] = solved.worths;
  const { darkEgo, worth } = bestCall(options, (call) => meanOver(oddsOfCall(call), worths));
  const placeOf = (points: number): number => Math.min(points, worths.length - 1);
  return {
    worth,
    doubt: DOUBT,
    choose: (label, points = 0) => (label === "area" ? areas[solved.areas[placeOf(points)]] : darkEgo),
    inLoop(battle) {
      const area = battles.findIndex((other) => other === battle);
      const play = new AreaPlay(stepsOf(battles[area], counters, undefined), isRoundOne(aim), solved.picks[area]);
      return {
        choose: (label, state: FightState) => play.choose(label, state),
        worthFrom: ({ points }: FightState) => worths[placeOf(points)],
        [FLOW]: fightFlow(battles[area], solved.picks[area], isRoundOne(aim), MOST_POURING),
        followsCounters: true,
      };
    },
  };
}

function energyPolicy(options: CallOptions, energy: EnergyBattle, inRoundOne: boolean, counters: Counters): OwnPolicy {
  const { darkEgo, worth } = bestCall(options, (call) => {
    const known = firstEqual(call);
    const play = (dice: Dice): number => {
      const points = dice.recall(callDarkPower, known);
      return points < 0 ? FOES_STAND : shootOut(dice, energy, points);
    };
    const { values, weights } = solve(play, usualQuestion(counters)).ends;
    const least = inRoundOne ? CLEARED_IN_ROUND_ONE : CLEARED;
    return weights.reduce((sum, chance, i) => (values[i] >= least ? sum + chance : sum), 0);
  });
  return { worth, doubt: DOUBT, choose: () => darkEgo };
}

const mostWorkIn = (haste?: "quickly"): number => (haste ? QUICK_WORK : LIMITS.mostWork);

export const fightSolver: OwnSolver<Fight, { areas?: SolvedAreas }> = {
  solve(fight, aim, counters, haste) {
    const { options, energy } = fight;
    if (options.calls.length === 0) return { worth: 0, doubt: 0, choose: () => 0 };
    return energy
      ? energyPolicy(options, energy, isRoundOne(aim), counters)
      : blastPolicy(fight, aim, counters, mostWorkIn(haste));
  },
  worth(fight, aim, counters, haste, lead) {
    const { options, battles, energy } = fight;
    if (!lead || energy || options.calls.length === 0 || !serves(lead, fight))
      return fightSolver.solve(fight, aim, counters, haste);
    const { worths } = areasFor(lead, aim, counters).within(mostWorkIn(haste));
    const own = worths[Math.max(0, worths.length - battles[0].drainsFrom)];
    return { worth: bestCall(options, (call) => meanOver(oddsOfCall(call), own)).worth, doubt: DOUBT };
  },
  servesLower: ["level", "darkEgo"],
  tables: (fight, aim, counters) =>
    fight.energy ? {} : { areas: areasFor(fight, aim, counters).within(LIMITS.mostWork) },
  adopt(fight, aim, counters, { areas }) {
    if (areas) areasFor(fight, aim, counters).solved ??= areas;
  },
  // No fight is won without a call that succeeds.
  bound: ({ options }) => Math.max(0, ...options.calls.map((call) => meanOver(oddsOfCall(call), [1]))),
};
