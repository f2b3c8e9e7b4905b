import { valueOf } from "../../../analysis/result.ts";
import { quantiles } from "../../../analysis/statistics/distribution.ts";
import type { View } from "../../../analysis/views/view.ts";
import { blastKeys } from "../../../sim/darkpower/keys.ts";
import { areaAllowed } from "../../../sim/darkpower/rules/blast-choice.ts";
import darkpower from "../../../sim/darkpower/scenarios/darkpower.ts";
import { BEST_PLAY, message } from "../../../sim/message.ts";
import { isKey } from "../../../sim/scenario.ts";
import { show } from "../../../sim/values/kinds.ts";
import { listed } from "../../../sim/values/names.ts";
import { curves, metricSeries } from "../../charts/curves.ts";
import { histogram } from "../../charts/distribution.ts";
import { figure, fixedAxes } from "../../charts/gauge.ts";
import { commandLine, wordsOf } from "../../command.ts";
import { capital, counted } from "../../format.ts";
import { alsoAsked, isAsked } from "../../stories/asked.ts";
import { figureIn, type ScenarioStory } from "../../stories/common.ts";
import { cellWords, topCell } from "../../stories/grid.ts";
import { isPlayedBest, playWords } from "../../stories/play-words.ts";
import type { Exhibit, Finding, Part, StoryOptions } from "../../story.ts";
import {
  assumptionCaveat,
  assumptionsTried,
  checkReadings,
  DAMAGE,
  darkEgoOf,
  extremes,
  heroWords,
  HIT_CHANCE,
  limitWords,
  RISK,
} from "../stories/darkpower-words.ts";
import { adapting, riskChart, steadiest } from "./best.ts";
import { fightPlanWords, openingsTable } from "./plan.ts";
import { remediesChart, remedyFinding } from "./remedy.ts";
import {
  AT_ONCE,
  CLEARED,
  featWords,
  fightRestsOn,
  foeWords,
  isCrowd,
  labelFor,
  mainMetric,
  usesBlasts,
} from "./words.ts";

const hasOwnTactic = (view: View): boolean =>
  Object.entries(view.outline.inputs).some(
    ([name, { choice }]) => (choice ?? name === "targets") && isAsked(view, name),
  );

const hasChoice = ({ outline, inputs }: View): boolean =>
  Object.entries(outline.inputs).some(([name, { choice }]) => choice && !(name in inputs));

const callsAtAll = (view: View): boolean =>
  !("maxRisk" in view.inputs) || view.value("blasts") + view.value("pointsLeft") + view.value("catastrophe") > 0;

function headline(view: View): string {
  const metric = mainMetric(view);
  const [feat, rest] = [featWords(view, metric), alsoAsked(view, "foes", "htk", "maxRisk")];
  const limit = "maxRisk" in view.inputs ? ` within ${limitWords(view)}` : "";
  if (!callsAtAll(view)) return `No call is within ${limitWords(view)}, so the foes stand${alsoAsked(view, "maxRisk")}`;
  if (isPlayedBest(view) && hasChoice(view))
    return `A player who adapts ${feat} ${figure(view, metric)} of the time${limit}${rest}`;
  const best = hasOwnTactic(view) || isPlayedBest(view) ? undefined : adapting(view, metric);
  if (!best) return `With one fixed tactic, one call ${feat} ${figure(view, metric)} of the time${rest}`;
  return `A player who adapts ${feat} ${figure(best, metric)} of the time; one fixed tactic, ${figure(view, metric)}${rest}`;
}

function bestFinding(view: View, metric = mainMetric(view)): Finding {
  const best = adapting(view, metric);
  const play = best?.cell?.play;
  const label = labelFor("A player who adapts", metric);
  if (!best || !play) {
    const text = message`A player who picks their own Dark Ego, area and tiers may do far better than this tactic. In a fight of this size that takes a while to work out, so use ${BEST_PLAY}.`;
    return { label, figure: "not worked out", text, restsOn: [] };
  }
  const searched = play.optimal
    ? ""
    : " The fight is too large to solve, so this is only the best fixed tactic that was found.";
  const result = `So ${heroWords(view)} ${featWords(view, metric)} ${figure(best, metric)} of the time, and risks a catastrophe in ${figure(best, "catastrophe")} of fights.`;
  return {
    label,
    figure: figure(best, metric),
    text:
      best.value(metric) > 0
        ? `${fightPlanWords(play)} ${result}${searched}`
        : `No plan was found with which ${heroWords(view)} ${featWords(view, metric)}.${searched}`,
    restsOn: [...fightRestsOn(view), ...checkReadings(view)],
  };
}

/** Where a fixed tactic seldom wipes a crowd out, a player who adapts still may. */
const wipeOutFinding = (view: View): Finding | undefined =>
  isCrowd(view.inputs) && adapting(view, AT_ONCE) ? bestFinding(view, AT_ONCE) : undefined;

function nextCall(view: View, gained: number): View {
  const { ego, level } = view.inputs;
  const growth = view.number("growth") + gained;
  return view.into(darkpower, { ego, darkEgo: darkEgoOf(view) || 1, level, heroPoints: 0, growth });
}

