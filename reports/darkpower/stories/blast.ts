import { type Measure, valueOf } from "../../../analysis/result.ts";
import type { View } from "../../../analysis/views/view.ts";
import { blastKeys } from "../../../sim/darkpower/keys.ts";
import { victimThresholds } from "../../../sim/darkpower/rules/idle-keys.ts";
import { show } from "../../../sim/values/kinds.ts";
import { listed } from "../../../sim/values/names.ts";
import { upTo } from "../../../sim/values/numbers.ts";
import { curves, metricSeries } from "../../charts/curves.ts";
import { figure, fixedAxes, type Gauge } from "../../charts/gauge.ts";
import { heatMap } from "../../charts/heat-map.ts";
import { tableExhibit } from "../../charts/tables.ts";
import { counted, describe, percent } from "../../format.ts";
import { alsoAsked, isAsked } from "../../stories/asked.ts";
import { figureIn, firstWhere, isChanged, type ScenarioStory, valuesOr, without } from "../../stories/common.ts";
import { topCell } from "../../stories/grid.ts";
import type { Exhibit, Finding } from "../../story.ts";
import { restsOn, single, tiersOf } from "./blast-words.ts";
import { assumptionCaveat, assumptionsTried, DAMAGE, extremes, HIT_CHANCE } from "./darkpower-words.ts";
import { rivalFinding, rivalTable } from "./energy-blast.ts";

const MOST_TARGETS = 10_000;
/** The crowd against which a refund is judged. */
const CROWD = 25;
/** A mean that is this near to 0 is 0. */
const ROUNDING = 1e-9;
const UNEVEN = ["blast.extraVictimCost", "blast.cost", "blast.damage", "blast.refund"];

const withArea = (view: View): View =>
  view.at({ area: view.number("area") || (view.values("area").find((area) => area !== 0) ?? 2) });
const isRefunded = (view: View): boolean => view.rule("damageType") === "htk";

/** The fewest targets with which an area blast's mean refund was found to be more than its cost. */
function breakEven(view: View): number | undefined {
  const pays = (targets: number): boolean => withArea(view).at({ targets }).value("net") > ROUNDING;
  // Under a limit or a formula more victims may pay less, so a search that skips could miss where it pays.
  const checked = UNEVEN.some((key) => isChanged(view, key)) ? CROWD : 0;
  const peak = victimThresholds(view.rulesInForce(blastKeys)).find((targets) => targets > checked && pays(targets));
  return upTo(checked).find(pays) ?? firstWhere(checked + 1, peak ?? MOST_TARGETS, pays);
}

/** Only some numbers of targets are tried, so it never says that there is none. */
const paysWords = (targets: number | undefined): string =>
  targets ? `needs ${counted(targets, "target")} to pay for itself` : "does not pay for itself on any crowd tried";

const costWords = (view: View): string => `costs ${figureIn(view, "cost", "point")}`;

/** "costs 10 points, refunds 4.2 on average and makes a profit 5% of the time". */
function returnWords(view: View): string {
  const { exact, certain } = view.measure("profit") ?? {};
  const profit =
    certain && exact === 0 ? "never makes a profit" : `makes a profit ${figure(view, "profit")} of the time`;
  return `${costWords(view)}, refunds ${figure(view, "refund")} on average and ${profit}`;
}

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

const damagePerPoint = (view: View): number => view.value("damage") / view.value("cost");

const bestTier = (view: View): View =>
  tiersOf(view).reduce(
    (best, there) => (damagePerPoint(there) > damagePerPoint(best) ? there : best),
    tiersOf(view)[0] ?? view,
  );

function assumptionTable(view: View): Exhibit {
  const { damages, hitChances } = assumptionsTried(view);
  const [weak, strong] = extremes(view).map((end) => paysWords(breakEven(end.view)));
  const body = damages.map((damage) => [
    show(damage),
    ...hitChances.map((hit) => breakEven(view.at({ [DAMAGE]: damage, [HIT_CHANCE]: hit })) ?? "none found"),
  ]);
  const words = {
    id: "assumptions",
    title:
      weak === strong
        ? `On every assumption tried, an area blast ${weak}`
        : `At best an area blast ${strong}; at worst it ${weak}`,
    note: "The fewest targets with which the average refund is more than the cost. Each row has other damage dice, and each column another hit chance.",
  };
  return tableExhibit({ ...words, fixed: fixedAxes(view, "targets", "level") }, [
    { head: ["Damage ↓ hit chance →", ...hitChances.map((hit) => percent(Number(hit)))], body },
  ]);
}

const refundsTwice = (crowd: View): boolean => crowd.value("refund") > 2 * crowd.value("cost");

/** The grid's area blast that refunds most for its cost, against a crowd if it has fewer targets. */
function worstOfGrid(view: View): View | undefined {
  const top = topCell(view, ({ inputs, metrics }) =>
    inputs.area === 0 ? null : (valueOf(metrics.refund) ?? NaN) / (valueOf(metrics.cost) ?? NaN),
  );
  return top?.at({ targets: Math.max(CROWD, top.number("targets")) });
}

