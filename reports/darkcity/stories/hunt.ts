import type { View } from "../../../analysis/views/view.ts";
import { SPENDS, STRANGER_WILLPOWER } from "../../../sim/darkcity/rules/hunt.ts";
import { BEST_PLAY, message } from "../../../sim/message.ts";
import { upTo } from "../../../sim/values/numbers.ts";
import { curves } from "../../charts/curves.ts";
import { histogram } from "../../charts/distribution.ts";
import { figure } from "../../charts/gauge.ts";
import { heatMap } from "../../charts/heat-map.ts";
import { capital, counted } from "../../format.ts";
import { alsoAsked } from "../../stories/asked.ts";
import { figureIn, firstWhere, highest, type ScenarioStory, takes, valuesOr, without } from "../../stories/common.ts";
import { isFree, isPlayedBest } from "../../stories/play-words.ts";
import type { Finding } from "../../story.ts";
import {
  sleepRestsOn as restsOn,
  sourceName,
  sourceRestsOn,
  targetWords,
  tuningWords,
  unusedBySource,
} from "./words.ts";

const CAUGHT = "caught";
const MOST_STRANGERS = 12;
const LIKELY = 0.9;

const isArmed = (view: View): boolean => view.rule("source") !== "none";
const castsBack = (view: View): boolean => view.rule("source") === "sleep";
const spending = (view: View, spend: number): View => view.fixed({ spend });

/** Past about so many states, best play takes a second a cell. */
const MOST_STATES = 40_000;

function isQuickToPlayBest(view: View): boolean {
  const wounds = isArmed(view) && !castsBack(view) ? view.number("soak.woundsToIncapacitate") : 1;
  const sleeps = [1, 2][view.number("need") - 1] ?? 7;
  return view.number("strangers") * view.number("turns") * (view.number("pool") + 1) * wounds * sleeps <= MOST_STATES;
}

/** In a long hunt played best, the side questions keep to its commonest spending. */
const forSideQuestions = (view: View): View => (isPlayedBest(view) && !isQuickToPlayBest(view) ? view.fixed() : view);

function spendWords(view: View): string {
  if (view.number("pool") === 0) return "with an empty pool";
  if (isFree(view, "spend")) return `making the most of a pool of ${view.number("pool")}`;
  const spend = view.number("spend");
  return spend === 0 ? "spending nothing" : `always spending ${spend} a turn from a pool of ${view.number("pool")}`;
}

function spendFinding(view: View): Finding | undefined {
  if (view.number("pool") === 0) return undefined;
  const thrifty = spending(view, 0);
  const steady = highest(
    SPENDS.map((spend) => spending(view, spend)),
    CAUGHT,
  );
  const habit =
    steady.number("spend") === 0
      ? `If the Strangers spend the same every turn, they do best to spend nothing. That catches the quarry ${figure(thrifty, CAUGHT)} of the time.`
      : `If the Strangers spend the same every turn, ${counted(steady.number("spend"), "point")} is best. Compared with spending nothing, that ${takes("the chance of a catch", thrifty, steady, CAUGHT)}.`;
  const best = isPlayedBest(view) || isQuickToPlayBest(view) ? view.best(CAUGHT) : undefined;
  const adapts = !best
    ? message`In a hunt this long, it takes ${BEST_PLAY} to learn what choosing afresh each turn adds.`
    : figure(best, CAUGHT) === figure(steady, CAUGHT) || best.value(CAUGHT) < steady.value(CAUGHT)
      ? "Deciding each turn how much to spend does little or no better."
      : `Deciding each turn how much to spend, by the wounds and the turns left, makes that ${figure(best, CAUGHT)}.`;
  return {
    label: best ? "Best spending" : "Best fixed spending",
    figure: figure(best ?? steady, CAUGHT),
    text: message`${habit} ${adapts}`,
    restsOn: [...restsOn, "tuning.maxReduction"],
  };
}

function numbersFinding(view: View): Finding {
  const enough = firstWhere(1, MOST_STRANGERS, (strangers) => view.at({ strangers }).value(CAUGHT) >= LIKELY);
  const [alone, band] = [1, enough ?? MOST_STRANGERS].map((strangers) => figure(view.at({ strangers }), CAUGHT));
  const more =
    enough === 1
      ? ""
      : enough
        ? ` It takes ${enough} to make that ${band}.`
        : ` With ${MOST_STRANGERS} of them it is ${band}.`;
  return {
    label: "Strangers needed for a 90% catch",
    figure: enough ? String(enough) : `over ${MOST_STRANGERS}`,
    text: `${capital(spendWords(view))}, one Stranger catches this quarry ${alone} of the time.${more}`,
    restsOn,
  };
}