/** Blasts that earn more than they cost leave the hero with more than the call gave. */
function runsAway(view: View): boolean {
  const called = nextCall(view, 0).at({ heroPoints: view.rule("heroPoints") });
  return view.value("growthGained") > view.value("blasts") / 2 && view.value("pointsLeft") > called.value("points");
}

/** The cell in view if its refund runs away, or else the grid's worst that does. */
function runawayIn(view: View): View | undefined {
  if (runsAway(view)) return view;
  return topCell(view, ({ inputs, metrics }) => {
    const [blasts, profits, left] = ["blasts", "growthGained", "pointsLeft"].map(
      (name) => valueOf(metrics[name]) ?? NaN,
    );
    return profits > blasts / 2 && runsAway(view.toCell(inputs)) ? left : null;
  });
}

function refundFinding(asked: View): Finding | undefined {
  const runaway = runawayIn(asked);
  if (!runaway && !usesBlasts(asked.inputs)) return undefined;
  const [view, cases] = [runaway ?? asked, asked.grid().length];
  const verdict = runaway
    ? `The refund runs away${runaway === asked ? "" : ` in another case (${cellWords(view)})`}: each blast pays for the next.`
    : `With this way of playing, the refund does not run away ${cases > 1 ? `in any of these ${counted(cases, "case")}` : "here"}.`;
  return {
    label: view === asked ? "Points left at the end" : "Points left at the end, in the worst case",
    figure: figure(view, "pointsLeft"),
    text:
      `${verdict} ${capital(playWords(view).trim())}, the hero fires ${figureIn(view, "blasts", "blast")} on average, ` +
      `${figure(view, "growthGained")} of them at a profit, and ends with ${figureIn(view, "pointsLeft", "point")}.`,
    restsOn: fightRestsOn(view),
    fault: runaway !== undefined,
  };
}

/** A preset's area is cut down to the widest that the rules allow. */
const tacticWords = (view: View): string =>
  usesBlasts(view.inputs)
    ? fightPlanWords({ plan: { ...view.inputs, area: areaAllowed(view.number("area"), view.rulesInForce(blastKeys)) } })
    : `Call at Dark Ego ${darkEgoOf(view)}, and spend the points on Energy Blast.`;

const resultWords = (view: View, metric: string): string =>
  `That ${featWords(view, metric)} ${figure(view, metric)} of the time, and risks a catastrophe in ${figure(view, RISK)} of fights.`;

/** The command that plays just this fight. */
function commandFor(view: View, { launcher }: StoryOptions): string {
  const { preset, ...point } = view.point;
  const isUsual = (name: string): boolean =>
    view.values(name).length === 1 &&
    !isKey(view.outline, name) &&
    !view.outline.inputs[name].choice &&
    !isAsked(view, name);
  const entries = Object.entries(point).filter(([name]) => !isUsual(name));
  const words = wordsOf({
    command: "simulate",
    scenario: "fight",
    preset: preset === undefined ? undefined : show(preset),
    inputs: Object.fromEntries(entries.filter(([name]) => !isKey(view.outline, name))),
    rules: { ...view.trial.rules, ...Object.fromEntries(entries.filter(([name]) => isKey(view.outline, name))) },
  });
  return commandLine(words, launcher);
}

/** Best play has no plan short enough to learn, so this gives one that is. */
function steadyFinding(best: View, metric: string, options: StoryOptions): Finding | undefined {
  if (!usesBlasts(best.inputs) || !hasChoice(best) || !best.cell?.play?.optimal || !(best.value(metric) > 0))
    return undefined;
  const steady = steadiest(best);
  return {
    label: labelFor("The best fixed tactic found", metric),
    figure: figure(steady, metric),
    text: `${tacticWords(steady)} ${resultWords(steady, metric)}`,
    command: { purpose: "To play that tactic", line: commandFor(steady, options) },
    restsOn: fightRestsOn(best),
  };
}

function openingsExhibit(view: View, best: View): Exhibit | undefined {
  const metric = mainMetric(view);
  const aimWords = metric === AT_ONCE ? "Foes fall in round one" : "Foes fall";
  const table =
    best.cell?.play &&
    openingsTable(
      best.cell.play,
      aimWords,
      fixedAxes(view).filter((axis) => axis in best.point),
    );
  if (!table) return undefined;
  const risk = ` The call risks a catastrophe in ${figure(best, RISK)} of fights.`;
  const simpler = isPlayedBest(view)
    ? ""
    : message` To find a tactic that is simple enough to learn, use ${BEST_PLAY}.`;
  return { ...table, note: message`${table.note}${risk}${simpler}` };
}

function tacticFinding(view: View): Finding {
  const metric = mainMetric(view);
  const [weak, strong] = extremes(view, usesBlasts(view.inputs));
  return {
    label: labelFor("One fixed tactic", metric),
    figure: figure(view, metric),
    text:
      `${tacticWords(view)} ${resultWords(view, metric)} ` +
      `Its chance would be ${figure(weak.view, metric)} with ${weak.words}, and ${figure(strong.view, metric)} with ${strong.words}.`,
    restsOn: fightRestsOn(view),
  };
}