function areaFinding(view: View): Finding {
  const targets = breakEven(view);
  const paying = withArea(view).at({ targets: targets ?? view.number("targets") });
  const own = withArea(view).at({ targets: CROWD });
  const crowd = refundsTwice(own) ? own : (worstOfGrid(view) ?? own);
  const fault = refundsTwice(crowd);
  const where = crowd === own ? "" : describe(view.outline, crowd.point, fixedAxes(view, "targets"));
  const [weak, strong] = extremes(view).map((end) => ({ ...end, pays: paysWords(breakEven(end.view)) }));
  const others =
    weak.pays === strong.pays
      ? `It ${weak.pays} on the weakest and the strongest assumptions alike.`
      : `With ${weak.words} it ${weak.pays}; with ${strong.words} it ${strong.pays}.`;
  const runaway = fault
    ? ` With ${crowd.number("targets")} targets${where && ` (${where})`} it refunds ${figure(crowd, "refund")}, more than twice its cost.`
    : "";
  return {
    label: "Area that pays for itself",
    figure: targets ? counted(targets, "target") : "none found",
    text: `Over ${paying.number("area")} m with ${counted(paying.number("targets"), "target")} it ${returnWords(paying)}.${runaway} ${others}`,
    restsOn: [...restsOn, "blast.hitChanceArea"],
    fault,
  };
}

function singleFinding(view: View): Finding {
  const one = single(view);
  const target = `Against one target (${view.number("htk")} ${isRefunded(view) ? "HTK" : "HTC"}, divider ${view.number("divider")})`;
  return {
    label: "Points gained or lost on one target",
    figure: figure(one, "net"),
    text: `${target} it deals ${figure(one, "damage")} damage on average. It ${isRefunded(view) ? returnWords(one) : `${costWords(one)}, and HTC damage refunds nothing`}.`,
    restsOn,
  };
}

function tierFinding(view: View): Finding | undefined {
  const one = single(view);
  if (tiersOf(one).length < 2) return undefined;
  const best = valuesOr(view, "divider", [1, 2, 3, 4, 5], 5).map((divider) => ({
    divider: show(divider),
    tier: bestTier(one.at({ divider })).number("tier"),
  }));
  const words = [...new Set(best.map(({ tier }) => tier))].map(
    (tier) =>
      `tier ${tier} against divider ${listed(
        best.filter((each) => each.tier === tier).map(({ divider }) => divider),
        "or",
      )}`,
  );
  return {
    label: "Most damage per point",
    figure: `tier ${bestTier(one).number("tier")}`,
    text: `For one target, the best of the ${tiersOf(one).length} tiers tried is ${words.join("; ")}.`,
    restsOn: [DAMAGE, HIT_CHANCE, "blast.hitChancePerTier"],
  };
}

const hasAreas = (view: View): boolean => isRefunded(view) && view.values("area").some((area) => area !== 0);

export const blast: ScenarioStory = {
  headline(view) {
    const [area, targets] = [view.number("area"), view.number("targets")];
    const rest = alsoAsked(view, "tier", "area", "targets", "damageType");
    const start = `A tier ${view.number("tier")} blast`;
    const aimed = area === 0 ? "at one target" : `over ${area} m at ${counted(targets, "target")}`;
    if (!isRefunded(view))
      return `${start} ${aimed} ${costWords(view)}, deals ${figure(view, "damage")} HTC on average and refunds nothing${rest}`;
    if (area === 0 || isAsked(view, "targets")) return `${start} ${aimed} ${returnWords(view)}${rest}`;
    return `${start} over ${area} m ${paysWords(breakEven(view))}${rest}`;
  },
  caveat: assumptionCaveat,

  findings(view) {
    const blasts = [() => (hasAreas(view) ? areaFinding(view) : undefined), () => singleFinding(view)];
    return [
      ...(view.number("area") === 0 ? blasts.toReversed() : blasts),
      () => tierFinding(view),
      () => single(view).cell && rivalFinding(view),
    ];
  },

  unused: (view) => ["level", ...(view.number("area") === 0 ? ["targets"] : [])],

  exhibits(view) {
    const { damages, hitChances } = assumptionsTried(view);
    const top = bestTier(single(view));
    const mapTitle = (): string =>
      `Against one target with divider ${view.number("divider")}, tier ${top.number("tier")} gives most: ${figure(top, perPoint)} damage a point`;
    return [
      hasAreas(view) ? curves(view, { metric: "net", x: "targets", by: "area" }) : undefined,
      curves(view, {
        metric: "net",
        x: "tier",
        series: metricSeries(view, { cost: "Cost", damage: "Damage", refund: "Refund" }),
        noun: "mean points or damage",
      }),
      () => without(heatMap(single(view), perPoint, "tier", "divider", { title: mapTitle() }), "area", "targets"),
      () => single(view).cell && rivalTable(view),
      () => (hasAreas(view) ? assumptionTable(view) : undefined),
      curves(view, { metric: "net", x: HIT_CHANCE, xs: hitChances, xLabel: "hit chance", by: DAMAGE, bys: damages }),
      view.number("area") > 0 ? curves(view, { metric: "profit", x: "targets", by: "divider" }) : undefined,
    ];
  },
};
