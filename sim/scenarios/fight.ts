import { atLeastZero, exceeds, lesser, times } from "../dice/arithmetic.ts";
import { damageRoll } from "../dice/common-rolls.ts";
import { AGAIN, type Dice } from "../dice/dice.ts";
import type { Roll } from "../dice/roll.ts";
import { interning } from "../memo.ts";
import { chance, total } from "../metric.ts";
import { type Blast, blastFrom, blastTooLarge, fire, refundFor } from "../rules/darkpower/blast.ts";
import { callDarkPower, callFrom, CATASTROPHE, fullLevel } from "../rules/darkpower/call.ts";
import { blastKeys, callKeys, roundKeys } from "../rules/darkpower/keys.ts";
import { scenario } from "../scenario.ts";
import { onOff, whole } from "../values/kinds.ts";
import { area, caller, divider, htk, quick, targets, tier } from "./darkpower-inputs.ts";

const FOES_STAND = 0;
const CLEARED = 1;
const CLEARED_IN_ROUND_ONE = 2;

interface Battle {
  blast: Blast;
  foes: number;
  htk: number;
  framesPerRound: number;
  framesPerBlast: number;
  buyFrames: boolean;
  framePrice: number;
  drain: Roll;
  drainsFrom: number;
}

/** The foes in front are hit together and fall together, so one `htk` does for them all. */
type Field = { points: number; standing: number; htk: number; frames: number; round: number };

const endRound = (dice: Dice, battle: Battle, field: Field): number => {
  if (field.round >= battle.drainsFrom) field.points = atLeastZero(field.points - dice.roll(battle.drain, "The drain"));
  dice.tell("The round ends with {} points.", field.points);
  // Once the drain has begun, rounds after the first are all alike; not counting them lets the solver merge them.
  if (field.round < 2 || field.round < battle.drainsFrom) field.round++;
  field.frames = battle.framesPerRound;
  return AGAIN;
};

const blastFoes = (dice: Dice, battle: Battle, field: Field): number => {
  const { blast } = battle;
  const victims = Math.min(blast.reach, field.standing);
  const dealt = fire(dice, blast);
  const lost = lesser(dealt, field.htk);
  const refund = refundFor(blast, victims, dealt, lost);
  field.points += refund - blast.cost;
  field.htk -= lost;
  // 1 if they fall, and the next foes step up at full HTK.
  const fall = exceeds(1, field.htk);
  field.standing -= times(victims, fall);
  field.htk += times(battle.htk, fall);
  dice.count("blasts", 1);
  dice.count("growthGained", exceeds(refund, blast.cost));
  dice.tell("The blast costs {}, takes {} HTK from each victim and refunds {}.", blast.cost, lost, refund);
  dice.tell("Points: {}. Foes standing: {}.", field.points, field.standing);
  return AGAIN;
};

const turn = (dice: Dice, battle: Battle, field: Field): number => {
  if (field.standing === 0 || field.points < battle.blast.cost) {
    dice.count("pointsLeft", field.points);
    return field.standing > 0 ? FOES_STAND : field.round === 1 ? CLEARED_IN_ROUND_ONE : CLEARED;
  }
  const missing = battle.framesPerBlast - field.frames;
  if (missing > 0) {
    const price = missing * battle.framePrice;
    if (!battle.buyFrames || field.points < price + battle.blast.cost) return endRound(dice, battle, field);
    dice.tell("The hero buys frames: {} for {} points.", missing, price);
    field.points -= price;
    field.frames += missing;
  }
  field.frames -= battle.framesPerBlast;
  return blastFoes(dice, battle, field);
};

const interned = interning<Battle>();

export default scenario({
  name: "fight",
  about: "One call, then blasts at foes who do not act, until the points or the foes run out",
  inputs: {
    ego: { ...caller.ego, values: 14, typical: 14 },
    darkEgo: { ...caller.darkEgo, values: "2..20:2", typical: 10 },
    growth: { ...caller.growth, values: 0 },
    level: { ...caller.level, values: 1 },
    heroPoints: { ...caller.heroPoints, values: 1, typical: 1 },
    foes: {
      kind: whole(1, 10_000),
      label: "foes",
      words: "{} foe(s)",
      about: "identical living foes",
      ought: { cleared: "fall" },
    },
    htk: { ...htk, ought: { cleared: "fall" } },
    divider: { ...divider, ought: { cleared: "fall" } },
    tier,
    area,
    targets: { ...targets, ought: { cleared: "rise" } },
    quick,
    buyFrames: { kind: onOff(), label: "buying frames", about: "buy frames rather than wait for the next round" },
  },
  presets: {
    crowd: { foes: 200, htk: 10, divider: 1, tier: 1, area: 8, targets: 25, quick: true, buyFrames: true },
    gang: { foes: 6, htk: 20, divider: 1, tier: 1, area: 2, targets: 3, quick: false, buyFrames: false },
    villain: { foes: 1, htk: 60, divider: 2, tier: 1, area: 0, targets: 1, quick: false, buyFrames: false },
  },
  keys: { ...blastKeys, ...roundKeys, ...callKeys },
  metrics: {
    cleared: chance("clearing the foes", (end) => end >= CLEARED),
    clearedInRoundOne: chance("clearing the foes in round one", (end) => end === CLEARED_IN_ROUND_ONE),
    catastrophe: chance("catastrophe", (end) => end === CATASTROPHE),
    blasts: total("blasts fired", "blasts"),
    pointsLeft: total("points left at the end", "pointsLeft"),
    growthGained: total("growth from profitable blasts", "growthGained"),
  },
  mostStates: 80_000,
  slowToSolve: true,
  forbids: blastTooLarge,
  setup: (inputs, rules) => ({
    call: callFrom(inputs, rules),
    battle: interned({
      blast: blastFrom(inputs, rules),
      foes: inputs.foes,
      htk: inputs.htk,
      framesPerRound: rules["round.frames"],
      framesPerBlast: inputs.quick ? 1 : rules["round.framesPerAction"],
      buyFrames: inputs.buyFrames,
      framePrice: rules["prices.frame"],
      drain: damageRoll(rules["points.drain"]),
      drainsFrom: fullLevel(inputs.level),
    }),
  }),
  rule(dice, { call, battle }) {
    const points = callDarkPower(dice, call);
    if (points < 0) return points;
    return dice.repeat(turn, battle, {
      points,
      standing: battle.foes,
      htk: battle.htk,
      frames: battle.framesPerRound,
      round: 1,
    });
  },
});
