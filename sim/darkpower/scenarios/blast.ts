import { happened, mean, total } from "../../metric.ts";
import { scenario } from "../../scenario.ts";
import { choice, onOff, whole } from "../../values/kinds.ts";
import { area, divider, ego, htk, level, quick, targets, tier } from "../inputs.ts";
import { blastKeys, energyBlastKeys } from "../keys.ts";
import { areaTooWide, USUAL_CASTER } from "../rules/blast-choice.ts";
import { blastTooLarge } from "../rules/blast-limits.ts";
import { tabled, tabledFire, tabledRefund } from "../rules/blast-tables.ts";
import { blastFrom, costOf, pricingOf } from "../rules/blast.ts";
import { energyBlast, energyBlastFrom } from "../rules/energy-blast.ts";
import { idleBlastKeys, victimThresholds } from "../rules/idle-keys.ts";

export default scenario({
  name: "blast",
  about: "One Dark Power blast: its cost, damage and refund, beside Energy Blast grade 1",
  inputs: {
    tier: { ...tier, values: "1..5", ought: { damage: "rise" } },
    divider: { ...divider, values: "1..5", ought: { damage: "fall" } },
    htk: { ...htk, values: "10,35", typical: 35 },
    area: { ...area, values: "0,2,8", typical: 2 },
    targets: { ...targets, values: "1,2,3,4,6,8,12", typical: 4, ought: { damage: "rise" } },
    quick: { ...quick, values: false },
    lineOfSight: {
      kind: onOff(),
      label: "line of sight",
      words: "line of sight|within 20 m",
      about: "pay to reach past 20 m",
      values: false,
    },
    damageType: {
      kind: choice("htk", "htc"),
      label: "damage type",
      about: "only HTK damage is refunded",
      values: "htk",
    },
    level: { ...level, about: "the hero's level, for formulas and for how long Energy Blast lasts", values: 1 },
    ego: { ...ego, about: `the hero's Ego, for formulas; ${USUAL_CASTER.ego} if left out`, optional: true },
    earlier: {
      kind: whole(0, 100),
      label: "earlier blasts",
      words: "{} blast(s) earlier",
      about: "the blasts already fired this round, for formulas; 0 if left out",
      optional: true,
    },
  },
  keys: { ...blastKeys, ...energyBlastKeys },
  metrics: {
    profit: happened("a profit", "profit"),
    cost: total("cost in points", "cost"),
    damage: total("damage lost by all victims", "damage"),
    refund: total("refund in points", "refund"),
    net: total("refund minus cost", "net"),
    energyBlastDamage: mean("damage from Energy Blast grade 1 instead"),
  },
  forbids: (inputs, rules) =>
    areaTooWide(inputs.area, rules) ?? blastTooLarge(inputs, rules, costOf(pricingOf(inputs, rules), 0)),
  idleKeys: (inputs, rules) => idleBlastKeys({ widest: inputs.area, victims: inputs.targets, htk: inputs.htk }, rules),
  worthTrying: (name, _, rules) => (name === "targets" ? victimThresholds(rules) : []),
  setup(inputs, rules) {
    const blast = tabled(blastFrom(inputs, rules));
    const rival = energyBlastFrom({ ...inputs, foes: blast.reach }, rules);
    const { earlier = 0 } = inputs;
    return {
      blast,
      rival,
      earlier,
      cost: costOf(blast, earlier),
      htk: inputs.htk,
      refunded: inputs.damageType === "htk",
    };
  },
  rule(dice, { blast, rival, earlier, cost, htk: htkLeft, refunded }) {
    const dealt = tabledFire(dice, blast);
    const lost = Math.min(dealt, htkLeft);
    const refund = refunded ? tabledRefund(blast, dealt, lost, earlier) : 0;
    dice.tell("Each victim is dealt {} and loses {}, which refunds {} points in all.", dealt, lost, refund);
    dice.count("profit", refund > cost ? 1 : 0);
    dice.count("cost", cost);
    dice.count("damage", lost * blast.reach);
    dice.count("refund", refund);
    dice.count("net", refund - cost);
    dice.tell("Had the hero bought Energy Blast grade 1 instead:");
    return dice.recall(energyBlast, rival);
  },
});
