import type { View } from "../../../analysis/views/view.ts";
import { DARK_EGOS } from "../../../sim/darkpower/inputs.ts";
import { afterRest } from "../../../sim/darkpower/rules/growth.ts";
import darkpower from "../../../sim/darkpower/scenarios/darkpower.ts";
import type { Play } from "../../../sim/engine/settle.ts";
import { BEST_PLAY, message } from "../../../sim/message.ts";
import { upTo } from "../../../sim/values/numbers.ts";
import { curves } from "../../charts/curves.ts";
import { histogram } from "../../charts/distribution.ts";
import { figure, type Gauge } from "../../charts/gauge.ts";
import { counted } from "../../format.ts";
import { known } from "../../missing.ts";
import { alsoAsked } from "../../stories/asked.ts";
import { figureIn, firstWhere, highest, type ScenarioStory, takes, valuesOr } from "../../stories/common.ts";
import { isFree, playedBest } from "../../stories/play-words.ts";
import type { Exhibit, Finding } from "../../story.ts";
import { calling, checkReadings, darkEgoOf, heroWords, limitWords, RISK } from "./darkpower-words.ts";

const ENOUGH = "enough";
const MOST_CALLS = 32;

const rested = (view: View, growth: number, minutes: number): number =>
  afterRest(growth, minutes, view.number("growth.decayPerHour"));

/** The growth that the scene's last call leaves. */
function growthLeft(view: View): number {
  const rise = view.number("growth.perCall");
  let growth = view.number("growth");
  for (let call = 1; call < view.number("calls"); call++) growth = rested(view, growth + rise, view.number("gap"));
  return growth + rise;
}

/** One more call so many hours after the scene, with a hero point if the hero has any. */
function callAfter(view: View, hours: number): View {
  const { ego, level, heroPoints } = view.inputs;
  return view.into(darkpower, {
    ego,
    darkEgo: darkEgoOf(view),
    level,
    heroPoints,
    growth: rested(view, growthLeft(view), 60 * hours),
  });
}

const hoursToRecover = (view: View): number | undefined =>
  firstWhere(0, 100_000, (hours) => rested(view, growthLeft(view), 60 * hours) === 0);

const nextCallWords = (view: View): string =>
  `one more call ${view.rule("heroPoints") === 0 ? "without a hero point" : "with a hero point in hand"}`;

const nextCallRisk = (scene: View): Gauge => ({
  noun: `risk of ${nextCallWords(scene)}`,
  unit: "chance",
  read: (view) => callAfter(view, view.number("rest")).measure(RISK),
});

function restFinding(view: View): Finding {
  const hours = hoursToRecover(view);
  const now = `${counted(view.number("calls"), "call")} ${view.number("calls") === 1 ? "leaves" : "leave"} growth ${growthLeft(view)}, and at Dark Ego ${darkEgoOf(view)} ${nextCallWords(view)} would risk ${figure(callAfter(view, 0), RISK)}.`;
  const later =
    hours === undefined
      ? " Under these rules rest never takes growth away."
      : hours === 0
        ? ""
        : ` Rest clears it in ${counted(hours, "hour")}, which ${takes("that risk", callAfter(view, 0), callAfter(view, hours), RISK)}.`;
  return {
    label: "Rest needed",
    figure: hours === undefined ? "no end" : hours === 0 ? "none" : counted(hours, "hour"),
    text: `${now}${later}`,
    restsOn: checkReadings(view),
  };
}

/** Growth falls only with each full hour, so the chart steps, and needs a point at every hour that it passes. */
function gapChart(view: View): Exhibit | undefined {
  const gaps = view.values("gap").map(Number);
  const lastStep = Math.min(48, view.number("growth") + view.number("growth.perCall"));
  const hours = upTo(lastStep)
    .map((hour) => 60 * hour)
    .filter((gap) => gap > gaps[0] && gap < gaps[gaps.length - 1]);
  const xs = [...new Set([...gaps, ...hours])].toSorted((a, b) => a - b);
  return curves(view, { metric: RISK, x: "gap", xs, by: "heroPoints", stepped: true });
}

