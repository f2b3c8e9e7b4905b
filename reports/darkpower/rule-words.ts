import type { Value } from "../../sim/values/kinds.ts";
import { grouped } from "../../sim/values/numbers.ts";
import { formula, type NameWords } from "../rules/formula-phrase.ts";
import {
  type Chapter,
  count,
  is,
  isNot,
  type KeyReader,
  type Phrase,
  pick,
  say,
  share,
  value,
  when,
} from "../rules/wording.ts";

/** What the names in Dark Power's formulas stand for. */
const NAMES: Record<string, NameWords> = {
  darkEgo: { noun: "the Dark Ego", each: "point of Dark Ego" },
  growth: { noun: "your growth", each: "point of growth", some: ["you have growth", "you have no growth"] },
  level: { noun: "your level", each: "level" },
  ego: { noun: "your Ego", each: "point of Ego" },
  tier: { noun: "the tier", each: "tier" },
  area: {
    noun: "the radius in metres",
    each: "metre of radius",
    some: ["the blast has an area", "the blast has no area"],
  },
  quick: { some: ["the blast is quick", "the blast is not quick"] },
  lineOfSight: { some: ["the blast reaches past 20 m", "the blast stays within 20 m"] },
  earlier: {
    noun: "the number of your earlier blasts this round",
    each: "blast that you have already fired this round",
    some: ["you have already fired this round", "it is your first blast of the round"],
  },
  victims: { noun: "the number of victims", each: "victim" },
  roll: { noun: "the damage roll" },
  divider: { noun: "the victim's divider" },
  lost: { noun: "the HTK that the victims lose together" },
  cost: { noun: "the blast's cost" },
};

const byPair = is("check.roll", "pair");
const needsLead = isNot("check.catastropheLead", 1);

const tie = (darkPower: string): Phrase =>
  pick("check.tie", {
    stalemate: "A tie is a stalemate: no points and no catastrophe.",
    hero: "You win a tie.",
    darkPower,
  });

/** As many as are refunded, unless they have a number of their own. */
const freeVictimsIn = (rule: KeyReader): Value =>
  rule("blast.freeVictims") === "refunded" ? rule("blast.refundVictims") : rule("blast.freeVictims");

const freeVictims: Phrase = (rule) => [{ key: "blast.freeVictims", text: grouped(Number(freeVictimsIn(rule))) }];

const CALLING: Phrase[] = [
  "Choose a Dark Ego from 1 to 20. You roll and add your Ego; the Dark Power rolls and adds the Dark Ego and your growth.",
  formula("check.resistance", "what the Dark Power adds to its roll", "the usual amount", NAMES),
  when(
    byPair,
    say`Each roll is 2d${value("check.sides")}. A double 1 is a fumble; any other double adds another pair, without limit.`,
    say`Each roll of a call is ${value("check.roll")}, and ${pick("check.fumbleAtMost", { none: "never fumbles" }, (most) => `fumbles on ${most} or less`)}.`,
  ),
  when(
    byPair,
    pick("check.fumbleOn", {
      anyPair: "An added pair can fumble too.",
      firstPair: "A double 1 on an added pair just adds 2 and ends the roll.",
    }),
  ),
  "With the higher total you succeed. With the lower, or if you fumble, it is a catastrophe.",
  when(
    needsLead,
    say`A lower total is a catastrophe only if the Dark Power wins by ${value("check.catastropheLead")} or more; otherwise it is a stalemate.`,
  ),
  "In a catastrophe the Dark Power takes you over and kills everyone for miles around, enough to destroy a city.",
  when(
    (rule) => rule("check.tie") === "darkPower" && needsLead(rule),
    tie("A tie is a loss by 1, and so a stalemate."),
    tie("A tie is a catastrophe."),
  ),
  say`If the Dark Power fumbles, you succeed with ${value("points.fumbleMultiplier")} × the points.`,
  say`If both fumble, ${pick("check.bothFumble", { catastrophe: "it is a catastrophe", success: "only the Dark Power's fumble counts" })}.`,
  say`If nobody fumbled, one hero point adds one more roll to a total that would ${pick("check.heroPointOnStalemate", { true: "lose or stalemate", false: "lose" })}; should that roll fumble, it is a catastrophe.`,
  when(
    is("check.secondChance", true),
    say`${pick("check.secondChance", { true: "You have a second chance", false: "You have no second chance" })}: roll a check that ends in catastrophe again at once, with no hero point. Unless that is a catastrophe too, the call is a stalemate.`,
  ),
];

const POINTS: Phrase[] = [
  say`On a success, roll and add one d${value("points.sides")} for each point of Dark Ego. Add a bonus die for each ${value("points.sides")} that is not matched by a 1.`,
  say`Bonus dice earn ${pick("points.bonusDiceChain", { true: "more in the same way", false: "none themselves" })}.`,
  "Multiply the sum by your level, or by 1 at level ½.",
  formula("points.multiplier", "the multiplier of points", "the usual one", NAMES),
  "Points and bought powers last one round for each level, and at least one.†",
  say`At the end of their last round and each later one, unspent points lose ${value("points.drain")}.`,
];

