import { isSurelyAbove } from "../../../analysis/statistics/ranges.ts";
import type { View } from "../../../analysis/views/view.ts";
import { dotted, scenesOf } from "../../../sim/darkpower/encounter/encounter.ts";
import { checkKeys } from "../../../sim/darkpower/keys.ts";
import { message, type Message } from "../../../sim/message.ts";
import { listed } from "../../../sim/values/names.ts";
import { histogram } from "../../charts/distribution.ts";
import { figure, fixedAxes } from "../../charts/gauge.ts";
import { counted, describe, oneIn, signed } from "../../format.ts";
import { type ScenarioStory, unwritten } from "../../stories/common.ts";
import type { Finding } from "../../story.ts";
import { assumptionCaveat } from "../stories/darkpower-words.ts";
import { damageDealt, dwindling, fallen } from "./course.ts";
import {
  carried,
  fallFinding,
  hardestFinding,
  heroPointFinding,
  restFinding,
  sceneEndings,
  sceneTable,
  whereWords,
} from "./evening.ts";
import { idleAreaFinding, idleGradeFinding } from "./idle.ts";
import { planFinding, plansTable } from "./plans.ts";
import {
  affords,
  asPlayed,
  callersIn,
  countOf,
  egosIn,
  encounterOf,
  restsOnIn,
  sceneNames,
  usesIn,
  withoutCalls,
} from "./played.ts";
import { otherNumbers, sweeps, turningFinding } from "./turning.ts";
import { choicesWords } from "./words.ts";

const isEvening = (view: View): boolean => sceneNames(view).length > 0;

const sceneKeys = ({ outline }: View, field: string): string[] =>
  scenesOf(encounterOf(outline)).map(({ name }) => dotted(name, field));

function winFinding(view: View): Finding {
  const others = Object.entries({ lost: "all fall", unfinished: "run out of rounds", catastrophe: "destroy the city" })
    .filter(([ending]) => view.value(ending) > 0)
    .map(([ending, words]) => `${words} (${figure(view, ending)})`);
  const where = describe(view.outline, view.point, fixedAxes(view));
  return {
    label: isEvening(view) ? "The heroes get through" : "The heroes win",
    figure: figure(view, "won"),
    text: `${where && `That is at ${where}. `}${others.length > 0 ? `Otherwise they ${listed(others, "or")}.` : "No other ending was seen."}`,
    restsOn: restsOnIn(view),
  };
}

function lengthFinding(view: View): Finding {
  const { 5: short, 50: median, 95: long } = view.measure("rounds")?.percentiles ?? {};
  const spread =
    median === undefined
      ? ""
      : ` Half are over by round ${median}, and nine in ten end ${short === long ? `in round ${long}` : `in rounds ${short} to ${long}`}.`;
  return {
    label: "Rounds that it takes",
    figure: figure(view, "rounds"),
    text: `That is the mean${isEvening(view) ? " over all the scenes played" : `, with a limit of ${view.number(sceneKeys(view, "rounds")[0])}`}.${spread}`,
    restsOn: restsOnIn(view),
  };
}

function costFinding(view: View): Finding {
  const bystanders = countOf(view, "bystanders");
  const killed =
    view.value("bystandersKilled") > 0
      ? ` Blasts kill ${figure(view, "bystandersKilled")} of the ${counted(bystanders, "bystander")}.`
      : bystanders > 0
        ? " No bystander was seen to die."
        : "";
  return {
    label: "Heroes down",
    figure: figure(view, "heroesDown"),
    text: `That is the mean number killed or knocked out, of ${counted(countOf(view, "heroes"), "hero", "heroes")}.${killed}`,
    restsOn: restsOnIn(view),
  };
}

