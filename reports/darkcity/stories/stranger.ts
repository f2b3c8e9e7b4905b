import type { View } from "../../../analysis/views/view.ts";
import { type Build, buildStranger } from "../../../sim/darkcity/rules/build.ts";
import { curves, trend } from "../../charts/curves.ts";
import { figure, figureOrDash, fixedAxes, type Gauge, gaugeOf } from "../../charts/gauge.ts";
import { tableExhibit } from "../../charts/tables.ts";
import { capital, counted } from "../../format.ts";
import { alsoAsked } from "../../stories/asked.ts";
import { highest, type ScenarioStory, without } from "../../stories/common.ts";
import type { Exhibit, Finding } from "../../story.ts";
import { sleepRestsOn as restsOn } from "./words.ts";

const ODDS = { asleep: "If Sleep", morphism: "If Morphism", mergeInADay: "If Necros, in a day" };

const buildOf = (view: View): Build =>
  buildStranger(
    {
      freebies: view.number("freebies"),
      xp: view.number("xp"),
      first: view.rule("first") === "power" ? "power" : "tuning",
    },
    {
      "freebies.tuning": view.number("freebies.tuning"),
      "experience.tuning": view.number("experience.tuning"),
      "experience.power": view.number("experience.power"),
    },
  );

const buildWords = (view: View): string => `Tuning ${buildOf(view).tuning} and one power at rank ${buildOf(view).rank}`;
const richest = (view: View): View => view.along("xp").at(-1) ?? view;

/** A Stranger has one power, so the odds are of three different Strangers. */
const oddsWords = (view: View): string =>
  `If that power is Sleep, it works ${figure(view, "asleep")} of the time on Willpower ${view.number("willpower")}. ` +
  `If it is Morphism, ${figure(view, "morphism")} at difficulty ${view.number("difficulty")}. ` +
  `If it is Necros, a new body is ready within a day ${figure(view, "mergeInADay")} of the time.`;

function milestones(view: View): Exhibit {
  const steps = view.along("xp").filter((there, i, all) => i === 0 || buildWords(there) !== buildWords(all[i - 1]));
  const body = steps.map((there) => {
    const { cost, tuning, rank } = buildOf(there);
    return [cost, tuning, rank, ...Object.keys(ODDS).map((metric) => figureOrDash(there, metric))];
  });
  return tableExhibit(
    {
      id: "milestones",
      title: `${richest(view).number("xp")} experience reaches ${buildWords(richest(view))}`,
      note: "Each row is a Stranger that your experience can buy, built from the start. The odds are for each choice of their one power.",
      fixed: fixedAxes(view, "xp"),
    },
    [{ head: ["Least experience", "Tuning", "Rank", ...Object.values(ODDS)], body }],
  );
}

function budgetFinding(view: View, label: string, start: string): Finding {
  const text = `${start} buys ${buildWords(view)}. ${oddsWords(view)}`;
  return { label, figure: figure(view, "asleep"), text, restsOn };
}

/** Neither order is always the better: a merge needs both the dice and the rank. */
const byBetterOrder = (view: View, metric: string): Gauge => ({
  ...gaugeOf(view, metric),
  metric: undefined,
  read: (there) =>
    highest(
      ["tuning", "power"].map((first) => there.at({ first })),
      metric,
    ).measure(metric),
});

export const stranger: ScenarioStory = {
  headline: (view) =>
    `${counted(view.number("freebies"), "freebie point")} and ${view.number("xp")} experience buy ${buildWords(view)}${alsoAsked(view, "freebies", "xp")}`,

  findings(view) {
    const xp = richest(view).number("xp");
    const [tuned, ranked] = ["tuning", "power"].map((first) => view.at({ xp, first }));
    const isNew = (there: View, ...told: View[]): boolean =>
      told.every((other) => buildWords(other) !== buildWords(there));
    return [
      () => budgetFinding(view, "Sleep on this budget", "This budget"),
      () =>
        isNew(tuned, view)
          ? budgetFinding(tuned, "Sleep, raising Tuning first", `Put into Tuning first, ${xp} experience`)
          : undefined,
      () =>
        isNew(ranked, view, tuned)
          ? budgetFinding(ranked, "Sleep, raising the power first", `Put into the power first, ${xp} experience`)
          : undefined,
    ];
  },

  unused: (view) => (view.values("xp").length > 1 ? ["first"] : []),

  exhibits(view) {
    const [tuned, ranked] = ["tuning", "power"].map((first) => view.at({ first }));
    const odds = Object.entries(ODDS).map(([metric, name]) => ({ name, view, metric: byBetterOrder(view, metric) }));
    const dots = [
      { name: "Tuning", view: tuned, metric: "tuning" },
      { name: "Power rank", view: ranked, metric: "rank" },
    ];
    const reach = `${richest(view).number("xp")} experience reaches Tuning ${buildOf(richest(tuned)).tuning}, or a power at rank ${buildOf(richest(ranked)).rank}`;
    return [
      without(
        curves(tuned, {
          metric: "asleep",
          x: "xp",
          series: odds,
          noun: "chance, with the experience well spent",
          title: capital(trend(tuned, { metric: "asleep", x: "xp" }, view.values("xp"))),
        }),
        "first",
      ),
      without(
        curves(tuned, { metric: "tuning", x: "xp", series: dots, noun: "highest rating within reach", title: reach }),
        "first",
      ),
      curves(view, { metric: "hoursOnSuccess", x: "xp", by: "first", bys: ["tuning", "power"] }),
      milestones(view),
    ];
  },
};
