import type { View } from "../../../analysis/views/view.ts";
import { DARK_EGOS } from "../../../sim/darkpower/inputs.ts";
import { aimIn } from "../../../sim/scenario.ts";
import { curves } from "../../charts/curves.ts";
import { figure } from "../../charts/gauge.ts";
import { heatMap } from "../../charts/heat-map.ts";
import { counted, oneIn } from "../../format.ts";
import { alsoAsked, isAsked } from "../../stories/asked.ts";
import { figureIn, firstWhere, highest, type ScenarioStory, takes } from "../../stories/common.ts";
import { isFree } from "../../stories/play-words.ts";
import type { Finding } from "../../story.ts";
import { priceList, riskAgainstPoints } from "./darkpower-charts.ts";
import {
  calling,
  checkReadings,
  darkEgoOf,
  fumbleReadings,
  heroWords,
  limitWords,
  RISK,
  unbeatable,
} from "./darkpower-words.ts";
import { safeFinding, safeTable } from "./safe-dark-ego.ts";

/** What the player is after: their aim, or enough points where they need some. */
const aimOf = (view: View): string | undefined => aimIn(view.inputs) ?? ("need" in view.inputs ? "enough" : undefined);

const needWords = (view: View): string => counted(view.number("need"), "point");

/** The best of all calls for an aim. A grid that has solved them all spares the work. */
function bestOfAll(view: View, aim: string): View {
  if (isFree(view, "darkEgo")) return view;
  const known =
    view.values("darkEgo").length === DARK_EGOS.length &&
    !("maxRisk" in view.inputs) &&
    view.measure(aim)?.exact !== null;
  return known ? highest(view.along("darkEgo"), aim) : view.best(aim);
}

/** The same among the user's Dark Egos, if they listed some. */
const bestCall = (view: View, aim: string): View =>
  isAsked(view, "darkEgo") ? highest(view.along("darkEgo"), aim) : bestOfAll(view, aim);

const callsAtAll = (view: View): boolean =>
  !Number.isNaN(darkEgoOf(view)) && !("maxRisk" in view.inputs && view.value(RISK) + view.value("success") === 0);

const gainWords = (view: View, aim: string): string =>
  aim === "enough"
    ? `meets the need ${figure(view, aim)} of the time`
    : `wins ${figureIn(view, "points", "point")} on average`;

const termsWords = (view: View, aim: string): string => `${gainWords(view, aim)}, at a risk of ${figure(view, RISK)}`;

function headline(view: View): string {
  const aim = aimOf(view);
  const rest = alsoAsked(view, "darkEgo", "need", "maxRisk");
  if (aim === undefined)
    return `A call at Dark Ego ${darkEgoOf(view)} destroys a city ${figure(view, RISK)} of the time${rest}`;

  if (aim === "enough" && view.number("need") === 0) return `For 0 points there is no reason to call${rest}`;

  const best = bestCall(view, aim);
  const held = view.values("darkEgo").length === 1;
  const limit = "maxRisk" in view.inputs ? ` within ${limitWords(view)}` : "";
  if (!callsAtAll(best))
    return `${held ? `Dark Ego ${darkEgoOf(view)} is not` : `No Dark Ego${isAsked(view, "darkEgo") ? " tried" : ""} is`}${limit}, so the hero does not call${rest}`;
  const goal = aim === "enough" ? `For ${needWords(view)}` : "For the most points";
  if (held)
    return `${aim === "enough" ? `${goal}, a` : "A"} call at Dark Ego ${darkEgoOf(view)} ${termsWords(view, aim)} to the city${rest}`;
  if (!(best.value(aim) > 0))
    return `${goal}${limit}, no Dark Ego is of any use: a call ${gainWords(best, aim)}${rest}`;
  const advice = isAsked(view, "darkEgo") ? "the best of your Dark Egos is" : "call at Dark Ego";
  return `${goal}${limit}, ${advice} ${darkEgoOf(best)}: it ${termsWords(best, aim)} to the city${rest}`;
}