function weaponFinding(view: View): Finding | undefined {
  if (!isArmed(view)) return undefined;
  const unarmed = view.at({ source: "none" });
  return {
    label: "Strangers put down",
    figure: figure(view, "strangersDown"),
    text: `Striking back with ${castsBack(view) ? "Sleep" : sourceName(view)} ${takes("the chance of a catch", unarmed, view, CAUGHT)}, and puts down ${figureIn(view, "strangersDown", "Stranger")} a hunt on average.`,
    restsOn: castsBack(view)
      ? [...restsOn, "sleep.areteDifficulty"]
      : ["hunt.hitChance", "soak.woundPenalties", "soak.woundsToIncapacitate", ...sourceRestsOn(view)],
  };
}

/** What a need above 1 costs the Strangers. */
function needFinding(view: View): Finding | undefined {
  if (view.number("need") === 1) return undefined;
  const anySleep = view.at({ need: 1 });
  return {
    label: "If any sleep were enough",
    figure: figure(anySleep, CAUGHT),
    text: `Needing ${view.number("need")} successes, and not 1, ${takes("the chance of a catch", anySleep, view, CAUGHT)}.`,
    restsOn,
  };
}

const turnsFinding = (view: View): Finding => ({
  label: "Turns taken",
  figure: figure(view, "turnsTaken"),
  text: `${capital(spendWords(view))}, the hunt lasts ${figureIn(view, "turnsTaken", "turn")} on average${view.number("pool") > 0 ? ` and leaves ${figureIn(view, "poolLeft", "point")} in each pool` : ""}.`,
  restsOn,
});

function caveat(view: View): string {
  const catching =
    view.number("need") === 1
      ? "Any sleep catches the quarry."
      : `${view.number("need")} successes of Sleep catch the quarry at once. Fewer stop it striking for a while, and catch it if it sleeps past the last turn.`;
  const back = castsBack(view)
    ? ` A Stranger resists its Sleep with Willpower ${STRANGER_WILLPOWER}, and if that fails is out of the hunt.`
    : "";
  return `The rules have no chase, so we made up the order of a turn. ${catching}${back}`;
}

export const hunt: ScenarioStory = {
  headline(view) {
    const strangers = view.number("strangers");
    const rest = alsoAsked(view, "strangers", "tuning", "pool", "spend", "turns", "willpower", "target", "targetDice");
    return (
      `${counted(strangers, "Stranger")} with ${tuningWords(view)} ${strangers === 1 ? "catches" : "catch"} ${targetWords(view)} ` +
      `within ${counted(view.number("turns"), "turn")} ${figure(view, CAUGHT)} of the time, ${spendWords(view)}${rest}`
    );
  },

  caveat,

  findings: (view) => [
    () => spendFinding(view),
    () => numbersFinding(forSideQuestions(view)),
    () => weaponFinding(forSideQuestions(view)),
    () => needFinding(forSideQuestions(view)),
    () => turnsFinding(view),
  ],

  unused: (view) => [
    ...unusedBySource(view),
    ...(isArmed(view) && !castsBack(view) ? [] : ["stamina"]),
    ...(view.rule("target") === "human" ? ["targetDice"] : []),
  ],

  exhibits(view) {
    const turns = valuesOr(view, "turns", upTo(10), 12);
    const withBest = isQuickToPlayBest(view.at({ turns: Math.max(...turns.map(Number)) }));
    const series = [
      ...(withBest ? [{ name: "Best spending", view: view.best(CAUGHT), metric: CAUGHT }] : []),
      ...SPENDS.map((spend) => ({ name: `${spend} a turn`, view: spending(view, spend), metric: CAUGHT })),
    ];
    const bySpending = curves(series[0].view, { metric: CAUGHT, x: "turns", xs: turns, series });
    const drawn = withBest ? "Best spending" : "Spending nothing";
    return [
      curves(view, {
        metric: CAUGHT,
        x: "strangers",
        xs: valuesOr(view, "strangers", [1, 2, 3, 4, 6], 12),
        by: "willpower",
      }),
      bySpending && without({ ...bySpending, title: `${drawn}: ${bySpending.title}` }, "spend"),
      heatMap(view, CAUGHT, "spend", "pool"),
      curves(view, { metric: CAUGHT, x: "source", by: "target" }),
      histogram(view, "turnsTaken"),
    ];
  },
};
