// Heroes who call scene after scene, until a catastrophe or the campaign's end.
import { AGAIN, type Dice } from "../../dice/dice.ts";
import { interning } from "../../memo.ts";
import { chance, type Metric } from "../../metric.ts";
import type { RulesOf } from "../../rules/key.ts";
import { checkKeys, levelKeys } from "../keys.ts";
import {
  type CallCheck,
  check,
  checkFrom,
  egoInCheck,
  endOf,
  HERO_POINT_SPENT,
  heroPointStock,
  LOST,
  WON,
} from "../rules/check.ts";

export const campaignKeys = { ...checkKeys, ...levelKeys };

const TOP_LEVEL = 4;
const LOWER_LEVELS = [0.5, 1, 2, 3];
/** In place of a number of scenes: the career ends at the top level. */
const UNTIL_TOP = -1;

/** One hero of a team, or several alike. */
export interface Teammate {
  name?: string;
  count: number;
  ego: number;
  darkEgo: number;
  level: number;
  heroPoints: number | "always";
}

/** It leaves out the first level and the number of scenes, so that the solver's work serves them all. */
interface Career {
  /** By the hero's level. */
  checks: CallCheck[];
  ego: number;
  darkEgo: number;
  heroPoints: number;
  callsPerScene: number;
  rise: number;
  callsToAdvance: readonly number[];
}

/** Level 0 stands for the new hero's 0.5, and the top level for any above it too. */
type CareerState = { level: number; successes: number; callsInScene: number; heroPoints: number; scenesLeft: number };

export interface Campaign {
  heroes: { name: string | undefined; career: Career; level: number }[];
  scenes: number;
  /** The outcome after which the other heroes can change nothing. */
  worst: number;
}

// A career's outcome, and a team's, holds the level reached and whether the city stands.
const outcomeOf = (level: number, stands: boolean): number => 2 * level + Number(stands);
const levelIn = (outcome: number): number => outcome >> 1;
const cityStands = (outcome: number): boolean => outcome % 2 === 1;

function nextCall(dice: Dice, career: Career, hero: CareerState): number {
  if (hero.scenesLeft === 0 || (hero.scenesLeft === UNTIL_TOP && hero.level === TOP_LEVEL))
    return outcomeOf(hero.level, true);
  const rules = career.checks[hero.level];
  const egoNow = egoInCheck(rules, career.ego, hero.level);
  const verdict = check(dice, rules, egoNow, career.darkEgo, hero.callsInScene * career.rise, hero.heroPoints > 0);
  if (endOf(verdict) === LOST) {
    dice.tell("Catastrophe ends the career.");
    return outcomeOf(hero.level, false);
  }
  if (verdict >= HERO_POINT_SPENT) hero.heroPoints--;
  if (++hero.callsInScene === career.callsPerScene) {
    hero.callsInScene = 0;
    if (hero.scenesLeft !== UNTIL_TOP) hero.scenesLeft--;
  }
  if (endOf(verdict) >= WON && hero.level < TOP_LEVEL && ++hero.successes === career.callsToAdvance[hero.level]) {
    hero.successes = 0;
    dice.tell("The hero reaches level {}.", ++hero.level);
  }
  return AGAIN;
}

const liveCareer = (dice: Dice, career: Career, level: number, scenesLeft: number): number =>
  dice.repeat(nextCall, career, { level, successes: 0, callsInScene: 0, heroPoints: career.heroPoints, scenesLeft });

function nextHero(dice: Dice, { heroes, scenes, worst }: Campaign, team: { played: number; outcome: number }): number {
  const { name, career, level } = heroes[team.played++];
  dice.tell(name ? "Hero {} of {}: {}." : "Hero {} of {}.", team.played, heroes.length, name);
  const own = dice.recall(liveCareer, career, level, scenes);
  team.outcome = outcomeOf(Math.min(levelIn(team.outcome), levelIn(own)), cityStands(team.outcome) && cityStands(own));
  return team.played < heroes.length && team.outcome !== worst ? AGAIN : team.outcome;
}

export const playCampaign = (dice: Dice, campaign: Campaign): number =>
  dice.repeat(nextHero, campaign, { played: 0, outcome: outcomeOf(TOP_LEVEL, true) });

const interned = interning<Career>();

export function campaignOf(
  team: Teammate[],
  callsPerScene: number,
  scenes: number | "none",
  rules: RulesOf<typeof campaignKeys>,
): Campaign {
  const heroes = team.flatMap(({ name, count, ego, darkEgo, level, heroPoints }) => {
    const career = interned({
      checks: [...LOWER_LEVELS, Math.max(TOP_LEVEL, level)].map((each) => checkFrom(rules, each)),
      ego,
      darkEgo,
      heroPoints: heroPointStock(heroPoints),
      callsPerScene,
      rise: rules["growth.perCall"],
      callsToAdvance: rules["levels.callsToAdvance"],
    });
    return Array.from({ length: count }, () => ({ name, career, level: Math.min(TOP_LEVEL, Math.floor(level)) }));
  });
  const worst = outcomeOf(Math.min(...heroes.map(({ level }) => level)), false);
  return { heroes, scenes: scenes === "none" ? UNTIL_TOP : scenes, worst };
}

const reaching = (level: number): Metric => chance(`reaching level ${level}`, (outcome) => levelIn(outcome) >= level);

export const campaignMetrics = {
  reachLevel4: reaching(4),
  reachLevel3: reaching(3),
  reachLevel2: reaching(2),
  reachLevel1: reaching(1),
  survives: chance("no catastrophe", cityStands),
};
