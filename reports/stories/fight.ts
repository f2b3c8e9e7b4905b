import { quantiles } from "../../analysis/distribution.ts";
import { stretched, UNKNOWN } from "../../analysis/intervals.ts";
import type { View } from "../../analysis/view.ts";
import darkpower from "../../sim/scenarios/darkpower.ts";
import { show, type Value } from "../../sim/values/kinds.ts";
import { listed } from "../../sim/values/names.ts";
import { curves, metricSeries } from "../charts/curves.ts";
import { histogram } from "../charts/distribution.ts";
import { figure } from "../charts/gauge.ts";
import { counted } from "../format.ts";
import type { Finding, Story } from "../story.ts";
import {
  assumptionCaveat,
  assumptionsTried,
  checkReadings,
  DAMAGE,
  extremes,
  heroWords,
  HIT_CHANCE,
} from "./darkpower-words.ts";

const [CLEARED, AT_ONCE, CAP] = ["cleared", "clearedInRoundOne", "blast.refundCap"];
const CAPS: Value[] = ["none", 40, 20, 10, 5, 0];
const restsOn = [
  DAMAGE,
  HIT_CHANCE,
  "blast.hitChanceArea",
  "blast.refundOverkill",
  "round.frames",
  "round.framesPerAction",
];

const foeWords = (view: View): string => `${counted(view.number("foes"), "foe")} of ${view.number("htk")} HTK`;
const unrefunded = (view: View): View => view.at({ "blast.refundShare": 0 });

/** The quick win is the story where it is common; elsewhere, the win. */
const mainMetric = (view: View): string => ((view.original ?? view).value(AT_ONCE) >= 0.05 ? AT_ONCE : CLEARED);
const outcomeWords = (view: View): string => (mainMetric(view) === AT_ONCE ? "fall in round one" : "fall");

function nextCall(view: View, gained: number): View {
  const { ego, darkEgo, level } = view.inputs;
  return view.into(darkpower, { ego, darkEgo, level, heroPoints: 0, growth: view.number("growth") + gained });
}

/** Most blasts earn more than they cost, and the hero ends with more than the call gave. */
function runsAway(view: View): boolean {
  const called = nextCall(view, 0).at({ heroPoints: view.rule("heroPoints") });
  return view.value("growthGained") > view.value("blasts") / 2 && view.value("pointsLeft") > called.value("points");
}

function refundFinding(view: View): Finding {
  const fault = runsAway(view);
  const unbought = view.at({ buyFrames: false });
  const frames =
    fault && view.rule("buyFrames") === true && view.value(AT_ONCE) > 2 * unbought.value(AT_ONCE) + 0.01
      ? ", and for the frames to fire it"
      : "";
  return {
    label: "Points left at the end",
    figure: figure(view, "pointsLeft"),
    text:
      `${fault ? `The refund runs away: each blast pays for the next${frames}` : "The refund does not run away here"}. On average the hero fires ${figure(view, "blasts")} blasts, ${figure(view, "growthGained")} of them at a profit, ` +
      `and ends with ${figure(view, "pointsLeft")} points. With no refund the foes would fall ${figure(unrefunded(view), CLEARED)} of the time.`,
    restsOn,
    fault,
  };
}

/** The mildest cap that makes the quick win rare, and what it does to the other fights. */
function fixFinding(view: View): Finding | undefined {
  if (!runsAway(view)) return undefined;
  const metric = mainMetric(view);
  const caps = CAPS.slice(1).map((cap) => view.at({ [CAP]: cap }));
  const fix =
    caps.find((there) => there.value(metric) < Math.max(0.1, view.value(metric) / 6)) ?? caps[caps.length - 1];
  const others = view.along("preset").filter(({ point }) => point.preset !== view.point.preset);
  const moves = others.map((other) => {
    const capped = other.at({ [CAP]: fix.rule(CAP) });
    const [low, high] = stretched(capped.measure(CLEARED) ?? UNKNOWN, 3);
    const withinNoise = other.value(CLEARED) >= low && other.value(CLEARED) <= high;
    return {
      change: withinNoise ? "hardly changes" : `goes from ${figure(other, CLEARED)} to ${figure(capped, CLEARED)}`,
      foes: `the ${show(other.point.preset)}`,
    };
  });
  const effects = [...new Set(moves.map(({ change }) => change))].map(
    (change) => `${change} for ${listed(moves.filter((move) => move.change === change).map(({ foes }) => foes))}`,
  );
  return {
    label: "With a cap on the refund",
    figure: figure(fix, metric),
    text: `With --set ${CAP}=${show(fix.rule(CAP))} they ${outcomeWords(view)} ${figure(fix, metric)} of the time.${effects.length > 0 ? ` The chance of clearing ${listed(effects)}.` : ""}`,
    restsOn,
  };
}