function presetsFinding(view: View): Finding | undefined {
  const presets = view.along("preset");
  if (presets.length < 2 && mainMetric(view) === CLEARED) return undefined;
  const fights =
    presets.length > 1
      ? presets.map((there) => `the ${show(there.point.preset)} (${foeWords(there)}) ${figure(there, CLEARED)}`)
      : [`${foeWords(view)} ${figure(view, CLEARED)}`];
  const how = isPlayedBest(view)
    ? `Playing for ${mainMetric(view) === AT_ONCE ? "a win in round one" : "the win"}`
    : `With a fixed tactic at Dark Ego ${darkEgoOf(view)}`;
  return {
    label: "Cleared in the end",
    figure: figure(view, CLEARED),
    text: `${how}, this hero clears ${listed(fights)} of the time.`,
    restsOn: [...fightRestsOn(view), ...checkReadings(view)],
  };
}

function growthFinding(view: View): Finding | undefined {
  if (!usesBlasts(view.inputs)) return undefined;
  const median =
    view.measure("growthGained")?.percentiles?.[50] ?? (quantiles(view.distribution("growthGained"), [0.5])[0] || 0);
  const rise = view.number("growth.perCall");
  const after = nextCall(view, rise + median);
  return {
    label: "Risk of the next call",
    figure: figure(after, "catastrophe"),
    text: `${capital(playWords(view).trim())}, the profitable blasts of a typical fight add ${median} growth. The call itself adds ${rise}. Without a hero point, the same call then risks ${figure(after, "catastrophe")}. Before the fight it risked ${figure(nextCall(view, 0), "catastrophe")}.`,
    restsOn: [DAMAGE, HIT_CHANCE, ...checkReadings(after)],
  };
}

function presetsChart(view: View): Exhibit | undefined {
  const ranked = view.along("preset").toSorted((a, b) => b.value(CLEARED) - a.value(CLEARED));
  if (ranked.length < 2) return undefined;
  const [easiest, hardest] = [ranked[0], ranked[ranked.length - 1]].map(({ point }) => show(point.preset));
  return curves(view, {
    metric: CLEARED,
    x: "preset",
    series: metricSeries(view, { [CLEARED]: "In the end", [AT_ONCE]: "In round one" }),
    title: `${capital(playWords(view).trim())}, the ${easiest} is the easiest to clear and the ${hardest} the hardest`,
  });
}

/** The charts of the cell's own way of playing. Each says which that is. */
function* ownCharts(view: View): Generator<Exhibit | undefined> {
  const { damages, hitChances } = assumptionsTried(view);
  const assumptions = {
    x: HIT_CHANCE,
    xs: hitChances,
    xLabel: "hit chance",
    ...(usesBlasts(view.inputs) && { by: DAMAGE, bys: damages }),
  };
  const said = (chart: Exhibit | undefined): Exhibit | undefined =>
    chart && { ...chart, note: message`${capital(playWords(view).trim())}. ${chart.note}` };
  yield said(presetsChart(view));
  if (!isPlayedBest(view)) yield said(curves(view, { metric: mainMetric(view), ...assumptions }));
  yield said(curves(view, { metric: CLEARED, x: "darkEgo", by: "preset" }));
  yield said(curves(view, { metric: "pointsLeft", x: "darkEgo", by: "preset" }));
  if (usesBlasts(view.inputs)) yield said(histogram(view, "growthGained"));
}

function* adaptingCharts(view: View): Generator<Part<Exhibit>> {
  const metric = mainMetric(view);
  const best = adapting(view, metric);
  if (!best?.cell?.play?.optimal) return;
  yield () => riskChart(best, metric);
  yield () => remediesChart(view);
  yield () => openingsExhibit(view, best);
}

export const fight: ScenarioStory = {
  headline,
  caveat: (view) => assumptionCaveat(view, fightRestsOn(view)),
  plan: fightPlanWords,
  risk: RISK,
  chiefMetric: mainMetric,

  findings(view, options) {
    if (!callsAtAll(view)) return [];
    const best = (): Finding => bestFinding(view);
    const tactic = (): Finding | undefined =>
      isPlayedBest(view) ? steadyFinding(view, mainMetric(view), options) : tacticFinding(view);
    return [
      ...(hasOwnTactic(view) && !isPlayedBest(view) ? [tactic, best] : [best, tactic]),
      () => (isPlayedBest(view) || mainMetric(view) === AT_ONCE ? undefined : wipeOutFinding(view)),
      () => refundFinding(view),
      () => remedyFinding(view, options),
      () => presetsFinding(view),
      () => growthFinding(view),
    ];
  },

  *exhibits(view) {
    const parts = [adaptingCharts(view), ownCharts(view)];
    for (const charts of hasOwnTactic(view) && !isPlayedBest(view) ? parts.toReversed() : parts) yield* charts;
  },
};
