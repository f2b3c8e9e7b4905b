import { USUAL } from "../rules/formula-key.ts";
import { assumed, labelled, reading, variant, written } from "../rules/key.ts";
import { choice, decimal, diceSetting, formula, type Kind, onOff, whole, wholeList } from "../values/kinds.ts";
import { area } from "./inputs.ts";

/** The most for points and damage, which keeps them within 32 bits. */
export const BILLION = 1e9;

export const checkKeys = {
  "check.sides": labelled(
    "Sides of the check's dice",
    written(whole(2, 100), 10, "The sides of each die of the exploding pair", [8, 12]),
  ),
  "check.roll": labelled(
    "Dice of the check",
    variant(diceSetting("pair"), "pair", "Dice in place of the exploding pair, for both sides and the hero point", [
      "3d6",
      "1d20",
    ]),
  ),
  "check.fumbleAtMost": labelled(
    "Highest total that fumbles",
    variant(whole(-1000, 1000, "none"), "none", "Dice in place of the pair fumble on this total or less", [3, 4]),
  ),
  "check.fumbleOn": labelled(
    "Fumbles on re-rolls",
    reading(choice("anyPair", "firstPair"), "anyPair", "Whether a double 1 fumbles on a re-rolled pair too"),
  ),
  "check.halfEgo": labelled(
    "Rounding of half Ego",
    reading(choice("down", "up"), "down", "How the halved Ego of level 0.5 is rounded"),
  ),
  "check.bothFumble": labelled(
    "When both sides fumble",
    reading(choice("catastrophe", "success"), "catastrophe", "What happens when both sides fumble"),
  ),
  "check.tie": labelled(
    "Tied checks",
    reading(choice("stalemate", "hero", "darkPower"), "stalemate", "Who wins when the totals are equal"),
  ),
  "check.heroPointOnStalemate": labelled(
    "Hero point on a stalemate",
    reading(onOff(), true, "Whether a hero point is also spent to break a stalemate"),
  ),
  "check.catastropheLead": labelled(
    "Lead needed for a catastrophe",
    variant(whole(1, 1000), 1, "How far the Dark Power must win by for a catastrophe; less is a stalemate", [5, 10]),
  ),
  "check.secondChance": labelled(
    "Second chance",
    variant(onOff(), false, "Whether a check that ends in catastrophe is rolled again, for a stalemate at best"),
  ),
  "check.resistance": labelled(
    "Formula for the Dark Power's resistance",
    variant(formula(["darkEgo", "growth", "level"], -BILLION, BILLION), USUAL, "What the Dark Power adds to its roll", [
      "darkEgo + growth^2",
    ]),
  ),
  "growth.countsOwnCall": labelled(
    "Growth from the call itself",
    reading(onOff(), false, "Whether a call's own growth already counts against it"),
  ),
  "growth.perCall": labelled(
    "Growth per call",
    written(whole(0, 100), 1, "Growth added by every call, whatever its outcome"),
  ),
};

export const callKeys = {
  ...checkKeys,
  "points.sides": labelled(
    "Sides of the point dice",
    written(whole(2, 100), 10, "The sides of each point die; the top face earns the bonus die", [8, 12]),
  ),
  "points.multiplier": labelled(
    "Formula for the points multiplier",
    variant(formula(["level"], 0, 1000), USUAL, "What the point dice are multiplied by", ["1 + (level >= 3)"]),
  ),
  "points.fumbleMultiplier": labelled(
    "Multiplier when the Dark Power fumbles",
    written(whole(0, 100), 2, "What the points are multiplied by when the Dark Power fumbles"),
  ),
  "points.bonusDiceChain": labelled(
    "Bonus dice from bonus dice",
    reading(onOff(), true, "Whether bonus dice can earn bonus dice of their own"),
  ),
};

export const decayKeys = {
  "growth.decayPerHour": labelled(
    "Growth lost per hour",
    written(whole(0, 100), 1, "Growth lost in each full hour without a call"),
  ),
};

export const levelKeys = {
  "levels.callsToAdvance": labelled(
    "Calls needed to level up",
    written(wholeList(4, 1, 200), [5, 5, 10, 15], "The further successful calls that bring levels 1, 2, 3 and 4", [
      [3, 5, 10, 15],
      [5, 5, 5, 5],
      [5, 10, 15, 20],
    ]),
  ),
};

const points = whole(0, 10_000);
const radiusOrNone: Kind<number | "none"> = { ...area.kind, words: ["none"] };

const framePriceKeys = {
  "prices.frame": labelled("Price of a frame", written(points, 15, "Points for one extra frame")),
};
const powerPriceKeys = {
  "prices.newPower": labelled("Price of a new power", written(points, 20, "Points for grade 1 of a new power")),
};

export const priceKeys = {
  "prices.gradeUp": labelled("Price of a grade", written(points, 15, "Points to raise a power by one grade")),
  ...powerPriceKeys,
  "prices.twoRollFactor": labelled(
    "Price factor for two-roll powers",
    written(whole(1, 100), 2, "What a two-roll power multiplies a price by"),
  ),
  "prices.healing": labelled("Price of healing", written(points, 1, "Points to heal one point of damage")),
  "prices.ego": labelled("Price of Ego", written(points, 1, "Points for one Ego against an outside attack")),
  ...framePriceKeys,
};