function growthFinding(view: View): Finding {
  const [median] = quantiles(view.distribution("growthGained"), [0.5]);
  const rise = view.number("growth.perCall");
  const after = nextCall(view, rise + (median || 0));
  return {
    label: "Risk of the next call",
    figure: figure(after, "catastrophe"),
    text: `The median fight adds ${median || 0} growth from profitable blasts to the call's own ${rise}. The same call again, without a hero point, then risks ${figure(after, "catastrophe")}, against ${figure(nextCall(view, 0), "catastrophe")} before the fight.`,
    restsOn: [DAMAGE, HIT_CHANCE, ...checkReadings(after)],
  };
}

export const fight: Story = {
  headline: (view) =>
    `One call ${mainMetric(view) === AT_ONCE ? `wipes out ${counted(view.number("foes"), "foe")} in the first round` : `clears ${foeWords(view)}`} ${figure(view, mainMetric(view))} of the time`,
  caveat: assumptionCaveat,

  findings(view) {
    const metric = mainMetric(view);
    const [weak, strong] = extremes(view);
    const presets = view.along("preset");
    const fights =
      presets.length > 1
        ? presets.map((there) => `the ${show(there.point.preset)} (${foeWords(there)}) ${figure(there, CLEARED)}`)
        : [`${foeWords(view)} ${figure(view, CLEARED)}`];
    return [
      {
        label: `Foes ${outcomeWords(view)}`,
        figure: figure(view, metric),
        text: `That hangs on what we assumed: they ${outcomeWords(view)} ${figure(weak.view, metric)} of the time with ${weak.words}, and ${figure(strong.view, metric)} with ${strong.words}.`,
        restsOn,
      },
      refundFinding(view),
      fixFinding(view),
      {
        label: "Cleared in the end",
        figure: figure(view, CLEARED),
        text: `Calling at Dark Ego ${view.number("darkEgo")}, ${heroWords(view)} clears ${listed(fights)} of the time.`,
        restsOn: [...restsOn, ...checkReadings(view)],
      },
      growthFinding(view),
    ];
  },

  exhibits(view) {
    const metric = mainMetric(view);
    const { damages, hitChances } = assumptionsTried(view);
    const ranked = view.along("preset").toSorted((a, b) => b.value(CLEARED) - a.value(CLEARED));
    const title =
      ranked.length > 1
        ? `The ${show(ranked[0].point.preset)} is the easiest to clear, and the ${show(ranked[ranked.length - 1].point.preset)} the hardest`
        : undefined;
    return [
      curves(view, {
        metric: CLEARED,
        x: "preset",
        series: metricSeries(view, { [CLEARED]: "In the end", [AT_ONCE]: "In round one" }),
        title,
      }),
      curves(view, { metric, x: HIT_CHANCE, xs: hitChances, xLabel: "hit chance", by: DAMAGE, bys: damages }),
      curves(view, { metric: CLEARED, x: CAP, xs: CAPS, xLabel: "refund cap", by: "preset" }),
      curves(view, { metric: CLEARED, x: "darkEgo", by: "preset" }),
      curves(view, { metric: "pointsLeft", x: "darkEgo", by: "preset" }),
      histogram(view, "growthGained"),
    ];
  },
};
