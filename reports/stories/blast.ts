import type { Measure } from "../../analysis/result.ts";
import type { View } from "../../analysis/view.ts";
import { show } from "../../sim/values/kinds.ts";
import { listed } from "../../sim/values/names.ts";
import { curves, metricSeries } from "../charts/curves.ts";
import { figure, fixedAxes, type Gauge } from "../charts/gauge.ts";
import { heatMap } from "../charts/heat-map.ts";
import { tableExhibit } from "../charts/tables.ts";
import { counted, percent } from "../format.ts";
import type { Exhibit, Finding, Story } from "../story.ts";
import { firstWhere, valuesOr, without } from "./common.ts";
import { assumptionCaveat, assumptionsTried, DAMAGE, extremes, HIT_CHANCE } from "./darkpower-words.ts";

const restsOn = [DAMAGE, HIT_CHANCE, "blast.refundOverkill"];
const MOST_TARGETS = 10_000;

const single = (view: View): View => view.at({ area: 0 });
const withArea = (view: View): View => view.at({ area: view.number("area") || 2 });
const tiersOf = (view: View): View[] => valuesOr(view, "tier", [1, 2, 3, 4, 5]).map((tier) => view.at({ tier }));

/** The fewest targets from which an area blast's mean refund is more than its cost. */
const breakEven = (view: View): number | undefined =>
  firstWhere(1, MOST_TARGETS, (targets) => withArea(view).at({ targets }).value("net") > 0);
const fromWords = (targets: number | undefined): string => (targets ? `from ${counted(targets, "target")}` : "never");

const perPoint: Gauge = {
  noun: "damage per point paid",
  unit: "mean",
  read(view): Measure | undefined {
    const damage = view.measure("damage");
    const each = (value: number | null): number | null => (value === null ? null : value / view.value("cost"));
    return (
      damage && {
        estimate: each(damage.estimate),
        low: each(damage.low),
        high: each(damage.high),
        exact: each(damage.exact),
      }
    );
  },
};

const bestTier = (view: View): View =>
  tiersOf(view).reduce((best, there) =>
    there.value("damage") / there.value("cost") > best.value("damage") / best.value("cost") ? there : best,
  );

/** Damage to one target for each point: Energy Blast's, and the best tier's by its price and after its refund. */
function rivalry(view: View): { energy: number; paid: number; kept: number } {
  const blasts = tiersOf(single(view).at({ level: 1 }));
  return {
    energy: single(view).value("energyBlastDamage") / view.number("prices.newPower") || 0,
    paid: Math.max(...blasts.map((there) => there.value("damage") / there.value("cost"))),
    kept: Math.max(
      ...blasts.map((there) => (there.value("net") < 0 ? there.value("damage") / -there.value("net") : Infinity)),
    ),
  };
}

const worthWords = (worth: number): string => (worth === Infinity ? "free" : worth.toFixed(2));
const levelsOf = (view: View): View[] => valuesOr(view, "level", [1, 2, 3, 4]).map((level) => view.at({ level }));

function rivalFinding(view: View): Finding {
  const levels = levelsOf(view).map((there) => ({ level: there.number("level"), ...rivalry(there) }));
  const [first, last] = [levels[0], levels[levels.length - 1]];
  const when = (rival: number): string => {
    const wins = levels.filter(({ energy }) => energy > rival);
    return wins.length === 0
      ? "at no level"
      : wins.length === levels.length
        ? "at every level"
        : `from level ${wins[0].level}`;
  };
  return {
    label: "Energy Blast is the better buy",
    figure: when(first.kept),
    text:
      `Against one target with divider ${view.number("divider")}, Energy Blast grade 1 deals ${worthWords(first.energy)} a point at level ${first.level} and ${worthWords(last.energy)} at level ${last.level}. ` +
      `The best blast deals ${worthWords(first.paid)} a point paid, which it beats ${when(first.paid)}, ${first.kept === Infinity ? "but the refund makes the blast free" : `and ${worthWords(first.kept)} once its refund is counted`}.`,
    restsOn: [...restsOn, "energyBlast.store", "energyBlast.dicePerShot"],
  };
}

