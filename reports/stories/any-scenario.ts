import type { View } from "../../analysis/views/view.ts";
import type { Play } from "../../sim/engine/settle.ts";
import { advice, code, type Message, message } from "../../sim/message.ts";
import { headlineOf, metricsFor } from "../../sim/scenario.ts";
import { thin } from "../../sim/values/lists.ts";
import { curves, trend } from "../charts/curves.ts";
import { histogram } from "../charts/distribution.ts";
import { figure, fixedAxes, gaugeOf } from "../charts/gauge.ts";
import { heatMap } from "../charts/heat-map.ts";
import { capital, describe, inUnit, labelOf } from "../format.ts";
import { choiceExhibits, choicesInWords } from "../mechanics/choices.ts";
import { outcomesIn, stackedChances } from "../mechanics/outcomes.ts";
import { ifKnown } from "../missing.ts";
import type { Finding } from "../story.ts";
import { alsoAsked } from "./asked.ts";
import { type ScenarioStory, unwritten } from "./common.ts";
import { choiceWords, playWords } from "./play-words.ts";

/** How far a metric ranges along an axis. */
function rangeAlong(view: View, metric: string, axis: string): number {
  const values = thin(view.values(axis), 24)
    .map((value) => view.at({ [axis]: value }).value(metric))
    .filter((value) => !Number.isNaN(value));
  return values.length > 0 ? Math.max(...values) - Math.min(...values) : 0;
}

/** The axes that have a choice of values, those with most first. */
export const longestAxes = (view: View): string[] =>
  fixedAxes(view).toSorted((a, b) => view.axes[b].length - view.axes[a].length);

/** The headline first, which under best play is the player's aim. */
const metricsInOrder = ({ outline, inputs }: View): string[] => [
  ...new Set([headlineOf(outline, inputs), ...metricsFor(outline, inputs).map(([metric]) => metric)]),
];

const goalOf = (view: View, aim: string): string =>
  `the ${view.outline.aims?.[aim] === "least" ? "lowest" : "highest"} ${gaugeOf(view, aim).noun}`;

function planText(view: View, { aim, optimal, tables }: Play): Message | undefined {
  const goal = goalOf(view, aim);
  if (tables) {
    const table = advice(
      "The report has a table of what to choose in each situation.",
      "The table below says what to choose.",
    );
    return message`The player aims at ${goal}. ${choicesInWords(tables) ?? table}`;
  }
  const plan = view.cell && choiceWords(view.outline, view.cell);
  if (!plan) return undefined;
  return optimal
    ? message`The player picks each move for ${goal}, knowing all that has been rolled. Most often that is ${plan}; ${advice(code("sim trace"), "“One run”")} tells each move of a run.`
    : `The game is too large to solve, so fixed tactics were raced for ${goal}. The winner is ${plan}. A player who adapts may do better.`;
}

function planFinding(view: View): Finding | undefined {
  const play = view.cell?.play;
  const text = play && planText(view, play);
  if (!play || !text) return undefined;
  return {
    label: "How to play",
    figure: play.optimal ? "best play" : "best found",
    text,
    restsOn: unwritten(view.outline.keys),
  };
}

/** The story of a scenario that has none of its own, told from what it declares. */
export const anyScenario: ScenarioStory = {
  headline(view) {
    const metric = headlineOf(view.outline, view.inputs);
    const named = fixedAxes(view).slice(0, 3);
    const where = describe(view.outline, view.point, named);
    const { noun } = gaugeOf(view, metric);
    const answer = ifKnown(() => `The ${noun} is ${figure(view, metric)}`) ?? `No run counts towards the ${noun}`;
    return `${answer}${playWords(view)}${where && `, at ${where}`}${alsoAsked(view, ...named)}`;
  },

  findings(view) {
    const restsOn = unwritten(view.outline.keys);
    const figures = metricsInOrder(view)
      .slice(0, 4)
      .map((metric) => {
        const { noun, unit } = gaugeOf(view, metric);
        if (Number.isNaN(view.value(metric)))
          return { label: capital(noun), figure: "none", text: "No run counts towards it.", restsOn };
        const [axis, rival] = fixedAxes(view).toSorted(
          (a, b) => rangeAlong(view, metric, b) - rangeAlong(view, metric, a),
        );
        const moves = axis && rangeAlong(view, metric, axis) > 0;
        const { low = null, high = null } = view.measure(metric) ?? {};
        const interval =
          low === null || high === null || inUnit(unit, low, 3) === inUnit(unit, high, 3)
            ? ""
            : `; the simulation puts it from ${inUnit(unit, low, 3)} to ${inUnit(unit, high, 3)}`;
        const text = moves
          ? `${rival ? `It moves most with ${labelOf(view.outline, axis)}. ` : ""}${capital(trend(view, { metric, x: axis }, thin(view.values(axis), 24)))}.`
          : `The ${noun} is ${figure(view, metric)}${interval}.`;
        return { label: capital(noun), figure: figure(view, metric), text, restsOn };
      });
    return [figures[0], planFinding(view), ...figures.slice(1)];
  },

  exhibits(view) {
    const [x, by, ...rest] = longestAxes(view);
    const [headline, ...others] = metricsInOrder(view);
    const outcomes = outcomesIn(view);
    const play = view.cell?.play;
    return [
      () => stackedChances(view, outcomes, x),
      ...(play ? choiceExhibits(view, goalOf(view, play.aim)) : []),
      ...(x
        ? [headline, ...others]
            .filter((metric) => !outcomes.includes(metric))
            .map((metric) => curves(view, { metric, x, by }))
        : []),
      by ? heatMap(view, headline, by, x) : undefined,
      ...rest.map((axis) => curves(view, { metric: headline, x: axis })),
      ...metricsFor(view.outline, view.inputs).map(([metric, { kind }]) =>
        kind === "mean" ? histogram(view, metric) : undefined,
      ),
    ];
  },
};
