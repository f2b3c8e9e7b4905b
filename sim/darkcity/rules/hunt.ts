import { chanceRoll } from "../../dice/common-rolls.ts";
import { AGAIN, type Dice } from "../../dice/dice.ts";
import type { Roll } from "../../dice/roll.ts";
import { interning } from "../../memo.ts";
import type { RulesOf } from "../../rules/key.ts";
import { huntKeys } from "../keys.ts";
import { castSleep, type Sleep, type SleepAttempt, sleepContestKeys, sleepFrom } from "./sleep.ts";
import { type Exposure, exposureFrom, exposureKeys, type SOURCES, suffer } from "./soak.ts";

export const wholeHuntKeys = { ...huntKeys, ...sleepContestKeys, ...exposureKeys };

const [ESCAPED, CAUGHT] = [0, 1];
export const SPENDS = [0, 1, 2, 3];

/** The turns that 0, 1, 2 and more successes of Sleep last, the present one included. */
const TURNS_ASLEEP = [0, 2, 6, Infinity];

/** Against a quarry's Sleep. */
export const STRANGER_WILLPOWER = 5;

interface HuntInputs extends Omit<SleepAttempt, "spend"> {
  strangers: number;
  pool: number;
  /** Undefined where the Strangers choose it each turn. */
  spend: number | undefined;
  stamina: number;
  turns: number;
  need: number;
  source: (typeof SOURCES)[number] | "none" | "sleep";
  difficulty: number;
  levels: number;
  strength: number;
}

/** The Strangers' tries in one turn. */
interface Band {
  /** The contest by the caster's wounds, or null where wounds leave no dice. */
  sleeps: (Sleep | null)[];
  strangers: number;
  need: number;
}

export interface Hunt extends Pick<HuntInputs, "strangers" | "pool" | "spend" | "turns" | "need"> {
  /** By the points spent. */
  bands: Band[];
  weapon: Exposure | null;
  /** The Sleep that a tuner casts in place of a blow. */
  sleepBack: Sleep | null;
  hit: Roll;
  incapacitatedAt: number;
}

/**
 * All spend alike and only the first who stands is ever hit, so one pool and one count of wounds are enough.
 * `asleep` is the turns that the quarry has yet to sleep.
 */
type Chase = { turn: number; pool: number; down: number; wounds: number; asleep: number };

const [interned, internedBand] = [interning<Sleep>(), interning<Band>()];

export const cannotCastBack = ({
  source,
  target,
  targetDice,
}: Pick<HuntInputs, "source" | "target" | "targetDice">): string | undefined =>
  source === "sleep" && (target !== "tuner" || targetDice < 1)
    ? "only a quarry who is a tuner with at least one die can cast Sleep back"
    : undefined;

const sleepBackFrom = ({ tuning, targetDice, place }: HuntInputs, rules: RulesOf<typeof wholeHuntKeys>): Sleep =>
  sleepFrom(
    // The midnight Tuning helps only a Stranger's cast.
    {
      tuning: targetDice,
      willpower: STRANGER_WILLPOWER,
      spend: 0,
      place,
      target: "tuner",
      targetDice: tuning,
      duringTuning: false,
    },
    rules,
  );

export function huntFrom(inputs: HuntInputs, rules: RulesOf<typeof wholeHuntKeys>): Hunt {
  const { strangers, pool, spend, turns, need, source, tuning } = inputs;
  const incapacitatedAt = rules["soak.woundsToIncapacitate"];
  const weapon =
    source === "none" || source === "sleep" ? null : exposureFrom({ ...inputs, source }, inputs.stamina, rules);
  const penalties = [0, ...rules["soak.woundPenalties"]];
  const diceLeft = Array.from(
    { length: weapon ? incapacitatedAt : 1 },
    (_, wounds) => tuning - penalties[Math.min(wounds, penalties.length - 1)],
  );
  const sleepsAt = (spent: number): Band["sleeps"] =>
    diceLeft.map((dice) => (dice > 0 ? interned(sleepFrom({ ...inputs, spend: spent }, rules, dice)) : null));
  return {
    strangers,
    pool,
    spend,
    turns,
    need,
    bands: SPENDS.slice(0, (spend ?? 3) + 1).map((spent) => internedBand({ sleeps: sleepsAt(spent), strangers, need })),
    weapon,
    sleepBack: source === "sleep" ? interned(sleepBackFrom(inputs, rules)) : null,
    hit: chanceRoll(rules["hunt.hitChance"]),
    incapacitatedAt,
  };
}