const needs = (view: View): boolean => "need" in view.inputs;
const callsWords = (view: View): string =>
  `${view.number("calls") > 1 ? "up to " : ""}${counted(view.number("calls"), "call")}`;
const termsWords = (view: View): string =>
  `wins ${counted(view.number("need"), "point")} ${figure(view, ENOUGH)} of the time, at a risk of ${figure(view, RISK)}`;

/** Every cell of such a scene takes seconds to solve, so its story keeps to those of the run. */
const isLarge = (view: View): boolean => view.number("calls") * view.number("need") > 3000;

/** Where the user gave a need and no Dark Ego, they ask what the hero should do. */
const inQuestion = (view: View): View => (needs(view) && !isLarge(view) ? playedBest(view, "darkEgo", ENOUGH) : view);

const adapts = (view: View): boolean =>
  isFree(view, "darkEgo") && view.cell?.play?.optimal === true && view.number("calls") > 1;

/** No call is within the limit, at any point of the scene. */
const neverCalls = (view: View): boolean =>
  "maxRisk" in view.inputs && view.number("need") !== 0 && view.value(RISK) + view.value("points") === 0;

function callsPlanWords({ plan, openings }: Play, adapting: boolean): string {
  if (!("darkEgo" in plan)) return "No call is within the risk accepted.";
  if (!adapting) return `Call at Dark Ego ${Number(plan.darkEgo)}.`;
  const first = openings?.[0]?.choices.darkEgo;
  const start =
    first === undefined
      ? `Mostly call at Dark Ego ${Number(plan.darkEgo)}, but`
      : `Open at Dark Ego ${Number(first)}, then`;
  return `${start} pick each call by the points still missing and the calls left.`;
}

function headline(asked: View): string {
  const view = inQuestion(asked);
  const rest = alsoAsked(view, "calls", "darkEgo", "need", "maxRisk");
  if (neverCalls(view))
    return `${isFree(view, "darkEgo") ? "No Dark Ego is" : `Dark Ego ${darkEgoOf(view)} is not`} within ${limitWords(view)}, so the hero makes no call in the scene${rest}`;
  if (view.inputs.need === 0) return `For 0 points there is no reason to call${rest}`;
  if (!needs(view))
    return `A scene of ${counted(view.number("calls"), "call")} at Dark Ego ${darkEgoOf(view)} ends in catastrophe ${figure(view, RISK)} of the time${rest}`;
  const limit = "maxRisk" in view.inputs ? `, none above ${limitWords(view)}` : "";
  const hero = adapts(view)
    ? "picks each Dark Ego well"
    : `${view.number("calls") > 1 ? "keeps to" : "calls at"} Dark Ego ${darkEgoOf(view)}`;
  return `In ${callsWords(view)}${limit}, a hero who ${hero} ${termsWords(view)} to the city${rest}`;
}

function planFinding(view: View): Finding | undefined {
  if (isLarge(view) && !isFree(view, "darkEgo")) return undefined;
  const best = isFree(view, "darkEgo") ? view : view.best(ENOUGH);
  if (!(best.value(ENOUGH) > 0)) return undefined;
  const told = (text: string): Finding => ({
    label: "Best play for the need",
    figure: figure(best, ENOUGH),
    text,
    restsOn: [...checkReadings(view), "points.bonusDiceChain"],
  });
  const steady =
    adapts(best) &&
    !isLarge(view) &&
    highest(
      DARK_EGOS.map((darkEgo) => view.fixed({ darkEgo })),
      ENOUGH,
    );
  if (steady && figure(steady, ENOUGH) === figure(best, ENOUGH))
    return told(
      `Keep to Dark Ego ${darkEgoOf(steady)}, which ${termsWords(steady)}. Changing it between calls does little or no better.`,
    );
  const habit = steady
    ? ` Keeping to one Dark Ego, the best is ${darkEgoOf(steady)}, which ${termsWords(steady)}.`
    : "";
  return told(`${callsPlanWords(known(best.cell?.play), adapts(best))} That ${termsWords(best)}.${habit}`);
}