/** The best of all calls, with the safer and the bolder one beside it. */
function bestFinding(view: View, aim: string): Finding | undefined {
  const best = bestOfAll(view, aim);
  const darkEgo = darkEgoOf(best);
  if (!callsAtAll(best) || !(best.value(aim) > 0) || (aim === "enough" && view.number("need") === 0)) return undefined;
  const beside = [darkEgo - 1, darkEgo + 1]
    .filter((other) => DARK_EGOS.includes(other))
    .map((other) => ` Dark Ego ${other} ${termsWords(calling(view, other), aim)}.`);
  return {
    label: aim === "enough" ? "Best Dark Ego for the need" : "Best Dark Ego for points",
    figure: String(darkEgo),
    text: `Dark Ego ${darkEgo} ${termsWords(best, aim)}.${beside.join("")}`,
    restsOn: [...checkReadings(view), "points.bonusDiceChain"],
  };
}

const oddsWords = (risk: number): string => (risk > 1e-6 && risk < 0.5 ? `, or ${oneIn(risk)}` : "");

function riskFinding(call: View): Finding {
  const odds = call.measure(RISK)?.exact ?? NaN;
  const won =
    call.value("pointsOnSuccess") >= 0
      ? ` A success brings ${figureIn(call, "pointsOnSuccess", "point")} on average.`
      : "";
  const enough = call.measure("enough")
    ? ` The call wins ${needWords(call)} or more ${figure(call, "enough")} of the time.`
    : "";
  return {
    label: "Risk of catastrophe",
    figure: figure(call, RISK),
    text: `At Dark Ego ${darkEgoOf(call)}, ${heroWords(call)} loses control in ${figure(call, RISK)} of calls${oddsWords(odds)}.${won}${enough}`,
    restsOn: [...checkReadings(call), "points.bonusDiceChain"],
  };
}

function floorFinding(call: View): Finding {
  const floor = unbeatable(call);
  return {
    label: "The lowest risk there is",
    figure: figure(floor, RISK),
    text:
      floor.value(RISK) > 0
        ? `However high their Ego, a hero still risks ${figure(floor, RISK)}${oddsWords(floor.value(RISK))}. That is ${call.rule("check.secondChance") ? "a fumble of their own, and another on the second chance" : "their own fumble"}, which a hero point cannot save.`
        : "Under these rules no fumble brings a catastrophe, so enough Ego takes the risk away.",
    restsOn: fumbleReadings(call),
  };
}

function heroPointFinding(call: View): Finding {
  const [without, withOne] = [call.at({ heroPoints: 0 }), call.at({ heroPoints: 1 })];
  const asGood = (more: number): boolean =>
    without.at({ ego: call.number("ego") + more }).value(RISK) <= withOne.value(RISK);
  const extra = figure(without, RISK) === figure(withOne, RISK) ? undefined : firstWhere(0, 200, asGood);
  return {
    label: "With a hero point",
    figure: figure(withOne, RISK),
    text: `A hero point ${takes("the risk", without, withOne, RISK)}.${extra ? ` It would take ${extra} more Ego to do as much.` : ""}`,
    restsOn: checkReadings(withOne),
  };
}

export const darkpower: ScenarioStory = {
  headline,
  risk: RISK,

  findings(view, { risk }) {
    const [aim, call] = [aimOf(view), calling(view)];
    return [
      () => (aim === undefined ? undefined : bestFinding(view, aim)),
      () => riskFinding(call),
      () => floorFinding(call),
      () => heroPointFinding(call),
      () => safeFinding(call, risk),
    ];
  },

  exhibits(view, { risk }) {
    const [aim, call] = [aimOf(view), calling(view)];
    const xs = isFree(view, "darkEgo") ? DARK_EGOS : view.values("darkEgo");
    const tradeOff = riskAgainstPoints(call, xs);
    // Under best play the Dark Ego moves with the hero, so the charts by hero show what the player is after.
    const metric = isFree(view, "darkEgo") && aim ? aim : RISK;
    return [
      aim === "points" ? tradeOff : undefined,
      call.measure("enough") && curves(call, { metric: "enough", x: "darkEgo", xs, by: "need" }),
      curves(call, { metric: RISK, x: "darkEgo", xs, by: "ego" }),
      ...["ego", "growth", "level"].map((x) => curves(view, { metric, x, by: "heroPoints" })),
      tradeOff,
      heatMap(view, RISK, "ego", "darkEgo", { scheme: "oranges" }),
      () => priceList(call),
      () => safeTable(call, risk),
    ];
  },
};