/** The most successes left by this try or an earlier one, as far as they matter: `need`, or else a place in TURNS_ASLEEP. */
function trySleep(dice: Dice, sleep: Sleep, need: number, best: number): number {
  const left = castSleep(dice, sleep);
  if (left <= best) return best;
  return left >= need ? need : Math.min(TURNS_ASLEEP.length - 1, left);
}

/** The same for all who stand. As a sub-rule, it is solved once and not in every turn. */
function allTry(dice: Dice, { sleeps, strangers, need }: Band, down: number, wounds: number): number {
  let best = 0;
  for (let stranger = down; stranger < strangers && best < need; stranger++) {
    const sleep = sleeps[stranger === down ? wounds : 0];
    dice.tell(sleep === null ? "Stranger {} is too hurt to try." : "Stranger {} tries Sleep.", stranger + 1);
    if (sleep !== null) best = dice.recall(trySleep, sleep, need, best);
  }
  return best;
}

function end(dice: Dice, { pool }: Chase, outcome: number): number {
  dice.tell(outcome === CAUGHT ? "The quarry is caught." : "The quarry escapes.");
  dice.count("poolLeft", pool);
  return outcome;
}

function putDown(dice: Dice, chase: Chase): void {
  chase.wounds = 0;
  dice.tell("Stranger {} is down.", ++chase.down);
  dice.count("strangersDown", 1);
}

function strikeBack(dice: Dice, hunt: Hunt, chase: Chase): void {
  if (hunt.sleepBack !== null) {
    dice.tell("The quarry casts Sleep at Stranger {}.", chase.down + 1);
    if (dice.recall(trySleep, hunt.sleepBack, 1) === 1) putDown(dice, chase);
  } else if (hunt.weapon !== null && dice.roll(hunt.hit, "The quarry's attack")) {
    chase.wounds += dice.recall(suffer, hunt.weapon);
    dice.tell("Wounds of Stranger {}: {}.", chase.down + 1, chase.wounds);
    if (chase.wounds >= hunt.incapacitatedAt) putDown(dice, chase);
  }
}

/** The quarry's part of a turn in which the best Sleep left these successes, too few to catch it. */
function quarryActs(dice: Dice, hunt: Hunt, chase: Chase, left: number): void {
  // All sleeps that outlast the hunt are alike.
  const pastTheEnd = hunt.turns - chase.turn + 2;
  if (left > 0) chase.asleep = Math.max(chase.asleep, Math.min(TURNS_ASLEEP[left], pastTheEnd));
  if (chase.asleep === 0) return strikeBack(dice, hunt, chase);
  if (chase.asleep === pastTheEnd) dice.tell("The quarry is asleep until after the hunt.");
  else dice.tell("The quarry is asleep until the end of turn {}.", chase.turn + chase.asleep - 1);
  chase.asleep--;
}

function nextTurn(dice: Dice, hunt: Hunt, chase: Chase): number {
  dice.tell("Turn {} of {}.", ++chase.turn, hunt.turns);
  dice.count("turnsTaken", 1);
  const spent =
    hunt.spend === undefined
      ? dice.choose(Math.min(SPENDS.length, chase.pool + 1), "spend", SPENDS)
      : Math.min(hunt.spend, chase.pool);
  chase.pool -= spent;
  dice.tell("Each Stranger spends {} of the pool, which leaves {}.", spent, chase.pool);

  const left = dice.recall(allTry, hunt.bands[spent], chase.down, chase.wounds);
  if (left === hunt.need) return end(dice, chase, CAUGHT);
  quarryActs(dice, hunt, chase, left);
  if (chase.turn < hunt.turns && chase.down < hunt.strangers) return AGAIN;
  return end(dice, chase, chase.asleep > 0 ? CAUGHT : ESCAPED);
}

/** Returns 1 if the quarry is caught, else 0. */
export const playHunt = (dice: Dice, hunt: Hunt): number =>
  dice.repeat(nextTurn, hunt, { turn: 0, pool: hunt.pool, down: 0, wounds: 0, asleep: 0 });