const GROWTH: Phrase[] = [
  say`Every call, won or not, adds ${value("growth.perCall")} growth, which counts from ${pick("growth.countsOwnCall", { true: "that very call", false: "the next call" })}.`,
  say`Each full hour without a call takes ${value("growth.decayPerHour")} off your growth.`,
  say`You start at level ½, where Ego is halved for a call, rounding ${pick("check.halfEgo", { down: "down", up: "up" })}.`,
  say`Levels 1 to 4 take ${value("levels.callsToAdvance")} further successful calls.†`,
];

const BLAST: Phrase[] = [
  say`A blast reaches 20 m and costs ${count("blast.tierCost", "point")} a tier.`,
  say`It costs ${value("blast.lineOfSightCost")} more to blast at line of sight, and ${value("blast.quickCost")} more to fire in one frame.`,
  say`An area of radius 2 m costs ${count("blast.areaCost", "point")} more, and each doubling of the radius another ${value("blast.areaDoublingCost")}.`,

  when(
    isNot("blast.maxArea", "none"),
    say`A blast's radius is at most ${value("blast.maxArea")} m${when(is("blast.maxArea", 0), ", so it strikes only its target")}.`,
  ),
  "An area strikes every living being inside, friend or foe.",
  "A blast does no harm to anything that is not alive.",
  say`A round has ${count("round.frames", "frame")}, and a blast takes ${value("round.framesPerAction")}.`,
  say`One roll hits all of a blast's victims or none: ${share("blast.hitChance")}, plus ${share("blast.hitChancePerTier")} for each tier past the first and ${share("blast.hitChanceArea")} for an area.`,
  say`For a blast's damage roll ${value("blast.baseDamage")} once, multiply by tier + 1, and divide by the victim's divider less the tier (at least 1), rounding down.†`,
  formula("blast.damage", "each victim's damage", "the usual damage", NAMES),
  say`A blast refunds ${share("blast.refundShare")} of ${pick("blast.refundOverkill", { true: "all the HTK damage dealt, even past a victim's last HTK", false: "the HTK that its victims lose together" })}, rounded down, as points; HTC damage refunds nothing.`,
  "Only sentient victims refund points.",
  when(
    isNot("blast.refundVictims", "none"),
    when(
      is("blast.refundVictims", 0),
      say`A blast refunds points for ${value("blast.refundVictims")} of its victims.`,
      say`Only the first ${count("blast.refundVictims", "victim of a blast refunds", "victims of a blast refund")} points, counting from whoever ${when(is("blast.refundOverkill", true), "is dealt", "loses")} the most HTK.`,
    ),
  ),

  when(
    (rule) => rule("blast.extraVictimCost") > 0 && freeVictimsIn(rule) !== "none",
    say`An area blast costs ${count("blast.extraVictimCost", "point")} more for each victim beyond the first ${freeVictims}, hit or miss.`,
  ),
  formula("blast.cost", "a blast's cost", "the usual cost", NAMES),
  when(
    isNot("blast.refundCap", "none"),
    say`A blast's refund is at most its cost plus ${count("blast.refundCap", "point")}.`,
  ),
  when(isNot("blast.refundLimit", "none"), say`A blast refunds at most ${count("blast.refundLimit", "point")}.`),
  formula("blast.refund", "the refund for HTK lost", "the usual refund", NAMES),
  "A refund above the cost adds 1 growth.",
  say`Energy Blast grade 1 has a store of ${count("energyBlast.store", "die", "dice")} and fires ${value("energyBlast.dicePerShot")}d6 a shot, up to ${value("energyBlast.shotsPerRound")} a round, at the tier 1 hit chance, against the full divider and with no refund.`,
];

const PRICES: Phrase[] = [
  say`Raising a power by a grade costs ${count("prices.gradeUp", "point")}.`,
  say`A new power, at its best roll, costs ${count("prices.newPower", "point")}.`,
  say`A two-roll power costs ${value("prices.twoRollFactor")} × the price.`,
  say`Healing costs ${count("prices.healing", "point")} for each point healed.`,
  say`Ego against an outside attack costs ${count("prices.ego", "point")} each.`,
  say`An extra frame costs ${count("prices.frame", "point")}.`,
];

export const FIRST_CHAPTER = "The blast";

export const PRICE_LIST: Chapter = { title: "Prices", sentences: PRICES, isList: true };

export const chapters: Chapter[] = [
  { title: "Calling the Dark Power", sentences: CALLING, needs: { "check.fumbleAtMost": { "check.roll": "3d6" } } },
  { title: "Points", sentences: POINTS },
  { title: "Growth and levels", sentences: GROWTH },
  { title: FIRST_CHAPTER, sentences: BLAST, needs: { "blast.extraVictimCost": { "blast.freeVictims": 10 } } },
  PRICE_LIST,
];