function rivalTable(view: View): Exhibit {
  const levels = levelsOf(view);
  const lines = valuesOr(view, "divider", [1, 2, 3, 4, 5]).map((divider) => ({
    divider: Number(divider),
    worths: levels.map((there) => rivalry(there.at({ divider }))),
  }));
  const winsOver = (rival: "paid" | "kept"): string =>
    listed(
      lines
        .filter(({ worths }) => worths.some((worth) => worth.energy > worth[rival]))
        .map(({ divider }) => String(divider)),
      "or",
    );
  const verdict = winsOver("kept")
    ? `can be the better buy against divider ${winsOver("kept")}`
    : winsOver("paid")
      ? `is the better buy only with no refund, against divider ${winsOver("paid")}`
      : "is never the better buy here";
  const note =
    "Damage to one target for each point, by the best tier of blast and by Energy Blast at each level. ★ beats the blast even after its refund; ☆ only where there is none, as with HTC damage.";
  const body = lines.map(({ divider, worths }) => [
    divider,
    ...[worths[0].paid, worths[0].kept].map(worthWords),
    ...worths.map(({ energy, paid, kept }) => `${energy > kept ? "★" : energy > paid ? "☆" : ""}${worthWords(energy)}`),
  ]);
  const head = ["Divider", "Blast", "After refund", ...levels.map((there) => `Energy, level ${there.number("level")}`)];
  return tableExhibit(
    {
      id: "energy-blast",
      title: `Energy Blast grade 1 ${verdict}`,
      note,
      fixed: fixedAxes(view, "divider", "level", "tier", "area", "targets"),
    },
    [{ head, body }],
  );
}

function assumptionTable(view: View): Exhibit {
  const { damages, hitChances } = assumptionsTried(view);
  const [weak, strong] = extremes(view).map((end) => fromWords(breakEven(end.view)));
  const body = damages.map((damage) => [
    show(damage),
    ...hitChances.map((hit) => breakEven(view.at({ [DAMAGE]: damage, [HIT_CHANCE]: hit })) ?? "never"),
  ]);
  const words = {
    id: "assumptions",
    title: `On other assumptions an area blast pays ${strong} at best, and ${weak} at worst`,
    note: "The fewest targets from which the mean refund is more than the cost, by base damage and hit chance.",
  };
  return tableExhibit({ ...words, fixed: fixedAxes(view, "targets", "level") }, [
    { head: ["Damage ↓ hit chance →", ...hitChances.map((hit) => percent(Number(hit)))], body },
  ]);
}

export const blast: Story = {
  headline(view) {
    const targets = breakEven(view);
    return `A tier ${view.number("tier")} blast over ${withArea(view).number("area")} m ${targets ? `pays for itself ${fromWords(targets)}` : "never pays for itself"}`;
  },
  caveat: assumptionCaveat,

  findings(view) {
    const [one, targets] = [single(view), breakEven(view)];
    const paying = withArea(view).at({ targets: targets ?? view.number("targets") });
    const [weak, strong] = extremes(view);
    const best = valuesOr(view, "divider", [1, 2, 3, 4, 5], 5).map(
      (divider) => `tier ${bestTier(one.at({ divider })).number("tier")} against divider ${show(divider)}`,
    );
    return [
      {
        label: "Area break-even",
        figure: targets ? counted(targets, "target") : "never",
        text:
          `With ${counted(paying.number("targets"), "target")} it costs ${figure(paying, "cost")} points, refunds ${figure(paying, "refund")} on average and makes a profit ${figure(paying, "profit")} of the time. ` +
          `It would pay ${fromWords(breakEven(weak.view))} with ${weak.words}, and ${fromWords(breakEven(strong.view))} with ${strong.words}.`,
        restsOn: [...restsOn, "blast.hitChanceArea"],
        fault:
          targets !== undefined &&
          view.rule("blast.refundCap") === "none" &&
          view.rule("blast.refundVictims") === "none",
      },
      {
        label: "One target, net",
        figure: figure(one, "net"),
        text: `Against one target (${view.number("htk")} HTK, divider ${view.number("divider")}) it costs ${figure(one, "cost")} points, deals ${figure(one, "damage")} and refunds ${figure(one, "refund")} on average. It makes a profit ${figure(one, "profit")} of the time.`,
        restsOn,
      },
      {
        label: "Most damage per point",
        figure: `tier ${bestTier(one).number("tier")}`,
        text: `For one target, the best of the ${tiersOf(view).length} tiers tried is ${listed(best)}.`,
        restsOn: [DAMAGE, HIT_CHANCE, "blast.hitChancePerTier"],
      },
      rivalFinding(view),
    ];
  },

  exhibits(view) {
    const { damages, hitChances } = assumptionsTried(view);
    const top = bestTier(single(view));
    const mapTitle = `Against one target with divider ${view.number("divider")}, tier ${top.number("tier")} gives most: ${figure(top, perPoint)} damage a point`;
    return [
      curves(view, { metric: "net", x: "targets", by: "area" }),
      curves(view, {
        metric: "net",
        x: "tier",
        series: metricSeries(view, { cost: "Cost", damage: "Damage", refund: "Refund" }),
        noun: "mean points or damage",
      }),
      without(heatMap(single(view), perPoint, "tier", "divider", { title: mapTitle }), "area", "targets"),
      rivalTable(view),
      assumptionTable(view),
      curves(view, { metric: "net", x: HIT_CHANCE, xs: hitChances, xLabel: "hit chance", by: DAMAGE, bys: damages }),
      curves(view, { metric: "profit", x: "targets", by: "divider" }),
    ];
  },
};
