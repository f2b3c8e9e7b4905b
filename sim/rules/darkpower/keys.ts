import { choice, decimal, diceSetting, onOff, whole, wholeList } from "../../values/kinds.ts";
import { assumed, reading, written } from "../key.ts";

export const checkKeys = {
  "check.fumbleOn": reading(
    choice("anyPair", "firstPair"),
    "anyPair",
    "Whether a double 1 fumbles on a re-rolled pair too",
  ),
  "check.halfEgo": reading(choice("down", "up"), "down", "How the halved Ego of level 0.5 is rounded"),
  "check.bothFumble": reading(choice("catastrophe", "success"), "catastrophe", "What happens when both sides fumble"),
  "check.tie": reading(choice("stalemate", "hero", "darkPower"), "stalemate", "Who wins when the totals are equal"),
  "check.heroPointOnStalemate": reading(onOff(), true, "Whether a hero point is also spent to break a stalemate"),
  "growth.countsOwnCall": reading(onOff(), false, "Whether a call's own growth already counts against it"),
  "growth.perCall": written(whole(0, 100), 1, "Growth added by every call, whatever its outcome"),
};

export const callKeys = {
  ...checkKeys,
  "points.fumbleMultiplier": written(whole(0, 100), 2, "What the points are multiplied by when the Dark Power fumbles"),
  "points.bonusDiceChain": reading(onOff(), true, "Whether bonus dice can earn bonus dice of their own"),
};

export const decayKeys = {
  "growth.decayPerHour": written(whole(0, 100), 1, "Growth lost in each full hour without a call"),
};

export const levelKeys = {
  "levels.callsToAdvance": written(
    wholeList(4, 1, 200),
    [5, 5, 10, 15],
    "The further successful calls that bring levels 1, 2, 3 and 4",
    [
      [3, 5, 10, 15],
      [5, 5, 5, 5],
      [5, 10, 15, 20],
    ],
  ),
};

const points = whole(0, 10_000);

const framePriceKeys = { "prices.frame": written(points, 15, "Points for one extra frame") };
const powerPriceKeys = { "prices.newPower": written(points, 20, "Points for grade 1 of a new power") };

export const priceKeys = {
  "prices.gradeUp": written(points, 15, "Points to raise a power by one grade"),
  ...powerPriceKeys,
  "prices.twoRollFactor": written(whole(1, 100), 2, "What a two-roll power multiplies a price by"),
  "prices.healing": written(points, 1, "Points to heal one point of damage"),
  "prices.ego": written(points, 1, "Points for one Ego against an outside attack"),
  ...framePriceKeys,
};

export const blastKeys = {
  "blast.tierCost": written(whole(1, 10_000), 10, "Points for each tier of a blast"),
  "blast.lineOfSightCost": written(points, 5, "Points to stretch a blast from 20 m to line of sight"),
  "blast.quickCost": written(points, 10, "Points to fire a blast in one frame"),
  "blast.areaCost": written(points, 10, "Points for an area of radius 2 m"),
  "blast.areaDoublingCost": written(points, 5, "Points for each doubling of the radius"),
  "blast.hitChance": assumed(decimal(0, 1), 0.6, "The chance that a tier 1 blast hits one target", [0.4, 0.8]),
  "blast.hitChancePerTier": assumed(decimal(0, 1), 0.05, "Hit chance added by each further tier", [0, 0.1]),
  "blast.hitChanceArea": assumed(decimal(0, 1), 0.2, "Hit chance added for an area", [0, 0.4]),
  "blast.baseDamage": assumed(diceSetting(), "2d6", "The damage roll of a blast, before its multiplier", [
    "1d6",
    "3d6",
  ]),
  "blast.refundShare": written(decimal(0, 10), 0.5, "The share of the HTK lost that comes back as points"),
  "blast.refundOverkill": reading(onOff(), false, "Whether damage past a victim's last HTK is refunded too"),
  "blast.refundVictims": written(
    whole(0, 10_000, "none"),
    "none",
    "The most victims that count towards a refund",
    [10, 5],
  ),
  "blast.refundCap": written(
    whole(0, 1_000_000, "none"),
    "none",
    "The most that a refund may exceed the blast's cost",
    [20, 10],
  ),
};

export const energyBlastKeys = {
  ...powerPriceKeys,
  "energyBlast.store": assumed(whole(1, 100), 15, "The dice that Energy Blast grade 1 has to spend", [9, 24]),
  "energyBlast.dicePerShot": assumed(whole(1, 100), 3, "The d6 that one Energy Blast shot spends"),
  "energyBlast.shotsPerRound": written(whole(1, 100), 4, "The most Energy Blast shots in a round"),
};

export const roundKeys = {
  "points.drain": written(diceSetting(), "1d10", "Unspent points lost each round once they start to drain", [
    "1d6",
    "2d10",
  ]),
  "round.frames": assumed(whole(1, 100), 4, "Frames in a round", [2, 6]),
  "round.framesPerAction": assumed(whole(1, 100), 2, "Frames that a blast takes unless it is quick"),
  ...framePriceKeys,
};
