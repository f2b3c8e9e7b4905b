import type { View } from "../../analysis/view.ts";
import { poolKeys } from "../../sim/rules/darkcity/keys.ts";
import { curves } from "../charts/curves.ts";
import { figure, fixedAxes } from "../charts/gauge.ts";
import { tableExhibit } from "../charts/tables.ts";
import type { Exhibit, Story } from "../story.ts";
import { without } from "./common.ts";

const restsOn = ["sleep.resistDifficulty", ...Object.keys(poolKeys)];
const ODDS = { asleep: "Sleep", morphism: "Morphism", mergeInADay: "Necros in a day" };

const buildWords = (view: View): string => `Tuning ${view.value("tuning")} and rank ${view.value("rank")}`;
const oddsWords = (view: View): string =>
  `Sleep (on Willpower ${view.number("willpower")}) works ${figure(view, "asleep")} of the time, Morphism (at difficulty ${view.number("difficulty")}) ${figure(view, "morphism")}, and Necros within a day ${figure(view, "mergeInADay")}`;
const richest = (view: View): View => view.along("xp").at(-1) ?? view;

function milestones(view: View): Exhibit {
  const steps = view.along("xp").filter((there, i, all) => i === 0 || buildWords(there) !== buildWords(all[i - 1]));
  const body = steps.map((there) => [
    there.number("xp"),
    there.value("tuning"),
    there.value("rank"),
    ...Object.keys(ODDS).map((metric) => figure(there, metric)),
  ]);
  const note =
    "Each line is the least experience that buys it. Points are never carried over: each budget is spent afresh.";
  return tableExhibit(
    {
      id: "milestones",
      title: `${richest(view).number("xp")} experience reaches ${buildWords(richest(view))}`,
      note,
      fixed: fixedAxes(view, "xp"),
    },
    [{ head: ["Experience", "Tuning", "Rank", ...Object.values(ODDS)], body }],
  );
}

export const stranger: Story = {
  headline: (view) =>
    `${view.number("freebies")} freebie points and ${view.number("xp")} experience buy ${buildWords(view)}`,

  findings(view) {
    const [tuned, ranked] = ["tuning", "power"].map((first) => richest(view).at({ first }));
    return [
      {
        label: "Sleep on this budget",
        figure: figure(view, "asleep"),
        text: `With ${buildWords(view)}, ${oddsWords(view)}.`,
        restsOn,
      },
      {
        label: "Sleep, raising Tuning first",
        figure: figure(tuned, "asleep"),
        text: `Put into Tuning first, ${tuned.number("xp")} experience buys ${buildWords(tuned)}: ${oddsWords(tuned)}.`,
        restsOn,
      },
      {
        label: "Sleep, raising a power first",
        figure: figure(ranked, "asleep"),
        text: `Put into a power first, it buys ${buildWords(ranked)}: ${oddsWords(ranked)}. Of these rolls, rank counts only in Necros.`,
        restsOn,
      },
    ];
  },

  exhibits(view) {
    const [tuned, ranked] = ["tuning", "power"].map((first) => view.at({ first }));
    const odds = [
      { name: "Sleep", view: tuned, metric: "asleep" },
      { name: "Morphism", view: tuned, metric: "morphism" },
      { name: "Necros in a day", view: ranked, metric: "mergeInADay" },
    ];
    const dots = [
      { name: "Tuning", view: tuned, metric: "tuning" },
      { name: "Power rank", view: ranked, metric: "rank" },
    ];
    const reach = `${richest(view).number("xp")} experience reaches Tuning ${richest(tuned).value("tuning")}, or a power at rank ${richest(ranked).value("rank")}`;
    return [
      without(curves(tuned, { metric: "asleep", x: "xp", series: odds, noun: "best chance within reach" }), "first"),
      without(
        curves(tuned, { metric: "tuning", x: "xp", series: dots, noun: "highest rating within reach", title: reach }),
        "first",
      ),
      without(curves(ranked, { metric: "hoursOnSuccess", x: "xp" }), "first"),
      milestones(view),
    ];
  },
};