function cityFinding(view: View): Finding | undefined {
  if (callersIn(view).length === 0) return undefined;
  const risk = view.value("catastrophe");
  const where = isEvening(view) ? `evenings: ${whereWords(view, "catastrophe")}` : "encounters";
  const growth =
    view.value("growthGained") > 0
      ? ` Profitable blasts add ${figure(view, "growthGained")} growth, on top of that for each call.`
      : "";
  return {
    label: "The city is destroyed",
    figure: figure(view, "catastrophe"),
    text: `${risk > 0 ? `A call ends in catastrophe in ${oneIn(risk)} ${where}.` : "No call was seen to end in catastrophe."}${growth}`,
    restsOn: unwritten(checkKeys).filter(
      (key) => key !== "check.halfEgo" || callersIn(view).some(({ entry }) => view.number(`${entry.name}.level`) < 1),
    ),
  };
}

function worthFinding(view: View): Finding | undefined {
  if (callersIn(view).length === 0 || !affords(view, 1)) return undefined;
  const unaided = withoutCalls(view);
  const gain = view.value("won") - unaided.value("won");
  const [own, other] = [view.measure("won"), unaided.measure("won")];
  const isClear = isSurelyAbove(own, other) || isSurelyAbove(other, own);
  return {
    label: "What the Dark Power adds",
    figure: isClear ? signed("chance", Math.abs(gain) < 0.01 ? gain : Math.round(100 * gain) / 100) : "no clear change",
    text:
      `With no calls the heroes would win ${figure(unaided, "won")} of the time, never risk the city, and be done in ${figure(unaided, "rounds")} rounds.` +
      (isClear && gain < -0.01 ? " They win more often without it." : ""),
    restsOn: restsOnIn(view),
  };
}

function headline(view: View): string {
  const scenes = sceneNames(view).length;
  const feat = scenes === 0 ? "win" : `get through ${scenes === 2 ? "both" : `all ${scenes}`} scenes`;
  const city = callersIn(view).length > 0 ? `, and the city is lost ${figure(view, "catastrophe")} of the time` : "";
  const plan =
    view.cell?.play && egosIn(view).length > 0
      ? `, with the ${view.cell.play.aim === "won" ? "reckless" : "careful"} plan`
      : "";
  return `${encounterOf(view.outline).name}${plan}: the heroes ${feat} ${figure(view, "won")} of the time${city}`;
}

const ORDERS: Record<string, string> = {
  heroes: "the heroes act, then the foes",
  foes: "the foes act, then the heroes",
  random: "the side that won a toss acts, then the other",
  eachRound: "the side that wins a new toss acts, then the other",
};

function caveat(view: View): Message {
  const [first, ...others] = new Set(sceneKeys(view, "first").map((key) => String(view.rule(key))));
  const order = others.length > 0 ? "one side acts, then the other" : ORDERS[first];
  const between = isEvening(view) ? " Between scenes points and powers are gone, and the knocked out get up." : "";
  const blasts = usesIn(view).includes("blast") ? assumptionCaveat(view) : "";
  return message`The order of play is ours‡, not the rules': in each round ${order}, each in file order, and nobody moves.${between}${blasts && " "}${blasts}`;
}

export const encounter: ScenarioStory = {
  headline,
  caveat,
  plan: choicesWords,
  risk: "catastrophe",

  findings: (view) =>
    [
      idleGradeFinding,
      idleAreaFinding,
      turningFinding,
      ...(view.cell?.play?.aim === "won" ? (["won", "score"] as const) : (["score", "won"] as const)).map(
        (aim) => () => planFinding(view, aim),
      ),
      winFinding,
      fallFinding,
      cityFinding,
      hardestFinding,
      restFinding,
      heroPointFinding,
      worthFinding,
      costFinding,
      lengthFinding,
    ].map((finding) => () => finding(view)),

  *exhibits(view) {
    yield* sweeps(view);
    if (view.cell?.play) yield () => plansTable(view);
    yield () => sceneEndings(view);
    yield () => sceneTable(view);
    for (const what of ["htk", "growth", "heroPoints"] as const) yield () => carried(view, what);
    for (const exhibit of [dwindling, damageDealt, fallen, otherNumbers]) yield () => exhibit(view);
    if (!view.cell?.play) yield () => plansTable(view);
    if (!affords(view, 3)) return;
    for (const metric of ["rounds", "bystandersKilled"]) yield () => histogram(asPlayed(view), metric);
  },
};