export const blastKeys = {
  "blast.tierCost": labelled("Blast cost per tier", written(whole(1, 10_000), 10, "Points for each tier of a blast")),
  "blast.lineOfSightCost": labelled(
    "Cost of line of sight",
    written(points, 5, "Points to stretch a blast from 20 m to line of sight"),
  ),
  "blast.quickCost": labelled("Cost of a quick blast", written(points, 10, "Points to fire a blast in one frame")),
  "blast.areaCost": labelled("Cost of an area", written(points, 10, "Points for an area of radius 2 m")),
  "blast.areaDoublingCost": labelled(
    "Cost of doubling the radius",
    written(points, 5, "Points for each doubling of the radius"),
  ),
  "blast.hitChance": labelled(
    "Blast hit chance",
    assumed(decimal(0, 1), 0.6, "The chance that a tier 1 blast hits one target", [0.4, 0.8]),
  ),
  "blast.hitChancePerTier": labelled(
    "Hit bonus per tier",
    assumed(decimal(0, 1), 0.05, "Hit chance added by each further tier", [0, 0.1]),
  ),
  "blast.hitChanceArea": labelled(
    "Hit bonus for an area",
    assumed(decimal(0, 1), 0.2, "Hit chance added for an area", [0, 0.4]),
  ),
  "blast.baseDamage": labelled(
    "Blast damage dice",
    assumed(diceSetting(), "2d6", "The damage roll of a blast, before its multiplier", ["1d6", "3d6"]),
  ),
  "blast.refundShare": labelled(
    "Refund share",
    written(decimal(0, 10), 0.5, "The share of the HTK lost that comes back as points"),
  ),
  "blast.refundOverkill": labelled(
    "Refund for overkill",
    reading(onOff(), false, "Whether damage past a victim's last HTK is refunded too"),
  ),
  "blast.refundVictims": labelled(
    "Most victims refunded",
    variant(whole(0, 10_000, "none"), "none", "The most victims that count towards a refund", [10, 5]),
  ),
  "blast.extraVictimCost": labelled(
    "Cost of each further victim",
    variant(points, 0, "Points that an area blast costs for each victim beyond the free ones", [1, 2]),
  ),
  "blast.freeVictims": labelled(
    "Free victims",
    variant(
      whole(0, 10_000, "refunded"),
      "refunded",
      "The victims that an area catches at no further cost: a number, or as many as are refunded",
      [10, 20],
    ),
  ),
  "blast.maxArea": labelled(
    "Widest area",
    variant(radiusOrNone, "none", "The widest radius that a blast may have, in metres", [16, 8, 4]),
  ),
  "blast.refundCap": labelled(
    "Refund cap",
    variant(whole(0, 1_000_000, "none"), "none", "The most that a refund may exceed the blast's cost", [20, 10]),
  ),
  "blast.refundLimit": labelled(
    "Refund limit",
    variant(whole(0, 1_000_000, "none"), "none", "The most points that one blast refunds", [20, 50]),
  ),
  "blast.cost": labelled(
    "Formula for a blast's cost",
    variant(
      formula(["tier", "area", "quick", "lineOfSight", "earlier", "victims", "level", "ego"], 1, BILLION),
      USUAL,
      "The points that a blast costs",
      ["usual * 2^earlier"],
    ),
  ),
  "blast.damage": labelled(
    "Formula for a blast's damage",
    variant(
      formula(["roll", "tier", "divider", "area", "victims", "level", "ego"], 0, BILLION),
      USUAL,
      "The damage that a hit deals to one victim",
      ["usual / (area ? 2 : 1)"],
    ),
  ),
  "blast.refund": labelled(
    "Formula for the refund",
    variant(
      formula(["lost", "victims", "cost", "tier", "earlier", "level", "ego"], 0, BILLION),
      USUAL,
      "The points that come back from a blast that takes HTK",
      ["min(usual, 10 * sqrt(victims))"],
    ),
  ),
};

export const energyBlastKeys = {
  ...powerPriceKeys,
  "energyBlast.store": labelled(
    "Energy Blast's store of dice",
    assumed(whole(1, 100), 15, "The dice that Energy Blast grade 1 has to spend", [9, 24]),
  ),
  "energyBlast.dicePerShot": labelled(
    "Energy Blast dice per shot",
    assumed(whole(1, 100), 3, "The d6 that one Energy Blast shot spends"),
  ),
  "energyBlast.shotsPerRound": labelled(
    "Energy Blast shots per round",
    written(whole(1, 100), 4, "The most Energy Blast shots in a round"),
  ),
};

export const roundKeys = {
  "points.drain": labelled(
    "Drain of unspent points",
    written(diceSetting(), "1d10", "Unspent points lost each round once they start to drain", ["1d6", "2d10"]),
  ),
  "round.frames": labelled("Frames per round", assumed(whole(1, 100), 4, "Frames in a round", [2, 6])),
  "round.framesPerAction": {
    ...labelled("Frames per action", assumed(whole(1, 100), 2, "Frames that a blast takes unless it is quick")),
    notAbove: { key: "round.frames", otherwise: "no action would fit in a round" },
  },
  ...framePriceKeys,
};

export const darkPowerKeys = {
  ...callKeys,
  ...decayKeys,
  ...levelKeys,
  ...priceKeys,
  ...blastKeys,
  ...energyBlastKeys,
  ...roundKeys,
};