function riskFinding(view: View): Finding {
  const calls = view.number("calls");
  const first = calls > 1 ? `${figure(view.at({ calls: 1 }), RISK)} on the first call, and ` : "";
  const over =
    calls > 1
      ? `in ${needs(view) ? "up to " : ""}${calls} calls made ${counted(view.number("gap"), "minute")} apart`
      : "on the one call";
  return {
    label: "Risk over the scene",
    figure: figure(view, RISK),
    text: `Always at Dark Ego ${darkEgoOf(view)}, ${heroWords(view)} risks ${first}${figure(view, RISK)} ${over}, for ${figureIn(view, "points", "point")} on average.`,
    restsOn: [...checkReadings(view), "points.bonusDiceChain"],
  };
}

function evenFinding(view: View): Finding {
  const even = firstWhere(1, MOST_CALLS, (calls) => view.at({ calls }).value(RISK) > 0.5);
  const risk = figure(view.at({ calls: even ?? MOST_CALLS }), RISK);
  return {
    label: "When a catastrophe is more likely than not",
    figure: even ? `call ${even}` : "not soon",
    text: even
      ? `${even === 1 ? "On the first call" : `By call ${even}`} the risk of a catastrophe is ${risk}.`
      : `Even over ${MOST_CALLS} calls the risk is ${risk}.`,
    restsOn: checkReadings(view),
  };
}

function pauseFinding(view: View): Finding {
  const [hurried, spaced] = [view.at({ gap: 0 }), view.at({ gap: 60 })];
  return {
    label: "An hour between calls",
    figure: figure(spaced, RISK),
    text: `At Dark Ego ${darkEgoOf(view)}, waiting a full hour between calls ${takes("the scene's risk", hurried, spaced, RISK)}. Less than an hour counts for nothing.`,
    restsOn: checkReadings(view),
  };
}

export const scene: ScenarioStory = {
  headline,
  plan: (play) => callsPlanWords(play, play.optimal),
  risk: RISK,
  caveat: (view) =>
    isLarge(view) && !isFree(view, "darkEgo")
      ? message`A hero who changes Dark Ego between calls may do better: ${BEST_PLAY} works that out.`
      : "",

  findings(view) {
    const steady = calling(inQuestion(view));
    if (view.inputs.need === 0) return [() => restFinding(steady)];
    return [
      () => (needs(view) ? planFinding(view) : undefined),
      () => (isLarge(view) && isFree(view, "darkEgo") ? undefined : riskFinding(steady)),
      () => (needs(view) ? undefined : evenFinding(steady)),
      () => (view.number("calls") > 1 && !isLarge(view) ? pauseFinding(steady) : undefined),
      () => restFinding(steady),
    ];
  },

  exhibits(view) {
    const steady = calling(inQuestion(view));
    const last = Math.min(48, Math.max(3, (hoursToRecover(view) ?? 0) + 1));
    const rest = curves(steady, {
      metric: nextCallRisk(view),
      x: "rest",
      xs: [0, ...upTo(last)],
      xLabel: "hours of rest",
      xWords: "{} hour(s) of rest",
      id: "rest",
    });
    const xs = valuesOr(view, "calls", isLarge(view) ? [] : upTo(6), 12);
    return [
      needs(view) ? curves(view, { metric: ENOUGH, x: "calls", xs, by: "darkEgo" }) : undefined,
      curves(view, { metric: RISK, x: "calls", xs, by: "darkEgo" }),
      rest,
      gapChart(view),
      curves(view, { metric: "points", x: "calls", xs, by: "darkEgo" }),
      isLarge(view) ? undefined : histogram(view, "points"),
    ];
  },
};
